# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
  - id: jonathan
    name: Jonathan Ellery
    email: jonathan.ellery@example.com
    postcode: BA1 5LY
    address: {line1: 18 Paragon Buildings, city: Bath, postcode: BA1 5LY, country: GB}
    payment_methods:
      - {id: amex-1002, method: card, label: Amex 1002}
      - {id: visa-6638, method: card, label: Visa 6638}
  - id: aoife
    name: Aoife Brannock
    email: aoife.brannock@example.com
    postcode: BT28 1TX
    address: {line1: 7 Linenhall Close, city: Lisburn, postcode: BT28 1TX, country: GB}
  - id: craig
    name: Craig Dunmore
    email: craig.dunmore@example.com
    postcode: DD5 2AH
    address: {line1: 93 Ferry Loan, city: Dundee, postcode: DD5 2AH, country: GB}
  - id: meiling
    name: Meiling Chau
    email: meiling.chau@example.com
    postcode: B18 6EW
    address: {line1: 46 Garnet Wharf, city: Birmingham, postcode: B18 6EW, country: GB}
  - id: verity
    name: Verity Askham
    email: verity.askham@example.com
    postcode: YO30 7BZ
    address: {line1: 12 Bootham Garth, city: York, postcode: YO30 7BZ, country: GB}
  - id: femi
    name: Femi Oduya
    email: femi.oduya@example.com
    postcode: SE15 4NQ
    address: {line1: 150 Calico Road, city: London, postcode: SE15 4NQ, country: GB}
    payment_methods:
      - {id: visa-3346, method: card, label: Visa 3346}
      - {id: mastercard-8127, method: card, label: Mastercard 8127}
  - id: dorothy
    name: Dorothy Pemberton
    email: dorothy.pemberton@example.com
    postcode: TN30 6AP
    address: {line1: 3 Lychgate Cottages, city: Tenterden, postcode: TN30 6AP, country: GB}
  - id: liam
    name: Liam Prosser
    email: liam.prosser@example.com
    postcode: NP19 8FD
    address: {line1: 64 Tramway Avenue, city: Newport, postcode: NP19 8FD, country: GB}
  - id: saskia
    name: Saskia Thorne
    email: saskia.thorne@example.com
    postcode: GL52 3EA
    address: {line1: 21 Orchard Butts, city: Cheltenham, postcode: GL52 3EA, country: GB}
    payment_methods:
      - {id: visa-9467, method: card, label: Visa 9467}
products:
  - id: sapphire-solitaire-ring
    name: Sapphire Solitaire Ring
    category: rings
    variants:
      - {sku: SOL-K, options: {size: K}, price: '890.00'}
      - {sku: SOL-L, options: {size: L}, price: '890.00'}
      - {sku: SOL-M, options: {size: M}, price: '890.00'}
      - {sku: SOL-N, options: {size: N}, price: '890.00'}
      - {sku: SOL-P, options: {size: P}, price: '890.00', in_stock: false}
  - id: hammered-stacking-ring
    name: Hammered Stacking Ring
    category: rings
    variants:
      - {sku: STK-K-SILVER, options: {size: K, metal: silver}, price: '38.00'}
      - {sku: STK-K-GOLDVERMEIL, options: {size: K, metal: gold vermeil}, price: '55.00'}
      - {sku: STK-M-SILVER, options: {size: M, metal: silver}, price: '38.00'}
      - {sku: STK-M-GOLDVERMEIL, options: {size: M, metal: gold vermeil}, price: '55.00'}
      - {sku: STK-N-SILVER, options: {size: N, metal: silver}, price: '38.00'}
      - {sku: STK-N-GOLDVERMEIL, options: {size: N, metal: gold vermeil}, price: '55.00', in_stock: false}
      - {sku: STK-P-SILVER, options: {size: P, metal: silver}, price: '38.00'}
      - {sku: STK-P-GOLDVERMEIL, options: {size: P, metal: gold vermeil}, price: '55.00'}
  - id: moonstone-pendant
    name: Moonstone Pendant
    category: necklaces
    variants:
      - {sku: PEN-16IN-SILVER, options: {length: 16in, metal: silver}, price: '74.00'}
      - {sku: PEN-16IN-GOLDVERMEIL, options: {length: 16in, metal: gold vermeil}, price: '96.00'}
      - {sku: PEN-18IN-SILVER, options: {length: 18in, metal: silver}, price: '74.00'}
      - {sku: PEN-18IN-GOLDVERMEIL, options: {length: 18in, metal: gold vermeil}, price: '96.00'}
      - {sku: PEN-20IN-SILVER, options: {length: 20in, metal: silver}, price: '80.00'}
      - {sku: PEN-20IN-GOLDVERMEIL, options: {length: 20in, metal: gold vermeil}, price: '102.00'}
  - id: engraved-oval-locket
    name: Engraved Oval Locket
    category: necklaces
    variants:
      - {sku: LOC-SILVER, options: {metal: silver}, price: '96.00'}
      - {sku: LOC-GOLDVERMEIL, options: {metal: gold vermeil}, price: '124.00'}
  - id: twist-hoop-earrings
    name: Twist Hoop Earrings
    category: earrings
    variants:
      - {sku: HOP-SILVER, options: {metal: silver}, price: '46.00'}
      - {sku: HOP-GOLDVERMEIL, options: {metal: gold vermeil}, price: '60.00'}
  - id: pearl-stud-earrings
    name: Pearl Stud Earrings
    category: earrings
    variants:
      - {sku: PRL, price: '58.00'}
  - id: archive-sale-wave-bangle
    name: Archive Sale Wave Bangle
    category: bracelets
    variants:
      - {sku: BNG-SMALL, options: {size: small}, price: '42.00', in_stock: false}
      - {sku: BNG-MEDIUM, options: {size: medium}, price: '42.00'}
      - {sku: BNG-LARGE, options: {size: large}, price: '42.00'}
  - id: knot-cufflinks
    name: Knot Cufflinks
    category: cufflinks
    variants:
      - {sku: CUF, price: '52.00'}
  - id: engraved-hip-flask
    name: Engraved Hip Flask
    category: gifts
    variants:
      - {sku: FLK, price: '39.00'}
  - id: scented-candle
    name: Scented Candle
    category: gifts
    variants:
      - {sku: CND-QUINCE, options: {scent: quince}, price: '26.00', in_stock: false}
      - {sku: CND-CEDAR, options: {scent: cedar}, price: '26.00'}
      - {sku: CND-SEASALT, options: {scent: sea salt}, price: '26.00'}
  - id: velvet-jewellery-box
    name: Velvet Jewellery Box
    category: gifts
    variants:
      - {sku: BOX-TEAL, options: {colour: teal}, price: '44.00'}
      - {sku: BOX-BLUSH, options: {colour: blush}, price: '44.00'}
  - id: gift-voucher
    name: Gift Voucher
    category: gift_card
    variants:
      - {sku: GV, price: '50.00'}
orders:
  - number: QL8340
    customer: jonathan
    status: delivered
    days_ago: 41
    currency: GBP
    country: GB
    shipping_address: {line1: 18 Paragon Buildings, city: Bath, postcode: BA1 5LY, country: GB}
    prices_include_tax: true
    tracking: GBX0856788802
    shipping: '0.00'
    payments:
      - {method: card, label: Amex 1002, amount: '890.00'}
    lines:
      - {id: '1', sku: SOL-L, name: Sapphire Solitaire Ring, category: rings, options: {size: L}, quantity: 1, unit_price: '890.00', tax: '148.33'}
  - number: QL8712
    customer: aoife
    status: delivered
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 7 Linenhall Close, city: Lisburn, postcode: BT28 1TX, country: GB}
    prices_include_tax: true
    tracking: GBX2808197879
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 4280, amount: '122.00'}
    lines:
      - {id: '1', sku: LOC-SILVER, name: Engraved Oval Locket, category: necklaces, options: {metal: silver}, tags: [personalised], quantity: 1, unit_price: '96.00', tax: '16.00'}
      - {id: '2', sku: CND-CEDAR, name: Scented Candle, category: gifts, options: {scent: cedar}, quantity: 1, unit_price: '26.00', tax: '4.33'}
  - number: QL8655
    customer: craig
    status: delivered
    days_ago: 12
    currency: GBP
    country: GB
    shipping_address: {line1: 93 Ferry Loan, city: Dundee, postcode: DD5 2AH, country: GB}
    prices_include_tax: true
    tracking: GBX1554745447
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 9915, amount: '934.00'}
    lines:
      - {id: '1', sku: SOL-M, name: Sapphire Solitaire Ring, category: rings, options: {size: M}, quantity: 1, unit_price: '890.00', tax: '148.33'}
      - {id: '2', sku: BOX-TEAL, name: Velvet Jewellery Box, category: gifts, options: {colour: teal}, quantity: 1, unit_price: '44.00', tax: '7.33'}
  - number: QL8690
    customer: meiling
    status: delivered
    days_ago: 8
    currency: GBP
    country: GB
    shipping_address: {line1: 46 Garnet Wharf, city: Birmingham, postcode: B18 6EW, country: GB}
    prices_include_tax: true
    tracking: GBX2155099108
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 7103, amount: '194.00'}
    lines:
      - {id: '1', sku: HOP-GOLDVERMEIL, name: Twist Hoop Earrings, category: earrings, options: {metal: gold vermeil}, quantity: 1, unit_price: '60.00', tax: '10.00'}
      - {id: '2', sku: PRL, name: Pearl Stud Earrings, category: earrings, quantity: 1, unit_price: '58.00', tax: '9.67'}
      - {id: '3', sku: STK-M-SILVER, name: Hammered Stacking Ring, category: rings, options: {size: M, metal: silver}, quantity: 2, unit_price: '38.00', tax: '12.67'}
  - number: QL8671
    customer: verity
    status: delivered
    days_ago: 10
    currency: GBP
    country: GB
    shipping_address: {line1: 12 Bootham Garth, city: York, postcode: YO30 7BZ, country: GB}
    prices_include_tax: true
    tracking: GBX1777348348
    shipping: '4.95'
    payments:
      - {method: paypal, label: PayPal, amount: '98.95'}
    lines:
      - {id: '1', sku: BNG-MEDIUM, name: Archive Sale Wave Bangle, category: bracelets, options: {size: medium}, tags: [archive_sale], quantity: 1, unit_price: '42.00', tax: '7.00'}
      - {id: '2', sku: CND-SEASALT, name: Scented Candle, category: gifts, options: {scent: sea salt}, quantity: 2, unit_price: '26.00', tax: '8.67'}
  - number: QL8760
    customer: femi
    status: pending
    days_ago: 0
    currency: GBP
    country: GB
    shipping_address: {line1: 150 Calico Road, city: London, postcode: SE15 4NQ, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 3346, amount: '100.00'}
    lines:
      - {id: '1', sku: PEN-16IN-SILVER, name: Moonstone Pendant, category: necklaces, options: {length: 16in, metal: silver}, quantity: 1, unit_price: '74.00', tax: '12.33'}
      - {id: '2', sku: CND-CEDAR, name: Scented Candle, category: gifts, options: {scent: cedar}, quantity: 1, unit_price: '26.00', tax: '4.33'}
  - number: QL8701
    customer: dorothy
    status: delivered
    days_ago: 3
    currency: GBP
    country: GB
    shipping_address: {line1: 3 Lychgate Cottages, city: Tenterden, postcode: TN30 6AP, country: GB}
    prices_include_tax: true
    tracking: GBX0661901836
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 5872, amount: '160.00'}
    lines:
      - {id: '1', sku: CUF, name: Knot Cufflinks, category: cufflinks, quantity: 1, unit_price: '52.00', tax: '8.67'}
      - {id: '2', sku: PRL, name: Pearl Stud Earrings, category: earrings, quantity: 1, unit_price: '58.00', tax: '9.67'}
      - {id: '3', sku: GV, name: Gift Voucher, category: gift_card, quantity: 1, unit_price: '50.00'}
  - number: QL7015
    customer: dorothy
    status: delivered
    days_ago: 190
    currency: GBP
    country: GB
    shipping_address: {line1: 3 Lychgate Cottages, city: Tenterden, postcode: TN30 6AP, country: GB}
    prices_include_tax: true
    tracking: GBX1680417159
    shipping: '4.95'
    payments:
      - {method: card, label: Visa 5872, amount: '78.95'}
    lines:
      - {id: '1', sku: PEN-18IN-SILVER, name: Moonstone Pendant, category: necklaces, options: {length: 18in, metal: silver}, quantity: 1, unit_price: '74.00', tax: '12.33'}
  - number: QL8722
    customer: liam
    status: pending
    days_ago: 4
    currency: GBP
    country: GB
    shipping_address: {line1: 64 Tramway Avenue, city: Newport, postcode: NP19 8FD, country: GB}
    prices_include_tax: true
    shipping: '0.00'
    payments:
      - {method: card, label: Mastercard 2051, amount: '208.00'}
    lines:
      - {id: '1', sku: FLK, name: Engraved Hip Flask, category: gifts, tags: [personalised], quantity: 4, unit_price: '39.00', tax: '26.00'}
      - {id: '2', sku: CUF, name: Knot Cufflinks, category: cufflinks, quantity: 1, unit_price: '52.00', tax: '8.67'}
  - number: QL8634
    customer: saskia
    status: delivered
    days_ago: 17
    currency: GBP
    country: GB
    shipping_address: {line1: 21 Orchard Butts, city: Cheltenham, postcode: GL52 3EA, country: GB}
    prices_include_tax: true
    tracking: GBX2113281911
    promotions: [SPARKLE10]
    shipping: '0.00'
    payments:
      - {method: card, label: Visa 9467, amount: '209.70'}
    lines:
      - {id: '1', sku: STK-M-GOLDVERMEIL, name: Hammered Stacking Ring, category: rings, options: {size: M, metal: gold vermeil}, quantity: 1, unit_price: '55.00', discount: '5.50', tax: '8.25'}
      - {id: '2', sku: STK-M-SILVER, name: Hammered Stacking Ring, category: rings, options: {size: M, metal: silver}, quantity: 1, unit_price: '38.00', discount: '3.80', tax: '5.70'}
      - {id: '3', sku: PEN-18IN-GOLDVERMEIL, name: Moonstone Pendant, category: necklaces, options: {length: 18in, metal: gold vermeil}, quantity: 1, unit_price: '96.00', discount: '9.60', tax: '14.40'}
      - {id: '4', sku: BOX-BLUSH, name: Velvet Jewellery Box, category: gifts, options: {colour: blush}, quantity: 1, unit_price: '44.00', discount: '4.40', tax: '6.60'}
