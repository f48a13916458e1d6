# Model-written and model-labelled. An invented knife forge with only formal terms of sale.
documents:
  agb.md: |
    # Allgemeine Geschäftsbedingungen der Messerschmiede Quendelgrat

    ## § 1 Geltung und Vertragspartner

    (1) Die nachstehenden Bestimmungen liegen sämtlichen Rechtsgeschäften zugrunde, welche die Messerschmiede Quendelgrat, Essenstieg 4, 00412 Obertrulling (nachfolgend „Verkäuferin“), im Wege des Fernabsatzes mit dem Besteller abschließt, ohne dass es eines erneuten Hinweises auf ihre Einbeziehung bedürfte.

    (2) Etwaige Einkaufsbedingungen des Bestellers entfalten auch dann keine Wirkung, wenn die Verkäuferin in deren Kenntnis vorbehaltlos leistet.

    (3) Eine Abgabe von Schneidwaren erfolgt ausschließlich an Personen, die das 18. Lebensjahr vollendet haben.

    ## § 2 Zustandekommen des Vertrages

    (1) Die Abbildung der Erzeugnisse im Netzauftritt ist freibleibend und begründet für sich genommen keinerlei Leistungspflicht, weshalb ein Vertrag erst mit Zugang der gesonderten Annahmeerklärung der Verkäuferin als geschlossen gilt.

    (2) Fertigungsbedingte Unterschiede in der Maserung der Griffhölzer sowie die Ausbildung einer dunklen Patina auf Kohlenstoffstahl entsprechen der vereinbarten Beschaffenheit und stellen keinen Sachmangel dar.

    ## § 3 Entgelt

    (1) Sämtliche Beträge verstehen sich in Euro unter Einschluss der Umsatzsteuer in der am Tage des Vertragsschlusses maßgeblichen Höhe.

    (2) Die Kaufpreisschuld kann nach Wahl des Bestellers durch Vorabüberweisung, Kreditkarte oder PayPal beglichen werden, wohingegen ein Kauf auf Rechnung nicht eingeräumt wird.

    (3) Bei Vorabüberweisung bleibt die Ware für die Dauer von sieben Kalendertagen reserviert, nach deren fruchtlosem Ablauf die Verkäuferin anderweitig über sie verfügen darf.

    (4) Das Eigentum geht erst mit restloser Tilgung der Kaufpreisforderung auf den Besteller über, dem bis dahin jede Verpfändung untersagt ist.

    ## § 4 Lieferung

    (1) Das Liefergebiet ist auf Deutschland und Österreich beschränkt; Aufträge mit einem hiervon abweichenden Bestimmungsort werden zurückgewiesen.

    (2) Für Verpackung und Beförderung wird im Inland eine Pauschale von 5,90 Euro und für Österreich eine solche von 11,50 Euro erhoben, wobei beide Pauschalen ab einem Warenwert von 150 Euro entfallen.

    (3) Vorrätige Ware wird binnen drei bis fünf Werktagen nach Zahlungseingang zugestellt, während sich die Lieferfrist im Falle einer Gravur um zwei Wochen verlängert.

    (4) Wegen der gebotenen Altersprüfung ist die Zustellung an Packstationen ausgeschlossen.

    (5) Auf dem Beförderungsweg entstandene Schäden sollen unter Beifügung von Lichtbildern an werkstatt@quendelgrat.example.com angezeigt werden, ohne dass ein Unterbleiben der Anzeige die Ansprüche des Verbrauchers schmälerte.

    ## § 5 Mängel und Haftung

    (1) Ansprüche wegen Sachmängeln verjähren in zwei Jahren ab Übergabe, soweit nicht zwingendes Recht eine längere Frist anordnet.

    (2) Für Schäden infolge der Reinigung in einem Geschirrspülautomaten wird nicht eingestanden, da eine solche Behandlung dem bestimmungsgemäßen Gebrauch zuwiderläuft.

    (3) Unbeschadet der vorstehenden Rechte gewährt die Verkäuferin innerhalb der ersten zwölf Monate einen unentgeltlichen Nachschliff.

    (4) Im Übrigen ist die Einstandspflicht für einfache Fahrlässigkeit auf den vorhersehbaren Schaden begrenzt, was indessen nicht für Personenschäden und ebenso wenig für arglistig verschwiegene Umstände gilt.

    ## § 6 Schlussbestimmungen

    (1) An Verfahren vor einer Verbraucherschlichtungsstelle wirkt die Verkäuferin nicht mit.

    (2) Die Rechtsbeziehungen der Parteien beurteilen sich nach deutschem Recht, wobei dem Verbraucher der unabdingbare Schutz seines Aufenthaltsstaates erhalten bleibt und die Unwirksamkeit einer einzelnen Klausel den Bestand der übrigen nicht berührt.

    (3) Dem Besteller obliegt es, sich vor dem Führen eines Messers in der Öffentlichkeit über die an seinem Aufenthaltsort geltenden waffenrechtlichen Beschränkungen zu unterrichten, zu deren Prüfung die Verkäuferin weder berufen ist noch durch die bloße Ausführung des Auftrags eine Verpflichtung übernimmt.
  widerrufsbelehrung.md: |
    # Widerrufsbelehrung

    1. Dem Verbraucher steht die Befugnis zu, sich binnen 21 Tagen ab Aushändigung der Ware vom Vertrag zu lösen, ohne dass er hierfür einer Rechtfertigung bedürfte; bei mehreren Teilsendungen ist die Aushändigung der letzten maßgeblich.

    2. Die Ausübung geschieht durch eine unmissverständliche Mitteilung an widerruf@quendelgrat.example.com oder an die Geschäftsanschrift, wobei die kommentarlose Rücksendung nicht als Widerruf gilt.

    3. Die Ware ist sodann innerhalb von vierzehn Tagen mit aufgestecktem Klingenschutz an die Messerschmiede Quendelgrat, Essenstieg 4, 00412 Obertrulling, auf den Weg zu bringen.

    4. Die für die Rückbeförderung anfallenden Entgelte fallen dem Besteller zur Last, der auch für eine der Beschaffenheit der Sache angemessene Umhüllung Sorge zu tragen hat.

    5. Die Verkäuferin gewährt den Kaufpreis nebst den Kosten der Hinsendung binnen zehn Tagen nach Zugang des Widerrufs zurück, darf die Leistung jedoch bis zum Eintreffen der Ware oder eines Einlieferungsbelegs zurückhalten. Die Rückgewähr erfolgt auf dem bei der Bestellung gewählten Zahlungsweg.

    6. Hat der Besteller die Klinge zum Schneiden eingesetzt oder nachgeschärft, so schuldet er Ausgleich für die hierdurch eingetretene Wertminderung, welcher mit dem Rückgewähranspruch verrechnet werden darf.

    7. Mit einer Gravur versehene Messer sind vom Widerruf ausgenommen, weil sie infolge ihrer Zurichtung nach den Vorgaben des Bestellers einer anderweitigen Veräußerung nicht mehr zugänglich sind.
questions:
  - {question: "wie lange kann ich das messer zurückgeben", evidence: ["binnen 21 Tagen ab Aushändigung der Ware"]}
  - {question: "Kann ich es einfach zurückschicken oder muss ich vorher Bescheid sagen?", evidence: ["die kommentarlose Rücksendung nicht als Widerruf gilt", "durch eine unmissverständliche Mitteilung an widerruf@quendelgrat.example.com"]}
  - {question: "retoure kostenlos?", evidence: ["Rückbeförderung anfallenden Entgelte fallen dem Besteller zur Last"]}
  - {question: "wann krieg ich mein geld wieder", evidence: ["binnen zehn Tagen nach Zugang des Widerrufs"]}
  - {question: "Hab mit Karte bezahlt, kommt das Geld da wieder drauf?", evidence: ["auf dem bei der Bestellung gewählten Zahlungsweg"]}
  - {question: "hab schon paar zwiebeln damit geschnitten, liegt mir nicht. zieht ihr was ab", evidence: ["schuldet er Ausgleich für die hierdurch eingetretene Wertminderung"]}
  - {question: "Ich habe den Namen von meinem Mann draufmachen lassen, er mag es aber nicht. Geht das zurück?", evidence: ["Mit einer Gravur versehene Messer sind vom Widerruf ausgenommen"]}
  - {question: "wohin mit dem rückpaket", evidence: ["Essenstieg 4, 00412 Obertrulling"]}
  - {question: "schickt ihr in die schweiz", evidence: ["auf Deutschland und Österreich beschränkt"]}
  - {question: "porto nach wien?", evidence: ["für Österreich eine solche von 11,50 Euro"]}
  - {question: "ab wieviel ist versand umsonst", evidence: ["ab einem Warenwert von 150 Euro entfallen"]}
  - {question: "Wie schnell ist das Paket da?", evidence: ["binnen drei bis fünf Werktagen nach Zahlungseingang"]}
  - {question: "dauerts mit namen drauf länger", evidence: ["im Falle einer Gravur um zwei Wochen verlängert"]}
  - {question: "bin tagsüber nie daheim, geht packstaton", evidence: ["die Zustellung an Packstationen ausgeschlossen"]}
  - {question: "Karton war zerdrückt und die Spitze ist ab, was jetzt?", evidence: ["unter Beifügung von Lichtbildern an werkstatt@quendelgrat.example.com angezeigt"]}
  - {question: "kann ich erst zahlen wenns da ist", evidence: ["ein Kauf auf Rechnung nicht eingeräumt wird"]}
  - {question: "bin 16 und mache ne kochlehre, darf ich bestellen", evidence: ["ausschließlich an Personen, die das 18. Lebensjahr vollendet haben"]}
  - {question: "die klinge wird ganz grau, ist die kaputt", evidence: ["Patina auf Kohlenstoffstahl entsprechen der vereinbarten Beschaffenheit"]}
  - {question: "Griff ist in der Spülmaschine gerissen, ersetzt ihr das?", evidence: ["Reinigung in einem Geschirrspülautomaten wird nicht eingestanden"]}
  - {question: "nach nem halben jahr stumpf, macht ihr das wieder scharf", evidence: ["innerhalb der ersten zwölf Monate einen unentgeltlichen Nachschliff"]}
  - {question: "wie lang kann ich reklamieren", evidence: ["verjähren in zwei Jahren ab Übergabe"]}
  - {question: "was kostet die gravur", evidence: []}
  - {question: "Mit welchem Paketdienst verschickt ihr?", evidence: []}
  - {question: "kann ich in der schmiede abholen", evidence: []}
  - {question: "was kostet schleifen nach drei jahren", evidence: []}
  - {question: "habt ihr ne telefonnummer", evidence: []}
  - {question: "Packt ihr das auch als Geschenk ein?", evidence: []}
  - {question: "gibts rabatt für restaurants", evidence: []}
