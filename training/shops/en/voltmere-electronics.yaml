# Model-written and model-labelled. An invented consumer electronics retailer.
documents:
  returns-policy.md: |
    # Voltmere Electronics Return Policy

    At Voltmere, customer satisfaction is central to everything we do. This policy applies to purchases made online and at our retail locations.

    ## 1. Return periods

    1.1 Most products may be returned within 30 days of the delivery date.

    1.2 Cell phones and cellular tablets must be returned within 14 days.

    1.3 Purchases made between November 1 and December 24 may be returned until January 20.

    ## 2. Condition of merchandise

    2.1 Products must be accompanied by all cables, manuals and accessories. Opened drones, cameras and projectors carry a 15% restocking fee. All other opened products are accepted without a restocking fee.

    2.2 Customers must erase personal data and disable activation locks before returning a device. Voltmere accepts no responsibility for information left on returned hardware.

    2.3 The following are not returnable: downloaded software, prepaid cards, opened ink cartridges, and in-ear headphones with a broken hygiene seal.

    ## 3. Return methods

    3.1 By mail. Print a prepaid label from the Order History page. A label charge of $7.95 is deducted from your refund. The charge is waived for defective or incorrectly shipped products.

    3.2 In person. Online purchases may be returned free at any Voltmere store. Please bring your order confirmation and a government-issued photo ID.

    ## 4. Refunds

    4.1 Refunds are issued to the original form of payment. Processing is completed within five business days of receipt at our facility. Original delivery charges are not refunded.

    4.2 If a promotional item is not returned with the qualifying product, its retail value will be deducted.
  delivery.md: |
    # Delivery Information

    ## 1. Service area

    Voltmere delivers to the 48 contiguous United States only. We are unable to deliver to PO boxes or freight forwarders.

    ## 2. Services and charges

    2.1 Standard delivery takes three to five business days. It is free on orders of $59 or more and costs $5.99 otherwise.

    2.2 Next-business-day delivery is available for $21.99. Orders must be placed by 2 p.m. Central Time to qualify.

    2.3 Televisions of 55 inches and above are delivered by appointment. Our team will carry the television to the room of your choice. Wall mounting may be added at checkout for $129.

    ## 3. Receipt of goods

    3.1 An adult signature is required for orders above $400.

    3.2 A tracking number is emailed when your order leaves our warehouse.

    3.3 Transit damage must be reported within 72 hours of delivery. Please retain the carton until the claim has been resolved.

    ## 4. Store pickup

    Pickup orders are normally ready within two hours. They are held for seven days, after which they are canceled and refunded.
  customer-commitments.md: |
    # Our Commitments

    ## 1. Price matching

    1.1 Voltmere will match the advertised price of any authorized national retailer. The product must be identical, new and in stock. Auction sites and third-party marketplace sellers are excluded from matching.

    1.2 Should our own price fall within 10 days of purchase, we will refund the difference on request.

    ## 2. Warranty

    2.1 New products carry a one-year manufacturer's warranty. Certified refurbished products are covered for 90 days.

    2.2 Warranty coverage excludes liquid damage, cracked screens and unauthorized repairs.

    2.3 The optional VoltCare plan extends coverage to three years. VoltCare may be purchased up to 45 days after delivery.

    ## 3. Environmental responsibility

    We recycle old computers, phones and batteries free of charge at every store, regardless of where they were purchased. Voltmere continues to work with its suppliers to reduce the environmental impact of its operations.

    ## 4. Contact

    Customer Care can be reached at 1-800-555-0142 or care@voltmere.example.com. Representatives are available Monday through Saturday, 8 a.m. to 8 p.m. Central Time. Calls may be recorded for quality purposes. Voltmere reserves the right to amend these policies at any time, and nothing in them limits your rights under applicable state law.

    ## 5. Product information

    5.1 Specifications are provided by manufacturers and are believed to be accurate at the time of publication. Usable storage capacity is lower than the advertised figure because of formatting and preinstalled software. Battery life varies with settings and use.

    5.2 All product names and logos are the property of their respective owners. Their appearance on our website does not imply endorsement.

    ## 6. Product safety

    Voltmere monitors safety notices issued by manufacturers and regulators. Affected products are withdrawn from sale without delay, and current notices are published at voltmere.example.com/recalls. We thank you for choosing Voltmere and look forward to serving you again.
questions:
  - {question: "how long to send back a laptop", evidence: ["Most products may be returned within 30 days"]}
  - {question: "got a smartphone 3 weeks ago and hate it, too late?", evidence: ["Cell phones and cellular tablets must be returned within 14 days"]}
  - {question: "buying my dad a speaker in mid november for christmas, will he have time to take it back after", evidence: ["may be returned until January 20"]}
  - {question: "I unboxed the drone, do i lose any money sending it back", evidence: ["Opened drones, cameras and projectors carry a 15% restocking fee", "A label charge of $7.95 is deducted from your refund"]}
  - {question: "should i factory reset the tablet first", evidence: ["must erase personal data and disable activation locks"]}
  - {question: "tried the earbuds and they hurt. can they go back", evidence: ["in-ear headphones with a broken hygiene seal"]}
  - {question: "is return postage free", evidence: ["A label charge of $7.95 is deducted from your refund", "The charge is waived for defective or incorrectly shipped products"]}
  - {question: "ordered on the website, can i just drop it back at the mall branch", evidence: ["Online purchases may be returned free at any Voltmere store"]}
  - {question: "do i need my drivers license for an in store return", evidence: ["bring your order confirmation and a government-issued photo ID"]}
  - {question: "when do i see my money", evidence: ["Processing is completed within five business days of receipt"]}
  - {question: "console came with a free game, what if i keep the game and send the console back", evidence: ["its retail value will be deducted"]}
  - {question: "do you ship to hawaii", evidence: ["delivers to the 48 contiguous United States only"]}
  - {question: "po box ok?", evidence: ["unable to deliver to PO boxes"]}
  - {question: "cart is $42 whats shiping", evidence: ["free on orders of $59 or more and costs $5.99 otherwise"]}
  - {question: "latest i can order and still have it tomorrow", evidence: ["Orders must be placed by 2 p.m. Central Time"]}
  - {question: "can your guys hang the tv for me", evidence: ["Wall mounting may be added at checkout for $129"]}
  - {question: "does someone have to be home for a $900 laptop", evidence: ["An adult signature is required for orders above $400"]}
  - {question: "box was crushed and the monitor is smashed, how quick must i tell you", evidence: ["Transit damage must be reported within 72 hours"]}
  - {question: "cant get to the store til next week, how long will you keep my order", evidence: ["They are held for seven days"]}
  - {question: "will u match a price from an auction listing", evidence: ["Auction sites and third-party marketplace sellers are excluded"]}
  - {question: "bought it monday and now its $50 less on your site!!", evidence: ["within 10 days of purchase, we will refund the difference"]}
  - {question: "refurb warranty length", evidence: ["Certified refurbished products are covered for 90 days"]}
  - {question: "spilled coffee on my keyboard, does the guarantee help", evidence: ["Warranty coverage excludes liquid damage"]}
  - {question: "skipped the protection plan at checkout, can i still add it", evidence: ["VoltCare may be purchased up to 45 days after delivery"]}
  - {question: "i have a dead pc in the garage, will you take it off my hands", evidence: ["We recycle old computers, phones and batteries free of charge"]}
  - {question: "anyone answering phones on sunday", evidence: ["Representatives are available Monday through Saturday"]}
  - {question: "support email", evidence: ["reached at 1-800-555-0142 or care@voltmere.example.com"]}
  - {question: "can the refund go on a different card", evidence: ["Refunds are issued to the original form of payment"]}
  - {question: "do i get back what i paid to have it sent to me", evidence: ["Original delivery charges are not refunded"]}
  - {question: "how do i follow my parcel", evidence: ["A tracking number is emailed when your order leaves"]}
  - {question: "how much does voltcare cost", evidence: []}
  - {question: "can voltcare be transferred to a new owner", evidence: []}
  - {question: "what forms of payment do you take", evidence: []}
  - {question: "what time do the stores close", evidence: []}
  - {question: "can my wife collect my pickup order", evidence: []}
  - {question: "which carrier does standard delivery", evidence: []}
  - {question: "do i get a loaner phone during a warranty repair", evidence: []}
  - {question: "can i trade in my old phone for credit", evidence: []}
  - {question: "is the bracket included in wall mounting", evidence: []}
  - {question: "can i change the delivery address after ordering", evidence: []}
  - {question: "do refurbished phones get new batteries", evidence: []}
  - {question: "when does the prepaid label expire", evidence: []}
  - {question: "is there a student price", evidence: []}
  - {question: "can you transfer my data to the new device", evidence: []}
  - {question: "tracking says delivered but nothing is here what now", evidence: []}
