timezone: America/Los_Angeles
refund_to: [original]
facts:
  opened: Has the box or wrapping been opened?
windows:
  - name: Defective, damaged or wrong products
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 60
    clause:
      document: help.md
      quote: "Defective, damaged or incorrect products can be returned or exchanged free within 60 days of delivery."
  - name: Speaker trial
    when: {category: speakers}
    days: 60
    clause:
      document: help.md
      quote: "Speakers come with a home trial of 60 days from delivery."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "Everything else can be returned within 30 days of delivery."
referrals:
  - name: Service bench
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 1095}}
    clause:
      document: help.md
      quote: "After that, our service bench repairs defects for 1095 days, or three years, from delivery."
exclusions:
  - name: Opened earbuds and records
    when: {category: [earbuds, records], facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Opened earbuds and records can't be returned unless they are defective, damaged or not what you ordered."
credit_only:
  - name: Open-box bargains
    when: {tag: open_box}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Open-box bargains are refunded as store credit only, unless they are defective, damaged or not what you ordered."
fees:
  - name: Restocking fee
    percent: 10
    when: {category: [amplifiers, turntables], facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Opened amplifiers and turntables have a 10% restocking fee, unless they are defective, damaged or not what you ordered."
approvals:
  - name: Large refunds
    refund_over: 1000
    clause:
      document: help.md
      quote: "Refunds over $1000 are approved by our staff before you ship."
exchanges:
  name: Exchanges
  other_products: true
  clause:
    document: help.md
    quote: "Within the return period, you can exchange for another finish or for any other product that we have in stock, and settle the difference in price."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "An order can be canceled for a full refund until it ships."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Until then, you can also change a finish or length, or remove an item."
address_changes:
  name: Changing an order's address
  within_hours: 24
  clause:
    document: help.md
    quote: "To prevent fraud, we change a shipping address only within 24 hours of the order, and before it ships."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "Your account address can be changed at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "You may switch an unshipped order to another saved payment method."
claims:
  name: Missing goods
  days: 15
  clause:
    document: help.md
    quote: "Report a missing item or carton within 15 days of delivery, and we will replace or refund it."
next_steps: Pack it with all its accessories, in the original carton or double-boxed, and ship it within 14 days with the label that we email.
