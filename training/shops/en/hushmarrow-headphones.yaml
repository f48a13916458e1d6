# Model-written and model-labelled. An invented headphone maker.
documents:
  trial-and-warranty.md: |
    # Listen first. Decide later.

    Good sound is personal, and no spec sheet can tell you how a pair will feel after three albums. Here is how we keep things fair.

    - **The home trial.** Try any over-ear headphones for 45 days from delivery. Open them, wear them, and send them back if you aren't convinced.
    - **In-ears are different.** For hygiene reasons, earbuds are returnable only with the seal unbroken.
    - **Made for you.** Custom-molded monitors cannot be returned, but refits are free for 60 days.
    - **Getting started.** Request a return at returns.hushmarrow.example.com using your order number. We email a prepaid label, so returns cost you nothing.
    - **Before you pack.** Unpair the headphones and remove them from the Hushmarrow app. A missing cable or case means a $20 deduction.
    - **Your money.** Refunds reach your original payment method in 5 to 8 business days.
    - **Second thoughts on color.** We allow one free color exchange per order.
    - **Bought elsewhere.** Purchases from other retailers must be returned to that retailer.

    ## If something goes wrong

    - **The basics.** Every new pair has a 24-month warranty against manufacturing defects. Refurbished pairs are covered for 12 months.
    - **Batteries.** We replace batteries that fall below 70% capacity during the warranty.
    - **Wear and tear.** Ear pads, ear tips and cosmetic scratches are not covered.
    - **Moisture.** Sweat damage is covered only on our Sprint models. Submersion in water is never covered on any model.
    - **Making a claim.** Send your serial number and a short video to fix@hushmarrow.example.com. The serial number is printed inside the left side of the headband. There is no need to register your product.
    - **Replacements.** A replacement may be a new or factory-refurbished unit. It is covered for the remainder of the original warranty.
    - **Second owners.** The warranty applies to the original buyer only.
    - **Lost one?** We sell single replacement earbuds for $49 each.
  shipping.md: |
    # From our bench to your ears

    Every pair gets a listening check before it goes in the box. After that, we move fast.

    - **Dispatch.** Orders leave our warehouse within one business day.
    - **United States.** Ground shipping is free and takes 3 to 5 business days. Overnight shipping costs $28 and is not available to PO boxes.
    - **Everywhere else.** We also ship to Canada, Japan, Australia and the UK. International shipping is a flat $24 per order. Import duties are included in the price you see at checkout.
    - **Following along.** A tracking link is sent by text when your order ships.
    - **Changed your mind already?** You can cancel from your confirmation email within 30 minutes. Once that window closes, our warehouse has the order and we cannot edit it.
    - **Gone quiet.** If tracking has not moved for seven days, we will send a replacement.
    - **No advertising.** Everything ships in a plain brown box with no logos. The packaging is plastic-free and can go in your curbside recycling.

    Thanks for supporting a small team of people who care far too much about midrange. We hope you hear something new in a song you already love.
questions:
  - {question: "How long is the trial?", evidence: ["Try any over-ear headphones for 45 days from delivery"]}
  - {question: "worn the big cans for a week and they clamp my head, can they go back", evidence: ["Open them, wear them, and send them back", "Try any over-ear headphones for 45 days from delivery"]}
  - {question: "Can I return opened earbuds?", evidence: ["earbuds are returnable only with the seal unbroken"]}
  - {question: "the ones made from my ear impressions hurt on one side, options?", evidence: ["cannot be returned, but refits are free for 60 days"]}
  - {question: "how do i start a return", evidence: ["Request a return at returns.hushmarrow.example.com using your order number"]}
  - {question: "Are returns free?", evidence: ["We email a prepaid label, so returns cost you nothing"]}
  - {question: "theyre still linked to my phone, do i need to do anything before mailing", evidence: ["Unpair the headphones and remove them from the Hushmarrow app"]}
  - {question: "cant find the cord anywhere, will you dock my refund", evidence: ["A missing cable or case means a $20 deduction"]}
  - {question: "How long does a refund take?", evidence: ["original payment method in 5 to 8 business days"]}
  - {question: "got the white, wish id gone black", evidence: ["We allow one free color exchange per order"]}
  - {question: "picked mine up at an airport shop, can I send them to you for a refund", evidence: ["other retailers must be returned to that retailer"]}
  - {question: "How long is the warranty?", evidence: ["Every new pair has a 24-month warranty", "Refurbished pairs are covered for 12 months"]}
  - {question: "warranty on refurbished?", evidence: ["Refurbished pairs are covered for 12 months"]}
  - {question: "a year in and they only last half as long on a charge", evidence: ["We replace batteries that fall below 70% capacity"]}
  - {question: "the cushions are flaking, is that on you", evidence: ["Ear pads, ear tips and cosmetic scratches are not covered"]}
  - {question: "Is sweat damage covered?", evidence: ["Sweat damage is covered only on our Sprint models"]}
  - {question: "dropped them in the bath lol. covered?", evidence: ["Submersion in water is never covered on any model"]}
  - {question: "How do I make a warranty claim?", evidence: ["Send your serial number and a short video to fix@hushmarrow.example.com"]}
  - {question: "where is the serial number", evidence: ["printed inside the left side of the headband"]}
  - {question: "never signed them up on your site, have i lost my cover", evidence: ["There is no need to register your product"]}
  - {question: "Will my replacement be brand new?", evidence: ["A replacement may be a new or factory-refurbished unit"]}
  - {question: "does the 2 year clock restart when you swap them", evidence: ["covered for the remainder of the original warranty"]}
  - {question: "Is the warranty transferable?", evidence: ["The warranty applies to the original buyer only"]}
  - {question: "left bud fell down a drain, do i have to buy a whole set", evidence: ["We sell single replacement earbuds for $49 each"]}
  - {question: "How soon do orders ship?", evidence: ["Orders leave our warehouse within one business day"]}
  - {question: "is US shipping free", evidence: ["Ground shipping is free and takes 3 to 5 business days"]}
  - {question: "long flight coming up, whats it cost to get them next day", evidence: ["Overnight shipping costs $28"]}
  - {question: "Can you overnight to a PO box?", evidence: ["is not available to PO boxes"]}
  - {question: "im in melbourne can i order", evidence: ["We also ship to Canada, Japan, Australia and the UK"]}
  - {question: "How much is international shipping?", evidence: ["International shipping is a flat $24 per order"]}
  - {question: "will customs hit me with a bill in toronto", evidence: ["Import duties are included in the price you see"]}
  - {question: "How do I track my order?", evidence: ["A tracking link is sent by text when your order ships"]}
  - {question: "hit buy twice by accident 5 mins ago help", evidence: ["cancel from your confirmation email within 30 minutes"]}
  - {question: "Can I edit an order I placed yesterday?", evidence: ["our warehouse has the order and we cannot edit it"]}
  - {question: "pakage has been stuck at the same depot for 9 days", evidence: ["not moved for seven days, we will send a replacement"]}
  - {question: "its a surprise for my gf, will she know what it is from the outside", evidence: ["ships in a plain brown box with no logos"]}
  - {question: "Is the packaging recyclable?", evidence: ["plastic-free and can go in your curbside recycling"]}
  - {question: "What payment methods do you accept?", evidence: []}
  - {question: "bit steep for me, can i split it over a few paychecks", evidence: []}
  - {question: "Do you have a military discount?", evidence: []}
  - {question: "they went on sale right after i bought, do i get the difference", evidence: []}
  - {question: "do you sell gift cards", evidence: []}
  - {question: "somewhere in chicago i can go hear them in person?", evidence: []}
  - {question: "Do you charge sales tax?", evidence: []}
  - {question: "need 40 pairs for our call center, better rate?", evidence: []}
  - {question: "How do I delete my account?", evidence: []}
  - {question: "How long does shipping to Japan take?", evidence: []}
  - {question: "my pads are shot, what do new ones run", evidence: []}
  - {question: "How long does a warranty claim take?", evidence: []}
  - {question: "dog ate the charging case, how much for just that", evidence: []}
  - {question: "Can I buy an extended warranty?", evidence: []}
  - {question: "got the prepaid label, is it ups or the post office i take it to", evidence: []}
  - {question: "what is the IP rating of the Sprint", evidence: []}
  - {question: "tour starts next month, how long do the custom molds take to make", evidence: []}
  - {question: "What is the cutoff time for overnight orders?", evidence: []}
