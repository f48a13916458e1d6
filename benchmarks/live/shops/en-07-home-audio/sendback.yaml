name: Halcyon Ferrite Audio
locale: en_US
