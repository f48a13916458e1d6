# Model-written and model-labelled. An invented supplement shop.
documents:
  guarantee.md: |
    # The Vitalorn Empty Bottle Promise

    Building a new routine takes time, and we want you to have enough of it. Your first bottle of any product is refundable for 75 days, even if it is empty. The 75 days are counted from the date you ordered.

    ### The details
    * You do not need to send an opened bottle back.
    * Additional bottles are refunded only if returned with the seal intact.
    * The promise is limited to one claim per product, per household.
    * Shakers, apparel and sample packs are not refundable.
    * Products bought from marketplace resellers are not eligible.
    * Shipping charges are not included in your refund.

    ### Claiming
    1. Email promise@vitalorn.example.com with your order number and lot code.
    2. If you have sealed bottles, mail them at your own cost.
    3. Allow 3 to 5 business days for the refund after approval.

    Prefer to try something else? Unopened protein tubs can be exchanged for another flavor at no charge.

    ### Quality concerns
    Do not use any product that arrives with a broken safety seal; we will replace it free. Gummies that melt in transit are replaced once per order. Powder is filled by weight and settles, so tubs may look partly empty. Everything we ship has at least nine months left before expiry. Every batch is tested by an independent lab for heavy metals.

    If you have an adverse reaction, stop taking the product and contact your doctor. Consult your physician before use if you are pregnant or taking medication. Our products are not intended to diagnose, treat, cure or prevent any disease.
  orders-and-autoship.md: |
    # Orders and Autoship

    ### How does Autoship work?
    Autoship saves you 15% on every delivery. Choose a refill every 30, 60 or 90 days. We email a reminder four days before each renewal. You can pause for up to three months whenever you have enough on the shelf.

    ### How do I stop it?
    Cancel under My Autoship at least 24 hours before renewal. There is no minimum commitment or cancellation fee. A renewal that has already been billed cannot be stopped.

    ### What does shipping cost?
    Shipping is $5.99 on one-time orders under $60, and free above that. Autoship orders always ship free of charge. US delivery normally takes 2 to 5 business days. Probiotics ship with cold packs on Mondays and Tuesdays only, so that they never spend a weekend in a depot.

    ### Do you ship abroad?
    Canada is our only destination outside the United States. Canadian orders are limited to a 90-day supply of each product. Any customs charges are the recipient's responsibility.

    ### How can I pay?
    We accept major credit cards, PayPal and Venmo. HSA and FSA cards are not accepted at this time. If a renewal payment fails, we try again after three days. Charges appear on your statement as VTLRN WELLNESS.

    ### Are there other ways to save?
    Refer a friend and you each receive $10 in credit. Promo codes cannot be combined with the Autoship discount.
questions:
  - {question: "Do you have a money back guarantee?", evidence: ["Your first bottle of any product is refundable for 75 days"]}
  - {question: "finished the whole jar and felt zero difference, can i still get my money", evidence: ["refundable for 75 days, even if it is empty"]}
  - {question: "When do the 75 days start?", evidence: ["counted from the date you ordered"]}
  - {question: "do you want the half used one mailed to you", evidence: ["You do not need to send an opened bottle back"]}
  - {question: "got a 3 pack and cracked open all three, refund on the other two?", evidence: ["Additional bottles are refunded only if returned with the seal intact"]}
  - {question: "my wife already claimed on the magnesium, can i too", evidence: ["limited to one claim per product, per household"]}
  - {question: "Can I return a shaker?", evidence: ["Shakers, apparel and sample packs are not refundable"]}
  - {question: "got mine off some seller on ebay, does the promise count", evidence: ["Products bought from marketplace resellers are not eligible"]}
  - {question: "Is shipping refunded?", evidence: ["Shipping charges are not included in your refund"]}
  - {question: "How do I request a refund?", evidence: ["Email promise@vitalorn.example.com with your order number and lot code"]}
  - {question: "who pays return shipping", evidence: ["mail them at your own cost"]}
  - {question: "How long does the refund take?", evidence: ["3 to 5 business days for the refund after approval"]}
  - {question: "clicked vanilla meant chocolate, whey is still sealed", evidence: ["Unopened protein tubs can be exchanged for another flavor"]}
  - {question: "foil under the cap was already torn, safe to take?", evidence: ["Do not use any product that arrives with a broken safety seal"]}
  - {question: "my chewables turned into one big blob in the mailbox", evidence: ["Gummies that melt in transit are replaced once per order"]}
  - {question: "creatine is only 2/3 full, did i get shorted", evidence: ["Powder is filled by weight and settles"]}
  - {question: "How much shelf life will my order have?", evidence: ["at least nine months left before expiry"]}
  - {question: "Are your products third party tested?", evidence: ["Every batch is tested by an independent lab"]}
  - {question: "broke out in hives after two capsules what do i do", evidence: ["stop taking the product and contact your doctor"]}
  - {question: "im on blood thinners, ok to start these?", evidence: ["Consult your physician before use if you are pregnant or taking medication"]}
  - {question: "What's the Autoship discount?", evidence: ["Autoship saves you 15% on every delivery"]}
  - {question: "can it come every other month", evidence: ["Choose a refill every 30, 60 or 90 days"]}
  - {question: "do i get a heads up before you bill me again", evidence: ["We email a reminder four days before each renewal"]}
  - {question: "Can I pause my subscription?", evidence: ["You can pause for up to three months"]}
  - {question: "How do I cancel Autoship?", evidence: ["Cancel under My Autoship at least 24 hours before renewal"]}
  - {question: "could i subscribe for one bottle then quit without penalty", evidence: ["There is no minimum commitment or cancellation fee"]}
  - {question: "you charged me for a refill this morning, can you not send it", evidence: ["A renewal that has already been billed cannot be stopped"]}
  - {question: "How much is shipping?", evidence: ["Shipping is $5.99 on one-time orders under $60", "Autoship orders always ship free of charge"]}
  - {question: "how long does US delivery take", evidence: ["US delivery normally takes 2 to 5 business days"]}
  - {question: "ordered probotics wednesday and they still havent left, why", evidence: ["Probiotics ship with cold packs on Mondays and Tuesdays only"]}
  - {question: "Do you ship to the UK?", evidence: ["Canada is our only destination outside the United States"]}
  - {question: "im in calgary and want a years worth of fish oil in one go", evidence: ["Canadian orders are limited to a 90-day supply of each product"]}
  - {question: "Who pays customs?", evidence: ["Any customs charges are the recipient's responsibility"]}
  - {question: "Can I use my FSA card?", evidence: ["HSA and FSA cards are not accepted at this time"]}
  - {question: "card bounced on my refill, what happens next", evidence: ["If a renewal payment fails, we try again after three days"]}
  - {question: "whats this VTLRN thing on my bank app", evidence: ["Charges appear on your statement as VTLRN WELLNESS"]}
  - {question: "Do you have a referral program?", evidence: ["Refer a friend and you each receive $10 in credit"]}
  - {question: "Where is my tracking number?", evidence: []}
  - {question: "moving next week, how do i update where it goes", evidence: []}
  - {question: "Do you ship to PO boxes?", evidence: []}
  - {question: "im celiac, is your stuff safe for me", evidence: []}
  - {question: "Do you offer wholesale pricing?", evidence: []}
  - {question: "someone swiped the box off my steps, will you resend", evidence: []}
  - {question: "do you sell gift cards", evidence: []}
  - {question: "nosy roommates, is the box plain", evidence: []}
  - {question: "Is there a discount for nurses?", evidence: []}
  - {question: "Where do I find the lot code?", evidence: []}
  - {question: "got the sealed ones boxed up, what address do i write on it", evidence: []}
  - {question: "How long does delivery to Canada take?", evidence: []}
  - {question: "ive got like 12 gym buddies, is there a cap on referrals", evidence: []}
  - {question: "Which lab does your testing?", evidence: []}
  - {question: "if prices go up does my subscription stay at the old rate", evidence: []}
  - {question: "does referral credit expire", evidence: []}
  - {question: "cold pack was warm when it got here, are the probiotics dead", evidence: []}
  - {question: "Can I swap products in my Autoship?", evidence: []}
