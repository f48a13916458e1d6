# Model-written and model-labelled. An invented computer parts shop.
documents:
  kb-rma.md: |
    # KB-104: Returns and RMA

    Applies to: components, peripherals. Audience: all customers.

    ## Unwanted items

    Window: 21 days from delivery. Sealed items: refunded in full. Opened items: refunded minus a 10% handling fee. Revealed licence keys: no refund under any circumstances. Opened thermal paste and coolant: not returnable.

    ## Faulty items

    1. Update the BIOS and reseat the part.
    2. Open a ticket at rma.bitforge.example.com with the serial number.
    3. Pack the part in an anti-static bag inside a rigid box.
    4. Attach the prepaid label that we email for all faulty parts.

    Bench testing takes up to four working days. Parts that fail within 30 days are replaced with new stock. Later failures are repaired or replaced with a refurbished equivalent. If no fault is found, a €20 test fee applies. Replacements are never sent before the faulty part arrives.

    > **Warning:** Motherboards must be shipped with the socket cover fitted. Bent socket pins count as customer damage and are not covered.

    > **Warning:** Returned drives are wiped on arrival. We do not offer data recovery.

    ## Known non-faults

    Coil whine is normal and does not qualify as a defect. Monitors qualify for replacement at three or more dead pixels. Benchmark results vary from sample to sample, and figures on product pages are supplied by the manufacturer.

    Was this article helpful? Let us know below.
  kb-warranty.md: |
    # KB-117: Warranty scope

    Default term: 24 months from the invoice date. Power supplies: seven years. Memory modules: lifetime cover. Open-box stock: 12 months.

    Enabling XMP or EXPO memory profiles does not affect cover. Delidding or manual overvolting voids the warranty. Fitting a water block is allowed if the stock cooler is refitted before return. Cards used for cryptocurrency mining are limited to six months. SSD cover ends early once the rated write endurance is exceeded.

    Serial stickers must be present and legible. Claims on parts without them are rejected automatically, as we cannot match the unit to an order.

    See also: KB-104, KB-131.
  kb-orders.md: |
    # KB-131: Orders, stock and shipping

    ## Stock

    Stock counts refresh every few minutes. Adding an item to the basket does not reserve it. New graphics cards are limited to one per household. Pre-orders are charged in full at checkout and filled in the order received. If the price drops before a pre-order ships, you pay the lower price. Orders cannot be edited; cancel from the dashboard and order again.

    ## Shipping

    Destinations: Germany, Austria, Belgium and the Netherlands only. Standard parcel: €5.90, two to three working days. Express parcel: €16.90, next working day if ordered by 15:00. All orders ship in plain boxes with no product branding. Parcels worth over €500 need a one-time PIN at the door. Orders ship complete, so one delayed line holds the whole parcel.

    ## Payment

    Accepted: credit card, PayPal, SEPA transfer. Not accepted: cryptocurrency or cash on delivery. Transfers must arrive within five days or the order is released. Business buyers outside Germany can enter a VAT ID for tax-free invoicing.

    Related: KB-104, KB-140.
  kb-services.md: |
    # KB-140: Bench services and support

    Services can be added to the basket like any other product. All work is carried out in-house at ESD-safe stations by our own technicians.

    BIOS update before dispatch: €12 per board. Full system assembly: €99, including a 12-hour stress test. Assembly adds six working days to the order. We do not build with parts supplied by the customer. Spare screws, cables and retail boxes are shipped with the finished system. An operating system is installed only if a licence is in the same order.

    Not sure whether your parts work together? Send us your list for a free compatibility check. Recommendations are given in good faith and are based on the manufacturers' published specifications at the time of asking.

    Support channels: ticket system or support@bitforge.example.com. Hours: Monday to Friday, 09:00 to 17:00 CET. Our warehouse has no counter and is closed to visitors. Please do not open several tickets for one issue, as this slows the queue for everyone, including you.

    ## Writing a good ticket

    1. Put the order number in the subject line.
    2. List every part in the system, including those bought elsewhere.
    3. Describe what you expected and what happened instead.
    4. Note any beep codes or debug lights.
    5. Tell us what you have already tried.

    Tickets close automatically after seven days without a reply from you. Abusive messages are not answered. This article is reviewed regularly and may change without notice.
questions:
  - {question: "how long to return ram i dont need", evidence: ["Window: 21 days from delivery"]}
  - {question: "broke the seal on the gpu, do i get everything back", evidence: ["Opened items: refunded minus a 10% handling fee"]}
  - {question: "saw the windows code but never activated it, refund?", evidence: ["Revealed licence keys: no refund under any circumstances"]}
  - {question: "mobo is doa how do i start an rma", evidence: ["Open a ticket at rma.bitforge.example.com with the serial number"]}
  - {question: "do i pay to send a dead psu back", evidence: ["prepaid label that we email for all faulty parts"]}
  - {question: "card died in week 2, will i get a brand new one or a refurb", evidence: ["Parts that fail within 30 days are replaced with new stock"]}
  - {question: "what if it works fine when you try it", evidence: ["If no fault is found, a €20 test fee applies"]}
  - {question: "do you cross ship", evidence: ["Replacements are never sent before the faulty part arrives"]}
  - {question: "dropped the cpu into the socket and mangled some pins, warranty?", evidence: ["Bent socket pins count as customer damage and are not covered"]}
  - {question: "can you rescue my photos off the failed disk", evidence: ["We do not offer data recovery"]}
  - {question: "gpu makes a high pitched buzz in games is that faulty", evidence: ["Coil whine is normal and does not qualify as a defect"]}
  - {question: "one black dot on my screen, enough for a swap?", evidence: ["Monitors qualify for replacement at three or more dead pixels"]}
  - {question: "psu warranty", evidence: ["Power supplies: seven years"]}
  - {question: "does xmp void anything", evidence: ["Enabling XMP or EXPO memory profiles does not affect cover"]}
  - {question: "want to put my card in a custom loop, do i lose cover", evidence: ["Fitting a water block is allowed if the stock cooler is refitted"]}
  - {question: "peeled the barcode label off for looks, can i still claim", evidence: ["Serial stickers must be present and legible", "Claims on parts without them are rejected automatically"]}
  - {question: "is it held for me while its in my cart", evidence: ["Adding an item to the basket does not reserve it"]}
  - {question: "me and my roommate both want the new gpu, can we get 2", evidence: ["New graphics cards are limited to one per household"]}
  - {question: "when am i billed for a preorder", evidence: ["Pre-orders are charged in full at checkout"]}
  - {question: "forgot a fan can i add it to my order", evidence: ["Orders cannot be edited; cancel from the dashboard and order again"]}
  - {question: "shipping to switzerland?", evidence: ["Germany, Austria, Belgium and the Netherlands only"]}
  - {question: "will the neighbours be able to tell whats inside", evidence: ["All orders ship in plain boxes with no product branding"]}
  - {question: "case is delayed, will the rest come first", evidence: ["Orders ship complete, so one delayed line holds the whole parcel"]}
  - {question: "bitcoin?", evidence: ["Not accepted: cryptocurrency or cash on delivery"]}
  - {question: "can you flash the board so it boots with a newer cpu", evidence: ["BIOS update before dispatch: €12 per board"]}
  - {question: "how much to put the pc together for me", evidence: ["Full system assembly: €99"]}
  - {question: "can i send in my old ssd to go in the build", evidence: ["We do not build with parts supplied by the customer"]}
  - {question: "first build, can someone look over what ive picked", evidence: ["Send us your list for a free compatibility check"]}
  - {question: "i live nearby can i come and get it", evidence: ["Our warehouse has no counter and is closed to visitors"]}
  - {question: "next day cost and cutoff", evidence: ["€16.90, next working day if ordered by 15:00"]}
  - {question: "when will graphics cards be back in stock", evidence: []}
  - {question: "how many days until a refund reaches paypal", evidence: []}
  - {question: "can i buy an extended warranty", evidence: []}
  - {question: "whats your iban for the sepa transfer", evidence: []}
  - {question: "does open box stock include all the accessories", evidence: []}
  - {question: "do i get the stress test results", evidence: []}
  - {question: "can you deliver to a parcel locker", evidence: []}
  - {question: "which thermal paste do you use in builds", evidence: []}
  - {question: "i lost the one time pin how do i get another", evidence: []}
  - {question: "do you buy used graphics cards", evidence: []}
  - {question: "volume pricing for business buyers?", evidence: []}
  - {question: "is backlight bleed on a monitor a defect", evidence: []}
  - {question: "is support available in dutch", evidence: []}
  - {question: "parcel arrived crushed how long do i have to report it", evidence: []}
  - {question: "how do i delete my dashboard account", evidence: []}
