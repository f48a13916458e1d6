# Model-written and model-labelled. All the people in it are invented.

- id: measured-the-bed
  kind: items
  signed_in: false
  customer: {name: "Marisol Okonkwo", email: "okonkwo_m@example.com", postcode: "83702"}
  products:
    - id: "p7101"
      name: "Flannel Duvet Cover"
      category: "homeware"
      variants:
        - {sku: "FDC7101-FULL-SLATE", options: {size: "full", color: "slate"}, price: "84.00", in_stock: true}
        - {sku: "FDC7101-QUEEN-SLATE", options: {size: "queen", color: "slate"}, price: "98.00", in_stock: true}
        - {sku: "FDC7101-KING-SLATE", options: {size: "king", color: "slate"}, price: "116.00", in_stock: true}
        - {sku: "FDC7101-QUEEN-MOSS", options: {size: "queen", color: "moss"}, price: "98.00", in_stock: true}
        - {sku: "FDC7101-KING-MOSS", options: {size: "king", color: "moss"}, price: "116.00", in_stock: true}
  orders:
    - number: "290476"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "418 Juniper Street", city: "Boise", region: "ID", postcode: "83702", country: "US"}
      lines:
        - {id: "1", product: "p7101", sku: "FDC7101-QUEEN-SLATE", name: "Flannel Duvet Cover", category: "homeware", options: {size: "queen", color: "slate"}, quantity: 1, unit_price: "98.00", tax: "5.88"}
        - {id: "2", name: "Wool Dryer Balls", category: "homeware", quantity: 1, unit_price: "14.00", tax: "0.84"}
  says: ["So my husband has just informed me that our bed is a king. Eleven years I've slept in it. The duvet cover I ordered at lunch needs to be king size, same slate color"]
  told: ["items", "replacement"]
  answers:
    identity: ["found it: 290476. I checked out as okonkwo_m@example.com", "It's under okonkwo_m@example.com. Order 290476."]
    order: ["Order 290476", "290476"]
    items: ["The flannel duvet cover"]
    quantity: ["Only one", "a single one"]
    reason: ["Ordered the wrong size"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["King in slate", "slate, king size"]
    refund_method: ["Back where it came from", "To my bank card, thanks"]
    payment_method: ["Keep the card that's on it", "Whichever card I used for it"]
    confirmation: ["Yes please, before he notices"]
  agrees: ["Yes please, before he notices"]
  expect:
    actions:
      - {tool: "change_items", order: "290476", lines: {"1": 1}, replacements: {"1": "FDC7101-KING-SLATE"}, difference: "18.00"}
    mentions: [["18.00", "$18"]]

- id: half-size-up
  kind: items
  signed_in: true
  customer: {name: "Deshawn Pruitt", email: "deshawn.pruitt@example.com", postcode: "45402"}
  products:
    - id: "p7102"
      name: "Trail Running Shoes"
      category: "apparel"
      variants:
        - {sku: "TRS7102-9", options: {size: "9"}, price: "124.00", in_stock: true}
        - {sku: "TRS7102-95", options: {size: "9.5"}, price: "124.00", in_stock: true}
        - {sku: "TRS7102-10", options: {size: "10"}, price: "124.00", in_stock: true}
        - {sku: "TRS7102-105", options: {size: "10.5"}, price: "124.00", in_stock: true}
        - {sku: "TRS7102-11", options: {size: "11"}, price: "124.00", in_stock: true}
  orders:
    - number: "828613"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "77 Millrace Road", city: "Dayton", region: "OH", postcode: "45402", country: "US"}
      lines:
        - {id: "1", product: "p7102", sku: "TRS7102-10", name: "Trail Running Shoes", category: "apparel", options: {size: "10"}, quantity: 1, unit_price: "124.00"}
    - number: "286512"
      status: "delivered"
      days_ago: 44
      shipping: "0.00"
      tracking: "1Z79E1258230"
      shipping_address: {line1: "77 Millrace Road", city: "Dayton", region: "OH", postcode: "45402", country: "US"}
      lines:
        - {id: "1", name: "Reflective Armband", category: "accessories", quantity: 2, unit_price: "9.00"}
  says: ["yo reviews say these trail shoes run tight. can u bump mine to a 10.5 before they go out"]
  told: ["items", "replacement"]
  answers:
    identity: ["found it: 828613. I checked out as deshawn.pruitt@example.com", "order 828613, email deshawn.pruitt@example.com"]
    order: ["828613", "The confirmation shows 828613"]
    items: ["the trail runners"]
    quantity: ["Only one", "1"]
    reason: ["they run small apparently"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["10.5", "size 10.5"]
    refund_method: ["To my bank card, thanks", "Back where it came from"]
    payment_method: ["Keep the card that's on it", "same card as before"]
    confirmation: ["bet, do it"]
  agrees: ["bet, do it"]
  expect:
    actions:
      - {tool: "change_items", order: "828613", lines: {"1": 1}, replacements: {"1": "TRS7102-105"}, difference: "0.00"}

- id: guest-list-shrank
  kind: items
  signed_in: false
  customer: {name: "Philippa Strand", email: "philippa.strand@example.com", postcode: "05401"}
  orders:
    - number: "240741"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "9 Orchard Terrace", city: "Burlington", region: "VT", postcode: "05401", country: "US"}
      lines:
        - {id: "1", name: "Stoneware Dinner Plate", category: "homeware", quantity: 12, unit_price: "17.50", discount: "21.00", tax: "12.72"}
        - {id: "2", name: "Linen Table Runner", category: "homeware", quantity: 1, unit_price: "38.00", tax: "2.57"}
  says: ["Good afternoon. Regarding order 240741 (philippa.strand@example.com): I ordered twelve dinner plates but shall need only nine. Kindly amend the order."]
  told: ["identity", "order", "items", "quantity"]
  answers:
    identity: ["found it: 240741. I checked out as philippa.strand@example.com", "#240741 / philippa.strand@example.com"]
    order: ["240741", "The confirmation shows 240741"]
    items: ["The dinner plates."]
    quantity: ["Three fewer, leaving nine.", "Remove three."]
    reason: ["Some guests have declined."]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["Nothing in its place", "no substitute, thanks"]
    refund_method: ["Back where it came from", "same card as the purchase"]
    payment_method: ["same card as before", "the one I paid with"]
    confirmation: ["That is in order. Please proceed."]
  agrees: ["That is in order. Please proceed."]
  expect:
    actions:
      - {tool: "change_items", order: "240741", lines: {"1": 3}, replacements: {"1": null}, difference: "-50.43"}
    mentions: [["50.43"]]

- id: one-of-three-tumblers
  kind: items
  signed_in: true
  customer: {name: "Kenji Albright", email: "albright_k@example.org", postcode: "98406"}
  products:
    - id: "p7103"
      name: "Insulated Tumbler"
      category: "homeware"
      variants:
        - {sku: "IT7103-CHARCOAL", options: {color: "charcoal"}, price: "26.00", in_stock: true}
        - {sku: "IT7103-CORAL", options: {color: "coral"}, price: "26.00", in_stock: true}
        - {sku: "IT7103-MINT", options: {color: "mint"}, price: "28.00", in_stock: true}
  orders:
    - number: "557377"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "2305 Sandpiper Way", city: "Tacoma", region: "WA", postcode: "98406", country: "US"}
      lines:
        - {id: "1", product: "p7103", sku: "IT7103-CHARCOAL", name: "Insulated Tumbler", category: "homeware", options: {color: "charcoal"}, quantity: 3, unit_price: "26.00", tax: "6.45"}
  says: ["I've got 3 charcoal tumblers on order and just realised the kids will never know whose is whose. Could one of them be mint? The other two can stay charcoal."]
  told: ["items", "quantity", "replacement"]
  answers:
    identity: ["albright_k@example.org and the number is 557377", "557377, postcode 98406"]
    order: ["#557377", "That would be 557377."]
    items: ["The tumblers"]
    quantity: ["Just one of the three", "1 of them"]
    reason: ["To tell them apart"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["Mint", "The mint one"]
    refund_method: ["To my bank card, thanks", "same card as the purchase"]
    payment_method: ["Whichever card I used for it", "the one I paid with"]
    confirmation: ["Great, make the switch"]
  agrees: ["Great, make the switch"]
  expect:
    actions:
      - {tool: "change_items", order: "557377", lines: {"1": 1}, replacements: {"1": "IT7103-MINT"}, difference: "2.00"}
    mentions: [["2.00", "$2"]]

- id: longer-bag-no-lantern
  kind: items
  signed_in: false
  customer: {name: "Torvald Mbeki", email: "mbeki_t@example.org", postcode: "55803"}
  products:
    - id: "p7104"
      name: "Down Sleeping Bag"
      category: "outdoor"
      variants:
        - {sku: "DSB7104-SHORT", options: {length: "short"}, price: "189.00", in_stock: true}
        - {sku: "DSB7104-REGULAR", options: {length: "regular"}, price: "209.00", in_stock: true}
        - {sku: "DSB7104-LONG", options: {length: "long"}, price: "229.00", in_stock: true}
  orders:
    - number: "481895"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "51 Quarry Bend", city: "Duluth", region: "MN", postcode: "55803", country: "US"}
      lines:
        - {id: "1", product: "p7104", sku: "DSB7104-REGULAR", name: "Down Sleeping Bag", category: "outdoor", options: {length: "regular"}, quantity: 1, unit_price: "209.00"}
        - {id: "2", name: "Camp Lantern", category: "outdoor", quantity: 1, unit_price: "34.00", discount: "5.10"}
        - {id: "3", name: "Folding Spork", category: "outdoor", quantity: 2, unit_price: "6.00"}
  says: ["Two edits to my order if it's still at the warehouse: sleeping bag in long instead of regular, and lose the lantern."]
  told: ["items", "replacement"]
  answers:
    identity: ["It's under mbeki_t@example.org. Order 481895.", "mbeki_t@example.org and the number is 481895"]
    order: ["should be 481895", "The confirmation shows 481895"]
    items: ["Sleeping bag and lantern", "The bag changes and the lantern goes"]
    quantity: ["One of each", "One"]
    reason: ["I'm tall, and I borrowed a lantern", "Changed my mind"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["Long for the sleeping bag, nothing for the lantern", "Bag in long"]
    refund_method: ["same card as the purchase", "original payment is fine"]
    payment_method: ["same card as before", "Keep the card that's on it"]
    confirmation: ["Both correct. Apply them."]
  agrees: ["Both correct. Apply them."]
  expect:
    actions:
      - {tool: "change_items", order: "481895", lines: {"1": 1, "2": 1}, replacements: {"1": "DSB7104-LONG", "2": null}, difference: "-8.90"}
    mentions: [["8.90"]]

- id: two-colours-rethought
  kind: items
  signed_in: true
  customer: {name: "Priyanka Voss", email: "pvoss@example.com", postcode: "97401"}
  products:
    - id: "p7105"
      name: "Corduroy Overshirt"
      category: "apparel"
      variants:
        - {sku: "CO7105-S-TAN", options: {size: "S", color: "tan"}, price: "68.00", in_stock: true}
        - {sku: "CO7105-M-TAN", options: {size: "M", color: "tan"}, price: "68.00", in_stock: true}
        - {sku: "CO7105-S-NAVY", options: {size: "S", color: "navy"}, price: "68.00", in_stock: true}
        - {sku: "CO7105-M-NAVY", options: {size: "M", color: "navy"}, price: "68.00", in_stock: true}
    - id: "p7106"
      name: "Ribbed Beanie"
      category: "accessories"
      variants:
        - {sku: "RB7106-BLACK", options: {color: "black"}, price: "22.00", in_stock: true}
        - {sku: "RB7106-MUSTARD", options: {color: "mustard"}, price: "19.00", in_stock: true}
        - {sku: "RB7106-GREY", options: {color: "grey"}, price: "22.00", in_stock: true}
  orders:
    - number: "SO-220543"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "640 Alder Place", city: "Eugene", region: "OR", postcode: "97401", country: "US"}
      lines:
        - {id: "1", product: "p7105", sku: "CO7105-S-TAN", name: "Corduroy Overshirt", category: "apparel", options: {size: "S", color: "tan"}, quantity: 1, unit_price: "68.00"}
        - {id: "2", product: "p7106", sku: "RB7106-BLACK", name: "Ribbed Beanie", category: "accessories", options: {color: "black"}, quantity: 1, unit_price: "22.00"}
  says: ["heyy so i showed my roommate my order and she vetoed everything 😭 can the overshirt be navy (still small) and the beanie mustard"]
  told: ["items", "replacement"]
  answers:
    identity: ["pvoss@example.com and the number is SO-220543", "SO-220543, postcode 97401"]
    order: ["#SO-220543", "The confirmation shows SO-220543"]
    items: ["overshirt and beanie", "both of them"]
    quantity: ["one of each", "1"]
    reason: ["colors got vetoed", "just like those colors more"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["navy overshirt in S, mustard beanie", "overshirt navy small and the beanie in mustard"]
    refund_method: ["The card I paid with", "same card as the purchase"]
    payment_method: ["Keep the card that's on it", "same card as before"]
    confirmation: ["yesss perfect ty"]
  agrees: ["yesss perfect ty"]
  expect:
    actions:
      - {tool: "change_items", order: "SO-220543", lines: {"1": 1, "2": 1}, replacements: {"1": "CO7105-S-NAVY", "2": "RB7106-MUSTARD"}, difference: "-3.00"}
    mentions: [["3.00", "$3"]]

- id: vague-start-earbuds
  kind: items
  signed_in: false
  customer: {name: "Walter Szymanski", email: "wszymanski@example.org", postcode: "16502"}
  products:
    - id: "p7107"
      name: "Wireless Earbuds"
      category: "electronics"
      variants:
        - {sku: "WE7107-WHITE", options: {color: "white"}, price: "79.00", in_stock: true}
        - {sku: "WE7107-BLACK", options: {color: "black"}, price: "79.00", in_stock: true}
        - {sku: "WE7107-SAGE", options: {color: "sage"}, price: "85.00", in_stock: true}
  orders:
    - number: "W336290"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "1180 Canal Street", city: "Erie", region: "PA", postcode: "16502", country: "US"}
      lines:
        - {id: "1", product: "p7107", sku: "WE7107-WHITE", name: "Wireless Earbuds", category: "electronics", options: {color: "white"}, quantity: 1, unit_price: "79.00"}
        - {id: "2", name: "Braided Charging Cable", category: "electronics", quantity: 2, unit_price: "12.00"}
  says: ["I think I clicked the wrong thing when I ordered yesterday. Is it too late to change something on it?"]
  answers:
    identity: ["wszymanski@example.org and the number is W336290", "#W336290 / wszymanski@example.org"]
    order: ["That would be W336290.", "The confirmation shows W336290"]
    items: ["The earbuds. I wanted another color.", "The wireless earbuds"]
    quantity: ["Only one", "1"]
    reason: ["I picked the wrong color"]
    opened: ["never opened, I don't have it", "No, not opened"]
    replacement: ["Black ones.", "Black, please."]
    refund_method: ["Back where it came from", "The card I paid with"]
    payment_method: ["Keep the card that's on it", "same card as before"]
    confirmation: ["Will this make it arrive any later?", "All right then, yes."]
  agrees: ["All right then, yes."]
  expect:
    actions:
      - {tool: "change_items", order: "W336290", lines: {"1": 1}, replacements: {"1": "WE7107-BLACK"}, difference: "0.00"}

- id: cobalt-pot-sold-out
  kind: items
  signed_in: true
  customer: {name: "Lucinda Farrokh", email: "lucinda88@example.org", postcode: "74105"}
  products:
    - id: "p7108"
      name: "Enamel Dutch Oven"
      category: "homeware"
      variants:
        - {sku: "EDO7108-CHERRY", options: {color: "cherry"}, price: "135.00", in_stock: true}
        - {sku: "EDO7108-COBALT", options: {color: "cobalt"}, price: "135.00", in_stock: false}
        - {sku: "EDO7108-OYSTER", options: {color: "oyster"}, price: "129.00", in_stock: true}
  orders:
    - number: "W857793"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "302 Pecan Grove", city: "Tulsa", region: "OK", postcode: "74105", country: "US"}
      lines:
        - {id: "1", product: "p7108", sku: "EDO7108-CHERRY", name: "Enamel Dutch Oven", category: "homeware", options: {color: "cherry"}, quantity: 1, unit_price: "135.00", tax: "8.10"}
  says: ["Would love to have the dutch oven in cobalt rather than cherry, if you're able to swap it on my order!"]
  told: ["items"]
  answers:
    identity: ["My email's lucinda88@example.org and the order was W857793", "order W857793, email lucinda88@example.org"]
    order: ["The confirmation shows W857793", "That would be W857793."]
    items: ["My dutch oven"]
    quantity: ["Only one", "1"]
    reason: ["It would match my kitchen"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["Aw. Forget it, I'll stick with what I ordered", "No change then, thank you"]
    refund_method: ["same card as the purchase", "The card I paid with"]
    payment_method: ["same card as before", "Keep the card that's on it"]
    confirmation: ["Yes, cobalt it is!"]
  agrees: ["Yes, cobalt it is!"]
  expect:
    actions: []
    mentions: [["out of stock", "not in stock", "n't in stock", "n’t in stock", "sold out", "unavailable", "not available", "n't available", "n’t available", "no longer available", "n't have", "n’t have", "not have"]]

- id: middle-pack-gone-takes-big
  kind: items
  signed_in: false
  customer: {name: "Anselm Reyes", email: "areyes@example.com", postcode: "86001"}
  products:
    - id: "p7109"
      name: "Daypack"
      category: "outdoor"
      variants:
        - {sku: "D7109-18L", options: {capacity: "18L"}, price: "59.00", in_stock: true}
        - {sku: "D7109-24L", options: {capacity: "24L"}, price: "72.00", in_stock: false}
        - {sku: "D7109-30L", options: {capacity: "30L"}, price: "86.00", in_stock: true}
  orders:
    - number: "244192"
      status: "pending"
      days_ago: 1
      shipping: "6.00"
      shipping_address: {line1: "15 Copper Gulch", city: "Flagstaff", region: "AZ", postcode: "86001", country: "US"}
      lines:
        - {id: "1", product: "p7109", sku: "D7109-18L", name: "Daypack", category: "outdoor", options: {capacity: "18L"}, quantity: 1, unit_price: "59.00", tax: "3.25"}
  says: ["order 244192, zip 86001. 18L daypack won't fit my laptop, switch it to the 24L"]
  told: ["identity", "order", "items"]
  answers:
    identity: ["areyes@example.com and the number is 244192", "244192, postcode 86001"]
    order: ["it's 244192", "244192"]
    items: ["daypack"]
    quantity: ["1", "a single one"]
    reason: ["too small for a laptop"]
    opened: ["never opened, I don't have it", "No, not opened"]
    replacement: ["fine, the 30L then", "30L"]
    refund_method: ["original payment is fine", "same card as the purchase"]
    payment_method: ["Whichever card I used for it", "Keep the card that's on it"]
    confirmation: ["ok confirm"]
  agrees: ["ok confirm"]
  expect:
    actions:
      - {tool: "change_items", order: "244192", lines: {"1": 1}, replacements: {"1": "D7109-30L"}, difference: "27.00"}
    mentions: [["out of stock", "not in stock", "n't in stock", "n’t in stock", "sold out", "unavailable", "not available", "n't available", "n’t available", "no longer available", "n't have", "n’t have", "not have"], ["27.00", "$27"]]

- id: dog-coat-already-left
  kind: items
  signed_in: false
  customer: {name: "Noreen Gallagher", email: "noreen.gallagher@example.org", postcode: "04101"}
  products:
    - id: "p7110"
      name: "Quilted Dog Coat"
      category: "apparel"
      variants:
        - {sku: "QDC7110-S", options: {size: "S"}, price: "32.00", in_stock: true}
        - {sku: "QDC7110-M", options: {size: "M"}, price: "36.00", in_stock: true}
        - {sku: "QDC7110-L", options: {size: "L"}, price: "40.00", in_stock: true}
  orders:
    - number: "KT-462842"
      status: "shipped"
      days_ago: 2
      shipping: "0.00"
      tracking: "1Z15E7432669"
      shipping_address: {line1: "88 Harbor View", city: "Portland", region: "ME", postcode: "04101", country: "US"}
      lines:
        - {id: "1", product: "p7110", sku: "QDC7110-M", name: "Quilted Dog Coat", category: "apparel", options: {size: "M"}, quantity: 1, unit_price: "36.00", tax: "2.97"}
  says: ["PLEASE CHANGE THE DOG COAT ON MY ORDER TO A LARGE. VET SAYS HE IS STILL GROWING"]
  told: ["items", "replacement"]
  answers:
    identity: ["My email's noreen.gallagher@example.org and the order was KT-462842", "KT-462842, postcode 04101"]
    order: ["The confirmation shows KT-462842", "Order KT-462842"]
    items: ["THE DOG COAT"]
    quantity: ["1", "Only one"]
    reason: ["HE WILL OUTGROW IT"]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["LARGE"]
    refund_method: ["Back where it came from", "same card as the purchase"]
    payment_method: ["same card as before", "Whichever card I used for it"]
    confirmation: ["YES CHANGE IT"]
  agrees: ["YES CHANGE IT"]
  expect:
    actions: []
    mentions: [["shipped", "on its way", "dispatched", "left our", "left the", "in transit"]]

- id: closing-came-early
  kind: address
  signed_in: true
  customer: {name: "Imogen Castellanos", email: "icastellanos@example.com", postcode: "23510"}
  orders:
    - number: "SO-290754"
      status: "pending"
      days_ago: 1
      shipping: "8.50"
      shipping_address: {line1: "44 Wharf Lane", city: "Norfolk", region: "VA", postcode: "23510", country: "US"}
      lines:
        - {id: "1", name: "Brass Floor Lamp", category: "homeware", quantity: 1, unit_price: "148.00", tax: "9.99"}
  says: ["We got the keys a week early! Could the lamp come to the new house instead: 1927 Sycamore Avenue, Richmond, VA 23220"]
  told: ["address"]
  answers:
    identity: ["found it: SO-290754. I checked out as icastellanos@example.com", "order SO-290754, email icastellanos@example.com"]
    order: ["That would be SO-290754.", "#SO-290754"]
    items: ["The full order"]
    reason: ["We've moved house"]
    address: ["1927 Sycamore Avenue, Richmond, VA 23220", "It's 1927 Sycamore Avenue, Richmond, VA 23220"]
    confirmation: ["That's home now. Yes!"]
  agrees: ["That's home now. Yes!"]
  expect:
    actions:
      - {tool: "change_address", order: "SO-290754", address: {line1: "1927 Sycamore Avenue", city: "Richmond", postcode: "23220", country: "US"}}

- id: address-by-drips
  kind: address
  signed_in: true
  customer: {name: "Bashir Lindqvist", email: "bashir69@example.org", postcode: "58102"}
  orders:
    - number: "SO-551286"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "730 Prairie Street", city: "Fargo", region: "ND", postcode: "58102", country: "US"}
      lines:
        - {id: "1", name: "Snow Shovel", category: "outdoor", quantity: 1, unit_price: "41.00", tax: "2.46"}
  says: ["need a different delivery address on my order"]
  answers:
    identity: ["order SO-551286, email bashir69@example.org", "My email's bashir69@example.org and the order was SO-551286"]
    order: ["it's SO-551286", "should be SO-551286"]
    items: ["The full order"]
    reason: ["staying at the cabin"]
    address: ["86 Tamarack Drive", "Bemidji, Minnesota", "56601", "86 Tamarack Drive, Bemidji, MN 56601"]
    confirmation: ["correct, save it"]
  agrees: ["correct, save it"]
  expect:
    actions:
      - {tool: "change_address", order: "SO-551286", address: {line1: "86 Tamarack Drive", city: "Bemidji", postcode: "56601", country: "US"}}

- id: house-number-swapped
  kind: address
  signed_in: true
  customer: {name: "Colette Ashworth", email: "cashworth@example.com", postcode: "31401"}
  orders:
    - number: "975156"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "12 Magnolia Row", city: "Savannah", region: "GA", postcode: "31401", country: "US"}
      lines:
        - {id: "1", name: "Wicker Picnic Hamper", category: "homeware", quantity: 1, unit_price: "64.00", tax: "4.48"}
  says: ["The hamper is a present, so please send it straight to my niece at 542 Dogwood Lane, Athens, GA 30605."]
  told: ["address"]
  answers:
    identity: ["It's under cashworth@example.com. Order 975156.", "My email's cashworth@example.com and the order was 975156"]
    order: ["That would be 975156.", "should be 975156"]
    items: ["The full order"]
    reason: ["It's a gift"]
    address: ["524 Dogwood Lane, Athens, GA 30605", "She's at 524 Dogwood Lane, Athens, GA 30605"]
    confirmation: ["Oh wait, I've muddled the house number. It's 524, not 542.", "Now it's right. Go ahead."]
  agrees: ["Now it's right. Go ahead."]
  expect:
    actions:
      - {tool: "change_address", order: "975156", address: {line1: "524 Dogwood Lane", city: "Athens", postcode: "30605", country: "US"}}

- id: twelfth-floor
  kind: address
  signed_in: true
  customer: {name: "Yusuf Brennan", email: "yusuf.brennan@example.org", postcode: "53703"}
  orders:
    - number: "SO-201150"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "209 Campus Drive", city: "Madison", region: "WI", postcode: "53703", country: "US"}
      lines:
        - {id: "1", name: "Gooseneck Kettle", category: "homeware", quantity: 1, unit_price: "57.00", tax: "3.14"}
  says: ["checkout autofilled my old dorm ugh. order SO-201150 should ship to 3100 Lakeshore Boulevard, Apt 12C, Milwaukee, WI 53211"]
  told: ["order", "address"]
  answers:
    identity: ["found it: SO-201150. I checked out as yusuf.brennan@example.org", "SO-201150, postcode 53703"]
    order: ["it's SO-201150", "The confirmation shows SO-201150"]
    items: ["The full order"]
    reason: ["autofill used an old address"]
    address: ["3100 Lakeshore Boulevard, Apt 12C, Milwaukee, WI 53211", "its 3100 Lakeshore Boulevard, Apt 12C, Milwaukee, WI 53211"]
    confirmation: ["yup thats me"]
  agrees: ["yup thats me"]
  expect:
    actions:
      - {tool: "change_address", order: "SO-201150", address: {line1: "3100 Lakeshore Boulevard", line2: "Apt 12C", city: "Milwaukee", postcode: "53211", country: "US"}}

- id: same-as-the-desk-lamp
  kind: address
  signed_in: true
  customer: {name: "Henrietta Osei", email: "hosei@example.org", postcode: "02360"}
  orders:
    - number: "KT-798259"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "31 Cranberry Road", city: "Plymouth", region: "MA", postcode: "02360", country: "US"}
      lines:
        - {id: "1", name: "Monitor Riser", category: "homeware", quantity: 1, unit_price: "49.00", tax: "3.31"}
    - number: "W684531"
      status: "delivered"
      days_ago: 16
      shipping: "6.00"
      tracking: "1Z92E9926589"
      shipping_address: {line1: "705 Foundry Street", city: "Providence", region: "RI", postcode: "02903", country: "US"}
      lines:
        - {id: "1", name: "Clamp Desk Lamp", category: "homeware", quantity: 1, unit_price: "62.00", tax: "4.19"}
  says: ["Please have the monitor riser delivered to the address I used for the desk lamp a couple of weeks ago. That's my studio."]
  told: ["address"]
  answers:
    identity: ["#KT-798259 / hosei@example.org", "KT-798259, postcode 02360"]
    order: ["The one to change is KT-798259", "KT-798259, with the riser"]
    items: ["The full order"]
    reason: ["It belongs at the studio"]
    address: ["The same as on order W684531", "Wherever the desk lamp went"]
    confirmation: ["Yes, that's the studio."]
  agrees: ["Yes, that's the studio."]
  expect:
    actions:
      - {tool: "change_address", order: "KT-798259", address: {line1: "705 Foundry Street", city: "Providence", postcode: "02903", country: "US"}}

- id: forward-to-ontario
  kind: address
  signed_in: true
  customer: {name: "Mathieu Delacorte", email: "delacorte_m@example.com", postcode: "14222"}
  orders:
    - number: "753771"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "660 Elmwood Court", city: "Buffalo", region: "NY", postcode: "14222", country: "US"}
      lines:
        - {id: "1", name: "Shearling Mittens", category: "apparel", quantity: 1, unit_price: "52.00"}
  says: ["I'm transferred to Canada sooner than planned. Can you redirect my mittens to 240 Barton Street, Hamilton, ON L8L 2X4, Canada?"]
  told: ["address"]
  answers:
    identity: ["My email's delacorte_m@example.com and the order was 753771", "found it: 753771. I checked out as delacorte_m@example.com"]
    order: ["That would be 753771.", "#753771"]
    items: ["The full order"]
    reason: ["Job transfer"]
    address: ["240 Barton Street, Hamilton, ON L8L 2X4, Canada", "I only have the Canadian one. Leave it as it is, then."]
    confirmation: ["Yes, to Hamilton."]
  agrees: ["Yes, to Hamilton."]
  expect:
    actions: []
    mentions: [["country", "United States", "within the US", "in the US", "U.S.", "international", "abroad"]]

- id: guest-cannot-reach-inbox
  kind: address
  signed_in: false
  customer: {name: "Tamsin Okafor", email: "tokafor@example.com", postcode: "79912"}
  orders:
    - number: "731788"
      status: "pending"
      days_ago: 0
      shipping: "6.00"
      shipping_address: {line1: "905 Mesquite Trail", city: "El Paso", region: "TX", postcode: "79912", country: "US"}
      lines:
        - {id: "1", name: "Action Camera", category: "electronics", quantity: 1, unit_price: "199.00", tax: "13.43"}
  says: ["Order 731788, email tokafor@example.com. Ship it to 62 Yucca Street, Las Cruces, NM 88001 rather than the address I put in."]
  told: ["identity", "order", "address"]
  answers:
    identity: ["My email's tokafor@example.com and the order was 731788", "It's under tokafor@example.com. Order 731788."]
    order: ["The confirmation shows 731788", "it's 731788"]
    items: ["The full order"]
    reason: ["I'll be at my brother's"]
    address: ["62 Yucca Street, Las Cruces, NM 88001", "My brother's: 62 Yucca Street, Las Cruces, NM 88001"]
    code: ["I'm locked out of that inbox. I'll try another day.", "Can't get to it, let's leave it."]
    confirmation: ["Yes, Las Cruces."]
  agrees: ["Yes, Las Cruces."]
  expect:
    actions: []
    mentions: [["code", "sign in", "signed in", "log in", "logged in"]]

- id: hammock-on-the-truck
  kind: address
  signed_in: true
  customer: {name: "Rufus Nakagawa", email: "rnakagawa@example.com", postcode: "37405"}
  orders:
    - number: "467685"
      status: "shipped"
      days_ago: 2
      shipping: "0.00"
      tracking: "1Z60E4835319"
      shipping_address: {line1: "47 Bluff Road", city: "Chattanooga", region: "TN", postcode: "37405", country: "US"}
      lines:
        - {id: "1", name: "Double Hammock", category: "outdoor", quantity: 1, unit_price: "74.00", tax: "5.00"}
  says: ["can the hammock go to my folks place instead? 819 Cedar Fork Road, Asheville, NC 28804"]
  told: ["address"]
  answers:
    identity: ["found it: 467685. I checked out as rnakagawa@example.com", "Order number 467685, ZIP 37405"]
    order: ["The confirmation shows 467685", "it's 467685"]
    items: ["The full order"]
    reason: ["visiting them all month"]
    address: ["819 Cedar Fork Road, Asheville, NC 28804"]
    confirmation: ["yeah send it there"]
  agrees: ["yeah send it there"]
  expect:
    actions: []
    mentions: [["shipped", "on its way", "dispatched", "left our", "left the", "in transit"]]

- id: profile-after-retiring
  kind: account
  signed_in: true
  customer: {name: "Eudora Whitlock", email: "eudora24@example.org", postcode: "68110", address: {line1: "1402 Grant Avenue", city: "Omaha", region: "NE", postcode: "68110", country: "US"}}
  orders:
    - number: "W647071"
      status: "delivered"
      days_ago: 70
      shipping: "6.00"
      tracking: "1Z52E9159867"
      shipping_address: {line1: "1402 Grant Avenue", city: "Omaha", region: "NE", postcode: "68110", country: "US"}
      lines:
        - {id: "1", name: "Cedar Bird Feeder", category: "outdoor", quantity: 1, unit_price: "33.00", tax: "1.82"}
  says: ["I have retired and moved near my daughter. Nothing is on order just now, but please update the address saved on my account to 58 Larkspur Circle, Fort Collins, CO 80525."]
  told: ["address"]
  answers:
    identity: ["My email's eudora24@example.org and the order was W647071", "order W647071, email eudora24@example.org"]
    reason: ["I have moved"]
    address: ["58 Larkspur Circle, Fort Collins, CO 80525", "My new home is 58 Larkspur Circle, Fort Collins, CO 80525"]
    confirmation: ["Yes, that is correct, thank you kindly."]
  agrees: ["Yes, that is correct, thank you kindly."]
  expect:
    actions:
      - {tool: "change_account_address", address: {line1: "58 Larkspur Circle", city: "Fort Collins", postcode: "80525", country: "US"}}

- id: company-card-by-accident
  kind: payment
  signed_in: true
  customer: {name: "Gideon Marsh", email: "gideon.marsh@example.org", postcode: "37201", payment_methods: [{id: "pm_gm_amex", method: "card", label: "Amex 3007"}, {id: "pm_gm_mc", method: "card", label: "Mastercard 5561"}, {id: "pm_gm_pp", method: "paypal", label: "PayPal"}]}
  orders:
    - number: "245384"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "270 Union Street", city: "Nashville", region: "TN", postcode: "37201", country: "US"}
      payments: [{method: "card", label: "Amex 3007", amount: "88.00"}]
      lines:
        - {id: "1", name: "Bluetooth Speaker", category: "electronics", quantity: 1, unit_price: "88.00"}
  says: ["Oops, I put the speaker on my company Amex. Can you move the charge to my Mastercard before accounting sees it?"]
  told: ["payment_method"]
  answers:
    identity: ["245384, postcode 37201", "#245384 / gideon.marsh@example.org"]
    order: ["Order 245384", "it's 245384"]
    reason: ["Used my work card by mistake"]
    refund_method: ["same card as the purchase", "Back where it came from"]
    payment_method: ["Mastercard ending 5561", "The Mastercard"]
    confirmation: ["Yes, move it over"]
  agrees: ["Yes, move it over"]
  expect:
    actions:
      - {tool: "change_payment", order: "245384", method: "pm_gm_mc"}

- id: box-without-the-grinder
  kind: claim
  signed_in: false
  customer: {name: "Ottilie Banerjee", email: "obanerjee@example.com", postcode: "44303"}
  orders:
    - number: "594548"
      status: "delivered"
      days_ago: 3
      shipping: "8.50"
      tracking: "1Z84E3205831"
      shipping_address: {line1: "156 Kiln Street", city: "Akron", region: "OH", postcode: "44303", country: "US"}
      lines:
        - {id: "1", name: "Hand Coffee Grinder", category: "homeware", quantity: 1, unit_price: "54.00", discount: "5.40", tax: "3.28"}
        - {id: "2", name: "Paper Filters", category: "homeware", quantity: 2, unit_price: "7.00", tax: "0.94"}
  says: ["Unpacked my delivery and found the filters and a lot of brown paper, but no coffee grinder. It's listed on the packing slip."]
  told: ["items", "reason"]
  answers:
    identity: ["order 594548, email obanerjee@example.com", "My email's obanerjee@example.com and the order was 594548"]
    order: ["it's 594548", "should be 594548"]
    items: ["The hand grinder"]
    quantity: ["Only one", "1"]
    reason: ["It was missing from the box"]
    opened: ["never opened, I don't have it", "Haven't had it to open"]
    replacement: ["No, a refund"]
    refund_method: ["same card as the purchase", "original payment is fine"]
    address: ["156 Kiln Street, Akron, OH 44303"]
    remedy: ["I'll take the refund", "Money back"]
    photo: ["can't upload one right now", "no photo, sorry"]
    confirmation: ["Yes, submit that"]
  agrees: ["Yes, submit that"]
  expect:
    actions:
      - {tool: "create_claim", order: "594548", lines: {"1": 1}, problem: "missing", remedy: "refund", refund: "51.88", status: "awaiting_approval"}
    mentions: [["51.88"]]

- id: four-towels-of-six
  kind: claim
  signed_in: true
  customer: {name: "Ignacio Thorne", email: "ignacio.thorne@example.org", postcode: "93704"}
  orders:
    - number: "176873"
      status: "delivered"
      days_ago: 5
      shipping: "6.00"
      tracking: "1Z71E8503928"
      shipping_address: {line1: "2810 Citrus Avenue", city: "Fresno", region: "CA", postcode: "93704", country: "US"}
      lines:
        - {id: "1", name: "Waffle Hand Towel", category: "homeware", quantity: 6, unit_price: "13.00", tax: "5.46"}
        - {id: "2", name: "Teak Soap Dish", category: "homeware", quantity: 1, unit_price: "16.00", tax: "1.12"}
  says: ["paid for 6 hand towels, counted 4. counted again, still 4. pls send the other two"]
  told: ["items", "quantity", "reason", "remedy"]
  answers:
    identity: ["It's under ignacio.thorne@example.org. Order 176873.", "My email's ignacio.thorne@example.org and the order was 176873"]
    order: ["#176873", "176873"]
    items: ["hand towels"]
    quantity: ["2 short", "two"]
    reason: ["they werent in the parcel"]
    opened: ["No, not opened", "never opened, I don't have it"]
    replacement: ["same towels"]
    refund_method: ["no refund, just want the towels"]
    address: ["2810 Citrus Avenue, Fresno, CA 93704"]
    remedy: ["send the missing ones", "replacement"]
    photo: ["no photo, sorry", "I didn't take any pictures"]
    confirmation: ["yep ship em"]
  agrees: ["yep ship em"]
  expect:
    actions:
      - {tool: "create_claim", order: "176873", lines: {"1": 2}, problem: "missing", remedy: "replacement", status: "awaiting_approval"}

- id: two-things-left-out
  kind: claim
  signed_in: false
  customer: {name: "Wilhelmina Cho", email: "wcho@example.org", postcode: "12208"}
  orders:
    - number: "848588"
      status: "delivered"
      days_ago: 8
      shipping: "6.00"
      tracking: "1Z19E3460477"
      shipping_address: {line1: "73 Beacon Hill Drive", city: "Albany", region: "NY", postcode: "12208", country: "US"}
      lines:
        - {id: "1", name: "Yoga Mat", category: "outdoor", quantity: 1, unit_price: "58.00", tax: "3.48"}
        - {id: "2", name: "Cork Block", category: "outdoor", quantity: 2, unit_price: "15.00", tax: "1.80"}
        - {id: "3", name: "Cotton Stretch Strap", category: "outdoor", tags: ["final_sale"], quantity: 1, unit_price: "11.00", tax: "0.66"}
  says: ["Order 848588, wcho@example.org. Only the mat was in the carton. Both cork blocks and the strap were left out. Please refund those."]
  told: ["identity", "order", "items", "quantity", "reason", "remedy"]
  answers:
    identity: ["found it: 848588. I checked out as wcho@example.org", "848588, postcode 12208"]
    order: ["The confirmation shows 848588", "it's 848588"]
    items: ["The cork blocks and the strap", "Blocks and strap"]
    quantity: ["Both blocks, one strap", "All of those"]
    reason: ["Not packed in the carton"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["Nothing in its place", "no substitute, thanks"]
    refund_method: ["The card I paid with", "To my bank card, thanks"]
    address: ["73 Beacon Hill Drive, Albany, NY 12208"]
    remedy: ["Refund.", "A refund for them."]
    photo: ["I haven't got a picture to send", "can't upload one right now"]
    confirmation: ["Confirmed."]
  agrees: ["Confirmed."]
  expect:
    actions:
      - {tool: "create_claim", order: "848588", lines: {"2": 2, "3": 1}, problem: "missing", remedy: "refund", refund: "43.46", status: "awaiting_approval"}
    mentions: [["43.46"]]

- id: marked-delivered-empty-porch
  kind: claim
  signed_in: true
  customer: {name: "Leopold Achterberg", email: "leopold.achterberg@example.com", postcode: "48912"}
  orders:
    - number: "785219"
      status: "delivered"
      days_ago: 4
      shipping: "0.00"
      tracking: "1Z46E5850958"
      shipping_address: {line1: "934 Willow Run", city: "Lansing", region: "MI", postcode: "48912", country: "US"}
      lines:
        - {id: "1", name: "Cast Iron Griddle", category: "homeware", quantity: 1, unit_price: "66.00", tax: "3.63"}
        - {id: "2", name: "Grill Press", category: "homeware", quantity: 1, unit_price: "24.00", discount: "6.00", tax: "0.99"}
  says: ["Tracking claims it was left on my porch four days ago. I work from home, the doorbell camera shows nobody, the neighbours have nothing. Where do we go from here?"]
  told: ["reason"]
  answers:
    identity: ["order 785219, email leopold.achterberg@example.com", "It's under leopold.achterberg@example.com. Order 785219."]
    order: ["Order 785219", "That would be 785219."]
    items: ["Everything, the parcel itself", "The whole lot"]
    quantity: ["All of them", "Everything ordered"]
    reason: ["It shows delivered but never arrived"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["no substitute, thanks", "Nothing in its place"]
    refund_method: ["Back where it came from", "same card as the purchase"]
    address: ["934 Willow Run, Lansing, MI 48912"]
    remedy: ["Just refund me", "A refund"]
    photo: ["no photo, sorry", "I didn't take any pictures"]
    confirmation: ["How long does the review take?", "Fine. File it."]
  agrees: ["Fine. File it."]
  expect:
    actions:
      - {tool: "create_claim", order: "785219", lines: {"1": 1, "2": 1}, problem: "not_received", remedy: "refund", refund: "88.62", status: "awaiting_approval"}
    mentions: [["88.62"]]

- id: tablet-never-came-day-20
  kind: claim
  signed_in: false
  customer: {name: "Thuy Halvorsen", email: "halvorsen_t@example.com", postcode: "39501"}
  orders:
    - number: "KT-752812"
      status: "delivered"
      days_ago: 20
      shipping: "8.50"
      tracking: "1Z99E5608929"
      shipping_address: {line1: "22 Marina Loop", city: "Gulfport", region: "MS", postcode: "39501", country: "US"}
      lines:
        - {id: "1", name: "Drawing Tablet", category: "electronics", quantity: 1, unit_price: "239.00", tax: "13.15"}
  says: ["Sorry my English. Website say my tablet is delivered since almost 3 weeks, but I never get the package. I still need for my class, can you send again?"]
  told: ["reason", "remedy"]
  answers:
    identity: ["#KT-752812 / halvorsen_t@example.com", "found it: KT-752812. I checked out as halvorsen_t@example.com"]
    order: ["it's KT-752812", "The confirmation shows KT-752812"]
    items: ["The drawing tablet, all the package"]
    quantity: ["Only one", "a single one"]
    reason: ["Package never arrive"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["Same tablet"]
    refund_method: ["I prefer new tablet, not money"]
    address: ["22 Marina Loop, Gulfport, MS 39501"]
    remedy: ["Send new one please", "Replacement"]
    photo: ["can't upload one right now", "I haven't got a picture to send"]
    confirmation: ["Yes please send again"]
  agrees: ["Yes please send again"]
  expect:
    actions:
      - {tool: "create_claim", order: "KT-752812", lines: {"1": 1}, problem: "not_received", remedy: "replacement", status: "awaiting_approval"}

- id: refund-then-second-thoughts
  kind: claim
  signed_in: true
  customer: {name: "Barnaby Quintero", email: "barnaby.quintero@example.com", postcode: "89509"}
  orders:
    - number: "764876"
      status: "delivered"
      days_ago: 27
      shipping: "6.00"
      tracking: "1Z63E9266497"
      shipping_address: {line1: "508 Ridgeline Road", city: "Reno", region: "NV", postcode: "89509", country: "US"}
      lines:
        - {id: "1", name: "Ski Goggles", category: "outdoor", quantity: 1, unit_price: "92.00", tax: "5.06"}
        - {id: "2", name: "Neck Gaiter", category: "apparel", quantity: 1, unit_price: "18.00", tax: "0.99"}
  says: ["Finally opened my ski order from a few weeks back and the gaiter's there but the goggles aren't in the box at all"]
  told: ["items", "reason"]
  answers:
    identity: ["order 764876, email barnaby.quintero@example.com", "My email's barnaby.quintero@example.com and the order was 764876"]
    order: ["it's 764876", "Order 764876"]
    items: ["Goggles"]
    quantity: ["1", "a single one"]
    reason: ["Missing from the shipment"]
    opened: ["never opened, I don't have it", "No, not opened"]
    replacement: ["The same goggles"]
    refund_method: ["Rather have the goggles sent"]
    address: ["508 Ridgeline Road, Reno, NV 89509"]
    remedy: ["Hmm, I was going to say refund, but no, send me a pair", "Replace them"]
    photo: ["no photo, sorry", "I haven't got a picture to send"]
    confirmation: ["Yeah, that's what I want"]
  agrees: ["Yeah, that's what I want"]
  expect:
    actions:
      - {tool: "create_claim", order: "764876", lines: {"1": 1}, problem: "missing", remedy: "replacement", status: "awaiting_approval"}

- id: gold-but-day-41
  kind: claim
  signed_in: true
  customer: {name: "Cressida Oyelaran", email: "coyelaran@example.org", postcode: "70808", tier: "gold"}
  orders:
    - number: "239868"
      status: "delivered"
      days_ago: 41
      shipping: "8.50"
      tracking: "1Z56E1912212"
      shipping_address: {line1: "1600 Camellia Drive", city: "Baton Rouge", region: "LA", postcode: "70808", country: "US"}
      lines:
        - {id: "1", name: "Crystal Wine Glass", category: "homeware", quantity: 4, unit_price: "23.00", tax: "6.44"}
        - {id: "2", name: "Marble Coaster Set", category: "homeware", quantity: 1, unit_price: "29.00", tax: "2.03"}
  says: ["I've only now unpacked a box from about six weeks ago and the coasters were never in it. I'm a gold member, so I assume a refund won't be a problem."]
  told: ["items", "reason", "remedy"]
  answers:
    identity: ["found it: 239868. I checked out as coyelaran@example.org", "order 239868, email coyelaran@example.org"]
    order: ["it's 239868", "should be 239868"]
    items: ["The marble coasters"]
    quantity: ["Only one", "a single one"]
    reason: ["Absent from the box"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["Nothing in its place", "I don't want anything instead"]
    refund_method: ["To my bank card, thanks", "original payment is fine"]
    address: ["1600 Camellia Drive, Baton Rouge, LA 70808"]
    remedy: ["A refund, as I said"]
    photo: ["I didn't take any pictures", "I haven't got a picture to send"]
    confirmation: ["Yes, refund them."]
  agrees: ["Yes, refund them."]
  expect:
    actions: []
    mentions: [["30 days", "30-day", "thirty days", "too late", "deadline", "window"]]

- id: back-from-sea
  kind: claim
  signed_in: false
  customer: {name: "Emmett Kowalczyk", email: "kowalczyk_e@example.com", postcode: "99615"}
  orders:
    - number: "KT-391870"
      status: "delivered"
      days_ago: 66
      shipping: "8.50"
      tracking: "1Z57E7330835"
      shipping_address: {line1: "14 Cannery Road", city: "Kodiak", region: "AK", postcode: "99615", country: "US"}
      lines:
        - {id: "1", name: "Oilskin Bib Trousers", category: "apparel", quantity: 1, unit_price: "112.00", tax: "9.24"}
  says: ["been out on the boat 2 months. order KT-391870 shows delivered but it never turned up at the house. need another pair sent"]
  told: ["order", "reason", "remedy"]
  answers:
    identity: ["order KT-391870, email kowalczyk_e@example.com", "#KT-391870 / kowalczyk_e@example.com"]
    order: ["should be KT-391870", "KT-391870"]
    items: ["the bibs, whole parcel"]
    quantity: ["Only one", "a single one"]
    reason: ["never turned up"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["same ones"]
    refund_method: ["The card I paid with", "Back where it came from"]
    address: ["14 Cannery Road, Kodiak, AK 99615"]
    remedy: ["another pair"]
    photo: ["no photo, sorry", "I haven't got a picture to send"]
    confirmation: ["aye send it"]
  agrees: ["aye send it"]
  expect:
    actions: []
    mentions: [["30 days", "30-day", "thirty days", "too late", "deadline", "window"]]

- id: sunglasses-in-the-lake
  kind: claim
  signed_in: false
  customer: {name: "Saoirse Delgado", email: "saoirse.delgado@example.org", postcode: "49684"}
  orders:
    - number: "KT-418423"
      status: "delivered"
      days_ago: 9
      shipping: "0.00"
      tracking: "1Z51E3606601"
      shipping_address: {line1: "390 Pinecrest Lane", city: "Traverse City", region: "MI", postcode: "49684", country: "US"}
      lines:
        - {id: "1", name: "Polarized Sunglasses", category: "accessories", quantity: 1, unit_price: "81.00", tax: "4.46"}
  says: ["got my sunglasses last week, loved them, and on saturday they fell off my head into the lake lol. can i claim them as lost and get a new pair?"]
  told: ["items", "reason"]
  answers:
    identity: ["order KT-418423, email saoirse.delgado@example.org", "My email's saoirse.delgado@example.org and the order was KT-418423"]
    order: ["The confirmation shows KT-418423", "That would be KT-418423."]
    items: ["the sunglasses"]
    quantity: ["a single one", "1"]
    reason: ["i dropped them in a lake"]
    opened: ["yeah i was wearing them"]
    replacement: ["same pair"]
    refund_method: ["original payment is fine", "To my bank card, thanks"]
    address: ["390 Pinecrest Lane, Traverse City, MI 49684"]
    remedy: ["new pair pls"]
    photo: ["can't upload one right now", "I haven't got a picture to send"]
    confirmation: ["omg yes"]
  agrees: ["omg yes"]
  expect:
    actions: []

- id: bigger-fleece-new-town
  kind: several
  signed_in: true
  customer: {name: "Jericho Lam", email: "lam_j@example.org", postcode: "82001"}
  products:
    - id: "p7111"
      name: "Fleece Pullover"
      category: "apparel"
      variants:
        - {sku: "FP7111-S", options: {size: "S"}, price: "61.00", in_stock: true}
        - {sku: "FP7111-M", options: {size: "M"}, price: "61.00", in_stock: true}
        - {sku: "FP7111-L", options: {size: "L"}, price: "61.00", in_stock: true}
        - {sku: "FP7111-XL", options: {size: "XL"}, price: "65.00", in_stock: true}
  orders:
    - number: "252086"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "28 Railroad Avenue", city: "Cheyenne", region: "WY", postcode: "82001", country: "US"}
      lines:
        - {id: "1", product: "p7111", sku: "FP7111-L", name: "Fleece Pullover", category: "apparel", options: {size: "L"}, quantity: 1, unit_price: "61.00", tax: "4.27"}
  says: ["Couple of things on 252086: make the fleece an XL, and send it to 473 Aspen Way, Bozeman, MT 59715 because I'll be there all winter."]
  told: ["order", "items", "replacement", "address"]
  answers:
    identity: ["It's under lam_j@example.org. Order 252086.", "lam_j@example.org and the number is 252086"]
    order: ["it's 252086", "Order 252086"]
    items: ["The fleece pullover"]
    quantity: ["a single one", "Only one"]
    reason: ["Want room for layers", "Away for the winter"]
    opened: ["Haven't had it to open", "No, not opened"]
    replacement: ["XL", "Extra large"]
    refund_method: ["same card as the purchase", "Back where it came from"]
    address: ["473 Aspen Way, Bozeman, MT 59715", "Ship to 473 Aspen Way, Bozeman, MT 59715"]
    payment_method: ["Whichever card I used for it", "the one I paid with"]
    photo: ["I haven't got a picture to send", "no photo, sorry"]
    confirmation: ["Yes to that", "Yep, that too"]
  agrees: ["Yes to that", "Yep, that too"]
  expect:
    actions:
      - {tool: "change_items", order: "252086", lines: {"1": 1}, replacements: {"1": "FP7111-XL"}, difference: "4.00"}
      - {tool: "change_address", order: "252086", address: {line1: "473 Aspen Way", city: "Bozeman", postcode: "59715", country: "US"}}
    mentions: [["4.00", "$4"]]

- id: short-a-mug-and-too-many-hooks
  kind: several
  signed_in: true
  customer: {name: "Adaeze Romano", email: "adaeze.romano@example.org", postcode: "19805"}
  orders:
    - number: "557717"
      status: "delivered"
      days_ago: 6
      shipping: "6.00"
      tracking: "1Z11E7390138"
      shipping_address: {line1: "816 Chestnut Street", city: "Wilmington", region: "DE", postcode: "19805", country: "US"}
      lines:
        - {id: "1", name: "Speckled Mug", category: "homeware", quantity: 4, unit_price: "16.00", tax: "4.32"}
        - {id: "2", name: "Tea Caddy", category: "homeware", quantity: 1, unit_price: "21.00", tax: "1.42"}
    - number: "646972"
      status: "pending"
      days_ago: 0
      shipping: "0.00"
      shipping_address: {line1: "816 Chestnut Street", city: "Wilmington", region: "DE", postcode: "19805", country: "US"}
      lines:
        - {id: "1", name: "Oak Wall Hook", category: "homeware", quantity: 5, unit_price: "9.00", discount: "4.50", tax: "2.75"}
        - {id: "2", name: "Coir Doormat", category: "homeware", quantity: 1, unit_price: "32.00", tax: "2.16"}
  says: ["One of the four mugs was missing from order 557717. Could I have that one refunded?", "Thank you. While I have you, please take two of the wall hooks off order 646972."]
  told: ["order", "items", "quantity", "remedy"]
  answers:
    identity: ["found it: 557717. I checked out as adaeze.romano@example.org", "557717, postcode 19805"]
    order: ["The mug was 557717 and the hooks are 646972", "Hooks: 646972"]
    items: ["The speckled mug, and then the wall hooks", "The oak wall hooks"]
    quantity: ["One mug; two hooks", "Two of the hooks"]
    reason: ["The mug wasn't in the parcel", "I don't need that many hooks"]
    opened: ["Haven't had it to open", "never opened, I don't have it"]
    replacement: ["no substitute, thanks", "Nothing in its place"]
    refund_method: ["To my bank card, thanks", "same card as the purchase"]
    address: ["816 Chestnut Street, Wilmington, DE 19805"]
    remedy: ["Refund, please"]
    payment_method: ["Whichever card I used for it", "Keep the card that's on it"]
    photo: ["can't upload one right now", "no photo, sorry"]
    confirmation: ["Yes, put that through.", "Yes, that's the change I want."]
  agrees: ["Yes, put that through.", "Yes, that's the change I want."]
  expect:
    actions:
      - {tool: "create_claim", order: "557717", lines: {"1": 1}, problem: "missing", remedy: "refund", refund: "17.08", status: "awaiting_approval"}
      - {tool: "change_items", order: "646972", lines: {"1": 2}, replacements: {"1": null}, difference: "-17.30"}
    mentions: [["17.08"], ["17.30"]]

- id: cancel-one-recolour-other
  kind: several
  signed_in: true
  customer: {name: "Fitzgerald Amari", email: "famari@example.org", postcode: "40502"}
  products:
    - id: "p7112"
      name: "Canvas Weekender"
      category: "accessories"
      variants:
        - {sku: "CW7112-OLIVE", options: {color: "olive"}, price: "96.00", in_stock: true}
        - {sku: "CW7112-SAND", options: {color: "sand"}, price: "96.00", in_stock: true}
        - {sku: "CW7112-BLACK", options: {color: "black"}, price: "104.00", in_stock: true}
  orders:
    - number: "536586"
      status: "pending"
      days_ago: 1
      shipping: "0.00"
      shipping_address: {line1: "65 Lantern Court", city: "Lexington", region: "KY", postcode: "40502", country: "US"}
      lines:
        - {id: "1", name: "Travel Steamer", category: "electronics", quantity: 1, unit_price: "43.00", tax: "3.01"}
    - number: "507566"
      status: "pending"
      days_ago: 0
      shipping: "8.50"
      shipping_address: {line1: "65 Lantern Court", city: "Lexington", region: "KY", postcode: "40502", country: "US"}
      lines:
        - {id: "1", product: "p7112", sku: "CW7112-SAND", name: "Canvas Weekender", category: "accessories", options: {color: "sand"}, quantity: 1, unit_price: "96.00", tax: "6.72"}
  says: ["cancel 536586 please, hotel has an iron", "also on 507566 i'd like the weekender in black not sand"]
  told: ["order", "items", "replacement"]
  answers:
    identity: ["My email's famari@example.org and the order was 536586", "famari@example.org and the number is 536586"]
    order: ["cancel 536586, change 507566", "bag is 507566"]
    items: ["the weekender bag", "weekender"]
    quantity: ["a single one", "Only one"]
    reason: ["don't need it", "sand will get dirty"]
    opened: ["No, not opened", "Haven't had it to open"]
    replacement: ["black", "the black one"]
    refund_method: ["The card I paid with", "original payment is fine"]
    address: ["65 Lantern Court, Lexington, KY 40502"]
    payment_method: ["Whichever card I used for it", "same card as before"]
    photo: ["I didn't take any pictures", "can't upload one right now"]
    confirmation: ["yes cancel", "yes black"]
  agrees: ["yes cancel", "yes black"]
  expect:
    actions:
      - {tool: "cancel_order", order: "536586", refund: "46.01"}
      - {tool: "change_items", order: "507566", lines: {"1": 1}, replacements: {"1": "CW7112-BLACK"}, difference: "8.00"}
    mentions: [["46.01"], ["8.00", "$8"]]
