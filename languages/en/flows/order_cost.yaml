replies:
  order_cost: |
    {% for line in lines %}
    {{ line.quantity }} × {{ line.title }}: {{ line.paid | money(order.currency) }} ({{ line.unit_price | money(order.currency) }} each, before any discount or added tax).
    {% endfor %}
    Order {{ order.number }} came to {{ order.paid | money(order.currency) }}{{ ', including shipping of ' ~ order.shipping | money(order.currency) if order.shipping }}.
    {% for payment in order.payments if payment.method != 'unknown' %}
    Paid with {{ payment | paid_with }}: {{ payment.amount | money(order.currency) }}
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "How much did I pay for the headphones?"
      - "what was the total on my last order"
      - "Which card did I use for the tent?"
      - "Did I pay by PayPal or card for that one?"
      - "I'm doing my expenses and need to know what the monitor cost me"
      - "remind me what i spent on the boots"
      - "how much money I have payed for this purchase"
      - "Could you confirm the amount charged for my most recent order?"
      - "was the lamp paid with my gift card"
      - "What did each of the mugs come to when I bought them?"
      - "My sister wants to pay me back for the toys, so what was the bill?"
      - "order total please"
      - "Which payment method is on the grocery order?"
      - "I can't remember if I got the coat at the sale price. What was I charged?"
      - "wat did the blender cost me"
      - "Tell me the last four digits of the card that paid for the laptop"
      - "How did I pay for the bedding?"
      - "I'm trying to match up my bank statement. How much was the order from last Tuesday?"
      - "what did it all add up to with tax"
      - "The insurer is asking for the price I paid for the camera"
      - "did that go on my debit or my credit card"
      - "With which card was made the payment of the jacket?"
      - "Can you break down what I paid per item?"
      - "I'm selling the bike on and would like to know its original cost on my order"
      - "how much was i billed"
      - "What's the amount you took for the coffee and filters?"
      - "Was it my work card that got charged for the printer?"
      - "how much of that order came off my giftcard"
      - "Please advise the sum paid for the dining chairs."
      - "price i paid for the jeans?"
      - "Just checking which account the money for the stroller came out of"
      - "what did those two orders cost me altogether"
      - "I ordered in a hurry and never looked at the final figure. What was it?"
      - "How much did the sleeping bag set me back?"
      - "whats the value of my pending order"
      - "My flatmate and I are splitting the cost of the air fryer, how much was it again?"
      - "Can you look up what I used to pay for the watch?"
      - "how mutch was the dress i bought in june"
      - "What was I charged for delivery on that order?"
      - "Do you have a record of how the puzzle was paid for?"
