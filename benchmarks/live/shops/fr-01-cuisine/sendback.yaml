name: La Louche Bavarde
locale: fr_FR
languages: [fr]
