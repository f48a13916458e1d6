timezone: Europe/London
refund_to: [original, store_credit]
facts:
  opened: Has the box been opened?
windows:
  - name: Faulty, damaged or wrong toys
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 180
    clause:
      document: help.md
      quote: "Faulty, damaged or wrong toys can be returned or swapped for 180 days from delivery."
  - name: Standard window
    days: 35
    clause:
      document: help.md
      quote: "You have 35 days from delivery to return a toy that isn't wanted."
exclusions:
  - name: Named toys
    when: {tag: personalised}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Toys made with a child's name can't be returned unless they are faulty, damaged or not what you ordered."
  - name: Opened sets and kits
    when: {category: [building_sets, jigsaws, craft_kits], facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Building sets, jigsaws and craft kits must be unopened, unless they are faulty, damaged or not what you ordered."
shipping_refunds:
  - name: Our mistakes
    when: *our_fault
    whole_order: true
    clause:
      document: help.md
      quote: "We refund the delivery charge too when a whole order comes back faulty, damaged or wrong."
fees:
  - name: Return postage
    amount: 2.50
    unless: *our_fault
    clause:
      document: help.md
      quote: "We deduct £2.50 postage from each return, unless something in it is faulty, damaged or not what you ordered."
exchanges:
  name: Swaps
  clause:
    document: help.md
    quote: "We will gladly swap a toy for another colour, size or design of the same toy, if it is in stock."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "You can cancel any order before we dispatch it."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Before dispatch, you can also change colours, sizes and designs, or take toys off the order."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "We can change the delivery address until dispatch as well."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "You can change your account's address at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "Until dispatch, an order can be moved to another payment method saved on your account."
claims:
  name: Missing goods
  days: 28
  clause:
    document: help.md
    quote: "If a toy or a parcel hasn't turned up, tell us within 28 days of the delivery date and we will send another or refund you."
next_steps: Take out any batteries, put the toy in an outer box with the label that we email, and post it within 14 days.
