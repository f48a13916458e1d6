name: Oxbow & Lumen Home
locale: en_US
