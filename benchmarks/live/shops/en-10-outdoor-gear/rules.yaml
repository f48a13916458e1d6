timezone: Europe/London
refund_to: [original, store_credit]
facts:
  used_outdoors: Has it been used outdoors?
windows:
  - name: Faulty, damaged or wrong kit
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 180
    clause:
      document: help.md
      quote: "Faulty, damaged or wrongly sent kit can be returned or exchanged within 180 days of delivery."
  - name: Cairn Club
    when: {tier: cairn}
    days: 100
    clause:
      document: help.md
      quote: "Cairn Club members have 100 days from delivery."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "Unused kit can be returned within 30 days of delivery."
referrals:
  - name: Repair room
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 1095}}
    clause:
      document: help.md
      quote: "Our repair room looks at later faults for 1095 days from delivery."
exclusions:
  - name: Safety equipment and gas
    when: {category: [climbing, gas]}
    unless: *our_fault
    clause:
      document: help.md
      quote: "For everyone's safety, ropes, harnesses and gas can't be returned at all unless they are faulty, damaged or not what you ordered."
  - name: Used kit
    when: {facts: {used_outdoors: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Kit that has been used outdoors can't come back unless it is faulty, damaged or not what you ordered."
credit_only:
  - name: End of season sale
    when: {promotion: ENDOFSEASON}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Orders placed with the ENDOFSEASON code are refunded as store credit, unless the kit is faulty, damaged or not what you ordered."
fees:
  - name: Label charge
    amount: 3.50
    refund_to: original
    unless: [*our_fault, {tier: cairn}]
    clause:
      document: help.md
      quote: "A £3.50 label charge is taken from refunds to the original payment, except for Cairn Club members and for kit that is faulty, damaged or not what you ordered."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "We exchange kit for another size or colour of the same product, post-free, while stock lasts."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "Orders can be cancelled in full until they are dispatched."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "You can change sizes and colours, or remove items, until dispatch."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "An undispatched order can be sent to another UK address."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "The address on your account can be changed whenever you need."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "Before dispatch, an order can be moved to another payment method saved on your account."
claims:
  name: Missing goods
  days: 21
  clause:
    document: help.md
    quote: "Tell us within 21 days of delivery if a parcel or an item is missing, and we will replace or refund it."
next_steps: Make sure that everything is dry, attach the label that we email, and drop it at a parcel shop within 14 days. Never post gas.
