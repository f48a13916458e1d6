# Model-written and model-labelled. An invented lighting shop.
documents:
  delivery.md: |
    # Delivery at a glance

    Lights are awkward, fragile things, so we pack each one by hand and choose the service to suit it.

    | What you ordered | When it arrives | Cost |
    |---|---|---|
    | Bulbs and small spares | 2 to 4 working days | €3.50 |
    | Lamps, pendants and wall lights | 3 to 5 working days | €8 |
    | Chandeliers, by two-person crew | 2 to 3 weeks | €60 |
    | Made-to-order shades | 5 to 6 weeks | €8 |

    Orders over €200 travel free, with the exception of chandeliers. We deliver throughout Ireland, including the North, but not overseas. If one item is on back order, we hold everything until the order is complete.

    Please do not book your electrician until your lights have arrived and been checked. We do not offer an installation service. We cannot reimburse tradespeople's fees for delayed or faulty goods. Bulbs are not included unless the product page says so.

    You can collect free from our Lantern Quay warehouse on weekdays. Renovation running late? We will store a paid order for up to eight weeks.

    ## Paying

    | Method | Good to know |
    |---|---|
    | Card or PayPal | Payment is taken when you order |
    | Bank transfer | Available for orders above €1,000 |
    | Trade account | Designers and electricians get 15% off |

    A VAT invoice is emailed on the day of dispatch.
  returns-and-guarantee.md: |
    # Returns and guarantee

    A light can look quite different once it is in the room. Find your situation below and we will take it from there.

    | Situation | What happens |
    |---|---|
    | Changed your mind | Return it within 28 days of delivery |
    | Already fitted | Not returnable once wired in or the cable is shortened |
    | Made-to-order shades | Cannot be cancelled or returned once production starts |
    | Bulbs | Returnable only in unopened packs |
    | Ex-display | Returnable for a credit note only |
    | Glass broken on arrival | Send a photo within 5 days for free replacement glass |
    | Parts missing | We post missing screws or brackets within 2 working days |

    To begin, fill in the form at glimmerhythe.example.com/returns. Drop-off at a post office costs €6 per box. Chandeliers must be collected by our crew for €75. Please reuse the original foam inserts, as unprotected glass rarely survives the trip. Returns of more than ten identical fittings carry a 20% restocking fee.

    Refunds are made within seven days of your return reaching us. We don't do direct swaps, so please order the new light separately.

    ## How long things are guaranteed

    | Product | Guarantee |
    |---|---|
    | Indoor fittings and lamps | 2 years from delivery |
    | Integrated LED modules | 5 years from delivery |
    | Outdoor lights | 3 years from delivery |

    The guarantee on hard-wired lights requires fitting by a registered electrician. Corrosion within 5 km of the sea is covered only on marine-grade fittings. Flicker caused by an incompatible dimmer is not a fault. Unlacquered brass darkens naturally with age, and small bubbles are a normal feature of hand-blown glass. We think both are part of the charm.
questions:
  - {question: "How much is delivery for bulbs?", evidence: ["Bulbs and small spares | 2 to 4 working days | €3.50"]}
  - {question: "how soon could i have a bedside lamp", evidence: ["Lamps, pendants and wall lights | 3 to 5 working days"]}
  - {question: "How long does a chandelier take to arrive?", evidence: ["Chandeliers, by two-person crew | 2 to 3 weeks"]}
  - {question: "whats the wait on a bespoke lampshade", evidence: ["Made-to-order shades | 5 to 6 weeks"]}
  - {question: "Is there free delivery?", evidence: ["Orders over €200 travel free, with the exception of chandeliers"]}
  - {question: "would you send to derry", evidence: ["We deliver throughout Ireland, including the North"]}
  - {question: "one pendant is out of stock, will the rest come ahead of it", evidence: ["we hold everything until the order is complete"]}
  - {question: "When should I book the electrician?", evidence: ["do not book your electrician until your lights have arrived"]}
  - {question: "can your lads hang it while theyre here", evidence: ["We do not offer an installation service"]}
  - {question: "sparky charged me a callout and the light was a dud, will you cover him", evidence: ["We cannot reimburse tradespeople's fees for delayed or faulty goods"]}
  - {question: "Are bulbs included?", evidence: ["Bulbs are not included unless the product page says so"]}
  - {question: "Can I collect my order?", evidence: ["collect free from our Lantern Quay warehouse on weekdays"]}
  - {question: "house wont be plastered for another month, can you mind them till then", evidence: ["We will store a paid order for up to eight weeks"]}
  - {question: "do you take paypal", evidence: ["Card or PayPal | Payment is taken when you order"]}
  - {question: "my total is 600, could i wire you the money", evidence: ["Bank transfer | Available for orders above €1,000"]}
  - {question: "Is there a trade discount?", evidence: ["Designers and electricians get 15% off"]}
  - {question: "Will I get a VAT invoice?", evidence: ["A VAT invoice is emailed on the day of dispatch"]}
  - {question: "How long do I have to return a lamp?", evidence: ["Return it within 28 days of delivery"]}
  - {question: "its up on the ceiling now and looks tiny, can it go back", evidence: ["Not returnable once wired in or the cable is shortened"]}
  - {question: "Can I cancel a made-to-order shade?", evidence: ["Cannot be cancelled or returned once production starts"]}
  - {question: "bought bayonet instead of screw, havent opened the packet", evidence: ["Bulbs | Returnable only in unopened packs"]}
  - {question: "Can I get a refund on ex-display?", evidence: ["Ex-display | Returnable for a credit note only"]}
  - {question: "the globe was in smithereens when i opened it", evidence: ["Send a photo within 5 days for free replacement glass"]}
  - {question: "no fixings in the box, how do i get them", evidence: ["We post missing screws or brackets within 2 working days"]}
  - {question: "How do I start a return?", evidence: ["fill in the form at glimmerhythe.example.com/returns"]}
  - {question: "what do returns cost", evidence: ["Drop-off at a post office costs €6 per box", "Chandeliers must be collected by our crew for €75"]}
  - {question: "can i post the chandalier back myself", evidence: ["Chandeliers must be collected by our crew for €75"]}
  - {question: "How should I pack a return?", evidence: ["Please reuse the original foam inserts"]}
  - {question: "overordered and have 16 of the same downlight spare, any penalty", evidence: ["more than ten identical fittings carry a 20% restocking fee"]}
  - {question: "How long do refunds take?", evidence: ["within seven days of your return reaching us"]}
  - {question: "id rather have the chrome one, can you switch them over", evidence: ["We don't do direct swaps, so please order the new light"]}
  - {question: "built in led has died after 4 years, am i out of luck", evidence: ["Integrated LED modules | 5 years from delivery"]}
  - {question: "What's the guarantee on outdoor lights?", evidence: ["Outdoor lights | 3 years from delivery"]}
  - {question: "if i wire it myself am i still covered", evidence: ["hard-wired lights requires fitting by a registered electrician"]}
  - {question: "we live right on the beach and the porch lantern has rusted", evidence: ["of the sea is covered only on marine-grade fittings"]}
  - {question: "it strobes when i turn it down low, is it broken", evidence: ["Flicker caused by an incompatible dimmer is not a fault"]}
  - {question: "Are bubbles in the glass normal?", evidence: ["small bubbles are a normal feature of hand-blown glass"]}
  - {question: "How do I track my delivery?", evidence: []}
  - {question: "seen the same lamp cheaper elsewhere, will you meet it", evidence: []}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "what happens if im at work when the courier calls", evidence: []}
  - {question: "Can I change my delivery address?", evidence: []}
  - {question: "will you take my old fitting for recycling", evidence: []}
  - {question: "What's your phone number?", evidence: []}
  - {question: "could someone look at my floor plan and tell me what to buy", evidence: []}
  - {question: "is there a first order discount", evidence: []}
  - {question: "How long is a credit note valid?", evidence: []}
  - {question: "im a designer, what paperwork do you need to open the trade account", evidence: []}
  - {question: "Which dimmers are compatible?", evidence: []}
  - {question: "could swing by the warehouse at half five, would it still be open", evidence: []}
  - {question: "How much is storage after eight weeks?", evidence: []}
  - {question: "third floor flat no lift, will the crew carry the chandelier up", evidence: []}
  - {question: "Can I get fabric samples for made-to-order shades?", evidence: []}
  - {question: "knocked the glass off while dusting, what do you charge for a new one", evidence: []}
  - {question: "how long do back orders usually take", evidence: []}
