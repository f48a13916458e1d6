# An invented watch and jewellery shop in Switzerland. Model-written and model-labelled.
documents:
  agb.md: |
    ALLGEMEINE VERKAUFSBEDINGUNGEN DER ZEIGERFINK UHREN & SCHMUCK AG

    1. Geltungsbereich
    1.1 Die vorliegenden Bedingungen sind auf alle Käufe anwendbar, die über zeigerfink.example.com getätigt werden. Für Käufe im Atelier an der Unruhgasse 5 in Finkenwil gelten die dort aufliegenden Bestimmungen.

    2. Angebot und Vertragsschluss
    2.1 Der Vertrag gilt als geschlossen, sobald die Gesellschaft den Versand anzeigt. Bei offenkundigen Irrtümern in der Preisangabe ist sie befugt, die Bestellung unter Rückvergütung geleisteter Zahlungen abzulehnen.
    2.2 Bei Bestellungen über CHF 3000 kann zur Verhütung von Missbrauch eine Ausweiskopie einverlangt werden.
    2.3 Der Käufer kann seine Bestellung bis zur Versandanzeige ohne Kostenfolge annullieren, sofern mit einer Gravur noch nicht begonnen wurde.

    3. Preise und Zahlung
    3.1 Die Preise lauten auf Schweizer Franken und enthalten die schweizerische Mehrwertsteuer, welche bei Lieferungen ins Ausland in Abzug gebracht wird.
    3.2 Akzeptiert werden Kreditkarten, TWINT und Banküberweisung. Ab einem Kaufpreis von CHF 900 kann die Begleichung in drei zinsfreien Monatsraten vereinbart werden.
    3.3 Die Gesellschaft bleibt bis zur vollständigen Tilgung Eigentümerin der Ware und ist ermächtigt, den Vorbehalt im zuständigen Register eintragen zu lassen.

    4. Lieferung
    4.1 Der Versand erfolgt im Inland spesenfrei und innert drei Arbeitstagen. Sämtliche Sendungen sind bis zur Aushändigung zum vollen Wert versichert und werden in einer Verpackung befördert, die weder Absender noch Inhalt erkennen lässt.
    4.2 Die Aushändigung erfolgt ausschliesslich persönlich gegen Unterschrift; Postfächer und Paketautomaten werden nicht bedient.
    4.3 Lieferungen in die Europäische Union und nach Grossbritannien werden mit CHF 45 verrechnet. Zölle und Einfuhrsteuern des Bestimmungslandes obliegen dem Käufer und werden auch bei einer Rückgabe nicht vergütet.

    5. Anpassungen
    5.1 Metallbänder werden vor dem Versand unentgeltlich auf den angegebenen Handgelenkumfang gekürzt, wobei die entnommenen Glieder beigelegt werden.
    5.2 Gravuren bis 25 Zeichen werden zum Preis von CHF 60 ausgeführt und verlängern die Lieferfrist um eine Woche.
    5.3 Die erstmalige Änderung der Ringweite ist innert 60 Tagen kostenlos.

    6. Rückgabe
    6.1 Die Gesellschaft nimmt ungetragene Ware aus freien Stücken innert zehn Tagen ab Zustellung zurück, vorausgesetzt, dass Schutzfolien, Etui und Zertifikat vollständig vorhanden sind.
    6.2 Gravierte Stücke sowie Ohrschmuck sind von der Rückgabe ausgeschlossen.
    6.3 Die Rücksendung ist vorgängig unter atelier@zeigerfink.example.com anzumelden und hat mit der daraufhin zugestellten Wertetikette zu erfolgen. Die Vergütung wird innert 15 Arbeitstagen nach bestandener Prüfung ausgerichtet.

    7. Gewährleistung
    7.1 Auf das Werk neuer Uhren wird eine Garantie von fünf Jahren gewährt, auf Occasionsuhren eine solche von einem Jahr. Die Garantie ist an die Uhr gebunden und geht bei Veräusserung auf den Erwerber über.
    7.2 Nicht erfasst sind Batterien, Lederbänder und Gläser sowie Wasserschäden infolge nicht verschraubter Krone.
    7.3 Die Garantie fällt dahin, wenn das Gehäuse durch eine nicht ermächtigte Werkstatt geöffnet wird.
    7.4 Gangabweichungen mechanischer Werke von bis zu zwölf Sekunden pro Tag liegen innerhalb der Toleranz.
    7.5 Jede Occasionsuhr wird im Atelier auf Echtheit geprüft und mit einer entsprechenden Bescheinigung ausgeliefert.

    8. Haftung und Gerichtsstand
    8.1 Soweit gesetzlich zulässig, wird jede Haftung für mittelbare Schäden und entgangenen Gewinn wegbedungen.
    8.2 Das Vertragsverhältnis untersteht schweizerischem Recht. Konsumenten können Klage wahlweise an ihrem Wohnsitz oder am Sitz der Gesellschaft erheben.
questions:
  - {question: "wieso wollt ihr eine kopie von meiner ID", evidence: ["zur Verhütung von Missbrauch eine Ausweiskopie einverlangt"]}
  - {question: "Heute früh bestellt und schon bereut, kann ich noch stornieren?", evidence: ["bis zur Versandanzeige ohne Kostenfolge annullieren"]}
  - {question: "kann ich die uhr abstottern", evidence: ["in drei zinsfreien Monatsraten"]}
  - {question: "Es soll ein Antrag werden. Sieht meine Freundin am Paket, dass es vom Juwelier ist?", evidence: ["die weder Absender noch Inhalt erkennen lässt"]}
  - {question: "geht lieferung ins postfach", evidence: ["Postfächer und Paketautomaten werden nicht bedient"]}
  - {question: "hab sehr dünne handgelenke, macht ihr das armband kleiner", evidence: ["unentgeltlich auf den angegebenen Handgelenkumfang gekürzt"]}
  - {question: "was kostet ein name hinten drauf", evidence: ["Gravuren bis 25 Zeichen werden zum Preis von CHF 60"]}
  - {question: "der ring rutscht ihr vom finger", evidence: ["Änderung der Ringweite ist innert 60 Tagen kostenlos"]}
  - {question: "ohrringe gefallen nicht, zurück?", evidence: ["Ohrschmuck sind von der Rückgabe ausgeschlossen"]}
  - {question: "Meine Automatik geht jeden Tag 8 Sekunden vor, ist die kaputt?", evidence: ["bis zu zwölf Sekunden pro Tag liegen innerhalb der Toleranz"]}
  - {question: "darf der uhrmacher im dorf die aufmachen", evidence: ["wenn das Gehäuse durch eine nicht ermächtigte Werkstatt geöffnet wird"]}
  - {question: "woher weiss ich dass die gebrauchte kein fake ist", evidence: ["auf Echtheit geprüft und mit einer entsprechenden Bescheinigung"]}
  - {question: "glas hat einen sprung, geht das auf garantie", evidence: ["Nicht erfasst sind Batterien, Lederbänder und Gläser"]}
  - {question: "Ich habe die Uhr einem Kollegen abgekauft, habe ich auch Garantie?", evidence: ["geht bei Veräusserung auf den Erwerber über"]}
  - {question: "kauft ihr meine alte uhr an", evidence: []}
  - {question: "Was kostet ein Service nach fünf Jahren?", evidence: []}
  - {question: "wann hat das atelier offen", evidence: []}
  - {question: "ist euer gold fair gehandelt", evidence: []}
  - {question: "dauert es länger wenn ich was eingravieren lasse", evidence: ["verlängern die Lieferfrist um eine Woche"]}
  - {question: "will I be charged customs in London", evidence: ["Zölle und Einfuhrsteuern des Bestimmungslandes obliegen dem Käufer"]}
  - {question: "is the parcel insured", evidence: ["zum vollen Wert versichert"]}
  - {question: "how long is the warranty on a new watch", evidence: ["eine Garantie von fünf Jahren"]}
  - {question: "how many days do i get to send it back unworn", evidence: ["innert zehn Tagen ab Zustellung"]}
  - {question: "I live abroad, do you take the Swiss VAT off?", evidence: ["bei Lieferungen ins Ausland in Abzug gebracht wird"]}
  - {question: "do you ship spare straps on their own", evidence: []}
  - {question: "how long would a warranty repair take", evidence: []}
  - {question: "combien coûte l'envoi vers la France", evidence: ["werden mit CHF 45 verrechnet"]}
  - {question: "Sous quel délai suis-je remboursée après un retour ?", evidence: ["innert 15 Arbeitstagen nach bestandener Prüfung"]}
  - {question: "vous acceptez twint ?", evidence: ["Kreditkarten, TWINT und Banküberweisung"]}
  - {question: "Proposez-vous un emballage cadeau ?", evidence: []}
