documents:
  notes.md: |
    # Notes from the Slipwren shed

    There are two of us, Oda and Perrin, and one temperamental kiln. Everything is thrown on the wheel, so sizes wander by up to a centimetre and no two glazes pool alike. Tiny dark freckles are iron in the clay coming to say hello, and are not a flaw.

    ## The long wobble to your door

    Pots already on the shelf leave us on Tuesdays and Fridays. Dinner sets are made to order and need eight weeks, because clay will not be hurried. Carriage within Britain is £6.50 a box, and we pick up the bill once you spend £90. Allow three working days once the van has been. We also send to Ireland and France for £19, but nowhere further afield. Everything is nested in straw and shredded card, without a scrap of plastic. You'll get a link for following the box as soon as it is labelled.

    Neighbours can fetch their pots from the shed on Saturdays between ten and two.

    ## If the box rattles

    Oh dear. Photograph the pieces and the carton within 72 hours of arrival, and send the pictures to shed@slipwren.example.com. We will throw you another or repay the lot, whichever you prefer. Please don't post us the shards; they make excellent drainage for geraniums.

    ## It looked different on your dresser

    You have 21 days from delivery to decide a pot isn't for you. Write to us first and we'll tell you where to send it. The journey home is at your expense, and so is anything that smashes on the way, so do use two boxes. Pieces stamped with a name or date are yours for good. The same goes for seconds, which have cosmetic blemishes but never leak. We don't do swaps, as the shelf changes too quickly.

    Your money goes back to the card you used within six working days of our unpacking the pot. We keep the original carriage charge.

    ## Crossing our palms

    We take Visa, Mastercard and PayPal. For dinner sets we ask for a third up front, with the rest due when the kiln is opened. You can call off a dinner set until we start throwing, and have the deposit back in full. Cafes ordering thirty pieces or more get 20% off.
  living.md: |
    # Living with a pot

    All our glazes are free of lead and safe to eat from. The stoneware is perfectly happy in the dishwasher and the microwave. The exception is anything with a gold rim, which sparks in the microwave and must be washed by hand.

    Baking dishes can take up to 220°C, provided they start in a cold oven. Never set a pot on a hob or over a flame. Sudden changes are what crack clay, so let a chilled dish sit for an hour before heating.

    Grey cutlery marks lift with a paste of bicarbonate of soda. Tea rings give in to an overnight soak in white vinegar. Bases are left unglazed and can scratch polished wood, so use a mat. Our planters all have a drainage hole, but they need to come indoors before the first frost.

    Should a handle part company with its mug within two years, we will replace the mug. Dropping it on the flagstones doesn't count.
questions:
  - {question: "How much is UK delivery?", evidence: [Carriage within Britain is £6.50 a box]}
  - {question: "minimum spend for free shipping", evidence: [we pick up the bill once you spend £90]}
  - {question: "What days do you dispatch?", evidence: [leave us on Tuesdays and Fridays]}
  - {question: "lead time on a dinner set", evidence: [made to order and need eight weeks]}
  - {question: "Do you ship to France?", evidence: [We also send to Ireland and France for £19]}
  - {question: "Can I track my order?", evidence: [You'll get a link for following the box]}
  - {question: "is click and collect available", evidence: [fetch their pots from the shed on Saturdays]}
  - {question: "What is the return window?", evidence: [You have 21 days from delivery]}
  - {question: "who pays return postage", evidence: [The journey home is at your expense]}
  - {question: "How long do refunds take?", evidence: [within six working days of our unpacking the pot]}
  - {question: "do you accept paypal", evidence: ["We take Visa, Mastercard and PayPal"]}
  - {question: "Are the plates dishwasher safe?", evidence: [The stoneware is perfectly happy in the dishwasher, must be washed by hand]}
  - {question: "is there lead in the glaze", evidence: [All our glazes are free of lead]}
  - {question: "Can I exchange a bowl?", evidence: [We don't do swaps]}
  - {question: "max oven temperature for baking dish", evidence: [Baking dishes can take up to 220°C]}
  - {question: "Is there a warranty on mugs?", evidence: ["within two years, we will replace the mug"]}
  - {question: "do the planters have holes", evidence: [Our planters all have a drainage hole]}
  - {question: "Is the shipping fee refunded on a return?", evidence: [We keep the original carriage charge]}
  - {question: "opened my parcel and the jug is in three bits, what now", evidence: [Photograph the pieces and the carton within 72 hours, We will throw you another or repay the lot]}
  - {question: "theres little black dots all over my bowl, did I get a dud", evidence: [Tiny dark freckles are iron in the clay]}
  - {question: "My two cups aren't quite the same height. Normal?", evidence: [sizes wander by up to a centimetre]}
  - {question: "my sister lives in Toronto, could you get a vase to her", evidence: ["Ireland and France for £19, but nowhere further afield"]}
  - {question: "trying to avoid bubble wrap, how do u pack things", evidence: [nested in straw and shredded card]}
  - {question: "should i hang on to the smashed plate to mail to you", evidence: [Please don't post us the shards]}
  - {question: "Had our initials put on a platter and we've since split up. Can it go back?", evidence: [Pieces stamped with a name or date are yours for good]}
  - {question: "will an imperfect vase from the seconds shelf still hold water", evidence: [have cosmetic blemishes but never leak]}
  - {question: "can't afford the whole dinner service today, is it all due at once", evidence: [we ask for a third up front]}
  - {question: "I'm opening a coffee shop and need 50 cups, any deal?", evidence: [Cafes ordering thirty pieces or more get 20% off]}
  - {question: "can i reheat coffe in the gilded cup", evidence: ["anything with a gold rim, which sparks in the microwave"]}
  - {question: "Forks have left silvery scuffs on my plates", evidence: [Grey cutlery marks lift with a paste of bicarbonate]}
  - {question: "want to simmer a stew in it on the gas ring, ok?", evidence: [Never set a pot on a hob or over a flame]}
  - {question: "lasagne straight from fridge to oven alright?", evidence: [let a chilled dish sit for an hour before heating]}
  - {question: "could the plant pot stay on the patio through january", evidence: [they need to come indoors before the first frost]}
  - {question: "worried about my antique mahogany table under the vase", evidence: [Bases are left unglazed and can scratch polished wood]}
  - {question: "ordered a dinner set last night and have cold feet", evidence: [call off a dinner set until we start throwing]}
  - {question: "inside of my mug has gone brown from earl grey", evidence: [Tea rings give in to an overnight soak in white vinegar]}
  - {question: "if the courier cracks it on its way back to you is that my loss", evidence: [so is anything that smashes on the way]}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "do you run pottery classes", evidence: []}
  - {question: "Can I change my delivery address?", evidence: []}
  - {question: "is there a student discount", evidence: []}
  - {question: "it's for my aunt's 70th, could you pop a little note in", evidence: []}
  - {question: "cant get into my acount, forgot the pasword", evidence: []}
  - {question: "the blue jug I loved has sold out, can you ping me when there's more", evidence: []}
  - {question: "My accountant wants paperwork showing VAT, where do I get that?", evidence: []}
  - {question: "do you share my data", evidence: []}
  - {question: "Which courier do you use?", evidence: []}
  - {question: "how long does delivery to France take", evidence: []}
  - {question: "How much does a name stamp cost?", evidence: []}
  - {question: "how much cheaper are seconds", evidence: []}
  - {question: "driving over saturday to fetch my pots, anywhere to leave the car?", evidence: []}
  - {question: "love the iron freckles, where is your clay dug from", evidence: []}
  - {question: "we're a family of eight, how many plates come in the dinner set", evidence: []}
  - {question: "I drink buckets of tea, how many ml does the mug hold", evidence: []}
  - {question: "what carat is the gold rim", evidence: []}
