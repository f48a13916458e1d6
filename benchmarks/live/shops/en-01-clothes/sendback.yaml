name: Marrowby Thread Co.
locale: en_US
