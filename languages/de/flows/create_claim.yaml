replies:
  create_claim_which: |
    {% if missing %}Zu „{{ missing | truncate(60) }}“ finde ich in Bestellung {{ number }} nichts. {% endif %}
    {% if lines | length == 1 %}
    Meinen Sie „{{ lines[0].title }}“?
    {% else %}
    Welcher Artikel der Bestellung {{ number }} ist nicht angekommen?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  create_claim_how_many: "Wie viele von „{{ name }}“ fehlen? Sie haben {{ left }} bestellt."
  create_claim_lost: "Das tut mir leid. Da der Artikel erst nach der Zustellung verloren ging, kann ich ihn weder erstatten noch ersetzen."
  create_claim_too_late: "Leider muss das innerhalb von {{ days }} Tagen nach der Zustellung gemeldet werden. Zugestellt wurde am {{ delivered | date }}, der letzte Tag war also der {{ deadline | date }}."
  create_claim_not_for_this: "„{{ name }}“ {{ 'kommt in einem eigenen Paket, das noch aussteht' if is_on_its_way else 'ist schon Teil einer Rückgabe oder Meldung' }}."
  create_claim_sold_out: "{{ names | named }} ist ausverkauft. Ich kann daher nur eine Erstattung anbieten."
  create_claim_remedy: |
    Das tut mir leid. Was ist Ihnen lieber?
    {% for option in options %}
    • {{ option }}
    {% endfor %}
  create_claim_refund: "Eine Erstattung von {{ refund | money(currency) }}"
  create_claim_replacement: "Eine Ersatzlieferung"
  create_claim_summary: |
    Meldung zu Bestellung {{ order.number }}
    {% for item in items %}
    {{ item.quantity }} × {{ order.line(item.line).title }}, {{ 'fehlte im Paket' if problem == 'missing' else 'nie erhalten' }}
    {% endfor %}
    {% if remedy == 'refund' %}
    Erstattung auf {{ payouts | map('paid_with') | and or 'Ihr ursprüngliches Zahlungsmittel' }}: {{ refund | money(order.currency) }}
    {% else %}
    Wir senden dasselbe kostenlos noch einmal.
    {% endif %}
    Unser Team muss das zuerst freigeben.
  create_claim_waits: "Ihre Meldung {{ number }} zu {{ booked | and }} liegt bei unserem Team, das über {{ 'eine Erstattung von ' ~ refund | money(currency) if remedy == 'refund' else 'eine Ersatzlieferung' }} entscheidet. Ich gebe Ihnen hier{{ ' und per E-Mail' if by_email }} Bescheid."
  claim_status: "Meldung {{ record.number }} {{ {'awaiting_approval': 'wartet auf die Freigabe', 'received': 'ist freigegeben und noch nicht erledigt', 'refunded': 'wurde erstattet', 'replaced': 'ist erledigt, der Ersatz wurde versandt', 'rejected': 'wurde abgelehnt'}.get(record.status, 'wurde zurückgezogen') }}.{{ ' Erstattung: ' ~ record.refund | money(record.currency) ~ '.' if record.refund and record.is_live }}"
  create_claim_subject: "{{ shop }}: Ihre Meldung {{ record.number }}"
  create_claim_news_created: |
    Ihre Meldung hat die Nummer {{ record.number }}. Sie haben bestätigt:

    {{ summary }}
  create_claim_news_approved: "Ihre Meldung {{ record.number }} ist freigegeben. Als Nächstes folgt {{ 'Ihre Erstattung von ' ~ record.refund | money(record.currency) if record.kind == 'return' else 'Ihre Ersatzlieferung' }}. {{ note }}"
  create_claim_news_rejected: "Leider konnten wir Ihre Meldung {{ record.number }} nicht anerkennen. {{ note }}"
  create_claim_news_refunded: "Wir haben {{ record.refund | money(record.currency) }} für Meldung {{ record.number }} auf Ihr ursprüngliches Zahlungsmittel erstattet. {{ note }}"
  create_claim_news_withdrawn: "Ihre Meldung {{ record.number }} ist zurückgezogen."

words:
  lines:
    meant: [fehlt, fehlen, fehlte, fehlten, nicht, kein, keine, keinen, ohne, vergessen, nie]
    spared: [da, dabei, drin, angekommen, erhalten, bekommen, nur]
    leaving: [waren nur, war nur, sind nur, kamen nur, nur]
    vague: [nur]
    leaving_after: [angekommen, erhalten, bekommen, drin]
  remedy:
    refund: [erstattung, rückerstattung, erstatten, geld]
    replacement: [ersatz, ersatzlieferung, nachliefern, nachlieferung, nachschicken, nachsenden, nochmal, noch einmal, erneut, neu]

consent:
  verbs: [melden, einreichen]
  facts: [meldung, fehlt, paket]
  opposites: [gefunden, stornier*]
  if_true:
    claim_refund: [zurück]
    claim_replacement: [schick*, senden]

# Model-written.
examples:
  - sets: {problem: missing}
    texts:
      - "Das Paket ist da, aber die Mütze war nicht drin."
      - "Ich habe sechs Teller bestellt und nur vier bekommen"
      - "Lieferung war unvollständig"
      - "im karton fehlt das ladegerät, das ich mitbestellt hatte"
      - "Auf dem Lieferschein stehen drei Artikel, ausgepackt habe ich zwei."
      - "Guten Tag, leider lag der heutigen Sendung die bezahlte Bluse nicht bei. Ich bitte um Klärung."
      - "Da fehlt was im Paket"
      - "Hose angekommen, vom Gürtel keine Spur"
      - "Ihr habt vergessen, die Batterien einzupacken"
      - "Habe das ganze Füllmaterial durchsucht, die Ohrringe sind nicht dabei. Der Rest schon."
      - "nur 1 von 2 kissenbezügen geliefert"
      - "Wo ist das Shampoo? In der Schachtel war bloß die Spülung."
      - "Berechnet wurden zehn Notizhefte, enthalten waren neun."
      - "Der Karton kam an der Seite offen an und das Computerspiel fehlt, die Bücher sind noch drin"
      - "Ich möchte einen fehlenden Artikel melden."
      - "Alles da bis auf die Sonnenbrille, könnt ihr die nachschicken?"
      - "Die Hälfte meiner Sachen war garnicht im Packet"
      - "Bitte erstatten Sie mir die Kerze, sie befand sich nicht in der Lieferung."
      - "Es sollte alles in einer Sendung kommen, aber beim Öffnen fehlten die Hausschuhe"
      - "hab grad ausgepackt und es sind zwei dosen hundefutter zu wenig"
      - "Die Kamera habe ich erhalten, die dazu bestellte Speicherkarte jedoch nicht."
      - "Sehr ärgerlich: Geburtstagspaket aufgemacht und ausgerechnet der Teddy ist nicht mitgekommen"
      - "Fehlmenge bei den Druckerpatronen, drei statt fünf"
      - "Kann es sein, dass beim Packen ein Handtuch liegen geblieben ist? Ich zähle eins weniger als bestellt."
      - "In der Versandtasche steckte nur ein Shirt, bezahlt hab ich zwei"
      - "Laut Übersicht vollständig geliefert, trotzdem vermisse ich die Maus im Paket"
      - "Wir haben die Sendung zu zweit kontrolliert, der Akkuschrauber war definitiv nicht enthalten, nur die Bits."
      - "paket bekomen, lippenstift fehlt"
      - "Von den Gardinen wurde eine zu wenig eingepackt, was nun?"
      - "Mir fehlt eine Position aus der gestern angenommenen Lieferung."
      - "Die Schachtel war auffällig leicht und tatsächlich: keine Hanteln, nur das Springseil"
      - "Bikinioberteil ist dabei, die extra bestellte Hose aber nicht"
      - "Ich warte auf keine zweite Sendung, oder? Im Paket lagen nämlich nur drei der vier Bilderrahmen."
      - "Beim Auspacken musste ich feststellen, dass sowohl der Tee als auch das Sieb fehlen. Lediglich die Kanne lag bei."
      - "hey, den schal habt ihr abgerechnet aber nicht reingelegt"
  - sets: {problem: not_received}
    texts:
      - "Laut Sendungsverfolgung zugestellt, aber bei mir ist nichts angekommen."
      - "Mein Paket wurde vor der Haustür geklaut"
      - "steht auf geliefert, hab aber nix"
      - "Auf dem Zustellfoto ist eine fremde Tür zu sehen, das ist nicht mein Haus."
      - "Angeblich beim Nachbarn abgegeben, aber keiner im Haus hat meine Sendung"
      - "Guten Tag, ich erhielt gestern eine Zustellbestätigung, obwohl ich den ganzen Tag daheim war und niemand geklingelt hat."
      - "Zugestellt, aber nicht erhalten"
      - "Der Bote hat den Karton wohl im falschen Gebäude abgestellt"
      - "Da hat jemand für mein Paket unterschrieben, ich war das nicht und habe es auch nie gesehen"
      - "Soll im Briefkasten liegen, der ist aber leer"
      - "Die Schuhe wurden angeblich Montag in der Garage abgelegt. Dort ist kein Paket."
      - "Ich möchte den Diebstahl meiner Lieferung aus dem Treppenhaus melden."
      - "wieso zeigt mein konto ausgeliefert an?? die bestellung kam nie"
      - "Als ich von der Arbeit kam, war die abgestellte Sendung schon weg"
      - "Persönlich übergeben, heißt es. An wen denn bitte? Ich war im Urlaub und habe gar nichts bekommen."
      - "Das Abholfach war leer, obwohl das Paket als eingelegt und zugestellt gilt"
      - "Die komplette Bestellung ist nach der angeblichen Zustellung unauffindbar, ich bitte um Ersatz."
      - "packet als zugestelt markiert und nirgends zu finden"
      - "Unsere Türkamera zeigt, wie ein Fremder das Paket von der Treppe mitnimmt"
      - "Fahrer hat an die falsche Hausnummer geliefert und dort macht niemand auf"
      - "Ich will mein Geld zurück, der Laptop gilt als geliefert und ist nie bei mir eingetroffen"
      - "Garten, Keller, Mülltonnen, überall geschaut. Keine Lieferung, trotz Meldung, sie sei da."
      - "Unser Empfang hat nichts angenommen, obwohl Ihr System die Übergabe bestätigt."
      - "Ihr schreibt, mein Mixer sei angekommen. Ist er nicht."
      - "Seit drei Tagen Status erfolgreich zugestellt, weder Paket noch Benachrichtigungskarte"
      - "Die Sendung ist offenbar bei Leuten in einem ganz anderen Ort abgegeben worden"
      - "lieferung gestohlen bevor ich sie reinholen konnte, was jetzt"
      - "Ich wohne in ADDRESS und hier wurde nichts abgegeben, auch wenn das Tracking es behauptet."
      - "Hiermit bestreite ich den Erhalt der als zugestellt geführten Sendung."
      - "Der Zusteller sagt, er hätte es an einen sicheren Ort gelegt, aber das ganze Paket ist verschwunden"
  - sets: {problem: lost}
    only_with: [verloren, liegen, vergessen, weg, weggeworfen, gestohlen, geklaut, verlegt, finde, entsorgt, verschwunden, müll]
    texts:
      - "Ich habe die Kopfhörer im Zug verloren, bekomme ich neue?"
      - "Hab die Ohrringe nach dem Auspacken versehentlich mit dem Karton weggeworfen. Gibt es Ersatz?"
      - "Sonnenbrille verloren, Geld zurück?"
      - "Die Uhr kam letzte Woche an und jetzt finde ich sie nicht mehr. Können Sie mir den Preis erstatten?"
      - "mein sohn hat seine neue mütze in der schule verschlampt, schickt ihr nochmal eine"
      - "Beim Umzug ist mir das bei Ihnen gekaufte Messerset abhandengekommen, ich hätte gern ein neues."
      - "Mein Mann hat das Paket angenommen und dann ungeöffnet ins Altpapier geschmissen, kriegen wir das ersetzt?"
      - "Schal im Restaurant liegen lassen, weg ist er. Macht ihr da was auf Kulanz?"
      - "Ich habe das Shirt schon entsorgt, möchte aber trotzdem mein Geld wieder"
      - "Der Ring ist mir beim Baden in den See gefallen. Besteht Anspruch auf Ersatz?"
      - "Erhalten hab ich das Kabel, nur leider verlegt. Krieg ich eins gratis?"
      - "Guten Tag, die gelieferte Jacke ist mir im Urlaub verloren gegangen. Ich bitte um eine Gutschrift."
      - "ausversehen die creme in den müll getan, bitte neu schicken"
      - "Einmal getragen und schon einen Handschuh verloren, ersetzt ihr mir das Paar?"
      - "Zurückschicken kann ich die Trinkflasche nicht, weil ich sie verloren habe. Erstattung geht trotzdem, oder?"
      - "Den neuen Schirm habe ich im Bus vergessen und hätte gern kostenlos einen zweiten"
      - "Unsere Putzhilfe hat die Tüte mit den gelieferten Socken weggeschmissen, zahlen Sie das zurück?"
      - "Ware nach Erhalt verloren, möchte Ersatz"
      - "Das Kuscheltier von euch ist auf dem Spielplatz verschwunden, könnt ihr uns eins nachsenden?"
      - "Ich hatte die Speicherkarte schon in der Hand und hab sie dann irgendwo verbummelt, bekomme ich den Betrag wieder?"
