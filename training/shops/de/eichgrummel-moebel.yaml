# An invented furniture shop in Germany. Model-written and model-labelled.
documents:
  agb.md: |
    # Allgemeine Geschäftsbedingungen der Eichgrummel Möbel GmbH

    ## § 1 Geltungsbereich
    (1) Die nachstehenden Bedingungen liegen sämtlichen Verträgen zugrunde, welche die Eichgrummel Möbel GmbH (nachfolgend „Verkäuferin“) über eichgrummel.example.com mit Verbrauchern oder Unternehmern schließt. (2) Abweichende Bedingungen des Kunden werden auch dann nicht Vertragsinhalt, wenn die Verkäuferin in deren Kenntnis liefert.

    ## § 2 Vertragsschluss
    (1) Die Darstellung der Möbel im Onlineshop dient der Information und bindet die Verkäuferin nicht. (2) Der Vertrag kommt erst mit Zugang einer gesonderten Auftragsbestätigung zustande, die binnen drei Werktagen nach der Bestellung versandt wird. (3) Änderungen an Maßen, Bezug oder Holzart können bis zum fünften Tag nach der Auftragsbestätigung unentgeltlich verlangt werden; danach ist die Fertigung eingeleitet.

    ## § 3 Preise und Zahlung
    (1) Die ausgewiesenen Beträge sind Endpreise und schließen die Umsatzsteuer ein. (2) Der Kunde kann den Kaufpreis durch Überweisung, Kreditkarte oder SEPA-Lastschrift entrichten, wohingegen Barzahlungen an das Lieferpersonal ausgeschlossen sind. (3) Bei Maßanfertigungen ist mit Vertragsschluss eine Anzahlung von 30 % des Kaufpreises fällig, der Restbetrag eine Woche vor dem Liefertermin. (4) Gerät der Kunde in Verzug, so wird ab der zweiten Mahnung ein Betrag von 2,50 € je Schreiben berechnet.

    ## § 4 Lieferung
    (1) Geliefert wird ausschließlich an Anschriften auf dem deutschen Festland. (2) Die Lieferfrist beträgt für Lagerware zehn Werktage, für Polstermöbel und Maßanfertigungen acht bis zwölf Wochen. (3) Für Speditionsgut wird unabhängig von der Zahl der Möbelstücke eine Frachtpauschale von 59 € erhoben. (4) Die Anlieferung erfolgt frei Bordsteinkante, sofern nicht gegen einen Aufpreis von 45 € das Vertragen in die Wohnung vereinbart wurde. (5) Die Spedition kündigt die Anlieferung spätestens zwei Tage zuvor telefonisch an. (6) Wird der Kunde zum vereinbarten Termin aus von ihm zu vertretenden Gründen nicht angetroffen, hat er die Kosten der erneuten Anfahrt in Höhe von 70 € zu tragen. (7) Die Mitnahme und Entsorgung von Altmöbeln gehört nicht zum Leistungsumfang.

    ## § 5 Eigentumsvorbehalt
    Bis zum vollständigen Ausgleich des Kaufpreises verbleiben die gelieferten Möbel im Eigentum der Verkäuferin, welcher Pfändungen oder sonstige Zugriffe Dritter unverzüglich anzuzeigen sind.

    ## § 6 Widerruf
    (1) Verbraucher können sich binnen 21 Tagen ab Anlieferung durch Erklärung in Textform vom Vertrag lösen. (2) Dies gilt nicht für Möbel, die nach Maßvorgaben des Kunden gefertigt wurden. (3) Speditionsgut wird im Widerrufsfall beim Kunden abgeholt, wofür diesem 89 € in Rechnung gestellt werden. (4) Die Rückzahlung wird innerhalb von zehn Tagen nach der Widerrufserklärung veranlasst, jedoch nicht vor der Abholung.

    ## § 7 Gewährleistung
    (1) Ansprüche wegen Sachmängeln verjähren zwei Jahre nach Übergabe. (2) Astlöcher, Unterschiede in der Maserung und feine Trocknungsrisse sind dem Werkstoff Massivholz eigen und begründen keinen Mangel. (3) Erkennbare Transportschäden sollen auf dem Frachtbrief vermerkt und der Verkäuferin mit Lichtbildern mitgeteilt werden, ohne dass ein Unterlassen die Rechte des Verbrauchers schmälert. (4) Fehlende Beschläge werden auf Anforderung kostenfrei nachgesandt.

    ## § 8 Haftung
    Die Verkäuferin haftet ohne Einschränkung für Vorsatz, grobe Fahrlässigkeit und Personenschäden, im Übrigen jedoch nur für solche Schäden, mit denen bei Verträgen dieser Art gerechnet werden musste. Für Schäden, die darauf beruhen, dass der Kunde die beiliegende Kippsicherung nicht angebracht hat, wird nicht gehaftet.

    ## § 9 Streitbeilegung
    Die Verkäuferin beteiligt sich nicht an Schlichtungsverfahren für Verbraucher. Beanstandungen nimmt die Geschäftsführung unter leitung@eichgrummel.example.com entgegen.
questions:
  - {question: "hab gestern die auftragsbestätigung bekommen und will doch lieber den grünen stoff", evidence: ["bis zum fünften Tag nach der Auftragsbestätigung unentgeltlich verlangt"]}
  - {question: "Kann ich dem Fahrer das Geld einfach in die Hand geben?", evidence: ["Barzahlungen an das Lieferpersonal ausgeschlossen"]}
  - {question: "wieviel muss ich beim schrank nach maß vorab zahlen", evidence: ["eine Anzahlung von 30 % des Kaufpreises"]}
  - {question: "Wir haben ein Haus auf Norderney, kommt ihr da hin?", evidence: ["ausschließlich an Anschriften auf dem deutschen Festland"]}
  - {question: "wie lang wartet man auf ein sofa", evidence: ["für Polstermöbel und Maßanfertigungen acht bis zwölf Wochen"]}
  - {question: "Ich wohne im 3. Stock und hab Rücken. Bringt das jemand hoch?", evidence: ["gegen einen Aufpreis von 45 € das Vertragen in die Wohnung"]}
  - {question: "rufen die vorher an", evidence: ["spätestens zwei Tage zuvor telefonisch an"]}
  - {question: "was passiert wenn ich am liefertag nicht daheim bin", evidence: ["Kosten der erneuten Anfahrt in Höhe von 70 €"]}
  - {question: "nehmt ihr meine alte couch mit", evidence: ["Entsorgung von Altmöbeln gehört nicht zum Leistungsumfang"]}
  - {question: "Der Tisch gefällt uns doch nicht, wie lange können wir ihn zurückgeben?", evidence: ["binnen 21 Tagen ab Anlieferung"]}
  - {question: "in der platte ist ein kleiner riss, kann ich das reklamiren", evidence: ["feine Trocknungsrisse sind dem Werkstoff Massivholz eigen"]}
  - {question: "es fehlen 4 schrauben und ein scharnier", evidence: ["Fehlende Beschläge werden auf Anforderung kostenfrei nachgesandt"]}
  - {question: "Ab wann gehört das Bett eigentlich mir?", evidence: ["Bis zum vollständigen Ausgleich des Kaufpreises"]}
  - {question: "kommt da noch mwst drauf", evidence: ["schließen die Umsatzsteuer ein"]}
  - {question: "Was kostet es, wenn ihr den Schrank auch aufbaut?", evidence: []}
  - {question: "kann ich in 12 monatsraten zahlen", evidence: []}
  - {question: "schickt ihr holzmuster zu", evidence: []}
  - {question: "Woher stammt eure Eiche?", evidence: []}
  - {question: "liefert die spedition auch samstags", evidence: []}
  - {question: "how much is delivery for a table and six chairs", evidence: ["eine Frachtpauschale von 59 €"]}
  - {question: "can I send back a shelf that was made to my measurements", evidence: ["nicht für Möbel, die nach Maßvorgaben des Kunden gefertigt wurden"]}
  - {question: "what do I pay if I change my mind and you have to fetch the sofa", evidence: ["wofür diesem 89 € in Rechnung gestellt werden"]}
  - {question: "the dresser came with a smashed corner, what should i do", evidence: ["Transportschäden sollen auf dem Frachtbrief vermerkt"]}
  - {question: "who do I complain to", evidence: ["Beanstandungen nimmt die Geschäftsführung unter leitung@eichgrummel.example.com entgegen"]}
  - {question: "can you store my order until I move in", evidence: []}
  - {question: "do you have a showroom", evidence: []}
  - {question: "Combien de temps dure la garantie sur les meubles ?", evidence: ["verjähren zwei Jahre nach Übergabe"]}
  - {question: "quand est-ce que je serai remboursé", evidence: ["innerhalb von zehn Tagen nach der Widerrufserklärung"]}
  - {question: "je peux payer par virement ?", evidence: ["durch Überweisung, Kreditkarte oder SEPA-Lastschrift"]}
  - {question: "Comment entretenir le plateau en bois ?", evidence: []}
