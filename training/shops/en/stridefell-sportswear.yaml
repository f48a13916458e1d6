# Model-written and model-labelled. An invented sportswear shop.
documents:
  refund-policy.md: |
    # Refund policy

    We have a 30-day return policy, which means you have 30 days after receiving your item to request a return.

    To be eligible for a return, your item must be unworn and unwashed, with tags. Items marked with deodorant, fake tan or pet hair will be sent back to you. You'll also need the receipt or proof of purchase.

    To start a return, you can contact us at hello@stridefell.example.com. Items sent back without first requesting a return will not be accepted. Approved returns go to Unit 6, Tarn Loop, Stridefell VIC. Return postage is at the customer's own expense.

    ## Damages and issues
    Please inspect your order upon reception. Contact us within 72 hours if you receive a damaged or incorrect item, so that we can evaluate the issue and make it right. Seams and zips are guaranteed for six months from purchase. Pilling caused by velcro or barbells is not considered a defect.

    ## Exceptions / non-returnable items
    Certain types of items cannot be returned, like socks, underwear and mouthguards. Swimwear is returnable only with the hygiene liner in place. Jerseys printed with a name or number are final sale. Sale items can be returned for store credit only. Matching sets must be returned as a complete set.

    ## Exchanges
    Your first size exchange ships to you free of charge. We cannot exchange for a different style. If your new size has sold out, we will issue a refund instead.

    ## Refunds
    We will notify you by email once we've inspected your return. If approved, you'll be refunded on your original payment method within 7 business days. Please remember it can take some time for your bank or credit card company to process and post the refund too. If you choose store credit instead, we add a 10% bonus. Store credit is valid for three years.
  shipping-policy.md: |
    # Shipping policy

    All orders are processed within 1 to 2 business days. Orders are not shipped on weekends or public holidays. Printed jerseys need an extra 10 business days for production. If we are experiencing a high volume of orders, shipments may be delayed by a few days.

    ## Shipping rates and delivery estimates
    Shipping charges for your order will be displayed at checkout.

    | Method | Estimate and cost |
    |---|---|
    | Australia Standard | 3 to 7 business days, $9 |
    | Australia Express | 1 to 3 business days, $15 |
    | New Zealand | 6 to 12 business days, $20 |

    Standard shipping is free for Australian orders over $120. We deliver to PO boxes and parcel lockers within Australia. We do not ship outside Australia and New Zealand.

    ## Shipment confirmation and order tracking
    You will receive a confirmation email containing your tracking number. Please allow 24 hours for the tracking information to become active.

    ## Incorrect addresses
    Address changes can be made only before your order is packed. Parcels returned to sender can be reshipped for a $12 fee.

    ## Payments
    We accept Visa, Mastercard, Apple Pay and Afterpay. All prices are in Australian dollars and include GST. Discount codes cannot be applied after an order is placed.
questions:
  - {question: "How many days do I have to return?", evidence: ["30 days after receiving your item to request a return"]}
  - {question: "did one gym sesh in the tights and they slide down, can i send em back", evidence: ["your item must be unworn and unwashed, with tags"]}
  - {question: "got a white mark on the armpit trying it on, will you still take it", evidence: ["Items marked with deodorant, fake tan or pet hair"]}
  - {question: "Do I need a receipt?", evidence: ["You'll also need the receipt or proof of purchase"]}
  - {question: "how do I return something", evidence: ["To start a return, you can contact us at hello@stridefell.example.com"]}
  - {question: "can i just chuck it in the post without telling you", evidence: ["without first requesting a return will not be accepted"]}
  - {question: "What is the return address?", evidence: ["Approved returns go to Unit 6, Tarn Loop, Stridefell VIC"]}
  - {question: "Are returns free?", evidence: ["Return postage is at the customer's own expense"]}
  - {question: "ordered a hoodie and got shorts??", evidence: ["within 72 hours if you receive a damaged or incorrect item"]}
  - {question: "stitching's come apart after 3 months of running", evidence: ["Seams and zips are guaranteed for six months from purchase"]}
  - {question: "leggings gone bobbly where the bar rubs on deadlifts, faulty?", evidence: ["Pilling caused by velcro or barbells is not considered a defect"]}
  - {question: "Can I return socks?", evidence: ["cannot be returned, like socks, underwear and mouthguards"]}
  - {question: "bathers dont fit, sticker is still in the crotch", evidence: ["Swimwear is returnable only with the hygiene liner in place"]}
  - {question: "my boy quit footy and the top has his surname on it, refund?", evidence: ["Jerseys printed with a name or number are final sale"]}
  - {question: "Can I return sale items?", evidence: ["Sale items can be returned for store credit only"]}
  - {question: "love the crop but not the bottoms it came with, can i send half back", evidence: ["Matching sets must be returned as a complete set"]}
  - {question: "Are size exchanges free?", evidence: ["Your first size exchange ships to you free of charge"]}
  - {question: "could i swap the singlet for a long sleeve", evidence: ["We cannot exchange for a different style"]}
  - {question: "what if the mediums are all gone by the time mine gets to you", evidence: ["has sold out, we will issue a refund instead"]}
  - {question: "How will I know my return was processed?", evidence: ["notify you by email once we've inspected your return"]}
  - {question: "When will I get my refund?", evidence: ["refunded on your original payment method within 7 business days"]}
  - {question: "any upside to taking a voucher over cash", evidence: ["If you choose store credit instead, we add a 10% bonus"]}
  - {question: "Does store credit expire?", evidence: ["Store credit is valid for three years"]}
  - {question: "what's your processing time", evidence: ["All orders are processed within 1 to 2 business days"]}
  - {question: "will anything go out on anzac day", evidence: ["Orders are not shipped on weekends or public holidays"]}
  - {question: "does getting a number on the back slow it down", evidence: ["Printed jerseys need an extra 10 business days for production"]}
  - {question: "How much is express?", evidence: ["Australia Express | 1 to 3 business days, $15"]}
  - {question: "how long to auckland", evidence: ["New Zealand | 6 to 12 business days, $20"]}
  - {question: "What's the minimum for free shipping?", evidence: ["Standard shipping is free for Australian orders over $120"]}
  - {question: "Do you deliver to parcel lockers?", evidence: ["We deliver to PO boxes and parcel lockers within Australia"]}
  - {question: "moved to singapore, can i still get your gear sent", evidence: ["We do not ship outside Australia and New Zealand"]}
  - {question: "got the traking number this morning and it shows nothing", evidence: ["allow 24 hours for the tracking information to become active"]}
  - {question: "Can I change my delivery address?", evidence: ["Address changes can be made only before your order is packed"]}
  - {question: "never picked it up and it bounced back to you, whats it cost to resend", evidence: ["Parcels returned to sender can be reshipped for a $12 fee"]}
  - {question: "Do you have Afterpay?", evidence: ["We accept Visa, Mastercard, Apple Pay and Afterpay"]}
  - {question: "do prices include gst", evidence: ["All prices are in Australian dollars and include GST"]}
  - {question: "forgot to put my promo in, can you add it now", evidence: ["Discount codes cannot be applied after an order is placed"]}
  - {question: "Do your leggings run small?", evidence: []}
  - {question: "im a PT, do instructors get a deal", evidence: []}
  - {question: "How do I cancel an order?", evidence: []}
  - {question: "the green jacket's been sold out for ages, coming back?", evidence: []}
  - {question: "Do you have a loyalty program?", evidence: []}
  - {question: "can the compression stuff go in the dryer", evidence: []}
  - {question: "Where are your clothes made?", evidence: []}
  - {question: "its for my sisters bday, can you wrap it with a note", evidence: []}
  - {question: "do you price match", evidence: []}
  - {question: "How much does name printing cost?", evidence: []}
  - {question: "sent something back, do my afterpay instalments pause in the meantime", evidence: []}
  - {question: "What does a second exchange cost?", evidence: []}
  - {question: "is it auspost that brings it or some courier", evidence: []}
  - {question: "Can I use two discount codes together?", evidence: []}
  - {question: "could i give my store credit to my flatmate", evidence: []}
  - {question: "Does express need a signature?", evidence: []}
  - {question: "whats the most letters i can fit on the back of a jersey", evidence: []}
  - {question: "Will I pay customs fees in New Zealand?", evidence: []}
