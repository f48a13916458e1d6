# Model-written and model-labelled. An invented camera shop.
documents:
  faq.md: |
    # Shutterwick Cameras: your questions

    We are photographers ourselves, and these are the things we get asked most often across the counter and online.

    ## Returns

    **What if I change my mind?**
    New equipment can be returned within 30 days of delivery. Used equipment has a shorter return period of 14 days. Everything must come back with the original box, caps, straps and manuals.

    **Can I try the camera first?**
    Of course. We accept camera bodies with up to 200 additional shutter actuations. Above that, we deduct a 15% usage fee from your refund.

    **Is anything excluded?**
    Film, photographic paper and darkroom chemicals cannot be returned. Drones are non-returnable once they have been activated. Software is not refundable after the licence key is revealed.

    **How do I send it back?**
    Email returns@shutterwick.example.com to get an authorisation number. Please do not write or stick labels on the manufacturer's box. You pay the return postage unless the item is faulty. We strongly advise insuring the parcel for its full value.

    **When do I get my money?**
    We refund within five working days of our technician's inspection. If your purchase came with a free gift, return it too or we will deduct its value.

    ## Warranty

    **What cover do I get?**
    New cameras and lenses carry a two-year manufacturer warranty. All our stock is official UK supply, never grey imports. Used equipment comes with our own six-month warranty.

    **What isn't covered?**
    The warranty excludes impact, sand, liquid damage and lens fungus. A few specks of internal dust are normal and not a fault. Repairs by an unauthorised workshop will void your cover.

    **How long will I be without it?**
    Warranty repairs usually take three to four weeks. Members of our Pro scheme can borrow a body free during repairs. Remove your memory card first, as we cannot be responsible for lost images.

    ## Delivery

    **How quickly can you get it to me?**
    Order by 5pm on a weekday for next working day delivery. Delivery is £5.95, or free when you spend over £150. Saturday delivery can be added for £11.

    **Do I need to be in?**
    Orders over £500 need a signature and are never left with neighbours. For security, first orders must go to the cardholder's billing address.

    **Can you post batteries?**
    Loose lithium batteries are limited to two per parcel. That is the courier's rule rather than ours, so please don't shoot the messenger.

    ## Paying

    **Do you offer finance?**
    Yes, 0% finance over 12 months is available from £400. You will need to put down a 10% deposit.

    **Can I trade in my old kit?**
    We take digital cameras and lenses in part exchange. Trade-in quotes are valid for 21 days. If we revise a quote after inspection and you decline, we send your kit back free.

    **How do pre-orders work?**
    We take no payment for pre-orders until stock arrives. New releases are allocated strictly in the order they were placed. You can cancel a pre-order at any time before dispatch.
questions:
  - {question: "How long do I have to return a new camera?", evidence: ["New equipment can be returned within 30 days of delivery"]}
  - {question: "picked up a second hand 50mm from you three weeks ago, can it still go back", evidence: ["Used equipment has a shorter return period of 14 days"]}
  - {question: "Do I need the original box?", evidence: ["come back with the original box, caps, straps and manuals"]}
  - {question: "took about 80 test shots and dont get on with it, is that a problem", evidence: ["camera bodies with up to 200 additional shutter actuations"]}
  - {question: "what's the fee if I go over the shutter limit", evidence: ["we deduct a 15% usage fee from your refund"]}
  - {question: "Can I return film?", evidence: ["Film, photographic paper and darkroom chemicals cannot be returned"]}
  - {question: "flew the quadcopter once after activating and its not for me", evidence: ["Drones are non-returnable once they have been activated"]}
  - {question: "is software refundable", evidence: ["not refundable after the licence key is revealed"]}
  - {question: "How do I start a return?", evidence: ["Email returns@shutterwick.example.com to get an authorisation number"]}
  - {question: "ok to just tape the address straight onto the lens box?", evidence: ["do not write or stick labels on the manufacturer's box"]}
  - {question: "Who pays return postage?", evidence: ["You pay the return postage unless the item is faulty"]}
  - {question: "should i insure my return", evidence: ["We strongly advise insuring the parcel for its full value"]}
  - {question: "your guy checked my return yesterday, when do i see the cash", evidence: ["within five working days of our technician's inspection"]}
  - {question: "can i hang on to the freebie bag if the camera goes back", evidence: ["return it too or we will deduct its value"]}
  - {question: "How long is the warranty on new lenses?", evidence: ["New cameras and lenses carry a two-year manufacturer warranty"]}
  - {question: "are these proper british models or brought in from hong kong", evidence: ["official UK supply, never grey imports"]}
  - {question: "Does used gear have a warranty?", evidence: ["Used equipment comes with our own six-month warranty"]}
  - {question: "tripod blew over and the mount cracked, will you fix it free", evidence: ["The warranty excludes impact, sand, liquid damage and lens fungus"]}
  - {question: "shone a torch through my zoom and can see 2 tiny bits inside. defective?", evidence: ["specks of internal dust are normal and not a fault"]}
  - {question: "if the bloke at the market opens it up do i lose my gaurantee", evidence: ["Repairs by an unauthorised workshop will void your cover"]}
  - {question: "How long do repairs take?", evidence: ["Warranty repairs usually take three to four weeks"]}
  - {question: "I've got weddings booked, any chance of a loaner while mine's being fixed", evidence: ["Pro scheme can borrow a body free during repairs"]}
  - {question: "should I leave the SD in when it goes for repair", evidence: ["Remove your memory card first"]}
  - {question: "What's the cutoff for next day delivery?", evidence: ["Order by 5pm on a weekday"]}
  - {question: "how much is delivery", evidence: ["Delivery is £5.95, or free when you spend over £150"]}
  - {question: "Do you deliver on Saturdays?", evidence: ["Saturday delivery can be added for £11"]}
  - {question: "can next door take in my £900 lens if im out", evidence: ["need a signature and are never left with neighbours"]}
  - {question: "never bought from you before, can it go to my office instead", evidence: ["first orders must go to the cardholder's billing address"]}
  - {question: "how many batteries can you ship at once", evidence: ["Loose lithium batteries are limited to two per parcel"]}
  - {question: "cant afford it in one go, can i spread it", evidence: ["0% finance over 12 months is available from £400"]}
  - {question: "What deposit is needed for finance?", evidence: ["put down a 10% deposit"]}
  - {question: "could my old dslr go towards a mirrorless", evidence: ["We take digital cameras and lenses in part exchange"]}
  - {question: "How long is a trade-in quote valid?", evidence: ["Trade-in quotes are valid for 21 days"]}
  - {question: "what if you lowball me once youve seen my gear and i say no", evidence: ["you decline, we send your kit back free"]}
  - {question: "When am I charged for a pre-order?", evidence: ["no payment for pre-orders until stock arrives"]}
  - {question: "who gets the first batch of the new model", evidence: ["allocated strictly in the order they were placed"]}
  - {question: "can I cancel a preorder", evidence: ["cancel a pre-order at any time before dispatch"]}
  - {question: "Do you price match?", evidence: []}
  - {question: "im in lisbon, can you send a lens over here", evidence: []}
  - {question: "Do you accept PayPal?", evidence: []}
  - {question: "dad's into photography but i've no clue what he needs, do you do vouchers", evidence: []}
  - {question: "can I click and collect", evidence: []}
  - {question: "my accountant wants a VAT invoice, where is it", evidence: []}
  - {question: "Do you develop film?", evidence: []}
  - {question: "is there a link to see where the van's got to", evidence: []}
  - {question: "Is there a student discount?", evidence: []}
  - {question: "How much does the Pro scheme cost?", evidence: []}
  - {question: "my credit's a bit ropey, will the finance leave a hard search", evidence: []}
  - {question: "What is the returns address?", evidence: []}
  - {question: "selling my camera on, does the buyer get whats left of the warranty", evidence: []}
  - {question: "Which courier do you use?", evidence: []}
  - {question: "need it before a 10am shoot, what time does the saturday one turn up", evidence: []}
  - {question: "how much is an out of warranty repair", evidence: []}
  - {question: "roughly what would you give me for a five year old 70-200", evidence: []}
  - {question: "how long does it take to get the authorisation number", evidence: []}
