timezone: America/Chicago
refund_to: [original, store_credit]
facts:
  used: Has the appliance been used?
windows:
  - name: Defective, damaged or wrong items
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 120
    clause:
      document: help.md
      quote: "Anything defective, damaged or sent in error can be returned or exchanged free within 120 days of delivery."
  - name: Appliances
    when: {category: appliances}
    days: 30
    clause:
      document: help.md
      quote: "Electric appliances must be returned within 30 days of delivery."
  - name: Standard window
    days: 60
    clause:
      document: help.md
      quote: "Cookware, knives and tableware can be returned within 60 days of delivery, even if you have cooked with them."
referrals:
  - name: Five-year warranty
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 1825}}
    clause:
      document: help.md
      quote: "Our warranty team handles later defects for 1825 days, or five years, from delivery."
exclusions:
  - name: Pantry and engraved goods
    when: [{category: pantry}, {tag: personalized}]
    unless: *our_fault
    clause:
      document: help.md
      quote: "Pantry goods and engraved pieces can't be returned unless they are defective, damaged or not what you ordered."
keep_item:
  - name: Small breakages
    when: {reason: damaged}
    value_under: 30
    clause:
      document: help.md
      quote: "If damaged goods are worth under $30, there is no need to send them back."
fees:
  - name: Restocking fee
    percent: 15
    when: {category: appliances, facts: {used: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Appliances that have been used carry a 15% restocking fee, unless they are defective, damaged or not what you ordered."
approvals:
  - name: Large refunds
    refund_over: 400
    clause:
      document: help.md
      quote: "A manager reviews refunds over $400 before you ship anything."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "You may exchange an item for another size or color of the same product, and pay or get back any difference in price."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "Orders can be canceled at no charge until they ship."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "While an order is waiting to ship, you can switch sizes or colors, or remove items."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "You can correct the shipping address until the order leaves our warehouse."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "The address saved on your account can be changed at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "Until it ships, an order can be switched to another payment method saved on your account."
claims:
  name: Missing goods
  days: 30
  clause:
    document: help.md
    quote: "Tell us within 30 days of delivery if an item or a whole package is missing, and choose a replacement or a refund."
next_steps: Wash and dry everything, wrap any blades in cardboard, and ship it within 21 days with the free label that we email you.
