# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: lorraine
    name: Lorraine Petrakis
    email: lorraine.petrakis@example.com
    postcode: '85718'
    address: {line1: 730 Juniper Flats Road, city: Tucson, region: AZ, postcode: '85718', country: US}
  - id: curtis
    name: Curtis Vandermolen
    email: curtis.vandermolen@example.com
    postcode: '49505'
    address: {line1: 1187 Millrace Avenue, city: Grand Rapids, region: MI, postcode: '49505', country: US}
  - id: yuki
    name: Yuki Hamasaki
    email: yuki.hamasaki@example.com
    postcode: '97214'
    address: {line1: 46 Fernbank Place, city: Portland, region: OR, postcode: '97214', country: US}
    payment_methods:
      - {id: visa-7281, method: card, label: Visa 7281}
      - {id: gift-card, method: gift_card, label: Gift card, balance: '40.00'}
  - id: brent
    name: Brent Sokolov
    email: brent.sokolov@example.com
    postcode: '37206'
    address: {line1: 2604 Canal Bluff Drive, city: Nashville, region: TN, postcode: '37206', country: US}
  - id: odessa
    name: Odessa Tillman
    email: odessa.tillman@example.com
    postcode: '31204'
    address: {line1: 915 Magnolia Crossing, city: Macon, region: GA, postcode: '31204', country: US}
  - id: felix
    name: Felix Arredondo
    email: felix.arredondo@example.com
    postcode: '79912'
    address: {line1: 382 Sandoval Loop, city: El Paso, region: TX, postcode: '79912', country: US}
  - id: constance
    name: Constance Abernathy
    email: constance.abernathy@example.com
    postcode: '01742'
    address: {line1: 12 Old Meetinghouse Road, city: Concord, region: MA, postcode: '01742', country: US}
    payment_methods:
      - {id: mastercard-8124, method: card, label: Mastercard 8124}
  - id: duane
    name: Duane Kowalczyk
    email: duane.kowalczyk@example.com
    postcode: '43612'
    address: {line1: 5509 Foundry Street, city: Toledo, region: OH, postcode: '43612', country: US}
  - id: tessa
    name: Tessa Nightingale
    email: tessa.nightingale@example.com
    postcode: '80304'
    address: {line1: 67 Cottonwood Spur, city: Boulder, region: CO, postcode: '80304', country: US}
    payment_methods:
      - {id: visa-5013, method: card, label: Visa 5013}
      - {id: paypal, method: paypal, label: PayPal}
products:
  - id: enameled-dutch-oven
    name: Enameled Dutch Oven
    category: cookware
    variants:
      - {sku: DUT-4QT-CHERRY, options: {size: 4 qt, color: cherry}, price: '129.00'}
      - {sku: DUT-4QT-SLATE, options: {size: 4 qt, color: slate}, price: '129.00'}
      - {sku: DUT-4QT-CREAM, options: {size: 4 qt, color: cream}, price: '129.00'}
      - {sku: DUT-5.5QT-CHERRY, options: {size: 5.5 qt, color: cherry}, price: '159.00'}
      - {sku: DUT-5.5QT-SLATE, options: {size: 5.5 qt, color: slate}, price: '159.00'}
      - {sku: DUT-5.5QT-CREAM, options: {size: 5.5 qt, color: cream}, price: '159.00'}
      - {sku: DUT-7QT-CHERRY, options: {size: 7 qt, color: cherry}, price: '189.00', in_stock: false}
      - {sku: DUT-7QT-SLATE, options: {size: 7 qt, color: slate}, price: '189.00'}
      - {sku: DUT-7QT-CREAM, options: {size: 7 qt, color: cream}, price: '189.00'}
  - id: nonstick-skillet
    name: Nonstick Skillet
    category: cookware
    variants:
      - {sku: NSK-8IN, options: {size: 8 in}, price: '44.00'}
      - {sku: NSK-10IN, options: {size: 10 in}, price: '54.00'}
      - {sku: NSK-12IN, options: {size: 12 in}, price: '64.00'}
  - id: stainless-skillet
    name: Stainless Skillet
    category: cookware
    variants:
      - {sku: SSK-10IN, options: {size: 10 in}, price: '79.00'}
      - {sku: SSK-12IN, options: {size: 12 in}, price: '95.00'}
  - id: chefs-knife
    name: Chef's Knife
    category: knives
    variants:
      - {sku: KNF-6IN, options: {size: 6 in}, price: '92.00'}
      - {sku: KNF-8IN, options: {size: 8 in}, price: '110.00'}
  - id: stand-mixer
    name: Stand Mixer
    category: appliances
    variants:
      - {sku: MIX-WHITE, options: {color: white}, price: '429.00'}
      - {sku: MIX-MINT, options: {color: mint}, price: '429.00', in_stock: false}
      - {sku: MIX-GRAPHITE, options: {color: graphite}, price: '429.00'}
  - id: countertop-blender
    name: Countertop Blender
    category: appliances
    variants:
      - {sku: BLN-BLACK, options: {color: black}, price: '149.00'}
      - {sku: BLN-SILVER, options: {color: silver}, price: '149.00'}
  - id: gooseneck-electric-kettle
    name: Gooseneck Electric Kettle
    category: appliances
    variants:
      - {sku: KET-BLACK, options: {color: black}, price: '69.00', in_stock: false}
      - {sku: KET-STEEL, options: {color: steel}, price: '69.00'}
  - id: stoneware-pasta-bowl
    name: Stoneware Pasta Bowl
    category: tableware
    variants:
      - {sku: BWL-FOG, options: {color: fog}, price: '14.00'}
      - {sku: BWL-MOSS, options: {color: moss}, price: '14.00'}
      - {sku: BWL-WHITE, options: {color: white}, price: '14.00'}
  - id: stemless-wine-glass
    name: Stemless Wine Glass
    category: tableware
    variants:
      - {sku: GLS, price: '9.00'}
  - id: engraved-walnut-board
    name: Engraved Walnut Board
    category: boards
    variants:
      - {sku: BRD-MEDIUM, options: {size: medium}, price: '68.00'}
      - {sku: BRD-LARGE, options: {size: large}, price: '90.00'}
  - id: finishing-olive-oil
    name: Finishing Olive Oil
    category: pantry
    variants:
      - {sku: OIL, price: '22.00'}
  - id: instant-read-thermometer
    name: Instant-Read Thermometer
    category: tools
    variants:
      - {sku: THM-RED, options: {color: red}, price: '27.00'}
      - {sku: THM-GRAY, options: {color: gray}, price: '27.00'}
orders:
  - number: '310482'
    customer: lorraine
    status: delivered
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 730 Juniper Flats Road, city: Tucson, region: AZ, postcode: '85718', country: US}
    tracking: PX4090430580
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4406, amount: '179.78'}
    lines:
      - {id: '1', sku: BWL-FOG, name: Stoneware Pasta Bowl, category: tableware, options: {color: fog}, quantity: 4, unit_price: '14.00', tax: '4.65'}
      - {id: '2', sku: BWL-MOSS, name: Stoneware Pasta Bowl, category: tableware, options: {color: moss}, quantity: 4, unit_price: '14.00', tax: '4.65'}
      - {id: '3', sku: GLS, name: Stemless Wine Glass, category: tableware, quantity: 6, unit_price: '9.00', tax: '4.48'}
  - number: '310215'
    customer: curtis
    status: delivered
    days_ago: 16
    currency: USD
    country: US
    shipping_address: {line1: 1187 Millrace Avenue, city: Grand Rapids, region: MI, postcode: '49505', country: US}
    tracking: PX3101972012
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 1950, amount: '181.26'}
    lines:
      - {id: '1', sku: BLN-BLACK, name: Countertop Blender, category: appliances, options: {color: black}, quantity: 1, unit_price: '149.00', tax: '8.94'}
      - {id: '2', sku: OIL, name: Finishing Olive Oil, category: pantry, quantity: 1, unit_price: '22.00', tax: '1.32'}
  - number: '310398'
    customer: yuki
    status: delivered
    days_ago: 8
    currency: USD
    country: US
    shipping_address: {line1: 46 Fernbank Place, city: Portland, region: OR, postcode: '97214', country: US}
    tracking: PX0256821934
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7281, amount: '156.00'}
    lines:
      - {id: '1', sku: DUT-4QT-CHERRY, name: Enameled Dutch Oven, category: cookware, options: {size: 4 qt, color: cherry}, quantity: 1, unit_price: '129.00'}
      - {id: '2', sku: THM-RED, name: Instant-Read Thermometer, category: tools, options: {color: red}, quantity: 1, unit_price: '27.00'}
  - number: '310561'
    customer: brent
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 2604 Canal Bluff Drive, city: Nashville, region: TN, postcode: '37206', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 2013, amount: '293.89'}
    lines:
      - {id: '1', sku: KNF-8IN, name: Chef's Knife, category: knives, options: {size: 8 in}, quantity: 1, unit_price: '110.00', tax: '10.18'}
      - {id: '2', sku: DUT-5.5QT-SLATE, name: Enameled Dutch Oven, category: cookware, options: {size: 5.5 qt, color: slate}, quantity: 1, unit_price: '159.00', tax: '14.71'}
  - number: '310301'
    customer: odessa
    status: delivered
    days_ago: 13
    currency: USD
    country: US
    shipping_address: {line1: 915 Magnolia Crossing, city: Macon, region: GA, postcode: '31204', country: US}
    tracking: PX2807089475
    shipping: '0.00'
    payments:
      - {method: gift_card, label: Gift card, amount: '100.00'}
      - {method: card, label: Visa 6639, amount: '434.28'}
    lines:
      - {id: '1', sku: MIX-WHITE, name: Stand Mixer, category: appliances, options: {color: white}, quantity: 1, unit_price: '429.00', tax: '32.18'}
      - {id: '2', sku: BRD-MEDIUM, name: Engraved Walnut Board, category: boards, options: {size: medium}, tags: [personalized], quantity: 1, unit_price: '68.00', tax: '5.10'}
  - number: '309870'
    customer: felix
    status: delivered
    days_ago: 41
    currency: USD
    country: US
    shipping_address: {line1: 382 Sandoval Loop, city: El Paso, region: TX, postcode: '79912', country: US}
    tracking: PX3542869705
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '227.33'}
    lines:
      - {id: '1', sku: NSK-10IN, name: Nonstick Skillet, category: cookware, options: {size: 10 in}, quantity: 1, unit_price: '54.00', tax: '4.46'}
      - {id: '2', sku: NSK-12IN, name: Nonstick Skillet, category: cookware, options: {size: 12 in}, quantity: 1, unit_price: '64.00', tax: '5.28'}
      - {id: '3', sku: KNF-6IN, name: Chef's Knife, category: knives, options: {size: 6 in}, quantity: 1, unit_price: '92.00', tax: '7.59'}
  - number: '304115'
    customer: constance
    status: delivered
    days_ago: 210
    currency: USD
    country: US
    shipping_address: {line1: 12 Old Meetinghouse Road, city: Concord, region: MA, postcode: '01742', country: US}
    tracking: PX0144725650
    shipping: '7.50'
    payments:
      - {method: card, label: Mastercard 8124, amount: '80.81'}
    lines:
      - {id: '1', sku: KET-STEEL, name: Gooseneck Electric Kettle, category: appliances, options: {color: steel}, quantity: 1, unit_price: '69.00', tax: '4.31'}
  - number: '310440'
    customer: constance
    status: delivered
    days_ago: 4
    currency: USD
    country: US
    shipping_address: {line1: 12 Old Meetinghouse Road, city: Concord, region: MA, postcode: '01742', country: US}
    tracking: PX2977180244
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 8124, amount: '176.38'}
    lines:
      - {id: '1', sku: SSK-12IN, name: Stainless Skillet, category: cookware, options: {size: 12 in}, quantity: 1, unit_price: '95.00', tax: '5.94'}
      - {id: '2', sku: THM-GRAY, name: Instant-Read Thermometer, category: tools, options: {color: gray}, quantity: 1, unit_price: '27.00', tax: '1.69'}
      - {id: '3', sku: OIL, name: Finishing Olive Oil, category: pantry, quantity: 2, unit_price: '22.00', tax: '2.75'}
  - number: '310509'
    customer: duane
    status: shipped
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 5509 Foundry Street, city: Toledo, region: OH, postcode: '43612', country: US}
    tracking: PX2902867395
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3797, amount: '202.70'}
    lines:
      - {id: '1', sku: DUT-7QT-CREAM, name: Enameled Dutch Oven, category: cookware, options: {size: 7 qt, color: cream}, quantity: 1, unit_price: '189.00', tax: '13.70'}
  - number: '310548'
    customer: tessa
    status: pending
    days_ago: 1
    currency: USD
    country: US
    shipping_address: {line1: 67 Cottonwood Spur, city: Boulder, region: CO, postcode: '80304', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5013, amount: '671.59'}
    lines:
      - {id: '1', sku: MIX-GRAPHITE, name: Stand Mixer, category: appliances, options: {color: graphite}, quantity: 1, unit_price: '429.00', tax: '33.46'}
      - {id: '2', sku: BWL-WHITE, name: Stoneware Pasta Bowl, category: tableware, options: {color: white}, quantity: 6, unit_price: '14.00', tax: '6.55'}
      - {id: '3', sku: KNF-8IN, name: Chef's Knife, category: knives, options: {size: 8 in}, quantity: 1, unit_price: '110.00', tax: '8.58'}
  - number: '310022'
    customer: tessa
    status: delivered
    days_ago: 33
    currency: USD
    country: US
    shipping_address: {line1: 67 Cottonwood Spur, city: Boulder, region: CO, postcode: '80304', country: US}
    tracking: PX0237585442
    shipping: '7.50'
    payments:
      - {method: card, label: Visa 5013, amount: '46.31'}
    lines:
      - {id: '1', sku: GLS, name: Stemless Wine Glass, category: tableware, quantity: 4, unit_price: '9.00', tax: '2.81'}
