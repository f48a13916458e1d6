name: Pifflewick Toys
locale: en_GB
