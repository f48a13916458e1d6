# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: chloe
    name: Chloe Winstanley
    email: chloe.winstanley@example.com
    postcode: M3 6FN
    address: {line1: 17 Printworks Court, city: Salford, postcode: M3 6FN, country: GB}
  - id: bernadette
    name: Bernadette Coyle
    email: bernadette.coyle@example.com
    postcode: BT4 1HE
    address: {line1: 4 Chandlery Square, city: Belfast, postcode: BT4 1HE, country: GB}
  - id: oliver
    name: Oliver Strang
    email: oliver.strang@example.com
    postcode: LS8 4DP
    address: {line1: 29 Belvedere Mount, city: Leeds, postcode: LS8 4DP, country: GB}
  - id: temi
    name: Temi Adebayo
    email: temi.adebayo@example.com
    postcode: CR0 5QL
    address: {line1: 83 Marlpit Avenue, city: Croydon, postcode: CR0 5QL, country: GB}
    payment_methods:
      - {id: visa-7558, method: card, label: Visa 7558}
      - {id: paypal, method: paypal, label: PayPal}
  - id: margit
    name: Margit Halvorsen
    email: margit.halvorsen@example.com
    postcode: AB15 4TY
    address: {line1: 10 Provost's Loan, city: Aberdeen, postcode: AB15 4TY, country: GB}
  - id: jade
    name: Jade Pickersgill
    email: jade.pickersgill@example.com
    postcode: HU5 3AJ
    address: {line1: 56 Brickfield Crescent, city: Hull, postcode: HU5 3AJ, country: GB}
    payment_methods:
      - {id: visa-4613, method: card, label: Visa 4613}
      - {id: mastercard-8801, method: card, label: Mastercard 8801}
  - id: sylvia
    name: Sylvia Thackeray
    email: sylvia.thackeray@example.com
    postcode: HG4 1QW
    address: {line1: 7 Minster Garth, city: Ripon, postcode: HG4 1QW, country: GB}
  - id: kiran
    name: Kiran Dhaliwal
    email: kiran.dhaliwal@example.com
    postcode: WV3 7BH
    address: {line1: 142 Foundry Lane, city: Wolverhampton, postcode: WV3 7BH, country: GB}
  - id: rosalind
    name: Rosalind Featherby
    email: rosalind.featherby@example.com
    postcode: CO2 8ZR
    address: {line1: 23 Saltings Way, city: Colchester, postcode: CO2 8ZR, country: GB}
products:
  - id: second-skin-foundation
    name: Second Skin Foundation
    category: makeup
    variants:
      - {sku: FND-PORCELAIN, options: {shade: Porcelain}, price: '29.00', in_stock: false}
      - {sku: FND-IVORY, options: {shade: Ivory}, price: '29.00'}
      - {sku: FND-SAND, options: {shade: Sand}, price: '29.00'}
      - {sku: FND-HONEY, options: {shade: Honey}, price: '29.00'}
      - {sku: FND-COCOA, options: {shade: Cocoa}, price: '29.00'}
  - id: satin-lipstick
    name: Satin Lipstick
    category: makeup
    variants:
      - {sku: LIP-ROSEHIP, options: {shade: Rosehip}, price: '17.00'}
      - {sku: LIP-DAMSON, options: {shade: Damson}, price: '17.00'}
      - {sku: LIP-BRICK, options: {shade: Brick}, price: '17.00', in_stock: false}
      - {sku: LIP-NUDE, options: {shade: Nude}, price: '17.00'}
  - id: pressed-bronzer
    name: Pressed Bronzer
    category: makeup
    variants:
      - {sku: PWD-LIGHT, options: {shade: light}, price: '21.00'}
      - {sku: PWD-DEEP, options: {shade: deep}, price: '21.00'}
  - id: retinol-night-serum
    name: Retinol Night Serum
    category: skincare
    variants:
      - {sku: SER-30ML, options: {size: 30ml}, price: '38.00'}
      - {sku: SER-50ML, options: {size: 50ml}, price: '54.00'}
  - id: oat-barrier-cream
    name: Oat Barrier Cream
    category: skincare
    variants:
      - {sku: CRM-50ML, options: {size: 50ml}, price: '24.00'}
      - {sku: CRM-100ML, options: {size: 100ml}, price: '38.00'}
  - id: cleansing-balm
    name: Cleansing Balm
    category: skincare
    variants:
      - {sku: CLN, price: '19.00'}
  - id: daily-sun-fluid-spf50
    name: Daily Sun Fluid SPF50
    category: skincare
    variants:
      - {sku: SPF, price: '22.00'}
  - id: eau-de-parfum
    name: Eau de Parfum
    category: fragrance
    variants:
      - {sku: EDP-FIG-50ML, options: {scent: Fig, size: 50ml}, price: '62.00'}
      - {sku: EDP-FIG-100ML, options: {scent: Fig, size: 100ml}, price: '92.00'}
      - {sku: EDP-VETIVER-50ML, options: {scent: Vetiver, size: 50ml}, price: '62.00'}
      - {sku: EDP-VETIVER-100ML, options: {scent: Vetiver, size: 100ml}, price: '92.00'}
      - {sku: EDP-NEROLI-50ML, options: {scent: Neroli, size: 50ml}, price: '62.00'}
      - {sku: EDP-NEROLI-100ML, options: {scent: Neroli, size: 100ml}, price: '92.00', in_stock: false}
  - id: nettle-shampoo
    name: Nettle Shampoo
    category: haircare
    variants:
      - {sku: SHP, price: '14.00'}
  - id: nettle-conditioner
    name: Nettle Conditioner
    category: haircare
    variants:
      - {sku: CON, price: '14.00'}
  - id: ionic-hair-dryer
    name: Ionic Hair Dryer
    category: electricals
    variants:
      - {sku: DRY-BLUSH, options: {colour: blush}, price: '119.00'}
      - {sku: DRY-GRAPHITE, options: {colour: graphite}, price: '119.00'}
  - id: e-gift-card
    name: E-Gift Card
    category: gift_card
    variants:
      - {sku: GC, price: '30.00'}
orders:
  - number: DM51874
    customer: chloe
    status: delivered
    days_ago: 5
    currency: GBP
    country: GB
    shipping_address: {line1: 17 Printworks Court, city: Salford, postcode: M3 6FN, country: GB}
    prices_include_tax: true
    tracking: GBX1420459846
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3920, amount: '75.00'}
    lines:
      - {id: '1', sku: FND-SAND, name: Second Skin Foundation, category: makeup, options: {shade: Sand}, quantity: 2, unit_price: '29.00', tax: '9.67'}
      - {id: '2', sku: LIP-ROSEHIP, name: Satin Lipstick, category: makeup, options: {shade: Rosehip}, quantity: 1, unit_price: '17.00', tax: '2.83'}
  - number: DM51790
    customer: bernadette
    status: delivered
    days_ago: 11
    currency: GBP
    country: GB
    shipping_address: {line1: 4 Chandlery Square, city: Belfast, postcode: BT4 1HE, country: GB}
    prices_include_tax: true
    tracking: GBX3323515372
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 6047, amount: '79.00'}
    lines:
      - {id: '1', sku: SER-30ML, name: Retinol Night Serum, category: skincare, options: {size: 30ml}, quantity: 1, unit_price: '38.00', tax: '6.33'}
      - {id: '2', sku: CLN, name: Cleansing Balm, category: skincare, quantity: 1, unit_price: '19.00', tax: '3.17'}
      - {id: '3', sku: SPF, name: Daily Sun Fluid SPF50, category: skincare, quantity: 1, unit_price: '22.00', tax: '3.67'}
  - number: DM52011
    customer: oliver
    status: pending
    days_ago: 0
    currency: GBP
    country: GB
    shipping_address: {line1: 29 Belvedere Mount, city: Leeds, postcode: LS8 4DP, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 7002, amount: '92.00'}
    lines:
      - {id: '1', sku: EDP-VETIVER-50ML, name: Eau de Parfum, category: fragrance, options: {scent: Vetiver, size: 50ml}, quantity: 1, unit_price: '62.00', tax: '10.33'}
      - {id: '2', sku: GC, name: E-Gift Card, category: gift_card, quantity: 1, unit_price: '30.00'}
  - number: DM51922
    customer: temi
    status: delivered
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 83 Marlpit Avenue, city: Croydon, postcode: CR0 5QL, country: GB}
    prices_include_tax: true
    tracking: GBX3246146561
    promotions: [GLOW20]
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7558, amount: '62.40'}
    lines:
      - {id: '1', sku: PWD-DEEP, name: Pressed Bronzer, category: makeup, options: {shade: deep}, quantity: 1, unit_price: '21.00', discount: '4.20', tax: '2.80'}
      - {id: '2', sku: FND-COCOA, name: Second Skin Foundation, category: makeup, options: {shade: Cocoa}, quantity: 1, unit_price: '29.00', discount: '5.80', tax: '3.87'}
      - {id: '3', sku: SHP, name: Nettle Shampoo, category: haircare, quantity: 1, unit_price: '14.00', discount: '2.80', tax: '1.87'}
      - {id: '4', sku: CON, name: Nettle Conditioner, category: haircare, quantity: 1, unit_price: '14.00', discount: '2.80', tax: '1.87'}
  - number: DM44106
    customer: margit
    status: delivered
    days_ago: 305
    currency: GBP
    country: GB
    shipping_address: {line1: 10 Provost's Loan, city: Aberdeen, postcode: AB15 4TY, country: GB}
    prices_include_tax: true
    tracking: GBX4035603104
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 2289, amount: '119.00'}
    lines:
      - {id: '1', sku: DRY-GRAPHITE, name: Ionic Hair Dryer, category: electricals, options: {colour: graphite}, quantity: 1, unit_price: '119.00', tax: '19.83'}
  - number: DM51655
    customer: margit
    status: delivered
    days_ago: 24
    currency: GBP
    country: GB
    shipping_address: {line1: 10 Provost's Loan, city: Aberdeen, postcode: AB15 4TY, country: GB}
    prices_include_tax: true
    tracking: GBX0453312600
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 2289, amount: '76.00'}
    lines:
      - {id: '1', sku: CRM-100ML, name: Oat Barrier Cream, category: skincare, options: {size: 100ml}, quantity: 2, unit_price: '38.00', tax: '12.67'}
  - number: DM51968
    customer: jade
    status: pending
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 56 Brickfield Crescent, city: Hull, postcode: HU5 3AJ, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4613, amount: '90.00'}
    lines:
      - {id: '1', sku: LIP-NUDE, name: Satin Lipstick, category: makeup, options: {shade: Nude}, quantity: 1, unit_price: '17.00', tax: '2.83'}
      - {id: '2', sku: SER-50ML, name: Retinol Night Serum, category: skincare, options: {size: 50ml}, quantity: 1, unit_price: '54.00', tax: '9.00'}
      - {id: '3', sku: CLN, name: Cleansing Balm, category: skincare, quantity: 1, unit_price: '19.00', tax: '3.17'}
  - number: DM51203
    customer: sylvia
    status: delivered
    days_ago: 43
    currency: GBP
    country: GB
    shipping_address: {line1: 7 Minster Garth, city: Ripon, postcode: HG4 1QW, country: GB}
    prices_include_tax: true
    tracking: GBX2283338228
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1376, amount: '109.00'}
    lines:
      - {id: '1', sku: EDP-FIG-100ML, name: Eau de Parfum, category: fragrance, options: {scent: Fig, size: 100ml}, quantity: 1, unit_price: '92.00', tax: '15.33'}
      - {id: '2', sku: LIP-DAMSON, name: Satin Lipstick, category: makeup, options: {shade: Damson}, quantity: 1, unit_price: '17.00', tax: '2.83'}
  - number: DM51901
    customer: kiran
    status: delivered
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 142 Foundry Lane, city: Wolverhampton, postcode: WV3 7BH, country: GB}
    prices_include_tax: true
    tracking: GBX1782806329
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '58.00'}
    lines:
      - {id: '1', sku: LIP-DAMSON, name: Satin Lipstick, category: makeup, options: {shade: Damson}, quantity: 1, unit_price: '17.00', tax: '2.83'}
      - {id: '2', sku: LIP-NUDE, name: Satin Lipstick, category: makeup, options: {shade: Nude}, quantity: 1, unit_price: '17.00', tax: '2.83'}
      - {id: '3', sku: CRM-50ML, name: Oat Barrier Cream, category: skincare, options: {size: 50ml}, quantity: 1, unit_price: '24.00', tax: '4.00'}
  - number: DM51950
    customer: rosalind
    status: shipped
    days_ago: 3
    currency: GBP
    country: GB
    shipping_address: {line1: 9 Hythe Maltings, city: Colchester, postcode: CO1 2JX, country: GB}
    prices_include_tax: true
    tracking: GBX1614001130
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9184, amount: '78.00'}
    lines:
      - {id: '1', sku: SHP, name: Nettle Shampoo, category: haircare, quantity: 2, unit_price: '14.00', tax: '4.67'}
      - {id: '2', sku: CON, name: Nettle Conditioner, category: haircare, quantity: 2, unit_price: '14.00', tax: '4.67'}
      - {id: '3', sku: SPF, name: Daily Sun Fluid SPF50, category: skincare, quantity: 1, unit_price: '22.00', tax: '3.67'}
