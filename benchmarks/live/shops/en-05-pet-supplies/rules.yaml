timezone: America/Chicago
refund_to: [original, store_credit]
ask_reason: false
facts:
  opened: Has the package been opened?
windows:
  - name: Defective, damaged or wrong goods
    when: &our_fault {reason: [faulty, damaged, wrong_item]}
    days: 180
    clause:
      document: help.md
      quote: "Defective, damaged or incorrect goods can be returned or exchanged within 180 days of delivery."
  - name: Food and treats
    when: {category: food}
    days: 30
    clause:
      document: help.md
      quote: "Food and treats can be returned within 30 days of delivery, even if the bag is open."
  - name: Standard window
    days: 90
    clause:
      document: help.md
      quote: "If you or your pet don't love it, return it within 90 days of delivery."
exclusions:
  - name: Opened health products
    when: {category: health, facts: {opened: true}}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Flea treatments and supplements can't be returned once opened, unless they are defective, damaged or not what you ordered."
  - name: Engraved tags
    when: {tag: personalized}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Engraved ID tags can't be returned unless they are defective, damaged or not what you ordered."
keep_item:
  - name: Give it to a shelter
    when: {category: food}
    value_under: 35
    clause:
      document: help.md
      quote: "If the food or treats you are returning are worth less than $35, don't ship them: please give them to a shelter."
fees:
  - name: Return freight
    amount: 12
    per: unit
    when: {category: bulky}
    unless: *our_fault
    clause:
      document: help.md
      quote: "Crates and cat trees carry a $12 return freight charge each, unless they are defective, damaged or not what you ordered."
exchanges:
  name: Exchanges
  clause:
    document: help.md
    quote: "We exchange any returnable item for another size, color or flavor of the same product, and you pay or get back the difference."
cancellations:
  name: Cancellations
  clause:
    document: help.md
    quote: "Cancel any order free before it ships."
item_changes:
  name: Changing items
  clause:
    document: help.md
    quote: "You can change a size, color or flavor, or drop an item, until the order ships."
address_changes:
  name: Changing an order's address
  clause:
    document: help.md
    quote: "We can change the delivery address up to that point too."
account_address_changes:
  name: Changing the account's address
  clause:
    document: help.md
    quote: "Your account address can be updated at any time."
payment_changes:
  name: Changing the payment method
  clause:
    document: help.md
    quote: "You can move an order to another saved payment method before it ships."
claims:
  name: Missing goods
  days: 10
  clause:
    document: help.md
    quote: "If something is missing, or a delivered package can't be found, tell us within 10 days of delivery for a replacement or a refund."
next_steps: Brush off any fur, tape open bags shut, and ship it within 30 days with the prepaid label that we email you.
