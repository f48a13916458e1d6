# Model-written and model-labelled. An invented maker of leather bags.
documents:
  refund-policy.md: |
    # Refund policy

    We have a 30-day return policy, which means you have 30 days after receiving your item to request a return.

    To be eligible for a return, your bag must be unused, free of scratches and in its cotton dust bag. You'll also need the receipt or proof of purchase.

    To start a return, contact us at care@awlwick.example.com. If your return is accepted, we'll send you a shipping label and instructions. A $12 label fee will be deducted from your refund. We do not charge a restocking fee. Items sent back without first requesting a return will not be accepted.

    ## Damages and issues

    Please inspect your order upon reception and contact us within 7 days if the item is damaged or incorrect. Scars, wrinkles and tonal variation are natural to full-grain hides and are not defects.

    ## Exceptions / non-returnable items

    Monogrammed goods cannot be returned or exchanged. Unfortunately, we cannot accept returns on Workshop Seconds or gift cards. Bags purchased from a stockist must be returned to that stockist.

    ## Exchanges

    The fastest way to get a different color is to return your item and make a separate purchase.

    ## Refunds

    We will notify you once we've received and inspected your return. If approved, you'll be refunded on your original payment method within 10 business days. If more than 15 business days have passed since approval, please contact us. Customers who choose store credit instead receive a 10% bonus.

    ## Warranty

    Stitching, rivets and buckles are warranted for the lifetime of the bag. Zippers and linings are warranted for three years. The warranty does not cover water damage, dye transfer from clothing, or airline handling. It stays with the bag, so second owners are covered too. No registration is required. Repairs usually take four to six weeks. Damage outside the warranty can be repaired for a fee, starting at $35.
  shipping-policy.md: |
    # Shipping policy

    All orders are processed within 1 to 3 business days, excluding weekends and holidays. Monogramming requires an additional five business days. You may cancel for a full refund any time before your order ships, unless it has already been monogrammed.

    ## Domestic rates and estimates

    | Option | Estimated time | Price |
    |---|---|---|
    | Ground | 4-7 business days | $9, free over $200 |
    | Two-day air | 2 business days | $28 |

    All domestic orders travel with UPS. We are unable to deliver to PO boxes. Alaska and Hawaii orders carry a $25 surcharge. A signature is required on orders over $400.

    ## Local pickup

    You can skip the shipping fees with free pickup at our workshop, 18 Bark Mill Lane. Pickup hours are Wednesday to Saturday, 11am to 5pm. Please bring your confirmation email with you.

    ## International shipping

    We ship to Canada, the UK and Australia for a flat $45. Duties and taxes are collected at checkout, so nothing is due on delivery.

    ## How do I check the status of my order?

    When your order has shipped, you will receive an email with a tracking number. Please allow 48 hours for the tracking information to become available.
questions:
  - {question: "What is your return policy?", evidence: ["30 days after receiving your item to request a return"]}
  - {question: "took the tote to work for a week and it's too heavy, can I send it back", evidence: ["your bag must be unused, free of scratches"]}
  - {question: "does the cloth pouch it came in have to go back too", evidence: ["free of scratches and in its cotton dust bag"]}
  - {question: "Do I need a receipt to return?", evidence: ["You'll also need the receipt or proof of purchase"]}
  - {question: "How do I return a bag?", evidence: ["To start a return, contact us at care@awlwick.example.com"]}
  - {question: "Who pays for return shipping?", evidence: ["A $12 label fee will be deducted from your refund"]}
  - {question: "Is there a restocking fee?", evidence: ["We do not charge a restocking fee"]}
  - {question: "can i just mail it to the address on the box without telling anyone", evidence: ["without first requesting a return will not be accepted"]}
  - {question: "satchel showed up crushed, how soon do you need to hear", evidence: ["contact us within 7 days if the item is damaged"]}
  - {question: "theres a little healed line in the leather on the flap, is mine a dud", evidence: ["natural to full-grain hides and are not defects"]}
  - {question: "had his initials put on it and then we broke up. refund?", evidence: ["Monogrammed goods cannot be returned or exchanged"]}
  - {question: "Are Workshop Seconds returnable?", evidence: ["we cannot accept returns on Workshop Seconds"]}
  - {question: "got it at a boutique that carries your line, do i send it to you", evidence: ["Bags purchased from a stockist must be returned to that stockist"]}
  - {question: "Can I exchange for another color?", evidence: ["return your item and make a separate purchase"]}
  - {question: "How long does a refund take?", evidence: ["refunded on your original payment method within 10 business days"]}
  - {question: "approved a month ago and still nothing on my statment", evidence: ["more than 15 business days have passed since approval, please contact us"]}
  - {question: "Can I get store credit instead?", evidence: ["choose store credit instead receive a 10% bonus"]}
  - {question: "seam is coming undone after nine years, too late?", evidence: ["Stitching, rivets and buckles are warranted for the lifetime"]}
  - {question: "How long is the zipper warranty?", evidence: ["Zippers and linings are warranted for three years"]}
  - {question: "my jeans turned the back of it blue, is that covered", evidence: ["does not cover water damage, dye transfer from clothing"]}
  - {question: "found one at a thrift store, does the guarantee apply to me", evidence: ["second owners are covered too"]}
  - {question: "Do I have to register my warranty?", evidence: ["No registration is required"]}
  - {question: "How long do repairs take?", evidence: ["Repairs usually take four to six weeks"]}
  - {question: "puppy chewed the handle, happy to pay to get it fixed", evidence: ["can be repaired for a fee, starting at $35"]}
  - {question: "How soon do orders ship?", evidence: ["All orders are processed within 1 to 3 business days"]}
  - {question: "will adding initials hold it up", evidence: ["Monogramming requires an additional five business days"]}
  - {question: "Can I cancel my order?", evidence: ["cancel for a full refund any time before your order ships"]}
  - {question: "How much is ground shipping?", evidence: ["$9, free over $200"]}
  - {question: "in a rush for an anniversary, whats the quickest you do", evidence: ["Two-day air | 2 business days | $28"]}
  - {question: "Which carrier do you use?", evidence: ["All domestic orders travel with UPS"]}
  - {question: "Do you ship to PO boxes?", evidence: ["We are unable to deliver to PO boxes"]}
  - {question: "any extra for honolulu", evidence: ["Alaska and Hawaii orders carry a $25 surcharge"]}
  - {question: "will they leave my $550 duffel on the porch if im out", evidence: ["A signature is required on orders over $400"]}
  - {question: "Can I pick up my order?", evidence: ["free pickup at our workshop, 18 Bark Mill Lane"]}
  - {question: "Do you ship internationally?", evidence: ["We ship to Canada, the UK and Australia"]}
  - {question: "am i going to get a surprise customs bill in toronto", evidence: ["Duties and taxes are collected at checkout"]}
  - {question: "got the number this morning but tracking shows nothing", evidence: ["allow 48 hours for the tracking information to become available"]}
  - {question: "What cards do you accept?", evidence: []}
  - {question: "bit pricey for me, can i pay it off monthly", evidence: []}
  - {question: "How do I clean the leather?", evidence: []}
  - {question: "will my 16 inch laptop go in the messenger", evidence: []}
  - {question: "Do you offer a military discount?", evidence: []}
  - {question: "its for her graduation, can you put a note in", evidence: []}
  - {question: "Do you have vegan options?", evidence: []}
  - {question: "forgot to put my coupon in, can you add it after", evidence: []}
  - {question: "Do you price match?", evidence: []}
  - {question: "How much is monogramming?", evidence: []}
  - {question: "roughly how many days for it to reach sydney", evidence: []}
  - {question: "Who pays shipping for warranty repairs?", evidence: []}
  - {question: "cant get to the workshop for a while, how long will you hold it", evidence: []}
  - {question: "How long is store credit valid?", evidence: []}
  - {question: "do i get a loaner while mine's being fixed", evidence: []}
  - {question: "How much cheaper are Workshop Seconds?", evidence: []}
  - {question: "which stockist is closest to denver", evidence: []}
  - {question: "Is there parking at the workshop?", evidence: []}
