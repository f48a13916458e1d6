replies:
  only_the_difference: "Dafür fällt keine Gebühr an, und Ihre Versandkosten bleiben, wie sie sind. Es zählt nur der Preisunterschied."
  shipping_not_refunded: "Die ursprünglichen Versandkosten von {{ order.shipping | money(order.currency) }} sind in dieser Erstattung nicht enthalten."
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }}: {{ fee.amount | money(currency) }}.{{ ' In unseren Bedingungen steht: ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    Es wird keine Gebühr abgezogen. Jeder Artikel zählt mit dem Betrag, den Sie nach Rabatten bezahlt haben.
    {% endfor %}
