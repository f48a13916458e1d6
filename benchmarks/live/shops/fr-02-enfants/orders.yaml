# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: camille
  name: Camille Lherbier
  email: camille.lherbier@example.com
  postcode: "80000"
  address:
    line1: 6 rue des Hortillons
    city: Amiens
    postcode: "80000"
    country: FR
  payment_methods:
  - {id: camille-1, method: card, label: Visa 3390}
  - {id: camille-2, method: paypal, label: PayPal}
- id: genevieve
  name: Geneviève Rocheteau
  email: g.rocheteau@example.com
  postcode: "85100"
  address:
    line1: 19 route des Marais-Salants
    city: Les Sables-d'Olonne
    postcode: "85100"
    country: FR
- id: samira
  name: Samira Ouazzani
  email: samira.ouazzani@example.com
  postcode: "13013"
  address:
    line1: 52 avenue des Micocouliers
    city: Marseille
    postcode: "13013"
    country: FR
- id: thibault
  name: Thibault Kerneis
  email: t.kerneis@example.com
  postcode: "35200"
  address:
    line1: 3 square des Ajoncs
    city: Rennes
    postcode: "35200"
    country: FR
  payment_methods:
  - {id: thibault-1, method: paypal, label: PayPal}
- id: mei
  name: Mei Lin Zhou
  email: meilin.zhou@example.com
  postcode: "94200"
  address:
    line1: 28 rue des Glycines
    city: Ivry-sur-Seine
    postcode: "94200"
    country: FR
- id: aurelie
  name: Aurélie Pasquier
  email: aurelie.pasquier@example.com
  postcode: "49100"
  tier: tribu
  address:
    line1: 11 rue des Ardoisiers
    city: Angers
    postcode: "49100"
    country: FR
  payment_methods:
  - {id: aurelie-1, method: card, label: Mastercard 5043}
- id: jordan
  name: Jordan Lefebvre
  email: jordan.lfb@example.com
  postcode: "62300"
  address:
    line1: 77 rue des Corons-Neufs
    city: Lens
    postcode: "62300"
    country: FR
- id: benedicte
  name: Bénédicte Arnoult
  email: b.arnoult@example.com
  postcode: "45000"
  address:
    line1: 4 cour des Vinaigriers
    city: Orléans
    postcode: "45000"
    country: FR
- id: nicolas
  name: Nicolas Etcheverry
  email: n.etcheverry@example.com
  postcode: "64000"
  address:
    line1: 15 chemin des Gaves
    city: Pau
    postcode: "64000"
    country: FR
- id: fatou
  name: Fatou Diagne
  email: fatou.diagne@example.com
  postcode: "76100"
  address:
    line1: 36 quai des Bateliers-Neufs
    city: Rouen
    postcode: "76100"
    country: FR
  payment_methods:
  - {id: fatou-1, method: card, label: Visa 7235}
  - id: fatou-2
    method: gift_card
    label: Carte cadeau
    balance: "120.00"
products:
- id: bd
  name: Body en coton bio
  category: vêtements
  variants:
  - sku: BD-3M-ECRU
    options: {taille: 3 mois, couleur: écru}
    price: "11.90"
  - sku: BD-3M-ROSE
    options: {taille: 3 mois, couleur: rose}
    price: "11.90"
  - sku: BD-6M-ECRU
    options: {taille: 6 mois, couleur: écru}
    price: "11.90"
  - sku: BD-6M-ROSE
    options: {taille: 6 mois, couleur: rose}
    price: "11.90"
  - sku: BD-12M-ECRU
    options: {taille: 12 mois, couleur: écru}
    price: "11.90"
  - sku: BD-12M-ROSE
    options: {taille: 12 mois, couleur: rose}
    price: "11.90"
  - sku: BD-18M-ECRU
    options: {taille: 18 mois, couleur: écru}
    price: "11.90"
  - sku: BD-18M-ROSE
    options: {taille: 18 mois, couleur: rose}
    price: "11.90"
- id: py
  name: Pyjama en velours
  category: vêtements
  variants:
  - sku: PY-3M-BLEU
    options: {taille: 3 mois, couleur: bleu}
    price: "24.90"
  - sku: PY-3M-OCRE
    options: {taille: 3 mois, couleur: ocre}
    price: "24.90"
  - sku: PY-6M-BLEU
    options: {taille: 6 mois, couleur: bleu}
    price: "24.90"
  - sku: PY-6M-OCRE
    options: {taille: 6 mois, couleur: ocre}
    price: "24.90"
  - sku: PY-12M-BLEU
    options: {taille: 12 mois, couleur: bleu}
    price: "24.90"
  - sku: PY-12M-OCRE
    options: {taille: 12 mois, couleur: ocre}
    price: "24.90"
    in_stock: false
  - sku: PY-18M-BLEU
    options: {taille: 18 mois, couleur: bleu}
    price: "24.90"
  - sku: PY-18M-OCRE
    options: {taille: 18 mois, couleur: ocre}
    price: "24.90"
- id: ci
  name: Ciré marin
  category: vêtements
  variants:
  - sku: CI-3A-JAUN
    options: {taille: 3 ans, couleur: jaune}
    price: "45.00"
  - sku: CI-3A-MARI
    options: {taille: 3 ans, couleur: marine}
    price: "45.00"
  - sku: CI-4A-JAUN
    options: {taille: 4 ans, couleur: jaune}
    price: "45.00"
  - sku: CI-4A-MARI
    options: {taille: 4 ans, couleur: marine}
    price: "45.00"
  - sku: CI-6A-JAUN
    options: {taille: 6 ans, couleur: jaune}
    price: "45.00"
    in_stock: false
  - sku: CI-6A-MARI
    options: {taille: 6 ans, couleur: marine}
    price: "45.00"
  - sku: CI-8A-JAUN
    options: {taille: 8 ans, couleur: jaune}
    price: "49.00"
  - sku: CI-8A-MARI
    options: {taille: 8 ans, couleur: marine}
    price: "49.00"
- id: ma
  name: Marinière
  category: vêtements
  variants:
  - sku: MA-3A-ROUG
    options: {taille: 3 ans, couleur: rouge}
    price: "22.00"
  - sku: MA-3A-BLEU
    options: {taille: 3 ans, couleur: bleu}
    price: "22.00"
  - sku: MA-4A-ROUG
    options: {taille: 4 ans, couleur: rouge}
    price: "22.00"
  - sku: MA-4A-BLEU
    options: {taille: 4 ans, couleur: bleu}
    price: "22.00"
  - sku: MA-6A-ROUG
    options: {taille: 6 ans, couleur: rouge}
    price: "22.00"
  - sku: MA-6A-BLEU
    options: {taille: 6 ans, couleur: bleu}
    price: "22.00"
  - sku: MA-8A-ROUG
    options: {taille: 8 ans, couleur: rouge}
    price: "22.00"
  - sku: MA-8A-BLEU
    options: {taille: 8 ans, couleur: bleu}
    price: "22.00"
- id: rb
  name: Robe à smocks
  category: vêtements
  variants:
  - sku: RB-3A
    options: {taille: 3 ans}
    price: "27.30"
  - sku: RB-4A
    options: {taille: 4 ans}
    price: "27.30"
  - sku: RB-6A
    options: {taille: 6 ans}
    price: "27.30"
  - sku: RB-8A
    options: {taille: 8 ans}
    price: "27.30"
    in_stock: false
- id: sa
  name: Salopette en jean
  category: vêtements
  variants:
  - sku: SA-3A
    options: {taille: 3 ans}
    price: "34.00"
  - sku: SA-4A
    options: {taille: 4 ans}
    price: "34.00"
  - sku: SA-6A
    options: {taille: 6 ans}
    price: "34.00"
  - sku: SA-8A
    options: {taille: 8 ans}
    price: "34.00"
- id: gi
  name: Gigoteuse
  category: puériculture
  variants:
  - sku: GI-70-SAUG
    options: {taille: 70 cm, couleur: sauge}
    price: "49.00"
  - sku: GI-70-TERR
    options: {taille: 70 cm, couleur: terracotta}
    price: "49.00"
  - sku: GI-90-SAUG
    options: {taille: 90 cm, couleur: sauge}
    price: "55.00"
  - sku: GI-90-TERR
    options: {taille: 90 cm, couleur: terracotta}
    price: "55.00"
- id: cb
  name: Cape de bain brodée
  category: puériculture
  variants:
  - sku: CB-BLAN
    options: {couleur: blanc}
    price: "36.00"
  - sku: CB-ROSE
    options: {couleur: rose}
    price: "36.00"
- id: do
  name: Doudou lapin
  category: jouets
  variants:
  - sku: DO-GRIS
    options: {couleur: gris}
    price: "19.50"
    in_stock: false
  - sku: DO-BEIG
    options: {couleur: beige}
    price: "19.50"
- id: vm
  name: Veilleuse musicale
  category: puériculture
  variants:
  - sku: VM
    price: "39.90"
- id: ch
  name: Chaussons en cuir souple
  category: chaussons
  variants:
  - sku: CH-18
    options:
      taille: "18"
    price: "26.00"
  - sku: CH-20
    options:
      taille: "20"
    price: "26.00"
  - sku: CH-22
    options:
      taille: "22"
    price: "26.00"
  - sku: CH-24
    options:
      taille: "24"
    price: "26.00"
- id: cc
  name: Carte cadeau
  category: carte cadeau
  variants:
  - sku: CC
    price: "50.00"
orders:
- number: PB48120
  customer: camille
  status: delivered
  days_ago: 6
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 6 rue des Hortillons
    city: Amiens
    postcode: "80000"
    country: FR
  shipping: "0.00"
  tracking: 6A00964641213
  payments:
  - method: card
    label: Visa 3390
    amount: "85.50"
  lines:
  - id: "1"
    sku: PY-6M-BLEU
    name: Pyjama en velours
    category: vêtements
    options: {taille: 6 mois, couleur: bleu}
    quantity: 1
    unit_price: "24.90"
  - id: "2"
    sku: PY-6M-OCRE
    name: Pyjama en velours
    category: vêtements
    options: {taille: 6 mois, couleur: ocre}
    quantity: 1
    unit_price: "24.90"
  - id: "3"
    sku: BD-6M-ECRU
    name: Body en coton bio
    category: vêtements
    options: {taille: 6 mois, couleur: écru}
    quantity: 3
    unit_price: "11.90"
- number: PB47766
  customer: genevieve
  status: delivered
  days_ago: 17
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 19 route des Marais-Salants
    city: Les Sables-d'Olonne
    postcode: "85100"
    country: FR
  shipping: "0.00"
  tracking: 6A03902688616
  payments:
  - method: card
    label: Carte bancaire 6152
    amount: "86.50"
  lines:
  - id: "1"
    sku: CI-4A-JAUN
    name: Ciré marin
    category: vêtements
    options: {taille: 4 ans, couleur: jaune}
    quantity: 1
    unit_price: "45.00"
  - id: "2"
    sku: MA-4A-ROUG
    name: Marinière
    category: vêtements
    options: {taille: 4 ans, couleur: rouge}
    quantity: 1
    unit_price: "22.00"
  - id: "3"
    sku: DO-BEIG
    name: Doudou lapin
    category: jouets
    options: {couleur: beige}
    quantity: 1
    unit_price: "19.50"
- number: PB48055
  customer: samira
  status: delivered
  days_ago: 8
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 52 avenue des Micocouliers
    city: Marseille
    postcode: "13013"
    country: FR
  shipping: "4.50"
  tracking: 6A00127289794
  payments:
  - method: card
    label: Carte bancaire 9804
    amount: "64.30"
  lines:
  - id: "1"
    sku: CB-ROSE
    name: Cape de bain brodée
    category: puériculture
    options: {couleur: rose}
    tags: [personalised]
    quantity: 1
    unit_price: "36.00"
  - id: "2"
    sku: BD-3M-ROSE
    name: Body en coton bio
    category: vêtements
    options: {taille: 3 mois, couleur: rose}
    quantity: 2
    unit_price: "11.90"
- number: PB48301
  customer: thibault
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 3 square des Ajoncs
    city: Rennes
    postcode: "35200"
    country: FR
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "82.00"
  lines:
  - id: "1"
    sku: SA-3A
    name: Salopette en jean
    category: vêtements
    options: {taille: 3 ans}
    quantity: 1
    unit_price: "34.00"
  - id: "2"
    sku: MA-3A-BLEU
    name: Marinière
    category: vêtements
    options: {taille: 3 ans, couleur: bleu}
    quantity: 1
    unit_price: "22.00"
  - id: "3"
    sku: CH-22
    name: Chaussons en cuir souple
    category: chaussons
    options:
      taille: "22"
    quantity: 1
    unit_price: "26.00"
- number: PB48287
  customer: mei
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 28 rue des Glycines
    city: Ivry-sur-Seine
    postcode: "94200"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 2716
    amount: "88.90"
  lines:
  - id: "1"
    sku: GI-70-SAUG
    name: Gigoteuse
    category: puériculture
    options: {taille: 70 cm, couleur: sauge}
    quantity: 1
    unit_price: "49.00"
  - id: "2"
    sku: VM
    name: Veilleuse musicale
    category: puériculture
    quantity: 1
    unit_price: "39.90"
- number: PB47012
  customer: aurelie
  status: delivered
  days_ago: 48
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 11 rue des Ardoisiers
    city: Angers
    postcode: "49100"
    country: FR
  shipping: "0.00"
  tracking: 6A02784823603
  payments:
  - method: card
    label: Mastercard 5043
    amount: "88.60"
  lines:
  - id: "1"
    sku: RB-4A
    name: Robe à smocks
    category: vêtements
    options: {taille: 4 ans}
    quantity: 1
    unit_price: "27.30"
    compare_at_price: "39.00"
  - id: "2"
    sku: RB-6A
    name: Robe à smocks
    category: vêtements
    options: {taille: 6 ans}
    quantity: 1
    unit_price: "27.30"
    compare_at_price: "39.00"
  - id: "3"
    sku: SA-6A
    name: Salopette en jean
    category: vêtements
    options: {taille: 6 ans}
    quantity: 1
    unit_price: "34.00"
- number: PB48198
  customer: aurelie
  status: shipped
  days_ago: 5
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 11 rue des Ardoisiers
    city: Angers
    postcode: "49100"
    country: FR
  shipping: "4.50"
  tracking: 6A03562016836
  payments:
  - method: card
    label: Mastercard 5043
    amount: "53.50"
  lines:
  - id: "1"
    sku: CI-8A-MARI
    name: Ciré marin
    category: vêtements
    options: {taille: 8 ans, couleur: marine}
    quantity: 1
    unit_price: "49.00"
- number: PB47590
  customer: jordan
  status: delivered
  days_ago: 23
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 77 rue des Corons-Neufs
    city: Lens
    postcode: "62300"
    country: FR
  shipping: "0.00"
  tracking: 6A02246123772
  payments:
  - method: paypal
    label: PayPal
    amount: "78.00"
  lines:
  - id: "1"
    sku: SA-4A
    name: Salopette en jean
    category: vêtements
    options: {taille: 4 ans}
    quantity: 1
    unit_price: "34.00"
  - id: "2"
    sku: MA-4A-BLEU
    name: Marinière
    category: vêtements
    options: {taille: 4 ans, couleur: bleu}
    quantity: 2
    unit_price: "22.00"
- number: PB48162
  customer: benedicte
  status: delivered
  days_ago: 4
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 4 cour des Vinaigriers
    city: Orléans
    postcode: "45000"
    country: FR
  shipping: "0.00"
  tracking: 6A03005080981
  payments:
  - method: card
    label: Visa 8871
    amount: "120.00"
  lines:
  - id: "1"
    sku: DO-BEIG
    name: Doudou lapin
    category: jouets
    options: {couleur: beige}
    quantity: 2
    unit_price: "19.50"
  - id: "2"
    sku: GI-90-TERR
    name: Gigoteuse
    category: puériculture
    options: {taille: 90 cm, couleur: terracotta}
    quantity: 1
    unit_price: "55.00"
  - id: "3"
    sku: CH-20
    name: Chaussons en cuir souple
    category: chaussons
    options:
      taille: "20"
    quantity: 1
    unit_price: "26.00"
- number: PB46633
  customer: nicolas
  status: delivered
  days_ago: 70
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 15 chemin des Gaves
    city: Pau
    postcode: "64000"
    country: FR
  shipping: "0.00"
  tracking: 6A01560101104
  payments:
  - method: card
    label: Carte bancaire 1478
    amount: "87.50"
  lines:
  - id: "1"
    sku: VM
    name: Veilleuse musicale
    category: puériculture
    quantity: 1
    unit_price: "39.90"
  - id: "2"
    sku: BD-3M-ECRU
    name: Body en coton bio
    category: vêtements
    options: {taille: 3 mois, couleur: écru}
    quantity: 4
    unit_price: "11.90"
- number: PB48295
  customer: fatou
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 36 quai des Bateliers-Neufs
    city: Rouen
    postcode: "76100"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 7235
    amount: "90.00"
  lines:
  - id: "1"
    sku: CI-3A-JAUN
    name: Ciré marin
    category: vêtements
    options: {taille: 3 ans, couleur: jaune}
    quantity: 1
    unit_price: "45.00"
  - id: "2"
    sku: CI-6A-MARI
    name: Ciré marin
    category: vêtements
    options: {taille: 6 ans, couleur: marine}
    quantity: 1
    unit_price: "45.00"
- number: PB47431
  customer: fatou
  status: delivered
  days_ago: 28
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 36 quai des Bateliers-Neufs
    city: Rouen
    postcode: "76100"
    country: FR
  shipping: "0.00"
  tracking: 6A00164336343
  payments:
  - method: card
    label: Visa 7235
    amount: "72.00"
  lines:
  - id: "1"
    sku: CC
    name: Carte cadeau
    category: carte cadeau
    quantity: 1
    unit_price: "50.00"
  - id: "2"
    sku: MA-6A-ROUG
    name: Marinière
    category: vêtements
    options: {taille: 6 ans, couleur: rouge}
    quantity: 1
    unit_price: "22.00"
