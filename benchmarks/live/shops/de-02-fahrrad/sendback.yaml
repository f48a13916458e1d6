name: Speichenwicht Radteile
locale: de_DE
languages: [de]
