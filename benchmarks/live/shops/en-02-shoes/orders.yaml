# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: shona
    name: Shona Mackie
    email: shona.mackie@example.com
    postcode: FK8 2QT
    address: {line1: 14 Kelpie Wynd, city: Stirling, postcode: FK8 2QT, country: GB}
  - id: alistair
    name: Alistair Penhaligon
    email: alistair.penhaligon@example.com
    postcode: TR1 3XN
    address: {line1: 3 Glebe Paddock, city: Truro, postcode: TR1 3XN, country: GB}
  - id: bex
    name: Bex Holloway
    email: bex.holloway@example.com
    postcode: S6 3RW
    address: {line1: 52 Cinder Bank, city: Sheffield, postcode: S6 3RW, country: GB}
  - id: ionut
    name: Ionut Dragomir
    email: ionut.dragomir@example.com
    postcode: LU3 1PB
    address: {line1: 108 Fenwick Parade, city: Luton, postcode: LU3 1PB, country: GB}
    payment_methods:
      - {id: visa-9934, method: card, label: Visa 9934}
      - {id: mastercard-2058, method: card, label: Mastercard 2058}
  - id: harriet
    name: Harriet Osei
    email: harriet.osei@example.com
    postcode: BS5 6JD
    address: {line1: 27 Limekiln Mews, city: Bristol, postcode: BS5 6JD, country: GB}
  - id: dean
    name: Dean Scully
    email: dean.scully@example.com
    postcode: SK3 9LE
    address: {line1: 6 Viaduct Terrace, city: Stockport, postcode: SK3 9LE, country: GB}
  - id: maureen
    name: Maureen Tibbs
    email: maureen.tibbs@example.com
    postcode: SY8 1NP
    address: {line1: 2 Almshouse Close, city: Ludlow, postcode: SY8 1NP, country: GB}
  - id: zainab
    name: Zainab Qureshi
    email: zainab.qureshi@example.com
    postcode: LE2 4FH
    address: {line1: 91 Tanner's Reach, city: Leicester, postcode: LE2 4FH, country: GB}
    payment_methods:
      - {id: amex-3009, method: card, label: Amex 3009}
      - {id: paypal, method: paypal, label: PayPal}
  - id: gareth
    name: Gareth Pryce
    email: gareth.pryce@example.com
    postcode: SA31 2BL
    address: {line1: 19 Maes yr Onnen, city: Carmarthen, postcode: SA31 2BL, country: GB}
products:
  - id: chelsea-boots
    name: Chelsea Boots
    category: footwear
    variants:
      - {sku: CHEL-5-BLACK, options: {size: '5', colour: black}, price: '115.00'}
      - {sku: CHEL-5-CHESTNUT, options: {size: '5', colour: chestnut}, price: '115.00'}
      - {sku: CHEL-6-BLACK, options: {size: '6', colour: black}, price: '115.00'}
      - {sku: CHEL-6-CHESTNUT, options: {size: '6', colour: chestnut}, price: '115.00'}
      - {sku: CHEL-7-BLACK, options: {size: '7', colour: black}, price: '115.00'}
      - {sku: CHEL-7-CHESTNUT, options: {size: '7', colour: chestnut}, price: '115.00', in_stock: false}
      - {sku: CHEL-8-BLACK, options: {size: '8', colour: black}, price: '115.00'}
      - {sku: CHEL-8-CHESTNUT, options: {size: '8', colour: chestnut}, price: '115.00'}
      - {sku: CHEL-9-BLACK, options: {size: '9', colour: black}, price: '115.00'}
      - {sku: CHEL-9-CHESTNUT, options: {size: '9', colour: chestnut}, price: '115.00'}
      - {sku: CHEL-10-BLACK, options: {size: '10', colour: black}, price: '115.00'}
      - {sku: CHEL-10-CHESTNUT, options: {size: '10', colour: chestnut}, price: '115.00'}
  - id: court-trainers
    name: Court Trainers
    category: footwear
    variants:
      - {sku: TRN-4-WHITE, options: {size: '4', colour: white}, price: '64.00'}
      - {sku: TRN-4-NAVY, options: {size: '4', colour: navy}, price: '64.00', in_stock: false}
      - {sku: TRN-5-WHITE, options: {size: '5', colour: white}, price: '64.00'}
      - {sku: TRN-5-NAVY, options: {size: '5', colour: navy}, price: '64.00'}
      - {sku: TRN-6-WHITE, options: {size: '6', colour: white}, price: '64.00'}
      - {sku: TRN-6-NAVY, options: {size: '6', colour: navy}, price: '64.00'}
      - {sku: TRN-7-WHITE, options: {size: '7', colour: white}, price: '64.00'}
      - {sku: TRN-7-NAVY, options: {size: '7', colour: navy}, price: '64.00'}
      - {sku: TRN-8-WHITE, options: {size: '8', colour: white}, price: '64.00'}
      - {sku: TRN-8-NAVY, options: {size: '8', colour: navy}, price: '64.00'}
      - {sku: TRN-9-WHITE, options: {size: '9', colour: white}, price: '64.00'}
      - {sku: TRN-9-NAVY, options: {size: '9', colour: navy}, price: '64.00'}
  - id: derby-brogues
    name: Derby Brogues
    category: footwear
    variants:
      - {sku: BRG-8-TAN, options: {size: '8', colour: tan}, price: '135.00'}
      - {sku: BRG-8-BLACK, options: {size: '8', colour: black}, price: '135.00'}
      - {sku: BRG-9-TAN, options: {size: '9', colour: tan}, price: '135.00'}
      - {sku: BRG-9-BLACK, options: {size: '9', colour: black}, price: '135.00'}
      - {sku: BRG-9.5-TAN, options: {size: '9.5', colour: tan}, price: '135.00'}
      - {sku: BRG-9.5-BLACK, options: {size: '9.5', colour: black}, price: '135.00'}
      - {sku: BRG-10-TAN, options: {size: '10', colour: tan}, price: '135.00'}
      - {sku: BRG-10-BLACK, options: {size: '10', colour: black}, price: '135.00'}
      - {sku: BRG-11-TAN, options: {size: '11', colour: tan}, price: '135.00', in_stock: false}
      - {sku: BRG-11-BLACK, options: {size: '11', colour: black}, price: '135.00'}
  - id: childrens-school-shoes
    name: Children's School Shoes
    category: footwear
    variants:
      - {sku: SCH-12-F, options: {size: '12', width: F}, price: '42.00'}
      - {sku: SCH-12-G, options: {size: '12', width: G}, price: '42.00'}
      - {sku: SCH-13-F, options: {size: '13', width: F}, price: '42.00'}
      - {sku: SCH-13-G, options: {size: '13', width: G}, price: '42.00'}
      - {sku: SCH-1-F, options: {size: '1', width: F}, price: '42.00'}
      - {sku: SCH-1-G, options: {size: '1', width: G}, price: '42.00'}
      - {sku: SCH-2-F, options: {size: '2', width: F}, price: '42.00'}
      - {sku: SCH-2-G, options: {size: '2', width: G}, price: '42.00', in_stock: false}
      - {sku: SCH-3-F, options: {size: '3', width: F}, price: '42.00'}
      - {sku: SCH-3-G, options: {size: '3', width: G}, price: '42.00'}
  - id: field-wellingtons
    name: Field Wellingtons
    category: footwear
    variants:
      - {sku: WELL-5-GREEN, options: {size: '5', colour: green}, price: '55.00'}
      - {sku: WELL-5-NAVY, options: {size: '5', colour: navy}, price: '55.00'}
      - {sku: WELL-6-GREEN, options: {size: '6', colour: green}, price: '55.00'}
      - {sku: WELL-6-NAVY, options: {size: '6', colour: navy}, price: '55.00'}
      - {sku: WELL-7-GREEN, options: {size: '7', colour: green}, price: '55.00'}
      - {sku: WELL-7-NAVY, options: {size: '7', colour: navy}, price: '55.00'}
      - {sku: WELL-8-GREEN, options: {size: '8', colour: green}, price: '55.00'}
      - {sku: WELL-8-NAVY, options: {size: '8', colour: navy}, price: '55.00'}
      - {sku: WELL-9-GREEN, options: {size: '9', colour: green}, price: '55.00'}
      - {sku: WELL-9-NAVY, options: {size: '9', colour: navy}, price: '55.00'}
  - id: outlet-suede-loafers
    name: Outlet Suede Loafers
    category: footwear
    variants:
      - {sku: LOAF-4, options: {size: '4'}, price: '45.00'}
      - {sku: LOAF-5, options: {size: '5'}, price: '45.00'}
      - {sku: LOAF-6, options: {size: '6'}, price: '45.00', in_stock: false}
      - {sku: LOAF-7, options: {size: '7'}, price: '45.00'}
  - id: felt-slippers
    name: Felt Slippers
    category: footwear
    variants:
      - {sku: SLIP-S-GREY, options: {size: S, colour: grey}, price: '32.00'}
      - {sku: SLIP-S-BERRY, options: {size: S, colour: berry}, price: '32.00'}
      - {sku: SLIP-M-GREY, options: {size: M, colour: grey}, price: '32.00'}
      - {sku: SLIP-M-BERRY, options: {size: M, colour: berry}, price: '32.00'}
      - {sku: SLIP-L-GREY, options: {size: L, colour: grey}, price: '32.00'}
      - {sku: SLIP-L-BERRY, options: {size: L, colour: berry}, price: '32.00'}
  - id: cushioned-insoles
    name: Cushioned Insoles
    category: shoe_care
    variants:
      - {sku: INS-S, options: {size: S}, price: '9.50'}
      - {sku: INS-M, options: {size: M}, price: '9.50'}
      - {sku: INS-L, options: {size: L}, price: '9.50'}
  - id: beeswax-polish
    name: Beeswax Polish
    category: shoe_care
    variants:
      - {sku: POL-NEUTRAL, options: {colour: neutral}, price: '7.00'}
      - {sku: POL-BLACK, options: {colour: black}, price: '7.00'}
      - {sku: POL-TAN, options: {colour: tan}, price: '7.00'}
orders:
  - number: TW20418
    customer: shona
    status: delivered
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 14 Kelpie Wynd, city: Stirling, postcode: FK8 2QT, country: GB}
    prices_include_tax: true
    tracking: GBX3974017067
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 6120, amount: '139.00'}
    lines:
      - {id: '1', sku: SCH-13-F, name: Children's School Shoes, category: footwear, options: {size: '13', width: F}, quantity: 1, unit_price: '42.00', tax: '7.00'}
      - {id: '2', sku: SCH-2-F, name: Children's School Shoes, category: footwear, options: {size: '2', width: F}, quantity: 1, unit_price: '42.00', tax: '7.00'}
      - {id: '3', sku: WELL-6-GREEN, name: Field Wellingtons, category: footwear, options: {size: '6', colour: green}, quantity: 1, unit_price: '55.00', tax: '9.17'}
  - number: TW17230
    customer: alistair
    status: delivered
    days_ago: 240
    currency: GBP
    country: GB
    shipping_address: {line1: 3 Glebe Paddock, city: Truro, postcode: TR1 3XN, country: GB}
    prices_include_tax: true
    tracking: GBX0248079424
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 4471, amount: '142.00'}
    lines:
      - {id: '1', sku: BRG-10-TAN, name: Derby Brogues, category: footwear, options: {size: '10', colour: tan}, quantity: 1, unit_price: '135.00', tax: '22.50'}
      - {id: '2', sku: POL-TAN, name: Beeswax Polish, category: shoe_care, options: {colour: tan}, quantity: 1, unit_price: '7.00', tax: '1.17'}
  - number: TW20377
    customer: bex
    status: delivered
    days_ago: 9
    currency: GBP
    country: GB
    shipping_address: {line1: 52 Cinder Bank, city: Sheffield, postcode: S6 3RW, country: GB}
    prices_include_tax: true
    tracking: GBX0796138681
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '124.50'}
    lines:
      - {id: '1', sku: CHEL-6-BLACK, name: Chelsea Boots, category: footwear, options: {size: '6', colour: black}, quantity: 1, unit_price: '115.00', tax: '19.17'}
      - {id: '2', sku: INS-M, name: Cushioned Insoles, category: shoe_care, options: {size: M}, quantity: 1, unit_price: '9.50', tax: '1.58'}
  - number: TW20502
    customer: ionut
    status: pending
    days_ago: 0
    currency: GBP
    country: GB
    shipping_address: {line1: 108 Fenwick Parade, city: Luton, postcode: LU3 1PB, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9934, amount: '119.00'}
    lines:
      - {id: '1', sku: TRN-9-WHITE, name: Court Trainers, category: footwear, options: {size: '9', colour: white}, quantity: 1, unit_price: '64.00', tax: '10.67'}
      - {id: '2', sku: WELL-9-NAVY, name: Field Wellingtons, category: footwear, options: {size: '9', colour: navy}, quantity: 1, unit_price: '55.00', tax: '9.17'}
  - number: TW20340
    customer: harriet
    status: delivered
    days_ago: 12
    currency: GBP
    country: GB
    shipping_address: {line1: 27 Limekiln Mews, city: Bristol, postcode: BS5 6JD, country: GB}
    prices_include_tax: true
    tracking: GBX2587744985
    shipping: '3.95'
    payments:
      - {method: card, label: Visa 1187, amount: '48.95'}
    lines:
      - {id: '1', sku: LOAF-5, name: Outlet Suede Loafers, category: footwear, options: {size: '5'}, tags: [outlet], quantity: 1, unit_price: '45.00', tax: '7.50'}
  - number: TW19102
    customer: harriet
    status: delivered
    days_ago: 95
    currency: GBP
    country: GB
    shipping_address: {line1: 27 Limekiln Mews, city: Bristol, postcode: BS5 6JD, country: GB}
    prices_include_tax: true
    tracking: GBX0695443397
    shipping: '3.95'
    payments:
      - {method: card, label: Visa 1187, amount: '67.95'}
    lines:
      - {id: '1', sku: TRN-5-WHITE, name: Court Trainers, category: footwear, options: {size: '5', colour: white}, quantity: 1, unit_price: '64.00', tax: '10.67'}
  - number: TW20431
    customer: dean
    status: delivered
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 6 Viaduct Terrace, city: Stockport, postcode: SK3 9LE, country: GB}
    prices_include_tax: true
    tracking: GBX2805230093
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 7702, amount: '135.00'}
    lines:
      - {id: '1', sku: BRG-9-BLACK, name: Derby Brogues, category: footwear, options: {size: '9', colour: black}, quantity: 1, unit_price: '135.00', tax: '22.50'}
  - number: TW20466
    customer: maureen
    status: shipped
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 2 Almshouse Close, city: Ludlow, postcode: SY8 1NP, country: GB}
    prices_include_tax: true
    tracking: GBX1143409643
    shipping: '3.95'
    payments:
      - {method: card, label: Visa 3056, amount: '67.95'}
    lines:
      - {id: '1', sku: SLIP-M-BERRY, name: Felt Slippers, category: footwear, options: {size: M, colour: berry}, quantity: 1, unit_price: '32.00', tax: '5.33'}
      - {id: '2', sku: SLIP-L-GREY, name: Felt Slippers, category: footwear, options: {size: L, colour: grey}, quantity: 1, unit_price: '32.00', tax: '5.33'}
  - number: TW20395
    customer: zainab
    status: delivered
    days_ago: 7
    currency: GBP
    country: GB
    shipping_address: {line1: 91 Tanner's Reach, city: Leicester, postcode: LE2 4FH, country: GB}
    prices_include_tax: true
    tracking: GBX1610174491
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 3009, amount: '250.00'}
    lines:
      - {id: '1', sku: TRN-5-WHITE, name: Court Trainers, category: footwear, options: {size: '5', colour: white}, quantity: 1, unit_price: '64.00', tax: '10.67'}
      - {id: '2', sku: TRN-6-WHITE, name: Court Trainers, category: footwear, options: {size: '6', colour: white}, quantity: 1, unit_price: '64.00', tax: '10.67'}
      - {id: '3', sku: CHEL-6-CHESTNUT, name: Chelsea Boots, category: footwear, options: {size: '6', colour: chestnut}, quantity: 1, unit_price: '115.00', tax: '19.17'}
      - {id: '4', sku: POL-NEUTRAL, name: Beeswax Polish, category: shoe_care, options: {colour: neutral}, quantity: 1, unit_price: '7.00', tax: '1.17'}
  - number: TW20409
    customer: gareth
    status: delivered
    days_ago: 5
    currency: GBP
    country: GB
    shipping_address: {line1: 19 Maes yr Onnen, city: Carmarthen, postcode: SA31 2BL, country: GB}
    prices_include_tax: true
    tracking: GBX2193797628
    shipping: '3.95'
    payments:
      - {method: card, label: Visa 8245, amount: '58.95'}
    lines:
      - {id: '1', sku: WELL-9-GREEN, name: Field Wellingtons, category: footwear, options: {size: '9', colour: green}, quantity: 1, unit_price: '55.00', tax: '9.17'}
  - number: TW20497
    customer: gareth
    status: pending
    days_ago: 1
    currency: GBP
    country: GB
    shipping_address: {line1: 19 Maes yr Onnen, city: Carmarthen, postcode: SA31 2BL, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 8245, amount: '122.00'}
    lines:
      - {id: '1', sku: CHEL-9-CHESTNUT, name: Chelsea Boots, category: footwear, options: {size: '9', colour: chestnut}, quantity: 1, unit_price: '115.00', tax: '19.17'}
      - {id: '2', sku: POL-TAN, name: Beeswax Polish, category: shoe_care, options: {colour: tan}, quantity: 1, unit_price: '7.00', tax: '1.17'}
