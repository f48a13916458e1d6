timezone: America/New_York
refund_to: [original, store_credit]
facts:
  worn: Has it been worn out of the house, or washed?
windows:
  - name: Defective, damaged or wrong items
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 90
    clause:
      document: help.md
      quote: "Defective, damaged or wrong items can be returned or exchanged for 90 days from delivery."
  - name: Thread Circle
    when: {tier: circle}
    days: 45
    clause:
      document: help.md
      quote: "Members of the Thread Circle have 45 days from delivery."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "You have 30 days from delivery to return or exchange your clothes."
exclusions:
  - name: Gift cards
    when: {category: gift_card}
    clause:
      document: help.md
      quote: "Gift cards are not refundable."
  - name: Last Call
    when: {tag: final_sale}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Last Call items are final sale, and come back only if they are defective, damaged or not what you ordered."
  - name: Worn or washed
    when: {facts: {worn: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "We can't take back clothes that have been worn out of the house or washed, unless they are defective, damaged or not what you ordered."
fees:
  - name: Label fee
    amount: 6.50
    refund_to: original
    unless: *our_fault
    clause:
      document: help.md
      quote: "We take $6.50 off each return refunded to the original payment method, unless something in it is defective, damaged or wrong."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "Exchanges for another size or color of the same style are free while we have it in stock."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "You can cancel for a full refund until your order ships."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Before it ships, you can also change a size or color, or remove items."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "The shipping address can be changed until the order ships."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You can update the address on your account whenever you like."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "An order that hasn't shipped can be moved to another payment method saved on your account."
claims:
  name: Missing goods
  days: 21
  clause:
    document: help.md
    quote: "If your package is short an item, or shows as delivered but isn't there, tell us within 21 days of delivery for a replacement or a refund."
next_steps: Put the prepaid label from our email on any clean bag or box, and drop it at a post office within 14 days.
