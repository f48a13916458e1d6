# Model-written and model-labelled. An invented tea merchant.
documents:
  good-to-know.md: |
    # Good to know

    Put the kettle on. This is the small print for Mistcrane Tea, and it takes about as long to read as an Assam takes to brew.

    ## If you don't like a tea

    Taste is personal, and we would hate a pouch to sulk at the back of your cupboard. The first time you buy a tea and don't enjoy it, we'll send a different one free. Just tell us within 30 days, and pass the rest to a friend rather than posting it back. This promise doesn't stretch to matcha or aged pu-erh cakes. If you're unsure, every tea comes in a 10g sample for £1.50.

    ## Sending things back

    Sealed tea and unused teaware can be returned within 21 days for a refund. We can't refund opened tea, for food safety reasons. Email leaf@mistcrane.example.com first and we'll tell you where to send it. The return postage is yours to pay. Your money goes back the way it came, normally within a week. Gift hampers can only be returned whole.

    ## Breakages and faults

    We pack carefully, but teapots and vans don't always get along. If anything arrives broken, send a photo within 72 hours and we'll replace it. Please don't mail us the shards. Our electric kettles are guaranteed for two years, though damage from limescale isn't covered. Fine crackling in the glaze of celadon cups is intended, and deepens with use. Cast iron pots will rust if left wet, which we can't treat as a fault.

    ## Post

    We pack and post on Mondays, Wednesdays and Fridays. UK postage is £3.20, and free once your basket reaches £30. Parcels go by Royal Mail and usually arrive two or three days after posting. Up to three pouches will fit through a standard letterbox. There is no express service, we're afraid.

    Abroad, we send to the EU, Norway and the United States for £13. We can't post to Australia or New Zealand because of their plant import rules. Any customs charges are paid by the recipient. If a parcel comes back because the address was wrong, we ask you to pay the postage again.

    We close for the first two weeks of April to visit the gardens, and orders wait until we're home.

    ## The Tea Club

    The Club costs £14 a month, postage included, and brings you three seasonal teas. Payment is taken on the first of each month. You can skip a month or cancel from your account before the 25th. There is no minimum term. Gift memberships are prepaid and never renew automatically. A caffeine-free box is available at the same price. If a Club payment fails, we try again three days later.

    ## Paying

    Cards and Apple Pay are welcome, but we don't take PayPal. We never see or store your full card number. Cafés and restaurants can apply for trade prices at trade@mistcrane.example.com.

    ## Freshness and allergies

    Every pouch has at least twelve months left on its best-before date when it leaves us. Keep it somewhere cool and dark, and never in the fridge. All our blends are packed in a room that also handles almonds and sesame.
questions:
  - {question: "tried the lapsang for the first time and it tastes like a bonfire, anything you can do", evidence: ["don't enjoy it, we'll send a different one free"]}
  - {question: "Does the taste promise cover matcha?", evidence: ["This promise doesn't stretch to matcha or aged pu-erh cakes"]}
  - {question: "Do you sell samples?", evidence: ["every tea comes in a 10g sample for £1.50"]}
  - {question: "How long do I have to return a teapot?", evidence: ["unused teaware can be returned within 21 days"]}
  - {question: "already snipped the bag open, can i get my money back", evidence: ["We can't refund opened tea, for food safety reasons"]}
  - {question: "How do I make a return?", evidence: ["Email leaf@mistcrane.example.com first and we'll tell you where to send it"]}
  - {question: "Do you pay for return postage?", evidence: ["The return postage is yours to pay"]}
  - {question: "How long does a refund take?", evidence: ["goes back the way it came, normally within a week"]}
  - {question: "want to keep the mug from the hamper and send back the rest", evidence: ["Gift hampers can only be returned whole"]}
  - {question: "spout was snapped off when i unwrapped it", evidence: ["send a photo within 72 hours and we'll replace it"]}
  - {question: "do you want the broken bits back", evidence: ["Please don't mail us the shards"]}
  - {question: "Is there a warranty on kettles?", evidence: ["Our electric kettles are guaranteed for two years"]}
  - {question: "very hard water here and the kettle furred up and died, covered?", evidence: ["damage from limescale isn't covered"]}
  - {question: "tiny lines all over my celadon cup, is it faulty", evidence: ["Fine crackling in the glaze of celadon cups is intended"]}
  - {question: "iron teapot has gone orange inside", evidence: ["Cast iron pots will rust if left wet"]}
  - {question: "What days do you dispatch?", evidence: ["We pack and post on Mondays, Wednesdays and Fridays"]}
  - {question: "How much is postage?", evidence: ["UK postage is £3.20, and free once your basket reaches £30", "the EU, Norway and the United States for £13"]}
  - {question: "Who delivers your parcels?", evidence: ["Parcels go by Royal Mail"]}
  - {question: "im out all day, will two bags go through the door", evidence: ["Up to three pouches will fit through a standard letterbox"]}
  - {question: "down to my last spoonful, can i pay more to get it tomorow", evidence: ["There is no express service"]}
  - {question: "Do you ship to the US?", evidence: ["we send to the EU, Norway and the United States"]}
  - {question: "why isnt auckland accepted at checkout", evidence: ["can't post to Australia or New Zealand because of their plant import"]}
  - {question: "Who pays customs fees?", evidence: ["Any customs charges are paid by the recipient"]}
  - {question: "gave you my old postcode and it bounced back to you, is resending free", evidence: ["we ask you to pay the postage again"]}
  - {question: "ordered on 3rd april and nothing has happened", evidence: ["We close for the first two weeks of April"]}
  - {question: "How much is the subscription?", evidence: ["The Club costs £14 a month, postage included"]}
  - {question: "When is the Tea Club billed?", evidence: ["Payment is taken on the first of each month"]}
  - {question: "drowning in tea, can i miss the next box", evidence: ["skip a month or cancel from your account before the 25th"]}
  - {question: "am i locked in for a year", evidence: ["There is no minimum term"]}
  - {question: "Do gift memberships auto renew?", evidence: ["Gift memberships are prepaid and never renew automatically"]}
  - {question: "love the club idea but normal tea keeps me awake", evidence: ["A caffeine-free box is available at the same price"]}
  - {question: "my card bounced on the 1st, what now", evidence: ["If a Club payment fails, we try again three days later"]}
  - {question: "Do you accept PayPal?", evidence: ["we don't take PayPal"]}
  - {question: "Do you do wholesale?", evidence: ["Cafés and restaurants can apply for trade prices"]}
  - {question: "What is the shelf life?", evidence: ["at least twelve months left on its best-before date"]}
  - {question: "How should I store my tea?", evidence: ["Keep it somewhere cool and dark, and never in the fridge"]}
  - {question: "daughter has a nut allergy, any risk", evidence: ["packed in a room that also handles almonds and sesame"]}
  - {question: "Is your tea organic?", evidence: []}
  - {question: "clicked buy twice, can you scrap the second order", evidence: []}
  - {question: "Can I track my parcel?", evidence: []}
  - {question: "im 5 months pregnant, which ones are safe", evidence: []}
  - {question: "Is there a first order discount?", evidence: []}
  - {question: "do i get anything for recommending a mate", evidence: []}
  - {question: "Do you run tasting events?", evidence: []}
  - {question: "can the empty pouches go on the compost", evidence: []}
  - {question: "Can I order by phone?", evidence: []}
  - {question: "How long is delivery to Norway?", evidence: []}
  - {question: "how many grams do i actually get in the monthly box", evidence: []}
  - {question: "What is the minimum trade order?", evidence: []}
  - {question: "been a member a year, do i get money off the rest of the shop", evidence: []}
  - {question: "How many samples can I order at once?", evidence: []}
  - {question: "will the kettle run on american voltage", evidence: []}
  - {question: "What's in the gift hampers?", evidence: []}
  - {question: "want to get dad the club as a present, is there a 6 month option", evidence: []}
  - {question: "Which gardens do you buy from?", evidence: []}
