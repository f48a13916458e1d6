# Model-written and model-labelled. An invented phone case shop.
documents:
  shipping.md: |
    # Shipping & Payment

    Thank you for shopping with Clonkproof! Every case is printed to order. Production takes 2-4 business days before shipping. All orders are sent from our facility in Shenzhen.

    | Method | Transit time | Fee |
    |---|---|---|
    | Economy | 10-20 business days | Free |
    | Priority | 6-9 business days | $6 |
    | Courier | 3-5 business days | $19 |

    We deliver to more than 80 countries worldwide. Courier service requires a street address and a phone number. Cases and accessories may arrive in separate packages. Production pauses for ten days over Lunar New Year.

    **Tracking.** Follow your package at clonkproof.example.com/track. Tracking may not update for up to a week while in customs. If your order has not arrived after 35 business days, we will reship or refund it.

    **Taxes.** VAT is included for EU and UK orders. Customers elsewhere are responsible for any import fees.

    **Changes.** You may change the model, design or address within 6 hours of ordering. Orders cannot be canceled once printing has started.

    **Payment.** We accept credit cards, PayPal, Apple Pay and Google Pay. Cash on delivery is not available. All orders are billed in US dollars. The charge appears on your statement as CLNK ONLINE. Pending charges from failed payments disappear within seven days.

    **Promotions.** Buy two cases and get a third free, applied automatically in your cart. The lowest-priced case is the free one. This offer cannot be combined with discount codes.
  returns-warranty.md: |
    # Returns & Warranty

    ## Returns

    We accept returns of catalog designs within 15 days of delivery. Cases with your own photo or text are not returnable unless misprinted. Screen protectors cannot be returned once the backing film is removed.

    Please do NOT send returns to the address on the package. Email support@clonkproof.example.com to receive your nearest return address. Return shipping is paid by the customer. We strongly suggest a tracked service, as we cannot refund returns lost in the mail.

    Refunds are processed within 5 business days after inspection. Priority and Courier fees are non-refundable. If you return part of a promotion, the refund is recalculated without the free case.

    ## Wrong model?

    It is easy to mix up a Pro and a Pro Max. If you chose the wrong model, we will send the correct one for $8, and you keep the original. You can find your model name under Settings, then About.

    ## Warranty

    All cases have a 12-month warranty against cracking, peeling and loose magnets. Clear cases that turn yellow within six months are replaced once. Everyday scuffs and scratches are not covered. Our warranty covers the case only, never damage to your phone. Straps and charms have a 90-day warranty.

    To make a claim, send a photo and your order number through clonkproof.example.com/claim. You pay only $4 shipping for a warranty replacement. A replacement does not restart the warranty period. If your design is discontinued, you may choose any other at the same price.

    ## Custom uploads

    Photos should be at least 1500 pixels wide. We do not reprint for blur caused by low-resolution uploads. We cannot print logos or characters that you do not own. Uploaded images are deleted from our servers after 60 days.
questions:
  - {question: "ordered 2 days ago why hasnt it shipped", evidence: ["Production takes 2-4 business days before shipping"]}
  - {question: "Where do you ship from?", evidence: ["All orders are sent from our facility in Shenzhen"]}
  - {question: "How long does free shipping take?", evidence: ["Economy | 10-20 business days | Free"]}
  - {question: "new phone is naked and im scared, fastest option?", evidence: ["Courier | 3-5 business days | $19"]}
  - {question: "Do you ship internationally?", evidence: ["We deliver to more than 80 countries worldwide"]}
  - {question: "can the courier one go to my po box", evidence: ["Courier service requires a street address and a phone number"]}
  - {question: "case came but the strap wasnt in the envelope", evidence: ["Cases and accessories may arrive in separate packages"]}
  - {question: "Where can I track my order?", evidence: ["Follow your package at clonkproof.example.com/track"]}
  - {question: "trackign stuck on the same line for 5 days", evidence: ["Tracking may not update for up to a week while in customs"]}
  - {question: "What if my order never arrives?", evidence: ["after 35 business days, we will reship or refund it"]}
  - {question: "Is VAT included for the UK?", evidence: ["VAT is included for EU and UK orders"]}
  - {question: "ordered an hour ago and now i like the cherry one more", evidence: ["change the model, design or address within 6 hours of ordering"]}
  - {question: "Can I cancel?", evidence: ["Orders cannot be canceled once printing has started"]}
  - {question: "Do you take Google Pay?", evidence: ["We accept credit cards, PayPal, Apple Pay and Google Pay"]}
  - {question: "can i pay the postman when it comes", evidence: ["Cash on delivery is not available"]}
  - {question: "What currency are prices in?", evidence: ["All orders are billed in US dollars"]}
  - {question: "theres a CLNK thing on my bank app is that you", evidence: ["The charge appears on your statement as CLNK ONLINE"]}
  - {question: "checkout errored but the money looks taken", evidence: ["Pending charges from failed payments disappear within seven days"]}
  - {question: "Do I need a code for the 3 for 2?", evidence: ["get a third free, applied automatically in your cart"]}
  - {question: "got 3 in my cart and now my coupon is rejected", evidence: ["This offer cannot be combined with discount codes"]}
  - {question: "What is the return period?", evidence: ["returns of catalog designs within 15 days of delivery"]}
  - {question: "made one with my cats face on it and changed my mind", evidence: ["your own photo or text are not returnable unless misprinted"]}
  - {question: "Can I return a screen protector?", evidence: ["Screen protectors cannot be returned once the backing film is removed"]}
  - {question: "shall i just post it back to the sender on the label", evidence: ["do NOT send returns to the address on the package", "Email support@clonkproof.example.com to receive your nearest return address"]}
  - {question: "Are returns free?", evidence: ["Return shipping is paid by the customer"]}
  - {question: "How long do refunds take?", evidence: ["Refunds are processed within 5 business days after inspection"]}
  - {question: "returned it and the refund is short by the $6 i paid for priority", evidence: ["Priority and Courier fees are non-refundable"]}
  - {question: "it arrived and doesnt fit, turns out i have the 14 not the 15", evidence: ["we will send the correct one for $8"]}
  - {question: "no clue which phone i have", evidence: ["find your model name under Settings, then About"]}
  - {question: "How long is the warranty on cases?", evidence: ["All cases have a 12-month warranty"]}
  - {question: "my see through case looks tea stained after 3 months", evidence: ["Clear cases that turn yellow within six months are replaced once"]}
  - {question: "screen smashed with your case on, will you pay for the repair", evidence: ["covers the case only, never damage to your phone"]}
  - {question: "How do I make a warranty claim?", evidence: ["send a photo and your order number through clonkproof.example.com/claim"]}
  - {question: "Is a warranty replacement free?", evidence: ["You pay only $4 shipping for a warranty replacement"]}
  - {question: "do i get a fresh year on the new one you sent", evidence: ["A replacement does not restart the warranty period"]}
  - {question: "What resolution should my photo be?", evidence: ["Photos should be at least 1500 pixels wide"]}
  - {question: "can i put my football teams badge on it", evidence: ["We cannot print logos or characters that you do not own"]}
  - {question: "Do your cases work with wireless charging?", evidence: []}
  - {question: "need 200 for a company event, better price?", evidence: []}
  - {question: "Do you have a student discount?", evidence: []}
  - {question: "upgraded my phone, can you recycle the old case", evidence: []}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "im an illustrator, how do i get my art in your range", evidence: []}
  - {question: "Do you make tablet cases?", evidence: []}
  - {question: "can i wipe it down with alcohol", evidence: []}
  - {question: "What are your support hours?", evidence: []}
  - {question: "Is South Africa one of the countries you deliver to?", evidence: []}
  - {question: "ballpark what will the import fee be in brazil", evidence: []}
  - {question: "How long does a warranty claim take to be approved?", evidence: []}
  - {question: "my pic is a heic off my iphone, will the uploader take that", evidence: []}
  - {question: "When does the buy two get one offer end?", evidence: []}
  - {question: "is the $19 one dhl or fedex", evidence: []}
  - {question: "What is the warranty on screen protectors?", evidence: []}
  - {question: "does putting my own photo on cost more than a normal design", evidence: []}
  - {question: "How many characters of custom text can I add?", evidence: []}
