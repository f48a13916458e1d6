name: Sohlenkauz Schuhversand
locale: de_DE
languages: [de]
