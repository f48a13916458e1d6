# Model-written and model-labelled. An invented apiary with only formal terms of sale.
documents:
  agb.md: |
    # Allgemeine Geschäfts- und Lieferbedingungen der Imkerei Summselhain

    ## Artikel 1 – Gegenstand

    (1) Diese Bedingungen regeln abschließend die Veräußerung von Honig, Met, Wachserzeugnissen und Imkereigerät durch die Imkerei Summselhain GbR, Lindentracht 7, 00958 Wabenrode (im Folgenden „Anbieter“), an deren Abnehmer, gleichviel ob die Bestellung elektronisch oder auf andere Weise übermittelt wird.

    (2) Nebenabreden, gleich welchen Inhalts, sind nicht getroffen; der Vorrang einer nachweislich ausgehandelten Einzelvereinbarung wird hierdurch nicht in Frage gestellt.

    ## Artikel 2 – Bestellung

    (1) Die selbsttätig erzeugte Eingangsnachricht dient lediglich der Unterrichtung des Abnehmers und bewirkt noch keine vertragliche Bindung, welche vielmehr erst mit der Übergabe der Ware an den Frachtführer eintritt.

    (2) Aufträge werden erst ab einem Warenwert von 18 Euro zur Ausführung angenommen.

    (3) In Ansehung der naturgemäß begrenzten Ernte ist die Abgabe auf zwölf Gläser je Sorte und Haushalt beschränkt.

    (4) Die Einrichtung eines Kundenkontos ist für die Auftragserteilung nicht erforderlich.

    ## Artikel 3 – Vergütung

    (1) Die Vergütung ist mit Vertragsschluss fällig und durch Überweisung oder per Nachnahme zu entrichten; Kartenzahlungen und Zahlungen über Internetbezahldienste werden nicht entgegengenommen.

    (2) Im Falle der Nachnahme erhöht sich der geschuldete Betrag um ein Einzugsentgelt von 7 Euro, welches der Anbieter ungekürzt an den Frachtführer abführt.

    (3) Solange die Vergütung nicht in voller Höhe bewirkt ist, verbleiben die gelieferten Gegenstände im Eigentum des Anbieters, der von Zugriffen Dritter ohne schuldhaftes Zögern zu unterrichten ist.

    ## Artikel 4 – Versendung

    (1) Die Versendung erfolgt ausschließlich an Bestimmungsorte innerhalb der Bundesrepublik Deutschland, wobei für Inseln ein Zuschlag nicht erhoben wird.

    (2) Die Fracht beträgt bis zu einem Gewicht von fünf Kilogramm 6,20 Euro und bei jedem höheren Gewicht 9,80 Euro.

    (3) Sendungen verlassen den Betrieb jeweils montags und donnerstags und erreichen den Abnehmer bei gewöhnlichem Verlauf zwei Werktage später.

    (4) Bei Außentemperaturen über 30 Grad wird die Versendung von Kerzen bis zum Eintritt kühlerer Witterung ausgesetzt, ohne dass der Anbieter hierdurch in Verzug geriete.

    (5) Dem Abnehmer bleibt es unbenommen, die Ware samstags zwischen 10 und 14 Uhr an der Hofstelle in Empfang zu nehmen.

    (6) Auf dem Transport zu Bruch gegangene Gläser werden gegen Vorlage eines Lichtbildes unentgeltlich nachgeliefert; einer Einsendung der Scherben bedarf es nicht.

    ## Artikel 5 – Widerruf

    (1) Ist der Abnehmer Verbraucher, so kann er den Vertrag innerhalb von 30 Tagen nach Erlangung des Besitzes widerrufen, indem er seinen dahingehenden Willen gegenüber hof@summselhain.example.com oder brieflich zweifelsfrei zum Ausdruck bringt.

    (2) Gewerblichen Abnehmern wird ein Widerrufsrecht nicht eingeräumt.

    (3) Lebensmittel, deren Gewährverschluss erbrochen wurde, werden aus Gründen der Hygiene nicht zurückgenommen; ebenso ausgeschlossen sind Gläser mit eigens für den Abnehmer bedruckten Etiketten.

    (4) Die Aufwendungen der Rücksendung hat der Abnehmer zu bestreiten; sie sind bei Honigschleudern, die nur durch eine Spedition befördert werden können, mit etwa 75 Euro zu veranschlagen.

    (5) Die Erstattung wird binnen einer Woche nach Wiedereintreffen der Ware veranlasst und erfolgt durch Überweisung auf ein vom Abnehmer zu benennendes Bankkonto.

    (6) Ist Imkereigerät bereits mit Bienen oder Wachs in Berührung gekommen, so ist Wertersatz zu leisten, der den vollen Kaufpreis erreichen kann, sofern eine Wiederveräußerung aus seuchenrechtlichen Erwägungen ausscheidet.

    ## Artikel 6 – Gewährleistung

    (1) Das Auskristallisieren des Honigs ist ein natürlicher Vorgang und begründet keinen Mangel, was in gleicher Weise für jahrgangsbedingte Schwankungen in Färbung und Geschmack zu gelten hat.

    (2) Honig weist bei Auslieferung eine Resthaltbarkeit von wenigstens 15 Monaten auf.

    (3) Für fabrikneues Gerät haftet der Anbieter zwei Jahre, für gebrauchtes Gerät nach gesonderter Vereinbarung ein Jahr, jeweils gerechnet vom Tage der Ablieferung an.

    (4) Weitergehende Ersatzansprüche bestehen nur, soweit dem Anbieter Vorsatz oder grobe Nachlässigkeit zur Last fällt, eine den Vertrag prägende Pflicht verletzt wurde oder Leib und Leben eines Menschen betroffen sind.

    ## Artikel 7 – Verschiedenes

    (1) Angaben zur Person des Abnehmers werden nur insoweit verarbeitet, als dies zur Durchführung des Auftrags und zur Erfüllung abgabenrechtlicher Aufbewahrungspflichten geboten ist, und nicht zu Werbezwecken an Dritte überlassen.

    (2) Einem außergerichtlichen Streitbeilegungsverfahren unterwirft sich der Anbieter nicht; im Verhältnis zu Kaufleuten wird die Zuständigkeit des für Wabenrode berufenen Gerichts vereinbart.

    (3) Künftige Neufassungen dieser Bedingungen lassen bereits geschlossene Verträge unberührt und erlangen Geltung nur für solche Aufträge, die nach ihrer Bekanntgabe erteilt werden.

    (4) Aus dem Umstand, dass der Anbieter im Einzelfall aus Entgegenkommen von der Durchsetzung eines ihm zustehenden Rechts absieht, kann der Abnehmer auch bei wiederholter Handhabung keinen Anspruch darauf herleiten, dass bei späteren Geschäften in gleicher Weise verfahren werde.
questions:
  - {question: "kann ich auch nur ein glas für 8 euro bestellen", evidence: ["erst ab einem Warenwert von 18 Euro"]}
  - {question: "Ich bräuchte 20 mal Waldhonig für die Familie, geht das?", evidence: ["auf zwölf Gläser je Sorte und Haushalt beschränkt"]}
  - {question: "muss ich mich registrieren", evidence: ["Kundenkontos ist für die Auftragserteilung nicht erforderlich"]}
  - {question: "geht paypal", evidence: ["Zahlungen über Internetbezahldienste werden nicht entgegengenommen"]}
  - {question: "Meine Oma will beim Postboten bezahlen, kostet das mehr?", evidence: ["ein Einzugsentgelt von 7 Euro"]}
  - {question: "liefert ihr nach südtirol", evidence: ["ausschließlich an Bestimmungsorte innerhalb der Bundesrepublik Deutschland"]}
  - {question: "ist sylt teurer", evidence: ["für Inseln ein Zuschlag nicht erhoben wird"]}
  - {question: "versandkosten?", evidence: ["bis zu einem Gewicht von fünf Kilogramm 6,20 Euro und bei jedem höheren Gewicht 9,80 Euro"]}
  - {question: "dienstag bestellt, wann gehts raus", evidence: ["jeweils montags und donnerstags"]}
  - {question: "Es ist so heiß und meine Kerzen sind immer noch nicht unterwegs, warum?", evidence: ["über 30 Grad wird die Versendung von Kerzen bis zum Eintritt kühlerer Witterung ausgesetzt"]}
  - {question: "wohne um die ecke, kann ichs holen", evidence: ["samstags zwischen 10 und 14 Uhr an der Hofstelle"]}
  - {question: "ein glas kam kaputt an, alles klebt", evidence: ["gegen Vorlage eines Lichtbildes unentgeltlich nachgeliefert"]}
  - {question: "paket kam vor 3 wochen, noch zurückgeben möglich", evidence: ["innerhalb von 30 Tagen nach Erlangung des Besitzes"]}
  - {question: "Wem schreibe ich, wenn ich die Sachen doch nicht will?", evidence: ["hof@summselhain.example.com"]}
  - {question: "hab probiert, schmeckt mir nicht. nehmt ihr den wieder", evidence: ["deren Gewährverschluss erbrochen wurde, werden aus Gründen der Hygiene nicht zurückgenommen"]}
  - {question: "Habe für mein Café zu viel gekauft, darf ich als Firma auch zurückgeben?", evidence: ["Gewerblichen Abnehmern wird ein Widerrufsrecht nicht eingeräumt"]}
  - {question: "was kostet es die schleuder zurückzuschicken", evidence: ["mit etwa 75 Euro zu veranschlagen"]}
  - {question: "wann is das geld wieder da", evidence: ["binnen einer Woche nach Wiedereintreffen der Ware"]}
  - {question: "In der Beute war schon kurz ein Volk drin. Krieg ich trotzdem alles wieder?", evidence: ["so ist Wertersatz zu leisten, der den vollen Kaufpreis erreichen kann"]}
  - {question: "honig ist ganz hart geworden ist der schlecht", evidence: ["ein natürlicher Vorgang und begründet keinen Mangel"]}
  - {question: "garantie auf second hand sachen?", evidence: ["für gebrauchtes Gerät nach gesonderter Vereinbarung ein Jahr"]}
  - {question: "nehmt ihr leere gläser zurück", evidence: []}
  - {question: "wie ist eure iban", evidence: []}
  - {question: "Was kosten eigene Etiketten für unsere Hochzeit?", evidence: []}
  - {question: "wie lange hält der met", evidence: []}
  - {question: "bekomme ich ne sendungsnummer", evidence: []}
  - {question: "kann ich honig im abo kriegen", evidence: []}
  - {question: "Kann man sich die Bienen mal mit Kindern anschauen?", evidence: []}
