replies:
  together: "The items that you asked about come to {{ minor | money(currency) }} together."
  order_payment: |
    {% for payment in payments %}
    Order {{ order.number }}: Paid with {{ payment | paid_with }}, {{ payment.amount | money(order.currency) }}.
    {% else %}
    I can't see how order {{ order.number }} was paid.
    {% endfor %}
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }}: {{ line.paid | money(order.currency) }}{% if line.paid != line.unit_price %} ({{ line.unit_price | money(order.currency) }} each, before any discount or added tax){% endif %}.
    {% endfor %}
    Order {{ order.number }} came to {{ order.paid | money(order.currency) }}{{ ', including shipping of ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Paid with {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% endfor %}
