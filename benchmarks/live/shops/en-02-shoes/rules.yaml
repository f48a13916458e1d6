timezone: Europe/London
refund_to: [original]
facts:
  worn_outdoors: Have they been worn outdoors?
  opened: Has the packet been opened?
windows:
  - name: Faulty, damaged or wrong goods
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 180
    clause:
      document: help.md
      quote: "Faulty, damaged or wrongly sent goods can be returned for 180 days from delivery."
  - name: Standard window
    days: 28
    clause:
      document: help.md
      quote: "Send back any pair within 28 days of delivery, and the postage is on us."
referrals:
  - name: Cobbler's assessment
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 365}}
    clause:
      document: help.md
      quote: "After that, our cobbler assesses faults reported within 365 days of delivery."
exclusions:
  - name: Worn outdoors
    when: {category: footwear, facts: {worn_outdoors: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Shoes that have been worn outdoors can't be returned or exchanged unless they are faulty or we sent the wrong pair."
  - name: Opened insoles and shoe care
    when: {category: shoe_care, facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Insoles and shoe care products can't come back once opened, unless they are faulty, damaged or wrongly sent."
credit_only:
  - name: Outlet pairs
    when: {tag: outlet}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Outlet pairs are refunded as store credit only, unless they are faulty, damaged or wrongly sent."
shipping_refunds:
  - name: Whole orders
    whole_order: true
    up_to: 3.95
    clause:
      document: help.md
      quote: "If you return a whole order, we also refund its delivery charge, up to £3.95."
exchanges:
  name: Size exchanges
  only: size
  clause:
    document: help.md
    quote: "We will exchange a pair for another size in the same style and colour, if we have it."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "Any order can be cancelled until it is dispatched."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Until dispatch you can also change a size or colour, or take something off the order."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "We can send an order to a different UK address if it hasn't been dispatched."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "Your account address can be changed at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "Before dispatch, you can move an order to another of your saved payment methods."
claims:
  name: Missing goods
  days: 14
  clause:
    document: help.md
    quote: "Report a missing item, or a parcel marked as delivered that you haven't had, within 14 days of delivery, and we will replace or refund it."
next_steps: Put the shoe box inside a bag or another box, and take it to a parcel shop within 10 days with the QR code from our email.
