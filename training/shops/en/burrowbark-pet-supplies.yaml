# An invented pet supplies shop. Model-written and model-labelled.
documents:
  help-center.md: |
    # Burrowbark Help Center

    At Burrowbark, your pet's happiness is our top priority. Browse the articles below for quick answers.

    ## Orders and shipping

    Q: How much does shipping cost?
    A: Orders of $49 or more ship free, and all others ship for $6.99. Cat litter and aquariums carry a $5 heavy-item surcharge regardless of order value.

    Q: When will my order arrive?
    A: Most orders arrive in 1 to 3 business days. Frozen raw food ships only Monday through Wednesday, packed in dry ice.

    Q: Where do you ship?
    A: We serve all 50 states and military APO/FPO addresses. We do not ship internationally.

    Q: Do I need to be home?
    A: No signature is needed, and the driver will leave the box at your door.

    Q: Do you sell animals?
    A: We do not sell live animals, including fish and feeder insects.

    ## Repeat Bowl

    Q: What is Repeat Bowl?
    A: It is our automatic delivery program, and there is no membership fee. You save 25% on the first shipment and 5% on every one after that. Choose any interval from two to twelve weeks.

    Q: Can I make changes?
    A: Skip, reschedule or cancel under My Account up to 48 hours before shipment. We email a reminder four days before each order. Your card is charged on the day the order ships.

    ## Pharmacy

    Q: How do I order prescription items?
    A: Enter your clinic's details at checkout and we will contact your veterinarian for approval. Approval usually adds two business days to your order. Regular flea collars and supplements need no prescription.

    Q: Can medication be returned?
    A: Prescription medication cannot be returned once it has left our pharmacy. If we dispensed it incorrectly, call us immediately.

    Q: Can you tell me what is wrong with my pet?
    A: Our agents cannot give medical advice. In an emergency, go to your nearest animal hospital.

    ## Returns

    Q: What is your return policy?
    A: Most items can be returned within 100 days of delivery. Print a free return label from your order history. Refunds post to your original payment method in 3 to 5 business days.

    Q: What if my pet won't eat the food?
    A: Our Clean Bowl Promise refunds one opened bag per household each year. Please donate the remainder to a shelter instead of mailing it.

    Q: What if a harness or coat doesn't fit?
    A: We exchange it for another size free, as long as it is clean and free of hair. Measure around the widest part of the chest, just behind the front legs.

    Q: Are there exceptions?
    A: Engraved ID tags, frozen food and used litter boxes are non-returnable. If frozen food arrives thawed, send a photo the same day for a replacement.

    Q: Are toys guaranteed?
    A: Toys in the Ironjaw line are replaced once if destroyed within 60 days. Other toys are not covered against chewing. Automatic feeders, fountains and tank filters have a two-year warranty.

    Q: My pet has passed away. What can I do with unused supplies?
    A: We are very sorry. We will refund any unopened food, whenever it was bought.

    ## Payments and programs

    Q: How can I pay?
    A: We accept credit cards, debit cards, PayPal and Burrowbark gift cards. We do not accept checks or cash on delivery. We cannot bill pet insurers directly, but itemized invoices can be downloaded from your account.

    Q: Do you support rescues?
    A: Registered shelters and foster carers receive 12% off every order.

    ## Still need help?

    Our phone line, 555-0119, is staffed 24 hours a day. You can also email woof@burrowbark.example.com. Was this article helpful? Let us know!
questions:
  - {question: "delivery fee on a $30 order", evidence: ["all others ship for $6.99"]}
  - {question: "spent over 49 so why is there 5 bucks extra on my litter", evidence: ["Cat litter and aquariums carry a $5 heavy-item surcharge"]}
  - {question: "nearly out of kibble how fast can it get here", evidence: ["Most orders arrive in 1 to 3 business days"]}
  - {question: "will raw go out on a friday", evidence: ["Frozen raw food ships only Monday through Wednesday"]}
  - {question: "we're stationed on an army base, can you deliver", evidence: ["all 50 states and military APO/FPO addresses"]}
  - {question: "mexico shipping", evidence: ["We do not ship internationally"]}
  - {question: "ill be at work when it comes is that ok", evidence: ["the driver will leave the box at your door"]}
  - {question: "do u have live crickets for my gecko", evidence: ["We do not sell live animals, including fish and feeder insects"]}
  - {question: "autoship discount?", evidence: ["You save 25% on the first shipment and 5% on every"]}
  - {question: "does it cost anything to join repeat bowl", evidence: ["there is no membership fee"]}
  - {question: "we have food piling up, can i miss the next one", evidence: ["Skip, reschedule or cancel under My Account up to 48 hours"]}
  - {question: "do you warn me before the recurring order", evidence: ["We email a reminder four days before each order"]}
  - {question: "when does the money come out for my subscription", evidence: ["Your card is charged on the day the order ships"]}
  - {question: "how do i get the rx over to you", evidence: ["Enter your clinic's details at checkout"]}
  - {question: "vet switched her pills, can i send back the old ones", evidence: ["Prescription medication cannot be returned once it has left our pharmacy"]}
  - {question: "my dog keeps throwing up can one of you tell me what to give him", evidence: ["Our agents cannot give medical advice", "In an emergency, go to your nearest animal hospital"]}
  - {question: "bought a bed 2 months ago still returnable?", evidence: ["Most items can be returned within 100 days of delivery"]}
  - {question: "is there a charge for return postage", evidence: ["Print a free return label from your order history"]}
  - {question: "cat took one sniff and walked off. bag is open. am i stuck with it", evidence: ["Our Clean Bowl Promise refunds one opened bag per household"]}
  - {question: "harness too tight on my beagle", evidence: ["We exchange it for another size free"]}
  - {question: "where do i put the tape to size him for a coat", evidence: ["Measure around the widest part of the chest"]}
  - {question: "can i return the disc with his name and our number on", evidence: ["Engraved ID tags, frozen food and used litter boxes are non-returnable"]}
  - {question: "the raw patties were warm and squishy on arrival", evidence: ["If frozen food arrives thawed, send a photo the same day"]}
  - {question: "he shredded the ironjaw ring in a week lol", evidence: ["Ironjaw line are replaced once if destroyed within 60 days"]}
  - {question: "water fountain quit after a year", evidence: ["Automatic feeders, fountains and tank filters have a two-year warranty"]}
  - {question: "we had to put our girl to sleep and have sealed cans from last year", evidence: ["We will refund any unopened food, whenever it was bought"]}
  - {question: "can i pay the driver", evidence: ["We do not accept checks or cash on delivery"]}
  - {question: "need a reciept for my insurance claim", evidence: ["itemized invoices can be downloaded from your account"]}
  - {question: "i foster kittens, any price break", evidence: ["Registered shelters and foster carers receive 12% off every order"]}
  - {question: "anyone there to call at 2am", evidence: ["Our phone line, 555-0119, is staffed 24 hours a day"]}
  - {question: "how do i dispose of the dry ice", evidence: []}
  - {question: "do breeders get a discount", evidence: []}
  - {question: "can prescriptions go on repeat bowl", evidence: []}
  - {question: "how many letters fit on an id tag", evidence: []}
  - {question: "do gift cards expire", evidence: []}
  - {question: "what happens if my repeat bowl food is out of stock", evidence: []}
  - {question: "do you price match other pet stores", evidence: []}
  - {question: "can i get food samples", evidence: []}
  - {question: "is the aquarium glass under warranty for leaks", evidence: []}
  - {question: "how long does raw food keep in the freezer", evidence: []}
  - {question: "cant log in to my account how do i reset password", evidence: []}
  - {question: "can i pick my order up at the pharmacy", evidence: []}
  - {question: "which shelters do you donate to", evidence: []}
  - {question: "who is the shipping carrier", evidence: []}
  - {question: "do you sell pet insurance", evidence: []}
