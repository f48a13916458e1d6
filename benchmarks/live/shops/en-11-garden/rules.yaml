timezone: America/Chicago
refund_to: [original, store_credit]
facts:
  opened: Has the bag been opened?
  used: Has the machine been used?
windows:
  - name: Growing guarantee
    when: {category: [plants, bulbs, seeds]}
    days: 60
    clause:
      document: help.md
      quote: "Our growing guarantee replaces or refunds plants, bulbs and seeds that arrive damaged, are mislabeled or fail to grow, within 60 days of delivery."
  - name: Defective, damaged or wrong hard goods
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 365
    clause:
      document: help.md
      quote: "Hard goods that are defective, damaged or incorrect can be returned or exchanged within 365 days of delivery."
  - name: Standard window
    days: 45
    clause:
      document: help.md
      quote: "Tools, pots and other hard goods can be returned within 45 days of delivery."
exclusions:
  - name: Living goods
    when: {category: [plants, bulbs, seeds]}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Live plants, bulbs and seeds can't be returned because of a change of mind."
  - name: Opened soil and fertilizer
    when: {category: soil, facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Opened soil and fertilizer can't be returned unless defective, damaged or not what you ordered."
keep_item:
  - name: Plants stay with you
    when: {category: [plants, bulbs, seeds]}
    value_under: 150
    clause:
      document: help.md
      quote: "Plants, bulbs and seeds that we refund never need to be mailed back, if they are worth under $150."
fees:
  - name: Reconditioning fee
    percent: 20
    when: {category: power_equipment, facts: {used: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Used power equipment also carries a 20% reconditioning fee, with the same exceptions."
  - name: Label fee
    amount: 7.95
    unless: *our_fault
    clause:
      document: help.md
      quote: "We deduct $7.95 per return for the label, unless something in it is defective, damaged or not what you ordered."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "We will exchange an item that qualifies for return for another size, color or variety of the same product."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "You can cancel an order for a full refund until it ships."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "Until it ships, you can also change sizes, colors or varieties, or remove items."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "We can change the shipping address on any order that hasn't shipped."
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
    quote: "If an item or a package is missing, tell us within 14 days of delivery and we will reship or refund it."
next_steps: Rinse off any soil, drain hoses, tape over battery terminals, and ship it within 21 days with the label that we email you.
