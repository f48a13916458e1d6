# Invented customers. `days_ago` is of delivery, or else of placing.
customers:
- id: odile
  name: Odile Vasseur-Pradel
  email: odile.vasseur@example.com
  postcode: "37100"
  address:
    line1: 8 impasse des Grives
    city: Tours
    postcode: "37100"
    country: FR
- id: franck
  name: Franck Delmotte
  email: f.delmotte@example.com
  postcode: "59200"
  address:
    line1: 41 rue des Tisserands
    city: Tourcoing
    postcode: "59200"
    country: FR
- id: ines
  name: Inès Belkacem
  email: ines.belkacem@example.com
  postcode: "69007"
  address:
    line1: 17 rue du Four-Banal
    city: Lyon
    postcode: "69007"
    country: FR
  payment_methods:
  - {id: ines-1, method: card, label: Visa 2093}
  - {id: ines-2, method: card, label: Mastercard 6618}
  - {id: ines-3, method: paypal, label: PayPal}
- id: joao
  name: João Figueiredo
  email: joao.figueiredo@example.com
  postcode: "94500"
  address:
    line1: 5 allée des Charmilles
    city: Champigny-sur-Marne
    postcode: "94500"
    country: FR
- id: hubert
  name: Hubert de Marsanne
  email: h.demarsanne@example.com
  postcode: "78000"
  address:
    line1: 2 place des Échevins
    city: Versailles
    postcode: "78000"
    country: FR
- id: lea
  name: Léa Guivarch
  email: lea.guivarch@example.com
  postcode: "29200"
  address:
    line1: 23 venelle du Cabestan
    city: Brest
    postcode: "29200"
    country: FR
- id: mathis
  name: Mathis Roussillon
  email: mathis.rsl@example.com
  postcode: "34070"
  address:
    line1: 64 boulevard des Platanes
    city: Montpellier
    postcode: "34070"
    country: FR
  payment_methods:
  - {id: mathis-1, method: paypal, label: PayPal}
- id: colette
  name: Colette Aubertin
  email: colette.aubertin@example.com
  postcode: "54600"
  address:
    line1: 12 chemin des Mirabelles
    city: Villers-lès-Nancy
    postcode: "54600"
    country: FR
- id: yanis
  name: Yanis Morvan
  email: yanis.morvan@example.com
  postcode: "44100"
  address:
    line1: 9 rue de la Corderie-Neuve
    city: Nantes
    postcode: "44100"
    country: FR
- id: solene
  name: Solène Chabrier
  email: solene.chabrier@example.com
  postcode: "63000"
  address:
    line1: 30 rue des Puys
    city: Clermont-Ferrand
    postcode: "63000"
    country: FR
  payment_methods:
  - {id: solene-1, method: card, label: Visa 0467}
products:
- id: co
  name: Cocotte en fonte
  category: cuisson
  variants:
  - sku: CO-24-CERI
    options: {taille: 24 cm, couleur: cerise}
    price: "139.00"
  - sku: CO-24-BLEU
    options: {taille: 24 cm, couleur: bleu nuit}
    price: "139.00"
  - sku: CO-24-CREM
    options: {taille: 24 cm, couleur: crème}
    price: "139.00"
  - sku: CO-28-CERI
    options: {taille: 28 cm, couleur: cerise}
    price: "169.00"
    in_stock: false
  - sku: CO-28-BLEU
    options: {taille: 28 cm, couleur: bleu nuit}
    price: "169.00"
  - sku: CO-28-CREM
    options: {taille: 28 cm, couleur: crème}
    price: "169.00"
- id: po
  name: Poêle en inox
  category: cuisson
  variants:
  - sku: PO-20
    options: {taille: 20 cm}
    price: "39.00"
  - sku: PO-24
    options: {taille: 24 cm}
    price: "49.00"
  - sku: PO-28
    options: {taille: 28 cm}
    price: "59.00"
- id: mt
  name: Moule à tarte
  category: cuisson
  variants:
  - sku: MT-24
    options: {taille: 24 cm}
    price: "18.50"
  - sku: MT-28
    options: {taille: 28 cm}
    price: "21.50"
  - sku: MT-32
    options: {taille: 32 cm}
    price: "24.50"
    in_stock: false
- id: as
  name: Assiette plate en grès
  category: vaisselle
  variants:
  - sku: AS-SABL
    options: {couleur: sable}
    price: "13.50"
  - sku: AS-SAUG
    options: {couleur: sauge}
    price: "13.50"
  - sku: AS-ARDO
    options: {couleur: ardoise}
    price: "13.50"
    in_stock: false
- id: bo
  name: Bol en grès
  category: vaisselle
  variants:
  - sku: BO-SABL
    options: {couleur: sable}
    price: "9.90"
  - sku: BO-SAUG
    options: {couleur: sauge}
    price: "9.90"
  - sku: BO-ARDO
    options: {couleur: ardoise}
    price: "9.90"
- id: ve
  name: Verre à pied
  category: vaisselle
  variants:
  - sku: VE
    price: "7.50"
- id: ro
  name: Robot pâtissier
  category: électroménager
  variants:
  - sku: RO-BLAN
    options: {couleur: blanc}
    price: "349.00"
  - sku: RO-ROUG
    options: {couleur: rouge}
    price: "349.00"
  - sku: RO-GRIS
    options: {couleur: gris}
    price: "349.00"
- id: bl
  name: Bouilloire électrique
  category: électroménager
  variants:
  - sku: BL-INOX
    options: {couleur: inox}
    price: "64.90"
  - sku: BL-NOIR
    options: {couleur: noir}
    price: "64.90"
- id: cg
  name: Couteau de chef gravé
  category: coutellerie
  variants:
  - sku: CG
    price: "84.00"
- id: pl
  name: Planche à découper en hêtre
  category: accessoires
  variants:
  - sku: PL-PETI
    options: {taille: petite}
    price: "22.00"
  - sku: PL-GRAN
    options: {taille: grande}
    price: "32.00"
- id: ta
  name: Tablier en lin
  category: linge
  variants:
  - sku: TA-NATU
    options: {couleur: naturel}
    price: "29.00"
  - sku: TA-MARI
    options: {couleur: marine}
    price: "29.00"
  - sku: TA-BRIQ
    options: {couleur: brique}
    price: "29.00"
- id: to
  name: Torchon à carreaux
  category: linge
  variants:
  - sku: TO-ROUG
    options: {couleur: rouge}
    price: "8.50"
  - sku: TO-BLEU
    options: {couleur: bleu}
    price: "8.50"
orders:
- number: "204518"
  customer: odile
  status: delivered
  days_ago: 9
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 8 impasse des Grives
    city: Tours
    postcode: "37100"
    country: FR
  shipping: "0.00"
  tracking: 6A02887702749
  payments:
  - method: card
    label: Carte bancaire 4471
    amount: "156.00"
  lines:
  - id: "1"
    sku: CO-24-CERI
    name: Cocotte en fonte
    category: cuisson
    options: {taille: 24 cm, couleur: cerise}
    quantity: 1
    unit_price: "139.00"
  - id: "2"
    sku: TO-ROUG
    name: Torchon à carreaux
    category: linge
    options: {couleur: rouge}
    quantity: 2
    unit_price: "8.50"
- number: "204633"
  customer: franck
  status: delivered
  days_ago: 2
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 41 rue des Tisserands
    city: Tourcoing
    postcode: "59200"
    country: FR
  shipping: "0.00"
  tracking: 6A00196926862
  payments:
  - method: card
    label: Carte bancaire 8026
    amount: "170.40"
  lines:
  - id: "1"
    sku: AS-SAUG
    name: Assiette plate en grès
    category: vaisselle
    options: {couleur: sauge}
    quantity: 6
    unit_price: "13.50"
  - id: "2"
    sku: BO-SAUG
    name: Bol en grès
    category: vaisselle
    options: {couleur: sauge}
    quantity: 6
    unit_price: "9.90"
  - id: "3"
    sku: VE
    name: Verre à pied
    category: vaisselle
    quantity: 4
    unit_price: "7.50"
- number: "204702"
  customer: ines
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 17 rue du Four-Banal
    city: Lyon
    postcode: "69007"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 2093
    amount: "370.50"
  lines:
  - id: "1"
    sku: RO-ROUG
    name: Robot pâtissier
    category: électroménager
    options: {couleur: rouge}
    quantity: 1
    unit_price: "349.00"
  - id: "2"
    sku: MT-28
    name: Moule à tarte
    category: cuisson
    options: {taille: 28 cm}
    quantity: 1
    unit_price: "21.50"
- number: "203871"
  customer: joao
  status: delivered
  days_ago: 27
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 5 allée des Charmilles
    city: Champigny-sur-Marne
    postcode: "94500"
    country: FR
  shipping: "0.00"
  tracking: 6A00379022357
  payments:
  - method: card
    label: Carte bancaire 1354
    amount: "120.00"
  lines:
  - id: "1"
    sku: PO-20
    name: Poêle en inox
    category: cuisson
    options: {taille: 20 cm}
    quantity: 1
    unit_price: "39.00"
  - id: "2"
    sku: PO-28
    name: Poêle en inox
    category: cuisson
    options: {taille: 28 cm}
    quantity: 1
    unit_price: "59.00"
  - id: "3"
    sku: PL-PETI
    name: Planche à découper en hêtre
    category: accessoires
    options: {taille: petite}
    quantity: 1
    unit_price: "22.00"
- number: "204377"
  customer: hubert
  status: delivered
  days_ago: 12
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 2 place des Échevins
    city: Versailles
    postcode: "78000"
    country: FR
  shipping: "0.00"
  tracking: 6A01853234808
  payments:
  - method: card
    label: Visa 7740
    amount: "145.00"
  lines:
  - id: "1"
    sku: CG
    name: Couteau de chef gravé
    category: coutellerie
    tags: [personalised]
    quantity: 1
    unit_price: "84.00"
  - id: "2"
    sku: PL-GRAN
    name: Planche à découper en hêtre
    category: accessoires
    options: {taille: grande}
    quantity: 1
    unit_price: "32.00"
  - id: "3"
    sku: TA-MARI
    name: Tablier en lin
    category: linge
    options: {couleur: marine}
    quantity: 1
    unit_price: "29.00"
- number: "204590"
  customer: lea
  status: delivered
  days_ago: 3
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 23 venelle du Cabestan
    city: Brest
    postcode: "29200"
    country: FR
  shipping: "6.90"
  tracking: 6A01780275943
  payments:
  - method: paypal
    label: PayPal
    amount: "75.50"
  lines:
  - id: "1"
    sku: BO-ARDO
    name: Bol en grès
    category: vaisselle
    options: {couleur: ardoise}
    quantity: 4
    unit_price: "9.90"
  - id: "2"
    sku: TA-BRIQ
    name: Tablier en lin
    category: linge
    options: {couleur: brique}
    quantity: 1
    unit_price: "29.00"
- number: "204695"
  customer: mathis
  status: pending
  days_ago: 1
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 64 boulevard des Platanes
    city: Montpellier
    postcode: "34070"
    country: FR
  shipping: "0.00"
  payments:
  - method: paypal
    label: PayPal
    amount: "139.40"
  lines:
  - id: "1"
    sku: PO-24
    name: Poêle en inox
    category: cuisson
    options: {taille: 24 cm}
    quantity: 1
    unit_price: "49.00"
  - id: "2"
    sku: BL-NOIR
    name: Bouilloire électrique
    category: électroménager
    options: {couleur: noir}
    quantity: 1
    unit_price: "64.90"
  - id: "3"
    sku: TO-BLEU
    name: Torchon à carreaux
    category: linge
    options: {couleur: bleu}
    quantity: 3
    unit_price: "8.50"
- number: "198244"
  customer: colette
  status: delivered
  days_ago: 230
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 12 chemin des Mirabelles
    city: Villers-lès-Nancy
    postcode: "54600"
    country: FR
  shipping: "6.90"
  tracking: 6A00482531665
  payments:
  - method: card
    label: Carte bancaire 3905
    amount: "71.80"
  lines:
  - id: "1"
    sku: BL-INOX
    name: Bouilloire électrique
    category: électroménager
    options: {couleur: inox}
    quantity: 1
    unit_price: "64.90"
- number: "204611"
  customer: colette
  status: shipped
  days_ago: 4
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 12 chemin des Mirabelles
    city: Villers-lès-Nancy
    postcode: "54600"
    country: FR
  shipping: "6.90"
  tracking: 6A03615809056
  payments:
  - method: card
    label: Carte bancaire 3905
    amount: "42.40"
  lines:
  - id: "1"
    sku: MT-24
    name: Moule à tarte
    category: cuisson
    options: {taille: 24 cm}
    quantity: 1
    unit_price: "18.50"
  - id: "2"
    sku: TO-BLEU
    name: Torchon à carreaux
    category: linge
    options: {couleur: bleu}
    quantity: 2
    unit_price: "8.50"
- number: "204109"
  customer: yanis
  status: delivered
  days_ago: 18
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 9 rue de la Corderie-Neuve
    city: Nantes
    postcode: "44100"
    country: FR
  shipping: "0.00"
  tracking: 6A03305861590
  payments:
  - method: gift_card
    label: Carte cadeau
    amount: "100.00"
  - method: card
    label: Mastercard 5182
    amount: "278.00"
  lines:
  - id: "1"
    sku: RO-GRIS
    name: Robot pâtissier
    category: électroménager
    options: {couleur: gris}
    quantity: 1
    unit_price: "349.00"
  - id: "2"
    sku: TA-NATU
    name: Tablier en lin
    category: linge
    options: {couleur: naturel}
    quantity: 1
    unit_price: "29.00"
- number: "204699"
  customer: solene
  status: pending
  days_ago: 0
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 30 rue des Puys
    city: Clermont-Ferrand
    postcode: "63000"
    country: FR
  shipping: "0.00"
  payments:
  - method: card
    label: Visa 0467
    amount: "168.00"
  lines:
  - id: "1"
    sku: CO-24-CREM
    name: Cocotte en fonte
    category: cuisson
    options: {taille: 24 cm, couleur: crème}
    quantity: 1
    unit_price: "139.00"
  - id: "2"
    sku: TA-NATU
    name: Tablier en lin
    category: linge
    options: {couleur: naturel}
    quantity: 1
    unit_price: "29.00"
- number: "202960"
  customer: solene
  status: delivered
  days_ago: 58
  currency: EUR
  prices_include_tax: true
  country: FR
  shipping_address:
    line1: 30 rue des Puys
    city: Clermont-Ferrand
    postcode: "63000"
    country: FR
  shipping: "6.90"
  tracking: 6A03254083728
  payments:
  - method: card
    label: Visa 0467
    amount: "51.90"
  lines:
  - id: "1"
    sku: VE
    name: Verre à pied
    category: vaisselle
    quantity: 6
    unit_price: "7.50"
