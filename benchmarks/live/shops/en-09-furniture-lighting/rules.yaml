timezone: America/New_York
refund_to: [original, store_credit]
facts:
  assembled: Has it been assembled?
  wired_in: Has it been wired in?
windows:
  - name: Defective, damaged or wrong items
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 45
    clause:
      document: help.md
      quote: "Defective, damaged or incorrect items can be returned or exchanged within 45 days of delivery."
  - name: Furniture
    when: {category: furniture}
    days: 14
    clause:
      document: help.md
      quote: "Furniture can be returned within 14 days of delivery."
  - name: Standard window
    days: 30
    clause:
      document: help.md
      quote: "Lighting, rugs and decor can be returned within 30 days of delivery."
referrals:
  - name: Warranty
    after_window: true
    when: {reason: faulty, days_since_delivery: {at_most: 730}}
    clause:
      document: help.md
      quote: "Our warranty team considers later defects for 730 days from delivery."
exclusions:
  - name: Made to order
    when: {tag: made_to_order}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Made-to-order upholstery can't be returned unless it is defective, damaged or not what you ordered."
  - name: Assembled or wired in
    when: [{category: furniture, facts: {assembled: true}}, {category: fixtures, facts: {wired_in: true}}]
    unless: *our_fault
    clause:
      document: help.md
      quote: "Nor can furniture that has been assembled or fixtures that have been wired in, with the same exceptions."
photos:
  - name: Damaged furniture
    when: {category: furniture, reason: damaged}
    clause:
      document: help.md
      quote: "We need a photo of any furniture that arrives damaged."
fees:
  - name: Pickup fee
    amount: 49
    refund_to: original
    when: {category: furniture}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Furniture refunded to the original payment carries a $49 pickup fee per return, unless it is defective, damaged or not what you ordered."
approvals:
  - name: Large refunds
    refund_over: 800
    clause:
      document: help.md
      quote: "Refunds over $800 are reviewed by our team before pickup is booked."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "Returnable items can be exchanged for another finish, color or size of the same design, with no pickup fee."
cancellations:
  name: Cancellations
  within_hours: 72
  ask_reason: true
  clause:
    document: help.md
    quote: "You can cancel an unshipped order within 72 hours of placing it."
item_changes:
  name: Changing items
  within_hours: 72
  clause:
    document: help.md
    quote: "Finishes, colors and sizes can be changed, and items removed, within 72 hours of ordering."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "The delivery address can be changed any time before the order ships."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You can update your account address at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "Before an order ships, it can be moved to another of your saved payment methods."
claims:
  name: Missing goods
  days: 7
  clause:
    document: help.md
    quote: "Report missing items or cartons within 7 days of delivery, and we will replace or refund them."
next_steps: Ship small items with the label that we email. For furniture, our carrier will call within 3 business days to schedule a pickup.
