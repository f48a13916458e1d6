# Model-written and model-labelled. An invented board game shop.
documents:
  rulebook.md: |
    # The Meeplemoor Rulebook

    Every good game needs rules. Ours take about four minutes to learn and nobody has to be the banker.

    ## Setup: ordering and paying

    **Ways to pay:** We accept debit cards, credit cards and PayPal. Orders over £60 can be split into three payments with Klarna.

    **Victory points:** You earn one point per pound, and 100 points gets you £5 off. Points expire after 18 months without a purchase.

    **Limits:** New trading card releases are limited to two boxes per household.

    **Pre-orders:** Pre-orders are charged in full at checkout. Release dates are publishers' estimates and often slip. An order containing a pre-order ships only when everything is in stock. If our price drops before release, you pay the lower price.

    **Taking back a move:** Any order can be cancelled free of charge before dispatch.

    ## Movement: delivery

    **UK:** Tracked delivery is £3.95 and takes two to three working days. It is free when you spend £70 or more. Orders placed before 1pm on weekdays go out the same day.

    **Europe:** We ship to EU countries from £12, depending on weight. Import VAT is collected by the courier on arrival.

    **The Stash:** Choose Stash at checkout to combine several orders into one parcel. We will keep stashed games for up to 60 days.

    **Packing:** Every game is packed with corner protectors and recycled paper.

    **Lost in the dungeon:** UK parcels count as lost after ten working days, when we resend or refund.

    ## Retreating: returns

    **Unwanted games:** Return games in their original shrink-wrap within 30 days of delivery. Opened, punched or played games cannot be returned unless faulty.

    **Never returnable:** Booster packs, single cards and mystery boxes are final sale.

    **How:** Message gm@meeplemoor.example.com and we will send a QR code, so no printer is needed. We take £3.50 off your refund for return postage.

    **Your gold:** Refunds are issued within three working days of the parcel reaching us. Points earned on returned games are removed from your balance.

    **Duplicate presents:** Sealed gifts can be swapped for shop credit with the buyer's order number.

    ## Taking damage

    **Missing pieces:** Missing or misprinted components are replaced by the publisher, so contact them first. Do look under the plastic insert, where things love to hide. If the publisher hasn't replied in 14 days, we will replace the game.

    **Dented boxes:** Light corner dings do not qualify for a replacement. For crushed or split boxes, send photos within seven days. You can then choose a new copy or a 15% partial refund.

    **Ding and Dent shelf:** These discounted games have damaged boxes but complete, unplayed contents.

    **Warped boards:** A slight curve usually settles after a few days under heavy books.

    **Wrong game:** If we sent the wrong game, we collect it at our expense.

    ## Appendix

    All games are English editions unless the listing says otherwise. We do not buy or sell second-hand games. In the event of a tie, the player who most recently read a returns policy goes first. That's you.
questions:
  - {question: "What payment methods do you take?", evidence: ["We accept debit cards, credit cards and PayPal", "split into three payments with Klarna"]}
  - {question: "the big box is £140 and payday is ages off, can i pay in bits", evidence: ["Orders over £60 can be split into three payments with Klarna"]}
  - {question: "How do loyalty points work?", evidence: ["You earn one point per pound", "100 points gets you £5 off"]}
  - {question: "havent shopped here in two years, are my points gone", evidence: ["Points expire after 18 months without a purchase"]}
  - {question: "can i grab six boxes of the new tcg set", evidence: ["limited to two boxes per household"]}
  - {question: "When do I pay for a pre-order?", evidence: ["Pre-orders are charged in full at checkout"]}
  - {question: "it said march and now it says june, whats going on", evidence: ["Release dates are publishers' estimates and often slip"]}
  - {question: "bought sleeves along with a game thats not out yet, do the sleeves come first", evidence: ["containing a pre-order ships only when everything is in stock"]}
  - {question: "What if my pre-order gets cheaper?", evidence: ["If our price drops before release, you pay the lower price"]}
  - {question: "Can I cancel my order?", evidence: ["Any order can be cancelled free of charge before dispatch"]}
  - {question: "how much is UK delivery", evidence: ["Tracked delivery is £3.95", "It is free when you spend £70 or more"]}
  - {question: "basket's at 66 quid, how far off free postage am i", evidence: ["It is free when you spend £70 or more"]}
  - {question: "its tuesday 11am, will it leave you today", evidence: ["before 1pm on weekdays go out the same day"]}
  - {question: "Do you ship to Germany?", evidence: ["We ship to EU countries from £12"]}
  - {question: "will i owe tax at the door in spain", evidence: ["Import VAT is collected by the courier on arrival"]}
  - {question: "Can I combine orders?", evidence: ["Choose Stash at checkout to combine several orders into one parcel"]}
  - {question: "How long can games stay in my Stash?", evidence: ["We will keep stashed games for up to 60 days"]}
  - {question: "im fussy about box condition, how well do you wrap stuff", evidence: ["Every game is packed with corner protectors and recycled paper"]}
  - {question: "three weeks and no sign of it here in leeds", evidence: ["UK parcels count as lost after ten working days"]}
  - {question: "What's the return window?", evidence: ["original shrink-wrap within 30 days of delivery"]}
  - {question: "we had one go and my group hated it, money back?", evidence: ["Opened, punched or played games cannot be returned unless faulty"]}
  - {question: "Can I return booster packs?", evidence: ["Booster packs, single cards and mystery boxes are final sale"]}
  - {question: "Do I need a printer to return?", evidence: ["we will send a QR code, so no printer is needed"]}
  - {question: "how much is return postage", evidence: ["We take £3.50 off your refund for return postage"]}
  - {question: "How fast are refunds?", evidence: ["within three working days of the parcel reaching us"]}
  - {question: "do i keep the rewards if the game goes back", evidence: ["Points earned on returned games are removed from your balance"]}
  - {question: "nan got me one i already own, still in the plastic", evidence: ["Sealed gifts can be swapped for shop credit"]}
  - {question: "we're two red cubes and a die short, who sorts that", evidence: ["Missing or misprinted components are replaced by the publisher"]}
  - {question: "the makers have ghosted me for 3 weeks about my missing cards", evidence: ["hasn't replied in 14 days, we will replace the game"]}
  - {question: "Will you replace a box with a small corner dent?", evidence: ["Light corner dings do not qualify for a replacement"]}
  - {question: "lid is totally squashed but insides fine, can i keep it and get a bit off", evidence: ["choose a new copy or a 15% partial refund"]}
  - {question: "What does Ding and Dent mean?", evidence: ["discounted games have damaged boxes but complete, unplayed contents"]}
  - {question: "bord wont lie flat", evidence: ["A slight curve usually settles after a few days under heavy books"]}
  - {question: "you sent the expansion not the base game, am i paying to send it back", evidence: ["we collect it at our expense"]}
  - {question: "Are the games in English?", evidence: ["All games are English editions unless the listing says otherwise"]}
  - {question: "clearing out my shelves, would you make an offer on my collection", evidence: ["We do not buy or sell second-hand games"]}
  - {question: "how long does uk delivery take", evidence: ["takes two to three working days"]}
  - {question: "Do you have a physical shop?", evidence: []}
  - {question: "i run a school games club, do we get a discount", evidence: []}
  - {question: "Do you offer gift wrapping?", evidence: []}
  - {question: "can you ping me when its back in stock", evidence: []}
  - {question: "Do you price match other shops?", evidence: []}
  - {question: "put the wrong house number in, can it be changed", evidence: []}
  - {question: "how do I get a VAT receipt", evidence: []}
  - {question: "locked out of my acount, what do i do", evidence: []}
  - {question: "Can I rent a game?", evidence: []}
  - {question: "How long does EU delivery take?", evidence: []}
  - {question: "returned one of two games, what happens to my klarna payments", evidence: []}
  - {question: "Does shop credit expire?", evidence: []}
  - {question: "do i get points for writing reviews", evidence: []}
  - {question: "Is there a limit on how many games I can Stash?", evidence: []}
  - {question: "is the tracked service royal mail? the other lot never find us", evidence: []}
  - {question: "How many games are in a mystery box?", evidence: []}
  - {question: "publisher says theyll send the piece, how long does that usually take", evidence: []}
  - {question: "do pre-orders include promo cards", evidence: []}
