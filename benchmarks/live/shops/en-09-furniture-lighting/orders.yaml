# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: meredith
    name: Meredith Ashcraft
    email: meredith.ashcraft@example.com
    postcode: '28207'
    address: {line1: 1412 Wisteria Bend, city: Charlotte, region: NC, postcode: '28207', country: US}
  - id: vince
    name: Vince Tartaglia
    email: vince.tartaglia@example.com
    postcode: '10704'
    address: {line1: 59 Bleecker Commons, city: Yonkers, region: NY, postcode: '10704', country: US}
  - id: soo-jin
    name: Soo-jin Baek
    email: soojin.baek@example.com
    postcode: '60564'
    address: {line1: 3307 Harrow Glen, city: Naperville, region: IL, postcode: '60564', country: US}
    payment_methods:
      - {id: visa-9408, method: card, label: Visa 9408}
      - {id: mastercard-2736, method: card, label: Mastercard 2736}
  - id: hank
    name: Hank Brubaker
    email: hank.brubaker@example.com
    postcode: '59101'
    address: {line1: 770 Stockyard Road, city: Billings, region: MT, postcode: '59101', country: US}
  - id: talia
    name: Talia Rosenfeld
    email: talia.rosenfeld@example.com
    postcode: '02143'
    address: {line1: 26 Gaslight Mews, city: Somerville, region: MA, postcode: '02143', country: US}
  - id: andre
    name: Andre Lacoste
    email: andre.lacoste@example.com
    postcode: '70806'
    address: {line1: 918 Carondelet Row, city: Baton Rouge, region: LA, postcode: '70806', country: US}
    payment_methods:
      - {id: visa-8327, method: card, label: Visa 8327}
      - {id: amex-3002, method: card, label: Amex 3002}
  - id: beverly
    name: Beverly Kuhlman
    email: beverly.kuhlman@example.com
    postcode: '45429'
    address: {line1: 145 Cider Mill Lane, city: Dayton, region: OH, postcode: '45429', country: US}
  - id: cody
    name: Cody Lindgren
    email: cody.lindgren@example.com
    postcode: '55404'
    address: {line1: 2200 Nicollet Yard Apt 514, city: Minneapolis, region: MN, postcode: '55404', country: US}
  - id: philippa
    name: Philippa Grantham
    email: philippa.grantham@example.com
    postcode: '23226'
    address: {line1: 8 Carriage House Way, city: Richmond, region: VA, postcode: '23226', country: US}
    payment_methods:
      - {id: visa-2641, method: card, label: Visa 2641}
products:
  - id: harbor-sofa
    name: Harbor Sofa
    category: furniture
    variants:
      - {sku: SOF-FLAX, options: {fabric: flax}, price: '1480.00'}
      - {sku: SOF-PEWTER, options: {fabric: pewter}, price: '1480.00'}
      - {sku: SOF-FORESTVELVET, options: {fabric: forest velvet}, price: '1660.00'}
  - id: trestle-dining-table
    name: Trestle Dining Table
    category: furniture
    variants:
      - {sku: TBL-OAK-60IN, options: {finish: oak, length: 60 in}, price: '790.00'}
      - {sku: TBL-OAK-78IN, options: {finish: oak, length: 78 in}, price: '940.00'}
      - {sku: TBL-WALNUT-60IN, options: {finish: walnut, length: 60 in}, price: '880.00'}
      - {sku: TBL-WALNUT-78IN, options: {finish: walnut, length: 78 in}, price: '1030.00', in_stock: false}
  - id: spindle-dining-chair
    name: Spindle Dining Chair
    category: furniture
    variants:
      - {sku: CHR-OAK, options: {finish: oak}, price: '135.00'}
      - {sku: CHR-BLACK, options: {finish: black}, price: '135.00'}
  - id: two-drawer-nightstand
    name: Two-Drawer Nightstand
    category: furniture
    variants:
      - {sku: NST-OAK, options: {finish: oak}, price: '210.00'}
      - {sku: NST-WALNUT, options: {finish: walnut}, price: '235.00'}
      - {sku: NST-WHITE, options: {finish: white}, price: '210.00', in_stock: false}
  - id: ladder-bookcase
    name: Ladder Bookcase
    category: furniture
    variants:
      - {sku: BKC-OAK, options: {finish: oak}, price: '245.00'}
      - {sku: BKC-BLACK, options: {finish: black}, price: '245.00'}
  - id: dome-pendant-light
    name: Dome Pendant Light
    category: fixtures
    variants:
      - {sku: PND-BRASS-12IN, options: {finish: brass, size: 12 in}, price: '118.00'}
      - {sku: PND-BRASS-16IN, options: {finish: brass, size: 16 in}, price: '152.00', in_stock: false}
      - {sku: PND-BLACK-12IN, options: {finish: black, size: 12 in}, price: '118.00'}
      - {sku: PND-BLACK-16IN, options: {finish: black, size: 16 in}, price: '152.00'}
      - {sku: PND-WHITE-12IN, options: {finish: white, size: 12 in}, price: '118.00'}
      - {sku: PND-WHITE-16IN, options: {finish: white, size: 16 in}, price: '152.00'}
  - id: arc-floor-lamp
    name: Arc Floor Lamp
    category: lamps
    variants:
      - {sku: FLR-BRASS, options: {finish: brass}, price: '169.00'}
      - {sku: FLR-NICKEL, options: {finish: nickel}, price: '169.00'}
  - id: ceramic-table-lamp
    name: Ceramic Table Lamp
    category: lamps
    variants:
      - {sku: TLP-CHALK, options: {color: chalk}, price: '84.00'}
      - {sku: TLP-INK, options: {color: ink}, price: '84.00'}
      - {sku: TLP-TERRACOTTA, options: {color: terracotta}, price: '84.00'}
  - id: flatweave-wool-rug
    name: Flatweave Wool Rug
    category: rugs
    variants:
      - {sku: RUG-5X8-NATURAL, options: {size: 5x8, color: natural}, price: '220.00'}
      - {sku: RUG-5X8-INDIGO, options: {size: 5x8, color: indigo}, price: '220.00'}
      - {sku: RUG-8X10-NATURAL, options: {size: 8x10, color: natural}, price: '410.00'}
      - {sku: RUG-8X10-INDIGO, options: {size: 8x10, color: indigo}, price: '410.00', in_stock: false}
  - id: led-globe-bulb
    name: LED Globe Bulb
    category: bulbs
    variants:
      - {sku: BLB-WARM, options: {tone: warm}, price: '9.00'}
      - {sku: BLB-DAYLIGHT, options: {tone: daylight}, price: '9.00'}
orders:
  - number: OL72045
    customer: meredith
    status: delivered
    days_ago: 5
    currency: USD
    country: US
    shipping_address: {line1: 1412 Wisteria Bend, city: Charlotte, region: NC, postcode: '28207', country: US}
    tracking: PX0145499538
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 5009, amount: '1712.00'}
    lines:
      - {id: '1', sku: TBL-OAK-60IN, name: Trestle Dining Table, category: furniture, options: {finish: oak, length: 60 in}, quantity: 1, unit_price: '790.00', tax: '55.30'}
      - {id: '2', sku: CHR-OAK, name: Spindle Dining Chair, category: furniture, options: {finish: oak}, quantity: 6, unit_price: '135.00', tax: '56.70'}
  - number: OL71530
    customer: vince
    status: delivered
    days_ago: 9
    currency: USD
    country: US
    shipping_address: {line1: 59 Bleecker Commons, city: Yonkers, region: NY, postcode: '10704', country: US}
    tracking: PX0603531999
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 1862, amount: '1598.40'}
    lines:
      - {id: '1', sku: SOF-PEWTER, name: Harbor Sofa, category: furniture, options: {fabric: pewter}, tags: [made_to_order], quantity: 1, unit_price: '1480.00', tax: '118.40'}
  - number: OL71902
    customer: soo-jin
    status: pending
    days_ago: 24
    currency: USD
    country: US
    shipping_address: {line1: 3307 Harrow Glen, city: Naperville, region: IL, postcode: '60564', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9408, amount: '2060.10'}
    lines:
      - {id: '1', sku: SOF-FLAX, name: Harbor Sofa, category: furniture, options: {fabric: flax}, tags: [made_to_order], quantity: 1, unit_price: '1480.00', tax: '133.20'}
      - {id: '2', sku: RUG-8X10-NATURAL, name: Flatweave Wool Rug, category: rugs, options: {size: 8x10, color: natural}, quantity: 1, unit_price: '410.00', tax: '36.90'}
  - number: OL72088
    customer: hank
    status: delivered
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 770 Stockyard Road, city: Billings, region: MT, postcode: '59101', country: US}
    tracking: PX3668448803
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 6193, amount: '638.00'}
    lines:
      - {id: '1', sku: NST-WALNUT, name: Two-Drawer Nightstand, category: furniture, options: {finish: walnut}, quantity: 2, unit_price: '235.00'}
      - {id: '2', sku: TLP-INK, name: Ceramic Table Lamp, category: lamps, options: {color: ink}, quantity: 2, unit_price: '84.00'}
  - number: OL71988
    customer: talia
    status: delivered
    days_ago: 17
    currency: USD
    country: US
    shipping_address: {line1: 26 Gaslight Mews, city: Somerville, region: MA, postcode: '02143', country: US}
    tracking: PX3352068674
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4075, amount: '404.82'}
    lines:
      - {id: '1', sku: PND-BRASS-12IN, name: Dome Pendant Light, category: fixtures, options: {finish: brass, size: 12 in}, quantity: 3, unit_price: '118.00', tax: '22.13'}
      - {id: '2', sku: BLB-DAYLIGHT, name: LED Globe Bulb, category: bulbs, options: {tone: daylight}, quantity: 3, unit_price: '9.00', tax: '1.69'}
  - number: OL72140
    customer: andre
    status: pending
    days_ago: 1
    currency: USD
    country: US
    shipping_address: {line1: 918 Carondelet Row, city: Baton Rouge, region: LA, postcode: '70806', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 8327, amount: '1588.94'}
    lines:
      - {id: '1', sku: TBL-OAK-60IN, name: Trestle Dining Table, category: furniture, options: {finish: oak, length: 60 in}, quantity: 1, unit_price: '790.00', tax: '47.40'}
      - {id: '2', sku: CHR-BLACK, name: Spindle Dining Chair, category: furniture, options: {finish: black}, quantity: 4, unit_price: '135.00', tax: '32.40'}
      - {id: '3', sku: FLR-NICKEL, name: Arc Floor Lamp, category: lamps, options: {finish: nickel}, quantity: 1, unit_price: '169.00', tax: '10.14'}
  - number: OL72010
    customer: beverly
    status: shipped
    days_ago: 12
    currency: USD
    country: US
    shipping_address: {line1: 145 Cider Mill Lane, city: Dayton, region: OH, postcode: '45429', country: US}
    tracking: PX0095495512
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 7954, amount: '525.53'}
    lines:
      - {id: '1', sku: BKC-OAK, name: Ladder Bookcase, category: furniture, options: {finish: oak}, quantity: 2, unit_price: '245.00', tax: '35.53'}
  - number: OL71811
    customer: beverly
    status: delivered
    days_ago: 22
    currency: USD
    country: US
    shipping_address: {line1: 145 Cider Mill Lane, city: Dayton, region: OH, postcode: '45429', country: US}
    tracking: PX1846602648
    shipping: '19.00'
    payments:
      - {method: card, label: Mastercard 7954, amount: '209.90'}
    lines:
      - {id: '1', sku: FLR-BRASS, name: Arc Floor Lamp, category: lamps, options: {finish: brass}, quantity: 1, unit_price: '169.00', tax: '12.25'}
      - {id: '2', sku: BLB-WARM, name: LED Globe Bulb, category: bulbs, options: {tone: warm}, quantity: 1, unit_price: '9.00', tax: '0.65'}
  - number: OL72071
    customer: cody
    status: delivered
    days_ago: 4
    currency: USD
    country: US
    shipping_address: {line1: 2200 Nicollet Yard Apt 514, city: Minneapolis, region: MN, postcode: '55404', country: US}
    tracking: PX0619491912
    shipping: '0.00'
    payments:
      - {method: paypal, label: PayPal, amount: '589.63'}
    lines:
      - {id: '1', sku: BKC-BLACK, name: Ladder Bookcase, category: furniture, options: {finish: black}, quantity: 1, unit_price: '245.00', tax: '18.13'}
      - {id: '2', sku: RUG-5X8-INDIGO, name: Flatweave Wool Rug, category: rugs, options: {size: 5x8, color: indigo}, quantity: 1, unit_price: '220.00', tax: '16.28'}
      - {id: '3', sku: TLP-CHALK, name: Ceramic Table Lamp, category: lamps, options: {color: chalk}, quantity: 1, unit_price: '84.00', tax: '6.22'}
  - number: OL72133
    customer: philippa
    status: pending
    days_ago: 2
    currency: USD
    country: US
    shipping_address: {line1: 8 Carriage House Way, city: Richmond, region: VA, postcode: '23226', country: US}
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2641, amount: '1759.60'}
    lines:
      - {id: '1', sku: SOF-FORESTVELVET, name: Harbor Sofa, category: furniture, options: {fabric: forest velvet}, tags: [made_to_order], quantity: 1, unit_price: '1660.00', tax: '99.60'}
  - number: OL71960
    customer: philippa
    status: delivered
    days_ago: 20
    currency: USD
    country: US
    shipping_address: {line1: 8 Carriage House Way, city: Richmond, region: VA, postcode: '23226', country: US}
    tracking: PX1469327358
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 2641, amount: '455.80'}
    lines:
      - {id: '1', sku: NST-OAK, name: Two-Drawer Nightstand, category: furniture, options: {finish: oak}, quantity: 1, unit_price: '210.00', tax: '12.60'}
      - {id: '2', sku: RUG-5X8-NATURAL, name: Flatweave Wool Rug, category: rugs, options: {size: 5x8, color: natural}, quantity: 1, unit_price: '220.00', tax: '13.20'}
