name: Schnurr & Schlappohr
locale: de_DE
languages: [de]
