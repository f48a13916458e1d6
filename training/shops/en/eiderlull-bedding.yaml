# Model-written and model-labelled. An invented bedding shop.
documents:
  help.md: |
    # Eiderlull Help

    Thank you for shopping with Eiderlull. We hope you sleep beautifully, but if something is keeping you up, the answer is probably below.

    ## Returns & exchanges

    ### Can I sleep on it first?
    Sheets and duvet covers come with a 60-night trial, even if washed. Your trial begins on the day your parcel is delivered.

    ### What about everything else?
    - Pillows and duvets can be returned within 30 days if still vacuum-sealed.
    - Throws and blankets must be unused and returned within 30 days.
    - Embroidered and custom-size pieces cannot be returned.
    - Clearance bedding can be exchanged but not refunded.

    ### How do I return something?
    Book your return at eiderlull.example.com/returns with your postal code. Returns within Canada are free of charge. US customers pay a $15 return fee. Please launder any used bedding before sending it back. You don't need the fabric bag it came in. Used returns are donated to local shelters and never resold.

    ### I ordered the wrong size.
    We send the new size as soon as the carrier scans your return. If it costs more, we will email a link to pay the difference.

    ### When will I be refunded?
    Refunds take up to 12 business days after your parcel reaches us. Anything paid by gift card is refunded to a new gift card. If your bank card has since been closed, we will refund by e-transfer.

    ## Shipping

    | Destination | Time | Price |
    |---|---|---|
    | Canadian provinces | 3 to 6 business days | $10, free over $150 |
    | Yukon, NWT and Nunavut | 10 to 15 business days | $30 |
    | United States | 5 to 9 business days | $20 |

    We do not offer express shipping at the moment. US orders are sent with all duties prepaid. Weighted blankets ship separately and carry a $12 heavy-item surcharge. Not sure about a shade? Order up to five fabric swatches for free.

    ### Can I change my order?
    Orders can be changed or cancelled within two hours of checkout. Text us at 555-0142 for the fastest response.

    ## Payment

    We accept Visa, Mastercard, Interac debit and PayPal. All orders are billed in Canadian dollars. Back-ordered items are charged at the time of ordering. Newsletter subscribers get 10% off their first order.

    ## Warranty

    ### What is covered?
    Sheets are warranted against tears, failed seams and worn elastic for one year. Down duvets and pillows are warranted for five years. To claim, email a photo of the problem and care label to rest@eiderlull.example.com. Approved claims receive a replacement of the affected piece only, rather than the whole set.

    ### What is not covered?
    Discolouration from bleach or acne creams is not covered. Tumble drying on high heat voids the warranty.

    ### Is this normal?
    Linen sheds lint for the first few washes. Our sheets are cut large to allow for about 4% shrinkage. Duvets need up to 48 hours to regain their loft after unpacking, and any natural down smell fades after a day of airing.
questions:
  - {question: "How long is the trial on sheets?", evidence: ["Sheets and duvet covers come with a 60-night trial"]}
  - {question: "put the sheets through the machine twice and still scratchy, too late to send back?", evidence: ["come with a 60-night trial, even if washed"]}
  - {question: "When does the trial start?", evidence: ["Your trial begins on the day your parcel is delivered"]}
  - {question: "slept on the pillow one night and my neck hates it, refund?", evidence: ["can be returned within 30 days if still vacuum-sealed"]}
  - {question: "Can I return a throw?", evidence: ["Throws and blankets must be unused and returned within 30 days"]}
  - {question: "had our names stitched on the shams and the weddings off", evidence: ["Embroidered and custom-size pieces cannot be returned"]}
  - {question: "Are clearance items refundable?", evidence: ["Clearance bedding can be exchanged but not refunded"]}
  - {question: "how do I make a return", evidence: ["Book your return at eiderlull.example.com/returns with your postal code"]}
  - {question: "Are returns free?", evidence: ["Returns within Canada are free of charge", "US customers pay a $15 return fee"]}
  - {question: "im in vermont, what'll it cost me to send these back", evidence: ["US customers pay a $15 return fee"]}
  - {question: "Do I need to wash sheets before returning?", evidence: ["Please launder any used bedding before sending it back"]}
  - {question: "my kid ran off with the little cloth pouch, will you still accept the return", evidence: ["You don't need the fabric bag it came in"]}
  - {question: "could i end up with sheets someone else slept in", evidence: ["Used returns are donated to local shelters and never resold"]}
  - {question: "When does my exchange ship?", evidence: ["as soon as the carrier scans your return"]}
  - {question: "swapping queen for king which is pricier, how do i cover the extra", evidence: ["we will email a link to pay the difference"]}
  - {question: "How long do refunds take?", evidence: ["up to 12 business days after your parcel reaches us"]}
  - {question: "used a voucher from my aunt to buy it, do i get cash back", evidence: ["paid by gift card is refunded to a new gift card"]}
  - {question: "switched banks and that visa doesnt exist anymore, where does the money go", evidence: ["has since been closed, we will refund by e-transfer"]}
  - {question: "What's the free shipping minimum?", evidence: ["$10, free over $150"]}
  - {question: "how long to whitehorse", evidence: ["Yukon, NWT and Nunavut | 10 to 15 business days"]}
  - {question: "How much is shipping to the US?", evidence: ["United States | 5 to 9 business days | $20"]}
  - {question: "in laws arrive in two days, can i pay to rush it", evidence: ["We do not offer express shipping at the moment"]}
  - {question: "Will I pay duties in the US?", evidence: ["US orders are sent with all duties prepaid"]}
  - {question: "whats the extra 12 bucks in my cart for", evidence: ["Weighted blankets ship separately and carry a $12 heavy-item surcharge"]}
  - {question: "cant tell on screen if the sage matches my walls", evidence: ["Order up to five fabric swatches for free"]}
  - {question: "Can I cancel my order?", evidence: ["changed or cancelled within two hours of checkout"]}
  - {question: "quickest way to get hold of someone", evidence: ["Text us at 555-0142 for the fastest response"]}
  - {question: "Do you accept debit?", evidence: ["We accept Visa, Mastercard, Interac debit and PayPal"]}
  - {question: "are prices USD or CAD", evidence: ["All orders are billed in Canadian dollars"]}
  - {question: "Is there a first order discount?", evidence: ["Newsletter subscribers get 10% off their first order"]}
  - {question: "fitted sheet keeps pinging off, corners lost their stretch after 7 months", evidence: ["against tears, failed seams and worn elastic for one year"]}
  - {question: "What's the warranty on down duvets?", evidence: ["Down duvets and pillows are warranted for five years"]}
  - {question: "How do I make a warranty claim?", evidence: ["email a photo of the problem and care label to rest@eiderlull.example.com"]}
  - {question: "one pillowcase ripped, do i get a full new set", evidence: ["a replacement of the affected piece only"]}
  - {question: "my teens benzoyl peroxide left orange patches, can i claim", evidence: ["Discolouration from bleach or acne creams is not covered"]}
  - {question: "Will the sheets shrink?", evidence: ["cut large to allow for about 4% shrinkage"]}
  - {question: "comforter is flat as a pancake out of the bag, is it a dud", evidence: ["Duvets need up to 48 hours to regain their loft"]}
  - {question: "How do I track my parcel?", evidence: []}
  - {question: "i run a b&b with 9 rooms, do you do trade rates", evidence: []}
  - {question: "Do you have a showroom?", evidence: []}
  - {question: "marked delivered but nothing in the lobby, what now", evidence: []}
  - {question: "Do you offer gift wrap?", evidence: []}
  - {question: "my set went on sale a week later, can you adjust the price", evidence: []}
  - {question: "do you ship to PO boxes", evidence: []}
  - {question: "are the geese treated ok", evidence: []}
  - {question: "Do you have a rewards program?", evidence: []}
  - {question: "How much is embroidery?", evidence: []}
  - {question: "need an odd size for our camper, how long do those take to sew", evidence: []}
  - {question: "How long do swatches take to arrive?", evidence: []}
  - {question: "does the newsletter 10% work on clearance stuff", evidence: []}
  - {question: "Which carrier handles returns?", evidence: []}
  - {question: "my mattress is 16 inches thick, will the fitted go over it", evidence: []}
  - {question: "How many times can I use the trial?", evidence: []}
  - {question: "its 9pm sunday, is anyone answering texts now", evidence: []}
  - {question: "when will back-ordered items ship", evidence: []}
