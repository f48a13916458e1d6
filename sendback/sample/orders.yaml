# Invented customers. `days_ago` is of delivery, or else of placing, and `shows` is what the demo suggests.
customers:
  - id: ana
    name: Ana Example
    email: ana@example.com
    postcode: "94110"
    address: &anas {line1: 1 Example Street, city: San Francisco, region: CA, postcode: "94110", country: US}
  - {id: gus, name: Gus Sample, email: gus@example.com, postcode: "60614", tier: gold}
  - {id: mia, name: Mia Placeholder, email: mia@example.com, postcode: "10027"}
products:
  - id: rain-jacket
    name: Rain Jacket
    category: apparel
    variants:
      - {sku: RJ-S-BLU, options: {size: S, color: blue}, price: "89.00"}
      - {sku: RJ-M-BLU, options: {size: M, color: blue}, price: "89.00"}
      - {sku: RJ-L-BLU, options: {size: L, color: blue}, price: "89.00"}
      - {sku: RJ-M-OLV, options: {size: M, color: olive}, price: "89.00"}
      - {sku: RJ-L-OLV, options: {size: L, color: olive}, price: "89.00", in_stock: false}
  - id: sweater
    name: Merino Sweater
    category: apparel
    variants:
      - {sku: MS-M-NVY, options: {size: M, color: navy}, price: "110.00"}
      - {sku: MS-L-NVY, options: {size: L, color: navy}, price: "110.00"}
      - {sku: MS-XL-NVY, options: {size: XL, color: navy}, price: "118.00"}
      - {sku: MS-L-RST, options: {size: L, color: rust}, price: "110.00", in_stock: false}
  - {id: lamp, name: Desk Lamp, category: homeware, variants: [{sku: LAMP, price: "54.00"}]}
orders:
  - number: "1042"
    shows: {rule: A plain return, say: "Can I still return the jacket I bought last month?"}
    customer: ana
    status: delivered
    days_ago: 24
    currency: USD
    shipping: "6.00"
    payments: [{method: card, label: Visa 4242, amount: "141.00"}]
    lines:
      - {id: "1", sku: RJ-M-BLU, name: Rain Jacket, category: apparel, options: {size: M, color: blue}, quantity: 1, unit_price: "89.00", tax: "7.12"}
      - {id: "2", name: Enamel Mug, category: homeware, quantity: 3, unit_price: "12.00", tax: "2.88"}
  - number: "1017"
    shows: {rule: "Past 30 days, unless it's faulty", say: "I'd like to return the desk lamp."}
    customer: ana
    status: delivered
    days_ago: 48
    currency: USD
    payments: [{method: card, label: Visa 4242, amount: "58.32"}]
    lines: [{id: "1", sku: LAMP, name: Desk Lamp, category: homeware, quantity: 1, unit_price: "54.00", tax: "4.32"}]
  - number: "1021"
    shows: {rule: "An exchange, in Gold's 60 days", say: "Could I swap the sweater for one size up?"}
    customer: gus
    status: delivered
    days_ago: 45
    currency: USD
    payments: [{method: paypal, label: PayPal, amount: "118.80"}]
    lines: [{id: "1", sku: MS-L-NVY, name: Merino Sweater, category: apparel, options: {size: L, color: navy}, quantity: 1, unit_price: "110.00", tax: "8.80"}]
  - number: "1058"
    shows: {rule: Restocking fee on electronics, say: "I don't get on with the headphones, can I send them back?"}
    customer: gus
    status: delivered
    days_ago: 6
    currency: USD
    payments: [{method: gift_card, label: Gift card, amount: "50.00"}, {method: card, label: Mastercard 4444, amount: "110.92"}]
    lines: [{id: "1", name: Wireless Headphones, category: electronics, quantity: 1, unit_price: "149.00", tax: "11.92"}]
  - number: "1049"
    shows: {rule: "Final sale, seals and gift cards", say: "I want to return everything, I changed my mind."}
    customer: mia
    status: delivered
    days_ago: 12
    currency: USD
    payments: [{method: card, label: Amex 0005, amount: "193.64"}]
    lines:
      - {id: "1", name: Swimsuit, category: swimwear, options: {size: "8"}, quantity: 1, unit_price: "62.00", tax: "4.96"}
      - {id: "2", name: Linen Skirt, category: apparel, tags: [final_sale], quantity: 1, unit_price: "25.00", tax: "2.00"}
      - {id: "3", name: Engraved Flask, category: outdoor, tags: [personalised], quantity: 1, unit_price: "46.00", tax: "3.68"}
      - {id: "4", name: Gift Card, category: gift_card, quantity: 1, unit_price: "50.00"}
  - number: "1051"
    shows: {rule: Clearance is store credit only, say: "The throw doesn't suit my sofa, I'd like to return it."}
    customer: mia
    status: delivered
    days_ago: 9
    currency: USD
    promotions: [CLEARANCE]
    payments: [{method: card, label: Amex 0005, amount: "51.84"}]
    lines: [{id: "1", name: Wool Throw, category: homeware, quantity: 1, unit_price: "80.00", discount: "32.00", tax: "3.84"}]
  - number: "1046"
    shows: {rule: Over $500 needs approval, say: "We don't need the tent after all, can I return it?"}
    customer: gus
    status: delivered
    days_ago: 15
    currency: USD
    payments: [{method: card, label: Mastercard 4444, amount: "691.20"}]
    lines: [{id: "1", name: Expedition Tent, category: outdoor, quantity: 1, unit_price: "640.00", tax: "51.20"}]
  - number: "1063"
    shows: {rule: An order on its way, say: "Where is my order?"}
    customer: mia
    status: shipped
    days_ago: 2
    currency: USD
    shipping: "6.00"
    tracking: 1Z999SAMPLE01
    payments: [{method: card, label: Amex 0005, amount: "42.72"}]
    lines: [{id: "1", name: Trail Headlamp, category: outdoor, quantity: 1, unit_price: "34.00", tax: "2.72"}]
  - number: "1066"
    shows: {rule: Cancelling before it ships, say: "Please cancel my order."}
    customer: ana
    status: pending
    shipping_address: *anas
    days_ago: 0
    currency: USD
    shipping: "6.00"
    payments: [{method: card, label: Visa 4242, amount: "81.60"}]
    lines: [{id: "1", name: Camp Stove, category: outdoor, quantity: 1, unit_price: "70.00", tax: "5.60"}]
