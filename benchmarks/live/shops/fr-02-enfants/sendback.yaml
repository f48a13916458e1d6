name: Pirouette & Bigorneau
locale: fr_FR
languages: [fr]
