# An invented coffee roaster. Model-written and model-labelled.
documents:
  ordering.md: |
    # From our roaster to your kitchen

    Ninth Kettle is a small roastery with a large opinion of coffee. We roast on Mondays and Wednesdays and ship the following morning. The roast date is stamped on the bottom of every bag.

    ## Shipping

    | Where | Cost | Usual time |
    |---|---|---|
    | Ontario and Quebec | $7, free from three bags | 1 to 3 days |
    | Rest of Canada | $12, free from five bags | 4 to 8 days |
    | United States | $18 flat rate | 6 to 10 days |

    We don't ship beyond Canada and the United States. All prices are in Canadian dollars. Our 250 g bags fit through a standard mail slot. If tracking hasn't moved for ten days, we'll send the order again at our expense.

    ## If something is off

    Coffee is perishable, so we can't take bags back. But life is too short for a cup you dislike: tell us within 21 days and we'll send a different coffee free, once per customer. If we sent the wrong grind, we'll replace the bag straight away.

    Brewing equipment is another matter. Unused gear can be returned in its box within 30 days, at your cost. A grinder that has had beans through it counts as used. Electric grinders and kettles carry a one-year warranty, handled by the manufacturer rather than by us.
  subscriptions.md: |
    # Subscriptions

    Never face an empty tin again. Here's how it works:

    - Deliveries come weekly, every two weeks or monthly.
    - Subscribers pay 10% less and never pay for shipping in Canada.
    - We bill on the Sunday before your coffee is roasted.
    - Pause for up to three months from your account page.
    - There is no minimum term and no cancellation fee.
    - Changes made after Saturday midnight apply to the following delivery.
    - If a payment fails, we retry after two days and then skip that delivery.

    Buying for someone else? Gift subscriptions are prepaid for 3, 6 or 12 months and do not renew. You choose the start date, and we email you a card to print.
  about-the-coffee.md: |
    # About the coffee

    **Can you grind it for me?** Yes, we grind for espresso, filter or French press at no extra charge. Whole beans do stay fresh for longer.

    **How should I keep it?** Keep the bag sealed in a cupboard, not in the fridge. It tastes best between one and six weeks after roasting.

    **Is there a decaf?** Our Night Porter is decaffeinated with water alone, without chemical solvents.

    **Do you make pods?** We don't make capsules of any kind, and have no plans to.

    **Is it organic?** Only the coffees with a green leaf on the label are certified organic. We aren't Fairtrade certified, but we publish what we pay each farm.

    **What about allergens?** No nuts, dairy or gluten are handled in our roastery. Tasting notes such as hazelnut describe the flavour; nothing is added to the beans.

    **What do I do with the bag?** Empty bags go in soft-plastic recycling and are not compostable.

    **Do you supply businesses?** Cafés and offices ordering 5 kg a month or more get wholesale prices. Write to trade@ninthkettle.example.com and tell us a little about yourselves.

    **Can I visit?** We hold a free public tasting on the last Friday of each month. Places are limited, so reserve a spot on our events page. Please don't wear perfume, since it drowns out everything else on the table.

    For anything we haven't covered, write to brew@ninthkettle.example.com. We answer on weekdays, generally after the second cup and always with pleasure.

    Coffee is a seasonal crop, and our list changes as harvests come and go. We update these pages when we remember to, and we're grateful to everyone who points out the typos. Thanks for drinking with us.
questions:
  - {question: "what days do u roast", evidence: ["We roast on Mondays and Wednesdays"]}
  - {question: "how can i tell how old my beans are", evidence: ["The roast date is stamped on the bottom of every bag"]}
  - {question: "how many bags for free shipping to ottawa", evidence: ["Ontario and Quebec | $7, free from three bags"]}
  - {question: "delivery time to calgary", evidence: ["$12, free from five bags | 4 to 8 days"]}
  - {question: "moving to berlin, can i still order", evidence: ["We don't ship beyond Canada and the United States"]}
  - {question: "is that USD", evidence: ["All prices are in Canadian dollars"]}
  - {question: "will it go through the letterbox", evidence: ["Our 250 g bags fit through a standard mail slot"]}
  - {question: "parcel has been stuck at the depot for 2 weeks", evidence: ["we'll send the order again at our expense"]}
  - {question: "can i return unopened beans", evidence: ["Coffee is perishable, so we can't take bags back"]}
  - {question: "the kenyan is way too sour for me, anything you can do", evidence: ["tell us within 21 days and we'll send a different coffee"]}
  - {question: "asked for whole bean and got powder", evidence: ["If we sent the wrong grind, we'll replace the bag"]}
  - {question: "only ran the grinder once, can i send it back", evidence: ["A grinder that has had beans through it counts as used", "Unused gear can be returned in its box within 30 days"]}
  - {question: "kettle stopped heating after 5 months who do i talk to", evidence: ["one-year warranty, handled by the manufacturer rather than by us"]}
  - {question: "can i get it fortnightly", evidence: ["Deliveries come weekly, every two weeks or monthly"]}
  - {question: "is subscribing any cheaper", evidence: ["Subscribers pay 10% less and never pay for shipping in Canada"]}
  - {question: "which day does my card get hit", evidence: ["We bill on the Sunday before your coffee is roasted"]}
  - {question: "away all of july and dont want bags piling up", evidence: ["Pause for up to three months from your account page"]}
  - {question: "am i locked in", evidence: ["There is no minimum term and no cancellation fee"]}
  - {question: "my card got declined for the sub what happens", evidence: ["we retry after two days and then skip that delivery"]}
  - {question: "if i get my brother 6 months will i keep being charged after", evidence: ["prepaid for 3, 6 or 12 months and do not renew"]}
  - {question: "i have a cafetiere and no grinder", evidence: ["we grind for espresso, filter or French press"]}
  - {question: "should i refridgerate it", evidence: ["Keep the bag sealed in a cupboard, not in the fridge"]}
  - {question: "how do you get the caffeine out", evidence: ["decaffeinated with water alone, without chemical solvents"]}
  - {question: "k cups?", evidence: ["We don't make capsules of any kind"]}
  - {question: "are you fair trade", evidence: ["We aren't Fairtrade certified, but we publish what we pay"]}
  - {question: "label says hazelnut and my son is allergic", evidence: ["No nuts, dairy or gluten are handled in our roastery", "hazelnut describe the flavour; nothing is added to the beans"]}
  - {question: "can the pouch go in with my food scraps", evidence: ["Empty bags go in soft-plastic recycling and are not compostable"]}
  - {question: "our workplace gets through about 8 kilos a month, better rate?", evidence: ["ordering 5 kg a month or more get wholesale prices"]}
  - {question: "do you do cuppings", evidence: ["a free public tasting on the last Friday of each month"]}
  - {question: "can the gift start on her birthday next month", evidence: ["You choose the start date"]}
  - {question: "how much caffeine is in a cup of the espresso", evidence: []}
  - {question: "will i pay duty in the united states", evidence: []}
  - {question: "do you sell unroasted green beans", evidence: []}
  - {question: "can i pay for my subscription with paypal", evidence: []}
  - {question: "can i collect my order from the roastery", evidence: []}
  - {question: "do wholesale cafes get barista training", evidence: []}
  - {question: "is the coffee certified kosher", evidence: []}
  - {question: "what ratio should i use for french press", evidence: []}
  - {question: "can i get a refund on the unused months of a gift subscription", evidence: []}
  - {question: "whats your darkest roast", evidence: []}
  - {question: "can i bring kids to the tasting", evidence: []}
  - {question: "do you sell replacement burrs for the grinders", evidence: []}
  - {question: "is there a reward for referring a friend to subscribe", evidence: []}
  - {question: "do you have 1kg bags", evidence: []}
  - {question: "can i pay for express shipping", evidence: []}
