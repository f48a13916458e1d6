replies:
  account_details: |
    Your account, {{ customer.email }}:
    • Address: {{ customer.address or 'none saved' }}
    {% for method, balance in methods %}
    • {{ method | paid_with }}{{ ', with a balance of ' ~ balance | money(currency) if balance is not none }}
    {% else %}
    • No payment method is saved
    {% endfor %}
