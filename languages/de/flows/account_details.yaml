replies:
  account_details: |
    Ihr Kundenkonto, {{ customer.email }}:
    • Adresse: {{ customer.address or 'keine hinterlegt' }}
    {% for method, balance in methods %}
    • {{ method | paid_with }}{{ ', mit einem Guthaben von ' ~ balance | money(currency) if balance is not none }}
    {% else %}
    • Es ist kein Zahlungsmittel hinterlegt
    {% endfor %}
