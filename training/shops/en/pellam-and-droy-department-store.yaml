# Model-written and model-labelled. An invented department store.
documents:
  returns-policy.md: |
    # Pellam & Droy Returns Policy

    ## 1. Our commitment
    1.1 Most merchandise may be returned within 60 days of the delivery date. Items must be unused and have their original tags attached.

    1.2 Shorter periods apply in certain departments:

    | Department | Return period |
    |---|---|
    | Fine jewelry and watches | 14 days from delivery |
    | Furniture and area rugs | 7 days from delivery |
    | Small kitchen electrics | 30 days from delivery |

    1.3 Purchases made in November or December may be returned until February 28, except in the departments listed above.

    ## 2. Exclusions
    2.1 We do not accept returns of gourmet food, monogrammed goods or altered garments. Items with prices ending in .97 are final sale.

    2.2 Cosmetics and fragrances may be returned even if gently used. Evening gowns are accepted only with the black security ribbon intact.

    ## 3. Making a return
    3.1 Online purchases can be returned free at any Pellam & Droy store. Please bring your packing slip or order confirmation email. Without proof of purchase, we issue merchandise credit at the lowest recent price.

    3.2 To return by mail, print a label from the Order History page. A label fee of $8.95 is deducted from your refund. This fee is waived for Droy Circle cardholders.

    ## 4. Refunds and exchanges
    4.1 Refunds are issued to the original form of payment. Mailed returns are refunded within 10 business days of reaching our facility. Original shipping and gift wrap charges are not refundable.

    4.2 Gift recipients receive a merchandise credit, and the purchaser is not notified.

    4.3 Exchanges are available in stores only and cannot be processed by mail. We recommend that customers who cannot visit us place a new order.
  shipping-and-payment.md: |
    # Shipping and Payment

    ## 1. Shipping services
    1.1 Standard shipping takes 4 to 6 business days. It costs $9.95 and is free on orders of $125 or more. Two-day shipping is available for $22 per order.

    1.2 We ship to all 50 states and to military addresses. We do not currently ship to other countries. Fragrances and aerosols must travel by ground service.

    1.3 Because we fulfill orders from several locations, your items may arrive in separate packages at no additional charge.

    ## 2. Store pickup
    2.1 Pickup orders are usually ready within three hours. We hold them for eight days, after which they are canceled and refunded. You may name an alternate pickup person at checkout.

    ## 3. Payment
    3.1 We accept Visa, Mastercard, American Express and PayPal. Up to four gift cards may be applied to one order. Your card is charged when each item ships.

    3.2 Only one promotional code may be used per order. If we lower a price within 10 days of purchase, we will refund the difference on request.

    ## 4. Customer care
    4.1 Our associates are committed to making every visit a pleasant one. For assistance, write to care@pellamdroy.example.com and include your order number. Pellam & Droy reserves the right to revise these terms at any time.
questions:
  - {question: "What is your return window?", evidence: ["returned within 60 days of the delivery date"]}
  - {question: "do tags have to be on to return", evidence: ["must be unused and have their original tags attached"]}
  - {question: "How long do I have to return a watch?", evidence: ["Fine jewelry and watches | 14 days from delivery"]}
  - {question: "rug came two weeks ago and it clashes with everything, too late?", evidence: ["Furniture and area rugs | 7 days from delivery"]}
  - {question: "got a toaster i dont need, how long to send it back", evidence: ["Small kitchen electrics | 30 days from delivery"]}
  - {question: "Buying sweaters for Christmas on Black Friday. Will the kids get extra time to take them back?", evidence: ["November or December may be returned until February 28"]}
  - {question: "Which items can't be returned?", evidence: ["returns of gourmet food, monogrammed goods or altered garments", "Items with prices ending in .97 are final sale"]}
  - {question: "had my initials put on a robe, can it still go back", evidence: ["do not accept returns of gourmet food, monogrammed goods"]}
  - {question: "the skirt was 39.97, am i stuck with it", evidence: ["prices ending in .97 are final sale"]}
  - {question: "tried the foundation once and it makes me orange. refund?", evidence: ["Cosmetics and fragrances may be returned even if gently used"]}
  - {question: "Can I return an evening gown?", evidence: ["accepted only with the black security ribbon intact"]}
  - {question: "Can I return an online order in store?", evidence: ["Online purchases can be returned free at any"]}
  - {question: "lost the reciept and the email, what now", evidence: ["Without proof of purchase, we issue merchandise credit"]}
  - {question: "where do I get a return label", evidence: ["print a label from the Order History page"]}
  - {question: "why did i get about nine bucks less back than i paid", evidence: ["A label fee of $8.95 is deducted from your refund"]}
  - {question: "Do Droy Circle cardholders pay for returns?", evidence: ["This fee is waived for Droy Circle cardholders"]}
  - {question: "How long do refunds take?", evidence: ["refunded within 10 business days of reaching our facility"]}
  - {question: "will the money land back on the visa i used", evidence: ["Refunds are issued to the original form of payment"]}
  - {question: "Is shipping refunded?", evidence: ["Original shipping and gift wrap charges are not refundable"]}
  - {question: "will my mother in law find out if I take her present back", evidence: ["the purchaser is not notified"]}
  - {question: "Can I exchange by mail?", evidence: ["in stores only and cannot be processed by mail"]}
  - {question: "how long is standard shipping", evidence: ["Standard shipping takes 4 to 6 business days"]}
  - {question: "cart is at $110, do i have to pay postage", evidence: ["costs $9.95 and is free on orders of $125 or more"]}
  - {question: "How much is two day shipping?", evidence: ["Two-day shipping is available for $22 per order"]}
  - {question: "my son is stationed at an APO, can you get socks to him", evidence: ["all 50 states and to military addresses"]}
  - {question: "Do you ship internationally?", evidence: ["We do not currently ship to other countries"]}
  - {question: "can perfume be sent by air", evidence: ["Fragrances and aerosols must travel by ground service"]}
  - {question: "ordered five things and theres only two in the box", evidence: ["your items may arrive in separate packages"]}
  - {question: "When will my pickup order be ready?", evidence: ["Pickup orders are usually ready within three hours"]}
  - {question: "away till next week, will the store hang on to my stuff", evidence: ["We hold them for eight days"]}
  - {question: "could my husband grab it from the counter for me", evidence: ["You may name an alternate pickup person at checkout"]}
  - {question: "Do you take Amex?", evidence: ["We accept Visa, Mastercard, American Express and PayPal"]}
  - {question: "how many gift cards can I use", evidence: ["Up to four gift cards may be applied to one order"]}
  - {question: "When is my card charged?", evidence: ["Your card is charged when each item ships"]}
  - {question: "got two coupons, do they stack", evidence: ["Only one promotional code may be used per order"]}
  - {question: "bought a coat monday and now its 30% off!! anything you can do", evidence: ["If we lower a price within 10 days of purchase", "we will refund the difference on request"]}
  - {question: "customer service email", evidence: ["write to care@pellamdroy.example.com and include your order number"]}
  - {question: "Can I cancel my order?", evidence: []}
  - {question: "just noticed I typed my old apartment at checkout, can that be fixed", evidence: []}
  - {question: "How do I track my package?", evidence: []}
  - {question: "the vase turned up in pieces, will you send another", evidence: []}
  - {question: "Do watches come with a warranty?", evidence: []}
  - {question: "im in college, any money off for that", evidence: []}
  - {question: "Do you have a wedding registry?", evidence: []}
  - {question: "says delivered but my porch is empty", evidence: []}
  - {question: "how do i reset my password", evidence: []}
  - {question: "How much is gift wrap?", evidence: []}
  - {question: "found a merchandise credit from 2 years ago in a drawer, still good?", evidence: []}
  - {question: "What is the APR on the Droy Circle card?", evidence: []}
  - {question: "want to drop my return off after work, how late is the store open", evidence: []}
  - {question: "Which carrier do you use for standard shipping?", evidence: []}
  - {question: "its 3pm, have i missed todays cutoff for two-day", evidence: []}
  - {question: "how long is the return label valid", evidence: []}
  - {question: "does my husband need to show his license at pickup", evidence: []}
  - {question: "What is the customer care phone number?", evidence: []}
