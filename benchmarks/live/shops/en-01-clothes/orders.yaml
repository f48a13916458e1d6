# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: danielle
    name: Danielle Okafor
    email: danielle.okafor@example.com
    postcode: '43214'
    address: {line1: 418 Larchmere Court, city: Columbus, region: OH, postcode: '43214', country: US}
  - id: travis
    name: Travis Boudreaux
    email: travis.boudreaux@example.com
    postcode: '75703'
    address: {line1: 77 Pecan Hollow Road, city: Tyler, region: TX, postcode: '75703', country: US}
  - id: priya
    name: Priya Raghunathan
    email: priya.raghunathan@example.com
    postcode: '98005'
    address: {line1: 2290 Alder Bend Apt 4C, city: Bellevue, region: WA, postcode: '98005', country: US}
    tier: circle
    payment_methods:
      - {id: visa-7740, method: card, label: Visa 7740}
      - {id: paypal, method: paypal, label: PayPal}
  - id: gloria
    name: Gloria Stanhope
    email: gloria.stanhope@example.com
    postcode: '34231'
    address: {line1: 9 Heron Point Lane, city: Sarasota, region: FL, postcode: '34231', country: US}
  - id: minh
    name: Minh Truong
    email: minh.truong@example.com
    postcode: '95122'
    address: {line1: 1503 Calloway Street, city: San Jose, region: CA, postcode: '95122', country: US}
  - id: kayleigh
    name: Kayleigh Brandt
    email: kayleigh.brandt@example.com
    postcode: '53706'
    address: {line1: 640 Birchwood Hall Road, city: Madison, region: WI, postcode: '53706', country: US}
  - id: walter
    name: Walter Lindqvist
    email: walter.lindqvist@example.com
    postcode: '55803'
    address: {line1: 31 Quarry Ridge Drive, city: Duluth, region: MN, postcode: '55803', country: US}
    payment_methods:
      - {id: mastercard-6615, method: card, label: Mastercard 6615}
  - id: renee
    name: Renee Castellano
    email: renee.castellano@example.com
    postcode: '12203'
    address: {line1: 88 Orchard Row, city: Albany, region: NY, postcode: '12203', country: US}
  - id: jamal
    name: Jamal Whitfield
    email: jamal.whitfield@example.com
    postcode: '30032'
    address: {line1: 5120 Sweetgum Trace, city: Decatur, region: GA, postcode: '30032', country: US}
products:
  - id: straight-leg-jeans
    name: Straight Leg Jeans
    category: pants
    variants:
      - {sku: JEAN-28-30, options: {waist: '28', length: '30'}, price: '78.00'}
      - {sku: JEAN-28-32, options: {waist: '28', length: '32'}, price: '78.00'}
      - {sku: JEAN-30-30, options: {waist: '30', length: '30'}, price: '78.00'}
      - {sku: JEAN-30-32, options: {waist: '30', length: '32'}, price: '78.00'}
      - {sku: JEAN-32-30, options: {waist: '32', length: '30'}, price: '78.00'}
      - {sku: JEAN-32-32, options: {waist: '32', length: '32'}, price: '78.00'}
      - {sku: JEAN-34-30, options: {waist: '34', length: '30'}, price: '78.00', in_stock: false}
      - {sku: JEAN-34-32, options: {waist: '34', length: '32'}, price: '78.00'}
      - {sku: JEAN-36-30, options: {waist: '36', length: '30'}, price: '78.00'}
      - {sku: JEAN-36-32, options: {waist: '36', length: '32'}, price: '78.00'}
  - id: everyday-crew-tee
    name: Everyday Crew Tee
    category: tops
    variants:
      - {sku: TEE-S-WHITE, options: {size: S, color: white}, price: '24.00'}
      - {sku: TEE-S-BLACK, options: {size: S, color: black}, price: '24.00'}
      - {sku: TEE-S-SAGE, options: {size: S, color: sage}, price: '24.00'}
      - {sku: TEE-M-WHITE, options: {size: M, color: white}, price: '24.00'}
      - {sku: TEE-M-BLACK, options: {size: M, color: black}, price: '24.00'}
      - {sku: TEE-M-SAGE, options: {size: M, color: sage}, price: '24.00'}
      - {sku: TEE-L-WHITE, options: {size: L, color: white}, price: '24.00'}
      - {sku: TEE-L-BLACK, options: {size: L, color: black}, price: '24.00'}
      - {sku: TEE-L-SAGE, options: {size: L, color: sage}, price: '24.00', in_stock: false}
      - {sku: TEE-XL-WHITE, options: {size: XL, color: white}, price: '24.00'}
      - {sku: TEE-XL-BLACK, options: {size: XL, color: black}, price: '24.00'}
      - {sku: TEE-XL-SAGE, options: {size: XL, color: sage}, price: '24.00'}
  - id: midi-wrap-dress
    name: Midi Wrap Dress
    category: dresses
    variants:
      - {sku: WRAP-4-NAVY, options: {size: '4', color: navy}, price: '98.00'}
      - {sku: WRAP-4-POPPY, options: {size: '4', color: poppy}, price: '98.00'}
      - {sku: WRAP-6-NAVY, options: {size: '6', color: navy}, price: '98.00'}
      - {sku: WRAP-6-POPPY, options: {size: '6', color: poppy}, price: '98.00'}
      - {sku: WRAP-8-NAVY, options: {size: '8', color: navy}, price: '98.00'}
      - {sku: WRAP-8-POPPY, options: {size: '8', color: poppy}, price: '98.00'}
      - {sku: WRAP-10-NAVY, options: {size: '10', color: navy}, price: '98.00'}
      - {sku: WRAP-10-POPPY, options: {size: '10', color: poppy}, price: '98.00', in_stock: false}
      - {sku: WRAP-12-NAVY, options: {size: '12', color: navy}, price: '98.00'}
      - {sku: WRAP-12-POPPY, options: {size: '12', color: poppy}, price: '98.00'}
  - id: lambswool-cardigan
    name: Lambswool Cardigan
    category: knitwear
    variants:
      - {sku: CARD-S-OATMEAL, options: {size: S, color: oatmeal}, price: '88.00'}
      - {sku: CARD-S-CHARCOAL, options: {size: S, color: charcoal}, price: '88.00'}
      - {sku: CARD-M-OATMEAL, options: {size: M, color: oatmeal}, price: '88.00'}
      - {sku: CARD-M-CHARCOAL, options: {size: M, color: charcoal}, price: '88.00', in_stock: false}
      - {sku: CARD-L-OATMEAL, options: {size: L, color: oatmeal}, price: '88.00'}
      - {sku: CARD-L-CHARCOAL, options: {size: L, color: charcoal}, price: '88.00'}
      - {sku: CARD-XL-OATMEAL, options: {size: XL, color: oatmeal}, price: '88.00'}
      - {sku: CARD-XL-CHARCOAL, options: {size: XL, color: charcoal}, price: '88.00'}
      - {sku: CARD-2XL-OATMEAL, options: {size: 2XL, color: oatmeal}, price: '96.00'}
      - {sku: CARD-2XL-CHARCOAL, options: {size: 2XL, color: charcoal}, price: '96.00'}
  - id: oxford-shirt
    name: Oxford Shirt
    category: tops
    variants:
      - {sku: OXF-S-WHITE, options: {size: S, color: white}, price: '56.00'}
      - {sku: OXF-S-BLUE, options: {size: S, color: blue}, price: '56.00'}
      - {sku: OXF-M-WHITE, options: {size: M, color: white}, price: '56.00'}
      - {sku: OXF-M-BLUE, options: {size: M, color: blue}, price: '56.00'}
      - {sku: OXF-L-WHITE, options: {size: L, color: white}, price: '56.00'}
      - {sku: OXF-L-BLUE, options: {size: L, color: blue}, price: '56.00'}
      - {sku: OXF-XL-WHITE, options: {size: XL, color: white}, price: '56.00'}
      - {sku: OXF-XL-BLUE, options: {size: XL, color: blue}, price: '56.00'}
  - id: quilted-parka
    name: Quilted Parka
    category: outerwear
    variants:
      - {sku: PARKA-S-OLIVE, options: {size: S, color: olive}, price: '189.00', in_stock: false}
      - {sku: PARKA-S-BLACK, options: {size: S, color: black}, price: '189.00'}
      - {sku: PARKA-M-OLIVE, options: {size: M, color: olive}, price: '189.00'}
      - {sku: PARKA-M-BLACK, options: {size: M, color: black}, price: '189.00'}
      - {sku: PARKA-L-OLIVE, options: {size: L, color: olive}, price: '189.00'}
      - {sku: PARKA-L-BLACK, options: {size: L, color: black}, price: '189.00'}
      - {sku: PARKA-XL-OLIVE, options: {size: XL, color: olive}, price: '189.00'}
      - {sku: PARKA-XL-BLACK, options: {size: XL, color: black}, price: '189.00'}
  - id: last-call-pleated-skirt
    name: Last Call Pleated Skirt
    category: skirts
    variants:
      - {sku: SKIRT-S, options: {size: S}, price: '29.00'}
      - {sku: SKIRT-M, options: {size: M}, price: '29.00'}
      - {sku: SKIRT-L, options: {size: L}, price: '29.00'}
  - id: leather-belt
    name: Leather Belt
    category: accessories
    variants:
      - {sku: BELT-32-TAN, options: {size: '32', color: tan}, price: '38.00'}
      - {sku: BELT-32-BLACK, options: {size: '32', color: black}, price: '38.00'}
      - {sku: BELT-34-TAN, options: {size: '34', color: tan}, price: '38.00'}
      - {sku: BELT-34-BLACK, options: {size: '34', color: black}, price: '38.00'}
      - {sku: BELT-36-TAN, options: {size: '36', color: tan}, price: '38.00'}
      - {sku: BELT-36-BLACK, options: {size: '36', color: black}, price: '38.00'}
  - id: ribbed-socks
    name: Ribbed Socks
    category: accessories
    variants:
      - {sku: SOCK-GRAY, options: {color: gray}, price: '11.00'}
      - {sku: SOCK-NAVY, options: {color: navy}, price: '11.00'}
      - {sku: SOCK-MUSTARD, options: {color: mustard}, price: '11.00'}
  - id: gift-card
    name: Gift Card
    category: gift_card
    variants:
      - {sku: GC, price: '50.00'}
orders:
  - number: '58213'
    customer: danielle
    status: delivered
    days_ago: 6
    currency: USD
    country: US
    shipping_address: {line1: 418 Larchmere Court, city: Columbus, region: OH, postcode: '43214', country: US}
    tracking: PX1152448893
    promotions: [HELLO15]
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3318, amount: '258.90'}
    lines:
      - {id: '1', sku: WRAP-8-NAVY, name: Midi Wrap Dress, category: dresses, options: {size: '8', color: navy}, quantity: 1, unit_price: '98.00', discount: '14.70', tax: '6.04'}
      - {id: '2', sku: WRAP-10-NAVY, name: Midi Wrap Dress, category: dresses, options: {size: '10', color: navy}, quantity: 1, unit_price: '98.00', discount: '14.70', tax: '6.04'}
      - {id: '3', sku: CARD-M-OATMEAL, name: Lambswool Cardigan, category: knitwear, options: {size: M, color: oatmeal}, quantity: 1, unit_price: '88.00', discount: '13.20', tax: '5.42'}
  - number: '58170'
    customer: travis
    status: delivered
    days_ago: 11
    currency: USD
    country: US
    shipping_address: {line1: 77 Pecan Hollow Road, city: Tyler, region: TX, postcode: '75703', country: US}
    tracking: PX2309337368
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 9021, amount: '136.40'}
    lines:
      - {id: '1', sku: JEAN-32-30, name: Straight Leg Jeans, category: pants, options: {waist: '32', length: '30'}, quantity: 1, unit_price: '78.00', tax: '6.44'}
      - {id: '2', sku: TEE-L-BLACK, name: Everyday Crew Tee, category: tops, options: {size: L, color: black}, quantity: 2, unit_price: '24.00', tax: '3.96'}
  - number: '58402'
    customer: priya
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 2290 Alder Bend Apt 4C, city: Bellevue, region: WA, postcode: '98005', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7740, amount: '304.42'}
    lines:
      - {id: '1', sku: PARKA-M-OLIVE, name: Quilted Parka, category: outerwear, options: {size: M, color: olive}, quantity: 1, unit_price: '189.00', tax: '17.96'}
      - {id: '2', sku: SOCK-GRAY, name: Ribbed Socks, category: accessories, options: {color: gray}, quantity: 3, unit_price: '11.00', tax: '3.14'}
      - {id: '3', sku: OXF-S-WHITE, name: Oxford Shirt, category: tops, options: {size: S, color: white}, quantity: 1, unit_price: '56.00', tax: '5.32'}
  - number: '57655'
    customer: priya
    status: delivered
    days_ago: 52
    currency: USD
    country: US
    shipping_address: {line1: 2290 Alder Bend Apt 4C, city: Bellevue, region: WA, postcode: '98005', country: US}
    tracking: PX2530550214
    shipping: '6.95'
    payments:
      - {method: card, label: Visa 7740, amount: '103.31'}
    lines:
      - {id: '1', sku: CARD-S-CHARCOAL, name: Lambswool Cardigan, category: knitwear, options: {size: S, color: charcoal}, quantity: 1, unit_price: '88.00', tax: '8.36'}
  - number: '58121'
    customer: gloria
    status: delivered
    days_ago: 14
    currency: USD
    country: US
    shipping_address: {line1: 9 Heron Point Lane, city: Sarasota, region: FL, postcode: '34231', country: US}
    tracking: PX2211804619
    shipping: '6.95'
    payments:
      - {method: card, label: Amex 1006, amount: '89.34'}
    lines:
      - {id: '1', sku: SKIRT-M, name: Last Call Pleated Skirt, category: skirts, options: {size: M}, tags: [final_sale], quantity: 1, unit_price: '29.00', tax: '2.03'}
      - {id: '2', sku: TEE-M-WHITE, name: Everyday Crew Tee, category: tops, options: {size: M, color: white}, quantity: 1, unit_price: '24.00', tax: '1.68'}
      - {id: '3', sku: TEE-M-SAGE, name: Everyday Crew Tee, category: tops, options: {size: M, color: sage}, quantity: 1, unit_price: '24.00', tax: '1.68'}
  - number: '58266'
    customer: minh
    status: delivered
    days_ago: 3
    currency: USD
    country: US
    shipping_address: {line1: 1503 Calloway Street, city: San Jose, region: CA, postcode: '95122', country: US}
    tracking: PX2073795381
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5582, amount: '223.51'}
    lines:
      - {id: '1', sku: OXF-M-BLUE, name: Oxford Shirt, category: tops, options: {size: M, color: blue}, quantity: 2, unit_price: '56.00', tax: '9.52'}
      - {id: '2', sku: OXF-M-WHITE, name: Oxford Shirt, category: tops, options: {size: M, color: white}, quantity: 1, unit_price: '56.00', tax: '4.76'}
      - {id: '3', sku: BELT-32-BLACK, name: Leather Belt, category: accessories, options: {size: '32', color: black}, quantity: 1, unit_price: '38.00', tax: '3.23'}
  - number: '58391'
    customer: kayleigh
    status: pending
    days_ago: 1
    currency: USD
    country: US
    shipping_address: {line1: 640 Birchwood Hall Road, city: Madison, region: WI, postcode: '53706', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2204, amount: '175.13'}
    lines:
      - {id: '1', sku: CARD-L-OATMEAL, name: Lambswool Cardigan, category: knitwear, options: {size: L, color: oatmeal}, quantity: 1, unit_price: '88.00', tax: '4.84'}
      - {id: '2', sku: JEAN-30-32, name: Straight Leg Jeans, category: pants, options: {waist: '30', length: '32'}, quantity: 1, unit_price: '78.00', tax: '4.29'}
  - number: '57590'
    customer: walter
    status: delivered
    days_ago: 58
    currency: USD
    country: US
    shipping_address: {line1: 31 Quarry Ridge Drive, city: Duluth, region: MN, postcode: '55803', country: US}
    tracking: PX1212949532
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 6615, amount: '226.62'}
    lines:
      - {id: '1', sku: PARKA-XL-BLACK, name: Quilted Parka, category: outerwear, options: {size: XL, color: black}, quantity: 1, unit_price: '189.00', tax: '13.99'}
      - {id: '2', sku: SOCK-NAVY, name: Ribbed Socks, category: accessories, options: {color: navy}, quantity: 2, unit_price: '11.00', tax: '1.63'}
  - number: '58310'
    customer: walter
    status: shipped
    days_ago: 3
    currency: USD
    country: US
    shipping_address: {line1: 31 Quarry Ridge Drive, city: Duluth, region: MN, postcode: '55803', country: US}
    tracking: PX3699098352
    shipping: '6.95'
    payments:
      - {method: card, label: Mastercard 6615, amount: '101.46'}
    lines:
      - {id: '1', sku: CARD-XL-CHARCOAL, name: Lambswool Cardigan, category: knitwear, options: {size: XL, color: charcoal}, quantity: 1, unit_price: '88.00', tax: '6.51'}
  - number: '57902'
    customer: renee
    status: delivered
    days_ago: 37
    currency: USD
    country: US
    shipping_address: {line1: 88 Orchard Row, city: Albany, region: NY, postcode: '12203', country: US}
    tracking: PX2124023581
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '190.08'}
    lines:
      - {id: '1', sku: JEAN-28-30, name: Straight Leg Jeans, category: pants, options: {waist: '28', length: '30'}, quantity: 1, unit_price: '78.00', tax: '6.24'}
      - {id: '2', sku: WRAP-6-POPPY, name: Midi Wrap Dress, category: dresses, options: {size: '6', color: poppy}, quantity: 1, unit_price: '98.00', tax: '7.84'}
  - number: '58399'
    customer: jamal
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 5120 Sweetgum Trace, city: Decatur, region: GA, postcode: '30032', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 8873, amount: '161.25'}
    lines:
      - {id: '1', sku: OXF-L-WHITE, name: Oxford Shirt, category: tops, options: {size: L, color: white}, quantity: 1, unit_price: '56.00', tax: '4.20'}
      - {id: '2', sku: OXF-L-BLUE, name: Oxford Shirt, category: tops, options: {size: L, color: blue}, quantity: 1, unit_price: '56.00', tax: '4.20'}
      - {id: '3', sku: BELT-36-TAN, name: Leather Belt, category: accessories, options: {size: '36', color: tan}, quantity: 1, unit_price: '38.00', tax: '2.85'}
  - number: '58044'
    customer: jamal
    status: delivered
    days_ago: 19
    currency: USD
    country: US
    shipping_address: {line1: 5120 Sweetgum Trace, city: Decatur, region: GA, postcode: '30032', country: US}
    tracking: PX2754039029
    shipping: '6.95'
    payments:
      - {method: card, label: Visa 8873, amount: '84.35'}
    lines:
      - {id: '1', sku: TEE-XL-BLACK, name: Everyday Crew Tee, category: tops, options: {size: XL, color: black}, quantity: 3, unit_price: '24.00', tax: '5.40'}
