replies:
  only_the_difference: "There's no fee for this, and what you paid for shipping stays as it is. Only the difference in price counts."
  shipping_not_refunded: "The original shipping of {{ order.shipping | money(order.currency) }} isn't part of this refund."
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }}: {{ fee.amount | money(currency) }}.{{ ' Our policy says: ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    No fee is deducted. Each item counts at what you paid for it, after any discount.
    {% endfor %}
