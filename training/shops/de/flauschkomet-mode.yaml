# An invented clothing shop in Germany. Model-written and model-labelled.
documents:
  faq.md: |
    # Frag uns was!

    Schön, dass du da bist. Hier steht, was ihr uns bei Flauschkomet am häufigsten fragt, und zwar ohne Kleingedrucktes.

    **Wann ist mein Paket da?**
    Meistens nach zwei bis vier Werktagen. Bestellst du unter der Woche vor 12 Uhr, packen wir noch am selben Tag. Sobald der Karton unser Lager verlässt, bekommst du eine Mail mit Link zum Mitfiebern. Express haben wir nicht, dafür sind wir einfach zu klein.

    **Und das Porto?**
    Innerhalb Deutschlands zahlst du 4,50 €, ab 80 € Einkauf geht es auf uns. Nach Österreich und in die Niederlande kostet es immer 8,90 €. Andere Länder schaffen wir noch nicht, sorry! Packstation klappt, wenn du deine Postnummer ins Zusatzfeld schreibst.

    **Ups, vertippt. Was jetzt?**
    In der ersten Stunde nach dem Kauf kannst du Adresse und Größe im Konto selbst ändern. Danach ist unser Lagerteam leider schneller als du. Einen vergessenen Rabattcode rechnen wir dir nachträglich an, wenn du dich innerhalb von drei Tagen meldest. Zwei Codes auf einmal mag unsere Kasse allerdings nicht.

    **Wie fallen die Sachen aus?**
    Unsere Pullis sind absichtlich riesig, nimm also eine Nummer kleiner, wenn du es körpernah magst. Die Hosen sind ganz normal geschnitten. Genäht wird alles in einem Familienbetrieb im Norden Portugals. Wolle wäschst du am besten kalt und trocknest sie im Liegen, sonst passt sie bald nur noch deiner Katze.

    **Gefällt mir nicht. Darf es zurück?**
    Klar, du hast ab Zustellung 40 Tage Zeit. Die Teile müssen ungewaschen sein und ihre Schildchen noch haben. Melde die Retoure unter flauschkomet.example.com/retoure an, dann kriegst du einen QR-Code und brauchst keinen Drucker. Für den Rückweg ziehen wir 2,95 € von deiner Erstattung ab. Welchen Karton du nimmst, ist uns völlig egal. Reduzierte Teile dürfen genauso zurück wie alle anderen. Nur Slips und Badesachen ohne Hygienestreifen müssen bei dir bleiben.

    **Kann ich tauschen?**
    Eine andere Größe schicken wir dir einmal pro Bestellung komplett kostenlos. Ist sie inzwischen ausverkauft, bekommst du automatisch dein Geld. Für ein anderes Modell bestellst du bitte einfach neu.

    **Wann sehe ich mein Geld wieder?**
    Spätestens sechs Werktage, nachdem dein Paket bei uns gelandet ist. Es geht immer denselben Weg zurück, den es gekommen ist. Wenn du stattdessen Guthaben nimmst, legen wir zehn Prozent obendrauf.

    **Da ist ein Loch drin!**
    Oh nein, das tut uns leid. Schick ein Foto an hallo@flauschkomet.example.com, und wir ersetzen das Teil, ohne dass du Porto zahlst. Kleine Knötchen auf der Wolle sind dagegen normal und lassen sich mit einem Kamm entfernen. Aufgegangene Nähte flicken wir in den ersten drei Jahren gratis.

    **Wie kann ich zahlen?**
    Mit PayPal, Karte, Apple Pay oder auf Rechnung. Für die Rechnung hast du 14 Tage ab Versand Zeit. Ein Konto musst du dafür nicht anlegen, als Gast bist du genauso willkommen. Studierende sparen mit gültigem Ausweis zwölf Prozent.

    **Kann ich mit einem Menschen reden?**
    Schreiben ja, telefonieren nein, denn eine Hotline haben wir nicht. Im Chat sitzen Mira und Jost montags bis freitags von 10 bis 16 Uhr. Auf Mails antworten wir bis zum nächsten Werktag, nach großen Aktionen kann es auch mal ein Tag mehr werden.
questions:
  - {question: "hab 72 euro im korb, ab wann ist versand umsonst", evidence: ["ab 80 € Einkauf geht es auf uns"]}
  - {question: "Brauche den Pulli morgen für ein Date, geht das irgendwie schneller?", evidence: ["Express haben wir nicht"]}
  - {question: "vor 10 min bestellt und alte adresse drin!!", evidence: ["In der ersten Stunde nach dem Kauf kannst du Adresse und Größe im Konto selbst ändern"]}
  - {question: "gutscheincode vergessen einzugeben", evidence: ["Einen vergessenen Rabattcode rechnen wir dir nachträglich an"]}
  - {question: "trage sonst M, welche größe beim pullover", evidence: ["nimm also eine Nummer kleiner"]}
  - {question: "Ich hab das Etikett schon abgeschnitten, nehmt ihr die Hose noch?", evidence: ["ihre Schildchen noch haben"]}
  - {question: "ist rückversand kostenlos", evidence: ["ziehen wir 2,95 € von deiner Erstattung ab"]}
  - {question: "kann nix ausdrucken, wie komm ich ans label", evidence: ["kriegst du einen QR-Code und brauchst keinen Drucker"]}
  - {question: "sale sachen retournierbar?", evidence: ["Reduzierte Teile dürfen genauso zurück"]}
  - {question: "Was ist, wenn es L nicht mehr gibt, bis mein Umtausch bei euch ist?", evidence: ["Ist sie inzwischen ausverkauft, bekommst du automatisch dein Geld"]}
  - {question: "mein pulli fusselt total und hat so kügelchen", evidence: ["Kleine Knötchen auf der Wolle sind dagegen normal"]}
  - {question: "bis wann muss ich die rechung bezahlen", evidence: ["14 Tage ab Versand Zeit"]}
  - {question: "telefonnummer bitte", evidence: ["eine Hotline haben wir nicht"]}
  - {question: "Nach anderthalb Jahren geht am Ärmel die Naht auf", evidence: ["Aufgegangene Nähte flicken wir in den ersten drei Jahren gratis"]}
  - {question: "wie lange ist mein guthaben gültig", evidence: []}
  - {question: "Ist eure Wolle mulesingfrei?", evidence: []}
  - {question: "darf ich zwei bestellungen in einem paket zurückschicken", evidence: []}
  - {question: "packt ihr auch als geschenk ein", evidence: []}
  - {question: "Ich wohne in Wien, was zahle ich fürs Paket?", evidence: ["Nach Österreich und in die Niederlande kostet es immer 8,90 €"]}
  - {question: "how long do i have to return a jumper", evidence: ["ab Zustellung 40 Tage Zeit"]}
  - {question: "do you ship to the UK", evidence: ["Andere Länder schaffen wir noch nicht"]}
  - {question: "student discount?", evidence: ["Studierende sparen mit gültigem Ausweis zwölf Prozent"]}
  - {question: "where are your clothes made", evidence: ["in einem Familienbetrieb im Norden Portugals"]}
  - {question: "You got my return on Monday, when will I see the money?", evidence: ["Spätestens sechs Werktage, nachdem dein Paket bei uns gelandet ist"]}
  - {question: "tracking says delivered but there's nothing here", evidence: []}
  - {question: "when is your next sale", evidence: []}
  - {question: "comment laver le pull en laine", evidence: ["Wolle wäschst du am besten kalt"]}
  - {question: "L'échange de taille est payant ?", evidence: ["einmal pro Bestellung komplett kostenlos"]}
  - {question: "faut-il créer un compte pour commander", evidence: ["Ein Konto musst du dafür nicht anlegen"]}
  - {question: "Je peux payer en trois fois ?", evidence: []}
