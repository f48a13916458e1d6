replies:
  change_payment_title: "Change how an order is paid"
  change_payment_no_other: "Your account has no other saved payment method that could pay for it, and I can't take card details in chat."
  change_payment_summary: |
    Change how order {{ order.number }} is paid
    Charge to {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% for old in order.payments %}
    Back to {{ old | paid_with }}: {{ old.amount | money(order.currency) }}
    {% endfor %}
  change_payment_done: |
    Done. We'll move the payment for order {{ order }}:
    {{ summary.partition('\n')[2] }}
  change_payment_subject: "{{ shop }}: order {{ order.number }} has a new payment method"
  change_payment_news_created: |
    Your order's payment method is changed. You confirmed:

    {{ summary }}

    If this wasn't you, please tell us at once.

consent:
  verbs: [change, change it, switch, update, use, move, charge]
  purposes: [payment, payment method]
  facts: [the order, my order, pay, new, over]
  opposites: [leave it, keep, old, cancel]
