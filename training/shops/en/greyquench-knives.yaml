documents:
  terms.md: |
    # Greyquench Knives. Terms, kept short.

    ## Who can buy

    You must be 18 or over. We check your date of birth against public records at checkout. If that fails, we ask for a photo of a passport or driving licence. Those photos are erased after seven days.

    ## Getting it to you

    | Service | Cost | Arrives |
    |---|---|---|
    | Standard | £6, waived above £120 | in three working days |
    | Saturday | £14 on any order | order by Thursday night |

    The driver will ask for ID at the door. No lockers, no pickup points, no leaving it behind the bins. After two missed attempts the parcel comes back to us, and we refund it less £6. We sell within the UK only. Each blade ships sharp, in a felt guard.

    ## Money

    Debit card, credit card or Apple Pay. No finance and no crypto. Pre-orders are charged in full on the day you reserve. Cancel any order before dispatch and you get everything back. We never hold sales. Working chefs and catering students get 12% off with proof.

    ## Second thoughts

    Sixty days, counted from the day you sign for it. The knife must not have touched food or a stone. Email bench@greyquench.example.com and we send a prepaid label and a safety sleeve. Never post a blade in an envelope. Refunds are issued three working days after inspection. Engraved knives stay with you. Engraving is £15 for up to twenty characters. Sets come back complete or not at all.

    ## If we got it wrong

    Cracked welds, loose handles and bad heat treatment are covered for 25 years. We repair first, and replace if we can't. The cover follows the knife, whoever owns it. No receipt is needed, because the serial number is on the spine. Rust, chips and snapped tips are not defects. We will regrind a chip or a tip for £20.
  edge.md: |
    # The edge

    Wash by hand and dry at once. A dishwasher ends the guarantee.

    Carbon steel turns blue and grey with use, which protects it. Orange spots are different: rub them off with a cork and baking soda. If you want no fuss, buy the stainless Tern range. Wipe carbon blades with camellia oil before a long rest. Handles are walnut and want beeswax twice a year.

    Cut on wood or soft plastic, never glass or marble. No bones and nothing frozen. Store on a magnetic rack, not loose in a drawer.

    We grind to 15 degrees on each side. The grind is symmetrical, so it suits either hand. Sharpen on a 1000 grit whetstone. Pull-through gadgets tear the edge and should be binned. Blades are hardened to 62 Rockwell and forged in our own shop in Northumberland.

    ## Or let us

    Your first sharpening is on the house. After that it is £10 a blade, back with you in a week. We don't sharpen serrated blades or other makers' knives.

    The Keen Plan is £45 a year and covers four knives, twice each. It renews by itself, and we warn you 14 days ahead. Switch it off in your account. Unused sharpenings do not carry over.

    Buying just one knife? Get the 20 cm chef's knife.
questions:
  - {question: "Is there an age limit?", evidence: [You must be 18 or over]}
  - {question: "how do you verify age", evidence: [We check your date of birth against public records, a photo of a passport or driving licence, The driver will ask for ID at the door]}
  - {question: "How much is standard delivery?", evidence: ["£6, waived above £120"]}
  - {question: "do you deliver saturdays", evidence: [Saturday | £14 on any order]}
  - {question: "Do you ship to the USA?", evidence: [We sell within the UK only]}
  - {question: "can i pay with bitcoin", evidence: [No finance and no crypto]}
  - {question: "When are preorders charged?", evidence: [charged in full on the day you reserve]}
  - {question: "can i cancel an order", evidence: [Cancel any order before dispatch]}
  - {question: "How long do I have to return a knife?", evidence: ["Sixty days, counted from the day you sign for it"]}
  - {question: "is return shipping free", evidence: [we send a prepaid label and a safety sleeve]}
  - {question: "How much is engraving?", evidence: [Engraving is £15 for up to twenty characters]}
  - {question: "how long is the warranty", evidence: [bad heat treatment are covered for 25 years]}
  - {question: "Are they dishwasher safe?", evidence: [A dishwasher ends the guarantee, Wash by hand and dry at once]}
  - {question: "what's the edge angle", evidence: [We grind to 15 degrees on each side]}
  - {question: "Where are the knives made?", evidence: [forged in our own shop in Northumberland]}
  - {question: "sharpening service price", evidence: [After that it is £10 a blade, Your first sharpening is on the house, The Keen Plan is £45 a year]}
  - {question: "Does the Keen Plan auto renew?", evidence: ["It renews by itself, and we warn you 14 days ahead"]}
  - {question: "what wood is the handle", evidence: [Handles are walnut and want beeswax]}
  - {question: "bit uneasy sending my passport, how long do you hold the pic", evidence: [Those photos are erased after seven days]}
  - {question: "never home, can it go to the parcel box at the petrol station", evidence: ["No lockers, no pickup points"]}
  - {question: "missed the driver twice now, what happens", evidence: [After two missed attempts the parcel comes back to us]}
  - {question: "should i hold out for black friday", evidence: [We never hold sales]}
  - {question: "I'm at culinary college and skint, any help on price?", evidence: [catering students get 12% off with proof]}
  - {question: "chopped one onion and dont like the balance, can I send it back", evidence: [The knife must not have touched food or a stone]}
  - {question: "only want to keep two of the trio, refund on the third?", evidence: [Sets come back complete or not at all]}
  - {question: "Inherited one from my uncle and the handle wiggles. Am I covered?", evidence: ["The cover follows the knife, whoever owns it", loose handles and bad heat treatment are covered]}
  - {question: "lost my proof of purchse, can i still claim", evidence: [No receipt is needed]}
  - {question: "dropped it on the tiles and the point broke off", evidence: [We will regrind a chip or a tip for £20, "Rust, chips and snapped tips are not defects"]}
  - {question: "blade has gone a weird bluish colour, ruined?", evidence: ["Carbon steel turns blue and grey with use, which protects it"]}
  - {question: "left it wet overnight and now there's rust", evidence: [rub them off with a cork and baking soda]}
  - {question: "husband is lazy about upkeep, which line would survive him", evidence: ["If you want no fuss, buy the stainless Tern range"]}
  - {question: "ok to hack through a lamb shank with it?", evidence: [No bones and nothing frozen]}
  - {question: "im a lefty, will it work for me", evidence: [so it suits either hand]}
  - {question: "My supermarket knives are blunt, could I send those in too?", evidence: [We don't sharpen serrated blades or other makers' knives]}
  - {question: "only used half my plan this year, does the rest roll on", evidence: [Unused sharpenings do not carry over]}
  - {question: "first proper knife and no idea where to begin", evidence: [Get the 20 cm chef's knife]}
  - {question: "we have a glass worktop saver, fine to chop on?", evidence: ["Cut on wood or soft plastic, never glass or marble"]}
  - {question: "Do you gift wrap?", evidence: []}
  - {question: "do you sell gift vouchers", evidence: []}
  - {question: "Do you run forging courses?", evidence: []}
  - {question: "how do I track my parcel", evidence: []}
  - {question: "I own a cookshop and would love to stock these, who do I talk to about trade terms", evidence: []}
  - {question: "the santoku's been sold out for ages, when's it back", evidence: []}
  - {question: "sketched my dream blade shape, would you make a one off", evidence: []}
  - {question: "need a vat invoice for the restaurant's books", evidence: []}
  - {question: "is the packaging recyclable", evidence: []}
  - {question: "How much does the chef's knife weigh?", evidence: []}
  - {question: "what steel grade is the Tern range", evidence: []}
  - {question: "Can you engrave in Japanese characters?", evidence: []}
  - {question: "how long do warranty repairs take", evidence: []}
  - {question: "be lost without it, do you lend a spare while mine's being sharpened", evidence: []}
  - {question: "reserved one of the pre order batch, roughly how many months is the wait", evidence: []}
  - {question: "never owned a whetstone, how long do i soak it first", evidence: []}
  - {question: "Can't find camellia oil anywhere, who sells it?", evidence: []}
  - {question: "which firm will the driver be from, so I can tell reception", evidence: []}
