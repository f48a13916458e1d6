# Model-written and model-labelled. An invented car parts supplier.
documents:
  conditions-of-sale.md: |
    # CONDITIONS OF SALE

    These Conditions govern every sale of goods ("Parts") by Gasket Row Autoparts LLC ("Seller") to any purchaser ("Buyer"). By submitting an order, Buyer acknowledges having read and agreed to be bound by them. Headings are for convenience only and shall not affect construction.

    **Article I. Orders and Price.** (a) No contract is formed until the Parts are dispatched. (b) Seller may cancel any order arising from a typographical pricing error. (c) Buyer may cancel without penalty at any time prior to dispatch. (d) Payment shall be made by credit card, debit card or wire transfer; money orders and personal checks are not accepted. (e) Sales tax shall be collected unless a valid resale certificate is on file. (f) Licensed repair shops may apply for net-30 account terms.

    **Article II. Fitment.** (a) Where Buyer supplies a vehicle identification number, Seller guarantees fitment and shall bear all return costs of a Part that does not fit. (b) Photographs are illustrative and may differ from the Part supplied. (c) Brake rotors and shock absorbers are sold singly unless otherwise stated. (d) Catalytic converters shall not be shipped to California, Colorado or New York.

    **Article III. Carriage.** (a) Delivery is made solely to addresses within the United States and Puerto Rico. (b) Ground carriage is charged at $11.50 per order and is waived above $149. (c) Engines, transmissions and body panels travel by freight and are delivered curbside only. (d) Visible freight damage must be noted on the delivery receipt before signing, failing which no claim shall lie. (e) Shortages shall be notified within five days of delivery. (f) A refused shipment shall be refunded less carriage in both directions.

    **Article IV. Returns.** (a) Uninstalled Parts may be returned within sixty (60) days of the invoice date. (b) No return shall be accepted without a prior written authorization number. (c) A restocking charge of twelve percent applies to returns not caused by Seller's error. (d) Electrical Parts, including sensors and control modules, are not returnable once unsealed. (e) Panels that have been painted or drilled are deemed accepted and may not be returned. (f) Sums due shall be credited within fourteen days of inspection.

    **Article V. Core Deposits.** (a) Remanufactured alternators, starters and calipers bear a refundable core deposit. (b) The deposit shall be repaid if the old unit is received within ninety days. (c) Cores must be drained of all fluids before shipment. (d) Cracked or disassembled cores shall receive no credit. (e) Seller shall furnish a prepaid label for the return of each core.

    **Article VI. Notices and Disputes.** (a) These Conditions are governed by the laws of the State of Ohio. (b) Disputes shall be resolved by binding individual arbitration, save for those eligible for small claims court. (c) Notices and inquiries shall be addressed to counter@gasketrow.example.com or 419-555-0163. (d) Should any provision be held unenforceable, the remainder shall continue in full force and effect.
  limited-warranty.md: |
    # LIMITED WARRANTY

    Subject to the exclusions hereinafter set forth, Seller warrants new Parts for twenty-four months or 24,000 miles, whichever first occurs. Salvaged Parts are warranted for ninety days only. Batteries are warranted for thirty-six months irrespective of mileage.

    Installation by a professional mechanic is not a condition of this warranty, provided that the vehicle manufacturer's procedures were observed. This warranty is void as to Parts used in racing, taxi or rideshare service. It terminates upon sale of the vehicle in which the Part is installed.

    A claimant shall submit the original invoice together with a written diagnosis. Buyer's sole remedy shall be replacement of the defective Part. A replacement is warranted only for the remainder of the original term. Where Buyer requires a replacement before inspection, Buyer shall purchase it and be reimbursed upon approval of the claim.

    SELLER SHALL NOT BE LIABLE FOR LABOR, TOWING OR RENTAL VEHICLE COSTS, NOR FOR ANY OTHER INCIDENTAL OR CONSEQUENTIAL LOSS, HOWSOEVER ARISING. Some states do not allow the exclusion of incidental damages, so the foregoing may not apply to you. No employee or agent has authority to enlarge this warranty.

    This instrument constitutes the entire agreement of the parties as to its subject matter and supersedes all prior representations, whether oral or written. No failure or delay by Seller in exercising any right shall operate as a waiver thereof. Seller shall be excused from performance for so long as it is prevented by fire, flood, strike or other cause beyond its reasonable control. Vehicle makes and models are named for purposes of identification only.
questions:
  - {question: "hasnt shipped yet can i back out", evidence: ["Buyer may cancel without penalty at any time prior to dispatch"]}
  - {question: "site showed a turbo for $9, do you have to honor it", evidence: ["Seller may cancel any order arising from a typographical pricing error"]}
  - {question: "can i mail a check", evidence: ["money orders and personal checks are not accepted"]}
  - {question: "im a reseller how do i avoid tax", evidence: ["unless a valid resale certificate is on file"]}
  - {question: "i run a garage, can i get billed monthly", evidence: ["Licensed repair shops may apply for net-30 account terms"]}
  - {question: "gave you my VIN and it still wont bolt on. who pays to send it back", evidence: ["Seller guarantees fitment and shall bear all return costs"]}
  - {question: "is the rotor price for a pair", evidence: ["Brake rotors and shock absorbers are sold singly"]}
  - {question: "can i get a cat sent to los angeles", evidence: ["Catalytic converters shall not be shipped to California"]}
  - {question: "ship to mexico", evidence: ["solely to addresses within the United States and Puerto Rico"]}
  - {question: "how much is shipping", evidence: ["charged at $11.50 per order and is waived above $149"]}
  - {question: "will the driver put the motor in my garage", evidence: ["travel by freight and are delivered curbside only"]}
  - {question: "truck is here and the hood is dented what do i do", evidence: ["Visible freight damage must be noted on the delivery receipt before signing"]}
  - {question: "only 3 of 4 plugs in the box, how long do i have to say", evidence: ["Shortages shall be notified within five days of delivery"]}
  - {question: "what if i just turn the package away at the door", evidence: ["A refused shipment shall be refunded less carriage in both directions"]}
  - {question: "return period", evidence: ["Uninstalled Parts may be returned within sixty (60) days"]}
  - {question: "do i need an rma", evidence: ["No return shall be accepted without a prior written authorization number"]}
  - {question: "my mistake, ordered the wrong side. any penalty", evidence: ["A restocking charge of twelve percent applies"]}
  - {question: "opened the o2 sensor but turns out that wasnt the problem, can it go back", evidence: ["including sensors and control modules, are not returnable once unsealed"]}
  - {question: "already sprayed the fender, can i return", evidence: ["Panels that have been painted or drilled are deemed accepted"]}
  - {question: "how long do i have to send in my old alternator", evidence: ["repaid if the old unit is received within ninety days"]}
  - {question: "took my old starter apart, still get the deposit?", evidence: ["Cracked or disassembled cores shall receive no credit"]}
  - {question: "do i pay postage on the core", evidence: ["Seller shall furnish a prepaid label for the return of each core"]}
  - {question: "can i take you to small claims", evidence: ["binding individual arbitration, save for those eligible for small claims court"]}
  - {question: "warranty on used junkyard parts", evidence: ["Salvaged Parts are warranted for ninety days only"]}
  - {question: "if i fit it myself in the driveway am i still covered", evidence: ["Installation by a professional mechanic is not a condition of this warranty"]}
  - {question: "i drive a cab, does the guarantee apply", evidence: ["void as to Parts used in racing, taxi or rideshare service"]}
  - {question: "pump failed, will you pay my mechanic for doing the job twice", evidence: ["SELLER SHALL NOT BE LIABLE FOR LABOR", "Buyer's sole remedy shall be replacement of the defective Part"]}
  - {question: "does the warranty start over on the replacement", evidence: ["warranted only for the remainder of the original term"]}
  - {question: "what paperwork for a warranty claim", evidence: ["submit the original invoice together with a written diagnosis"]}
  - {question: "contact number", evidence: ["addressed to counter@gasketrow.example.com or 419-555-0163"]}
  - {question: "how many days does ground take", evidence: []}
  - {question: "how much is the core deposit on a starter", evidence: []}
  - {question: "where do i find my vehicle identification number", evidence: []}
  - {question: "do body panels come primed", evidence: []}
  - {question: "do control modules arrive programmed", evidence: []}
  - {question: "can you recommend a mechanic for installation", evidence: []}
  - {question: "overnight delivery available?", evidence: []}
  - {question: "what is the credit limit on a net 30 account", evidence: []}
  - {question: "what hours is the counter open", evidence: []}
  - {question: "do you recycle old batteries", evidence: []}
  - {question: "how many miles are on your salvaged engines", evidence: []}
  - {question: "how long does it take to approve a warranty claim", evidence: []}
  - {question: "are the parts oem or aftermarket", evidence: []}
  - {question: "do i get a tracking number on dispatch", evidence: []}
  - {question: "is there a fee for paying by credit card", evidence: []}
