replies:
  account_details: |
    Votre compte, {{ customer.email }} :
    • Adresse : {{ customer.address or 'aucune' }}
    {% for method, balance in methods %}
    • {{ method | paid_with }}{{ ', avec un solde de ' ~ balance | money(currency) if balance is not none }}
    {% else %}
    • Aucun moyen de paiement n’est enregistré
    {% endfor %}
