# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: callum
    name: Callum Rennick
    email: callum.rennick@example.com
    postcode: YO24 4HB
    address: {line1: 44 Sluice Lane, city: York, postcode: YO24 4HB, country: GB}
  - id: fiona
    name: Fiona Ashdown
    email: fiona.ashdown@example.com
    postcode: ME15 8GW
    address: {line1: 8 Pippin Orchard, city: Maidstone, postcode: ME15 8GW, country: GB}
  - id: tomasz
    name: Tomasz Wieczorek
    email: tomasz.wieczorek@example.com
    postcode: RG1 7PN
    address: {line1: 173 Albion Wharf Road, city: Reading, postcode: RG1 7PN, country: GB}
    payment_methods:
      - {id: visa-9042, method: card, label: Visa 9042}
      - {id: amex-1005, method: card, label: Amex 1005}
  - id: nadine
    name: Nadine Forsythe
    email: nadine.forsythe@example.com
    postcode: IP4 2LS
    address: {line1: 21 Ropewalk Gardens, city: Ipswich, postcode: IP4 2LS, country: GB}
  - id: rob
    name: Rob Gallimore
    email: rob.gallimore@example.com
    postcode: LA9 5RT
    address: {line1: 5 Kiln Brow, city: Kendal, postcode: LA9 5RT, country: GB}
  - id: ayesha
    name: Ayesha Malik
    email: ayesha.malik@example.com
    postcode: NN1 3EZ
    address: {line1: 60 Cordwainer Street, city: Northampton, postcode: NN1 3EZ, country: GB}
    payment_methods:
      - {id: mastercard-3374, method: card, label: Mastercard 3374}
  - id: stu
    name: Stu Barlow
    email: stu.barlow@example.com
    postcode: DE1 2QP
    address: {line1: 12 Gasworks Row, city: Derby, postcode: DE1 2QP, country: GB}
  - id: geoffrey
    name: Geoffrey Lathbury
    email: geoffrey.lathbury@example.com
    postcode: WS13 7AD
    address: {line1: 1 Prebend Walk, city: Lichfield, postcode: WS13 7AD, country: GB}
  - id: imogen
    name: Imogen Tarrant
    email: imogen.tarrant@example.com
    postcode: BN2 9YF
    address: {line1: 35 Coldharbour Rise, city: Brighton, postcode: BN2 9YF, country: GB}
products:
  - id: drover-gravel-bike
    name: Drover Gravel Bike
    category: bikes
    variants:
      - {sku: GRV-52CM-MOSS, options: {size: 52cm, colour: moss}, price: '1149.00'}
      - {sku: GRV-52CM-SAND, options: {size: 52cm, colour: sand}, price: '1149.00'}
      - {sku: GRV-54CM-MOSS, options: {size: 54cm, colour: moss}, price: '1149.00'}
      - {sku: GRV-54CM-SAND, options: {size: 54cm, colour: sand}, price: '1149.00'}
      - {sku: GRV-56CM-MOSS, options: {size: 56cm, colour: moss}, price: '1149.00', in_stock: false}
      - {sku: GRV-56CM-SAND, options: {size: 56cm, colour: sand}, price: '1149.00'}
      - {sku: GRV-58CM-MOSS, options: {size: 58cm, colour: moss}, price: '1149.00'}
      - {sku: GRV-58CM-SAND, options: {size: 58cm, colour: sand}, price: '1149.00'}
  - id: towpath-hybrid-bike
    name: Towpath Hybrid Bike
    category: bikes
    variants:
      - {sku: HYB-S-BLUE, options: {size: S, colour: blue}, price: '479.00'}
      - {sku: HYB-S-GREY, options: {size: S, colour: grey}, price: '479.00'}
      - {sku: HYB-M-BLUE, options: {size: M, colour: blue}, price: '479.00'}
      - {sku: HYB-M-GREY, options: {size: M, colour: grey}, price: '479.00'}
      - {sku: HYB-L-BLUE, options: {size: L, colour: blue}, price: '479.00'}
      - {sku: HYB-L-GREY, options: {size: L, colour: grey}, price: '479.00'}
  - id: sprocket-junior-bike
    name: Sprocket Junior Bike
    category: bikes
    variants:
      - {sku: KID-16IN-RED, options: {size: 16in, colour: red}, price: '239.00'}
      - {sku: KID-16IN-TEAL, options: {size: 16in, colour: teal}, price: '239.00'}
      - {sku: KID-20IN-RED, options: {size: 20in, colour: red}, price: '269.00', in_stock: false}
      - {sku: KID-20IN-TEAL, options: {size: 20in, colour: teal}, price: '269.00'}
  - id: vented-helmet
    name: Vented Helmet
    category: helmets
    variants:
      - {sku: HLM-S-WHITE, options: {size: S, colour: white}, price: '58.00'}
      - {sku: HLM-S-BLACK, options: {size: S, colour: black}, price: '58.00'}
      - {sku: HLM-S-YELLOW, options: {size: S, colour: yellow}, price: '58.00'}
      - {sku: HLM-M-WHITE, options: {size: M, colour: white}, price: '58.00'}
      - {sku: HLM-M-BLACK, options: {size: M, colour: black}, price: '58.00'}
      - {sku: HLM-M-YELLOW, options: {size: M, colour: yellow}, price: '58.00'}
      - {sku: HLM-L-WHITE, options: {size: L, colour: white}, price: '58.00'}
      - {sku: HLM-L-BLACK, options: {size: L, colour: black}, price: '58.00'}
      - {sku: HLM-L-YELLOW, options: {size: L, colour: yellow}, price: '58.00', in_stock: false}
  - id: four-season-tyre
    name: Four Season Tyre
    category: parts
    variants:
      - {sku: TYR-28MM, options: {width: 28mm}, price: '34.00'}
      - {sku: TYR-32MM, options: {width: 32mm}, price: '34.00'}
      - {sku: TYR-35MM, options: {width: 35mm}, price: '37.00'}
  - id: inner-tube
    name: Inner Tube
    category: parts
    variants:
      - {sku: TUB-PRESTA, options: {valve: Presta}, price: '5.50'}
      - {sku: TUB-SCHRADER, options: {valve: Schrader}, price: '5.50'}
  - id: 11-speed-cassette
    name: 11-Speed Cassette
    category: parts
    variants:
      - {sku: CAS-1128, options: {range: 11-28}, price: '62.00'}
      - {sku: CAS-1134, options: {range: 11-34}, price: '68.00'}
  - id: rechargeable-front-light
    name: Rechargeable Front Light
    category: accessories
    variants:
      - {sku: LGT-400LUMEN, options: {output: 400 lumen}, price: '39.00'}
      - {sku: LGT-900LUMEN, options: {output: 900 lumen}, price: '59.00'}
  - id: d-lock
    name: D-Lock
    category: accessories
    variants:
      - {sku: LCK, price: '44.00'}
  - id: waterproof-pannier
    name: Waterproof Pannier
    category: accessories
    variants:
      - {sku: PAN-BLACK, options: {colour: black}, price: '49.00'}
      - {sku: PAN-ORANGE, options: {colour: orange}, price: '49.00'}
  - id: merino-jersey
    name: Merino Jersey
    category: clothing
    variants:
      - {sku: JER-S, options: {size: S}, price: '65.00'}
      - {sku: JER-M, options: {size: M}, price: '65.00'}
      - {sku: JER-L, options: {size: L}, price: '65.00'}
      - {sku: JER-XL, options: {size: XL}, price: '65.00'}
  - id: energy-gel-box
    name: Energy Gel Box
    category: nutrition
    variants:
      - {sku: GEL-CITRUS, options: {flavour: citrus}, price: '18.00'}
      - {sku: GEL-BERRY, options: {flavour: berry}, price: '18.00'}
orders:
  - number: SC-7731
    customer: callum
    status: delivered
    days_ago: 6
    currency: GBP
    country: GB
    shipping_address: {line1: 44 Sluice Lane, city: York, postcode: YO24 4HB, country: GB}
    prices_include_tax: true
    tracking: GBX0824384122
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2716, amount: '164.00'}
    lines:
      - {id: '1', sku: TYR-35MM, name: Four Season Tyre, category: parts, options: {width: 35mm}, quantity: 2, unit_price: '37.00', tax: '12.33'}
      - {id: '2', sku: TUB-PRESTA, name: Inner Tube, category: parts, options: {valve: Presta}, quantity: 4, unit_price: '5.50', tax: '3.67'}
      - {id: '3', sku: CAS-1134, name: 11-Speed Cassette, category: parts, options: {range: 11-34}, quantity: 1, unit_price: '68.00', tax: '11.33'}
  - number: SC-7702
    customer: fiona
    status: delivered
    days_ago: 9
    currency: GBP
    country: GB
    shipping_address: {line1: 8 Pippin Orchard, city: Maidstone, postcode: ME15 8GW, country: GB}
    prices_include_tax: true
    tracking: GBX2198280195
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 5308, amount: '581.00'}
    lines:
      - {id: '1', sku: HYB-M-BLUE, name: Towpath Hybrid Bike, category: bikes, options: {size: M, colour: blue}, quantity: 1, unit_price: '479.00', tax: '79.83'}
      - {id: '2', sku: LCK, name: D-Lock, category: accessories, quantity: 1, unit_price: '44.00', tax: '7.33'}
      - {id: '3', sku: HLM-M-WHITE, name: Vented Helmet, category: helmets, options: {size: M, colour: white}, quantity: 1, unit_price: '58.00', tax: '9.67'}
  - number: SC-7815
    customer: tomasz
    status: pending
    days_ago: 1
    currency: GBP
    country: GB
    shipping_address: {line1: 173 Albion Wharf Road, city: Reading, postcode: RG1 7PN, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9042, amount: '1247.00'}
    lines:
      - {id: '1', sku: GRV-54CM-MOSS, name: Drover Gravel Bike, category: bikes, options: {size: 54cm, colour: moss}, quantity: 1, unit_price: '1149.00', tax: '191.50'}
      - {id: '2', sku: PAN-BLACK, name: Waterproof Pannier, category: accessories, options: {colour: black}, quantity: 2, unit_price: '49.00', tax: '16.33'}
  - number: SC-7768
    customer: nadine
    status: delivered
    days_ago: 3
    currency: GBP
    country: GB
    shipping_address: {line1: 21 Ropewalk Gardens, city: Ipswich, postcode: IP4 2LS, country: GB}
    prices_include_tax: true
    tracking: GBX0898127515
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '297.00'}
    lines:
      - {id: '1', sku: KID-16IN-RED, name: Sprocket Junior Bike, category: bikes, options: {size: 16in, colour: red}, quantity: 1, unit_price: '239.00', tax: '39.83'}
      - {id: '2', sku: HLM-S-YELLOW, name: Vented Helmet, category: helmets, options: {size: S, colour: yellow}, quantity: 1, unit_price: '58.00', tax: '9.67'}
  - number: SC-6120
    customer: rob
    status: delivered
    days_ago: 150
    currency: GBP
    country: GB
    shipping_address: {line1: 5 Kiln Brow, city: Kendal, postcode: LA9 5RT, country: GB}
    prices_include_tax: true
    tracking: GBX3809345658
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 6683, amount: '1149.00'}
    lines:
      - {id: '1', sku: GRV-58CM-SAND, name: Drover Gravel Bike, category: bikes, options: {size: 58cm, colour: sand}, quantity: 1, unit_price: '1149.00', tax: '191.50'}
  - number: SC-7590
    customer: ayesha
    status: delivered
    days_ago: 34
    currency: GBP
    country: GB
    shipping_address: {line1: 60 Cordwainer Street, city: Northampton, postcode: NN1 3EZ, country: GB}
    prices_include_tax: true
    tracking: GBX3209631240
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 3374, amount: '153.00'}
    lines:
      - {id: '1', sku: LGT-400LUMEN, name: Rechargeable Front Light, category: accessories, options: {output: 400 lumen}, quantity: 1, unit_price: '39.00', tax: '6.50'}
      - {id: '2', sku: PAN-ORANGE, name: Waterproof Pannier, category: accessories, options: {colour: orange}, quantity: 1, unit_price: '49.00', tax: '8.17'}
      - {id: '3', sku: JER-S, name: Merino Jersey, category: clothing, options: {size: S}, quantity: 1, unit_price: '65.00', tax: '10.83'}
  - number: SC-7774
    customer: stu
    status: delivered
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 12 Gasworks Row, city: Derby, postcode: DE1 2QP, country: GB}
    prices_include_tax: true
    tracking: GBX0623193073
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4859, amount: '107.50'}
    lines:
      - {id: '1', sku: TUB-SCHRADER, name: Inner Tube, category: parts, options: {valve: Schrader}, quantity: 5, unit_price: '5.50', tax: '4.58'}
      - {id: '2', sku: GEL-BERRY, name: Energy Gel Box, category: nutrition, options: {flavour: berry}, quantity: 2, unit_price: '18.00', tax: '6.00'}
      - {id: '3', sku: LCK, name: D-Lock, category: accessories, quantity: 1, unit_price: '44.00', tax: '7.33'}
  - number: SC-7809
    customer: geoffrey
    status: pending
    days_ago: 2
    currency: GBP
    country: GB
    shipping_address: {line1: 1 Prebend Walk, city: Lichfield, postcode: WS13 7AD, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1528, amount: '537.00'}
    lines:
      - {id: '1', sku: HYB-L-GREY, name: Towpath Hybrid Bike, category: bikes, options: {size: L, colour: grey}, quantity: 1, unit_price: '479.00', tax: '79.83'}
      - {id: '2', sku: HLM-L-BLACK, name: Vented Helmet, category: helmets, options: {size: L, colour: black}, quantity: 1, unit_price: '58.00', tax: '9.67'}
  - number: SC-7211
    customer: geoffrey
    status: delivered
    days_ago: 70
    currency: GBP
    country: GB
    shipping_address: {line1: 1 Prebend Walk, city: Lichfield, postcode: WS13 7AD, country: GB}
    prices_include_tax: true
    tracking: GBX0098482707
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1528, amount: '65.00'}
    lines:
      - {id: '1', sku: JER-L, name: Merino Jersey, category: clothing, options: {size: L}, quantity: 1, unit_price: '65.00', tax: '10.83'}
  - number: SC-7655
    customer: imogen
    status: delivered
    days_ago: 18
    currency: GBP
    country: GB
    shipping_address: {line1: 35 Coldharbour Rise, city: Brighton, postcode: BN2 9YF, country: GB}
    prices_include_tax: true
    tracking: GBX1641419730
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '523.00'}
    lines:
      - {id: '1', sku: HYB-S-GREY, name: Towpath Hybrid Bike, category: bikes, options: {size: S, colour: grey}, quantity: 1, unit_price: '479.00', tax: '79.83'}
      - {id: '2', sku: LCK, name: D-Lock, category: accessories, quantity: 1, unit_price: '44.00', tax: '7.33'}
  - number: SC-7796
    customer: imogen
    status: shipped
    days_ago: 3
    currency: GBP
    country: GB
    shipping_address: {line1: 35 Coldharbour Rise, city: Brighton, postcode: BN2 9YF, country: GB}
    prices_include_tax: true
    tracking: GBX1437099859
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '108.00'}
    lines:
      - {id: '1', sku: LGT-900LUMEN, name: Rechargeable Front Light, category: accessories, options: {output: 900 lumen}, quantity: 1, unit_price: '59.00', tax: '9.83'}
      - {id: '2', sku: PAN-BLACK, name: Waterproof Pannier, category: accessories, options: {colour: black}, quantity: 1, unit_price: '49.00', tax: '8.17'}
