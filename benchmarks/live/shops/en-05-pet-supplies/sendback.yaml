name: Wagglethorpe Pet Pantry
locale: en_US
