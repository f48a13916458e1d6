name: Spindlecombe Cycles
locale: en_GB
