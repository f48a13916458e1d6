# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: wilma
    name: Wilma Eckhardt
    email: wilma.eckhardt@example.com
    postcode: '17602'
    address: {line1: 604 Buttonwood Pike, city: Lancaster, region: PA, postcode: '17602', country: US}
  - id: tyler
    name: Tyler Brannigan
    email: tyler.brannigan@example.com
    postcode: '66213'
    address: {line1: 2918 Fox Run Circle, city: Overland Park, region: KS, postcode: '66213', country: US}
  - id: fatemeh
    name: Fatemeh Daryaei
    email: fatemeh.daryaei@example.com
    postcode: '89509'
    address: {line1: 51 Sagebrush Terrace, city: Reno, region: NV, postcode: '89509', country: US}
    payment_methods:
      - {id: visa-2950, method: card, label: Visa 2950}
      - {id: paypal, method: paypal, label: PayPal}
  - id: earl
    name: Earl Hutchins
    email: earl.hutchins@example.com
    postcode: '65301'
    address: {line1: 1077 County Line Road, city: Sedalia, region: MO, postcode: '65301', country: US}
  - id: noelle
    name: Noelle Prudhomme
    email: noelle.prudhomme@example.com
    postcode: '36608'
    address: {line1: 340 Camellia Walk, city: Mobile, region: AL, postcode: '36608', country: US}
  - id: greg
    name: Greg Sandoval
    email: greg.sandoval@example.com
    postcode: '28805'
    address: {line1: 86 Overlook Spur, city: Asheville, region: NC, postcode: '28805', country: US}
  - id: latoya
    name: Latoya Merriweather
    email: latoya.merriweather@example.com
    postcode: '38117'
    address: {line1: 4730 Greenbriar Cove, city: Memphis, region: TN, postcode: '38117', country: US}
    payment_methods:
      - {id: visa-9173, method: card, label: Visa 9173}
      - {id: mastercard-5260, method: card, label: Mastercard 5260}
  - id: norman
    name: Norman Tibbets
    email: norman.tibbets@example.com
    postcode: '04530'
    address: {line1: 22 Lobster Cove Road, city: Bath, region: ME, postcode: '04530', country: US}
  - id: brianna
    name: Brianna Kessler
    email: brianna.kessler@example.com
    postcode: '46815'
    address: {line1: 1565 Maple Grove Court, city: Fort Wayne, region: IN, postcode: '46815', country: US}
products:
  - id: bare-root-shrub-rose
    name: Bare-Root Shrub Rose
    category: plants
    variants:
      - {sku: ROS-BLUSH, options: {color: blush}, price: '32.00'}
      - {sku: ROS-CRIMSON, options: {color: crimson}, price: '32.00'}
      - {sku: ROS-YELLOW, options: {color: yellow}, price: '32.00', in_stock: false}
  - id: english-lavender
    name: English Lavender
    category: plants
    variants:
      - {sku: LAV-4INPOT, options: {size: 4 in pot}, price: '12.00'}
      - {sku: LAV-1GAL, options: {size: 1 gal}, price: '23.00'}
  - id: blueberry-bush
    name: Blueberry Bush
    category: plants
    variants:
      - {sku: BLU-EARLY, options: {variety: early}, price: '27.00'}
      - {sku: BLU-MIDSEASON, options: {variety: midseason}, price: '27.00'}
      - {sku: BLU-LATE, options: {variety: late}, price: '27.00'}
  - id: tulip-bulbs-25-pack
    name: Tulip Bulbs 25-Pack
    category: bulbs
    variants:
      - {sku: TUL-RED, options: {color: red}, price: '21.00'}
      - {sku: TUL-WHITE, options: {color: white}, price: '21.00'}
      - {sku: TUL-MIXED, options: {color: mixed}, price: '21.00'}
  - id: heirloom-tomato-seeds
    name: Heirloom Tomato Seeds
    category: seeds
    variants:
      - {sku: TOM-CHERRY, options: {variety: cherry}, price: '4.25'}
      - {sku: TOM-BEEFSTEAK, options: {variety: beefsteak}, price: '4.25'}
      - {sku: TOM-PASTE, options: {variety: paste}, price: '4.25'}
  - id: rubber-garden-hose
    name: Rubber Garden Hose
    category: watering
    variants:
      - {sku: HOS-25FT, options: {length: 25 ft}, price: '39.00'}
      - {sku: HOS-50FT, options: {length: 50 ft}, price: '55.00'}
      - {sku: HOS-100FT, options: {length: 100 ft}, price: '84.00', in_stock: false}
  - id: bypass-pruners
    name: Bypass Pruners
    category: tools
    variants:
      - {sku: PRN-RIGHT, options: {hand: right}, price: '36.00'}
      - {sku: PRN-LEFT, options: {hand: left}, price: '36.00'}
  - id: glazed-planter
    name: Glazed Planter
    category: pots
    variants:
      - {sku: POT-12IN-COBALT, options: {size: 12 in, color: cobalt}, price: '44.00'}
      - {sku: POT-12IN-CELADON, options: {size: 12 in, color: celadon}, price: '44.00'}
      - {sku: POT-16IN-COBALT, options: {size: 16 in, color: cobalt}, price: '68.00', in_stock: false}
      - {sku: POT-16IN-CELADON, options: {size: 16 in, color: celadon}, price: '68.00'}
  - id: cedar-raised-bed-kit
    name: Cedar Raised Bed Kit
    category: structures
    variants:
      - {sku: BED-4X4, options: {size: 4x4}, price: '139.00'}
      - {sku: BED-4X8, options: {size: 4x8}, price: '209.00'}
  - id: cordless-lawn-mower
    name: Cordless Lawn Mower
    category: power_equipment
    variants:
      - {sku: MOW, price: '349.00'}
  - id: organic-plant-food
    name: Organic Plant Food
    category: soil
    variants:
      - {sku: FER-4LB, options: {size: 4 lb}, price: '18.00'}
      - {sku: FER-12LB, options: {size: 12 lb}, price: '37.00'}
  - id: goatskin-gloves
    name: Goatskin Gloves
    category: clothing
    variants:
      - {sku: GLV-S, options: {size: S}, price: '22.00'}
      - {sku: GLV-M, options: {size: M}, price: '22.00'}
      - {sku: GLV-L, options: {size: L}, price: '22.00'}
orders:
  - number: TA-15842
    customer: wilma
    status: delivered
    days_ago: 3
    currency: USD
    country: US
    shipping_address: {line1: 604 Buttonwood Pike, city: Lancaster, region: PA, postcode: '17602', country: US}
    tracking: PX1287253801
    shipping: '9.95'
    payments:
      - {method: card, label: Visa 7362, amount: '138.21'}
    lines:
      - {id: '1', sku: LAV-4INPOT, name: English Lavender, category: plants, options: {size: 4 in pot}, quantity: 6, unit_price: '12.00', tax: '4.32'}
      - {id: '2', sku: BLU-EARLY, name: Blueberry Bush, category: plants, options: {variety: early}, quantity: 1, unit_price: '27.00', tax: '1.62'}
      - {id: '3', sku: GLV-S, name: Goatskin Gloves, category: clothing, options: {size: S}, quantity: 1, unit_price: '22.00', tax: '1.32'}
  - number: TA-15610
    customer: tyler
    status: delivered
    days_ago: 19
    currency: USD
    country: US
    shipping_address: {line1: 2918 Fox Run Circle, city: Overland Park, region: KS, postcode: '66213', country: US}
    tracking: PX3579729738
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 4085, amount: '428.24'}
    lines:
      - {id: '1', sku: MOW, name: Cordless Lawn Mower, category: power_equipment, quantity: 1, unit_price: '349.00', tax: '20.94'}
      - {id: '2', sku: HOS-50FT, name: Rubber Garden Hose, category: watering, options: {length: 50 ft}, quantity: 1, unit_price: '55.00', tax: '3.30'}
  - number: TA-15871
    customer: fatemeh
    status: delivered
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 51 Sagebrush Terrace, city: Reno, region: NV, postcode: '89509', country: US}
    tracking: PX4271762768
    shipping: '9.95'
    payments:
      - {method: card, label: Visa 2950, amount: '115.95'}
    lines:
      - {id: '1', sku: ROS-CRIMSON, name: Bare-Root Shrub Rose, category: plants, options: {color: crimson}, quantity: 2, unit_price: '32.00', tax: '3.84'}
      - {id: '2', sku: PRN-RIGHT, name: Bypass Pruners, category: tools, options: {hand: right}, quantity: 1, unit_price: '36.00', tax: '2.16'}
  - number: TA-15702
    customer: earl
    status: pending
    days_ago: 11
    currency: USD
    country: US
    shipping_address: {line1: 1077 County Line Road, city: Sedalia, region: MO, postcode: '65301', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 6817, amount: '185.93'}
    lines:
      - {id: '1', sku: BLU-MIDSEASON, name: Blueberry Bush, category: plants, options: {variety: midseason}, quantity: 3, unit_price: '27.00', tax: '6.56'}
      - {id: '2', sku: BLU-LATE, name: Blueberry Bush, category: plants, options: {variety: late}, quantity: 2, unit_price: '27.00', tax: '4.37'}
      - {id: '3', sku: FER-12LB, name: Organic Plant Food, category: soil, options: {size: 12 lb}, quantity: 1, unit_price: '37.00', tax: '3.00'}
  - number: TA-15795
    customer: noelle
    status: delivered
    days_ago: 8
    currency: USD
    country: US
    shipping_address: {line1: 340 Camellia Walk, city: Mobile, region: AL, postcode: '36608', country: US}
    tracking: PX1815036922
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 7006, amount: '213.06'}
    lines:
      - {id: '1', sku: POT-12IN-COBALT, name: Glazed Planter, category: pots, options: {size: 12 in, color: cobalt}, quantity: 2, unit_price: '44.00', tax: '5.28'}
      - {id: '2', sku: POT-12IN-CELADON, name: Glazed Planter, category: pots, options: {size: 12 in, color: celadon}, quantity: 1, unit_price: '44.00', tax: '2.64'}
      - {id: '3', sku: LAV-1GAL, name: English Lavender, category: plants, options: {size: 1 gal}, quantity: 3, unit_price: '23.00', tax: '4.14'}
  - number: TA-15330
    customer: greg
    status: delivered
    days_ago: 38
    currency: USD
    country: US
    shipping_address: {line1: 86 Overlook Spur, city: Asheville, region: NC, postcode: '28805', country: US}
    tracking: PX3785619235
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 3429, amount: '147.66'}
    lines:
      - {id: '1', sku: ROS-BLUSH, name: Bare-Root Shrub Rose, category: plants, options: {color: blush}, quantity: 3, unit_price: '32.00', tax: '6.72'}
      - {id: '2', sku: TUL-MIXED, name: Tulip Bulbs 25-Pack, category: bulbs, options: {color: mixed}, quantity: 2, unit_price: '21.00', tax: '2.94'}
  - number: TA-12904
    customer: greg
    status: delivered
    days_ago: 200
    currency: USD
    country: US
    shipping_address: {line1: 86 Overlook Spur, city: Asheville, region: NC, postcode: '28805', country: US}
    tracking: PX1571020182
    shipping: '9.95'
    payments:
      - {method: card, label: Mastercard 3429, amount: '92.34'}
    lines:
      - {id: '1', sku: HOS-50FT, name: Rubber Garden Hose, category: watering, options: {length: 50 ft}, quantity: 1, unit_price: '55.00', tax: '3.85'}
      - {id: '2', sku: GLV-L, name: Goatskin Gloves, category: clothing, options: {size: L}, quantity: 1, unit_price: '22.00', tax: '1.54'}
  - number: TA-15903
    customer: latoya
    status: pending
    days_ago: 0
    currency: USD
    country: US
    shipping_address: {line1: 4730 Greenbriar Cove, city: Memphis, region: TN, postcode: '38117', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9173, amount: '317.65'}
    lines:
      - {id: '1', sku: BED-4X4, name: Cedar Raised Bed Kit, category: structures, options: {size: 4x4}, quantity: 2, unit_price: '139.00', tax: '25.72'}
      - {id: '2', sku: TOM-CHERRY, name: Heirloom Tomato Seeds, category: seeds, options: {variety: cherry}, quantity: 2, unit_price: '4.25', tax: '0.79'}
      - {id: '3', sku: TOM-PASTE, name: Heirloom Tomato Seeds, category: seeds, options: {variety: paste}, quantity: 1, unit_price: '4.25', tax: '0.39'}
  - number: TA-15820
    customer: norman
    status: delivered
    days_ago: 6
    currency: USD
    country: US
    shipping_address: {line1: 22 Lobster Cove Road, city: Bath, region: ME, postcode: '04530', country: US}
    tracking: PX4109183363
    shipping: '9.95'
    payments:
      - {method: card, label: Visa 1594, amount: '80.71'}
    lines:
      - {id: '1', sku: TOM-BEEFSTEAK, name: Heirloom Tomato Seeds, category: seeds, options: {variety: beefsteak}, quantity: 2, unit_price: '4.25', tax: '0.51'}
      - {id: '2', sku: TOM-CHERRY, name: Heirloom Tomato Seeds, category: seeds, options: {variety: cherry}, quantity: 1, unit_price: '4.25', tax: '0.26'}
      - {id: '3', sku: PRN-RIGHT, name: Bypass Pruners, category: tools, options: {hand: right}, quantity: 1, unit_price: '36.00', tax: '2.16'}
      - {id: '4', sku: FER-4LB, name: Organic Plant Food, category: soil, options: {size: 4 lb}, quantity: 1, unit_price: '18.00', tax: '1.08'}
  - number: TA-15748
    customer: brianna
    status: delivered
    days_ago: 12
    currency: USD
    country: US
    shipping_address: {line1: 1565 Maple Grove Court, city: Fort Wayne, region: IN, postcode: '46815', country: US}
    tracking: PX2804957450
    shipping: '0.00'
    payments:
      - {method: gift_card, label: Gift card, amount: '50.00'}
      - {method: paypal, label: PayPal, amount: '339.02'}
    lines:
      - {id: '1', sku: TUL-RED, name: Tulip Bulbs 25-Pack, category: bulbs, options: {color: red}, quantity: 4, unit_price: '21.00', tax: '5.04'}
      - {id: '2', sku: BED-4X8, name: Cedar Raised Bed Kit, category: structures, options: {size: 4x8}, quantity: 1, unit_price: '209.00', tax: '12.54'}
      - {id: '3', sku: FER-12LB, name: Organic Plant Food, category: soil, options: {size: 12 lb}, quantity: 2, unit_price: '37.00', tax: '4.44'}
