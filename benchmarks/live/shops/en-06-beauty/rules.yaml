timezone: Europe/London
refund_to: [original, store_credit]
facts:
  opened: Has it been opened, or its seal broken?
windows:
  - name: Faulty, damaged or wrong products
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 60
    clause:
      document: help.md
      quote: "Faulty, damaged or incorrect products can be returned or exchanged within 60 days of delivery."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "Unopened products can be returned within 30 days of delivery."
referrals:
  - name: Hair tool guarantee
    after_window: true
    when: {category: electricals, reason: faulty, days_since_delivery: {at_most: 730}}
    clause:
      document: help.md
      quote: "Electrical hair tools are guaranteed for 730 days, and our care team handles those claims."
exclusions:
  - name: Gift cards
    when: {category: gift_card}
    clause:
      document: help.md
      quote: "E-gift cards can't be returned."
  - name: Hygiene
    when: {category: [skincare, makeup, haircare, fragrance], facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "For hygiene reasons, we can't accept skincare, make-up, haircare or fragrance that has been opened, unless it is faulty, damaged or not what you ordered."
keep_item:
  - name: Small breakages
    when: {reason: damaged}
    value_under: 25
    clause:
      document: help.md
      quote: "You needn't post back damaged products worth less than £25."
fees:
  - name: Return postage
    amount: 2.95
    refund_to: original
    unless: *our_fault
    clause:
      document: help.md
      quote: "Return postage of £2.95 comes off refunds to the original payment, unless anything in the parcel is faulty, damaged or not what you ordered."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "Unopened products can be exchanged free for another shade, scent or size, with any difference in price paid or refunded."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "You may cancel an order that hasn't been dispatched."
item_changes:
  name: Changing items
  within_hours: 24
  clause:
    document: help.md
    quote: "We can change shades and sizes, or remove products, within 24 hours of your order, if it hasn't been dispatched."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "The delivery address can be changed until dispatch."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You can change your account address at any time."
claims:
  name: Missing goods
  days: 14
  clause:
    document: help.md
    quote: "Please report missing products or parcels within 14 days of the recorded delivery, and we will replace or refund them."
next_steps: Wrap any glass well, stick on the label that we email you, and post the parcel within 14 days.
