replies:
  together: "Die genannten Artikel kosten zusammen {{ minor | money(currency) }}."
  order_payment: |
    {% for payment in payments %}
    Bestellung {{ order.number }}: Bezahlt mit {{ payment | paid_with }}, {{ payment.amount | money(order.currency) }}.
    {% else %}
    Wie Bestellung {{ order.number }} bezahlt wurde, sehe ich nicht.
    {% endfor %}
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }}: {{ line.paid | money(order.currency) }}{% if line.paid != line.unit_price %} ({{ line.unit_price | money(order.currency) }} pro Stück, vor Rabatt und zusätzlicher Steuer){% endif %}.
    {% endfor %}
    Bestellung {{ order.number }} kostete {{ order.paid | money(order.currency) }}{{ ', davon Versand ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Bezahlt mit {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% endfor %}
