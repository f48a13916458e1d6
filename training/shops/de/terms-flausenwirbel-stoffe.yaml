# Model-written and model-labelled. An invented fabric shop with only formal terms of sale.
documents:
  agb.md: |
    # Verkaufsbedingungen des Stoffkontors Flausenwirbel

    ## 1. Anwendungsbereich

    1.1 Für alle über unseren elektronischen Laden angebahnten Geschäfte zwischen uns, dem Stoffkontor Flausenwirbel, Spulengasse 19, 00733 Zwirnau, und Ihnen ist allein die im Zeitpunkt der Bestellung abrufbare Fassung dieses Regelwerks maßgebend, sofern nicht im Einzelfall ausdrücklich etwas anderes verabredet worden ist.

    1.2 Rechtserhebliche Erklärungen und sonstige Anliegen nehmen wir fernmündlich dienstags bis freitags von 9 bis 13 Uhr unter 00733 41820 sowie jederzeit unter kontor@flausenwirbel.example.com entgegen.

    ## 2. Vertragsschluss und Beschaffenheit

    2.1 Mit Betätigung der abschließenden Schaltfläche tragen Sie uns den Abschluss eines Kaufvertrages an, dessen Annahme wir uns insbesondere für den Fall vorbehalten, dass der betreffende Ballen zwischenzeitlich erschöpft sein sollte.

    2.2 Meterware wird ab einer Mindestabnahme von 50 Zentimetern abgegeben und darüber hinaus in Schritten von zehn Zentimetern bemessen.

    2.3 Geringfügige Farbabweichungen gegenüber der Bildschirmdarstellung berechtigen nicht zur Beanstandung, und Gleiches gilt für ein Einlaufen von bis zu fünf Prozent bei der ersten Wäsche.

    2.4 Zur Vermeidung von Fehlvorstellungen überlassen wir auf Anforderung Musterabschnitte gegen eine Schutzgebühr von je 0,80 Euro.

    2.5 Eine Aufhebung des Auftrags ist bis zur Vornahme des Zuschnitts kostenfrei möglich.

    ## 3. Zahlung

    3.1 Als Zahlungsarten sind SEPA-Lastschrift, PayPal und, vom zweiten Auftrag an, der Rechnungskauf zugelassen, wobei wir uns vorbehalten, einzelne Zahlungsarten aus sachlichem Grund zu versagen.

    3.2 Rechnungsbeträge sind innerhalb von 20 Tagen ab Rechnungsdatum ohne Abzug auszugleichen; nach Eintritt des Verzuges berechnen wir für jede Mahnung 2,50 Euro.

    3.3 Zur Aufrechnung sind Sie nur mit solchen Gegenforderungen befugt, die demselben Vertragsverhältnis entstammen, von uns anerkannt oder durch ein Gericht abschließend festgestellt worden sind.

    ## 4. Versand

    4.1 Wir beliefern Anschriften in sämtlichen Mitgliedstaaten der Europäischen Union, nicht jedoch in Drittstaaten.

    4.2 Der Versandkostenanteil beläuft sich innerhalb Deutschlands gewichtsunabhängig auf 4,40 Euro und im übrigen Liefergebiet auf 13 Euro je Auftrag.

    4.3 Die Zustellung wird durch DHL bewirkt und erfolgt im Inland regelmäßig innerhalb von vier Werktagen, sofern wir nicht durch Umstände außerhalb unseres Einflussbereichs an der Leistung gehindert sind.

    4.4 Eine Selbstabholung können wir mangels eines Ladenlokals nicht gestatten.

    4.5 Trifft die Sendung durchnässt oder aufgerissen ein, so leisten wir nach Übermittlung einer Fotografie auf unsere Kosten Ersatz.

    ## 5. Mängelrechte

    5.1 Für Webfehler und sonstige bei Übergabe vorhandene Mängel stehen wir 24 Monate ein, und zwar zunächst im Wege der Nachlieferung; eine darüber hinausreichende Garantie wird nicht übernommen.

    5.2 Für vergeblich aufgewendete eigene Arbeitszeit bei der Verarbeitung wird eine Entschädigung nicht geschuldet, es sei denn, dass uns oder den von uns herangezogenen Hilfspersonen ein grobes Verschulden vorzuwerfen wäre.

    ## 6. Streitigkeiten

    6.1 Bleibt eine Beschwerde ohne Abhilfe, so sind wir zur Teilnahme an einem Verfahren vor der Schlichtungsstelle Textilhandel Zwirnau bereit, wodurch Ihnen der Rechtsweg zu den ordentlichen Gerichten nicht abgeschnitten wird.

    6.2 Erweist sich eine dieser Regelungen als undurchführbar, so tritt an ihre Stelle das Gesetz, während das Vertragswerk im Übrigen fortbesteht.

    6.3 Der Inhalt Ihrer Bestellung wird von uns zu Nachweiszwecken gespeichert, ist nach Abschluss des Bestellvorgangs jedoch nicht mehr über den Laden einsehbar, weshalb es Ihnen obliegt, die Ihnen übermittelte Bestätigung samt diesem Regelwerk in dauerhafter Form zu sichern; für die ununterbrochene Erreichbarkeit unserer Systeme vermögen wir nach dem Stand der Technik nicht einzustehen.
  widerruf.md: |
    # Belehrung über den Widerruf

    ## I. Frist und Form

    Sofern Sie zu privaten Zwecken erwerben, können Sie Ihre Bestellung bis zum Ablauf des vierzehnten Tages nach Empfang der Sendung rückgängig machen, wobei es für die Rechtzeitigkeit allein auf die Absendung Ihrer Erklärung ankommt. Die Erklärung kann per Brief, E-Mail oder Anruf abgegeben werden und bedarf weder eines Vordrucks noch einer Begründung.

    ## II. Ausnahmen

    Auf Ihr Maß zugeschnittene Meterware ist von der Rückgabe ausgeschlossen, während vorkonfektionierte Reststücke und Kurzwaren dem Widerruf uneingeschränkt unterliegen. Bei digitalen Schnittmustern erlischt das Widerrufsrecht mit Beginn des Herunterladens, sofern Sie dem zuvor in Kenntnis dieser Rechtsfolge zugestimmt haben.

    ## III. Abwicklung

    Die Gegenstände sind an unser Lager, Am Färbergraben 2, 00733 Zwirnau, zurückzuleiten. Übersteigt der Wert der zurückgegebenen Ware 60 Euro, so übernehmen wir das Rückporto, andernfalls ist es von Ihnen aufzubringen. Empfangene Beträge kehren wir spätestens zwölf Tage nach Eingang Ihrer Erklärung aus, und zwar auf das ursprünglich belastete Konto und keinesfalls in Gestalt eines Gutscheins. Bei einem nur teilweisen Widerruf verbleibt der Versandkostenanteil bei uns. Für gewaschene oder gebügelte Ware behalten wir einen dem Minderwert entsprechenden Betrag ein, dessen Höhe wir Ihnen auf Verlangen in nachvollziehbarer Weise darlegen.
questions:
  - {question: "3 meter jersey abschneiden lassen und jetzt gefällt er mir nicht, zurück?", evidence: ["zugeschnittene Meterware ist von der Rückgabe ausgeschlossen"]}
  - {question: "Wie viel Zeit hab ich, um die Knöpfe zurückzugeben?", evidence: ["bis zum Ablauf des vierzehnten Tages nach Empfang"]}
  - {question: "brauch ich ein formular für die retoure", evidence: ["bedarf weder eines Vordrucks noch einer Begründung"]}
  - {question: "falsches ebook runtergeladen, gibts geld zurück", evidence: ["erlischt das Widerrufsrecht mit Beginn des Herunterladens"]}
  - {question: "rücksendeadresse", evidence: ["Am Färbergraben 2, 00733 Zwirnau"]}
  - {question: "Ich schicke Sachen für 35 € zurück, wer zahlt das Paket?", evidence: ["Übersteigt der Wert der zurückgegebenen Ware 60 Euro, so übernehmen wir das Rückporto, andernfalls ist es von Ihnen aufzubringen"]}
  - {question: "wie lang dauert die erstattung", evidence: ["spätestens zwölf Tage nach Eingang Ihrer Erklärung"]}
  - {question: "krieg ich dann nur ne gutschrift für den shop", evidence: ["auf das ursprünglich belastete Konto und keinesfalls in Gestalt eines Gutscheins"]}
  - {question: "Behalte die Hälfte. Bekomme ich den Versand trotzdem wieder?", evidence: ["Bei einem nur teilweisen Widerruf verbleibt der Versandkostenanteil bei uns"]}
  - {question: "das reststück war schon in der maschine, krieg ich noch den vollen preis", evidence: ["behalten wir einen dem Minderwert entsprechenden Betrag ein"]}
  - {question: "gehen auch nur 30cm", evidence: ["ab einer Mindestabnahme von 50 Zentimetern"]}
  - {question: "Kann ich den Stoff vorher mal anfassen, so als Probe?", evidence: ["Musterabschnitte gegen eine Schutzgebühr von je 0,80 Euro"]}
  - {question: "das grün sah am handy bisschen heller aus, kann ich reklamieren", evidence: ["Farbabweichungen gegenüber der Bildschirmdarstellung berechtigen nicht zur Beanstandung"]}
  - {question: "grad eben verklickt!! kann ich stornieren", evidence: ["bis zur Vornahme des Zuschnitts kostenfrei möglich"]}
  - {question: "bestelle zum ersten mal, geht rechnung", evidence: ["vom zweiten Auftrag an, der Rechnungskauf"]}
  - {question: "Hab vergessen zu überweisen, kostet das jetzt extra?", evidence: ["für jede Mahnung 2,50 Euro"]}
  - {question: "wohne in norwegen, liefert ihr", evidence: ["Mitgliedstaaten der Europäischen Union, nicht jedoch in Drittstaaten"]}
  - {question: "was kostet versand nach holland", evidence: ["im übrigen Liefergebiet auf 13 Euro"]}
  - {question: "kommt das mit hermes", evidence: ["Die Zustellung wird durch DHL bewirkt"]}
  - {question: "Das Päckchen lag im Regen und alles ist nass", evidence: ["leisten wir nach Übermittlung einer Fotografie auf unsere Kosten Ersatz"]}
  - {question: "wann kann man bei euch anrufen", evidence: ["dienstags bis freitags von 9 bis 13 Uhr"]}
  - {question: "wie viele tage dauert es nach spanien", evidence: []}
  - {question: "Sind eure Stoffe bio?", evidence: []}
  - {question: "wird die probe beim kauf angerechnet", evidence: []}
  - {question: "gibts mengenrabatt auf nen ganzen ballen", evidence: []}
  - {question: "darf ich sachen nach euren schnitten verkaufen", evidence: []}
  - {question: "ab wann ist die rechnung beim inkasso", evidence: []}
  - {question: "kann ich express dazubuchen", evidence: []}
