# Model-written and model-labelled. An invented children's clothes shop.
documents:
  returns.md: |
    # Returns, without the tantrums

    Children grow overnight and have firm opinions about dinosaurs. We get it! That's why you have 45 days from delivery to send things back. School uniform bought in June or July can come back until 15 September.

    Trying on is absolutely fine, but clothes mustn't have been washed or played in. Swimwear needs its hygiene strip in place. We can't take back anything embroidered with a name, or anything with a name label ironed in. Multipacks and pyjama sets must come back complete. Reduced items follow just the same rules as full-price ones.

    ## What to do

    1. Tick the items on the slip that came in your parcel.
    2. Pop them in any sturdy bag (it doesn't have to be ours).
    3. Print a prepaid label from puddlemoppet.example.com/returns and drop the parcel at a post office.

    We take £2.50 from your refund for the label. Size swaps are completely free, postage included. We send the new size as soon as the first one is scanned at the counter. If you'd like a different style, please return for a refund and order again.

    Refunds reach the card you paid with in 7 to 10 days. We'll email you when we've unpacked your return.

    ## Was it a present?

    With a gift receipt, you'll get a voucher for the price paid. We never tell the person who bought it. Vouchers are valid for eighteen months.

    ## Our Tough Knees Promise

    If your child goes through the knees of our trousers within six months, we'll replace them free. Broken zips and poppers are covered for a year. Just email a snap to hello@puddlemoppet.example.com, as there's no need to post the damaged item back. Paint, felt tip and other stains aren't covered, however artistic.

    ## Outgrown already?

    Send us clean, outgrown Puddlemoppet clothes and get a £5 voucher for every five pieces. We pass them on to families who can use them.
  delivery.md: |
    # Getting it to you

    Standard delivery is £3.75 and takes three to five working days. Spend £50 and standard delivery is on us. Costume day tomorrow and nobody told you? Next-day delivery is £6.95 if you order by 2pm, Monday to Thursday. Name embroidery adds four working days to your order.

    We only deliver within the UK, including Northern Ireland and forces addresses. Nobody needs to sign, and you can name a safe place at checkout. If there's nowhere safe, the driver will try again the following day. Parcel still missing after ten working days? Tell us and we'll send the whole lot again.

    ## Sending a gift

    We'll wrap it in spotty paper with a handwritten card for £3. Prices are never shown inside gift parcels. Each order can go to one address only, so cousins in different towns need an order each.

    ## Paying

    We accept all major debit and credit cards, PayPal and Google Pay. We don't offer any buy now, pay later schemes. If a voucher doesn't cover your basket, you can pay the rest by card. Parents of twins or triplets get 15% off all year round, because frankly you've earned it.

    Need a grown-up to talk to? Call 01632 960274, weekdays from 9.30am to 2.30pm, between the school runs.
questions:
  - {question: "How long do I have to return something?", evidence: ["you have 45 days from delivery to send things back"]}
  - {question: "buying his school trousers in july, what if he's shot up by the start of term", evidence: ["bought in June or July can come back until 15 September"]}
  - {question: "put it through the machine then realised it's too small", evidence: ["clothes mustn't have been washed or played in"]}
  - {question: "Can I return swimwear?", evidence: ["Swimwear needs its hygiene strip in place"]}
  - {question: "had OLIVE stitched on the cardi and she hates it, can it go back", evidence: ["We can't take back anything embroidered with a name"]}
  - {question: "pj top fits but bottoms dont, can i send just those", evidence: ["Multipacks and pyjama sets must come back complete"]}
  - {question: "Can sale items be returned?", evidence: ["Reduced items follow just the same rules as full-price ones"]}
  - {question: "Do I need the original packaging?", evidence: ["any sturdy bag (it doesn't have to be ours)"]}
  - {question: "Where do I get a return label?", evidence: ["Print a prepaid label from puddlemoppet.example.com/returns"]}
  - {question: "How much does a return cost?", evidence: ["We take £2.50 from your refund for the label"]}
  - {question: "need age 5 rather than age 4, will that cost me", evidence: ["Size swaps are completely free, postage included"]}
  - {question: "When will my exchange be sent?", evidence: ["as soon as the first one is scanned at the counter"]}
  - {question: "can i trade the dress for dungarees", evidence: ["a different style, please return for a refund and order again"]}
  - {question: "When will I get my refund?", evidence: ["Refunds reach the card you paid with in 7 to 10 days"]}
  - {question: "how will i know it got back to you ok", evidence: ["We'll email you when we've unpacked your return"]}
  - {question: "Can I return a gift?", evidence: ["With a gift receipt, you'll get a voucher"]}
  - {question: "will my mother in law find out i sent her present back", evidence: ["We never tell the person who bought it"]}
  - {question: "Do vouchers expire?", evidence: ["Vouchers are valid for eighteen months"]}
  - {question: "8 weeks of skidding round the playground and theres a hole in the knee", evidence: ["our trousers within six months, we'll replace them free"]}
  - {question: "Are zips under warranty?", evidence: ["Broken zips and poppers are covered for a year"]}
  - {question: "Do I have to send the faulty item back?", evidence: ["there's no need to post the damaged item back"]}
  - {question: "does the promise cover bolognese down the front", evidence: ["Paint, felt tip and other stains aren't covered"]}
  - {question: "got a pile of your stuff that no longer fits anyone, want it?", evidence: ["outgrown Puddlemoppet clothes and get a £5 voucher"]}
  - {question: "How long is standard delivery?", evidence: ["takes three to five working days"]}
  - {question: "basket is £54 do i pay p&p", evidence: ["Spend £50 and standard delivery is on us"]}
  - {question: "What is the cutoff for next day delivery?", evidence: ["order by 2pm, Monday to Thursday"]}
  - {question: "does personalising it slow things down", evidence: ["Name embroidery adds four working days to your order"]}
  - {question: "my grandson lives in Perth, Australia. Can you post there", evidence: ["We only deliver within the UK"]}
  - {question: "Do I need to sign for it?", evidence: ["Nobody needs to sign"]}
  - {question: "three weeks and no sign of the parcel", evidence: ["Tell us and we'll send the whole lot again"]}
  - {question: "Do you gift wrap?", evidence: ["wrap it in spotty paper with a handwritten card for £3"]}
  - {question: "dont want my sister seeing what i spent", evidence: ["Prices are never shown inside gift parcels"]}
  - {question: "What payment methods do you accept?", evidence: ["all major debit and credit cards, PayPal and Google Pay"]}
  - {question: "clearpay?", evidence: ["We don't offer any buy now, pay later schemes"]}
  - {question: "Is there a twins discount?", evidence: ["Parents of twins or triplets get 15% off"]}
  - {question: "What's your phone number?", evidence: ["Call 01632 960274, weekdays from 9.30am to 2.30pm"]}
  - {question: "Can I split an order between two addresses?", evidence: ["Each order can go to one address only"]}
  - {question: "Can I cancel an order?", evidence: []}
  - {question: "baby brain, typed the wrong house number. can it be changed", evidence: []}
  - {question: "Is your cotton organic?", evidence: []}
  - {question: "she's a tall 3 year old, do your things come up small", evidence: []}
  - {question: "Do I need an account to order?", evidence: []}
  - {question: "the coat went down £10 the day after i bought it, can i have the difference", evidence: []}
  - {question: "Do you have a shop I can visit?", evidence: []}
  - {question: "yellow wellies are sold out, more coming?", evidence: []}
  - {question: "How do I unsubscribe from emails?", evidence: []}
  - {question: "How much does name embroidery cost?", evidence: []}
  - {question: "his name is Maximilian-James, is that too many letters to stitch", evidence: []}
  - {question: "What proof do you need for the twins discount?", evidence: []}
  - {question: "who pays the postage on the outgrown bundle", evidence: []}
  - {question: "What time does next day delivery arrive?", evidence: []}
  - {question: "swapped once already and its still wrong, is there a cap on how many times", evidence: []}
  - {question: "How long can the gift card message be?", evidence: []}
  - {question: "toddler hid the voucher somewhere, can you reissue it", evidence: []}
  - {question: "Which courier do you use?", evidence: []}
