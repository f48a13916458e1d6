name: Dewmallow Apothecary
locale: en_GB
