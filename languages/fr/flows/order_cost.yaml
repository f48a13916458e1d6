replies:
  together: "Les articles en question font {{ minor | money(currency) }} à eux tous."
  order_payment: |
    {% for payment in payments %}
    Commande {{ order.number }} : payée avec {{ payment | paid_with }}, {{ payment.amount | money(order.currency) }}.
    {% else %}
    Je ne vois pas comment la commande {{ order.number }} a été payée.
    {% endfor %}
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }} : {{ line.paid | money(order.currency) }}{% if line.paid != line.unit_price %} ({{ line.unit_price | money(order.currency) }} l’unité, avant remise et taxe ajoutée){% endif %}.
    {% endfor %}
    La commande {{ order.number }} s’élève à {{ order.paid | money(order.currency) }}{{ ', dont une livraison de ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Payé avec {{ payment | paid_with }} : {{ payment.amount | money(order.currency) }}
    {% endfor %}
