# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: leonard
    name: Leonard Baskerville
    email: leonard.baskerville@example.com
    postcode: '60202'
    address: {line1: 506 Prospect Hill Avenue, city: Evanston, region: IL, postcode: '60202', country: US}
  - id: carmen
    name: Carmen Izquierdo
    email: carmen.izquierdo@example.com
    postcode: '33012'
    address: {line1: 1340 Coral Vine Street, city: Hialeah, region: FL, postcode: '33012', country: US}
  - id: nate
    name: Nate Fujimoto
    email: nate.fujimoto@example.com
    postcode: '98402'
    address: {line1: 88 Cannery Walk Apt 2, city: Tacoma, region: WA, postcode: '98402', country: US}
    payment_methods:
      - {id: visa-6402, method: card, label: Visa 6402}
      - {id: paypal, method: paypal, label: PayPal}
  - id: bogdan
    name: Bogdan Petrescu
    email: bogdan.petrescu@example.com
    postcode: '44119'
    address: {line1: 2718 Lakeshore Commons, city: Cleveland, region: OH, postcode: '44119', country: US}
  - id: whitney
    name: Whitney Calloway
    email: whitney.calloway@example.com
    postcode: '30605'
    address: {line1: 61 Peachtree Hollow, city: Athens, region: GA, postcode: '30605', country: US}
  - id: ray
    name: Ray Dombrowski
    email: ray.dombrowski@example.com
    postcode: '18505'
    address: {line1: 733 Tannery Road, city: Scranton, region: PA, postcode: '18505', country: US}
  - id: anneliese
    name: Anneliese Roth
    email: anneliese.roth@example.com
    postcode: '05401'
    address: {line1: 19 Sumac Ledge, city: Burlington, region: VT, postcode: '05401', country: US}
    payment_methods:
      - {id: visa-3083, method: card, label: Visa 3083}
      - {id: amex-8004, method: card, label: Amex 8004}
  - id: marcus
    name: Marcus Oyelaran
    email: marcus.oyelaran@example.com
    postcode: '78745'
    address: {line1: 4025 Bluebonnet Pass, city: Austin, region: TX, postcode: '78745', country: US}
  - id: joyce
    name: Joyce Halloran
    email: joyce.halloran@example.com
    postcode: '92011'
    address: {line1: 250 Seaglass Drive, city: Carlsbad, region: CA, postcode: '92011', country: US}
    payment_methods:
      - {id: visa-4950, method: card, label: Visa 4950}
      - {id: mastercard-3612, method: card, label: Mastercard 3612}
products:
  - id: alder-bookshelf-speakers
    name: Alder Bookshelf Speakers
    category: speakers
    variants:
      - {sku: BKS-WALNUT, options: {finish: walnut}, price: '449.00'}
      - {sku: BKS-BLACK, options: {finish: black}, price: '449.00'}
      - {sku: BKS-WHITE, options: {finish: white}, price: '449.00', in_stock: false}
  - id: sequoia-tower-speakers
    name: Sequoia Tower Speakers
    category: speakers
    variants:
      - {sku: TWR-WALNUT, options: {finish: walnut}, price: '1390.00'}
      - {sku: TWR-BLACK, options: {finish: black}, price: '1390.00'}
  - id: rumble-subwoofer
    name: Rumble Subwoofer
    category: speakers
    variants:
      - {sku: SUB-8IN, options: {size: 8 in}, price: '379.00'}
      - {sku: SUB-10IN, options: {size: 10 in}, price: '499.00'}
  - id: model-40-amplifier
    name: Model 40 Amplifier
    category: amplifiers
    variants:
      - {sku: AMP-SILVER, options: {finish: silver}, price: '549.00'}
      - {sku: AMP-BLACK, options: {finish: black}, price: '549.00'}
  - id: orbiter-turntable
    name: Orbiter Turntable
    category: turntables
    variants:
      - {sku: TT-OAK, options: {finish: oak}, price: '329.00'}
      - {sku: TT-BLACK, options: {finish: black}, price: '329.00'}
      - {sku: TT-RED, options: {finish: red}, price: '329.00', in_stock: false}
  - id: studio-over-ear-headphones
    name: Studio Over-Ear Headphones
    category: headphones
    variants:
      - {sku: HP-BLACK, options: {color: black}, price: '179.00'}
      - {sku: HP-SAND, options: {color: sand}, price: '179.00'}
  - id: pebble-wireless-earbuds
    name: Pebble Wireless Earbuds
    category: earbuds
    variants:
      - {sku: BUD-BLACK, options: {color: black}, price: '89.00'}
      - {sku: BUD-WHITE, options: {color: white}, price: '89.00'}
  - id: open-box-ledge-soundbar
    name: Open-Box Ledge Soundbar
    category: soundbars
    variants:
      - {sku: BAR, price: '199.00'}
  - id: speaker-cable
    name: Speaker Cable
    category: cables
    variants:
      - {sku: CAB-6FT, options: {length: 6 ft}, price: '19.00'}
      - {sku: CAB-12FT, options: {length: 12 ft}, price: '27.00'}
      - {sku: CAB-25FT, options: {length: 25 ft}, price: '39.00'}
  - id: speaker-stands
    name: Speaker Stands
    category: accessories
    variants:
      - {sku: STD-24IN, options: {height: 24 in}, price: '119.00'}
      - {sku: STD-28IN, options: {height: 28 in}, price: '119.00'}
  - id: night-ferry-quartet-lp
    name: Night Ferry Quartet LP
    category: records
    variants:
      - {sku: LP, price: '32.00'}
orders:
  - number: HF-40218
    customer: leonard
    status: delivered
    days_ago: 47
    currency: USD
    country: US
    shipping_address: {line1: 506 Prospect Hill Avenue, city: Evanston, region: IL, postcode: '60202', country: US}
    tracking: PX4108605386
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 6001, amount: '2172.37'}
    lines:
      - {id: '1', sku: TWR-WALNUT, name: Sequoia Tower Speakers, category: speakers, options: {finish: walnut}, quantity: 1, unit_price: '1390.00', tax: '125.10'}
      - {id: '2', sku: AMP-SILVER, name: Model 40 Amplifier, category: amplifiers, options: {finish: silver}, quantity: 1, unit_price: '549.00', tax: '49.41'}
      - {id: '3', sku: CAB-12FT, name: Speaker Cable, category: cables, options: {length: 12 ft}, quantity: 2, unit_price: '27.00', tax: '4.86'}
  - number: HF-40655
    customer: carmen
    status: delivered
    days_ago: 8
    currency: USD
    country: US
    shipping_address: {line1: 1340 Coral Vine Street, city: Hialeah, region: FL, postcode: '33012', country: US}
    tracking: PX3912255151
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2875, amount: '129.47'}
    lines:
      - {id: '1', sku: BUD-WHITE, name: Pebble Wireless Earbuds, category: earbuds, options: {color: white}, quantity: 1, unit_price: '89.00', tax: '6.23'}
      - {id: '2', sku: LP, name: Night Ferry Quartet LP, category: records, quantity: 1, unit_price: '32.00', tax: '2.24'}
  - number: HF-40590
    customer: nate
    status: delivered
    days_ago: 12
    currency: USD
    country: US
    shipping_address: {line1: 88 Cannery Walk Apt 2, city: Tacoma, region: WA, postcode: '98402', country: US}
    tracking: PX0933839733
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 6402, amount: '872.73'}
    lines:
      - {id: '1', sku: TT-OAK, name: Orbiter Turntable, category: turntables, options: {finish: oak}, quantity: 1, unit_price: '329.00', tax: '31.26'}
      - {id: '2', sku: BKS-BLACK, name: Alder Bookshelf Speakers, category: speakers, options: {finish: black}, quantity: 1, unit_price: '449.00', tax: '42.66'}
      - {id: '3', sku: CAB-6FT, name: Speaker Cable, category: cables, options: {length: 6 ft}, quantity: 1, unit_price: '19.00', tax: '1.81'}
  - number: HF-40612
    customer: bogdan
    status: delivered
    days_ago: 10
    currency: USD
    country: US
    shipping_address: {line1: 2718 Lakeshore Commons, city: Cleveland, region: OH, postcode: '44119', country: US}
    tracking: PX0322442760
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 1138, amount: '588.80'}
    lines:
      - {id: '1', sku: AMP-BLACK, name: Model 40 Amplifier, category: amplifiers, options: {finish: black}, quantity: 1, unit_price: '549.00', tax: '39.80'}
  - number: HF-40744
    customer: whitney
    status: pending
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 61 Peachtree Hollow, city: Athens, region: GA, postcode: '30605', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9260, amount: '226.83'}
    lines:
      - {id: '1', sku: HP-SAND, name: Studio Over-Ear Headphones, category: headphones, options: {color: sand}, quantity: 1, unit_price: '179.00', tax: '13.43'}
      - {id: '2', sku: LP, name: Night Ferry Quartet LP, category: records, quantity: 1, unit_price: '32.00', tax: '2.40'}
  - number: HF-40530
    customer: ray
    status: delivered
    days_ago: 18
    currency: USD
    country: US
    shipping_address: {line1: 733 Tannery Road, city: Scranton, region: PA, postcode: '18505', country: US}
    tracking: PX3443960831
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 5541, amount: '210.94'}
    lines:
      - {id: '1', sku: BAR, name: Open-Box Ledge Soundbar, category: soundbars, tags: [open_box], quantity: 1, unit_price: '199.00', tax: '11.94'}
  - number: HF-40701
    customer: anneliese
    status: delivered
    days_ago: 3
    currency: USD
    country: US
    shipping_address: {line1: 19 Sumac Ledge, city: Burlington, region: VT, postcode: '05401', country: US}
    tracking: PX2464685252
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3083, amount: '659.32'}
    lines:
      - {id: '1', sku: BKS-WALNUT, name: Alder Bookshelf Speakers, category: speakers, options: {finish: walnut}, quantity: 1, unit_price: '449.00', tax: '26.94'}
      - {id: '2', sku: STD-24IN, name: Speaker Stands, category: accessories, options: {height: 24 in}, quantity: 1, unit_price: '119.00', tax: '7.14'}
      - {id: '3', sku: CAB-12FT, name: Speaker Cable, category: cables, options: {length: 12 ft}, quantity: 2, unit_price: '27.00', tax: '3.24'}
  - number: HF-33870
    customer: anneliese
    status: delivered
    days_ago: 420
    currency: USD
    country: US
    shipping_address: {line1: 19 Sumac Ledge, city: Burlington, region: VT, postcode: '05401', country: US}
    tracking: PX0023563862
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3083, amount: '189.74'}
    lines:
      - {id: '1', sku: HP-BLACK, name: Studio Over-Ear Headphones, category: headphones, options: {color: black}, quantity: 1, unit_price: '179.00', tax: '10.74'}
  - number: HF-40688
    customer: marcus
    status: delivered
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 4025 Bluebonnet Pass, city: Austin, region: TX, postcode: '78745', country: US}
    tracking: PX0573523039
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7719, amount: '425.42'}
    lines:
      - {id: '1', sku: TT-BLACK, name: Orbiter Turntable, category: turntables, options: {finish: black}, quantity: 1, unit_price: '329.00', tax: '27.14'}
      - {id: '2', sku: LP, name: Night Ferry Quartet LP, category: records, quantity: 2, unit_price: '32.00', tax: '5.28'}
  - number: HF-40760
    customer: joyce
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 250 Seaglass Drive, city: Carlsbad, region: CA, postcode: '92011', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4950, amount: '1157.71'}
    lines:
      - {id: '1', sku: BKS-BLACK, name: Alder Bookshelf Speakers, category: speakers, options: {finish: black}, quantity: 1, unit_price: '449.00', tax: '38.17'}
      - {id: '2', sku: SUB-10IN, name: Rumble Subwoofer, category: speakers, options: {size: 10 in}, quantity: 1, unit_price: '499.00', tax: '42.42'}
      - {id: '3', sku: STD-28IN, name: Speaker Stands, category: accessories, options: {height: 28 in}, quantity: 1, unit_price: '119.00', tax: '10.12'}
  - number: HF-40575
    customer: joyce
    status: delivered
    days_ago: 9
    currency: USD
    country: US
    shipping_address: {line1: 250 Seaglass Drive, city: Carlsbad, region: CA, postcode: '92011', country: US}
    tracking: PX3644889716
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4950, amount: '194.22'}
    lines:
      - {id: '1', sku: HP-BLACK, name: Studio Over-Ear Headphones, category: headphones, options: {color: black}, quantity: 1, unit_price: '179.00', tax: '15.22'}
