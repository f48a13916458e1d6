# An invented baby goods shop. Model-written and model-labelled.
documents:
  delivery.md: |
    # Delivery at Tumblewren

    We know that you have plenty to think about, so we have kept this short.

    For clothing, toys and other small parcels:

    - $9.95 anywhere in Australia, or free over $99
    - 2 to 4 business days to capital cities
    - up to 10 business days to regional and remote areas
    - a tracking link is texted to you on dispatch

    For cots, dressers and other nursery furniture:

    - a flat $59 per order, however many pieces you buy
    - our carrier phones ahead to book a four-hour window
    - two people carry it to the room of your choice, including upstairs
    - assembly can be added at checkout for $80 a piece
    - a missed appointment incurs a $45 redelivery fee

    Please note that we are not able to:

    - send orders outside Australia
    - take away your old furniture or mattress
    - change the address after an order has been dispatched

    Ordering early? You can ask us to:

    - store your paid order free for up to 16 weeks
    - put it on lay-by with a 20% deposit and fortnightly payments
  returns.md: |
    # Returns and safety

    Babies rarely read the size chart. If you change your mind, we will refund you provided that:

    - the item reaches us within 90 days of purchase
    - it is unused and in its original packaging
    - you have a receipt, order number or gift receipt

    For safety and hygiene, we don't accept change-of-mind returns on:

    - car seats and capsules, once they have left our premises
    - breast pumps, teats and dummies with a broken seal
    - mattresses taken out of their plastic wrap
    - furniture that has been partly or fully assembled
    - formula and baby food

    To send something back:

    1. Fill in the form at tumblewren.example.com/returns.
    2. Buy our $10 label, or use any tracked service at your own cost.
    3. Or skip the post and bring it to our Wattlebrook showroom for free.

    What happens next:

    - Refunds are issued within 7 business days of arrival.
    - Gifts are refunded as an e-voucher, and the giver is never told.
    - Furniture returns carry a 15% restocking fee.

    If your pregnancy ends in loss, we are so very sorry. None of the limits above apply, and we will collect everything and refund it in full. A friend or relative can contact us on your behalf.

    If a product is recalled, we will:

    - email everyone who bought it from us
    - post a notice on our home page
  warranty.md: |
    # Warranty and services

    Our own warranty covers manufacturing faults for these periods:

    - prams and strollers: three years on the frame
    - cots and dressers: five years
    - monitors, sterilisers and other electricals: one year

    It doesn't cover:

    - punctured tyres or worn wheels
    - fabric faded by the sun
    - damage caused by airlines or baggage handlers

    While you are waiting for a warranty repair:

    - we lend you a courtesy pram at no charge
    - we update you by email every week

    Other ways we can help:

    - Car seat fitting is free at the showroom, by appointment.
    - Create a gift registry and get 10% off whatever is left unbought.
    - Parents of twins or triplets save 15% on the second identical item.
    - We match the advertised price of any Australian retailer with stock on hand.

    To reach our team of parents, aunties and one very patient grandad:

    - email care@tumblewren.example.com
    - call 5550 0177, seven days a week, 9am to 4pm

    These promises are in addition to your rights under consumer law, which they do not replace.

    Tumblewren was started by two tired parents who could not find a straight answer about anything at three in the morning. We review these pages regularly, and the version shown on the day you order is the one that applies. Thank you for letting us be a small part of your growing family.
questions:
  - {question: "postage on a couple of onesies?", evidence: ["$9.95 anywhere in Australia, or free over $99"]}
  - {question: "we're on a cattle station way out bush, how long will a parcel take", evidence: ["up to 10 business days to regional and remote areas"]}
  - {question: "how do i follow my parcel", evidence: ["a tracking link is texted to you on dispatch"]}
  - {question: "if i get a cot and a dresser do i pay freight twice", evidence: ["a flat $59 per order, however many pieces you buy"]}
  - {question: "will i know what time the cot is coming", evidence: ["our carrier phones ahead to book a four-hour window"]}
  - {question: "im 8 months along and cant lift, nursery is on the first floor", evidence: ["carry it to the room of your choice, including upstairs"]}
  - {question: "can someone build it for us", evidence: ["assembly can be added at checkout for $80 a piece"]}
  - {question: "what if were not home when the furniture truck comes", evidence: ["a missed appointment incurs a $45 redelivery fee"]}
  - {question: "deliver to auckland?", evidence: ["send orders outside Australia"]}
  - {question: "will the guys get rid of our old cot", evidence: ["take away your old furniture or mattress"]}
  - {question: "not due for 3 months and no space yet, can you hang on to it", evidence: ["store your paid order free for up to 16 weeks"]}
  - {question: "can i pay it off bit by bit", evidence: ["lay-by with a 20% deposit and fortnightly payments"]}
  - {question: "how many days for returns", evidence: ["the item reaches us within 90 days of purchase"]}
  - {question: "capsule doesnt suit our car, never used. can i bring it back", evidence: ["car seats and capsules, once they have left our premises"]}
  - {question: "opened the pump but ended up bottle feeding, refund?", evidence: ["breast pumps, teats and dummies with a broken seal"]}
  - {question: "we put the dresser together and its too big for the room, returnable?", evidence: ["furniture that has been partly or fully assembled"]}
  - {question: "can i drop a return off in person", evidence: ["bring it to our Wattlebrook showroom for free"]}
  - {question: "cost to post a return", evidence: ["Buy our $10 label, or use any tracked service"]}
  - {question: "will my mother in law find out if i return her present", evidence: ["the giver is never told"]}
  - {question: "do you keep any of the money if i send back a boxed cot", evidence: ["Furniture returns carry a 15% restocking fee"]}
  - {question: "my sister had a miscarriage and cant face the things she ordered. what can be done", evidence: ["we will collect everything and refund it in full", "A friend or relative can contact us on your behalf"]}
  - {question: "how would i hear about a safety recall", evidence: ["email everyone who bought it from us", "post a notice on our home page"]}
  - {question: "baby moniter died after 18 months, still in warranty?", evidence: ["monitors, sterilisers and other electricals: one year"]}
  - {question: "stroller got bent on our flight to bali am i covered", evidence: ["damage caused by airlines or baggage handlers"]}
  - {question: "what do i push bub around in while mine is being fixed", evidence: ["we lend you a courtesy pram at no charge"]}
  - {question: "do you install car seats", evidence: ["Car seat fitting is free at the showroom, by appointment"]}
  - {question: "having two at once! any discount", evidence: ["twins or triplets save 15% on the second identical item"]}
  - {question: "saw it cheaper at another aussie shop", evidence: ["We match the advertised price of any Australian retailer"]}
  - {question: "can i ring on sunday", evidence: ["call 5550 0177, seven days a week, 9am to 4pm"]}
  - {question: "can i set up a wish list for my baby shower", evidence: ["Create a gift registry and get 10% off"]}
  - {question: "is there a fee to cancel a lay-by", evidence: []}
  - {question: "how long is the e-voucher valid", evidence: []}
  - {question: "warranty period on car seats?", evidence: []}
  - {question: "is there parking at the showroom", evidence: []}
  - {question: "does the cot come with a mattress", evidence: []}
  - {question: "can i hire a breast pump", evidence: []}
  - {question: "do you sell spare wheels for prams", evidence: []}
  - {question: "how long do warranty repairs usually take", evidence: []}
  - {question: "can you gift wrap toys", evidence: []}
  - {question: "do you take paypal", evidence: []}
  - {question: "does the warranty transfer if i sell the pram", evidence: []}
  - {question: "can small parcels go to a parcel locker", evidence: []}
  - {question: "what age is the capsule good up to", evidence: []}
  - {question: "has the steriliser ever been recalled", evidence: []}
  - {question: "is there express post for clothing", evidence: []}
