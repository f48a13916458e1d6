# Model-written and model-labelled. An invented saddlery with only formal terms of sale.
documents:
  agb.md: |
    # Allgemeine Vertragsbedingungen der Sattlerei Trabwinkel

    ## § 1 Parteien

    (1) Auftragnehmerin sämtlicher Kauf- und Werklieferungsverträge über Sättel, Zaumzeug, Decken und Pflegemittel ist die Sattlerei Trabwinkel OHG, Koppelrain 5, 00849 Hufelingen, fernmündlich erreichbar unter 00849 77310.

    (2) Diese Bedingungen gelten gegenüber Verbrauchern wie gegenüber Unternehmern, soweit nicht in der jeweiligen Klausel eine Unterscheidung getroffen wird, und gehen etwaigen im Pferdehandel bestehenden Gebräuchen vor.

    ## § 2 Auftrag

    (1) Der Kunde bleibt an seinen Antrag drei Werktage gebunden, innerhalb deren die Auftragnehmerin die Annahme ausdrücklich oder durch Ausführung der Lieferung erklären kann.

    (2) Für die Richtigkeit selbst ermittelter Maße ist allein der Kunde verantwortlich, da die Auftragnehmerin zu deren Nachprüfung weder imstande noch verpflichtet ist.

    (3) Eine Vermessung des Pferdes am Einstellort wird im Umkreis von 80 Kilometern gegen eine Aufwandspauschale von 70 Euro vorgenommen.

    (4) Vorführsättel werden gegen Gestellung einer Sicherheit von 300 Euro für zehn Tage zur Erprobung überlassen.

    ## § 3 Zahlung

    (1) Zahlungen können mit schuldbefreiender Wirkung per Lastschrift, Kreditkarte oder Überweisung erbracht werden; eine Ratenzahlung wird nicht bewilligt.

    (2) Wird eine Lastschrift mangels Deckung nicht eingelöst, so sind die Bankgebühren in Höhe von 6 Euro zu ersetzen, wobei dem Kunden der Nachweis eines geringeren Schadens offensteht.

    (3) Die Inzahlungnahme gebrauchter Sättel findet nicht statt.

    (4) Die Übereignung steht unter der aufschiebenden Bedingung des vollständigen Ausgleichs aller aus dem Auftrag herrührenden Forderungen.

    ## § 4 Lieferung und Gefahr

    (1) Beliefert werden Deutschland, Dänemark, Belgien und die Niederlande zu einem einheitlichen Satz von 7,50 Euro je Paket, der sich für Sättel wegen der erforderlichen Versicherung auf 24 Euro erhöht.

    (2) Lagerware geht dem Kunden innerhalb von zwei bis vier Werktagen zu; für Maßsättel ist mit einer Herstellungsdauer von zwölf Wochen zu rechnen.

    (3) Gegen einen Aufpreis von 15 Euro wird Lagerware, die bis 11 Uhr bestellt ist, im Inland am folgenden Werktag zugestellt.

    (4) Die Auftragnehmerin ist zu zumutbaren Teilleistungen berechtigt, deren Mehrkosten sie selbst trägt.

    (5) Bei äußerlich erkennbarer Beschädigung des Packstücks soll der Kunde die Annahme verweigern und die Auftragnehmerin hiervon in Kenntnis setzen, woraufhin eine neuerliche Lieferung veranlasst wird.

    ## § 5 Einstandspflicht

    (1) Es gilt die zweijährige Mängelhaftung; auf den Bruch des Sattelbaums wird darüber hinaus eine Garantie von zehn Jahren gewährt, von welcher Sturzfolgen ausgenommen sind.

    (2) Ein Verlust der Passform, der auf körperlichen Veränderungen des Pferdes beruht, begründet keine Mängelrechte.

    (3) Die erstmalige Nachpolsterung eines Maßsattels erfolgt innerhalb von sechs Monaten ohne Berechnung.

    (4) Dem Kunden obliegt es, Nähte und Beschläge vor jeder Benutzung auf ihre Unversehrtheit zu untersuchen; ein Verstoß gegen diese Obliegenheit ist bei der Bemessung etwaiger Ersatzansprüche als mitwirkendes Verschulden zu berücksichtigen.

    ## § 6 Rechtsweg

    Für Meinungsverschiedenheiten mit Verbrauchern kann die Gütestelle des Lederhandwerks in Hufelingen angerufen werden, deren Verfahren für den Kunden gebührenfrei ist. Die Abtretung von Ansprüchen, die nicht auf Geld gerichtet sind, bedarf der vorherigen Einwilligung der Auftragnehmerin, welche diese nicht ohne berechtigtes Interesse versagen wird.

    Soweit die Haftung der Auftragnehmerin nach diesen Bedingungen oder kraft Gesetzes beschränkt ist, wirkt die Beschränkung in demselben Umfang zugunsten ihrer Gesellschafter, Beschäftigten und sonstigen Gehilfen, und zwar ohne Rücksicht darauf, ob der Anspruch auf den Vertrag selbst oder auf einen außerhalb des Vertrages liegenden Rechtsgrund gestützt wird.
  widerrufsbelehrung.md: |
    # Widerrufsbelehrung

    (1) Verbraucher können den im Fernabsatz geschlossenen Vertrag während einer Frist von 28 Tagen widerrufen, deren Lauf einsetzt, sobald die Ware ihnen oder einer von ihnen bestimmten Empfangsperson, etwa dem Stallbetreiber, übergeben worden ist.

    (2) Der Widerruf ist über die Rückgabemaske unter trabwinkel.example.com/widerruf oder durch formloses Schreiben zu erklären, wobei die Auftragnehmerin den Eingang auf elektronischem Wege bestätigt.

    (3) Wird der bereitgestellte Paketschein verwendet, so werden hierfür 4,95 Euro vom Erstattungsbetrag abgesetzt; beim Umtausch in eine andere Größe wird auf diesen Abzug verzichtet.

    (4) Die Rückzahlung wird binnen neun Tagen nach Eingang der Ware zugunsten desjenigen Kontos bewirkt, von dem die Zahlung herrührte. Der Aufpreis für eine beschleunigte Zustellung ist von der Erstattung ausgenommen.

    (5) Für Decken, die mit Tierhaaren oder Schweiß behaftet sind, wird Wertersatz in Höhe der Reinigungskosten von regelmäßig 25 Euro erhoben, es sei denn, der Kunde legt dar, dass ein Aufwand in dieser Höhe nicht entstanden ist.

    (6) Nicht widerruflich sind Verträge über Maßsättel und bestickte Schabracken sowie über Gebisse, deren Hygienesiegel entfernt wurde.

    (7) Die Rechte des Kunden wegen einer mangelhaften Leistung bestehen unabhängig vom Widerruf und werden durch den Ablauf der vorbezeichneten Frist in keiner Weise beeinträchtigt.
questions:
  - {question: "telefonnummer bitte", evidence: ["00849 77310"]}
  - {question: "kommt ihr zum ausmessen in den stall", evidence: ["im Umkreis von 80 Kilometern gegen eine Aufwandspauschale von 70 Euro"]}
  - {question: "Kann ich einen Sattel erst mal probereiten?", evidence: ["gegen Gestellung einer Sicherheit von 300 Euro für zehn Tage zur Erprobung überlassen"]}
  - {question: "geht auch monatlich abzahlen", evidence: ["eine Ratenzahlung wird nicht bewilligt"]}
  - {question: "konto war leer und die abbuchung ist geplatzt, was kostet mich das", evidence: ["Bankgebühren in Höhe von 6 Euro"]}
  - {question: "rechnet ihr meinen alten sattel an", evidence: ["Die Inzahlungnahme gebrauchter Sättel findet nicht statt"]}
  - {question: "versand nach frankreich möglich?", evidence: ["Beliefert werden Deutschland, Dänemark, Belgien und die Niederlande"]}
  - {question: "was kostet es nen sattel schicken zu lassen", evidence: ["für Sättel wegen der erforderlichen Versicherung auf 24 Euro"]}
  - {question: "wartezeit masssattel", evidence: ["Herstellungsdauer von zwölf Wochen"]}
  - {question: "Übermorgen ist Turnier und mein Zügel ist gerissen, geht es ganz schnell?", evidence: ["Aufpreis von 15 Euro wird Lagerware, die bis 11 Uhr bestellt ist, im Inland am folgenden Werktag zugestellt"]}
  - {question: "kommt in zwei paketen, zahl ich doppelt", evidence: ["deren Mehrkosten sie selbst trägt"]}
  - {question: "der bote steht da mit nem total kaputten karton, annehmen?", evidence: ["soll der Kunde die Annahme verweigern"]}
  - {question: "Wir sind gestürzt und der Baum ist durch. Garantie?", evidence: ["von welcher Sturzfolgen ausgenommen sind"]}
  - {question: "meine stute hat zugenommen und jetzt drückt er, kann ich reklamieren", evidence: ["auf körperlichen Veränderungen des Pferdes beruht, begründet keine Mängelrechte"]}
  - {question: "Wenn wir uns nicht einig werden, gibt es jemanden, der vermittelt?", evidence: ["die Gütestelle des Lederhandwerks in Hufelingen"]}
  - {question: "wie lang hab ich zum zurückschicken", evidence: ["während einer Frist von 28 Tagen"]}
  - {question: "wo melde ich ne retoure an", evidence: ["über die Rückgabemaske unter trabwinkel.example.com/widerruf"]}
  - {question: "halfter zu klein, kostet tauschen was", evidence: ["beim Umtausch in eine andere Größe wird auf diesen Abzug verzichtet"]}
  - {question: "Retoure ist seit gestern bei euch, wann kommt die Kohle?", evidence: ["binnen neun Tagen nach Eingang der Ware"]}
  - {question: "decke war einmal drauf und ist voller fell, wird was abgezogen", evidence: ["Reinigungskosten von regelmäßig 25 Euro"]}
  - {question: "gebiss ausgepackt, pony mag es nicht. zurück?", evidence: ["Nicht widerruflich sind Verträge über Maßsättel und bestickte Schabracken sowie über Gebisse, deren Hygienesiegel entfernt wurde"]}
  - {question: "repariert ihr auch sättel von anderen marken", evidence: []}
  - {question: "Was kostet das Besticken?", evidence: []}
  - {question: "kriegen reitvereine prozente", evidence: []}
  - {question: "ist der testsattel versichert wenn er geklaut wird", evidence: []}
  - {question: "bis wieviel uhr geht jemand ans telefon", evidence: []}
  - {question: "woher kommt das leder", evidence: []}
  - {question: "kann ich an nen paketshop liefern lassen", evidence: []}
