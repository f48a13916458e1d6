# Model-written and model-labelled. An invented skincare brand.
documents:
  guarantee.md: |
    # The Sorrelveil Happy Skin Guarantee

    Good skin takes time, so we give you **60 days from delivery to request a refund**. Opened products qualify as long as at least half remains. The guarantee can be used once per product, per customer.

    **Not included**

    - Minis and travel sizes are final sale.
    - Individual products from a bundle cannot be refunded separately.
    - Purchases from department stores or marketplaces must go back to that seller.

    **Making a return**

    Sign in at sorrelveil.example.com/account and choose Start a Return. Return shipping is free within the United States. Canadian customers pay their own return postage. You may keep any free samples, but a full-size free gift must come back or its value is deducted.

    Refunds appear on your original payment method in 5-8 business days. Reward points earned on a refunded product are removed from your balance. We don't offer direct exchanges. For hygiene reasons, returned products are never resold.

    **If your skin reacts**

    Stop using the product and speak to a doctor if symptoms persist. Email a photo and the batch code to skin@sorrelveil.example.com for a full refund, however much is left. The batch code is stamped on the base of each bottle. We recommend a 48-hour patch test on your inner arm before starting anything new.

    **Damaged or faulty**

    Leaking bottles and jammed pumps are replaced free if reported within 14 days. Our LED mask has an 18-month warranty, which includes the controller and charging cable. Rinsing or submerging the mask voids its warranty.
  orders.md: |
    # Orders, shipping and refills

    | Destination | Delivery time and price |
    |---|---|
    | US standard | 4-6 business days, $5.95 |
    | US express | 2 business days, $15 |
    | Canada | 7-12 business days, $14 |

    US standard shipping is free from $55, calculated after discounts. We don't currently ship outside the US and Canada. Aerosol mists travel by ground only and can't be sent express. Balms may soften in summer heat, but reset after an hour in the fridge and are safe to use.

    Our warehouse moves quickly, so orders can be changed or canceled for 30 minutes only. If tracking says delivered and you can't find your box, wait two days and then contact us for a reshipment.

    ## Payment and offers

    We accept Visa, Mastercard, Discover and Shop Pay. Afterpay is available on orders between $35 and $500. HSA and FSA cards are accepted for sunscreen only. Sales tax is added at checkout according to your state.

    New email subscribers receive 15% off their first order. Promo codes can't be applied after an order is placed. Every order includes two free samples of your choice.

    ## Auto-Refill

    Subscribers save 10% on every refill. Choose delivery every four, eight or twelve weeks. We send a reminder three days before each charge. Pause or cancel any time under Subscriptions in your account, with no fee.

    ## Empties

    Mail back five empty containers and receive 200 reward points. We clean and recycle every one, pumps and all, so that your bathroom shelf stays out of landfill.
questions:
  - {question: "How long is the money back guarantee?", evidence: ["60 days from delivery to request a refund"]}
  - {question: "used a few pumps of the serum and its meh, too late to return?", evidence: ["Opened products qualify as long as at least half remains"]}
  - {question: "got refunded on this cream last year, rebought it, can i claim again", evidence: ["The guarantee can be used once per product, per customer"]}
  - {question: "Can I return travel sizes?", evidence: ["Minis and travel sizes are final sale"]}
  - {question: "love everything in the set except the toner, refund just that?", evidence: ["Individual products from a bundle cannot be refunded separately"]}
  - {question: "picked it up on amazon, will you take it back", evidence: ["department stores or marketplaces must go back to that seller"]}
  - {question: "How do I start a return?", evidence: ["Sign in at sorrelveil.example.com/account and choose Start a Return"]}
  - {question: "Is return shipping free?", evidence: ["Return shipping is free within the United States", "Canadian customers pay their own return postage"]}
  - {question: "do the little sachets have to go back as well", evidence: ["You may keep any free samples"]}
  - {question: "When will I see my refund?", evidence: ["on your original payment method in 5-8 business days"]}
  - {question: "my points dropped after i sent something back, why", evidence: ["Reward points earned on a refunded product are removed"]}
  - {question: "Can I exchange a product?", evidence: ["We don't offer direct exchanges"]}
  - {question: "could i end up with a jar somebody else sent back", evidence: ["returned products are never resold"]}
  - {question: "face is red and itchy since the night cream what do i do", evidence: ["Stop using the product and speak to a doctor", "Email a photo and the batch code to skin@sorrelveil.example.com"]}
  - {question: "Where is the batch code?", evidence: ["stamped on the base of each bottle"]}
  - {question: "How do I patch test?", evidence: ["a 48-hour patch test on your inner arm"]}
  - {question: "came yesterday and nothing comes out when i press the top", evidence: ["jammed pumps are replaced free if reported within 14 days"]}
  - {question: "What's the warranty on the LED mask?", evidence: ["Our LED mask has an 18-month warranty"]}
  - {question: "ran the light mask under the tap and now its dead", evidence: ["Rinsing or submerging the mask voids its warranty"]}
  - {question: "How much is express shipping?", evidence: ["US express | 2 business days, $15"]}
  - {question: "how long to vancouver", evidence: ["Canada | 7-12 business days, $14"]}
  - {question: "cart was $58 then i added a code and now theres a shipping charge", evidence: ["free from $55, calculated after discounts"]}
  - {question: "Do you ship to the UK?", evidence: ["We don't currently ship outside the US and Canada"]}
  - {question: "fast option disappears when i add the spray", evidence: ["Aerosol mists travel by ground only and can't be sent express"]}
  - {question: "cleansing balm sat in a hot mailbox and is runny, ruined?", evidence: ["reset after an hour in the fridge and are safe to use"]}
  - {question: "Can I change my order?", evidence: ["orders can be changed or canceled for 30 minutes only"]}
  - {question: "My package says delivered but isn't here", evidence: ["wait two days and then contact us for a reshipment"]}
  - {question: "Do you have Afterpay?", evidence: ["Afterpay is available on orders between $35 and $500"]}
  - {question: "can i use my flex spending money on spf", evidence: ["HSA and FSA cards are accepted for sunscreen only"]}
  - {question: "Do you charge sales tax?", evidence: ["Sales tax is added at checkout according to your state"]}
  - {question: "Is there a discount for new customers?", evidence: ["New email subscribers receive 15% off their first order"]}
  - {question: "paid and THEN remembered my coupon", evidence: ["Promo codes can't be applied after an order is placed"]}
  - {question: "Do I get free samples?", evidence: ["Every order includes two free samples of your choice"]}
  - {question: "How often are refills sent?", evidence: ["Choose delivery every four, eight or twelve weeks"]}
  - {question: "will you warn me before taking money for the next one", evidence: ["We send a reminder three days before each charge"]}
  - {question: "How do I cancel my subscription?", evidence: ["Pause or cancel any time under Subscriptions in your account"]}
  - {question: "got a drawer of finished bottles, do you want them", evidence: ["Mail back five empty containers and receive 200 reward points"]}
  - {question: "Are you cruelty free?", evidence: []}
  - {question: "breastfeeding atm, is the retinol ok", evidence: []}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "no idea what suits oily skin, can someone build me a routine", evidence: []}
  - {question: "Do you deliver to PO boxes?", evidence: []}
  - {question: "i have 40k followers, do you do collabs", evidence: []}
  - {question: "How long do products last after opening?", evidence: []}
  - {question: "its for moms birthday, can it come wrapped", evidence: []}
  - {question: "Do you sell my personal data?", evidence: []}
  - {question: "How much are 200 points worth?", evidence: []}
  - {question: "havent shopped in ages, have my points run out", evidence: []}
  - {question: "Are duties included for Canada?", evidence: []}
  - {question: "lost the mask's charger, how much for a spare", evidence: []}
  - {question: "Which department stores carry you?", evidence: []}
  - {question: "signed up weeks ago, how long is the 15% code good for", evidence: []}
  - {question: "What address do I mail empties to?", evidence: []}
  - {question: "if prices go up does my refill stay at the old one", evidence: []}
  - {question: "What is the daily cutoff time for express orders?", evidence: []}
