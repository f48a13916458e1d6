replies:
  explain_fees: |
    {% for fee in fees %}
    {{ fee.name | translated }}: {{ fee.amount | money(currency) }}.{{ ' Our policy says: ' ~ fee.clause.quote | quoted if fee.clause }}
    {% else %}
    No fee is deducted. Each item counts at what you paid for it, after any discount.
    {% endfor %}

# Model-written.
examples:
  - texts:
      - "Why is there a fee taken off my refund?"
      - "whats that deduction for"
      - "I paid 80, so how come I'm only getting 72 back?"
      - "Can you explain the restocking charge you just showed me?"
      - "why isnt it the full amount"
      - "That refund figure is lower than what the boots cost. Why?"
      - "Hang on, what's the minus 5.99?"
      - "why you discount money from my refund"
      - "Please clarify the basis for the charge subtracted from the total above."
      - "How did you work out that refund? It looks short."
      - "where did the other ten dollars go"
      - "Why am I being charged for return shipping on this?"
      - "The jacket's unworn, so I don't understand why you're keeping part of the money"
      - "wait why do i lose 15%"
      - "What is this handling fee in the summary?"
      - "I expected to get everything back. What's been taken out?"
      - "y is the refund less then i paid"
      - "Break down those deductions for me, please"
      - "The amount you quoted doesn't match the price of the blender, what's the difference for?"
      - "a fee?? for what"
      - "Is there a reason the original delivery cost isn't included in that refund?"
      - "I not understand why the money back is more small than my payment"
      - "Why does that charge apply to the headphones but not the shirt?"
      - "Nobody mentioned a fee when I bought it, so why is one coming off now?"
      - "how come its only a partial refund"
      - "What does the line under the refund subtotal mean, the one with the negative amount?"
      - "Seems a lot to knock off for sending back a lamp. What's it covering?"
      - "explain the fee pls"
      - "Why would I get less back to my card than you charged me?"
      - "You've docked a few pounds from the refund there and I'd like to know the reason"
