# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: ewan
    name: Ewan Galbraith
    email: ewan.galbraith@example.com
    postcode: PH2 7HD
    address: {line1: 16 Kirkbrae Terrace, city: Perth, postcode: PH2 7HD, country: GB}
    tier: cairn
    payment_methods:
      - {id: visa-3591, method: card, label: Visa 3591}
      - {id: paypal, method: paypal, label: PayPal}
  - id: joanne
    name: Joanne Pickles
    email: joanne.pickles@example.com
    postcode: HX3 0QN
    address: {line1: 82 Tenter Croft, city: Halifax, postcode: HX3 0QN, country: GB}
  - id: mateus
    name: Mateus Figueira
    email: mateus.figueira@example.com
    postcode: CF11 6NR
    address: {line1: 31 Ropery Street, city: Cardiff, postcode: CF11 6NR, country: GB}
  - id: cressida
    name: Cressida Vane
    email: cressida.vane@example.com
    postcode: OX4 1DY
    address: {line1: 4 Conduit Mews, city: Oxford, postcode: OX4 1DY, country: GB}
  - id: nia
    name: Nia Llewellyn
    email: nia.llewellyn@example.com
    postcode: SA2 7LP
    address: {line1: 58 Heol y Felin, city: Swansea, postcode: SA2 7LP, country: GB}
    payment_methods:
      - {id: visa-4132, method: card, label: Visa 4132}
      - {id: mastercard-9570, method: card, label: Mastercard 9570}
  - id: keith
    name: Keith Umpleby
    email: keith.umpleby@example.com
    postcode: NE46 2EZ
    address: {line1: 13 Station Cottages, city: Hexham, postcode: NE46 2EZ, country: GB}
  - id: hannah
    name: Hannah Redfern
    email: hannah.redfern@example.com
    postcode: S7 2QL
    address: {line1: 205 Abbeydale Rise, city: Sheffield, postcode: S7 2QL, country: GB}
  - id: sanjay
    name: Sanjay Thakrar
    email: sanjay.thakrar@example.com
    postcode: WD17 4SB
    address: {line1: 9 Copse Edge, city: Watford, postcode: WD17 4SB, country: GB}
  - id: lottie
    name: Lottie Marsden
    email: lottie.marsden@example.com
    postcode: LA1 1GH
    address: {line1: 27 Quayside Lofts, city: Lancaster, postcode: LA1 1GH, country: GB}
    tier: cairn
    payment_methods:
      - {id: visa-1469, method: card, label: Visa 1469}
products:
  - id: tarn-backpacking-tent
    name: Tarn Backpacking Tent
    category: tents
    variants:
      - {sku: TNT-2PERSON, options: {size: 2 person}, price: '219.00'}
      - {sku: TNT-3PERSON, options: {size: 3 person}, price: '269.00'}
  - id: down-sleeping-bag
    name: Down Sleeping Bag
    category: sleeping
    variants:
      - {sku: BAG-REGULAR-EMBER, options: {length: regular, colour: ember}, price: '165.00'}
      - {sku: BAG-REGULAR-SLATE, options: {length: regular, colour: slate}, price: '165.00'}
      - {sku: BAG-LONG-EMBER, options: {length: long, colour: ember}, price: '180.00', in_stock: false}
      - {sku: BAG-LONG-SLATE, options: {length: long, colour: slate}, price: '180.00'}
  - id: insulated-air-mat
    name: Insulated Air Mat
    category: sleeping
    variants:
      - {sku: MAT-REGULAR, options: {size: regular}, price: '72.00'}
      - {sku: MAT-WIDE, options: {size: wide}, price: '84.00'}
  - id: squall-waterproof-jacket
    name: Squall Waterproof Jacket
    category: clothing
    variants:
      - {sku: JKT-S-RED, options: {size: S, colour: red}, price: '149.00'}
      - {sku: JKT-S-INK, options: {size: S, colour: ink}, price: '149.00'}
      - {sku: JKT-M-RED, options: {size: M, colour: red}, price: '149.00', in_stock: false}
      - {sku: JKT-M-INK, options: {size: M, colour: ink}, price: '149.00'}
      - {sku: JKT-L-RED, options: {size: L, colour: red}, price: '149.00'}
      - {sku: JKT-L-INK, options: {size: L, colour: ink}, price: '149.00'}
      - {sku: JKT-XL-RED, options: {size: XL, colour: red}, price: '149.00'}
      - {sku: JKT-XL-INK, options: {size: XL, colour: ink}, price: '149.00'}
  - id: grid-fleece
    name: Grid Fleece
    category: clothing
    variants:
      - {sku: FLC-S-HEATHER, options: {size: S, colour: heather}, price: '48.00'}
      - {sku: FLC-S-LICHEN, options: {size: S, colour: lichen}, price: '48.00'}
      - {sku: FLC-M-HEATHER, options: {size: M, colour: heather}, price: '48.00'}
      - {sku: FLC-M-LICHEN, options: {size: M, colour: lichen}, price: '48.00'}
      - {sku: FLC-L-HEATHER, options: {size: L, colour: heather}, price: '48.00'}
      - {sku: FLC-L-LICHEN, options: {size: L, colour: lichen}, price: '48.00'}
      - {sku: FLC-XL-HEATHER, options: {size: XL, colour: heather}, price: '48.00'}
      - {sku: FLC-XL-LICHEN, options: {size: XL, colour: lichen}, price: '48.00'}
  - id: fell-walking-boots
    name: Fell Walking Boots
    category: footwear
    variants:
      - {sku: BOT-5, options: {size: '5'}, price: '128.00'}
      - {sku: BOT-6, options: {size: '6'}, price: '128.00'}
      - {sku: BOT-7, options: {size: '7'}, price: '128.00'}
      - {sku: BOT-8, options: {size: '8'}, price: '128.00'}
      - {sku: BOT-9, options: {size: '9'}, price: '128.00'}
      - {sku: BOT-10, options: {size: '10'}, price: '128.00', in_stock: false}
      - {sku: BOT-11, options: {size: '11'}, price: '128.00'}
  - id: packhorse-rucksack
    name: Packhorse Rucksack
    category: rucksacks
    variants:
      - {sku: RUC-45L-GREEN, options: {volume: 45L, colour: green}, price: '89.00'}
      - {sku: RUC-45L-GREY, options: {volume: 45L, colour: grey}, price: '89.00'}
      - {sku: RUC-65L-GREEN, options: {volume: 65L, colour: green}, price: '109.00'}
      - {sku: RUC-65L-GREY, options: {volume: 65L, colour: grey}, price: '109.00'}
  - id: crag-harness
    name: Crag Harness
    category: climbing
    variants:
      - {sku: HAR-S, options: {size: S}, price: '56.00'}
      - {sku: HAR-M, options: {size: M}, price: '56.00'}
      - {sku: HAR-L, options: {size: L}, price: '56.00'}
  - id: pocket-stove
    name: Pocket Stove
    category: cooking
    variants:
      - {sku: STV, price: '36.00'}
  - id: gas-canister
    name: Gas Canister
    category: gas
    variants:
      - {sku: GAS, price: '6.50'}
  - id: head-torch
    name: Head Torch
    category: lighting
    variants:
      - {sku: TOR-BLACK, options: {colour: black}, price: '29.00'}
      - {sku: TOR-ORANGE, options: {colour: orange}, price: '29.00'}
  - id: merino-walking-socks
    name: Merino Walking Socks
    category: clothing
    variants:
      - {sku: SOK-S, options: {size: S}, price: '15.00'}
      - {sku: SOK-M, options: {size: M}, price: '15.00'}
      - {sku: SOK-L, options: {size: L}, price: '15.00'}
orders:
  - number: S61208
    customer: ewan
    status: delivered
    days_ago: 68
    currency: GBP
    country: GB
    shipping_address: {line1: 16 Kirkbrae Terrace, city: Perth, postcode: PH2 7HD, country: GB}
    prices_include_tax: true
    tracking: GBX0859780472
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3591, amount: '237.00'}
    lines:
      - {id: '1', sku: BAG-REGULAR-EMBER, name: Down Sleeping Bag, category: sleeping, options: {length: regular, colour: ember}, quantity: 1, unit_price: '165.00', tax: '27.50'}
      - {id: '2', sku: MAT-REGULAR, name: Insulated Air Mat, category: sleeping, options: {size: regular}, quantity: 1, unit_price: '72.00', tax: '12.00'}
  - number: S62874
    customer: ewan
    status: delivered
    days_ago: 14
    currency: GBP
    country: GB
    shipping_address: {line1: 16 Kirkbrae Terrace, city: Perth, postcode: PH2 7HD, country: GB}
    prices_include_tax: true
    tracking: GBX1793770924
    shipping: '4.95'
    payments:
      - {method: card, label: Visa 3591, amount: '34.95'}
    lines:
      - {id: '1', sku: SOK-L, name: Merino Walking Socks, category: clothing, options: {size: L}, quantity: 2, unit_price: '15.00', tax: '5.00'}
  - number: S63011
    customer: joanne
    status: delivered
    days_ago: 6
    currency: GBP
    country: GB
    shipping_address: {line1: 82 Tenter Croft, city: Halifax, postcode: HX3 0QN, country: GB}
    prices_include_tax: true
    tracking: GBX4202012792
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 7248, amount: '359.00'}
    lines:
      - {id: '1', sku: RUC-65L-GREEN, name: Packhorse Rucksack, category: rucksacks, options: {volume: 65L, colour: green}, quantity: 1, unit_price: '109.00', tax: '18.17'}
      - {id: '2', sku: BOT-6, name: Fell Walking Boots, category: footwear, options: {size: '6'}, quantity: 1, unit_price: '128.00', tax: '21.33'}
      - {id: '3', sku: FLC-S-HEATHER, name: Grid Fleece, category: clothing, options: {size: S, colour: heather}, quantity: 1, unit_price: '48.00', tax: '8.00'}
      - {id: '4', sku: TOR-ORANGE, name: Head Torch, category: lighting, options: {colour: orange}, quantity: 1, unit_price: '29.00', tax: '4.83'}
      - {id: '5', sku: SOK-S, name: Merino Walking Socks, category: clothing, options: {size: S}, quantity: 3, unit_price: '15.00', tax: '7.50'}
  - number: S63044
    customer: mateus
    status: delivered
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 31 Ropery Street, city: Cardiff, postcode: CF11 6NR, country: GB}
    prices_include_tax: true
    tracking: GBX4150829234
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 8806, amount: '104.00'}
    lines:
      - {id: '1', sku: HAR-M, name: Crag Harness, category: climbing, options: {size: M}, quantity: 1, unit_price: '56.00', tax: '9.33'}
      - {id: '2', sku: FLC-M-LICHEN, name: Grid Fleece, category: clothing, options: {size: M, colour: lichen}, quantity: 1, unit_price: '48.00', tax: '8.00'}
  - number: S62590
    customer: cressida
    status: delivered
    days_ago: 27
    currency: GBP
    country: GB
    shipping_address: {line1: 4 Conduit Mews, city: Oxford, postcode: OX4 1DY, country: GB}
    prices_include_tax: true
    tracking: GBX4225548136
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 2007, amount: '268.00'}
    lines:
      - {id: '1', sku: TNT-2PERSON, name: Tarn Backpacking Tent, category: tents, options: {size: 2 person}, quantity: 1, unit_price: '219.00', tax: '36.50'}
      - {id: '2', sku: STV, name: Pocket Stove, category: cooking, quantity: 1, unit_price: '36.00', tax: '6.00'}
      - {id: '3', sku: GAS, name: Gas Canister, category: gas, quantity: 2, unit_price: '6.50', tax: '2.17'}
  - number: S63120
    customer: nia
    status: pending
    days_ago: 0
    currency: GBP
    country: GB
    shipping_address: {line1: 58 Heol y Felin, city: Swansea, postcode: SA2 7LP, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4132, amount: '208.00'}
    lines:
      - {id: '1', sku: JKT-S-RED, name: Squall Waterproof Jacket, category: clothing, options: {size: S, colour: red}, quantity: 1, unit_price: '149.00', tax: '24.83'}
      - {id: '2', sku: SOK-M, name: Merino Walking Socks, category: clothing, options: {size: M}, quantity: 2, unit_price: '15.00', tax: '5.00'}
      - {id: '3', sku: TOR-BLACK, name: Head Torch, category: lighting, options: {colour: black}, quantity: 1, unit_price: '29.00', tax: '4.83'}
  - number: S62801
    customer: keith
    status: delivered
    days_ago: 16
    currency: GBP
    country: GB
    shipping_address: {line1: 13 Station Cottages, city: Hexham, postcode: NE46 2EZ, country: GB}
    prices_include_tax: true
    tracking: GBX1438754788
    promotions: [ENDOFSEASON]
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 6014, amount: '193.90'}
    lines:
      - {id: '1', sku: JKT-XL-INK, name: Squall Waterproof Jacket, category: clothing, options: {size: XL, colour: ink}, quantity: 1, unit_price: '149.00', discount: '44.70', tax: '17.38'}
      - {id: '2', sku: BOT-9, name: Fell Walking Boots, category: footwear, options: {size: '9'}, quantity: 1, unit_price: '128.00', discount: '38.40', tax: '14.93'}
  - number: S62733
    customer: hannah
    status: delivered
    days_ago: 22
    currency: GBP
    country: GB
    shipping_address: {line1: 205 Abbeydale Rise, city: Sheffield, postcode: S7 2QL, country: GB}
    prices_include_tax: true
    tracking: GBX2612974134
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '180.00'}
    refunded: '48.00'
    lines:
      - {id: '1', sku: FLC-M-HEATHER, name: Grid Fleece, category: clothing, options: {size: M, colour: heather}, quantity: 1, unit_price: '48.00', tax: '8.00'}
      - {id: '2', sku: FLC-L-HEATHER, name: Grid Fleece, category: clothing, options: {size: L, colour: heather}, quantity: 1, unit_price: '48.00', tax: '8.00', returned: 1}
      - {id: '3', sku: MAT-WIDE, name: Insulated Air Mat, category: sleeping, options: {size: wide}, quantity: 1, unit_price: '84.00', tax: '14.00'}
  - number: S63096
    customer: sanjay
    status: pending
    days_ago: 1
    currency: GBP
    country: GB
    shipping_address: {line1: 9 Copse Edge, city: Watford, postcode: WD17 4SB, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5723, amount: '599.00'}
    lines:
      - {id: '1', sku: TNT-3PERSON, name: Tarn Backpacking Tent, category: tents, options: {size: 3 person}, quantity: 1, unit_price: '269.00', tax: '44.83'}
      - {id: '2', sku: BAG-REGULAR-SLATE, name: Down Sleeping Bag, category: sleeping, options: {length: regular, colour: slate}, quantity: 2, unit_price: '165.00', tax: '55.00'}
  - number: S63098
    customer: sanjay
    status: pending
    days_ago: 1
    currency: GBP
    country: GB
    shipping_address: {line1: 9 Copse Edge, city: Watford, postcode: WD17 4SB, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5723, amount: '599.00'}
    lines:
      - {id: '1', sku: TNT-3PERSON, name: Tarn Backpacking Tent, category: tents, options: {size: 3 person}, quantity: 1, unit_price: '269.00', tax: '44.83'}
      - {id: '2', sku: BAG-REGULAR-SLATE, name: Down Sleeping Bag, category: sleeping, options: {length: regular, colour: slate}, quantity: 2, unit_price: '165.00', tax: '55.00'}
  - number: S63030
    customer: lottie
    status: delivered
    days_ago: 5
    currency: GBP
    country: GB
    shipping_address: {line1: 27 Quayside Lofts, city: Lancaster, postcode: LA1 1GH, country: GB}
    prices_include_tax: true
    tracking: GBX3208966764
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1469, amount: '113.50'}
    lines:
      - {id: '1', sku: STV, name: Pocket Stove, category: cooking, quantity: 1, unit_price: '36.00', tax: '6.00'}
      - {id: '2', sku: GAS, name: Gas Canister, category: gas, quantity: 3, unit_price: '6.50', tax: '3.25'}
      - {id: '3', sku: TOR-BLACK, name: Head Torch, category: lighting, options: {colour: black}, quantity: 2, unit_price: '29.00', tax: '9.67'}
  - number: S55410
    customer: lottie
    status: delivered
    days_ago: 400
    currency: GBP
    country: GB
    shipping_address: {line1: 27 Quayside Lofts, city: Lancaster, postcode: LA1 1GH, country: GB}
    prices_include_tax: true
    tracking: GBX3903855934
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1469, amount: '89.00'}
    lines:
      - {id: '1', sku: RUC-45L-GREY, name: Packhorse Rucksack, category: rucksacks, options: {volume: 45L, colour: grey}, quantity: 1, unit_price: '89.00', tax: '14.83'}
