# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: pauline
    name: Pauline Grimshaw
    email: pauline.grimshaw@example.com
    postcode: BB10 2NE
    address: {line1: 11 Weavers Fold, city: Burnley, postcode: BB10 2NE, country: GB}
  - id: imran
    name: Imran Siddiqui
    email: imran.siddiqui@example.com
    postcode: SL2 1RB
    address: {line1: 74 Larkfield Drive, city: Slough, postcode: SL2 1RB, country: GB}
    payment_methods:
      - {id: mastercard-8062, method: card, label: Mastercard 8062}
      - {id: paypal, method: paypal, label: PayPal}
  - id: steph
    name: Steph Mulvaney
    email: steph.mulvaney@example.com
    postcode: CH41 5EU
    address: {line1: 38 Dockers Green, city: Birkenhead, postcode: CH41 5EU, country: GB}
  - id: agnieszka
    name: Agnieszka Sobol
    email: agnieszka.sobol@example.com
    postcode: PE21 8QA
    address: {line1: 5 Hawthorn Staithe, city: Boston, postcode: PE21 8QA, country: GB}
  - id: hugo
    name: Hugo Fairweather
    email: hugo.fairweather@example.com
    postcode: SO22 5JN
    address: {line1: 2 Rectory Paddocks, city: Winchester, postcode: SO22 5JN, country: GB}
  - id: leanne
    name: Leanne Tuckwell
    email: leanne.tuckwell@example.com
    postcode: SN2 7HF
    address: {line1: 66 Clay Pit Road, city: Swindon, postcode: SN2 7HF, country: GB}
  - id: kwame
    name: Kwame Boateng
    email: kwame.boateng@example.com
    postcode: MK4 2DL
    address: {line1: 120 Signal Hill, city: Milton Keynes, postcode: MK4 2DL, country: GB}
    payment_methods:
      - {id: visa-6581, method: card, label: Visa 6581}
      - {id: mastercard-1274, method: card, label: Mastercard 1274}
  - id: morag
    name: Morag Sinclair
    email: morag.sinclair@example.com
    postcode: PA34 4LT
    address: {line1: 9 Shore Brae, city: Oban, postcode: PA34 4LT, country: GB}
  - id: darren
    name: Darren Oakes
    email: darren.oakes@example.com
    postcode: S71 3PG
    address: {line1: 47 Pithead Close, city: Barnsley, postcode: S71 3PG, country: GB}
    payment_methods:
      - {id: visa-3865, method: card, label: Visa 3865}
products:
  - id: wooden-train-set
    name: Wooden Train Set
    category: wooden_toys
    variants:
      - {sku: TRN-30PIECES, options: {size: 30 pieces}, price: '34.00'}
      - {sku: TRN-70PIECES, options: {size: 70 pieces}, price: '56.00'}
  - id: clickety-building-set
    name: Clickety Building Set
    category: building_sets
    variants:
      - {sku: BLD-CASTLE, options: {design: castle}, price: '27.00'}
      - {sku: BLD-ROCKET, options: {design: rocket}, price: '27.00', in_stock: false}
      - {sku: BLD-FARM, options: {design: farm}, price: '27.00'}
  - id: floor-jigsaw
    name: Floor Jigsaw
    category: jigsaws
    variants:
      - {sku: JIG-DINOSAURS, options: {design: dinosaurs}, price: '11.00'}
      - {sku: JIG-OCEAN, options: {design: ocean}, price: '11.00'}
      - {sku: JIG-WORLDMAP, options: {design: world map}, price: '11.00'}
  - id: floppy-bunny
    name: Floppy Bunny
    category: soft_toys
    variants:
      - {sku: BUN-GREY-SMALL, options: {colour: grey, size: small}, price: '18.00'}
      - {sku: BUN-GREY-LARGE, options: {colour: grey, size: large}, price: '28.00', in_stock: false}
      - {sku: BUN-PINK-SMALL, options: {colour: pink, size: small}, price: '18.00'}
      - {sku: BUN-PINK-LARGE, options: {colour: pink, size: large}, price: '28.00'}
      - {sku: BUN-CREAM-SMALL, options: {colour: cream, size: small}, price: '18.00'}
      - {sku: BUN-CREAM-LARGE, options: {colour: cream, size: large}, price: '28.00'}
  - id: three-wheel-scooter
    name: Three-Wheel Scooter
    category: ride_ons
    variants:
      - {sku: SCO-GREEN, options: {colour: green}, price: '59.00'}
      - {sku: SCO-PURPLE, options: {colour: purple}, price: '59.00', in_stock: false}
      - {sku: SCO-ORANGE, options: {colour: orange}, price: '59.00'}
  - id: remote-control-buggy
    name: Remote Control Buggy
    category: electronic_toys
    variants:
      - {sku: RC-RED, options: {colour: red}, price: '39.00'}
      - {sku: RC-BLUE, options: {colour: blue}, price: '39.00'}
  - id: dressing-up-costume
    name: Dressing-Up Costume
    category: costumes
    variants:
      - {sku: DRS-DRAGON-34, options: {design: dragon, age: 3-4}, price: '22.00'}
      - {sku: DRS-DRAGON-56, options: {design: dragon, age: 5-6}, price: '22.00'}
      - {sku: DRS-DRAGON-78, options: {design: dragon, age: 7-8}, price: '22.00', in_stock: false}
      - {sku: DRS-ASTRONAUT-34, options: {design: astronaut, age: 3-4}, price: '22.00'}
      - {sku: DRS-ASTRONAUT-56, options: {design: astronaut, age: 5-6}, price: '22.00'}
      - {sku: DRS-ASTRONAUT-78, options: {design: astronaut, age: 7-8}, price: '22.00'}
  - id: name-puzzle-stool
    name: Name Puzzle Stool
    category: wooden_toys
    variants:
      - {sku: STL-PASTEL, options: {colour: pastel}, price: '42.00'}
      - {sku: STL-BRIGHT, options: {colour: bright}, price: '42.00'}
  - id: slime-lab-kit
    name: Slime Lab Kit
    category: craft_kits
    variants:
      - {sku: SLM, price: '15.00'}
  - id: marble-run
    name: Marble Run
    category: building_sets
    variants:
      - {sku: MRB, price: '31.00'}
  - id: bubble-wand
    name: Bubble Wand
    category: party_toys
    variants:
      - {sku: BUB, price: '2.50'}
orders:
  - number: '90317'
    customer: pauline
    status: delivered
    days_ago: 10
    currency: GBP
    country: GB
    shipping_address: {line1: 11 Weavers Fold, city: Burnley, postcode: BB10 2NE, country: GB}
    prices_include_tax: true
    tracking: GBX0249319444
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5147, amount: '63.00'}
    lines:
      - {id: '1', sku: TRN-30PIECES, name: Wooden Train Set, category: wooden_toys, options: {size: 30 pieces}, quantity: 1, unit_price: '34.00', tax: '5.67'}
      - {id: '2', sku: BUN-CREAM-SMALL, name: Floppy Bunny, category: soft_toys, options: {colour: cream, size: small}, quantity: 1, unit_price: '18.00', tax: '3.00'}
      - {id: '3', sku: JIG-OCEAN, name: Floor Jigsaw, category: jigsaws, options: {design: ocean}, quantity: 1, unit_price: '11.00', tax: '1.83'}
  - number: '90488'
    customer: imran
    status: pending
    days_ago: 0
    currency: GBP
    country: GB
    shipping_address: {line1: 74 Larkfield Drive, city: Slough, postcode: SL2 1RB, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 8062, amount: '111.00'}
    lines:
      - {id: '1', sku: SCO-GREEN, name: Three-Wheel Scooter, category: ride_ons, options: {colour: green}, quantity: 1, unit_price: '59.00', tax: '9.83'}
      - {id: '2', sku: DRS-DRAGON-56, name: Dressing-Up Costume, category: costumes, options: {design: dragon, age: 5-6}, quantity: 1, unit_price: '22.00', tax: '3.67'}
      - {id: '3', sku: BUB, name: Bubble Wand, category: party_toys, quantity: 12, unit_price: '2.50', tax: '5.00'}
  - number: '90102'
    customer: steph
    status: delivered
    days_ago: 26
    currency: GBP
    country: GB
    shipping_address: {line1: 38 Dockers Green, city: Birkenhead, postcode: CH41 5EU, country: GB}
    prices_include_tax: true
    tracking: GBX1680425396
    shipping: '3.99'
    payments:
      - {method: card, label: Visa 2398, amount: '31.99'}
    lines:
      - {id: '1', sku: BUN-PINK-LARGE, name: Floppy Bunny, category: soft_toys, options: {colour: pink, size: large}, quantity: 1, unit_price: '28.00', tax: '4.67'}
  - number: '90365'
    customer: agnieszka
    status: delivered
    days_ago: 5
    currency: GBP
    country: GB
    shipping_address: {line1: 5 Hawthorn Staithe, city: Boston, postcode: PE21 8QA, country: GB}
    prices_include_tax: true
    tracking: GBX2945689599
    shipping: '3.99'
    payments:
      - {method: card, label: Visa 7436, amount: '47.99'}
    lines:
      - {id: '1', sku: DRS-ASTRONAUT-34, name: Dressing-Up Costume, category: costumes, options: {design: astronaut, age: 3-4}, quantity: 1, unit_price: '22.00', tax: '3.67'}
      - {id: '2', sku: DRS-DRAGON-56, name: Dressing-Up Costume, category: costumes, options: {design: dragon, age: 5-6}, quantity: 1, unit_price: '22.00', tax: '3.67'}
  - number: '90479'
    customer: hugo
    status: pending
    days_ago: 1
    currency: GBP
    country: GB
    shipping_address: {line1: 2 Rectory Paddocks, city: Winchester, postcode: SO22 5JN, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 9003, amount: '70.00'}
    lines:
      - {id: '1', sku: STL-PASTEL, name: Name Puzzle Stool, category: wooden_toys, options: {colour: pastel}, tags: [personalised], quantity: 1, unit_price: '42.00', tax: '7.00'}
      - {id: '2', sku: BUN-CREAM-LARGE, name: Floppy Bunny, category: soft_toys, options: {colour: cream, size: large}, quantity: 1, unit_price: '28.00', tax: '4.67'}
  - number: '90290'
    customer: leanne
    status: delivered
    days_ago: 13
    currency: GBP
    country: GB
    shipping_address: {line1: 66 Clay Pit Road, city: Swindon, postcode: SN2 7HF, country: GB}
    prices_include_tax: true
    tracking: GBX1503864200
    promotions: [PLAY10]
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '61.20'}
    lines:
      - {id: '1', sku: SLM, name: Slime Lab Kit, category: craft_kits, quantity: 1, unit_price: '15.00', discount: '1.50', tax: '2.25'}
      - {id: '2', sku: JIG-DINOSAURS, name: Floor Jigsaw, category: jigsaws, options: {design: dinosaurs}, quantity: 2, unit_price: '11.00', discount: '2.20', tax: '3.30'}
      - {id: '3', sku: MRB, name: Marble Run, category: building_sets, quantity: 1, unit_price: '31.00', discount: '3.10', tax: '4.65'}
  - number: '89540'
    customer: kwame
    status: delivered
    days_ago: 64
    currency: GBP
    country: GB
    shipping_address: {line1: 120 Signal Hill, city: Milton Keynes, postcode: MK4 2DL, country: GB}
    prices_include_tax: true
    tracking: GBX2838113146
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 6581, amount: '66.00'}
    lines:
      - {id: '1', sku: RC-RED, name: Remote Control Buggy, category: electronic_toys, options: {colour: red}, quantity: 1, unit_price: '39.00', tax: '6.50'}
      - {id: '2', sku: BLD-CASTLE, name: Clickety Building Set, category: building_sets, options: {design: castle}, quantity: 1, unit_price: '27.00', tax: '4.50'}
  - number: '90402'
    customer: morag
    status: shipped
    days_ago: 6
    currency: GBP
    country: GB
    shipping_address: {line1: 9 Shore Brae, city: Oban, postcode: PA34 4LT, country: GB}
    prices_include_tax: true
    tracking: GBX1659011935
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 4720, amount: '67.00'}
    lines:
      - {id: '1', sku: TRN-70PIECES, name: Wooden Train Set, category: wooden_toys, options: {size: 70 pieces}, quantity: 1, unit_price: '56.00', tax: '9.33'}
      - {id: '2', sku: JIG-WORLDMAP, name: Floor Jigsaw, category: jigsaws, options: {design: world map}, quantity: 1, unit_price: '11.00', tax: '1.83'}
  - number: '90351'
    customer: darren
    status: delivered
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 47 Pithead Close, city: Barnsley, postcode: S71 3PG, country: GB}
    prices_include_tax: true
    tracking: GBX2211655717
    shipping: '0.00'
    payments:
      - {method: gift_card, label: Gift card, amount: '20.00'}
      - {method: card, label: Visa 3865, amount: '48.00'}
    lines:
      - {id: '1', sku: MRB, name: Marble Run, category: building_sets, quantity: 1, unit_price: '31.00', tax: '5.17'}
      - {id: '2', sku: BLD-FARM, name: Clickety Building Set, category: building_sets, options: {design: farm}, quantity: 1, unit_price: '27.00', tax: '4.50'}
      - {id: '3', sku: BUB, name: Bubble Wand, category: party_toys, quantity: 4, unit_price: '2.50', tax: '1.67'}
