# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: marcy
    name: Marcy Delacroix
    email: marcy.delacroix@example.com
    postcode: '27609'
    address: {line1: 204 Bayberry Knoll, city: Raleigh, region: NC, postcode: '27609', country: US}
  - id: harold
    name: Harold Ostrowski
    email: harold.ostrowski@example.com
    postcode: '16509'
    address: {line1: 1619 Linden Hill Road, city: Erie, region: PA, postcode: '16509', country: US}
  - id: xiomara
    name: Xiomara Beltran
    email: xiomara.beltran@example.com
    postcode: '85204'
    address: {line1: 877 Mesquite Wells Drive, city: Mesa, region: AZ, postcode: '85204', country: US}
    payment_methods:
      - {id: visa-2467, method: card, label: Visa 2467}
      - {id: paypal, method: paypal, label: PayPal}
  - id: todd
    name: Todd Rasmussen
    email: todd.rasmussen@example.com
    postcode: '50014'
    address: {line1: 39 Windmill Acres, city: Ames, region: IA, postcode: '50014', country: US}
  - id: shanice
    name: Shanice Pruitt
    email: shanice.pruitt@example.com
    postcode: '63108'
    address: {line1: 4412 Delmar Terrace, city: St. Louis, region: MO, postcode: '63108', country: US}
  - id: ellen
    name: Ellen Voskuijlen
    email: ellen.voskuijlen@example.com
    postcode: '98502'
    address: {line1: 72 Tidewater Court, city: Olympia, region: WA, postcode: '98502', country: US}
  - id: devon
    name: Devon Achterberg
    email: devon.achterberg@example.com
    postcode: '80211'
    address: {line1: 950 Ironwood Flats Unit 8, city: Denver, region: CO, postcode: '80211', country: US}
    payment_methods:
      - {id: visa-1649, method: card, label: Visa 1649}
      - {id: mastercard-7723, method: card, label: Mastercard 7723}
  - id: patty
    name: Patty Guenther
    email: patty.guenther@example.com
    postcode: '54915'
    address: {line1: 18 Shagbark Lane, city: Appleton, region: WI, postcode: '54915', country: US}
  - id: arjun
    name: Arjun Venkatesan
    email: arjun.venkatesan@example.com
    postcode: '27519'
    address: {line1: 265 Kestrel Heights, city: Cary, region: NC, postcode: '27519', country: US}
products:
  - id: prairie-dry-dog-food
    name: Prairie Dry Dog Food
    category: food
    variants:
      - {sku: KIB-5LB-CHICKEN, options: {size: 5 lb, flavor: chicken}, price: '26.00'}
      - {sku: KIB-5LB-SALMON, options: {size: 5 lb, flavor: salmon}, price: '26.00'}
      - {sku: KIB-5LB-LAMB, options: {size: 5 lb, flavor: lamb}, price: '26.00'}
      - {sku: KIB-24LB-CHICKEN, options: {size: 24 lb, flavor: chicken}, price: '64.00'}
      - {sku: KIB-24LB-SALMON, options: {size: 24 lb, flavor: salmon}, price: '64.00'}
      - {sku: KIB-24LB-LAMB, options: {size: 24 lb, flavor: lamb}, price: '64.00', in_stock: false}
  - id: cat-pate-12-pack
    name: Cat Pate 12-Pack
    category: food
    variants:
      - {sku: CAN-TUNA, options: {flavor: tuna}, price: '19.50'}
      - {sku: CAN-TURKEY, options: {flavor: turkey}, price: '19.50'}
      - {sku: CAN-DUCK, options: {flavor: duck}, price: '19.50'}
  - id: training-treats
    name: Training Treats
    category: food
    variants:
      - {sku: TRT-LIVER, options: {flavor: liver}, price: '8.50'}
      - {sku: TRT-PEANUTBUTTER, options: {flavor: peanut butter}, price: '8.50'}
  - id: no-pull-harness
    name: No-Pull Harness
    category: walking
    variants:
      - {sku: HAR-S-RED, options: {size: S, color: red}, price: '34.00'}
      - {sku: HAR-S-TEAL, options: {size: S, color: teal}, price: '34.00'}
      - {sku: HAR-M-RED, options: {size: M, color: red}, price: '34.00'}
      - {sku: HAR-M-TEAL, options: {size: M, color: teal}, price: '34.00'}
      - {sku: HAR-L-RED, options: {size: L, color: red}, price: '38.00'}
      - {sku: HAR-L-TEAL, options: {size: L, color: teal}, price: '38.00', in_stock: false}
      - {sku: HAR-XL-RED, options: {size: XL, color: red}, price: '38.00'}
      - {sku: HAR-XL-TEAL, options: {size: XL, color: teal}, price: '38.00'}
  - id: rope-leash
    name: Rope Leash
    category: walking
    variants:
      - {sku: LSH-RED, options: {color: red}, price: '21.00'}
      - {sku: LSH-TEAL, options: {color: teal}, price: '21.00'}
  - id: bolster-dog-bed
    name: Bolster Dog Bed
    category: beds
    variants:
      - {sku: BED-M-GRAY, options: {size: M, color: gray}, price: '59.00'}
      - {sku: BED-M-TAN, options: {size: M, color: tan}, price: '59.00'}
      - {sku: BED-L-GRAY, options: {size: L, color: gray}, price: '79.00'}
      - {sku: BED-L-TAN, options: {size: L, color: tan}, price: '79.00'}
  - id: folding-wire-crate
    name: Folding Wire Crate
    category: bulky
    variants:
      - {sku: CRT-30IN, options: {size: 30 in}, price: '74.00'}
      - {sku: CRT-36IN, options: {size: 36 in}, price: '89.00'}
      - {sku: CRT-42IN, options: {size: 42 in}, price: '109.00'}
  - id: three-tier-cat-tree
    name: Three-Tier Cat Tree
    category: bulky
    variants:
      - {sku: TRE-CREAM, options: {color: cream}, price: '118.00', in_stock: false}
      - {sku: TRE-GRAY, options: {color: gray}, price: '118.00'}
  - id: pet-water-fountain
    name: Pet Water Fountain
    category: feeding
    variants:
      - {sku: FTN-WHITE, options: {color: white}, price: '42.00'}
      - {sku: FTN-STEEL, options: {color: steel}, price: '52.00'}
  - id: flea-drops-for-dogs
    name: Flea Drops for Dogs
    category: health
    variants:
      - {sku: FLE-UNDER20LB, options: {weight: under 20 lb}, price: '46.00'}
      - {sku: FLE-2055LB, options: {weight: 20-55 lb}, price: '46.00'}
      - {sku: FLE-OVER55LB, options: {weight: over 55 lb}, price: '46.00'}
  - id: engraved-id-tag
    name: Engraved ID Tag
    category: accessories
    variants:
      - {sku: TAG-BONE, options: {shape: bone}, price: '13.00'}
      - {sku: TAG-CIRCLE, options: {shape: circle}, price: '13.00'}
  - id: squeaky-mallard
    name: Squeaky Mallard
    category: toys
    variants:
      - {sku: TOY, price: '12.00'}
orders:
  - number: W88412
    customer: marcy
    status: delivered
    days_ago: 7
    currency: USD
    country: US
    shipping_address: {line1: 204 Bayberry Knoll, city: Raleigh, region: NC, postcode: '27609', country: US}
    tracking: PX1530602808
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 8830, amount: '77.04'}
    lines:
      - {id: '1', sku: HAR-M-TEAL, name: No-Pull Harness, category: walking, options: {size: M, color: teal}, quantity: 1, unit_price: '34.00', tax: '2.38'}
      - {id: '2', sku: LSH-TEAL, name: Rope Leash, category: walking, options: {color: teal}, quantity: 1, unit_price: '21.00', tax: '1.47'}
      - {id: '3', sku: TRT-LIVER, name: Training Treats, category: food, options: {flavor: liver}, quantity: 2, unit_price: '8.50', tax: '1.19'}
  - number: W88630
    customer: harold
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 1619 Linden Hill Road, city: Erie, region: PA, postcode: '16509', country: US}
    promotions: [AUTOSHIP]
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 4192, amount: '73.00'}
    lines:
      - {id: '1', sku: KIB-24LB-CHICKEN, name: Prairie Dry Dog Food, category: food, options: {size: 24 lb, flavor: chicken}, quantity: 1, unit_price: '64.00', discount: '3.20', tax: '3.65'}
      - {id: '2', sku: TRT-PEANUTBUTTER, name: Training Treats, category: food, options: {flavor: peanut butter}, quantity: 1, unit_price: '8.50', discount: '0.43', tax: '0.48'}
  - number: W88105
    customer: harold
    status: delivered
    days_ago: 20
    currency: USD
    country: US
    shipping_address: {line1: 1619 Linden Hill Road, city: Erie, region: PA, postcode: '16509', country: US}
    tracking: PX3666821937
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 4192, amount: '132.50'}
    lines:
      - {id: '1', sku: FLE-OVER55LB, name: Flea Drops for Dogs, category: health, options: {weight: over 55 lb}, quantity: 1, unit_price: '46.00', tax: '2.76'}
      - {id: '2', sku: BED-L-TAN, name: Bolster Dog Bed, category: beds, options: {size: L, color: tan}, quantity: 1, unit_price: '79.00', tax: '4.74'}
  - number: W88377
    customer: xiomara
    status: delivered
    days_ago: 10
    currency: USD
    country: US
    shipping_address: {line1: 877 Mesquite Wells Drive, city: Mesa, region: AZ, postcode: '85204', country: US}
    tracking: PX2017747124
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2467, amount: '87.73'}
    lines:
      - {id: '1', sku: CAN-TUNA, name: Cat Pate 12-Pack, category: food, options: {flavor: tuna}, quantity: 1, unit_price: '19.50', tax: '1.62'}
      - {id: '2', sku: CAN-DUCK, name: Cat Pate 12-Pack, category: food, options: {flavor: duck}, quantity: 1, unit_price: '19.50', tax: '1.62'}
      - {id: '3', sku: FTN-WHITE, name: Pet Water Fountain, category: feeding, options: {color: white}, quantity: 1, unit_price: '42.00', tax: '3.49'}
  - number: W88520
    customer: todd
    status: delivered
    days_ago: 1
    currency: USD
    country: US
    shipping_address: {line1: 39 Windmill Acres, city: Ames, region: IA, postcode: '50014', country: US}
    tracking: PX2681896416
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7015, amount: '93.28'}
    lines:
      - {id: '1', sku: KIB-24LB-SALMON, name: Prairie Dry Dog Food, category: food, options: {size: 24 lb, flavor: salmon}, quantity: 1, unit_price: '64.00', tax: '3.84'}
      - {id: '2', sku: TOY, name: Squeaky Mallard, category: toys, quantity: 2, unit_price: '12.00', tax: '1.44'}
  - number: W88290
    customer: shanice
    status: delivered
    days_ago: 15
    currency: USD
    country: US
    shipping_address: {line1: 4412 Delmar Terrace, city: St. Louis, region: MO, postcode: '63108', country: US}
    tracking: PX2036445870
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 4008, amount: '194.58'}
    lines:
      - {id: '1', sku: CRT-42IN, name: Folding Wire Crate, category: bulky, options: {size: 42 in}, quantity: 1, unit_price: '109.00', tax: '8.83'}
      - {id: '2', sku: BED-M-GRAY, name: Bolster Dog Bed, category: beds, options: {size: M, color: gray}, quantity: 1, unit_price: '59.00', tax: '4.78'}
      - {id: '3', sku: TOY, name: Squeaky Mallard, category: toys, quantity: 1, unit_price: '12.00', tax: '0.97'}
  - number: W88466
    customer: ellen
    status: delivered
    days_ago: 4
    currency: USD
    country: US
    shipping_address: {line1: 72 Tidewater Court, city: Olympia, region: WA, postcode: '98502', country: US}
    tracking: PX0320305126
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 9356, amount: '120.45'}
    lines:
      - {id: '1', sku: KIB-24LB-CHICKEN, name: Prairie Dry Dog Food, category: food, options: {size: 24 lb, flavor: chicken}, quantity: 1, unit_price: '64.00', tax: '6.08'}
      - {id: '2', sku: FLE-2055LB, name: Flea Drops for Dogs, category: health, options: {weight: 20-55 lb}, quantity: 1, unit_price: '46.00', tax: '4.37'}
  - number: W88624
    customer: devon
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 950 Ironwood Flats Unit 8, city: Denver, region: CO, postcode: '80211', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1649, amount: '136.37'}
    lines:
      - {id: '1', sku: FLE-UNDER20LB, name: Flea Drops for Dogs, category: health, options: {weight: under 20 lb}, quantity: 2, unit_price: '46.00', tax: '7.18'}
      - {id: '2', sku: KIB-5LB-LAMB, name: Prairie Dry Dog Food, category: food, options: {size: 5 lb, flavor: lamb}, quantity: 1, unit_price: '26.00', tax: '2.03'}
      - {id: '3', sku: TRT-LIVER, name: Training Treats, category: food, options: {flavor: liver}, quantity: 1, unit_price: '8.50', tax: '0.66'}
  - number: W88431
    customer: patty
    status: delivered
    days_ago: 6
    currency: USD
    country: US
    shipping_address: {line1: 18 Shagbark Lane, city: Appleton, region: WI, postcode: '54915', country: US}
    tracking: PX4026799616
    shipping: '5.99'
    payments:
      - {method: paypal, label: PayPal, amount: '55.59'}
    lines:
      - {id: '1', sku: TAG-BONE, name: Engraved ID Tag, category: accessories, options: {shape: bone}, tags: [personalized], quantity: 1, unit_price: '13.00', tax: '0.72'}
      - {id: '2', sku: TAG-CIRCLE, name: Engraved ID Tag, category: accessories, options: {shape: circle}, tags: [personalized], quantity: 1, unit_price: '13.00', tax: '0.72'}
      - {id: '3', sku: LSH-RED, name: Rope Leash, category: walking, options: {color: red}, quantity: 1, unit_price: '21.00', tax: '1.16'}
  - number: W87012
    customer: arjun
    status: delivered
    days_ago: 112
    currency: USD
    country: US
    shipping_address: {line1: 265 Kestrel Heights, city: Cary, region: NC, postcode: '27519', country: US}
    tracking: PX0072457650
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5904, amount: '97.37'}
    lines:
      - {id: '1', sku: FTN-STEEL, name: Pet Water Fountain, category: feeding, options: {color: steel}, quantity: 1, unit_price: '52.00', tax: '3.64'}
      - {id: '2', sku: CAN-TURKEY, name: Cat Pate 12-Pack, category: food, options: {flavor: turkey}, quantity: 2, unit_price: '19.50', tax: '2.73'}
  - number: W88571
    customer: arjun
    status: shipped
    days_ago: 4
    currency: USD
    country: US
    shipping_address: {line1: 265 Kestrel Heights, city: Cary, region: NC, postcode: '27519', country: US}
    tracking: PX2510993715
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5904, amount: '126.26'}
    lines:
      - {id: '1', sku: TRE-GRAY, name: Three-Tier Cat Tree, category: bulky, options: {color: gray}, quantity: 1, unit_price: '118.00', tax: '8.26'}
