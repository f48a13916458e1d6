# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: manon
  name: Manon Desrosiers
  email: manon.desrosiers@example.com
  postcode: "31300"
  address:
    line1: 21 rue des Violettes-Doubles
    city: Toulouse
    postcode: "31300"
    country: FR
  payment_methods:
  - {id: manon-1, method: paypal, label: PayPal}
- id: bernard
  name: Bernard Chauvelot
  email: b.chauvelot@example.com
  postcode: "21000"
  address:
    line1: 7 rue des Moutardiers
    city: Dijon
    postcode: "21000"
    country: FR
- id: karine
  name: Karine Santoni
  email: karine.santoni@example.com
  postcode: "06200"
  address:
    line1: 48 corniche des Agaves
    city: Nice
    postcode: "06200"
    country: FR
- id: elise
  name: Élise Wattiez
  email: elise.wattiez@example.com
  postcode: "59800"
  address:
    line1: 13 rue des Dentellières
    city: Lille
    postcode: "59800"
    country: FR
- id: olivia
  name: Olivia Hartley
  email: olivia.hartley@example.com
  postcode: "24200"
  address:
    line1: 2 ruelle des Noyers
    city: Sarlat-la-Canéda
    postcode: "24200"
    country: FR
- id: dylan
  name: Dylan Marchetti
  email: dylan.marchetti@example.com
  postcode: "38100"
  address:
    line1: 90 cours des Gantiers
    city: Grenoble
    postcode: "38100"
    country: FR
  payment_methods:
  - {id: dylan-1, method: card, label: Mastercard 8310}
  - {id: dylan-2, method: paypal, label: PayPal}
- id: josiane
  name: Josiane Peyrat
  email: josiane.peyrat@example.com
  postcode: "87000"
  address:
    line1: 26 rue des Émailleurs
    city: Limoges
    postcode: "87000"
    country: FR
- id: aicha
  name: Aïcha Konaté
  email: aicha.konate@example.com
  postcode: "93200"
  address:
    line1: 5 mail des Tilleuls
    city: Saint-Denis
    postcode: "93200"
    country: FR
- id: maxime
  name: Maxime Vandenbroucke
  email: m.vandenbroucke@example.com
  postcode: "5000"
  address:
    line1: Rue des Houblonniers 18
    city: Namur
    postcode: "5000"
    country: BE
- id: zoe
  name: Zoé Lacaze
  email: zoe.lacaze@example.com
  postcode: "33800"
  address:
    line1: 33 rue des Gabariers
    city: Bordeaux
    postcode: "33800"
    country: FR
  payment_methods:
  - {id: zoe-1, method: card, label: Visa 4026}
  - {id: zoe-2, method: paypal, label: PayPal}
products:
- id: ft
  name: Fond de teint Seconde Peau
  category: maquillage
  variants:
  - sku: FT-IVOI
    options: {teinte: ivoire}
    price: "32.00"
  - sku: FT-SABL
    options: {teinte: sable}
    price: "32.00"
  - sku: FT-MIEL
    options: {teinte: miel}
    price: "32.00"
    in_stock: false
  - sku: FT-AMBR
    options: {teinte: ambre}
    price: "32.00"
  - sku: FT-CACA
    options: {teinte: cacao}
    price: "32.00"
- id: rl
  name: Rouge à lèvres mat
  category: maquillage
  variants:
  - sku: RL-COQU
    options: {teinte: coquelicot}
    price: "18.50"
  - sku: RL-PRUN
    options: {teinte: prune}
    price: "18.50"
  - sku: RL-BOIS
    options: {teinte: bois de rose}
    price: "18.50"
- id: ms
  name: Mascara volume
  category: maquillage
  variants:
  - sku: MS-NOIR
    options: {teinte: noir}
    price: "21.00"
  - sku: MS-BRUN
    options: {teinte: brun}
    price: "21.00"
- id: pa
  name: Palette Crépuscule
  category: maquillage
  variants:
  - sku: PA
    price: "24.00"
- id: se
  name: Sérum éclat
  category: soins
  variants:
  - sku: SE-30
    options: {contenance: 30 ml}
    price: "38.00"
  - sku: SE-50
    options: {contenance: 50 ml}
    price: "54.00"
- id: cr
  name: Crème de nuit
  category: soins
  variants:
  - sku: CR-50
    options: {contenance: 50 ml}
    price: "29.00"
  - sku: CR-100
    options: {contenance: 100 ml}
    price: "46.00"
    in_stock: false
- id: hu
  name: Huile sèche pour le corps
  category: soins
  variants:
  - sku: HU-MONO
    options: {senteur: monoï}
    price: "19.50"
  - sku: HU-AMAN
    options: {senteur: amande}
    price: "19.50"
- id: sv
  name: Savon surgras
  category: soins
  variants:
  - sku: SV-LAVA
    options: {senteur: lavande}
    price: "6.50"
  - sku: SV-VERV
    options: {senteur: verveine}
    price: "6.50"
  - sku: SV-FIGU
    options: {senteur: figue}
    price: "6.50"
- id: ep
  name: Eau de parfum
  category: parfums
  variants:
  - sku: EP-NERO-50
    options: {senteur: néroli, contenance: 50 ml}
    price: "62.00"
  - sku: EP-NERO-100
    options: {senteur: néroli, contenance: 100 ml}
    price: "94.00"
  - sku: EP-VETI-50
    options: {senteur: vétiver, contenance: 50 ml}
    price: "62.00"
  - sku: EP-VETI-100
    options: {senteur: vétiver, contenance: 100 ml}
    price: "94.00"
  - sku: EP-TUBE-50
    options: {senteur: tubéreuse, contenance: 50 ml}
    price: "62.00"
  - sku: EP-TUBE-100
    options: {senteur: tubéreuse, contenance: 100 ml}
    price: "94.00"
    in_stock: false
- id: sc
  name: Sèche-cheveux ionique
  category: appareils
  variants:
  - sku: SC-NOIR
    options: {couleur: noir}
    price: "119.00"
  - sku: SC-IVOI
    options: {couleur: ivoire}
    price: "119.00"
- id: bn
  name: Brosse nettoyante visage
  category: appareils
  variants:
  - sku: BN
    price: "59.00"
- id: tr
  name: Trousse en velours
  category: accessoires
  variants:
  - sku: TR-VERT
    options: {couleur: vert}
    price: "16.00"
  - sku: TR-VIEU
    options: {couleur: vieux rose}
    price: "16.00"
orders:
- number: RM-9341
  customer: manon
  status: delivered
  days_ago: 4
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 21 rue des Violettes-Doubles
    city: Toulouse
    postcode: "31300"
    country: FR
  shipping: "0.00"
  tracking: 6A02445581481
  payments:
  - method: paypal
    label: PayPal
    amount: "71.50"
  lines:
  - id: "1"
    sku: FT-IVOI
    name: Fond de teint Seconde Peau
    category: maquillage
    options: {teinte: ivoire}
    quantity: 1
    unit_price: "32.00"
  - id: "2"
    sku: MS-NOIR
    name: Mascara volume
    category: maquillage
    options: {teinte: noir}
    quantity: 1
    unit_price: "21.00"
  - id: "3"
    sku: RL-PRUN
    name: Rouge à lèvres mat
    category: maquillage
    options: {teinte: prune}
    quantity: 1
    unit_price: "18.50"
- number: RM-9268
  customer: bernard
  status: delivered
  days_ago: 10
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 7 rue des Moutardiers
    city: Dijon
    postcode: "21000"
    country: FR
  shipping: "0.00"
  tracking: 6A03689688248
  payments:
  - method: card
    label: Carte bancaire 5529
    amount: "78.00"
  lines:
  - id: "1"
    sku: EP-TUBE-50
    name: Eau de parfum
    category: parfums
    options: {senteur: tubéreuse, contenance: 50 ml}
    quantity: 1
    unit_price: "62.00"
  - id: "2"
    sku: TR-VIEU
    name: Trousse en velours
    category: accessoires
    options: {couleur: vieux rose}
    quantity: 1
    unit_price: "16.00"
- number: RM-9377
  customer: karine
  status: delivered
  days_ago: 2
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 48 corniche des Agaves
    city: Nice
    postcode: "06200"
    country: FR
  shipping: "0.00"
  tracking: 6A01401580127
  payments:
  - method: card
    label: Visa 6084
    amount: "96.50"
  lines:
  - id: "1"
    sku: HU-MONO
    name: Huile sèche pour le corps
    category: soins
    options: {senteur: monoï}
    quantity: 2
    unit_price: "19.50"
  - id: "2"
    sku: SE-30
    name: Sérum éclat
    category: soins
    options: {contenance: 30 ml}
    quantity: 1
    unit_price: "38.00"
  - id: "3"
    sku: SV-FIGU
    name: Savon surgras
    category: soins
    options: {senteur: figue}
    quantity: 3
    unit_price: "6.50"
- number: RM-9302
  customer: elise
  status: delivered
  days_ago: 7
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 13 rue des Dentellières
    city: Lille
    postcode: "59800"
    country: FR
  shipping: "0.00"
  tracking: 6A01822492695
  payments:
  - method: card
    label: Carte bancaire 2947
    amount: "137.00"
  lines:
  - id: "1"
    sku: SE-50
    name: Sérum éclat
    category: soins
    options: {contenance: 50 ml}
    quantity: 2
    unit_price: "54.00"
  - id: "2"
    sku: CR-50
    name: Crème de nuit
    category: soins
    options: {contenance: 50 ml}
    quantity: 1
    unit_price: "29.00"
- number: RM-9420
  customer: olivia
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 2 ruelle des Noyers
    city: Sarlat-la-Canéda
    postcode: "24200"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 1763
    amount: "103.50"
  lines:
  - id: "1"
    sku: CR-50
    name: Crème de nuit
    category: soins
    options: {contenance: 50 ml}
    quantity: 2
    unit_price: "29.00"
  - id: "2"
    sku: SV-LAVA
    name: Savon surgras
    category: soins
    options: {senteur: lavande}
    quantity: 4
    unit_price: "6.50"
  - id: "3"
    sku: HU-AMAN
    name: Huile sèche pour le corps
    category: soins
    options: {senteur: amande}
    quantity: 1
    unit_price: "19.50"
- number: RM-9415
  customer: dylan
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 90 cours des Gantiers
    city: Grenoble
    postcode: "38100"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Mastercard 8310
    amount: "107.00"
  lines:
  - id: "1"
    sku: EP-VETI-100
    name: Eau de parfum
    category: parfums
    options: {senteur: vétiver, contenance: 100 ml}
    quantity: 1
    unit_price: "94.00"
  - id: "2"
    sku: SV-VERV
    name: Savon surgras
    category: soins
    options: {senteur: verveine}
    quantity: 2
    unit_price: "6.50"
- number: RM-9133
  customer: josiane
  status: delivered
  days_ago: 18
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 26 rue des Émailleurs
    city: Limoges
    postcode: "87000"
    country: FR
  shipping: "0.00"
  tracking: 6A00856669996
  promotions: [ROSEE20]
  payments:
  - method: card
    label: Carte bancaire 7491
    amount: "81.20"
  lines:
  - id: "1"
    sku: PA
    name: Palette Crépuscule
    category: maquillage
    tags: [derniere_chance]
    quantity: 1
    unit_price: "24.00"
    compare_at_price: "48.00"
    discount: "4.80"
  - id: "2"
    sku: BN
    name: Brosse nettoyante visage
    category: appareils
    quantity: 1
    unit_price: "59.00"
    discount: "11.80"
  - id: "3"
    sku: RL-BOIS
    name: Rouge à lèvres mat
    category: maquillage
    options: {teinte: bois de rose}
    quantity: 1
    unit_price: "18.50"
    discount: "3.70"
- number: RM-8702
  customer: aicha
  status: delivered
  days_ago: 41
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 5 mail des Tilleuls
    city: Saint-Denis
    postcode: "93200"
    country: FR
  shipping: "0.00"
  tracking: 6A03541354414
  payments:
  - method: paypal
    label: PayPal
    amount: "151.00"
  lines:
  - id: "1"
    sku: SC-NOIR
    name: Sèche-cheveux ionique
    category: appareils
    options: {couleur: noir}
    quantity: 1
    unit_price: "119.00"
  - id: "2"
    sku: FT-CACA
    name: Fond de teint Seconde Peau
    category: maquillage
    options: {teinte: cacao}
    quantity: 1
    unit_price: "32.00"
- number: RM-9398
  customer: aicha
  status: shipped
  days_ago: 3
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 5 mail des Tilleuls
    city: Saint-Denis
    postcode: "93200"
    country: FR
  shipping: "0.00"
  tracking: 6A01572231744
  payments:
  - method: paypal
    label: PayPal
    amount: "74.00"
  lines:
  - id: "1"
    sku: FT-CACA
    name: Fond de teint Seconde Peau
    category: maquillage
    options: {teinte: cacao}
    quantity: 1
    unit_price: "32.00"
  - id: "2"
    sku: MS-NOIR
    name: Mascara volume
    category: maquillage
    options: {teinte: noir}
    quantity: 2
    unit_price: "21.00"
- number: RM-9215
  customer: maxime
  status: delivered
  days_ago: 9
  currency: EUR
  prices_include_tax: true
  country: BE
  shipping_address:
    line1: Rue des Houblonniers 18
    city: Namur
    postcode: "5000"
    country: BE
  shipping: "0.00"
  tracking: 6A03927754434
  payments:
  - method: card
    label: Mastercard 3658
    amount: "97.50"
  lines:
  - id: "1"
    sku: EP-NERO-50
    name: Eau de parfum
    category: parfums
    options: {senteur: néroli, contenance: 50 ml}
    quantity: 1
    unit_price: "62.00"
  - id: "2"
    sku: SV-VERV
    name: Savon surgras
    category: soins
    options: {senteur: verveine}
    quantity: 3
    unit_price: "6.50"
  - id: "3"
    sku: TR-VERT
    name: Trousse en velours
    category: accessoires
    options: {couleur: vert}
    quantity: 1
    unit_price: "16.00"
- number: RM-9356
  customer: zoe
  status: delivered
  days_ago: 5
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 33 rue des Gabariers
    city: Bordeaux
    postcode: "33800"
    country: FR
  shipping: "0.00"
  tracking: 6A00381368395
  payments:
  - method: card
    label: Visa 4026
    amount: "58.00"
  lines:
  - id: "1"
    sku: RL-COQU
    name: Rouge à lèvres mat
    category: maquillage
    options: {teinte: coquelicot}
    quantity: 1
    unit_price: "18.50"
  - id: "2"
    sku: RL-BOIS
    name: Rouge à lèvres mat
    category: maquillage
    options: {teinte: bois de rose}
    quantity: 1
    unit_price: "18.50"
  - id: "3"
    sku: MS-BRUN
    name: Mascara volume
    category: maquillage
    options: {teinte: brun}
    quantity: 1
    unit_price: "21.00"
- number: RM-8455
  customer: zoe
  status: delivered
  days_ago: 75
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 33 rue des Gabariers
    city: Bordeaux
    postcode: "33800"
    country: FR
  shipping: "4.90"
  tracking: 6A00843126801
  payments:
  - method: paypal
    label: PayPal
    amount: "37.40"
  lines:
  - id: "1"
    sku: HU-AMAN
    name: Huile sèche pour le corps
    category: soins
    options: {senteur: amande}
    quantity: 1
    unit_price: "19.50"
  - id: "2"
    sku: SV-FIGU
    name: Savon surgras
    category: soins
    options: {senteur: figue}
    quantity: 2
    unit_price: "6.50"
