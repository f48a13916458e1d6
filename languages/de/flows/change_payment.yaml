replies:
  change_payment_title: "Die Zahlungsart ändern"
  change_payment_no_other: "In Ihrem Konto ist kein anderes Zahlungsmittel gespeichert, das dafür reicht. Kartendaten kann ich im Chat nicht annehmen."
  change_payment_summary: |
    Neue Zahlungsart für Bestellung {{ order.number }}
    Abbuchung über {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% for old in order.payments %}
    Zurück an {{ old | paid_with }}: {{ old.amount | money(order.currency) }}
    {% endfor %}
  change_payment_done: |
    Erledigt. Wir stellen die Zahlung für Bestellung {{ order }} um:
    {{ summary.partition('\n')[2] }}
  change_payment_subject: "{{ shop }}: Bestellung {{ order.number }} hat eine neue Zahlungsart"
  change_payment_news_created: |
    Die Zahlungsart wurde geändert. Sie haben bestätigt:

    {{ summary }}

    Falls Sie das nicht waren, melden Sie sich bitte sofort.

consent:
  verbs: [änder*, umstell*, wechsel*, abbuch*]
  purposes: [zahlung, zahlungsart]
  facts: [die bestellung, meine bestellung, neue]
  opposites: [alte, lassen, stornier*]
