name: Quillon & Larkspur
locale: en_GB
