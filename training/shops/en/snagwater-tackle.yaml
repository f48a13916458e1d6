# Model-written and model-labelled. An invented fishing tackle shop.
documents:
  store-policies.md: |
    # SNAGWATER BAIT & TACKLE - STORE POLICIES

    We're a family outfit and we'd rather be fishing than arguing, so here it is plain. PLEASE READ BEFORE ORDERING.

    **SHIPPING**

    Tackle ships for a flat $7.50. Orders over $75 ship free, not counting rods. Rods ship in a hard tube for $14, up to three rods per tube. One-piece rods over 8 feet are store pickup only. Get your order in by noon Central and it leaves the same day. Most folks see their box in 3-5 days. Lower 48 states only, sorry.

    We can't ship lead sinkers or jigs to states that ban their sale. Backordered items follow later at no extra shipping cost.

    **LIVE BAIT**

    Worms and leeches ship overnight, Monday through Wednesday only. We hold bait orders when the forecast tops 90 degrees. If bait arrives dead, text us a picture within two hours for a reship. No live guarantee if you miss the first delivery attempt.

    **PAYMENT**

    We take Visa, Mastercard, Discover and money orders. NO personal checks and NO C.O.D. Backorders aren't billed until they ship. Veterans and active military get 10% off with ID. We'll match any authorized dealer's advertised price, but not auction sites.

    **RETURNS**

    You have 90 days from purchase to return unused gear. If it's been on the water, it's yours. Rods need the plastic still on the cork handle. Lures and hooks must be in unopened packs. Try waders on indoors, because we won't take them back with dirty soles.

    No returns on line cut from bulk spools, reels we've spooled for you, or fishing licenses. Opened fish finders carry a 15% restocking fee.

    Call 555-0142 for a return number and write it on the outside of the box. Send it to 310 Old Weir Road, Snagwater Landing. You pay the freight back unless we goofed. Cover all hook points so nobody in our mailroom gets stuck. We issue refunds every Friday, back to however you paid. No receipt means store credit at the lowest recent price.

    **EXCHANGES**

    Ordered a right-hand reel and needed a lefty? Happens every week. Send it back new in the box and we ship the exchange on our dime. Same deal for wader and boot sizes.

    **WARRANTY**

    Snagwater house rods carry a five-year warranty against defects. Car doors, ceiling fans and boots are accidents, not defects. For accidents, we'll sell you a replacement section for $40, no questions asked. Don't mail the whole rod; cut out the six inches with the serial number and send that.

    Name-brand reels are handled by us for 30 days, then by the manufacturer. Saltwater corrosion is never covered, so rinse your gear. Waders are covered for seam leaks for one year, but not punctures.

    Rod snapped in shipping? Keep the tube and call us within 48 hours. We'll fight it out with the carrier so you don't have to.

    **THE SHOP**

    The counter opens at 5am every day, April through October. We spool any reel bought here with mono for free. Reel cleaning runs $25 plus parts. Coffee's free, and so is the advice, which is worth about that.
questions:
  - {question: "How much is shipping on lures?", evidence: ["Tackle ships for a flat $7.50", "Orders over $75 ship free, not counting rods"]}
  - {question: "bought a $200 rod and still got charged freight, how come", evidence: ["Orders over $75 ship free, not counting rods", "Rods ship in a hard tube for $14"]}
  - {question: "if i get two poles do i pay the 14 twice", evidence: ["up to three rods per tube"]}
  - {question: "can you mail a 9ft one piece surf rod", evidence: ["One-piece rods over 8 feet are store pickup only"]}
  - {question: "What's the cutoff for same day shipping?", evidence: ["by noon Central and it leaves the same day"]}
  - {question: "How long does delivery take?", evidence: ["Most folks see their box in 3-5 days"]}
  - {question: "Do you ship to Alaska?", evidence: ["Lower 48 states only, sorry"]}
  - {question: "Do I pay extra shipping for backorders?", evidence: ["Backordered items follow later at no extra shipping cost"]}
  - {question: "can you send nightcrawlers out on a friday", evidence: ["Worms and leeches ship overnight, Monday through Wednesday only"]}
  - {question: "its 98 out here and my leeches havent shipped", evidence: ["We hold bait orders when the forecast tops 90 degrees"]}
  - {question: "just opened the worms and not one is moving", evidence: ["text us a picture within two hours for a reship"]}
  - {question: "Can I pay by check?", evidence: ["NO personal checks and NO C.O.D."]}
  - {question: "When am I billed for a backorder?", evidence: ["Backorders aren't billed until they ship"]}
  - {question: "did 20 years in the navy, any break on price", evidence: ["Veterans and active military get 10% off with ID"]}
  - {question: "Do you price match?", evidence: ["We'll match any authorized dealer's advertised price"]}
  - {question: "How long do I have to return gear?", evidence: ["90 days from purchase to return unused gear"]}
  - {question: "fished it one morning and dont care for the action, take it back?", evidence: ["If it's been on the water, it's yours"]}
  - {question: "Can I return opened lures?", evidence: ["Lures and hooks must be in unopened packs"]}
  - {question: "ok to check the fit of the waders before i decide", evidence: ["Try waders on indoors"]}
  - {question: "trip got cancelled, can i get my money back on the license", evidence: ["reels we've spooled for you, or fishing licenses"]}
  - {question: "unboxed the sonar and it wont fit my kayak, what do i lose returning it", evidence: ["Opened fish finders carry a 15% restocking fee"]}
  - {question: "Do I need an RMA?", evidence: ["Call 555-0142 for a return number"]}
  - {question: "Where do I send returns?", evidence: ["Send it to 310 Old Weir Road, Snagwater Landing"]}
  - {question: "Who pays return shipping?", evidence: ["You pay the freight back unless we goofed"]}
  - {question: "you got my box monday, when do i see the money", evidence: ["We issue refunds every Friday"]}
  - {question: "Can I return without a receipt?", evidence: ["No receipt means store credit at the lowest recent price"]}
  - {question: "crank is on the wrong side for me, can i swap", evidence: ["new in the box and we ship the exchange on our dime"]}
  - {question: "What's the warranty on your rods?", evidence: ["Snagwater house rods carry a five-year warranty against defects"]}
  - {question: "slammed the tip in my tailgate. options?", evidence: ["we'll sell you a replacement section for $40"]}
  - {question: "Do I send the whole rod for a warranty claim?", evidence: ["cut out the six inches with the serial number and send that"]}
  - {question: "name brand baitcaster started grinding at 4 months, you or the maker", evidence: ["handled by us for 30 days, then by the manufacturer"]}
  - {question: "reel seized up with rust after a week in the gulf, covered?", evidence: ["Saltwater corrosion is never covered"]}
  - {question: "barbed wire put a hole in my waders, warrenty?", evidence: ["covered for seam leaks for one year, but not punctures"]}
  - {question: "My rod arrived broken, what do I do?", evidence: ["Keep the tube and call us within 48 hours"]}
  - {question: "What time do you open in summer?", evidence: ["The counter opens at 5am every day, April through October"]}
  - {question: "will you put line on it for me", evidence: ["We spool any reel bought here with mono for free"]}
  - {question: "How much is reel cleaning?", evidence: ["Reel cleaning runs $25 plus parts"]}
  - {question: "Do you sell gift certificates?", evidence: []}
  - {question: "hit submit too soon, can i call off the order", evidence: []}
  - {question: "Do you rent boats?", evidence: []}
  - {question: "got a garage full of old reels, do you buy used", evidence: []}
  - {question: "How do I track my package?", evidence: []}
  - {question: "would you sponsor our high school bass team", evidence: []}
  - {question: "Do you have a printed catalog?", evidence: []}
  - {question: "our church is tax exempt, how do we get that taken off", evidence: []}
  - {question: "Is there a rewards program?", evidence: []}
  - {question: "Which states ban lead sinkers?", evidence: []}
  - {question: "whats it run to overnight a tub of worms", evidence: []}
  - {question: "What are your winter hours?", evidence: []}
  - {question: "id rather have braid put on, how much more is that", evidence: []}
  - {question: "How long does reel cleaning take?", evidence: []}
  - {question: "who do i make the money order out to", evidence: []}
  - {question: "How much is a fishing license?", evidence: []}
  - {question: "my jigs are on backorder, how many weeks am i looking at", evidence: []}
  - {question: "What's the warranty on fish finders?", evidence: []}
