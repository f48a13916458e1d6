# An invented shoe shop. Model-written and model-labelled.
documents:
  faq.md: |
    # Hobnail Heron: your questions

    We have been making and selling sensible, good-looking shoes for longer than we care to admit. Here is what people ask us most.

    ## Sizing

    ### Do your shoes come up true to size?
    Our boots run about half a size large, so go down if you are between sizes. Trainers and loafers are true to size. All sizes on the site are UK sizes.

    ### Do you make wide fittings?
    Yes. The Drover and Towpath styles come in an extra-wide H fitting.

    ### Can I use my own orthotics?
    Every pair except our sandals has a removable footbed to make room for them.

    ### My feet are different sizes. Can I buy an odd pair?
    Sorry, we cannot split pairs or sell single shoes.

    ## Delivery

    ### What does it cost?
    UK delivery is £3.95, or free when you spend £80. It takes three to five working days with Parcelwren.

    ### Can I have them tomorrow?
    Order before 2pm Monday to Thursday for next-day delivery at £7.50. The next-day service is not available in the Highlands or Northern Ireland.

    ### Do you send abroad?
    Outside the UK we deliver only to Ireland, France and Germany, for £12. Import VAT and duty are included in the price at checkout.

    ### What if I'm out?
    The driver will try twice and then leave the parcel at a local collection point. It stays there for seven days before coming back to us.

    ## Returns

    ### How long do I have?
    You have 45 days from the day of delivery to send shoes back.

    ### Can I try them first?
    Of course, but please do it indoors on a carpet. We can't take back shoes with scuffed or dirty soles.

    ### Do I need the box?
    Yes, the shoebox is part of the product and must come back undamaged. Put it inside a bag or outer carton rather than sticking tape on it.

    ### Who pays?
    Returns from UK addresses are free of charge. Customers elsewhere arrange and pay for their own return postage.

    ### I don't have a printer. What do I do?
    Choose the QR code option and the drop-off shop prints the label for you.

    ### Can I exchange?
    We swap for another size of the same style at no cost. For a different colour or style, please return and reorder. The new pair is sent as soon as the courier scans your return.

    ### When will I be refunded?
    We refund within five working days of the parcel reaching our workshop. The money goes back to the card or account you paid with.

    ### Is anything excluded?
    Socks, insoles and opened tins of polish are not returnable. Outlet shoes have the same return rights as full-price ones.

    ## Looking after them

    ### Is there a guarantee?
    Stitching, eyelets and sole bonding are guaranteed for twelve months. Worn-down heels and natural creasing count as ordinary wear and aren't covered. To claim, email photographs of both shoes to mend@hobnailheron.example.com.

    ### Can you resole my boots?
    Our workshop resoles welted boots for £65, including postage both ways. Allow about four weeks for the work.

    ### Can they go in the washing machine?
    Please never machine wash any of our shoes. Brush off the mud, wipe with a damp cloth and let them dry away from radiators.

    ## Everything else

    ### How can I pay?
    We take Visa, Mastercard, PayPal and Apple Pay, and nothing else for now.

    ### Is there a student discount?
    Students get 10% off full-price styles after verifying a university email address.

    ### Can I talk to somebody?
    Ring 01632 960 214, weekdays from 9am to 5pm. You can also write to help@hobnailheron.example.com. We are a small team and we do read everything, including the compliments.
questions:
  - {question: "im usually a 7 and a half, which boot size shld i get", evidence: ["Our boots run about half a size large"]}
  - {question: "are the sizes american or british", evidence: ["All sizes on the site are UK sizes"]}
  - {question: "anything for really broad feet", evidence: ["Drover and Towpath styles come in an extra-wide H fitting"]}
  - {question: "podiatrist gave me inserts, will they go in the loafers", evidence: ["Every pair except our sandals has a removable footbed"]}
  - {question: "dog ate the left one. can i buy just a left", evidence: ["we cannot split pairs or sell single shoes"]}
  - {question: "min spend for free p&p", evidence: ["UK delivery is £3.95, or free when you spend £80"]}
  - {question: "which courier", evidence: ["three to five working days with Parcelwren"]}
  - {question: "next day cutoff time", evidence: ["Order before 2pm Monday to Thursday for next-day delivery"]}
  - {question: "can i get them overnight to Belfast", evidence: ["not available in the Highlands or Northern Ireland"]}
  - {question: "do you deliver to spain", evidence: ["we deliver only to Ireland, France and Germany"]}
  - {question: "will i get stung by customs in Dublin", evidence: ["Import VAT and duty are included in the price"]}
  - {question: "I work all day so nobody will answer the door", evidence: ["try twice and then leave the parcel at a local collection"]}
  - {question: "had them 5 weeks, never worn, can they still go back", evidence: ["You have 45 days from the day of delivery"]}
  - {question: "walked to the pub in them and the bottoms are a bit marked, can i return", evidence: ["can't take back shoes with scuffed or dirty soles"]}
  - {question: "husband recycled the box, does it matter", evidence: ["shoebox is part of the product and must come back undamaged"]}
  - {question: "is sending back from france free", evidence: ["Customers elsewhere arrange and pay for their own return postage"]}
  - {question: "no way of printing at home", evidence: ["Choose the QR code option and the drop-off shop prints"]}
  - {question: "can i change the brown for black", evidence: ["For a different colour or style, please return and reorder"]}
  - {question: "do u charge to go up a size", evidence: ["another size of the same style at no cost"]}
  - {question: "when does my replacement size get posted", evidence: ["sent as soon as the courier scans your return"]}
  - {question: "refund timescale", evidence: ["within five working days of the parcel reaching our workshop"]}
  - {question: "are clearance pairs returnable", evidence: ["Outlet shoes have the same return rights as full-price ones"]}
  - {question: "bottom is peeling away after 8 months", evidence: ["Stitching, eyelets and sole bonding are guaranteed for twelve months", "To claim, email photographs of both shoes"]}
  - {question: "leather has wrinkled across the toe is that under warrenty", evidence: ["natural creasing count as ordinary wear and aren't covered"]}
  - {question: "price for new soles", evidence: ["Our workshop resoles welted boots for £65"]}
  - {question: "how long would i be without my boots if you resole them", evidence: ["Allow about four weeks for the work"]}
  - {question: "can i chuck the trainers in on a 30 degree cycle", evidence: ["never machine wash any of our shoes"]}
  - {question: "amex?", evidence: ["We take Visa, Mastercard, PayPal and Apple Pay, and nothing else"]}
  - {question: "im at uni, any money off", evidence: ["Students get 10% off full-price styles"]}
  - {question: "is the phone line open saturday", evidence: ["Ring 01632 960 214, weekdays from 9am to 5pm"]}
  - {question: "are the Drover boots waterproof", evidence: []}
  - {question: "do you do an NHS discount", evidence: []}
  - {question: "how many days does delivery to germany take", evidence: []}
  - {question: "can i cancel my order before its sent", evidence: []}
  - {question: "do you make narrow fittings", evidence: []}
  - {question: "whats the biggest size you make", evidence: []}
  - {question: "can the courier collect my return from home", evidence: []}
  - {question: "do you sell gift cards", evidence: []}
  - {question: "can i visit the workshop to try a pair on", evidence: []}
  - {question: "which colour polish for the Towpath", evidence: []}
  - {question: "how many times can a boot be resoled", evidence: []}
  - {question: "put the wrong delivery address, can it be changed", evidence: []}
  - {question: "what if the size i want to exchange for is sold out", evidence: []}
  - {question: "are any of the shoes vegan", evidence: []}
  - {question: "can I pick a delivery time slot", evidence: []}
