name: Scarthwaite Outfitters
locale: en_GB
