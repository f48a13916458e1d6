# An invented bicycle shop in Germany. Model-written and model-labelled.
documents:
  bedingungen.md: |
    # Verkaufs- und Lieferbedingungen

    **I. Anwendungsbereich und Zustandekommen des Vertrages**

    Für Bestellungen von Fahrrädern, Pedelecs und Zubehör bei der Speichenspuk Radhandel e. K. (im Folgenden: Anbieter) sind allein diese Bedingungen in ihrer am Bestelltag abrufbaren Fassung maßgeblich. Die automatisch erzeugte Eingangsmitteilung stellt noch keine Annahme dar; diese wird erst durch die Mitteilung des Montagetermins oder den Versand erklärt. Minderjährige bedürfen zur Bestellung der schriftlichen Einwilligung eines Sorgeberechtigten.

    **II. Vergütung**

    Der Kaufpreis ist nach Wahl des Bestellers per Überweisung, Kreditkarte oder im Wege der Finanzierung zu leisten, die mit Laufzeiten von 6 bis 36 Monaten über eine Partnerbank vermittelt wird. Der Erwerb im Rahmen eines Dienstradleasings über den Arbeitgeber ist zulässig, erstreckt sich jedoch nicht auf herabgesetzte Modelle. Senkt der Anbieter den Preis binnen 14 Tagen nach Vertragsschluss, wird der Unterschiedsbetrag auf Antrag als Guthaben gewährt. Das Eigentum geht erst mit Zahlung der gesamten Vergütung auf den Besteller über.

    **III. Auslieferung**

    Kompletträder werden innerhalb von acht Werktagen gegen ein Frachtentgelt von 39,90 Euro ausgeliefert, Zubehör innerhalb von drei Werktagen gegen 4,90 Euro. Die Räder sind derart vormontiert, dass der Besteller lediglich den Lenker auszurichten und die Pedale anzuschrauben hat, wofür das erforderliche Werkzeug beiliegt. Das Liefergebiet umfasst Deutschland, Österreich und die Beneluxstaaten, wobei einzelne Akkus aus gefahrgutrechtlichen Gründen nur im Inland versandt werden. Wird der genannte Liefertermin um mehr als drei Wochen überschritten, ist der Besteller ohne Nachfristsetzung zum Rücktritt berechtigt.

    **IV. Erprobung und Rückgabe**

    Über das gesetzliche Widerrufsrecht hinaus gestattet der Anbieter die Rückgabe innerhalb von 30 Tagen nach Ablieferung, sofern das Rad nicht mehr als 20 Kilometer auf befestigten Wegen bewegt wurde. Die Abholung des Rades veranlasst der Anbieter auf eigene Rechnung. Steht der Versandkarton nicht mehr zur Verfügung, wird ein Ersatzkarton gegen Zahlung von 25 Euro gestellt. Ein Wechsel der Rahmengröße ist innerhalb derselben Frist einmalig ohne Berechnung möglich. Räder in Wunschlackierung sowie nach Vorgabe eingespeichte Laufräder sind von Rückgabe und Widerruf ausgenommen.

    **V. Mängelrechte und Garantie**

    Neben der gesetzlichen Mängelhaftung übernimmt der Anbieter gegenüber dem Ersterwerber eine nicht übertragbare Garantie von zehn Jahren gegen Rahmenbruch. Voraussetzung hierfür ist die Registrierung der Rahmennummer binnen acht Wochen nach dem Kauf. Für Akkus wird zugesichert, dass sie nach zwei Jahren noch mindestens 70 Prozent ihrer Nennkapazität aufweisen. Ketten, Bremsbeläge und Reifen unterliegen dem Verschleiß und sind von der Garantie nicht umfasst. Jede Manipulation an der Geschwindigkeitsbegrenzung des Antriebs führt zum Erlöschen sämtlicher Garantieansprüche.

    Nach vorheriger Freigabe durch den Anbieter darf der Besteller Mängel in einer Fachwerkstatt an seinem Wohnort beheben lassen, deren Rechnung bis zur Höhe von 120 Euro erstattet wird. Wird der Rahmen bei einem Unfall in den ersten drei Jahren zerstört, kann ein Ersatzrahmen zum halben Listenpreis bezogen werden. Die Erstinspektion nach 300 Kilometern ist in der Werkstatt des Anbieters in Spukenbrück unentgeltlich.

    **VI. Haftung, Daten, Streitigkeiten**

    Für einfache Fahrlässigkeit hat der Anbieter außerhalb von Körper- und Gesundheitsschäden nur einzustehen, wenn eine für den Vertragszweck unentbehrliche Pflicht verletzt wurde. Die Rufnummer des Bestellers wird ausschließlich zur Terminabstimmung an die Spedition übermittelt. Zur Mitwirkung an einer Verbraucherschlichtung ist der Anbieter nicht bereit. Erklärungen sind an werkstatt@speichenspuk.example.com zu richten.
questions:
  - {question: "geht jobrad bei euch", evidence: ["im Rahmen eines Dienstradleasings über den Arbeitgeber ist zulässig"]}
  - {question: "Letzte Woche gekauft und jetzt ist das Rad 200 Euro billiger. Ärgerlich!", evidence: ["wird der Unterschiedsbetrag auf Antrag als Guthaben gewährt"]}
  - {question: "muss ich das bike selber zusammenbauen", evidence: ["lediglich den Lenker auszurichten und die Pedale anzuschrauben"]}
  - {question: "warte schon einen monat länger als versprochen, komm ich da raus", evidence: ["um mehr als drei Wochen überschritten, ist der Besteller ohne Nachfristsetzung zum Rücktritt berechtigt"]}
  - {question: "darf ich ne runde probefahren und es dann noch zurückgeben", evidence: ["nicht mehr als 20 Kilometer auf befestigten Wegen"]}
  - {question: "Den Riesenkarton haben wir schon entsorgt, das Rad soll aber zurück", evidence: ["ein Ersatzkarton gegen Zahlung von 25 Euro"]}
  - {question: "rahmen zu groß, tauschen?", evidence: ["Wechsel der Rahmengröße ist innerhalb derselben Frist einmalig ohne Berechnung"]}
  - {question: "muss ich mich für die garantie irgendwo anmelden", evidence: ["Registrierung der Rahmennummer binnen acht Wochen"]}
  - {question: "akku schafft nach einem jahr nur noch die hälfte", evidence: ["nach zwei Jahren noch mindestens 70 Prozent ihrer Nennkapazität"]}
  - {question: "was ist wenn ich den motor tune", evidence: ["führt zum Erlöschen sämtlicher Garantieansprüche"]}
  - {question: "Die Schaltung ist defekt und ich wohne 400 km weg. Kann das mein Radladen hier machen?", evidence: ["in einer Fachwerkstatt an seinem Wohnort beheben lassen"]}
  - {question: "bin 16 kann ich selber bestellen", evidence: ["Minderjährige bedürfen zur Bestellung der schriftlichen Einwilligung"]}
  - {question: "wer kriegt meine handynummer", evidence: ["ausschließlich zur Terminabstimmung an die Spedition übermittelt"]}
  - {question: "bin gestürzt und der rahmen ist schrott", evidence: ["ein Ersatzrahmen zum halben Listenpreis"]}
  - {question: "wie hoch sind die zinsen bei der finanzierung", evidence: []}
  - {question: "Bietet ihr eine Diebstahlversicherung an?", evidence: []}
  - {question: "nehmt ihr mein altes rad in zahlung", evidence: []}
  - {question: "welche rahmenhöhe bei 1,78", evidence: []}
  - {question: "wann ist das neue rad bei mir", evidence: ["Kompletträder werden innerhalb von acht Werktagen"]}
  - {question: "how much is shipping for a whole bike", evidence: ["gegen ein Frachtentgelt von 39,90 Euro"]}
  - {question: "can you send a spare battery to Amsterdam", evidence: ["einzelne Akkus aus gefahrgutrechtlichen Gründen nur im Inland versandt"]}
  - {question: "bought one of your bikes second hand, is the frame still covered", evidence: ["gegenüber dem Ersterwerber eine nicht übertragbare Garantie"]}
  - {question: "who pays to get the bike back to you if i don't like it", evidence: ["Die Abholung des Rades veranlasst der Anbieter auf eigene Rechnung"]}
  - {question: "is the first service free", evidence: ["Die Erstinspektion nach 300 Kilometern ist in der Werkstatt des Anbieters in Spukenbrück unentgeltlich"]}
  - {question: "how much extra is a custom colour", evidence: []}
  - {question: "when do I get my money after a return", evidence: []}
  - {question: "Peut-on payer le vélo en plusieurs fois ?", evidence: ["mit Laufzeiten von 6 bis 36 Monaten"]}
  - {question: "vous livrez en belgique", evidence: ["Deutschland, Österreich und die Beneluxstaaten"]}
  - {question: "mes plaquettes de frein sont usées, c'est garanti ?", evidence: ["Bremsbeläge und Reifen unterliegen dem Verschleiß"]}
  - {question: "Quel est le poids maximum du cycliste ?", evidence: []}
