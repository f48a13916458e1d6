name: Tolliver & Welt
locale: en_GB
