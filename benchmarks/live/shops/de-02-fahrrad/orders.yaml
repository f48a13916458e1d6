# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: henning
  name: Henning Brockmeyer
  email: h.brockmeyer@example.com
  postcode: "28201"
  address:
    line1: Deichschart 11
    city: Bremen
    postcode: "28201"
    country: DE
  payment_methods:
  - {id: henning-1, method: paypal, label: PayPal}
  - {id: henning-2, method: card, label: Visa 8841}
- id: svenja
  name: Svenja Rautenberg
  email: svenja.rb@example.com
  postcode: "30167"
  address:
    line1: Lokschuppenweg 6
    city: Hannover
    postcode: "30167"
    country: DE
- id: mirko
  name: Mirko Zschiesche
  email: mirko.z@example.com
  postcode: "01326"
  address:
    line1: Elbhangstraße 73
    city: Dresden
    postcode: "01326"
    country: DE
- id: amir
  name: Amir Rahimi
  email: amir.rahimi@example.com
  postcode: "60435"
  address:
    line1: Kranichplatz 4
    city: Frankfurt am Main
    postcode: "60435"
    country: DE
- id: ute
  name: Ute Hagedorn-Weiß
  email: ute.hagedorn@example.com
  postcode: "79114"
  address:
    line1: Schlehenrain 19
    city: Freiburg
    postcode: "79114"
    country: DE
- id: basti
  name: Sebastian Hinterleitner
  email: basti.hinterleitner@example.com
  postcode: "83022"
  address:
    line1: Floßlände 8
    city: Rosenheim
    postcode: "83022"
    country: DE
- id: corinna
  name: Corinna Feldkamp
  email: c.feldkamp@example.com
  postcode: "33602"
  address:
    line1: Seilerbahn 27
    city: Bielefeld
    postcode: "33602"
    country: DE
  payment_methods:
  - {id: corinna-1, method: paypal, label: PayPal}
  - {id: corinna-2, method: card, label: Mastercard 9517}
- id: lukas
  name: Lukas Niehoff
  email: lukas.niehoff@example.com
  postcode: "52062"
  address:
    line1: Printenweg 2
    city: Aachen
    postcode: "52062"
    country: DE
  payment_methods:
  - {id: lukas-1, method: paypal, label: PayPal}
- id: petra
  name: Petra Siebenhaar
  email: petra.siebenhaar@example.com
  postcode: "99094"
  address:
    line1: Brunnenkresse 5
    city: Erfurt
    postcode: "99094"
    country: DE
- id: wolfgang
  name: Wolfgang Dörrschuck
  email: w.doerrschuck@example.com
  postcode: "66115"
  address:
    line1: Hüttenblick 31
    city: Saarbrücken
    postcode: "66115"
    country: DE
products:
- id: he
  name: Helm Falkenflug
  category: helme
  variants:
  - sku: HE-S-SCHW
    options: {Größe: S, Farbe: Schwarz}
    price: "79.90"
  - sku: HE-S-WEIS
    options: {Größe: S, Farbe: Weiß}
    price: "79.90"
  - sku: HE-S-NEON
    options: {Größe: S, Farbe: Neongelb}
    price: "79.90"
  - sku: HE-M-SCHW
    options: {Größe: M, Farbe: Schwarz}
    price: "79.90"
  - sku: HE-M-WEIS
    options: {Größe: M, Farbe: Weiß}
    price: "79.90"
  - sku: HE-M-NEON
    options: {Größe: M, Farbe: Neongelb}
    price: "79.90"
  - sku: HE-L-SCHW
    options: {Größe: L, Farbe: Schwarz}
    price: "79.90"
  - sku: HE-L-WEIS
    options: {Größe: L, Farbe: Weiß}
    price: "79.90"
  - sku: HE-L-NEON
    options: {Größe: L, Farbe: Neongelb}
    price: "79.90"
    in_stock: false
- id: re
  name: Faltreifen Schotterkönig
  category: teile
  variants:
  - sku: RE-35
    options: {Breite: 35 mm}
    price: "42.50"
  - sku: RE-40
    options: {Breite: 40 mm}
    price: "42.50"
  - sku: RE-45
    options: {Breite: 45 mm}
    price: "46.50"
- id: sl
  name: Schlauch 28 Zoll
  category: teile
  variants:
  - sku: SL-SV
    options: {Ventil: Sclaverand}
    price: "6.90"
  - sku: SL-AV
    options: {Ventil: Autoventil}
    price: "6.90"
  - sku: SL-DV
    options: {Ventil: Dunlop}
    price: "6.90"
- id: sa
  name: Sattel Langstrecke
  category: teile
  variants:
  - sku: SA-143
    options: {Breite: 143 mm}
    price: "94.00"
  - sku: SA-155
    options: {Breite: 155 mm}
    price: "94.00"
- id: ke
  name: Kette
  category: teile
  variants:
  - sku: KE-10
    options: {Schaltung: 10-fach}
    price: "27.90"
  - sku: KE-11
    options: {Schaltung: 11-fach}
    price: "27.90"
  - sku: KE-12
    options: {Schaltung: 12-fach}
    price: "36.90"
- id: bb
  name: Bremsbeläge
  category: teile
  variants:
  - sku: BB-ORGA
    options: {Belag: Organisch}
    price: "16.50"
  - sku: BB-GESI
    options: {Belag: Gesintert}
    price: "19.50"
- id: rc
  name: Radcomputer Lotse
  category: elektronik
  variants:
  - sku: RC
    price: "229.00"
- id: fl
  name: Akku-Frontleuchte
  category: elektronik
  variants:
  - sku: FL-50
    options: {Helligkeit: 50 Lux}
    price: "49.90"
  - sku: FL-100
    options: {Helligkeit: 100 Lux}
    price: "74.90"
- id: rt
  name: Rollentrainer Kellerberg
  category: training
  variants:
  - sku: RT
    price: "549.00"
- id: rj
  name: Regenjacke Niesel
  category: bekleidung
  variants:
  - sku: RJ-S-ORAN
    options: {Größe: S, Farbe: Orange}
    price: "109.00"
  - sku: RJ-S-PETR
    options: {Größe: S, Farbe: Petrol}
    price: "109.00"
  - sku: RJ-M-ORAN
    options: {Größe: M, Farbe: Orange}
    price: "109.00"
  - sku: RJ-M-PETR
    options: {Größe: M, Farbe: Petrol}
    price: "109.00"
  - sku: RJ-L-ORAN
    options: {Größe: L, Farbe: Orange}
    price: "109.00"
    in_stock: false
  - sku: RJ-L-PETR
    options: {Größe: L, Farbe: Petrol}
    price: "109.00"
    in_stock: false
  - sku: RJ-XL-ORAN
    options: {Größe: XL, Farbe: Orange}
    price: "109.00"
  - sku: RJ-XL-PETR
    options: {Größe: XL, Farbe: Petrol}
    price: "109.00"
- id: ha
  name: Handschuhe
  category: bekleidung
  variants:
  - sku: HA-7
    options:
      Größe: "7"
    price: "24.90"
  - sku: HA-8
    options:
      Größe: "8"
    price: "24.90"
  - sku: HA-9
    options:
      Größe: "9"
    price: "24.90"
  - sku: HA-10
    options:
      Größe: "10"
    price: "24.90"
- id: gt
  name: Gepäckträgertasche
  category: taschen
  variants:
  - sku: GT-ROT
    options: {Farbe: Rot}
    price: "64.00"
  - sku: GT-SCHW
    options: {Farbe: Schwarz}
    price: "64.00"
  - sku: GT-GELB
    options: {Farbe: Gelb}
    price: "64.00"
    in_stock: false
- id: fs
  name: Faltschloss
  category: zubehör
  variants:
  - sku: FS-85
    options: {Länge: 85 cm}
    price: "59.00"
  - sku: FS-110
    options: {Länge: 110 cm}
    price: "72.00"
- id: er
  name: Energieriegel 12er-Box
  category: sportnahrung
  variants:
  - sku: ER-BANA
    options: {Sorte: Banane}
    price: "19.80"
  - sku: ER-KAKA
    options: {Sorte: Kakao}
    price: "19.80"
orders:
- number: SW-30718
  customer: henning
  status: delivered
  days_ago: 22
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Deichschart 11
    city: Bremen
    postcode: "28201"
    country: DE
  shipping: "0.00"
  tracking: "00340432397075332"
  payments:
  - method: card
    label: Visa 8841
    amount: "256.90"
  lines:
  - id: "1"
    sku: RC
    name: Radcomputer Lotse
    category: elektronik
    quantity: 1
    unit_price: "229.00"
  - id: "2"
    sku: KE-11
    name: Kette
    category: teile
    options: {Schaltung: 11-fach}
    quantity: 1
    unit_price: "27.90"
- number: SW-30102
  customer: henning
  status: delivered
  days_ago: 81
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Deichschart 11
    city: Bremen
    postcode: "28201"
    country: DE
  shipping: "3.99"
  tracking: "00340431940116329"
  payments:
  - method: paypal
    label: PayPal
    amount: "36.99"
  lines:
  - id: "1"
    sku: BB-ORGA
    name: Bremsbeläge
    category: teile
    options: {Belag: Organisch}
    quantity: 2
    unit_price: "16.50"
- number: SW-30944
  customer: svenja
  status: delivered
  days_ago: 6
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Lokschuppenweg 6
    city: Hannover
    postcode: "30167"
    country: DE
  shipping: "0.00"
  tracking: "00340434039107296"
  payments:
  - method: paypal
    label: PayPal
    amount: "213.80"
  lines:
  - id: "1"
    sku: RJ-M-ORAN
    name: Regenjacke Niesel
    category: bekleidung
    options: {Größe: M, Farbe: Orange}
    quantity: 1
    unit_price: "109.00"
  - id: "2"
    sku: HA-8
    name: Handschuhe
    category: bekleidung
    options:
      Größe: "8"
    quantity: 1
    unit_price: "24.90"
  - id: "3"
    sku: HE-M-WEIS
    name: Helm Falkenflug
    category: helme
    options: {Größe: M, Farbe: Weiß}
    quantity: 1
    unit_price: "79.90"
- number: SW-30991
  customer: mirko
  status: delivered
  days_ago: 2
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Elbhangstraße 73
    city: Dresden
    postcode: "01326"
    country: DE
  shipping: "0.00"
  tracking: "00340430897280034"
  payments:
  - method: card
    label: Mastercard 3076
    amount: "142.60"
  lines:
  - id: "1"
    sku: SL-SV
    name: Schlauch 28 Zoll
    category: teile
    options: {Ventil: Sclaverand}
    quantity: 3
    unit_price: "6.90"
  - id: "2"
    sku: RE-40
    name: Faltreifen Schotterkönig
    category: teile
    options: {Breite: 40 mm}
    quantity: 2
    unit_price: "42.50"
  - id: "3"
    sku: KE-12
    name: Kette
    category: teile
    options: {Schaltung: 12-fach}
    quantity: 1
    unit_price: "36.90"
- number: SW-31040
  customer: amir
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Kranichplatz 4
    city: Frankfurt am Main
    postcode: "60435"
    country: DE
  shipping: "0.00"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "108.90"
  lines:
  - id: "1"
    sku: FS-85
    name: Faltschloss
    category: zubehör
    options: {Länge: 85 cm}
    quantity: 1
    unit_price: "59.00"
  - id: "2"
    sku: FL-50
    name: Akku-Frontleuchte
    category: elektronik
    options: {Helligkeit: 50 Lux}
    quantity: 1
    unit_price: "49.90"
- number: SW-30555
  customer: ute
  status: delivered
  days_ago: 37
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Schlehenrain 19
    city: Freiburg
    postcode: "79114"
    country: DE
  shipping: "0.00"
  tracking: "00340432545490515"
  payments:
  - method: card
    label: Visa 2264
    amount: "222.00"
  lines:
  - id: "1"
    sku: SA-143
    name: Sattel Langstrecke
    category: teile
    options: {Breite: 143 mm}
    quantity: 1
    unit_price: "94.00"
  - id: "2"
    sku: GT-ROT
    name: Gepäckträgertasche
    category: taschen
    options: {Farbe: Rot}
    quantity: 2
    unit_price: "64.00"
- number: SW-30790
  customer: basti
  status: delivered
  days_ago: 20
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Floßlände 8
    city: Rosenheim
    postcode: "83022"
    country: DE
  shipping: "0.00"
  tracking: "00340431222800830"
  payments:
  - method: paypal
    label: PayPal
    amount: "588.60"
  lines:
  - id: "1"
    sku: RT
    name: Rollentrainer Kellerberg
    category: training
    quantity: 1
    unit_price: "549.00"
  - id: "2"
    sku: ER-BANA
    name: Energieriegel 12er-Box
    category: sportnahrung
    options: {Sorte: Banane}
    tags: [perishable]
    quantity: 2
    unit_price: "19.80"
- number: SW-31036
  customer: corinna
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Seilerbahn 27
    city: Bielefeld
    postcode: "33602"
    country: DE
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "200.00"
  lines:
  - id: "1"
    sku: GT-SCHW
    name: Gepäckträgertasche
    category: taschen
    options: {Farbe: Schwarz}
    quantity: 2
    unit_price: "64.00"
  - id: "2"
    sku: FS-110
    name: Faltschloss
    category: zubehör
    options: {Länge: 110 cm}
    quantity: 1
    unit_price: "72.00"
- number: SW-31028
  customer: lukas
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Printenweg 2
    city: Aachen
    postcode: "52062"
    country: DE
  shipping: "3.99"
  payments:
  - method: paypal
    label: PayPal
    amount: "70.89"
  lines:
  - id: "1"
    sku: KE-11
    name: Kette
    category: teile
    options: {Schaltung: 11-fach}
    quantity: 1
    unit_price: "27.90"
  - id: "2"
    sku: BB-GESI
    name: Bremsbeläge
    category: teile
    options: {Belag: Gesintert}
    quantity: 2
    unit_price: "19.50"
- number: SW-31031
  customer: lukas
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Printenweg 2
    city: Aachen
    postcode: "52062"
    country: DE
  shipping: "3.99"
  payments:
  - method: paypal
    label: PayPal
    amount: "70.89"
  lines:
  - id: "1"
    sku: KE-11
    name: Kette
    category: teile
    options: {Schaltung: 11-fach}
    quantity: 1
    unit_price: "27.90"
  - id: "2"
    sku: BB-GESI
    name: Bremsbeläge
    category: teile
    options: {Belag: Gesintert}
    quantity: 2
    unit_price: "19.50"
- number: SW-30287
  customer: petra
  status: delivered
  days_ago: 63
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Brunnenkresse 5
    city: Erfurt
    postcode: "99094"
    country: DE
  shipping: "0.00"
  tracking: "00340433377861559"
  payments:
  - method: card
    label: Visa 4908
    amount: "154.80"
  lines:
  - id: "1"
    sku: FL-100
    name: Akku-Frontleuchte
    category: elektronik
    options: {Helligkeit: 100 Lux}
    quantity: 1
    unit_price: "74.90"
  - id: "2"
    sku: HE-S-NEON
    name: Helm Falkenflug
    category: helme
    options: {Größe: S, Farbe: Neongelb}
    quantity: 1
    unit_price: "79.90"
- number: SW-31002
  customer: wolfgang
  status: shipped
  days_ago: 3
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Hüttenblick 31
    city: Saarbrücken
    postcode: "66115"
    country: DE
  shipping: "3.99"
  tracking: "00340433403537979"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "102.79"
  lines:
  - id: "1"
    sku: RE-35
    name: Faltreifen Schotterkönig
    category: teile
    options: {Breite: 35 mm}
    quantity: 2
    unit_price: "42.50"
  - id: "2"
    sku: SL-AV
    name: Schlauch 28 Zoll
    category: teile
    options: {Ventil: Autoventil}
    quantity: 2
    unit_price: "6.90"
- number: SW-30870
  customer: wolfgang
  status: delivered
  days_ago: 12
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Hüttenblick 31
    city: Saarbrücken
    postcode: "66115"
    country: DE
  shipping: "3.99"
  tracking: "00340433711770381"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "53.79"
  lines:
  - id: "1"
    sku: HA-9
    name: Handschuhe
    category: bekleidung
    options:
      Größe: "9"
    quantity: 1
    unit_price: "24.90"
  - id: "2"
    sku: HA-10
    name: Handschuhe
    category: bekleidung
    options:
      Größe: "10"
    quantity: 1
    unit_price: "24.90"
