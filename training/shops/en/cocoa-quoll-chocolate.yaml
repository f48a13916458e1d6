documents:
  help.md: |
    # Cocoa Quoll: the small print, 70% dark

    ## Our mortal enemy, the sun

    - Parcels go out Monday to Wednesday only, so nothing sweats in a depot all weekend.
    - Regular post is $11 and takes three to five days.
    - Overnight to capital cities is $22 if you order by 11am.
    - Spend $100 and regular post is our shout.
    - From November to March we tuck in ice packs and a wool liner for nothing.
    - When your forecast tops 35 degrees, we hold the parcel until it cools down.
    - Our chocolate has no passport and stays within Australia.
    - Drivers leave the box in the shadiest spot if nobody answers.

    ## Puddles and other tragedies

    Arrived as soup? Send a photo to nibs@cocoaquoll.example.com within 48 hours and we'll make it all again. If you'd rather have the dollars, they land on your card in three business days. A snapped bar tastes the same, so we don't replace those. Food can't come back to us just because you changed your mind. If we packed the wrong flavour, eat the evidence and we'll send the right one. If you mistyped the address, a second attempt is at your cost.

    Orders can be changed or scrapped for two hours after checkout.

    ## Buying someone's affection

    We handwrite your message on a card, up to 40 words, for free. Prices never appear anywhere in the box. You can choose a dispatch date up to two months ahead. Sending to several people means a separate order for each address. We can print your company logo on wrappers for runs of 200 bars or more.

    ## A standing arrangement

    The Burrow Club brings four new bars every month for $42 delivered. Your card is charged on the first Monday of the month. There is a three-box minimum, after which you can quit from your account page. Gifted memberships simply stop at the end and never renew. You can ask for a dark-only box.

    We take Visa, Mastercard and Afterpay, but not American Express.
  eating.md: |
    # Read before nibbling

    Hazelnuts, almonds and milk share our machines, so nothing here is safe for a serious nut allergy. All the dark bars are made without animal products. We use no soy lecithin and no palm oil. Only the Biscuit Crumb bar contains gluten. The Rum Raisin truffle has real alcohol in it and is for grown-ups. We buy beans straight from growers in Vanuatu at double the market price.

    | Treat | How long it lasts |
    |---|---|
    | Bars | Bars keep for twelve months unopened |
    | Truffles | Eat truffles within two weeks |
    | Drinking flakes | Good for six months once opened |

    Chocolate likes a dark cupboard at 15 to 20 degrees. Skip the fridge, where it sweats and picks up the taste of onions. A pale, dusty film is only cocoa butter rising, and is harmless to eat. For baking, melt it slowly in a bowl over barely simmering water. Our inner wrappers break down in home compost. And please remember that all chocolate is poisonous to dogs, however they look at you.
questions:
  - {question: "How much is standard shipping?", evidence: [Regular post is $11]}
  - {question: "do you do next day delivery", evidence: [Overnight to capital cities is $22]}
  - {question: "Free shipping threshold?", evidence: [Spend $100 and regular post is our shout]}
  - {question: "do you ship overseas", evidence: [has no passport and stays within Australia]}
  - {question: "Do ice packs cost extra?", evidence: [ice packs and a wool liner for nothing]}
  - {question: "refund processing time", evidence: [they land on your card in three business days]}
  - {question: "Can I cancel my order?", evidence: [changed or scrapped for two hours after checkout]}
  - {question: "can i add a gift message", evidence: [We handwrite your message on a card]}
  - {question: "How much is the monthly club?", evidence: [four new bars every month for $42 delivered]}
  - {question: "is there a minimum subscription term", evidence: [There is a three-box minimum]}
  - {question: "Do you take Amex?", evidence: [but not American Express]}
  - {question: "anything vegan?", evidence: [the dark bars are made without animal products]}
  - {question: "Do you use palm oil?", evidence: [no soy lecithin and no palm oil]}
  - {question: "shelf life of the bars", evidence: [Bars keep for twelve months unopened]}
  - {question: "Should I refrigerate it?", evidence: ["Skip the fridge, where it sweats", Chocolate likes a dark cupboard at 15 to 20 degrees]}
  - {question: "where do your beans come from", evidence: [straight from growers in Vanuatu]}
  - {question: "Are the wrappers compostable?", evidence: [Our inner wrappers break down in home compost]}
  - {question: "when do you bill for the subscription", evidence: [charged on the first Monday of the month]}
  - {question: "ordered thursday and its friday and still not sent??", evidence: [Parcels go out Monday to Wednesday only]}
  - {question: "It's going to be 41 here all week, will you still send it?", evidence: [we hold the parcel until it cools down]}
  - {question: "I'll be at work when the postie comes", evidence: [Drivers leave the box in the shadiest spot]}
  - {question: "everything turned up melted into one lump", evidence: [Send a photo to nibs@cocoaquoll.example.com within 48 hours]}
  - {question: "one block was cracked in half, do i get a new one", evidence: ["A snapped bar tastes the same, so we don't replace those"]}
  - {question: "started a diet, can i send the unopened box back", evidence: [Food can't come back to us just because you changed your mind]}
  - {question: "asked for mint, got chilli", evidence: [eat the evidence and we'll send the right one]}
  - {question: "put 16 instead of 61 for my house and it's gone astray, who pays to resend", evidence: [a second attempt is at your cost]}
  - {question: "dont want my girlfriend seeing what i spent", evidence: [Prices never appear anywhere in the box]}
  - {question: "Dad's birthday is in five weeks, can I order now and have it go later?", evidence: [choose a dispatch date up to two months ahead]}
  - {question: "one checkout for presents to three different cousins?", evidence: [a separate order for each address]}
  - {question: "we'd like branded choc for a conference", evidence: [print your company logo on wrappers for runs of 200 bars]}
  - {question: "if I give my brother the club will it keep billing me forever", evidence: [Gifted memberships simply stop at the end and never renew]}
  - {question: "my son carries an epipen for almonds, what can he have", evidence: [nothing here is safe for a serious nut allergy]}
  - {question: "im coeliac which should i avoid", evidence: [Only the Biscuit Crumb bar contains gluten]}
  - {question: "any booze in these? they're for a kids party", evidence: [The Rum Raisin truffle has real alcohol in it]}
  - {question: "bar has gone whitish, is that mould", evidence: ["A pale, dusty film is only cocoa butter rising"]}
  - {question: "would truffels bought today be ok in a month", evidence: [Eat truffles within two weeks]}
  - {question: "can my kelpie have a square", evidence: [all chocolate is poisonous to dogs]}
  - {question: "Do you do factory tours?", evidence: []}
  - {question: "how do i track my parcel", evidence: []}
  - {question: "Is there a loyalty program?", evidence: []}
  - {question: "is your chocolate kosher", evidence: []}
  - {question: "I live round the corner, could I just swing by and grab my order", evidence: []}
  - {question: "the welcome code keeps saying invalid", evidence: []}
  - {question: "mum's diabetic, do you make any without sugar", evidence: []}
  - {question: "would rather talk to a person, what hours can i ring", evidence: []}
  - {question: "do I need an account to order", evidence: []}
  - {question: "How much does logo printing cost?", evidence: []}
  - {question: "how many grams is a bar", evidence: []}
  - {question: "Can I skip a month of the club?", evidence: []}
  - {question: "what's the minimum spend for afterpay", evidence: []}
  - {question: "got a pile of your ice packs now, can they be refrozen", evidence: []}
  - {question: "driving later, what percent alcohol is the rum truffle", evidence: []}
  - {question: "making a hot choc, how many spoons of flakes per mug", evidence: []}
  - {question: "So curious, what flavours are in next month's Burrow box?", evidence: []}
  - {question: "need 300 logo bars for an event, how many weeks do they take to make", evidence: []}
