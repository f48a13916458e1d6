replies:
  create_claim_title: "Nicht erhaltene Ware melden"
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

consent:
  verbs: [melden, einreichen]
  facts: [meldung, fehlt, paket]
  opposites: [gefunden, stornier*]
  if_true:
    claim_refund: [zurück]
    claim_replacement: [schick*, senden]
