# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: gudrun
  name: Gudrun Eschenbach
  email: g.eschenbach@example.com
  postcode: "34131"
  address:
    line1: Am Hollerbusch 7
    city: Kassel
    postcode: "34131"
    country: DE
- id: torben
  name: Torben Lütjens
  email: torben.luetjens@example.com
  postcode: "24106"
  address:
    line1: Möwenstieg 14
    city: Kiel
    postcode: "24106"
    country: DE
  payment_methods:
  - {id: torben-1, method: paypal, label: PayPal}
  - {id: torben-2, method: card, label: Visa 3318}
- id: ralf
  name: Ralf Kuschinski
  email: kuschinski.r@example.com
  postcode: "45326"
  address:
    line1: Zechenwinkel 52
    city: Essen
    postcode: "45326"
    country: DE
- id: oksana
  name: Oksana Hrytsenko
  email: oksana.hry@example.com
  postcode: "04177"
  address:
    line1: Färberhof 3
    city: Leipzig
    postcode: "04177"
    country: DE
- id: jule
  name: Jule Brandhorst
  email: jule.brandhorst@example.com
  postcode: "48147"
  address:
    line1: Kiebitzkamp 21
    city: Münster
    postcode: "48147"
    country: DE
  payment_methods:
  - {id: jule-1, method: paypal, label: PayPal}
  - {id: jule-2, method: card, label: Visa 6025}
- id: deniz
  name: Deniz Karabulut
  email: deniz.kb@example.com
  postcode: "68169"
  address:
    line1: Spatzengasse 9
    city: Mannheim
    postcode: "68169"
    country: DE
- id: albrecht
  name: Dr. Albrecht von Tessow
  email: a.tessow@example.com
  postcode: "14469"
  tier: club
  address:
    line1: Ulmenhöhe 2
    city: Potsdam
    postcode: "14469"
    country: DE
  payment_methods:
  - {id: albrecht-1, method: card, label: Visa 1187}
- id: nadine
  name: Nadine Wollschläger
  email: nadine.woll@example.com
  postcode: "55128"
  address:
    line1: Rebenring 88
    city: Mainz
    postcode: "55128"
    country: DE
- id: kevin
  name: Kevin Pohlenz
  email: kev.pohlenz@example.com
  postcode: "09113"
  address:
    line1: Gießereiweg 40
    city: Chemnitz
    postcode: "09113"
    country: DE
- id: marlies
  name: Marlies Obermüller
  email: marlies.obermueller@example.com
  postcode: "93049"
  address:
    line1: Hopfenleite 16
    city: Regensburg
    postcode: "93049"
    country: DE
products:
- id: ws
  name: Wanderstiefel Grat
  category: schuhe
  variants:
  - sku: WS-41-BRAU
    options:
      Größe: "41"
      Farbe: Braun
    price: "159.00"
  - sku: WS-41-ANTH
    options:
      Größe: "41"
      Farbe: Anthrazit
    price: "159.00"
  - sku: WS-42-BRAU
    options:
      Größe: "42"
      Farbe: Braun
    price: "159.00"
  - sku: WS-42-ANTH
    options:
      Größe: "42"
      Farbe: Anthrazit
    price: "159.00"
  - sku: WS-43-BRAU
    options:
      Größe: "43"
      Farbe: Braun
    price: "159.00"
  - sku: WS-43-ANTH
    options:
      Größe: "43"
      Farbe: Anthrazit
    price: "159.00"
  - sku: WS-44-BRAU
    options:
      Größe: "44"
      Farbe: Braun
    price: "159.00"
    in_stock: false
  - sku: WS-44-ANTH
    options:
      Größe: "44"
      Farbe: Anthrazit
    price: "159.00"
  - sku: WS-45-BRAU
    options:
      Größe: "45"
      Farbe: Braun
    price: "159.00"
  - sku: WS-45-ANTH
    options:
      Größe: "45"
      Farbe: Anthrazit
    price: "159.00"
- id: sn
  name: Sneaker Elbe
  category: schuhe
  variants:
  - sku: SN-38-WEIS
    options:
      Größe: "38"
      Farbe: Weiß
    price: "89.95"
  - sku: SN-38-MARI
    options:
      Größe: "38"
      Farbe: Marine
    price: "89.95"
  - sku: SN-39-WEIS
    options:
      Größe: "39"
      Farbe: Weiß
    price: "89.95"
  - sku: SN-39-MARI
    options:
      Größe: "39"
      Farbe: Marine
    price: "89.95"
  - sku: SN-40-WEIS
    options:
      Größe: "40"
      Farbe: Weiß
    price: "89.95"
  - sku: SN-40-MARI
    options:
      Größe: "40"
      Farbe: Marine
    price: "89.95"
  - sku: SN-41-WEIS
    options:
      Größe: "41"
      Farbe: Weiß
    price: "89.95"
    in_stock: false
  - sku: SN-41-MARI
    options:
      Größe: "41"
      Farbe: Marine
    price: "89.95"
  - sku: SN-42-WEIS
    options:
      Größe: "42"
      Farbe: Weiß
    price: "89.95"
  - sku: SN-42-MARI
    options:
      Größe: "42"
      Farbe: Marine
    price: "89.95"
- id: cb
  name: Chelsea-Stiefelette Mira
  category: schuhe
  variants:
  - sku: CB-37-SCHW
    options:
      Größe: "37"
      Farbe: Schwarz
    price: "129.00"
  - sku: CB-37-COGN
    options:
      Größe: "37"
      Farbe: Cognac
    price: "129.00"
  - sku: CB-38-SCHW
    options:
      Größe: "38"
      Farbe: Schwarz
    price: "129.00"
  - sku: CB-38-COGN
    options:
      Größe: "38"
      Farbe: Cognac
    price: "129.00"
  - sku: CB-39-SCHW
    options:
      Größe: "39"
      Farbe: Schwarz
    price: "129.00"
  - sku: CB-39-COGN
    options:
      Größe: "39"
      Farbe: Cognac
    price: "129.00"
  - sku: CB-40-SCHW
    options:
      Größe: "40"
      Farbe: Schwarz
    price: "129.00"
  - sku: CB-40-COGN
    options:
      Größe: "40"
      Farbe: Cognac
    price: "129.00"
    in_stock: false
- id: hs
  name: Filzhausschuh Ofenbank
  category: schuhe
  variants:
  - sku: HS-38-GRAU
    options:
      Größe: "38"
      Farbe: Grau
    price: "39.90"
  - sku: HS-38-ROT
    options:
      Größe: "38"
      Farbe: Rot
    price: "39.90"
  - sku: HS-40-GRAU
    options:
      Größe: "40"
      Farbe: Grau
    price: "39.90"
  - sku: HS-40-ROT
    options:
      Größe: "40"
      Farbe: Rot
    price: "39.90"
  - sku: HS-42-GRAU
    options:
      Größe: "42"
      Farbe: Grau
    price: "39.90"
  - sku: HS-42-ROT
    options:
      Größe: "42"
      Farbe: Rot
    price: "39.90"
  - sku: HS-44-GRAU
    options:
      Größe: "44"
      Farbe: Grau
    price: "39.90"
  - sku: HS-44-ROT
    options:
      Größe: "44"
      Farbe: Rot
    price: "39.90"
- id: gs
  name: Kindergummistiefel Pfütze
  category: schuhe
  variants:
  - sku: GS-26-GELB
    options:
      Größe: "26"
      Farbe: Gelb
    price: "29.95"
  - sku: GS-26-BLAU
    options:
      Größe: "26"
      Farbe: Blau
    price: "29.95"
  - sku: GS-27-GELB
    options:
      Größe: "27"
      Farbe: Gelb
    price: "29.95"
  - sku: GS-27-BLAU
    options:
      Größe: "27"
      Farbe: Blau
    price: "29.95"
  - sku: GS-28-GELB
    options:
      Größe: "28"
      Farbe: Gelb
    price: "29.95"
  - sku: GS-28-BLAU
    options:
      Größe: "28"
      Farbe: Blau
    price: "29.95"
  - sku: GS-29-GELB
    options:
      Größe: "29"
      Farbe: Gelb
    price: "29.95"
  - sku: GS-29-BLAU
    options:
      Größe: "29"
      Farbe: Blau
    price: "29.95"
  - sku: GS-30-GELB
    options:
      Größe: "30"
      Farbe: Gelb
    price: "29.95"
    in_stock: false
  - sku: GS-30-BLAU
    options:
      Größe: "30"
      Farbe: Blau
    price: "29.95"
- id: ls
  name: Laufschuh Windspiel
  category: schuhe
  variants:
  - sku: LS-42
    options:
      Größe: "42"
    price: "119.00"
  - sku: LS-43
    options:
      Größe: "43"
    price: "119.00"
  - sku: LS-44
    options:
      Größe: "44"
    price: "119.00"
  - sku: LS-45
    options:
      Größe: "45"
    price: "119.00"
- id: so
  name: Merinosocken
  category: zubehör
  variants:
  - sku: SO-3538
    options: {Größe: 35-38}
    price: "14.90"
  - sku: SO-3942
    options: {Größe: 39-42}
    price: "14.90"
  - sku: SO-4346
    options: {Größe: 43-46}
    price: "14.90"
- id: is
  name: Imprägnierspray
  category: pflege
  variants:
  - sku: IS
    price: "11.50"
- id: sc
  name: Schuhcreme
  category: pflege
  variants:
  - sku: SC-SCHW
    options: {Farbe: Schwarz}
    price: "7.90"
  - sku: SC-BRAU
    options: {Farbe: Braun}
    price: "7.90"
  - sku: SC-FARB
    options: {Farbe: Farblos}
    price: "7.90"
- id: me
  name: Maßeinlagen
  category: einlagen
  variants:
  - sku: ME
    price: "69.00"
orders:
- number: "58214"
  customer: gudrun
  status: delivered
  days_ago: 19
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Am Hollerbusch 7
    city: Kassel
    postcode: "34131"
    country: DE
  shipping: "0.00"
  tracking: "00340430727038356"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "265.90"
  lines:
  - id: "1"
    sku: CB-38-SCHW
    name: Chelsea-Stiefelette Mira
    category: schuhe
    options:
      Größe: "38"
      Farbe: Schwarz
    quantity: 1
    unit_price: "129.00"
  - id: "2"
    sku: CB-39-SCHW
    name: Chelsea-Stiefelette Mira
    category: schuhe
    options:
      Größe: "39"
      Farbe: Schwarz
    quantity: 1
    unit_price: "129.00"
  - id: "3"
    sku: SC-SCHW
    name: Schuhcreme
    category: pflege
    options: {Farbe: Schwarz}
    quantity: 1
    unit_price: "7.90"
- number: "55902"
  customer: gudrun
  status: delivered
  days_ago: 140
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Am Hollerbusch 7
    city: Kassel
    postcode: "34131"
    country: DE
  shipping: "4.95"
  tracking: "00340430621943516"
  payments:
  - method: direct_debit
    label: SEPA-Lastschrift
    amount: "44.85"
  lines:
  - id: "1"
    sku: HS-38-ROT
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "38"
      Farbe: Rot
    quantity: 1
    unit_price: "39.90"
- number: "58467"
  customer: torben
  status: delivered
  days_ago: 5
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Möwenstieg 14
    city: Kiel
    postcode: "24106"
    country: DE
  shipping: "0.00"
  tracking: "00340434186964571"
  payments:
  - method: paypal
    label: PayPal
    amount: "200.30"
  lines:
  - id: "1"
    sku: WS-43-BRAU
    name: Wanderstiefel Grat
    category: schuhe
    options:
      Größe: "43"
      Farbe: Braun
    quantity: 1
    unit_price: "159.00"
  - id: "2"
    sku: SO-4346
    name: Merinosocken
    category: zubehör
    options: {Größe: 43-46}
    quantity: 2
    unit_price: "14.90"
  - id: "3"
    sku: IS
    name: Imprägnierspray
    category: pflege
    quantity: 1
    unit_price: "11.50"
- number: "56731"
  customer: ralf
  status: delivered
  days_ago: 74
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Zechenwinkel 52
    city: Essen
    postcode: "45326"
    country: DE
  shipping: "0.00"
  tracking: "00340432401081921"
  payments:
  - method: card
    label: Mastercard 7702
    amount: "133.90"
  lines:
  - id: "1"
    sku: LS-44
    name: Laufschuh Windspiel
    category: schuhe
    options:
      Größe: "44"
    quantity: 1
    unit_price: "119.00"
  - id: "2"
    sku: SO-4346
    name: Merinosocken
    category: zubehör
    options: {Größe: 43-46}
    quantity: 1
    unit_price: "14.90"
- number: "58590"
  customer: oksana
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Färberhof 3
    city: Leipzig
    postcode: "04177"
    country: DE
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 9140
    amount: "99.80"
  lines:
  - id: "1"
    sku: GS-27-GELB
    name: Kindergummistiefel Pfütze
    category: schuhe
    options:
      Größe: "27"
      Farbe: Gelb
    quantity: 1
    unit_price: "29.95"
  - id: "2"
    sku: GS-29-BLAU
    name: Kindergummistiefel Pfütze
    category: schuhe
    options:
      Größe: "29"
      Farbe: Blau
    quantity: 1
    unit_price: "29.95"
  - id: "3"
    sku: HS-38-GRAU
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "38"
      Farbe: Grau
    quantity: 1
    unit_price: "39.90"
- number: "58577"
  customer: jule
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Kiebitzkamp 21
    city: Münster
    postcode: "48147"
    country: DE
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "101.45"
  lines:
  - id: "1"
    sku: SN-39-WEIS
    name: Sneaker Elbe
    category: schuhe
    options:
      Größe: "39"
      Farbe: Weiß
    quantity: 1
    unit_price: "89.95"
  - id: "2"
    sku: IS
    name: Imprägnierspray
    category: pflege
    quantity: 1
    unit_price: "11.50"
- number: "57120"
  customer: jule
  status: delivered
  days_ago: 52
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Kiebitzkamp 21
    city: Münster
    postcode: "48147"
    country: DE
  shipping: "0.00"
  tracking: "00340431563459649"
  payments:
  - method: paypal
    label: PayPal
    amount: "129.00"
  lines:
  - id: "1"
    sku: CB-39-COGN
    name: Chelsea-Stiefelette Mira
    category: schuhe
    options:
      Größe: "39"
      Farbe: Cognac
    quantity: 1
    unit_price: "129.00"
- number: "58431"
  customer: deniz
  status: delivered
  days_ago: 4
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Spatzengasse 9
    city: Mannheim
    postcode: "68169"
    country: DE
  shipping: "0.00"
  tracking: "00340431837388587"
  payments:
  - method: paypal
    label: PayPal
    amount: "134.65"
  lines:
  - id: "1"
    sku: SN-42-MARI
    name: Sneaker Elbe
    category: schuhe
    options:
      Größe: "42"
      Farbe: Marine
    quantity: 1
    unit_price: "89.95"
  - id: "2"
    sku: SO-3942
    name: Merinosocken
    category: zubehör
    options: {Größe: 39-42}
    quantity: 3
    unit_price: "14.90"
- number: "57344"
  customer: albrecht
  status: delivered
  days_ago: 44
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Ulmenhöhe 2
    city: Potsdam
    postcode: "14469"
    country: DE
  shipping: "0.00"
  tracking: "00340430260257712"
  payments:
  - method: card
    label: Visa 1187
    amount: "267.90"
  lines:
  - id: "1"
    sku: WS-42-ANTH
    name: Wanderstiefel Grat
    category: schuhe
    options:
      Größe: "42"
      Farbe: Anthrazit
    quantity: 1
    unit_price: "159.00"
  - id: "2"
    sku: ME
    name: Maßeinlagen
    category: einlagen
    tags: [personalised]
    quantity: 1
    unit_price: "69.00"
  - id: "3"
    sku: HS-42-GRAU
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "42"
      Farbe: Grau
    quantity: 1
    unit_price: "39.90"
- number: "58512"
  customer: nadine
  status: shipped
  days_ago: 5
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Rebenring 88
    city: Mainz
    postcode: "55128"
    country: DE
  shipping: "0.00"
  tracking: "00340433346598436"
  payments:
  - method: card
    label: Mastercard 2459
    amount: "136.90"
  lines:
  - id: "1"
    sku: CB-37-COGN
    name: Chelsea-Stiefelette Mira
    category: schuhe
    options:
      Größe: "37"
      Farbe: Cognac
    quantity: 1
    unit_price: "129.00"
  - id: "2"
    sku: SC-FARB
    name: Schuhcreme
    category: pflege
    options: {Farbe: Farblos}
    quantity: 1
    unit_price: "7.90"
- number: "57688"
  customer: kevin
  status: delivered
  days_ago: 26
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Gießereiweg 40
    city: Chemnitz
    postcode: "09113"
    country: DE
  shipping: "0.00"
  tracking: "00340432890659452"
  promotions: [KAUZ15]
  payments:
  - method: paypal
    label: PayPal
    amount: "110.37"
  lines:
  - id: "1"
    sku: SN-41-MARI
    name: Sneaker Elbe
    category: schuhe
    options:
      Größe: "41"
      Farbe: Marine
    quantity: 1
    unit_price: "89.95"
    discount: "13.49"
  - id: "2"
    sku: HS-42-ROT
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "42"
      Farbe: Rot
    quantity: 1
    unit_price: "39.90"
    discount: "5.99"
- number: "58583"
  customer: marlies
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Hopfenleite 16
    city: Regensburg
    postcode: "93049"
    country: DE
  shipping: "4.95"
  payments:
  - method: gift_card
    label: Gutschein
    amount: "25.00"
  - method: card
    label: Visa 5530
    amount: "59.75"
  lines:
  - id: "1"
    sku: HS-44-GRAU
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "44"
      Farbe: Grau
    quantity: 1
    unit_price: "39.90"
  - id: "2"
    sku: HS-40-ROT
    name: Filzhausschuh Ofenbank
    category: schuhe
    options:
      Größe: "40"
      Farbe: Rot
    quantity: 1
    unit_price: "39.90"
- number: "58305"
  customer: marlies
  status: delivered
  days_ago: 11
  currency: EUR
  prices_include_tax: true
  country: DE
  shipping_address:
    line1: Hopfenleite 16
    city: Regensburg
    postcode: "93049"
    country: DE
  shipping: "4.95"
  tracking: "00340431150014068"
  payments:
  - method: card
    label: Visa 5530
    amount: "79.75"
  lines:
  - id: "1"
    sku: GS-28-BLAU
    name: Kindergummistiefel Pfütze
    category: schuhe
    options:
      Größe: "28"
      Farbe: Blau
    quantity: 2
    unit_price: "29.95"
  - id: "2"
    sku: SO-3538
    name: Merinosocken
    category: zubehör
    options: {Größe: 35-38}
    quantity: 1
    unit_price: "14.90"
