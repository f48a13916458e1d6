timezone: Europe/London
refund_to: [original, store_credit]
facts:
  fitted: Has the part been fitted to a bike?
  ridden: Has the bike been ridden outdoors?
windows:
  - name: Faulty, damaged or wrong goods
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 90
    clause:
      document: help.md
      quote: "Faulty, damaged or wrongly sent goods can be returned or exchanged within 90 days of delivery."
  - name: Bikes
    when: {category: bikes}
    days: 21
    clause:
      document: help.md
      quote: "Bikes can be returned within 21 days of delivery."
  - name: Standard window
    days: 45
    clause:
      document: help.md
      quote: "Parts, clothing and accessories can be returned within 45 days of delivery."
referrals:
  - name: Warranty
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause:
      document: help.md
      quote: "Our mechanics assess later faults for 730 days from delivery."
exclusions:
  - name: Fitted parts and ridden bikes
    when: [{category: parts, facts: {fitted: true}}, {category: bikes, facts: {ridden: true}}]
    unless: *our_fault
    clause:
      document: help.md
      quote: "We can't take back a part that has been fitted or a bike that has been ridden outdoors, unless it is faulty, damaged or not what you ordered."
  - name: Energy food
    when: {category: nutrition}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Energy food is not returnable unless it is faulty, damaged or not what you ordered."
fees:
  - name: Bike collection
    amount: 35
    per: unit
    when: {category: bikes}
    unless: *our_fault
    clause:
      document: help.md
      quote: "We deduct £35 for collecting each unwanted bike."
approvals:
  - name: Large refunds
    refund_over: 750
    clause:
      document: help.md
      quote: "Refunds above £750 need the workshop manager's approval first."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "You can exchange for another size, colour or specification of the same product, paying or receiving any difference."
cancellations:
  name: Cancellations
  ask_reason: true
  clause:
    document: help.md
    quote: "You can cancel free of charge up to the moment of dispatch, and we will ask you why."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Sizes, colours and specifications can be changed, and items removed, until dispatch."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "So can the delivery address, within the UK."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You may update your account address at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "An undispatched order can be moved to another payment method saved on your account."
claims:
  name: Missing goods
  days: 14
  clause:
    document: help.md
    quote: "If a parcel or part of an order is missing, let us know within 14 days of delivery and we will resend it or refund you."
next_steps: Send small items with the free label that we email. For a bike, box it up, and our courier will ring within 2 working days.
