# Model-written and model-labelled. An invented lamp workshop with only formal terms of sale.
documents:
  agb.md: |
    # AGB der Leuchtenwerkstatt Glimmzunft

    § 1 Allgemeines. Die Glimmzunft Leuchtenwerkstatt UG (haftungsbeschränkt), Dochtwinkel 31, 00266 Funkelstedt, nachstehend Verwenderin genannt, erbringt ihre Lieferungen und Leistungen einzig nach Maßgabe der folgenden Klauseln, mit deren Geltung sich der Käufer bei Abgabe seiner Bestellung einverstanden erklärt. Der Vertrag wird in deutscher Sprache abgefasst und von der Verwenderin für die Dauer der handelsrechtlich vorgeschriebenen Fristen verwahrt.

    § 2 Leistungsumfang. Der Umfang der geschuldeten Leistung ergibt sich aus der Auftragsbestätigung, hinter welcher Angaben in Prospekten und sonstigen Werbeträgern zurücktreten. Leuchtmittel sind vom Lieferumfang nicht umfasst. Die Anbringung und der elektrische Anschluss obliegen dem Käufer, der sich hierzu einer fachkundigen Person zu bedienen hat. An Zeichnungen und Entwürfen behält sich die Verwenderin sämtliche Nutzungs- und Verwertungsrechte vor, auch wenn diese auf Anregungen des Käufers zurückgehen.

    § 3 Zahlungsbedingungen. Erfüllungshalber werden Visa, Mastercard und Banküberweisung angenommen, wobei die Belastung der Karte erst am Tage der Absendung vorgenommen wird. Eine Entrichtung in Teilbeträgen wird ab einem Auftragswert von 600 Euro in sechs zinslosen Monatsraten gestattet. Bei Sonderanfertigungen ist vor Aufnahme der Arbeiten ein Vorschuss von 40 Prozent zu leisten. Ein Zurückbehaltungsrecht kann der Käufer nur auf Ansprüche stützen, die mit der Forderung der Verwenderin in rechtlichem Zusammenhang stehen.

    § 4 Mängelhaftung und Garantie. Neben der gesetzlichen Mängelhaftung, die hierdurch weder ersetzt noch verkürzt wird, übernimmt die Verwenderin für Fassungen, Schalter und Verkabelung eine Haltbarkeitsgarantie von fünf Jahren. Die Inanspruchnahme setzt die Vorlage der Rechnung voraus. Die Garantie erlischt, sobald der Käufer eigenmächtige Eingriffe in die Elektrik vornimmt oder vornehmen lässt. Vereinzelte Lufteinschlüsse im mundgeblasenen Glas sind herstellungsbedingt und gelten als vertragsgemäß.

    § 5 Altgeräte. Ausgediente Leuchten aus eigener Fertigung nimmt die Verwenderin unentgeltlich zur Entsorgung entgegen, sofern von ihnen keine Gefahr für die mit der Annahme betrauten Beschäftigten ausgeht.

    § 6 Streitbeilegung. Beschwerden sind an leitung@glimmzunft.example.com zu richten und werden binnen fünf Arbeitstagen beschieden. Eine Verpflichtung zur Mitwirkung an einer Schlichtung besteht nicht und wird auch freiwillig nicht begründet. Auf das Vertragsverhältnis findet das am Sitz der Verwenderin geltende Sachrecht Anwendung, soweit dem nicht Vorschriften entgegenstehen, von denen zum Nachteil eines Verbrauchers nicht abgewichen werden darf.

    § 7 Höhere Gewalt. Arbeitskämpfe, behördliche Anordnungen und vergleichbare Ereignisse, welche die Verwenderin auch bei Anwendung der ihr zumutbaren Sorgfalt nicht abzuwenden vermochte, entbinden sie für die Dauer der Störung und einer angemessenen Anlaufzeit von ihrer Leistungspflicht, wobei sie dem Käufer Beginn und voraussichtliches Ende des Hindernisses anzuzeigen hat und dessen gesetzliche Rücktrittsrechte unangetastet bleiben.
  versandbedingungen.md: |
    # Versandbedingungen

    1. Ausgeliefert wird nach Deutschland, Luxemburg und in die Schweiz, wobei als Erfüllungsanschrift allein die in der Bestellung bezeichnete Adresse gilt, für deren Richtigkeit und Vollständigkeit der Käufer einzustehen hat.

    2. Innerhalb Deutschlands erfolgt die Lieferung frachtfrei; für das Ausland werden je Packstück 29 Euro in Ansatz gebracht.

    3. Einfuhrabgaben und Verzollungsgebühren in der Schweiz gehen zulasten des Empfängers und sind unmittelbar an die erhebende Stelle abzuführen.

    4. Die Lieferfrist beträgt für Serienmodelle acht Werktage und für Sonderanfertigungen sechs bis acht Wochen, jeweils beginnend mit dem auf den Vertragsschluss folgenden Tag.

    5. Kronleuchter werden durch eine Spedition frei Bordsteinkante angeliefert, sodass die Verbringung in die Wohnräume nicht geschuldet ist.

    6. Scheitert ein vereinbarter Anliefertermin aus Gründen, die der Käufer zu vertreten hat, so wird die erneute Anfahrt mit 48 Euro berechnet.

    7. Der Käufer wird ersucht, Glasbruch auf dem Ablieferbeleg vermerken zu lassen und der Verwenderin binnen drei Tagen mitzuteilen, damit diese ihre Rückgriffsansprüche gegen den Beförderer wahren kann; seine eigenen Rechte hängen hiervon nicht ab.
  widerrufsbelehrung.md: |
    # Widerrufsbelehrung für Verbraucher

    1. Der Käufer ist an seine Vertragserklärung nicht mehr gebunden, wenn er sie innerhalb von zwei Wochen seit der Ablieferung widerruft, wozu eine Nachricht an retoure@glimmzunft.example.com oder ein an den Sitz der Verwenderin gerichtetes Schreiben genügt.

    2. Für paketfähige Ware stellt die Verwenderin auf ihre Kosten einen Rücksendeschein zur Verfügung, wohingegen Speditionsgut gegen ein Entgelt von 65 Euro beim Käufer abgeholt wird.

    3. Die Verwendung der Originalverpackung ist erwünscht, jedoch keine Voraussetzung für die Wirksamkeit des Widerrufs.

    4. Das Geleistete wird längstens vierzehn Tage nach Kenntnis vom Widerruf über das vom Käufer eingesetzte Zahlungsmittel zurückgeführt, ohne dass ihm hieraus Gebühren erwachsen.

    5. Montagespuren und gekürzte Zuleitungen verpflichten zum Ersatz des Wertverlustes, während ein bloßes probeweises Einschalten folgenlos bleibt.

    6. Kein Widerrufsrecht besteht bei Schirmen, die mit einem vom Käufer bestimmten Stoff bezogen wurden, da deren Herstellung auf seiner persönlichen Auswahl beruht.
questions:
  - {question: "sind birnen dabei", evidence: ["Leuchtmittel sind vom Lieferumfang nicht umfasst"]}
  - {question: "Hängt ihr mir die Lampe auch auf?", evidence: ["Die Anbringung und der elektrische Anschluss obliegen dem Käufer"]}
  - {question: "wann wird abgebucht", evidence: ["die Belastung der Karte erst am Tage der Absendung"]}
  - {question: "kann ich 900 euro abstottern", evidence: ["ab einem Auftragswert von 600 Euro in sechs zinslosen Monatsraten"]}
  - {question: "muss ich bei ner wunschlampe was anzahlen", evidence: ["ein Vorschuss von 40 Prozent"]}
  - {question: "Nach drei Jahren geht der Schalter nicht mehr. Pech gehabt?", evidence: ["für Fassungen, Schalter und Verkabelung eine Haltbarkeitsgarantie von fünf Jahren"]}
  - {question: "mein schwager hat nen dimmer eingebaut, hab ich noch garantie", evidence: ["Die Garantie erlischt, sobald der Käufer eigenmächtige Eingriffe in die Elektrik vornimmt"]}
  - {question: "da sind kleine bläschen im glas, normal?", evidence: ["Lufteinschlüsse im mundgeblasenen Glas sind herstellungsbedingt"]}
  - {question: "Ich bin echt sauer, wo kann ich mich beschweren?", evidence: ["Beschwerden sind an leitung@glimmzunft.example.com zu richten"]}
  - {question: "geht lieferung nach graz", evidence: ["nach Deutschland, Luxemburg und in die Schweiz"]}
  - {question: "zahl ich porto nach hamburg", evidence: ["Innerhalb Deutschlands erfolgt die Lieferung frachtfrei"]}
  - {question: "kommt in zürich noch zoll drauf", evidence: ["Verzollungsgebühren in der Schweiz gehen zulasten des Empfängers"]}
  - {question: "wie lang muss ich auf ne normale lampe warten", evidence: ["für Serienmodelle acht Werktage"]}
  - {question: "Wir wohnen im 4. Stock, trägt den Kronleuchter jemand hoch?", evidence: ["die Verbringung in die Wohnräume nicht geschuldet ist"]}
  - {question: "hab den lkw verpasst was kostet das", evidence: ["die erneute Anfahrt mit 48 Euro berechnet"]}
  - {question: "schirm in scherben angekommen, was tun", evidence: ["Glasbruch auf dem Ablieferbeleg vermerken zu lassen und der Verwenderin binnen drei Tagen mitzuteilen"]}
  - {question: "rückgabefrist", evidence: ["innerhalb von zwei Wochen seit der Ablieferung"]}
  - {question: "gibts ein gratis label für die tischlampe", evidence: ["auf ihre Kosten einen Rücksendeschein zur Verfügung"]}
  - {question: "Karton ist schon im Altpapier, kann ich trotzdem zurückschicken?", evidence: ["erwünscht, jedoch keine Voraussetzung"]}
  - {question: "kabel schon abgeschnitten, passt aber doch nicht ins zimmer. gibts abzug", evidence: ["gekürzte Zuleitungen verpflichten zum Ersatz des Wertverlustes"]}
  - {question: "wie schnell zahlt ihr zurück", evidence: ["längstens vierzehn Tage nach Kenntnis vom Widerruf"]}
  - {question: "was kostet ein ersatzglas", evidence: []}
  - {question: "Gilt die Garantie weiter, wenn ich die Lampe verkaufe?", evidence: []}
  - {question: "liefert die spedition auch samstags", evidence: []}
  - {question: "habt ihr nen showroom", evidence: []}
  - {question: "kann ich statt geld zurück ne andere farbe kriegen", evidence: []}
  - {question: "Darf die Leuchte ins Bad?", evidence: []}
  - {question: "wie lange dauert eine reparatur", evidence: []}
