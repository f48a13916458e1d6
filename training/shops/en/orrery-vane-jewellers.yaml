# An invented jeweller. Model-written and model-labelled.
documents:
  terms.md: |
    # Conditions of Sale

    These Conditions govern every sale of goods by Orrery Vane Jewellers Limited ("the Company") to a consumer ("the Customer"). Headings are for convenience only and do not affect interpretation.

    ## 1. Price and payment

    1.1 All prices are stated in pounds sterling and are inclusive of VAT.

    1.2 Payment shall be made by debit card, credit card or bank transfer. Cheques and cryptocurrency are not accepted.

    1.3 Purchases exceeding £750 may be paid in ten interest-free monthly instalments, subject to status.

    1.4 Where goods have been listed at a manifestly incorrect price, the Company may rescind the contract and repay all sums received.

    ## 2. Commissions

    2.1 Bespoke commissions require a non-refundable deposit of forty per cent. The balance falls due prior to despatch.

    2.2 Commissioned pieces are ordinarily completed within eight weeks of design approval.

    2.3 Engraving of up to twenty characters is provided without charge.

    ## 3. Delivery

    3.1 Stock items shall be despatched within two working days of cleared payment.

    3.2 Every consignment is fully insured by the Company until delivered. The signature of an adult is required upon delivery. Consignments shall in no circumstances be left with a neighbour or in a safe place.

    3.3 Outer packaging bears no indication of the sender or the contents.

    3.4 Delivery is made to the United Kingdom and Channel Islands exclusively, at no cost to the Customer.

    ## 4. Returns

    4.1 The Customer may return goods within thirty days following receipt, provided that the security tag remains intact.

    4.2 Clause 4.1 shall not apply to (a) engraved or bespoke articles; or (b) earrings for pierced ears, on grounds of hygiene.

    4.3 Goods shall be returned by insured post at the Customer's own expense. Risk in returned goods remains with the Customer until the Company receives them.

    4.4 Any diamond grading certificate must accompany the goods, failing which £150 shall be withheld from the refund.

    4.5 Reimbursement shall be made within fourteen days of the goods being received, by the means of payment originally used.

    4.6 The recipient of a gift may obtain a credit note but not a monetary refund. Credit notes lapse twenty-four months after the date of issue.

    ## 5. General

    5.1 These Conditions are governed by the law of England and Wales. Nothing in them limits the Customer's statutory rights. Should any provision be held unenforceable, the remainder shall continue in force.

    5.2 Complaints shall be addressed in writing to secretary@orreryvane.example.com and will be answered within ten working days.
  warranty.md: |
    # Limited Warranty and Aftercare

    1. The Company warrants its jewellery against defects of manufacture for five years from the date of purchase.

    2. The warranty is personal to the original purchaser and may not be assigned.

    3. The warranty does not extend to loss, theft or accidental damage. Tarnishing of silver and wear to gold plating are natural processes and are likewise excluded.

    4. Stones under 0.10 carat which come loose from their setting shall be replaced free during the warranty period.

    5. Work carried out by any other jeweller renders this warranty void.

    6. One resizing of a ring is provided free within ninety days of purchase. Subsequent resizing is charged at £55 per ring. Full eternity rings cannot be resized by reason of their construction.

    7. The Customer is entitled to complimentary cleaning and polishing once each year.

    8. A written valuation for insurance purposes is supplied on request for a fee of £40.

    9. The Customer is advised to remove jewellery before swimming, bathing or using household chemicals. All alloys used by the Company are free of nickel.

    10. Claims shall be submitted with proof of purchase to aftercare@orreryvane.example.com. The Company shall determine, acting reasonably, whether an article is to be repaired or replaced.
questions:
  - {question: "is tax added on top at checkout", evidence: ["stated in pounds sterling and are inclusive of VAT"]}
  - {question: "can i pay in bitcoin", evidence: ["Cheques and cryptocurrency are not accepted"]}
  - {question: "ring is 1200 quid, can i spread the cost", evidence: ["Purchases exceeding £750 may be paid in ten interest-free monthly instalments"]}
  - {question: "how much upfront for a custom design", evidence: ["Bespoke commissions require a non-refundable deposit of forty per cent"]}
  - {question: "we broke up and the ring is still being made for me. do i get my down payment back", evidence: ["require a non-refundable deposit of forty per cent"]}
  - {question: "lead time on custom peices", evidence: ["ordinarily completed within eight weeks of design approval"]}
  - {question: "what would it cost to put our initials inside the band", evidence: ["Engraving of up to twenty characters is provided without charge"]}
  - {question: "do i have to sign for it", evidence: ["The signature of an adult is required upon delivery"]}
  - {question: "can the postie give it to the lady next door", evidence: ["in no circumstances be left with a neighbour"]}
  - {question: "im proposing and she gets the post, will she be able to tell what it is", evidence: ["Outer packaging bears no indication of the sender or the contents"]}
  - {question: "ship to australia?", evidence: ["made to the United Kingdom and Channel Islands exclusively"]}
  - {question: "how much is delivery", evidence: ["at no cost to the Customer"]}
  - {question: "how long do I have to change my mind", evidence: ["may return goods within thirty days following receipt"]}
  - {question: "can i send back studs", evidence: ["earrings for pierced ears, on grounds of hygiene"]}
  - {question: "locket has her name on it but she doesnt like it, refund?", evidence: ["shall not apply to (a) engraved or bespoke articles"]}
  - {question: "who pays return postage", evidence: ["returned by insured post at the Customer's own expense"]}
  - {question: "cant find the paperwork for the diamond, can I still return", evidence: ["failing which £150 shall be withheld from the refund"]}
  - {question: "when do i get paid back", evidence: ["Reimbursement shall be made within fourteen days"]}
  - {question: "my aunt bought me this bracelet, can i have the cash instead", evidence: ["may obtain a credit note but not a monetary refund"]}
  - {question: "is my credit note from last year still good", evidence: ["Credit notes lapse twenty-four months after the date of issue"]}
  - {question: "where do i complain", evidence: ["Complaints shall be addressed in writing to secretary@orreryvane.example.com"]}
  - {question: "guarantee length", evidence: ["against defects of manufacture for five years"]}
  - {question: "got one of your rings second hand, am i covered", evidence: ["personal to the original purchaser and may not be assigned"]}
  - {question: "shut my bangle in the car door, is that under warranty", evidence: ["does not extend to loss, theft or accidental damage"]}
  - {question: "one of the tiny side diamonds dropped out", evidence: ["come loose from their setting shall be replaced free"]}
  - {question: "ok if my local shop solders the chain or does that affect cover", evidence: ["Work carried out by any other jeweller renders this warranty void"]}
  - {question: "ring spins on my finger, bought last month. can you make it smaller", evidence: ["One resizing of a ring is provided free within ninety days"]}
  - {question: "my insurer wants a document saying what its worth", evidence: ["A written valuation for insurance purposes is supplied on request"]}
  - {question: "nickle allergy - safe?", evidence: ["All alloys used by the Company are free of nickel"]}
  - {question: "can i keep it on in the pool", evidence: ["advised to remove jewellery before swimming, bathing or using household chemicals"]}
  - {question: "how long does resizing take", evidence: []}
  - {question: "are your diamonds lab grown", evidence: []}
  - {question: "what fonts can i pick for engraving", evidence: []}
  - {question: "does it come in a gift box", evidence: []}
  - {question: "can you use my grandmothers stones in a commission", evidence: []}
  - {question: "what happens if i miss a monthly instalment", evidence: []}
  - {question: "which lab issues the grading certificate", evidence: []}
  - {question: "how do i measure my ring size", evidence: []}
  - {question: "how much is it to redo gold plating", evidence: []}
  - {question: "do you deliver on saturdays", evidence: []}
  - {question: "do you buy old gold jewellery", evidence: []}
  - {question: "can i buy an extended warranty", evidence: []}
  - {question: "will i get a tracking number on despatch", evidence: []}
  - {question: "is there a minimum price for a bespoke piece", evidence: []}
  - {question: "is the silver hallmarked", evidence: []}
