# Model-written and model-labelled. An invented watch retailer.
documents:
  conditions-of-sale.md: |
    # Conditions of Sale

    These Conditions govern every sale by Halvern & Pinion Limited ("the Company") to the purchaser ("the Customer").

    ## 1. Price and payment

    1.1 All prices are stated inclusive of VAT. Where a price is published in obvious error, the Company may cancel the order and refund all sums paid.

    1.2 Payment may be made by Visa, Mastercard, American Express or bank transfer. Orders exceeding £8,000 must be settled by bank transfer. Cryptocurrency and cash are not accepted.

    1.3 Interest-free finance over 24 months is available on watches above £750, subject to status. A deposit of twenty per cent is required for finance.

    1.4 The Company may request photographic identification before dispatch as a precaution against fraud.

    ## 2. Delivery

    2.1 Delivery within the United Kingdom is free of charge. Watches in stock are delivered within two working days of cleared payment. The Company does not deliver overseas.

    2.2 First orders shall be delivered only to the cardholder's billing address. An adult must sign for every consignment. Parcels shall not be left with neighbours or in lockers.

    2.3 Goods are insured by the Company until signed for. Outer packaging bears no branding or indication of its contents.

    ## 3. Returns

    3.1 The Customer may return a new watch within 21 days of delivery. Pre-owned watches may be returned within 14 days of delivery.

    3.2 The watch must be unworn, with all protective films intact. The presentation box, papers and spare links must be included. A missing presentation box incurs a deduction of £90.

    3.3 Bracelet adjustment performed by the Company does not affect the right of return. Engraved watches are excluded from return unless defective.

    3.4 The Customer shall obtain an authorisation number from returns@halvernpinion.example.com before sending any goods. Returns travel at the Customer's expense and must be insured for full value.

    3.5 Refunds shall be issued within fourteen days of inspection, to the original means of payment only. Upon return of a financed watch, the credit agreement is cancelled and the deposit repaid.

    3.6 One exchange is permitted per purchase, with any difference in price charged or refunded.

    ## 4. Warranty

    4.1 The movement of a new watch is warranted for five years. Pre-owned watches carry a twelve-month warranty. The warranty is not transferable to a subsequent owner.

    4.2 The warranty excludes straps, crystals, loss, theft and impact damage. Water ingress is excluded where the crown was not screwed down.

    4.3 The warranty is void if the case is opened by a third party.

    4.4 A mechanical watch gaining or losing up to fifteen seconds daily is within tolerance and shall not be deemed defective.

    4.5 Quartz batteries are replaced free during the first two years.

    4.6 Warranty repairs are ordinarily completed within eight weeks. The Company bears carriage both ways on valid warranty claims. Should repair prove impossible, a watch of equal value shall be supplied.

    ## 5. General

    5.1 Every pre-owned watch is supplied with a certificate of authenticity.

    5.2 Complaints shall be addressed in writing to the Managing Director at complaints@halvernpinion.example.com. These Conditions are governed by the law of England and Wales, and nothing in them limits the Customer's statutory rights.
questions:
  - {question: "Do prices include VAT?", evidence: ["All prices are stated inclusive of VAT"]}
  - {question: "site showed a 3 grand diver at £30 and i bought it, do you have to honour that", evidence: ["published in obvious error, the Company may cancel the order"]}
  - {question: "Do you accept Amex?", evidence: ["Visa, Mastercard, American Express or bank transfer"]}
  - {question: "want to put a 10k chronograph on my credit card for the points", evidence: ["Orders exceeding £8,000 must be settled by bank transfer"]}
  - {question: "bitcoin ok?", evidence: ["Cryptocurrency and cash are not accepted"]}
  - {question: "Do you offer finance?", evidence: ["Interest-free finance over 24 months is available on watches above £750"]}
  - {question: "if i go monthly how much do i put down", evidence: ["A deposit of twenty per cent is required for finance"]}
  - {question: "why am i being asked for my driving licence", evidence: ["photographic identification before dispatch as a precaution against fraud"]}
  - {question: "How much is delivery?", evidence: ["Delivery within the United Kingdom is free of charge"]}
  - {question: "How long does delivery take?", evidence: ["delivered within two working days of cleared payment"]}
  - {question: "i'm based in Dubai, can you get one out to me", evidence: ["The Company does not deliver overseas"]}
  - {question: "never bought from you before, can it come to my office", evidence: ["First orders shall be delivered only to the cardholder's billing address"]}
  - {question: "my 14 year old will be home, can he take it in", evidence: ["An adult must sign for every consignment"]}
  - {question: "Is the shipment insured?", evidence: ["Goods are insured by the Company until signed for"]}
  - {question: "its a surprise, will my husband guess from the parcel", evidence: ["Outer packaging bears no branding or indication of its contents"]}
  - {question: "What is the return period for a new watch?", evidence: ["return a new watch within 21 days of delivery"]}
  - {question: "how long to change my mind on a second hand one", evidence: ["Pre-owned watches may be returned within 14 days of delivery"]}
  - {question: "peeled the stickers off and wore it to dinner, still returnable?", evidence: ["The watch must be unworn, with all protective films intact"]}
  - {question: "Can I return it without the box?", evidence: ["A missing presentation box incurs a deduction of £90", "The presentation box, papers and spare links must be included"]}
  - {question: "if you take links out for me can i still send it back", evidence: ["performed by the Company does not affect the right of return"]}
  - {question: "Can I return an engraved watch?", evidence: ["Engraved watches are excluded from return unless defective"]}
  - {question: "How do I arrange a return?", evidence: ["obtain an authorisation number from returns@halvernpinion.example.com"]}
  - {question: "Is return postage free?", evidence: ["Returns travel at the Customer's expense"]}
  - {question: "could the money go to my wifes account instead", evidence: ["to the original means of payment only"]}
  - {question: "When are refunds issued?", evidence: ["Refunds shall be issued within fourteen days of inspection"]}
  - {question: "sending it back, what happens to my loan", evidence: ["the credit agreement is cancelled and the deposit repaid"]}
  - {question: "Can I exchange for a more expensive model?", evidence: ["One exchange is permitted per purchase, with any difference in price charged"]}
  - {question: "How long is the warranty?", evidence: ["The movement of a new watch is warranted for five years", "Pre-owned watches carry a twelve-month warranty"]}
  - {question: "Is the warranty transferable?", evidence: ["The warranty is not transferable to a subsequent owner"]}
  - {question: "dropped it on the tiles and the glass cracked, covered?", evidence: ["The warranty excludes straps, crystals, loss, theft and impact damage"]}
  - {question: "ok to let the guy at the market take the back off?", evidence: ["void if the case is opened by a third party"]}
  - {question: "my automatic runs 8 secs fast a day is it broken", evidence: ["gaining or losing up to fifteen seconds daily is within tolerance"]}
  - {question: "Do you replace batteries?", evidence: ["Quartz batteries are replaced free during the first two years"]}
  - {question: "How long does a warranty repair take?", evidence: ["Warranty repairs are ordinarily completed within eight weeks"]}
  - {question: "what if your watchmaker cant fix it", evidence: ["a watch of equal value shall be supplied"]}
  - {question: "how do i know the used ones arent fakes", evidence: ["Every pre-owned watch is supplied with a certificate of authenticity"]}
  - {question: "How do I make a complaint?", evidence: ["in writing to the Managing Director at complaints@halvernpinion.example.com"]}
  - {question: "Do you take trade-ins?", evidence: []}
  - {question: "id like to see it on my wrist first, got a showroom?", evidence: []}
  - {question: "How do I track my parcel?", evidence: []}
  - {question: "same model is £200 less elsewhere, will you beat it", evidence: []}
  - {question: "Do you sell gift vouchers?", evidence: []}
  - {question: "rather speak to someone, whats the number", evidence: []}
  - {question: "Is there a loyalty programme?", evidence: []}
  - {question: "the green dial is sold out, can i go on a list", evidence: []}
  - {question: "How do I delete my account?", evidence: []}
  - {question: "What does engraving cost?", evidence: []}
  - {question: "which lender is behind the monthly plan", evidence: []}
  - {question: "What are your bank details for a transfer?", evidence: []}
  - {question: "quartz is 4 years old now, what would a new battery set me back", evidence: []}
  - {question: "How often should the movement be serviced?", evidence: []}
  - {question: "sent you a scan of my passport, how long do you keep it", evidence: []}
  - {question: "Is there a charge for bracelet adjustment?", evidence: []}
  - {question: "got a bonus, any penalty for clearing the finance early", evidence: []}
  - {question: "Which courier delivers the watch?", evidence: []}
