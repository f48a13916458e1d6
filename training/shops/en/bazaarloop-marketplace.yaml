# Model-written and model-labelled. An invented marketplace.
documents:
  buyer-help.md: |
    # Buying on Bazaarloop

    Bazaarloop brings together thousands of independent sellers. Here are the things buyers ask us most.

    ## Who am I buying from?

    Your contract is with the seller named on the listing. We run the site and look after the payment, but we don't own or inspect the goods.

    ## Do I need an account?

    No. Guests can check out with just an email address. You do need an account to bid in auctions or leave feedback.

    ## Why did my order arrive in several parcels?

    Each seller packs and sends their own items separately. Postage is set by the seller and shown on each listing.

    ## When will it be sent?

    Sellers must dispatch within four working days unless the listing says "made to order".

    ## Will I pay customs charges?

    For overseas orders up to £135, VAT is collected at checkout. Above that amount, the courier will bill you for import charges.

    ## Can I cancel?

    You can cancel instantly within 60 minutes of paying. After that, the seller decides whether to accept your request.

    ## Can I take back a bid?

    Bids are binding and can't be withdrawn. If you win, you must pay within 48 hours.

    ## Can I suggest a lower price?

    Yes, wherever you see the Make Offer button. You get three offers per listing, and each one lapses after a day.
  protection.md: |
    # Returns and Loop Protection

    ## What if I change my mind?

    Business sellers must accept returns for 14 days after delivery. Private sellers don't have to accept change-of-mind returns. You pay the return postage unless the item is faulty or misdescribed.

    ## Is anything excluded?

    Fresh food, event tickets and personalised goods can't be returned just because you no longer want them.

    ## My item hasn't arrived. What should I do?

    First message the seller from your Purchases page. If it isn't sorted in three days, select Ask Bazaarloop to Step In. Claims must be opened within 40 days of the estimated delivery date.

    ## What does Loop Protection cover?

    We refund the price and postage if an item is missing, broken or counterfeit. Cover is limited to £5,000 per order. Vehicles and property are never covered. Payments made outside Bazaarloop are not protected, so never send a seller a bank transfer.

    ## What if I disagree with your decision?

    You can appeal once, within 21 days, by supplying new evidence. A different member of the team will look at the case.

    ## When will I get my refund?

    Card refunds appear in three to seven working days. Refunds to your Loop Balance are immediate.
  account.md: |
    # Payments and your account

    ## How can I pay?

    We take Visa, Mastercard, Apple Pay and Bazaarloop gift cards. Cash on delivery isn't available.

    ## What is the service fee?

    Buyers pay a 3% service fee on purchases from private sellers. It helps us keep the marketplace safe and running round the clock.

    ## Can sellers see my card?

    Sellers only receive your name and delivery address. Your payment details stay with our payment processor.

    ## Do gift cards run out?

    Gift cards are valid for 24 months from purchase. They can't be swapped for cash.

    ## What is Loop Plus?

    Loop Plus is our membership, priced at £6.49 a month. Members get free postage on listings with the purple badge, plus early access to seasonal events.

    ## Can I change feedback I've left?

    Feedback can be edited once within 30 days of posting. Please keep it honest and polite.

    ## I got a suspicious email. Is it from you?

    We will never ask for your password by email or text. Forward anything doubtful to spoof@bazaarloop.example.com and then delete it.

    ## How do I close my account?

    Go to Settings, then Privacy, then Close Account. Any open orders must be finished first.

    ## How do I reach you?

    Live chat is open 24 hours a day from any Help page. We don't offer telephone support. Still stuck? Our community forum is full of experienced buyers who are happy to lend a hand.

    ## What can't be sold here?

    Weapons, live animals, prescription medicines and stolen goods are all banned. If you spot something that shouldn't be on the site, use the flag at the foot of the listing. Our Trust team reads every report, although we can't always tell you the outcome.

    ## How are search results ordered?

    We look at relevance, price and each seller's track record. Listings marked Promoted have paid for their position.
questions:
  - {question: "can i buy without signing up", evidence: ["Guests can check out with just an email address"]}
  - {question: "ordered 4 things and only one was in the box, is that normal", evidence: ["Each seller packs and sends their own items separately"]}
  - {question: "how long does the vendor have to post it", evidence: ["Sellers must dispatch within four working days"]}
  - {question: "£300 jacket from japan, any extra to pay when it lands?", evidence: ["the courier will bill you for import charges"]}
  - {question: "clicked buy 10 mins ago by accident can i undo", evidence: ["You can cancel instantly within 60 minutes of paying"]}
  - {question: "my kid bid on something, can it be removed", evidence: ["Bids are binding and can't be withdrawn"]}
  - {question: "won an auction but payday is next week, can it wait", evidence: ["you must pay within 48 hours"]}
  - {question: "is haggling allowed", evidence: ["Yes, wherever you see the Make Offer button", "You get three offers per listing"]}
  - {question: "bought from a regular person not a shop and dont like it. must they take it back", evidence: ["Private sellers don't have to accept change-of-mind returns"]}
  - {question: "who pays to send it back", evidence: ["You pay the return postage unless the item is faulty"]}
  - {question: "cant make the concert any more, can i return the tickets", evidence: ["event tickets and personalised goods can't be returned"]}
  - {question: "seller is ghosting me and no parcel", evidence: ["isn't sorted in three days, select Ask Bazaarloop to Step In"]}
  - {question: "deadline for a claim", evidence: ["Claims must be opened within 40 days"]}
  - {question: "the trainers are fake, do i get my money back", evidence: ["price and postage if an item is missing, broken or counterfeit"]}
  - {question: "am i protected buying a used car", evidence: ["Vehicles and property are never covered"]}
  - {question: "guy wants me to wire him the money directly, ok?", evidence: ["Payments made outside Bazaarloop are not protected", "never send a seller a bank transfer"]}
  - {question: "you sided with the seller and its wrong. anything i can do", evidence: ["You can appeal once, within 21 days"]}
  - {question: "refund to visa how many days", evidence: ["Card refunds appear in three to seven working days"]}
  - {question: "can i pay the driver when it comes", evidence: ["Cash on delivery isn't available"]}
  - {question: "apple pay?", evidence: ["We take Visa, Mastercard, Apple Pay"]}
  - {question: "whats this extra 3 percent on my total", evidence: ["Buyers pay a 3% service fee on purchases from private sellers"]}
  - {question: "what info about me does the seller get", evidence: ["Sellers only receive your name and delivery address"]}
  - {question: "found a voucher from 3 years ago still good?", evidence: ["Gift cards are valid for 24 months from purchase"]}
  - {question: "how much is plus", evidence: ["priced at £6.49 a month"]}
  - {question: "left 1 star yesterday but they fixed it, can i amend", evidence: ["Feedback can be edited once within 30 days"]}
  - {question: "got a text wanting my login, is that you", evidence: ["We will never ask for your password by email or text"]}
  - {question: "delete my profile", evidence: ["Go to Settings, then Privacy, then Close Account"]}
  - {question: "whats your phone numbr", evidence: ["We don't offer telephone support"]}
  - {question: "is there a max payout on buyer protection", evidence: ["Cover is limited to £5,000 per order"]}
  - {question: "do you check the items before they go out", evidence: ["we don't own or inspect the goods"]}
  - {question: "what fee do sellers pay to list", evidence: []}
  - {question: "how do i cancel loop plus", evidence: []}
  - {question: "does loop plus have a free trial", evidence: []}
  - {question: "can i withdraw my loop balance to my bank", evidence: []}
  - {question: "how do i reset my password", evidence: []}
  - {question: "how long does an appeal take to be decided", evidence: []}
  - {question: "can i use two gift cards on one order", evidence: []}
  - {question: "can i collect from the seller in person", evidence: []}
  - {question: "minimum age for an account", evidence: []}
  - {question: "can sellers leave feedback about me", evidence: []}
  - {question: "can i reopen a closed account", evidence: []}
  - {question: "where do i download a VAT invoice", evidence: []}
  - {question: "what happens if two bids are the same amount", evidence: []}
  - {question: "is live chat available in polish", evidence: []}
  - {question: "how do i block a seller", evidence: []}
