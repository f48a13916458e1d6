# Model-written and model-labelled. An invented wine merchant.
documents:
  good-to-know.md: |
    # Good to know

    We started Corkwren Cellars because we liked opening bottles more than reading small print. Alcohol comes with rules, though, so pour yourself something and read on.

    ## Getting wine to your door

    An adult aged 21 or older must sign for every delivery. The driver will ask for government-issued photo ID, however distinguished you look. Wine can never be left on a porch or sent to a PO box. If you're rarely home, we happily ship to business addresses. The carrier makes three attempts before sending the box back to us, and reshipping a returned box costs $25.

    We ship to most states, but not Utah, Mississippi or Alabama. Ground shipping is $18, or free on twelve bottles or more. Most orders arrive within three to six business days. There is no minimum order, and you can mix bottles however you like.

    Wine hates extremes. We hold shipments when the forecast is above 85°F or below 25°F. Weather holds are free for as long as needed. If you can't wait, add ice packs and overnight service for $45. After its journey, let your wine rest for a week before opening.

    ## When a bottle lets you down

    Corked or oxidized bottles are replaced or refunded within 90 days of purchase. Please keep the bottle and its contents, as we may want to collect it. Wines more than fifteen years old are sold at the buyer's risk. Sediment and tartrate crystals are harmless and are not faults.

    For breakage or leaks, email a photo to cellar@corkwren.example.com within three days. Simply didn't enjoy one of our Staff Picks? We'll credit your account for one bottle per order.

    Unopened bottles may be returned within 30 days, less a 10% restocking fee. Please don't mail wine yourself, because only licensed shippers may do so; we will arrange the pickup. For weddings and parties, we buy back up to a quarter of your order, provided the bottles were never chilled. Refunds appear on your card in about five business days.

    If a vintage sells out, we always ask before substituting the next one.

    ## Paying and giving

    We take all major credit cards and Google Pay, but not checks. Sales tax is calculated from the delivery address. Buy any six bottles and we take 5% off automatically.

    Gift orders never include prices in the box. A handwritten card is free, and a wooden presentation box is $14. Our e-gift cards never expire, which is more than can be said for rosé.

    ## The Wren Club

    Club members receive six bottles every three months. Your card is billed on the first of March, June, September and December. You can skip a shipment from your account up to five days before billing. You may cancel without a fee after your second shipment. Members can choose all reds, all whites or a mix, and we include notes on who made each wine and what we would cook with it. Please enjoy it all responsibly.
questions:
  - {question: "Do I have to sign for delivery?", evidence: ["An adult aged 21 or older must sign for every delivery"]}
  - {question: "only my 19 year old will be home, can she take it", evidence: ["An adult aged 21 or older must sign for every delivery"]}
  - {question: "im 64, surely i wont get carded", evidence: ["The driver will ask for government-issued photo ID"]}
  - {question: "can they just tuck it behind the planter by the front door", evidence: ["Wine can never be left on a porch"]}
  - {question: "Can you ship to my work?", evidence: ["we happily ship to business addresses"]}
  - {question: "missed the driver today, will he try again", evidence: ["The carrier makes three attempts before sending the box back"]}
  - {question: "What is the reshipping fee?", evidence: ["reshipping a returned box costs $25"]}
  - {question: "can i send a case to my brother in salt lake city", evidence: ["We ship to most states, but not Utah, Mississippi or Alabama"]}
  - {question: "How much is shipping?", evidence: ["Ground shipping is $18, or free on twelve bottles or more"]}
  - {question: "how long does delivery take", evidence: ["Most orders arrive within three to six business days"]}
  - {question: "i only want the one bottle, is that allowed", evidence: ["There is no minimum order"]}
  - {question: "its 104 in phoenix, wont it cook in the truck", evidence: ["We hold shipments when the forecast is above 85°F", "add ice packs and overnight service for $45"]}
  - {question: "Is there a charge for a weather hold?", evidence: ["Weather holds are free for as long as needed"]}
  - {question: "How much is overnight shipping?", evidence: ["add ice packs and overnight service for $45"]}
  - {question: "box just landed, ok to drink tonight?", evidence: ["let your wine rest for a week before opening"]}
  - {question: "the pinot smells like wet cardboard, can i get another", evidence: ["Corked or oxidized bottles are replaced or refunded within 90 days"]}
  - {question: "should i dump the bad one down the sink", evidence: ["Please keep the bottle and its contents"]}
  - {question: "if the 1989 bordeaux turns out to be vinegar am i covered", evidence: ["more than fifteen years old are sold at the buyer's risk"]}
  - {question: "Is sediment a fault?", evidence: ["Sediment and tartrate crystals are harmless and are not faults"]}
  - {question: "What do I do if a bottle arrives broken?", evidence: ["email a photo to cellar@corkwren.example.com within three days"]}
  - {question: "nothing wrong with the staff pick, i just hated it", evidence: ["We'll credit your account for one bottle per order"]}
  - {question: "Can I return unopened wine?", evidence: ["Unopened bottles may be returned within 30 days"]}
  - {question: "is there a restocking fee", evidence: ["less a 10% restocking fee"]}
  - {question: "can i drop my return at the post office", evidence: ["Please don't mail wine yourself", "we will arrange the pickup"]}
  - {question: "getting married and no idea how much people will drink, what about leftovers", evidence: ["we buy back up to a quarter of your order"]}
  - {question: "When will I get my refund?", evidence: ["Refunds appear on your card in about five business days"]}
  - {question: "i want the 2019, you wont sneak a 2020 in will you", evidence: ["we always ask before substituting the next one"]}
  - {question: "Can I pay by check?", evidence: ["all major credit cards and Google Pay, but not checks"]}
  - {question: "How is sales tax calculated?", evidence: ["Sales tax is calculated from the delivery address"]}
  - {question: "any break on price for half a dozen", evidence: ["Buy any six bottles and we take 5% off automatically"]}
  - {question: "dont want my boss seeing what i spent on his present", evidence: ["Gift orders never include prices in the box"]}
  - {question: "Do gift cards expire?", evidence: ["Our e-gift cards never expire"]}
  - {question: "How often does the club ship?", evidence: ["Club members receive six bottles every three months"]}
  - {question: "when is the club billed", evidence: ["billed on the first of March, June, September and December"]}
  - {question: "rack is overflowing, can i sit the next box out", evidence: ["skip a shipment from your account up to five days before"]}
  - {question: "am i locked in if i join", evidence: ["You may cancel without a fee after your second shipment"]}
  - {question: "Can I get only reds in the club?", evidence: ["Members can choose all reds, all whites or a mix"]}
  - {question: "How do I track my order?", evidence: []}
  - {question: "forgot to add the champagne, can you tack it onto my order", evidence: []}
  - {question: "Do you have a tasting room?", evidence: []}
  - {question: "daughter's vegan, how do i tell which ones she can have", evidence: []}
  - {question: "Do you match competitors' prices?", evidence: []}
  - {question: "i live nearby, can i come get it myself", evidence: []}
  - {question: "can I use two promo codes", evidence: []}
  - {question: "too many emails from you guys, how do i stop them", evidence: []}
  - {question: "Do you sell alcohol-free wine?", evidence: []}
  - {question: "How much does the Wren Club cost?", evidence: []}
  - {question: "only had one club box and want out, how big is the fee", evidence: []}
  - {question: "Which carrier do you use?", evidence: []}
  - {question: "do you lend glasses with a wedding order", evidence: []}
  - {question: "How many bottles fit in the wooden box?", evidence: []}
  - {question: "got a bit to say, whats the word limit on the handwritten card", evidence: []}
  - {question: "Do club members get a discount on other wine?", evidence: []}
  - {question: "cant wait in all day, will i get a time slot for signing", evidence: []}
  - {question: "what amounts do e-gift cards come in", evidence: []}
