# Model-written and model-labelled. All the people in it are invented.

- id: growth-spurt-boots
  kind: items
  signed_in: true
  customer: {name: "Annika Washington", email: "washington_a@example.com", postcode: "98501"}
  products:
    - id: "p7113"
      name: "Toddler Rain Boots"
      category: "apparel"
      variants:
        - {sku: "TRB7113-6-YELLOW", options: {size: "6", color: "yellow"}, price: "29.00", in_stock: true}
        - {sku: "TRB7113-7-YELLOW", options: {size: "7", color: "yellow"}, price: "29.00", in_stock: true}
        - {sku: "TRB7113-8-YELLOW", options: {size: "8", color: "yellow"}, price: "31.00", in_stock: true}
        - {sku: "TRB7113-7-RED", options: {size: "7", color: "red"}, price: "29.00", in_stock: true}
        - {sku: "TRB7113-8-RED", options: {size: "8", color: "red"}, price: "31.00", in_stock: true}
  orders:
    - number: "978458"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "733 Fernhill Road", city: "Olympia", region: "WA", postcode: "98501", country: "US"}
      lines:
        - {id: "1", product: "p7113", sku: "TRB7113-6-YELLOW", name: "Toddler Rain Boots", category: "apparel", options: {size: "6", color: "yellow"}, quantity: 1, unit_price: "29.00", tax: "1.74"}
        - {id: "2", name: "Puddle Suit", category: "apparel", quantity: 1, unit_price: "44.00", tax: "2.64"}
  says: ["Had her feet measured this morning and she's jumped two sizes overnight apparently. Boots need to be an 8 please, she will only accept yellow"]
  told: ["items", "replacement"]
  answers:
    identity: ["order 978458, email washington_a@example.com", "#978458 / washington_a@example.com"]
    order: ["That would be 978458.", "The confirmation shows 978458"]
    items: ["The rain boots"]
    quantity: ["a single one", "1"]
    reason: ["Her feet grew"]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["Size 8, yellow", "Yellow in an 8"]
    refund_method: ["To my bank card, thanks", "Back where it came from"]
    payment_method: ["Keep the card that's on it", "the one I paid with"]
    confirmation: ["Lovely, yes do that"]
  agrees: ["Lovely, yes do that"]
  expect:
    actions:
      - {tool: "change_items", order: "978458", lines: {"1": 1}, replacements: {"1": "TRB7113-8-YELLOW"}, difference: "2.00"}
    mentions: [["2.00", "$2"]]

- id: downsize-the-drives
  kind: items
  signed_in: false
  customer: {name: "Rohan Petrakis", email: "rpetrakis@example.com", postcode: "78705"}
  products:
    - id: "p7114"
      name: "Portable SSD"
      category: "electronics"
      variants:
        - {sku: "PS7114-500GB", options: {storage: "500GB"}, price: "69.00", in_stock: true}
        - {sku: "PS7114-1TB", options: {storage: "1TB"}, price: "104.00", in_stock: true}
        - {sku: "PS7114-2TB", options: {storage: "2TB"}, price: "178.00", in_stock: true}
  orders:
    - number: "632075"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "1209 Guadalupe Lane", city: "Austin", region: "TX", postcode: "78705", country: "US"}
      lines:
        - {id: "1", product: "p7114", sku: "PS7114-2TB", name: "Portable SSD", category: "electronics", options: {storage: "2TB"}, quantity: 2, unit_price: "178.00", tax: "29.38"}
  says: ["Ref 632075 / rpetrakis@example.com\nBudget was not approved. Downgrade both SSDs from 2TB to 1TB.\nThanks, Rohan"]
  told: ["identity", "order", "items", "quantity", "replacement"]
  answers:
    identity: ["found it: 632075. I checked out as rpetrakis@example.com", "632075, postcode 78705"]
    order: ["Order 632075", "That would be 632075."]
    items: ["The portable SSDs"]
    quantity: ["Both units", "2"]
    reason: ["Budget"]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["1TB", "The 1TB model"]
    refund_method: ["The card I paid with", "original payment is fine"]
    payment_method: ["Whichever card I used for it", "same card as before"]
    confirmation: ["Approved, proceed."]
  agrees: ["Approved, proceed."]
  expect:
    actions:
      - {tool: "change_items", order: "632075", lines: {"1": 2}, replacements: {"1": "PS7114-1TB"}, difference: "-148.00"}
    mentions: [["148.00", "$148"]]

- id: fat-fingered-eleven
  kind: items
  signed_in: false
  customer: {name: "Maybelle Ferreira", email: "maybelle.ferreira@example.org", postcode: "31204"}
  orders:
    - number: "W706826"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "406 Peachtree Circle", city: "Macon", region: "GA", postcode: "31204", country: "US"}
      lines:
        - {id: "1", name: "Ceramic Herb Planter", category: "homeware", quantity: 11, unit_price: "18.25", tax: "12.10"}
        - {id: "2", name: "Pruning Snips", category: "outdoor", quantity: 1, unit_price: "15.00", tax: "0.90"}
  says: ["Lord have mercy, my receipt says ELEVEN planters. I only meant to buy one. Can y'all fix that before they go out?"]
  told: ["items", "quantity"]
  answers:
    identity: ["found it: W706826. I checked out as maybelle.ferreira@example.org", "order W706826, email maybelle.ferreira@example.org"]
    order: ["should be W706826", "it's W706826"]
    items: ["The herb planters"]
    quantity: ["Take ten off and leave me one", "Ten of them"]
    reason: ["My finger slipped"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["I don't want anything instead", "Nothing in its place"]
    refund_method: ["same card as the purchase", "The card I paid with"]
    payment_method: ["Keep the card that's on it", "same card as before"]
    confirmation: ["Yes honey, that's it"]
  agrees: ["Yes honey, that's it"]
  expect:
    actions:
      - {tool: "change_items", order: "W706826", lines: {"1": 10}, replacements: {"1": null}, difference: "-193.50"}
    mentions: [["193.50"]]

- id: no-need-for-the-pump
  kind: items
  signed_in: true
  customer: {name: "Stellan Obuya", email: "stellan50@example.com", postcode: "95616"}
  orders:
    - number: "710236"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "97 Spoke Street", city: "Davis", region: "CA", postcode: "95616", country: "US"}
      lines:
        - {id: "1", name: "Bike Pannier", category: "outdoor", quantity: 2, unit_price: "47.00", tax: "6.58"}
        - {id: "2", name: "Mini Tire Pump", category: "outdoor", quantity: 1, unit_price: "28.00", discount: "5.60", tax: "1.57"}
        - {id: "3", name: "Rear Bike Light", category: "electronics", quantity: 1, unit_price: "19.00", tax: "1.33"}
  says: ["the pump in my current order, i don't want it anymore. rest is fine"]
  told: ["items"]
  answers:
    identity: ["stellan50@example.com and the number is 710236", "Order number 710236, ZIP 95616"]
    order: ["That would be 710236.", "#710236"]
    items: ["mini pump"]
    quantity: ["1", "a single one"]
    reason: ["bike came with one"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["I don't want anything instead", "Nothing in its place"]
    refund_method: ["original payment is fine", "To my bank card, thanks"]
    payment_method: ["same card as before", "Whichever card I used for it"]
    confirmation: ["where does the money go back to?", "k go"]
  agrees: ["k go"]
  expect:
    actions:
      - {tool: "change_items", order: "710236", lines: {"2": 1}, replacements: {"2": null}, difference: "-23.97"}
    mentions: [["23.97"]]

- id: trim-the-scout-order
  kind: items
  signed_in: true
  customer: {name: "Dolores Yamamoto", email: "dyamamoto@example.com", postcode: "67212"}
  orders:
    - number: "W736898"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "1550 Meadowlark Drive", city: "Wichita", region: "KS", postcode: "67212", country: "US"}
      lines:
        - {id: "1", name: "Baseplate Compass", category: "outdoor", quantity: 8, unit_price: "14.00", discount: "11.20", tax: "6.08"}
        - {id: "2", name: "Safety Whistle", category: "outdoor", quantity: 8, unit_price: "3.75", tax: "1.84"}
        - {id: "3", name: "First Aid Pouch", category: "outdoor", quantity: 1, unit_price: "27.00", tax: "1.62"}
  says: ["Hi! Three of our scouts dropped out of the campout. Please remove 3 compasses and 3 whistles from the troop's order."]
  told: ["items", "quantity"]
  answers:
    identity: ["W736898, postcode 67212", "#W736898 / dyamamoto@example.com"]
    order: ["That would be W736898.", "it's W736898"]
    items: ["Compasses and whistles", "The whistles and the compasses"]
    quantity: ["Three of each", "3 off"]
    reason: ["Fewer kids are coming", "Smaller group"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["Nothing in its place", "no substitute, thanks"]
    refund_method: ["original payment is fine", "The card I paid with"]
    payment_method: ["the one I paid with", "same card as before"]
    confirmation: ["Those numbers work, go for it!"]
  agrees: ["Those numbers work, go for it!"]
  expect:
    actions:
      - {tool: "change_items", order: "W736898", lines: {"1": 3, "2": 3}, replacements: {"1": null, "2": null}, difference: "-52.02"}
    mentions: [["52.02"]]

- id: robe-slippers-and-salts
  kind: items
  signed_in: false
  customer: {name: "Casimir Boateng", email: "casimir20@example.org", postcode: "06106"}
  products:
    - id: "p7115"
      name: "Terry Bathrobe"
      category: "apparel"
      variants:
        - {sku: "TB7115-M-WHITE", options: {size: "M", color: "white"}, price: "76.00", in_stock: true}
        - {sku: "TB7115-L-WHITE", options: {size: "L", color: "white"}, price: "76.00", in_stock: true}
        - {sku: "TB7115-M-PLUM", options: {size: "M", color: "plum"}, price: "82.00", in_stock: true}
        - {sku: "TB7115-L-PLUM", options: {size: "L", color: "plum"}, price: "82.00", in_stock: true}
    - id: "p7116"
      name: "Felt Slippers"
      category: "apparel"
      variants:
        - {sku: "FS7116-7", options: {size: "7"}, price: "35.00", in_stock: true}
        - {sku: "FS7116-8", options: {size: "8"}, price: "35.00", in_stock: true}
        - {sku: "FS7116-9", options: {size: "9"}, price: "35.00", in_stock: true}
  orders:
    - number: "W953701"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "38 Vine Terrace", city: "Hartford", region: "CT", postcode: "06106", country: "US"}
      lines:
        - {id: "1", product: "p7115", sku: "TB7115-M-WHITE", name: "Terry Bathrobe", category: "apparel", options: {size: "M", color: "white"}, quantity: 1, unit_price: "76.00", tax: "4.18"}
        - {id: "2", product: "p7116", sku: "FS7116-7", name: "Felt Slippers", category: "apparel", options: {size: "7"}, quantity: 1, unit_price: "35.00", tax: "1.93"}
        - {id: "3", name: "Bath Caddy", category: "homeware", quantity: 1, unit_price: "31.00", tax: "1.71"}
  says: ["I bought my wife's birthday things and have since snooped in her closet. The robe should be plum, still medium, and the slippers should be a 9. Leave the caddy be."]
  told: ["items", "replacement"]
  answers:
    identity: ["found it: W953701. I checked out as casimir20@example.org", "W953701, postcode 06106"]
    order: ["Order W953701", "That would be W953701."]
    items: ["Robe and slippers", "The slippers and the bathrobe"]
    quantity: ["One of each", "Just one"]
    reason: ["I guessed wrong", "Wrong color and size"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["Plum robe in M, slippers in 9", "Size 9 slippers and a medium plum robe"]
    refund_method: ["original payment is fine", "Back where it came from"]
    payment_method: ["Whichever card I used for it", "Keep the card that's on it"]
    confirmation: ["Splendid, make it so"]
  agrees: ["Splendid, make it so"]
  expect:
    actions:
      - {tool: "change_items", order: "W953701", lines: {"1": 1, "2": 1}, replacements: {"1": "TB7115-M-PLUM", "2": "FS7116-9"}, difference: "6.00"}
    mentions: [["6.00", "$6"]]

- id: what-sizes-are-there
  kind: items
  signed_in: true
  customer: {name: "Lorna Tuiasosopo", email: "ltuiasosopo@example.org", postcode: "33606"}
  products:
    - id: "p7117"
      name: "Camping Cooler"
      category: "outdoor"
      variants:
        - {sku: "CC7117-20QT", options: {size: "20 qt"}, price: "89.00", in_stock: true}
        - {sku: "CC7117-35QT", options: {size: "35 qt"}, price: "129.00", in_stock: true}
        - {sku: "CC7117-50QT", options: {size: "50 qt"}, price: "169.00", in_stock: true}
  orders:
    - number: "SO-434431"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "2214 Palm Court", city: "Tampa", region: "FL", postcode: "33606", country: "US"}
      lines:
        - {id: "1", product: "p7117", sku: "CC7117-20QT", name: "Camping Cooler", category: "outdoor", options: {size: "20 qt"}, quantity: 1, unit_price: "89.00", tax: "4.90"}
    - number: "KT-398299"
      status: "delivered"
      days_ago: 35
      shipping: "0.00"
      tracking: "1Z86E9509472"
      shipping_address: {line1: "2214 Palm Court", city: "Tampa", region: "FL", postcode: "33606", country: "US"}
      lines:
        - {id: "1", name: "Mesh Beach Bag", category: "accessories", quantity: 1, unit_price: "20.00", tax: "1.10"}
  says: ["having doubts about the cooler I just ordered, think it's gonna be too little. could I change it for a different size?"]
  told: ["items"]
  answers:
    identity: ["ltuiasosopo@example.org and the number is SO-434431", "Order number SO-434431, ZIP 33606"]
    order: ["That would be SO-434431.", "#SO-434431"]
    items: ["that cooler"]
    quantity: ["Only one", "a single one"]
    reason: ["big family"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["gimme the biggest one", "50 qt"]
    refund_method: ["same card as the purchase", "To my bank card, thanks"]
    payment_method: ["same card as before", "Whichever card I used for it"]
    confirmation: ["sure, let's do it"]
  agrees: ["sure, let's do it"]
  expect:
    actions:
      - {tool: "change_items", order: "SO-434431", lines: {"1": 1}, replacements: {"1": "CC7117-50QT"}, difference: "80.00"}
    mentions: [["80.00", "$80"]]

- id: large-sky-dress-gone
  kind: items
  signed_in: false
  customer: {name: "Xiomara Lindgren", email: "xiomara.lindgren@example.com", postcode: "87501"}
  products:
    - id: "p7118"
      name: "Linen Shirt Dress"
      category: "apparel"
      variants:
        - {sku: "LSD7118-S-SKY", options: {size: "S", color: "sky"}, price: "88.00", in_stock: true}
        - {sku: "LSD7118-M-SKY", options: {size: "M", color: "sky"}, price: "88.00", in_stock: true}
        - {sku: "LSD7118-L-SKY", options: {size: "L", color: "sky"}, price: "88.00", in_stock: false}
        - {sku: "LSD7118-L-CLAY", options: {size: "L", color: "clay"}, price: "88.00", in_stock: true}
  orders:
    - number: "KT-689225"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "519 Adobe Street", city: "Santa Fe", region: "NM", postcode: "87501", country: "US"}
      lines:
        - {id: "1", product: "p7118", sku: "LSD7118-M-SKY", name: "Linen Shirt Dress", category: "apparel", options: {size: "M", color: "sky"}, quantity: 1, unit_price: "88.00", tax: "6.16"}
  says: ["Hola, I order the dress in M but I think better L, same sky color. Is possible to change? Is order KT-689225"]
  told: ["order", "items"]
  answers:
    identity: ["It's under xiomara.lindgren@example.com. Order KT-689225.", "KT-689225, postcode 87501"]
    order: ["should be KT-689225", "KT-689225"]
    items: ["The linen dress"]
    quantity: ["a single one", "1"]
    reason: ["M maybe is tight"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["No, other color I don't like. Never mind, leave it", "Don't change nothing, thanks"]
    refund_method: ["The card I paid with", "Back where it came from"]
    payment_method: ["Whichever card I used for it", "Keep the card that's on it"]
    confirmation: ["Sí, yes, the L in sky"]
  agrees: ["Sí, yes, the L in sky"]
  expect:
    actions: []
    mentions: [["out of stock", "not in stock", "n't in stock", "n’t in stock", "sold out", "unavailable", "not available", "n't available", "n’t available", "no longer available", "n't have", "n’t have", "not have"]]

- id: brass-clock-or-black
  kind: items
  signed_in: true
  customer: {name: "Thaddeus Moreau", email: "tmoreau@example.org", postcode: "21401"}
  products:
    - id: "p7119"
      name: "Wall Clock"
      category: "homeware"
      variants:
        - {sku: "WC7119-BRASS", options: {finish: "brass"}, price: "58.00", in_stock: false}
        - {sku: "WC7119-BIRCH", options: {finish: "birch"}, price: "46.00", in_stock: true}
        - {sku: "WC7119-BLACK", options: {finish: "black"}, price: "49.00", in_stock: true}
  orders:
    - number: "W867830"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "81 Belfry Lane", city: "Annapolis", region: "MD", postcode: "21401", country: "US"}
      lines:
        - {id: "1", product: "p7119", sku: "WC7119-BIRCH", name: "Wall Clock", category: "homeware", options: {finish: "birch"}, quantity: 1, unit_price: "46.00"}
        - {id: "2", name: "Picture Ledge", category: "homeware", quantity: 2, unit_price: "22.00"}
  says: ["Could the clock on my order be the brass one rather than birch?"]
  told: ["items"]
  answers:
    identity: ["It's under tmoreau@example.org. Order W867830.", "order W867830, email tmoreau@example.org"]
    order: ["That would be W867830.", "W867830"]
    items: ["The wall clock."]
    quantity: ["1", "Only one"]
    reason: ["Too much wood in that room already."]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["Pity. I'll have the black.", "Black will do."]
    refund_method: ["To my bank card, thanks", "The card I paid with"]
    payment_method: ["Keep the card that's on it", "Whichever card I used for it"]
    confirmation: ["Very well, yes."]
  agrees: ["Very well, yes."]
  expect:
    actions:
      - {tool: "change_items", order: "W867830", lines: {"1": 1}, replacements: {"1": "WC7119-BLACK"}, difference: "3.00"}
    mentions: [["out of stock", "not in stock", "n't in stock", "n’t in stock", "sold out", "unavailable", "not available", "n't available", "n’t available", "no longer available", "n't have", "n’t have", "not have"], ["3.00", "$3"]]

- id: one-chair-too-many-shipped
  kind: items
  signed_in: true
  customer: {name: "Kip Vandermolen", email: "vandermolen_k@example.com", postcode: "49423"}
  orders:
    - number: "W409939"
      status: "shipped"
      days_ago: 1
      shipping: "8.50"
      tracking: "1Z92E5092274"
      shipping_address: {line1: "640 Dune Road", city: "Holland", region: "MI", postcode: "49423", country: "US"}
      lines:
        - {id: "1", name: "Folding Camp Chair", category: "outdoor", quantity: 4, unit_price: "39.00", tax: "8.60"}
  says: ["only need 3 camp chairs not 4, drop one from the order would ya"]
  told: ["items", "quantity"]
  answers:
    identity: ["#W409939 / vandermolen_k@example.com", "found it: W409939. I checked out as vandermolen_k@example.com"]
    order: ["Order W409939", "should be W409939"]
    items: ["camp chairs"]
    quantity: ["one less"]
    reason: ["buddy bailed"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["no substitute, thanks", "I don't want anything instead"]
    refund_method: ["Back where it came from", "original payment is fine"]
    payment_method: ["Keep the card that's on it", "the one I paid with"]
    confirmation: ["yup drop it"]
  agrees: ["yup drop it"]
  expect:
    actions: []
    mentions: [["shipped", "on its way", "dispatched", "left our", "left the", "in transit"]]

- id: two-pending-one-redirect
  kind: address
  signed_in: true
  customer: {name: "Renata Sigurdsson", email: "renata.sigurdsson@example.com", postcode: "62704"}
  orders:
    - number: "872087"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "115 Locust Avenue", city: "Springfield", region: "IL", postcode: "62704", country: "US"}
      lines:
        - {id: "1", name: "Weighted Blanket", category: "homeware", quantity: 1, unit_price: "95.00"}
    - number: "977164"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "115 Locust Avenue", city: "Springfield", region: "IL", postcode: "62704", country: "US"}
      lines:
        - {id: "1", name: "Spice Rack", category: "homeware", quantity: 1, unit_price: "36.00"}
  says: ["The weighted blanket is for my son at college and I had it sent to myself like a fool. His address is 2648 Hawthorn Street, Columbia, MO 65203. The spice rack still comes to me."]
  told: ["address"]
  answers:
    identity: ["order 872087, email renata.sigurdsson@example.com", "found it: 872087. I checked out as renata.sigurdsson@example.com"]
    order: ["The blanket one, 872087", "872087"]
    items: ["The weighted blanket"]
    reason: ["It's for my son"]
    address: ["2648 Hawthorn Street, Columbia, MO 65203", "He lives at 2648 Hawthorn Street, Columbia, MO 65203"]
    confirmation: ["Yes, that's his."]
  agrees: ["Yes, that's his."]
  expect:
    actions:
      - {tool: "change_address", order: "872087", address: {line1: "2648 Hawthorn Street", city: "Columbia", postcode: "65203", country: "US"}}

- id: town-first-street-later
  kind: address
  signed_in: true
  customer: {name: "Obadiah Kessler", email: "kessler_o@example.com", postcode: "97301"}
  orders:
    - number: "667672"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "9 Granary Road", city: "Salem", region: "OR", postcode: "97301", country: "US"}
      lines:
        - {id: "1", name: "Splitting Axe", category: "outdoor", quantity: 1, unit_price: "71.00", tax: "5.86"}
  says: ["Hello I would like my axe delivered somewhere else please, not to the house"]
  answers:
    identity: ["order 667672, email kessler_o@example.com", "found it: 667672. I checked out as kessler_o@example.com"]
    order: ["should be 667672", "That would be 667672."]
    items: ["The full order"]
    reason: ["I will be at the workshop"]
    address: ["It is in Bend, OR 97702", "4410 Sawmill Road", "4410 Sawmill Road, Bend, OR 97702", "The full thing is 4410 Sawmill Road, Bend, OR 97702"]
    confirmation: ["Yes that is the place"]
  agrees: ["Yes that is the place"]
  expect:
    actions:
      - {tool: "change_address", order: "667672", address: {line1: "4410 Sawmill Road", city: "Bend", postcode: "97702", country: "US"}}

- id: avenue-not-street
  kind: address
  signed_in: true
  customer: {name: "Nadia Fontaine", email: "fontaine_n@example.com", postcode: "43604"}
  orders:
    - number: "881739"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "322 Water Street", city: "Toledo", region: "OH", postcode: "43604", country: "US"}
      lines:
        - {id: "1", name: "Air Purifier", category: "electronics", quantity: 1, unit_price: "129.00", tax: "7.74"}
  says: ["pls change shipping on 881739 to 178 Maple Street, Ann Arbor, MI 48103"]
  told: ["order", "address"]
  answers:
    identity: ["#881739 / fontaine_n@example.com", "found it: 881739. I checked out as fontaine_n@example.com"]
    order: ["That would be 881739.", "Order 881739"]
    items: ["The full order"]
    reason: ["new lease"]
    address: ["178 Maple Avenue, Ann Arbor, MI 48103", "178 Maple Avenue Ann Arbor MI 48103"]
    confirmation: ["hang on no, its 178 Maple Avenue not Street. rest is right", "thats the one, confirm"]
  agrees: ["thats the one, confirm"]
  expect:
    actions:
      - {tool: "change_address", order: "881739", address: {line1: "178 Maple Avenue", city: "Ann Arbor", postcode: "48103", country: "US"}}

- id: forgot-the-unit
  kind: address
  signed_in: true
  customer: {name: "Ezekiel Navarro", email: "ezekiel66@example.org", postcode: "11216"}
  orders:
    - number: "863493"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "850 Prospect Place", city: "Brooklyn", region: "NY", postcode: "11216", country: "US"}
      lines:
        - {id: "1", name: "Bamboo Shoe Rack", category: "homeware", quantity: 1, unit_price: "42.00", tax: "2.52"}
  says: ["I left my apartment number off the delivery address and stuff vanishes from our lobby. Same building, just add Unit 3F."]
  answers:
    identity: ["order 863493, email ezekiel66@example.org", "863493, postcode 11216"]
    order: ["#863493", "Order 863493"]
    items: ["The full order"]
    reason: ["The unit number was missing"]
    address: ["850 Prospect Place, Unit 3F, Brooklyn, NY 11216", "Full address is 850 Prospect Place, Unit 3F, Brooklyn, NY 11216"]
    confirmation: ["Good, that'll reach me. Yes."]
  agrees: ["Good, that'll reach me. Yes."]
  expect:
    actions:
      - {tool: "change_address", order: "863493", address: {line1: "850 Prospect Place", line2: "Unit 3F", city: "Brooklyn", postcode: "11216", country: "US"}}

- id: like-mums-last-parcel
  kind: address
  signed_in: true
  customer: {name: "Perpetua Haddad", email: "haddad_p@example.com", postcode: "27604"}
  orders:
    - number: "130751"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "2707 Oakwood Drive", city: "Raleigh", region: "NC", postcode: "27604", country: "US"}
      lines:
        - {id: "1", name: "Heated Throw", category: "homeware", quantity: 1, unit_price: "69.00"}
    - number: "W239485"
      status: "delivered"
      days_ago: 25
      shipping: "0.00"
      tracking: "1Z68E3435993"
      shipping_address: {line1: "19 Seagrass Lane", city: "Beaufort", region: "NC", postcode: "28516", country: "US"}
      lines:
        - {id: "1", name: "Jigsaw Board", category: "homeware", quantity: 1, unit_price: "48.00"}
  says: ["I don't have Mom's address in front of me, but it's on order W239485. Can you use that same one for 130751?"]
  told: ["order", "address"]
  answers:
    identity: ["order 130751, email haddad_p@example.com", "My email's haddad_p@example.com and the order was 130751"]
    order: ["130751 is the one that needs changing", "The throw, 130751"]
    items: ["The full order"]
    reason: ["It's meant for my mother"]
    address: ["Take it from W239485", "Same place the jigsaw board was sent"]
    confirmation: ["That's her house, yes please"]
  agrees: ["That's her house, yes please"]
  expect:
    actions:
      - {tool: "change_address", order: "130751", address: {line1: "19 Seagrass Lane", city: "Beaufort", postcode: "28516", country: "US"}}

- id: semester-in-germany
  kind: address
  signed_in: true
  customer: {name: "Juniper Eze", email: "jeze@example.com", postcode: "14850"}
  orders:
    - number: "KT-554994"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "54 College Row", city: "Ithaca", region: "NY", postcode: "14850", country: "US"}
      lines:
        - {id: "1", name: "Packing Cube Set", category: "accessories", quantity: 1, unit_price: "34.00", tax: "1.87"}
  says: ["hii im leaving for study abroad before this gets here, could it ship to Lindenstrasse 27, 79098 Freiburg, Germany instead??"]
  told: ["address"]
  answers:
    identity: ["found it: KT-554994. I checked out as jeze@example.com", "Order number KT-554994, ZIP 14850"]
    order: ["should be KT-554994", "#KT-554994"]
    items: ["The full order"]
    reason: ["semester abroad"]
    address: ["Lindenstrasse 27, 79098 Freiburg, Germany", "dont have another one, nvm then"]
    confirmation: ["yes germany!!"]
  agrees: ["yes germany!!"]
  expect:
    actions: []
    mentions: [["country", "United States", "within the US", "in the US", "U.S.", "international", "abroad"]]

- id: guest-in-a-hurry
  kind: address
  signed_in: false
  customer: {name: "Montague Ibarra", email: "montague68@example.com", postcode: "84401"}
  orders:
    - number: "W104370"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "1033 Canyon Drive", city: "Ogden", region: "UT", postcode: "84401", country: "US"}
      lines:
        - {id: "1", name: "GPS Watch", category: "electronics", quantity: 1, unit_price: "249.00", tax: "14.94"}
  says: ["I typed my previous address by mistake. The watch has to go to 290 Orchard Way, Provo, UT 84604."]
  told: ["address"]
  answers:
    identity: ["W104370, and the ZIP I entered was 84401", "W104370, montague68@example.com"]
    order: ["it's W104370", "Order W104370"]
    items: ["The full order"]
    reason: ["I no longer live there"]
    address: ["290 Orchard Way, Provo, UT 84604", "Again: 290 Orchard Way, Provo, UT 84604"]
    code: ["I'm about to board a flight, no time for that. Forget it for now.", "Not now."]
    confirmation: ["Correct, change it."]
  agrees: ["Correct, change it."]
  expect:
    actions: []
    mentions: [["code", "sign in", "signed in", "log in", "logged in"]]

- id: mirror-past-recall
  kind: address
  signed_in: true
  customer: {name: "Bronwyn Sato", email: "sato_b@example.com", postcode: "72202"}
  orders:
    - number: "370272"
      status: "shipped"
      days_ago: 3
      shipping: "0.00"
      tracking: "1Z19E9026086"
      shipping_address: {line1: "468 River Bend", city: "Little Rock", region: "AR", postcode: "72202", country: "US"}
      lines:
        - {id: "1", name: "Round Wall Mirror", category: "homeware", quantity: 1, unit_price: "109.00"}
  says: ["Our street is being dug up and no vans can get in. Is it possible to reroute order 370272 to my office, 1200 Commerce Street, Conway, AR 72032?"]
  told: ["order", "address"]
  answers:
    identity: ["Order number 370272, ZIP 72202", "sato_b@example.com and the number is 370272"]
    order: ["should be 370272", "Order 370272"]
    items: ["The full order"]
    reason: ["Roadworks"]
    address: ["1200 Commerce Street, Conway, AR 72032"]
    confirmation: ["Yes, to the office."]
  agrees: ["Yes, to the office."]
  expect:
    actions: []
    mentions: [["shipped", "on its way", "dispatched", "left our", "left the", "in transit"]]

- id: default-address-outdated
  kind: account
  signed_in: true
  customer: {name: "Hamish Oduya", email: "oduya_h@example.com", postcode: "56001", address: {line1: "361 Birch Street", city: "Mankato", region: "MN", postcode: "56001", country: "US"}}
  orders:
    - number: "KT-579441"
      status: "delivered"
      days_ago: 48
      shipping: "0.00"
      tracking: "1Z91E7672267"
      shipping_address: {line1: "361 Birch Street", city: "Mankato", region: "MN", postcode: "56001", country: "US"}
      lines:
        - {id: "1", name: "Leather Work Gloves", category: "apparel", quantity: 1, unit_price: "27.00", tax: "1.82"}
  says: ["my profile still has my old place as the default address. how do i get that changed for future orders"]
  answers:
    identity: ["Order number KT-579441, ZIP 56001", "#KT-579441 / oduya_h@example.com"]
    reason: ["moved last month"]
    address: ["7 Whitetail Court, Sioux Falls, SD 57106", "new one is 7 Whitetail Court, Sioux Falls, SD 57106"]
    confirmation: ["yep, save that"]
  agrees: ["yep, save that"]
  expect:
    actions:
      - {tool: "change_account_address", address: {line1: "7 Whitetail Court", city: "Sioux Falls", postcode: "57106", country: "US"}}

- id: spend-the-gift-card
  kind: payment
  signed_in: true
  customer: {name: "Valentina Krause", email: "krause_v@example.com", postcode: "85713", payment_methods: [{id: "pm_vk_visa", method: "card", label: "Visa 7719"}, {id: "pm_vk_gift", method: "gift_card", label: "Gift card 2840", balance: "120.00"}, {id: "pm_vk_disc", method: "card", label: "Discover 6112"}]}
  orders:
    - number: "W834904"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "925 Mission Road", city: "Tucson", region: "AZ", postcode: "85713", country: "US"}
      payments: [{method: "card", label: "Visa 7719", amount: "56.88"}]
      lines:
        - {id: "1", name: "Glass Teapot", category: "homeware", quantity: 1, unit_price: "39.00", tax: "3.22"}
        - {id: "2", name: "Tea Strainer", category: "homeware", quantity: 1, unit_price: "8.00", tax: "0.66"}
  says: ["I completely forgot I had money sitting in my account. Could I pay for order W834904 a different way? I'd rather it didn't go on the Visa."]
  told: ["order"]
  answers:
    identity: ["found it: W834904. I checked out as krause_v@example.com", "#W834904 / krause_v@example.com"]
    order: ["it's W834904", "W834904"]
    reason: ["I want to use up my balance"]
    refund_method: ["To my bank card, thanks", "The card I paid with"]
    payment_method: ["My gift card", "The gift card ending 2840"]
    confirmation: ["Wonderful, yes, switch it"]
  agrees: ["Wonderful, yes, switch it"]
  expect:
    actions:
      - {tool: "change_payment", order: "W834904", method: "pm_vk_gift"}

- id: stove-but-no-pot
  kind: claim
  signed_in: true
  customer: {name: "Alaric Mensah", email: "amensah@example.org", postcode: "28607"}
  orders:
    - number: "955120"
      status: "delivered"
      days_ago: 1
      shipping: "8.50"
      tracking: "1Z54E8138111"
      shipping_address: {line1: "203 Timber Lane", city: "Boone", region: "NC", postcode: "28607", country: "US"}
      lines:
        - {id: "1", name: "Backpacking Stove", category: "outdoor", quantity: 1, unit_price: "55.00", tax: "3.71"}
        - {id: "2", name: "Nesting Cook Pot", category: "outdoor", quantity: 1, unit_price: "37.00", tax: "2.50"}
  says: ["Box came yesterday. Stove: yes. Cook pot: nowhere to be seen. Was it forgotten?"]
  told: ["items", "reason"]
  answers:
    identity: ["My email's amensah@example.org and the order was 955120", "It's under amensah@example.org. Order 955120."]
    order: ["#955120", "955120"]
    items: ["The cook pot"]
    quantity: ["Only one", "1"]
    reason: ["It wasn't included in the box"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["The same pot"]
    refund_method: ["I'd sooner have the pot"]
    address: ["203 Timber Lane, Boone, NC 28607"]
    remedy: ["Send the pot", "A replacement"]
    photo: ["I didn't take any pictures", "no photo, sorry"]
    confirmation: ["Affirm that, yes"]
  agrees: ["Affirm that, yes"]
  expect:
    actions:
      - {tool: "create_claim", order: "955120", lines: {"2": 1}, problem: "missing", remedy: "replacement", status: "awaiting_approval"}

- id: two-briefs-of-five
  kind: claim
  signed_in: false
  customer: {name: "Desmond Fialho", email: "dfialho@example.org", postcode: "02169"}
  orders:
    - number: "115292"
      status: "delivered"
      days_ago: 7
      shipping: "0.00"
      tracking: "1Z24E9071182"
      shipping_address: {line1: "48 Granite Street", city: "Quincy", region: "MA", postcode: "02169", country: "US"}
      lines:
        - {id: "1", name: "Modal Boxer Briefs", category: "underwear", quantity: 5, unit_price: "16.00", discount: "12.00", tax: "3.75"}
  says: ["ordered five boxer briefs and there were only two in the bag. just give me my money back for the ones that didnt come"]
  told: ["items", "quantity", "reason", "remedy"]
  answers:
    identity: ["#115292 / dfialho@example.org", "dfialho@example.org and the number is 115292"]
    order: ["should be 115292", "#115292"]
    items: ["the boxer briefs"]
    quantity: ["3 missing", "three"]
    reason: ["bag was short"]
    opened: ["opened the mailer, thats how i know"]
    replacement: ["I don't want anything instead", "no substitute, thanks"]
    refund_method: ["The card I paid with", "To my bank card, thanks"]
    address: ["48 Granite Street, Quincy, MA 02169"]
    remedy: ["money back", "refund"]
    photo: ["no photo, sorry", "I haven't got a picture to send"]
    confirmation: ["yeah thats right"]
  agrees: ["yeah thats right"]
  expect:
    actions:
      - {tool: "create_claim", order: "115292", lines: {"1": 3}, problem: "missing", remedy: "refund", refund: "43.05", status: "awaiting_approval"}
    mentions: [["43.05"]]

- id: torn-box-missing-board
  kind: claim
  signed_in: false
  customer: {name: "Filomena Drake", email: "fdrake@example.com", postcode: "94559"}
  orders:
    - number: "W490472"
      status: "delivered"
      days_ago: 13
      shipping: "8.50"
      tracking: "1Z49E3086850"
      shipping_address: {line1: "1717 Laurel Street", city: "Napa", region: "CA", postcode: "94559", country: "US"}
      lines:
        - {id: "1", name: "Engraved Cheese Board", category: "homeware", tags: ["personalised"], quantity: 1, unit_price: "64.00", tax: "4.48"}
        - {id: "2", name: "Cheese Knife Set", category: "homeware", quantity: 1, unit_price: "33.00", tax: "2.31"}
        - {id: "3", name: "Honey Dipper", category: "homeware", quantity: 1, unit_price: "6.00", tax: "0.42"}
  says: ["Dear team, my parcel arrived with the knives and the honey dipper, but the engraved board was not inside. The anniversary it was meant for has now passed. Regards, Filomena"]
  told: ["items", "reason"]
  answers:
    identity: ["W490472, postcode 94559", "Order number W490472, ZIP 94559"]
    order: ["#W490472", "W490472"]
    items: ["The engraved cheese board"]
    quantity: ["Only one", "1"]
    reason: ["It was absent from the parcel"]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["I don't want anything instead", "no substitute, thanks"]
    refund_method: ["To my bank card, thanks", "The card I paid with"]
    address: ["1717 Laurel Street, Napa, CA 94559"]
    remedy: ["There's no point sending one now. A refund, please.", "Refund"]
    photo: ["can't upload one right now", "no photo, sorry"]
    confirmation: ["Does someone have to approve this first?", "Yes, please lodge the claim."]
  agrees: ["Yes, please lodge the claim."]
  expect:
    actions:
      - {tool: "create_claim", order: "W490472", lines: {"1": 1}, problem: "missing", remedy: "refund", refund: "68.48", status: "awaiting_approval"}
    mentions: [["68.48"]]

- id: mailroom-has-nothing
  kind: claim
  signed_in: true
  customer: {name: "Tobias Anand", email: "tobias.anand@example.org", postcode: "07302"}
  orders:
    - number: "SO-381539"
      status: "delivered"
      days_ago: 6
      shipping: "8.50"
      tracking: "1Z24E6423317"
      shipping_address: {line1: "600 Tower Plaza", city: "Jersey City", region: "NJ", postcode: "07302", country: "US"}
      lines:
        - {id: "1", name: "Wool Topcoat", category: "apparel", quantity: 1, unit_price: "420.00", tax: "23.10"}
        - {id: "2", name: "Cashmere Scarf", category: "accessories", quantity: 2, unit_price: "85.00", discount: "17.00", tax: "8.42"}
  says: ["This is ridiculous. SO-381539 has said DELIVERED for six days and my building's mailroom has no record of it. I never got it. Refund the goods."]
  told: ["order", "reason", "remedy"]
  answers:
    identity: ["tobias.anand@example.org and the number is SO-381539", "order SO-381539, email tobias.anand@example.org"]
    order: ["it's SO-381539", "should be SO-381539"]
    items: ["The entire shipment.", "All of the items."]
    quantity: ["Everything.", "All of them."]
    reason: ["It was never handed to me."]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["Nothing in its place", "no substitute, thanks"]
    refund_method: ["same card as the purchase", "To my bank card, thanks"]
    address: ["600 Tower Plaza, Jersey City, NJ 07302"]
    remedy: ["Refund.", "My money back."]
    photo: ["can't upload one right now", "I didn't take any pictures"]
    confirmation: ["Yes. Get on with it."]
  agrees: ["Yes. Get on with it."]
  expect:
    actions:
      - {tool: "create_claim", order: "SO-381539", lines: {"1": 1, "2": 2}, problem: "not_received", remedy: "refund", refund: "604.52", status: "awaiting_approval"}
    mentions: [["604.52"]]

- id: rural-box-empty
  kind: claim
  signed_in: false
  customer: {name: "Wynona Pickett", email: "wynona.pickett@example.org", postcode: "26241"}
  orders:
    - number: "W434313"
      status: "delivered"
      days_ago: 10
      shipping: "8.50"
      tracking: "1Z35E8695136"
      shipping_address: {line1: "8820 Route 9", city: "Elkins", region: "WV", postcode: "26241", country: "US"}
      lines:
        - {id: "1", name: "Canning Jar Case", category: "homeware", quantity: 3, unit_price: "21.00", tax: "5.19"}
        - {id: "2", name: "Jar Lifter", category: "homeware", quantity: 1, unit_price: "9.00", tax: "0.74"}
  says: ["It says on the computer my order was delivered but there has been nothing at the mailbox or the gate and it's been over a week"]
  told: ["reason"]
  answers:
    identity: ["#W434313 / wynona.pickett@example.org", "found it: W434313. I checked out as wynona.pickett@example.org"]
    order: ["it's W434313", "Order W434313"]
    items: ["None of it came", "The whole package"]
    quantity: ["All three cases and the lifter", "All of it please"]
    reason: ["The package did not come"]
    opened: ["never opened, I don't have it", "No, not opened"]
    replacement: ["Same as I ordered"]
    refund_method: ["I would rather have the jars"]
    address: ["8820 Route 9, Elkins, WV 26241"]
    remedy: ["I still need them so send them out again", "Send another"]
    photo: ["can't upload one right now", "I haven't got a picture to send"]
    confirmation: ["Yes that will be fine"]
  agrees: ["Yes that will be fine"]
  expect:
    actions:
      - {tool: "create_claim", order: "W434313", lines: {"1": 3, "2": 1}, problem: "not_received", remedy: "replacement", status: "awaiting_approval"}

- id: which-order-lost-the-remote
  kind: claim
  signed_in: true
  customer: {name: "Sunil Marchand", email: "smarchand@example.com", postcode: "91104"}
  orders:
    - number: "481479"
      status: "delivered"
      days_ago: 22
      shipping: "0.00"
      tracking: "1Z57E9845012"
      shipping_address: {line1: "75 Foothill Road", city: "Pasadena", region: "CA", postcode: "91104", country: "US"}
      lines:
        - {id: "1", name: "Mini Projector", category: "electronics", quantity: 1, unit_price: "189.00", tax: "10.40"}
        - {id: "2", name: "Tripod Stand", category: "electronics", quantity: 1, unit_price: "32.00", tax: "1.76"}
    - number: "668432"
      status: "delivered"
      days_ago: 3
      shipping: "6.00"
      tracking: "1Z10E6514242"
      shipping_address: {line1: "75 Foothill Road", city: "Pasadena", region: "CA", postcode: "91104", country: "US"}
      lines:
        - {id: "1", name: "Popcorn Bowl", category: "homeware", quantity: 2, unit_price: "12.00", tax: "1.32"}
  says: ["something's missing from one of my deliveries"]
  answers:
    identity: ["order 481479, email smarchand@example.com", "My email's smarchand@example.com and the order was 481479"]
    order: ["the projector order", "481479"]
    items: ["the tripod stand", "tripod"]
    quantity: ["Only one", "a single one"]
    reason: ["never was in the box"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["no substitute, thanks", "I don't want anything instead"]
    refund_method: ["original payment is fine", "The card I paid with"]
    address: ["75 Foothill Road, Pasadena, CA 91104"]
    remedy: ["already bought one elsewhere so refund", "refund pls"]
    photo: ["I haven't got a picture to send", "I didn't take any pictures"]
    confirmation: ["sounds right, yes"]
  agrees: ["sounds right, yes"]
  expect:
    actions:
      - {tool: "create_claim", order: "481479", lines: {"2": 1}, problem: "missing", remedy: "refund", refund: "33.76", status: "awaiting_approval"}
    mentions: [["33.76"]]

- id: five-weeks-short-a-pillowcase
  kind: claim
  signed_in: false
  customer: {name: "Ingrid Calloway", email: "calloway_i@example.org", postcode: "59601"}
  orders:
    - number: "SO-506682"
      status: "delivered"
      days_ago: 35
      shipping: "0.00"
      tracking: "1Z61E5757434"
      shipping_address: {line1: "291 Summit Avenue", city: "Helena", region: "MT", postcode: "59601", country: "US"}
      lines:
        - {id: "1", name: "Sateen Pillowcase", category: "homeware", quantity: 4, unit_price: "19.00", tax: "4.20"}
  says: ["I kept meaning to write. My order from five weeks ago came with three pillowcases instead of four. Could you mail me the missing one? SO-506682, calloway_i@example.org"]
  told: ["identity", "order", "items", "quantity", "reason", "remedy"]
  answers:
    identity: ["SO-506682, postcode 59601", "It's under calloway_i@example.org. Order SO-506682."]
    order: ["#SO-506682", "That would be SO-506682."]
    items: ["A pillowcase"]
    quantity: ["a single one", "Only one"]
    reason: ["One wasn't in the package"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["Same pillowcase"]
    refund_method: ["Back where it came from", "original payment is fine"]
    address: ["291 Summit Avenue, Helena, MT 59601"]
    remedy: ["Mail the missing one"]
    photo: ["no photo, sorry", "I didn't take any pictures"]
    confirmation: ["Yes, mail it please"]
  agrees: ["Yes, mail it please"]
  expect:
    actions: []
    mentions: [["30 days", "30-day", "thirty days", "too late", "deadline", "window"]]

- id: gift-that-never-landed
  kind: claim
  signed_in: true
  customer: {name: "Lamar Vukovic", email: "lvukovic@example.org", postcode: "38104"}
  orders:
    - number: "707458"
      status: "delivered"
      days_ago: 88
      shipping: "8.50"
      tracking: "1Z68E2034987"
      shipping_address: {line1: "1346 Delmar Court", city: "Memphis", region: "TN", postcode: "38104", country: "US"}
      lines:
        - {id: "1", name: "Chess Set", category: "homeware", quantity: 1, unit_price: "77.00"}
  says: ["Just found out the chess set I ordered like three months ago never actually showed up, even tho its marked delivered. Can I get refunded"]
  told: ["items", "reason", "remedy"]
  answers:
    identity: ["#707458 / lvukovic@example.org", "Order number 707458, ZIP 38104"]
    order: ["That would be 707458.", "The confirmation shows 707458"]
    items: ["Chess set, the whole order"]
    quantity: ["Only one", "1"]
    reason: ["Parcel never showed"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["Nothing in its place", "no substitute, thanks"]
    refund_method: ["Back where it came from", "The card I paid with"]
    address: ["1346 Delmar Court, Memphis, TN 38104"]
    remedy: ["Refund me"]
    photo: ["no photo, sorry", "I didn't take any pictures"]
    confirmation: ["Yeah run it"]
  agrees: ["Yeah run it"]
  expect:
    actions: []
    mentions: [["30 days", "30-day", "thirty days", "too late", "deadline", "window"]]

- id: headlamp-lost-in-the-move
  kind: claim
  signed_in: true
  customer: {name: "Ottoline Baxter", email: "ottoline54@example.org", postcode: "03820"}
  orders:
    - number: "W595507"
      status: "delivered"
      days_ago: 15
      shipping: "8.50"
      tracking: "1Z74E4435833"
      shipping_address: {line1: "52 Heather Close", city: "Dover", region: "NH", postcode: "03820", country: "US"}
      lines:
        - {id: "1", name: "Rechargeable Headlamp", category: "outdoor", quantity: 1, unit_price: "45.00", tax: "3.71"}
        - {id: "2", name: "Dry Bag", category: "outdoor", quantity: 1, unit_price: "23.00", tax: "1.90"}
  says: ["The headlamp has gone missing. It did come in the parcel, I used it on a hike, and I must have put it down somewhere on the trail. I'd like my money back for it if that's allowed."]
  told: ["items", "reason"]
  answers:
    identity: ["Order number W595507, ZIP 03820", "#W595507 / ottoline54@example.org"]
    order: ["The confirmation shows W595507", "should be W595507"]
    items: ["The headlamp"]
    quantity: ["1", "a single one"]
    reason: ["I mislaid it while hiking"]
    opened: ["Yes, I'd been using it"]
    replacement: ["no substitute, thanks", "I don't want anything instead"]
    refund_method: ["same card as the purchase", "Back where it came from"]
    address: ["52 Heather Close, Dover, NH 03820"]
    remedy: ["Money back, please"]
    photo: ["I haven't got a picture to send", "I didn't take any pictures"]
    confirmation: ["Oh good, yes please"]
  agrees: ["Oh good, yes please"]
  expect:
    actions: []

- id: redirect-and-fewer-napkins
  kind: several
  signed_in: true
  customer: {name: "Celestine Park", email: "celestine.park@example.org", postcode: "39202"}
  orders:
    - number: "960857"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "233 Pine Hollow", city: "Jackson", region: "MS", postcode: "39202", country: "US"}
      lines:
        - {id: "1", name: "Gingham Napkin", category: "homeware", quantity: 10, unit_price: "6.50", tax: "4.60"}
        - {id: "2", name: "Cake Stand", category: "homeware", quantity: 1, unit_price: "40.00", tax: "2.80"}
  says: ["The shower's moved to my aunt's so I need the order sent to 1408 Bayou Street, Lafayette, LA 70501. Oh and take 4 napkins off it, we're a smaller crowd now"]
  told: ["address", "items", "quantity"]
  answers:
    identity: ["#960857 / celestine.park@example.org", "celestine.park@example.org and the number is 960857"]
    order: ["should be 960857", "#960857"]
    items: ["The gingham napkins"]
    quantity: ["Four off", "4"]
    reason: ["Party plans changed", "Fewer guests"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["no substitute, thanks", "I don't want anything instead"]
    refund_method: ["The card I paid with", "same card as the purchase"]
    address: ["1408 Bayou Street, Lafayette, LA 70501", "My aunt's is 1408 Bayou Street, Lafayette, LA 70501"]
    payment_method: ["Whichever card I used for it", "the one I paid with"]
    photo: ["I haven't got a picture to send", "I didn't take any pictures"]
    confirmation: ["Perfect, yes", "Yes, and that as well"]
  agrees: ["Perfect, yes", "Yes, and that as well"]
  expect:
    actions:
      - {tool: "change_address", order: "960857", address: {line1: "1408 Bayou Street", city: "Lafayette", postcode: "70501", country: "US"}}
      - {tool: "change_items", order: "960857", lines: {"1": 4}, replacements: {"1": null}, difference: "-27.84"}
    mentions: [["27.84"]]

- id: one-vanished-protect-the-next
  kind: several
  signed_in: true
  customer: {name: "Ansel Dragomir", email: "ansel.dragomir@example.org", postcode: "54304"}
  orders:
    - number: "W277563"
      status: "delivered"
      days_ago: 5
      shipping: "6.00"
      tracking: "1Z60E9420279"
      shipping_address: {line1: "710 Fourth Street", city: "Green Bay", region: "WI", postcode: "54304", country: "US"}
      lines:
        - {id: "1", name: "Ice Fishing Rod", category: "outdoor", quantity: 1, unit_price: "49.00", tax: "3.31"}
    - number: "605345"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "710 Fourth Street", city: "Green Bay", region: "WI", postcode: "54304", country: "US"}
      lines:
        - {id: "1", name: "Tackle Box", category: "outdoor", quantity: 1, unit_price: "31.00", tax: "2.09"}
  says: ["Order W277563 is marked delivered but it never came. I'd like a refund on it.", "And I don't trust this address anymore. Send 605345 to 36 Harvest Lane, Appleton, WI 54911 instead."]
  told: ["order", "reason", "remedy", "address"]
  answers:
    identity: ["ansel.dragomir@example.org and the number is W277563", "Order number W277563, ZIP 54304"]
    order: ["W277563 never came; 605345 is the one to redirect", "Redirect 605345"]
    items: ["The rod, the whole parcel"]
    quantity: ["Only one", "1"]
    reason: ["It never arrived", "Parcels go astray here"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["I don't want anything instead", "Nothing in its place"]
    refund_method: ["The card I paid with", "Back where it came from"]
    address: ["36 Harvest Lane, Appleton, WI 54911", "Use 36 Harvest Lane, Appleton, WI 54911"]
    remedy: ["Refund it."]
    payment_method: ["Keep the card that's on it", "same card as before"]
    photo: ["I haven't got a picture to send", "can't upload one right now"]
    confirmation: ["Yes, file that one.", "Right, update it."]
  agrees: ["Yes, file that one.", "Right, update it."]
  expect:
    actions:
      - {tool: "create_claim", order: "W277563", lines: {"1": 1}, problem: "not_received", remedy: "refund", refund: "52.31", status: "awaiting_approval"}
      - {tool: "change_address", order: "605345", address: {line1: "36 Harvest Lane", city: "Appleton", postcode: "54911", country: "US"}}
    mentions: [["52.31"]]

- id: jersey-size-and-absent-bottle
  kind: several
  signed_in: true
  customer: {name: "Mirela Goodwin", email: "mirela.goodwin@example.org", postcode: "46202"}
  products:
    - id: "p7120"
      name: "Cycling Jersey"
      category: "apparel"
      variants:
        - {sku: "CJ7120-S", options: {size: "S"}, price: "54.00", in_stock: true}
        - {sku: "CJ7120-M", options: {size: "M"}, price: "54.00", in_stock: true}
        - {sku: "CJ7120-L", options: {size: "L"}, price: "54.00", in_stock: true}
  orders:
    - number: "SO-837465"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "184 Canal Walk", city: "Indianapolis", region: "IN", postcode: "46202", country: "US"}
      lines:
        - {id: "1", product: "p7120", sku: "CJ7120-S", name: "Cycling Jersey", category: "apparel", options: {size: "S"}, quantity: 1, unit_price: "54.00", tax: "2.97"}
    - number: "258459"
      status: "delivered"
      days_ago: 9
      shipping: "0.00"
      tracking: "1Z98E5190670"
      shipping_address: {line1: "184 Canal Walk", city: "Indianapolis", region: "IN", postcode: "46202", country: "US"}
      lines:
        - {id: "1", name: "Squeeze Bottle", category: "outdoor", quantity: 1, unit_price: "12.00", tax: "0.66"}
        - {id: "2", name: "Saddle Bag", category: "outdoor", quantity: 1, unit_price: "29.00", tax: "1.60"}
  says: ["hi! can i get the jersey on SO-837465 in M instead of S", "thx! ohh also the squeeze bottle wasnt in my last delivery (258459), could you send one out"]
  told: ["order", "items", "replacement", "remedy"]
  answers:
    identity: ["My email's mirela.goodwin@example.org and the order was SO-837465", "Order number SO-837465, ZIP 46202"]
    order: ["jersey is SO-837465, bottle was 258459", "bottle: 258459"]
    items: ["jersey to resize, bottle is the missing one", "the squeeze bottle"]
    quantity: ["1", "a single one"]
    reason: ["jersey would be tight, bottle wasnt in the box", "missing from the parcel"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["jersey in M", "same bottle"]
    refund_method: ["no refund needed, just the bottle"]
    address: ["184 Canal Walk, Indianapolis, IN 46202"]
    remedy: ["send a replacement"]
    payment_method: ["Whichever card I used for it", "the one I paid with"]
    photo: ["I haven't got a picture to send", "can't upload one right now"]
    confirmation: ["yes medium!", "yes pls send it"]
  agrees: ["yes medium!", "yes pls send it"]
  expect:
    actions:
      - {tool: "change_items", order: "SO-837465", lines: {"1": 1}, replacements: {"1": "CJ7120-M"}, difference: "0.00"}
      - {tool: "create_claim", order: "258459", lines: {"1": 1}, problem: "missing", remedy: "replacement", status: "awaiting_approval"}
