name: Rosée de Minuit-Moins-Cinq
locale: fr_FR
languages: [fr]
