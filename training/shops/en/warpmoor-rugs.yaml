# Model-written and model-labelled. An invented rug dealer.
documents:
  delivery.md: |
    # Delivery information

    The cost of delivering a Warpmoor rug depends on its size.

    | Rug | Charge | Timescale |
    |---|---|---|
    | Mats and runners | £6 | 3 working days |
    | Rugs up to 200 x 300 cm | £15 | 5 working days |
    | Larger rugs | £45 | 10 working days |
    | Made to measure | Free | 9 to 11 weeks |

    Deliveries to the Highlands and islands cost £30 extra. We do not export. Larger rugs come with a two-person crew, who will carry them to any room. Other sizes are delivered to the ground-floor entrance only. Our crews cannot move furniture or take away old rugs. Saturday delivery can be booked for £20. You can rearrange a delivery without charge up to 48 hours beforehand.

    Rugs travel rolled in waterproof wrapping. Open yours with care, as we cannot accept rugs cut by knives or scissors during unpacking. Transit damage must be reported with photographs within three days.

    ## Payment

    We accept debit cards, credit cards and bank transfers. We do not take payment on delivery. Made-to-measure rugs require a 50% deposit, with the balance due before dispatch. The deposit is non-refundable once weaving has begun. Interior designers receive 15% off with a trade account. Any one-off rug can be reserved for 72 hours without payment.
  home-trial.md: |
    # Home trial, returns and guarantee

    A rug has to be seen in its room. You may try any stock rug at home for 20 days. Unroll it, walk on it in socks and look at it by daylight and lamplight. It must come back free of stains, pet hair and odours. Rugs treated with stain protector cannot be returned.

    Made-to-measure rugs and cut underlay are non-returnable. Clearance rugs may be exchanged but not refunded.

    ## Arranging a collection

    Book a collection by calling 01632 960733 or emailing trial@warpmoor.example.com. Collection costs £25 per rug, deducted from the refund. The collection fee is waived when you exchange for another rug. You may also return a rug to our warehouse yourself at no cost. Roll it with the pile facing inwards and never fold it. If you have thrown away the wrapping, we will post a new sleeve for £5.

    Refunds are made within 14 days of collection. The original delivery charge is refunded only if the rug is faulty.

    ## What is normal

    - New wool rugs shed loose fibres for the first three months.
    - Handmade rugs may differ from the stated size by up to 3%.
    - Bands of lighter and darker colour, called abrash, are a feature of hand dyeing.
    - Curled ends will settle flat within two weeks.
    - Jute has an earthy smell that fades after a few days of airing.

    If colour is critical, borrow a 30 cm sample for a refundable £10 deposit.

    ## Guarantee

    Hand-knotted rugs are guaranteed against weaving defects for ten years. Machine-made rugs are guaranteed for two years. The guarantee excludes moth damage, sun fading and spills. Steam cleaning or machine washing invalidates the guarantee. Use in shops, offices or holiday lets is not covered. To claim, email photographs of the front and back with your invoice number.
questions:
  - {question: "How much is delivery for a runner?", evidence: ["Mats and runners | £6 | 3 working days"]}
  - {question: "whats the wait if i have one woven to my own size", evidence: ["Made to measure | Free | 9 to 11 weeks"]}
  - {question: "we're on Skye, does that bump up the price", evidence: ["Deliveries to the Highlands and islands cost £30 extra"]}
  - {question: "Do you deliver abroad?", evidence: ["We do not export"]}
  - {question: "bad back, will they bring the rug upstairs", evidence: ["two-person crew, who will carry them to any room", "Other sizes are delivered to the ground-floor entrance only"]}
  - {question: "Will you take my old rug away?", evidence: ["cannot move furniture or take away old rugs"]}
  - {question: "Do you deliver on Saturdays?", evidence: ["Saturday delivery can be booked for £20"]}
  - {question: "something's come up next week, can i move my slot", evidence: ["rearrange a delivery without charge up to 48 hours beforehand"]}
  - {question: "nicked the edge with a stanley blade getting the plastic off, can it still go back", evidence: ["cannot accept rugs cut by knives or scissors during unpacking"]}
  - {question: "What if my rug arrives damaged?", evidence: ["Transit damage must be reported with photographs within three days"]}
  - {question: "Can I pay by bank transfer?", evidence: ["We accept debit cards, credit cards and bank transfers"]}
  - {question: "can i give the driver cash", evidence: ["We do not take payment on delivery"]}
  - {question: "How much is the deposit on a custom rug?", evidence: ["Made-to-measure rugs require a 50% deposit"]}
  - {question: "house sale fell through and my rug is already on the loom, do i get my half back", evidence: ["The deposit is non-refundable once weaving has begun"]}
  - {question: "Do you offer a trade discount?", evidence: ["Interior designers receive 15% off with a trade account"]}
  - {question: "could you put it aside while i ask my wife", evidence: ["can be reserved for 72 hours without payment"]}
  - {question: "How long is the home trial?", evidence: ["try any stock rug at home for 20 days"]}
  - {question: "the labrador has been sleeping on it, problem for returning?", evidence: ["must come back free of stains, pet hair and odours"]}
  - {question: "Can I return underlay?", evidence: ["Made-to-measure rugs and cut underlay are non-returnable"]}
  - {question: "Can I get a refund on a clearance rug?", evidence: ["Clearance rugs may be exchanged but not refunded"]}
  - {question: "How do I book a return?", evidence: ["Book a collection by calling 01632 960733 or emailing trial@warpmoor.example.com"]}
  - {question: "What does collection cost?", evidence: ["Collection costs £25 per rug, deducted from the refund"]}
  - {question: "looks like a postage stamp in our lounge. if i go bigger do i still pay for pickup", evidence: ["The collection fee is waived when you exchange for another rug"]}
  - {question: "ive got a van, can i just bring it back", evidence: ["return a rug to our warehouse yourself at no cost"]}
  - {question: "How should I pack the rug?", evidence: ["Roll it with the pile facing inwards and never fold it"]}
  - {question: "binmen took the bag it came in", evidence: ["we will post a new sleeve for £5"]}
  - {question: "When do I get refunded?", evidence: ["Refunds are made within 14 days of collection"]}
  - {question: "Is the delivery charge refundable?", evidence: ["delivery charge is refunded only if the rug is faulty"]}
  - {question: "hoover is full of fluff every day, is it falling apart", evidence: ["New wool rugs shed loose fibres for the first three months"]}
  - {question: "listed as 240 long but measures 237", evidence: ["may differ from the stated size by up to 3%"]}
  - {question: "corners keep sticking up", evidence: ["Curled ends will settle flat within two weeks"]}
  - {question: "Why does my jute rug smell?", evidence: ["Jute has an earthy smell that fades after a few days"]}
  - {question: "Can I get a sample?", evidence: ["borrow a 30 cm sample for a refundable £10 deposit"]}
  - {question: "How long is the guarantee?", evidence: ["Hand-knotted rugs are guaranteed against weaving defects for ten years", "Machine-made rugs are guaranteed for two years"]}
  - {question: "moths have eaten a bald patch under the sofa, can i claim", evidence: ["The guarantee excludes moth damage, sun fading and spills"]}
  - {question: "its for my airbnb, still under warrenty?", evidence: ["Use in shops, offices or holiday lets is not covered"]}
  - {question: "How do I claim on the guarantee?", evidence: ["email photographs of the front and back with your invoice number"]}
  - {question: "Do you offer finance?", evidence: []}
  - {question: "how do i know no children worked on these", evidence: []}
  - {question: "Do you have a rug cleaning service?", evidence: []}
  - {question: "we've got underfloor heating, does that matter", evidence: []}
  - {question: "Will I get a tracking number?", evidence: []}
  - {question: "inherited an old persian, could you tell me what its worth", evidence: []}
  - {question: "Do you sell gift vouchers?", evidence: []}
  - {question: "what size goes under a six seater table", evidence: []}
  - {question: "Do prices include VAT?", evidence: []}
  - {question: "What are the warehouse opening hours?", evidence: []}
  - {question: "how long can i hang on to the sample square", evidence: []}
  - {question: "What's the largest made-to-measure size?", evidence: []}
  - {question: "forgot they were coming and went out, whats the charge for a second go", evidence: []}
  - {question: "How many rugs can I trial at once?", evidence: []}
  - {question: "what paperwork do you want to see for a designer account", evidence: []}
  - {question: "How much does underlay cost?", evidence: []}
  - {question: "if i sell the rug does the ten years pass to the buyer", evidence: []}
  - {question: "What time on Saturday do you deliver?", evidence: []}
