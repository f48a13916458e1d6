# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: birgit
  name: Birgit Tannhäuser
  email: birgit.tannhaeuser@example.com
  postcode: "21337"
  address:
    line1: Heidschnuckenweg 10
    city: Lüneburg
    postcode: "21337"
    country: DE
- id: jannik
  name: Jannik Overbeck
  email: jannik.overbeck@example.com
  postcode: "44263"
  address:
    line1: Taubenschlag 17
    city: Dortmund
    postcode: "44263"
    country: DE
  payment_methods:
  - {id: jannik-1, method: paypal, label: PayPal}
  - {id: jannik-2, method: card, label: Visa 6403}
- id: sabine
  name: Sabine Krawczyk
  email: s.krawczyk@example.com
  postcode: "12349"
  address:
    line1: Laubenzeile 44
    city: Berlin
    postcode: "12349"
    country: DE
- id: giuseppe
  name: Giuseppe Lombardo
  email: g.lombardo@example.com
  postcode: "70327"
  address:
    line1: Kelterstaffel 6
    city: Stuttgart
    postcode: "70327"
    country: DE
- id: annika
  name: Annika Rehfeld
  email: annika.rehfeld@example.com
  postcode: "18106"
  address:
    line1: Bernsteinring 2
    city: Rostock
    postcode: "18106"
    country: DE
  payment_methods:
  - {id: annika-1, method: paypal, label: PayPal}
- id: friedhelm
  name: Friedhelm Quast
  email: friedhelm.quast@example.com
  postcode: "38640"
  address:
    line1: Am Wehrgang 13
    city: Goslar
    postcode: "38640"
    country: DE
- id: chantal
  name: Chantal Mertens
  email: chanti.mertens@example.com
  postcode: "47119"
  address:
    line1: Rheinwiesenstraße 90
    city: Duisburg
    postcode: "47119"
    country: DE
- id: moritz
  name: Moritz Engelhardt
  email: m.engelhardt@example.com
  postcode: "90419"
  address:
    line1: Lebküchnerstraße 25
    city: Nürnberg
    postcode: "90419"
    country: DE
- id: heike
  name: Heike Sandvoss
  email: heike.sandvoss@example.com
  postcode: "26125"
  address:
    line1: Moorkamp 8
    city: Oldenburg
    postcode: "26125"
    country: DE
  payment_methods:
  - {id: heike-1, method: paypal, label: PayPal}
  - {id: heike-2, method: direct_debit, label: SEPA-Lastschrift}
- id: timo
  name: Timo Aschauer
  email: timo.aschauer@example.com
  postcode: "86167"
  address:
    line1: Lechauweg 35
    city: Augsburg
    postcode: "86167"
    country: DE
products:
- id: tf
  name: Hunde-Trockenfutter Hofglück
  category: futter
  variants:
  - sku: TF-HUHN-4
    options: {Sorte: Huhn, Größe: 4 kg}
    price: "22.90"
  - sku: TF-HUHN-12
    options: {Sorte: Huhn, Größe: 12 kg}
    price: "56.90"
  - sku: TF-LAMM-4
    options: {Sorte: Lamm, Größe: 4 kg}
    price: "22.90"
  - sku: TF-LAMM-12
    options: {Sorte: Lamm, Größe: 12 kg}
    price: "56.90"
  - sku: TF-LACH-4
    options: {Sorte: Lachs, Größe: 4 kg}
    price: "22.90"
  - sku: TF-LACH-12
    options: {Sorte: Lachs, Größe: 12 kg}
    price: "56.90"
    in_stock: false
- id: nf
  name: Katzen-Nassfutter 6 × 400 g
  category: futter
  variants:
  - sku: NF-PUTE
    options: {Sorte: Pute}
    price: "11.40"
  - sku: NF-RIND
    options: {Sorte: Rind}
    price: "11.40"
  - sku: NF-THUN
    options: {Sorte: Thunfisch}
    price: "11.40"
- id: bf
  name: Tiefkühl-Rindermix 1 kg
  category: futter
  variants:
  - sku: BF
    price: "7.80"
- id: ks
  name: Kaustangen
  category: futter
  variants:
  - sku: KS
    price: "5.95"
- id: ge
  name: Hundegeschirr Waldlauf
  category: zubehör
  variants:
  - sku: GE-S-ROT
    options: {Größe: S, Farbe: Rot}
    price: "34.90"
  - sku: GE-S-OLIV
    options: {Größe: S, Farbe: Oliv}
    price: "34.90"
  - sku: GE-S-BLAU
    options: {Größe: S, Farbe: Blau}
    price: "34.90"
  - sku: GE-M-ROT
    options: {Größe: M, Farbe: Rot}
    price: "34.90"
    in_stock: false
  - sku: GE-M-OLIV
    options: {Größe: M, Farbe: Oliv}
    price: "34.90"
  - sku: GE-M-BLAU
    options: {Größe: M, Farbe: Blau}
    price: "34.90"
  - sku: GE-L-ROT
    options: {Größe: L, Farbe: Rot}
    price: "38.90"
  - sku: GE-L-OLIV
    options: {Größe: L, Farbe: Oliv}
    price: "38.90"
  - sku: GE-L-BLAU
    options: {Größe: L, Farbe: Blau}
    price: "38.90"
- id: le
  name: Führleine
  category: zubehör
  variants:
  - sku: LE-ROT
    options: {Farbe: Rot}
    price: "21.90"
  - sku: LE-OLIV
    options: {Farbe: Oliv}
    price: "21.90"
  - sku: LE-BLAU
    options: {Farbe: Blau}
    price: "21.90"
- id: hb
  name: Hundebett Wolke
  category: schlafplätze
  variants:
  - sku: HB-M-GRAU
    options: {Größe: M, Farbe: Grau}
    price: "69.00"
  - sku: HB-M-BEIG
    options: {Größe: M, Farbe: Beige}
    price: "69.00"
  - sku: HB-L-GRAU
    options: {Größe: L, Farbe: Grau}
    price: "89.00"
  - sku: HB-L-BEIG
    options: {Größe: L, Farbe: Beige}
    price: "89.00"
  - sku: HB-XL-GRAU
    options: {Größe: XL, Farbe: Grau}
    price: "109.00"
  - sku: HB-XL-BEIG
    options: {Größe: XL, Farbe: Beige}
    price: "109.00"
    in_stock: false
- id: kb
  name: Kratzbaum Hochsitz
  category: sperrgut
  variants:
  - sku: KB-CREM
    options: {Farbe: Creme}
    price: "139.00"
  - sku: KB-ANTH
    options: {Farbe: Anthrazit}
    price: "139.00"
- id: tb
  name: Trinkbrunnen
  category: technik
  variants:
  - sku: TB-WEIS
    options: {Farbe: Weiß}
    price: "44.90"
  - sku: TB-GRAU
    options: {Farbe: Grau}
    price: "44.90"
- id: an
  name: Namensanhänger mit Gravur
  category: zubehör
  variants:
  - sku: AN-KNOC
    options: {Form: Knochen}
    price: "12.90"
  - sku: AN-HERZ
    options: {Form: Herz}
    price: "12.90"
- id: st
  name: Klumpstreu 10 l
  category: streu
  variants:
  - sku: ST-NEUT
    options: {Duft: Neutral}
    price: "9.50"
  - sku: ST-BABY
    options: {Duft: Babypuder}
    price: "9.50"
- id: na
  name: Keramiknapf
  category: zubehör
  variants:
  - sku: NA-WEIS
    options: {Farbe: Weiß}
    price: "13.90"
  - sku: NA-MINT
    options: {Farbe: Mint}
    price: "13.90"
- id: fe
  name: Fellshampoo
  category: pflege
  variants:
  - sku: FE
    price: "10.90"
orders:
- number: "710482"
  customer: birgit
  status: delivered
  days_ago: 8
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Heidschnuckenweg 10
    city: Lüneburg
    postcode: "21337"
    country: DE
  shipping: "0.00"
  tracking: "00340431884922604"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "64.60"
  lines:
  - id: "1"
    sku: NF-THUN
    name: Katzen-Nassfutter 6 × 400 g
    category: futter
    options: {Sorte: Thunfisch}
    quantity: 4
    unit_price: "11.40"
  - id: "2"
    sku: ST-NEUT
    name: Klumpstreu 10 l
    category: streu
    options: {Duft: Neutral}
    quantity: 2
    unit_price: "9.50"
- number: "710519"
  customer: jannik
  status: delivered
  days_ago: 5
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Taubenschlag 17
    city: Dortmund
    postcode: "44263"
    country: DE
  shipping: "0.00"
  tracking: "00340430931899930"
  payments:
  - method: paypal
    label: PayPal
    amount: "69.70"
  lines:
  - id: "1"
    sku: GE-S-ROT
    name: Hundegeschirr Waldlauf
    category: zubehör
    options: {Größe: S, Farbe: Rot}
    quantity: 1
    unit_price: "34.90"
  - id: "2"
    sku: LE-ROT
    name: Führleine
    category: zubehör
    options: {Farbe: Rot}
    quantity: 1
    unit_price: "21.90"
  - id: "3"
    sku: AN-KNOC
    name: Namensanhänger mit Gravur
    category: zubehör
    options: {Form: Knochen}
    tags: [personalised]
    quantity: 1
    unit_price: "12.90"
- number: "709866"
  customer: sabine
  status: delivered
  days_ago: 24
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Laubenzeile 44
    city: Berlin
    postcode: "12349"
    country: DE
  shipping: "0.00"
  tracking: "00340432697319461"
  payments:
  - method: card
    label: Mastercard 1129
    amount: "166.80"
  lines:
  - id: "1"
    sku: KB-CREM
    name: Kratzbaum Hochsitz
    category: sperrgut
    options: {Farbe: Creme}
    quantity: 1
    unit_price: "139.00"
  - id: "2"
    sku: NA-MINT
    name: Keramiknapf
    category: zubehör
    options: {Farbe: Mint}
    quantity: 2
    unit_price: "13.90"
- number: "710561"
  customer: giuseppe
  status: delivered
  days_ago: 3
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Kelterstaffel 6
    city: Stuttgart
    postcode: "70327"
    country: DE
  shipping: "0.00"
  tracking: "00340431980871919"
  payments:
  - method: card
    label: Visa 7856
    amount: "74.75"
  lines:
  - id: "1"
    sku: TF-LAMM-12
    name: Hunde-Trockenfutter Hofglück
    category: futter
    options: {Sorte: Lamm, Größe: 12 kg}
    quantity: 1
    unit_price: "56.90"
  - id: "2"
    sku: KS
    name: Kaustangen
    category: futter
    quantity: 3
    unit_price: "5.95"
- number: "710640"
  customer: annika
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Bernsteinring 2
    city: Rostock
    postcode: "18106"
    country: DE
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "91.60"
  lines:
  - id: "1"
    sku: TF-HUHN-12
    name: Hunde-Trockenfutter Hofglück
    category: futter
    options: {Sorte: Huhn, Größe: 12 kg}
    quantity: 1
    unit_price: "56.90"
  - id: "2"
    sku: KS
    name: Kaustangen
    category: futter
    quantity: 4
    unit_price: "5.95"
  - id: "3"
    sku: FE
    name: Fellshampoo
    category: pflege
    quantity: 1
    unit_price: "10.90"
- number: "708921"
  customer: annika
  status: delivered
  days_ago: 47
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Bernsteinring 2
    city: Rostock
    postcode: "18106"
    country: DE
  shipping: "5.49"
  tracking: "00340433820194256"
  payments:
  - method: paypal
    label: PayPal
    amount: "28.39"
  lines:
  - id: "1"
    sku: TF-HUHN-4
    name: Hunde-Trockenfutter Hofglück
    category: futter
    options: {Sorte: Huhn, Größe: 4 kg}
    quantity: 1
    unit_price: "22.90"
- number: "710355"
  customer: friedhelm
  status: delivered
  days_ago: 12
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Am Wehrgang 13
    city: Goslar
    postcode: "38640"
    country: DE
  shipping: "0.00"
  tracking: "00340431591500679"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "100.90"
  lines:
  - id: "1"
    sku: HB-L-GRAU
    name: Hundebett Wolke
    category: schlafplätze
    options: {Größe: L, Farbe: Grau}
    quantity: 1
    unit_price: "89.00"
  - id: "2"
    sku: KS
    name: Kaustangen
    category: futter
    quantity: 2
    unit_price: "5.95"
- number: "710633"
  customer: friedhelm
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Am Wehrgang 13
    city: Goslar
    postcode: "38640"
    country: DE
  shipping: "0.00"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "113.80"
  lines:
  - id: "1"
    sku: TF-LAMM-12
    name: Hunde-Trockenfutter Hofglück
    category: futter
    options: {Sorte: Lamm, Größe: 12 kg}
    quantity: 2
    unit_price: "56.90"
- number: "710587"
  customer: chantal
  status: delivered
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Rheinwiesenstraße 90
    city: Duisburg
    postcode: "47119"
    country: DE
  shipping: "0.00"
  tracking: "00340430032586836"
  payments:
  - method: paypal
    label: PayPal
    amount: "73.40"
  lines:
  - id: "1"
    sku: NA-WEIS
    name: Keramiknapf
    category: zubehör
    options: {Farbe: Weiß}
    quantity: 2
    unit_price: "13.90"
  - id: "2"
    sku: NF-PUTE
    name: Katzen-Nassfutter 6 × 400 g
    category: futter
    options: {Sorte: Pute}
    quantity: 2
    unit_price: "11.40"
  - id: "3"
    sku: NF-RIND
    name: Katzen-Nassfutter 6 × 400 g
    category: futter
    options: {Sorte: Rind}
    quantity: 2
    unit_price: "11.40"
- number: "706113"
  customer: moritz
  status: delivered
  days_ago: 165
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Lebküchnerstraße 25
    city: Nürnberg
    postcode: "90419"
    country: DE
  shipping: "0.00"
  tracking: "00340433361512884"
  payments:
  - method: card
    label: Visa 0932
    amount: "54.40"
  lines:
  - id: "1"
    sku: TB-WEIS
    name: Trinkbrunnen
    category: technik
    options: {Farbe: Weiß}
    quantity: 1
    unit_price: "44.90"
  - id: "2"
    sku: ST-NEUT
    name: Klumpstreu 10 l
    category: streu
    options: {Duft: Neutral}
    quantity: 1
    unit_price: "9.50"
- number: "710602"
  customer: moritz
  status: shipped
  days_ago: 4
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Lebküchnerstraße 25
    city: Nürnberg
    postcode: "90419"
    country: DE
  shipping: "0.00"
  tracking: "00340433137666186"
  payments:
  - method: card
    label: Visa 0932
    amount: "60.80"
  lines:
  - id: "1"
    sku: ST-NEUT
    name: Klumpstreu 10 l
    category: streu
    options: {Duft: Neutral}
    quantity: 4
    unit_price: "9.50"
  - id: "2"
    sku: NF-RIND
    name: Katzen-Nassfutter 6 × 400 g
    category: futter
    options: {Sorte: Rind}
    quantity: 2
    unit_price: "11.40"
- number: "710644"
  customer: heike
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Moorkamp 8
    city: Oldenburg
    postcode: "26125"
    country: DE
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "85.30"
  lines:
  - id: "1"
    sku: BF
    name: Tiefkühl-Rindermix 1 kg
    category: futter
    tags: [perishable]
    quantity: 8
    unit_price: "7.80"
  - id: "2"
    sku: TF-LACH-4
    name: Hunde-Trockenfutter Hofglück
    category: futter
    options: {Sorte: Lachs, Größe: 4 kg}
    quantity: 1
    unit_price: "22.90"
- number: "710470"
  customer: timo
  status: delivered
  days_ago: 9
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Lechauweg 35
    city: Augsburg
    postcode: "86167"
    country: DE
  shipping: "0.00"
  tracking: "00340430433053455"
  promotions: [WELPE10]
  payments:
  - method: card
    label: Mastercard 4685
    amount: "116.82"
  lines:
  - id: "1"
    sku: HB-M-BEIG
    name: Hundebett Wolke
    category: schlafplätze
    options: {Größe: M, Farbe: Beige}
    quantity: 1
    unit_price: "69.00"
    discount: "6.90"
  - id: "2"
    sku: GE-L-OLIV
    name: Hundegeschirr Waldlauf
    category: zubehör
    options: {Größe: L, Farbe: Oliv}
    quantity: 1
    unit_price: "38.90"
    discount: "3.89"
  - id: "3"
    sku: LE-OLIV
    name: Führleine
    category: zubehör
    options: {Farbe: Oliv}
    quantity: 1
    unit_price: "21.90"
    discount: "2.19"
