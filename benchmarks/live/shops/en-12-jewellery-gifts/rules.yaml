timezone: Europe/London
refund_to: [original, store_credit]
facts:
  opened: Has the hygiene seal been broken?
windows:
  - name: Faulty, damaged or wrong goods
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 90
    clause:
      document: help.md
      quote: "Faulty, damaged or incorrect goods may be returned or exchanged within 90 days of delivery."
  - name: Rings
    when: {category: rings}
    days: 60
    clause:
      document: help.md
      quote: "Rings have a longer period, of 60 days from delivery, for returns and exchanges."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "Unworn jewellery and unused gifts may be returned within 30 days of delivery."
referrals:
  - name: Goldsmith's assessment
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause:
      document: help.md
      quote: "Our goldsmith assesses later faults for 730 days from delivery."
exclusions:
  - name: Gift vouchers
    when: {category: gift_card}
    clause:
      document: help.md
      quote: "Gift vouchers can't be refunded."
  - name: Engraved pieces
    when: {tag: personalised}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Engraved pieces can't be returned or exchanged unless they are faulty, damaged or differ from your order."
  - name: Unsealed earrings
    when: {category: earrings, facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "For hygiene, earrings can't be returned once their seal is broken, unless they are faulty, damaged or not what you ordered."
exchange_only:
  - name: Archive Sale
    when: {tag: archive_sale}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Archive Sale pieces can be exchanged but not refunded, unless they are faulty, damaged or not what you ordered."
approvals:
  - name: Large refunds
    refund_over: 500
    clause:
      document: help.md
      quote: "Refunds of more than £500 are approved by our manager before you post anything."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "We exchange a piece for another size, length, metal or scent of the same design, and charge or refund any difference."
cancellations:
  name: Cancellations
  within_hours: 48
  clause:
    document: help.md
    quote: "You may cancel within 48 hours of ordering, provided that the order hasn't been dispatched."
item_changes:
  name: Changing items
  within_hours: 48
  clause:
    document: help.md
    quote: "Sizes and metals can be changed, and pieces removed, within 48 hours of ordering and before dispatch."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "We can change the delivery address until dispatch."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You may change your account address at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "An order awaiting dispatch can be moved to another of your saved payment methods."
next_steps: Put it in its box, inside plain packaging, and hand it in at a post office counter within 14 days with the insured label that we email.
