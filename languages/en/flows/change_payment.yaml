replies:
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

# Model-written.
examples:
  - texts:
      - "Can I pay for my order with a different card?"
      - "put the headphones on my gift card instead"
      - "I used the company card by mistake. Please charge my personal one."
      - "switch the payment on yesterday's order to paypal"
      - "I'd like to change the payment method for an order I've already placed"
      - "Just found a gift card in my drawer, can it cover the boots I ordered in place of my debit card?"
      - "wrong card at checkout, oops"
      - "The watch is a surprise and my wife will see it on the joint account. Can you move the charge to my own card?"
      - "i want pay this order with other card, the first have no money"
      - "Kindly bill the pending purchase to the credit card ending 4410 rather than the one selected."
      - "dont take it from paypal, use my debit"
      - "My card expires before the sofa ships, so can I put another one on the order?"
      - "chnage how im paying for the tent"
      - "Is it too late to use my gift balance for the things I bought this morning?"
      - "Rent comes out tomorrow, so I'd rather the coat went on credit than debit"
      - "Please charge my other saved card for the blender"
      - "The bank froze the card I ordered with. Could you take the money through PayPal?"
      - "can u swap the card on my order"
      - "I meant to choose PayPal but clicked too fast"
      - "My son checked out with my card when he was supposed to use his voucher. Can you switch it over?"
      - "Could the laptop go on my rewards card instead? I want the points."
      - "pay for it with the same card as my previous order instead"
      - "Is possible to modify the way of payment after I confirmed the purchase?"
      - "I'd prefer to save the gift card for later, so bill this order to my bank card"
      - "Need to move the grocery order onto a different payment method"
      - "The account I paid from is being closed. Please use the new card for my open order."
      - "use my credit card for the stroller, not the one i picked"
      - "That was my mum's card!! Can I pay for the dress myself instead?"
      - "It's a business expense, so the printer ought to be charged to the work card. Can you redo the payment?"
      - "update payment details on my pending order"
      - "Can you take the bike off my debit card and put it on PayPal?"
      - "Checkout defaulted to an old card and I want the order paid with my current one"
      - "paymnet should come from my giftcard, can you alter it"
      - "Would you mind re-running the toy order on the card ending 0927?"
      - "I have store credit I forgot about. Could that pay for the order I just made rather than my card?"
      - "different card for this purchase please"
      - "Keep the items the same, I only want to change what I'm paying with"
      - "I've replaced my card since preordering the console, please bill the new one for it"
      - "hi, already ordered the pans but id like to settle up by paypal now if thats ok"
      - "Let me pay another way for the order that's still processing"
