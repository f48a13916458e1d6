name: Copperwren Kitchen
locale: en_US
