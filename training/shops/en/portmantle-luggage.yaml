# Model-written and model-labelled. An invented luggage maker.
documents:
  limited-warranty.md: |
    # Portmantle Limited Warranty

    PLEASE READ THIS DOCUMENT CAREFULLY. It gives you specific legal rights, and you may have other rights that vary from state to state.

    **Section 1. Term.** Hard-shell suitcases are warranted for ten years from purchase. Backpacks and duffels are warranted for three years. Removable power banks are warranted for twelve months.

    **Section 2. Scope.** Coverage extends to cracked shells, wheels, telescoping handles and zippers. Functional damage caused by an airline is covered, provided that you submit the airline's damage report. The warranty follows the bag, including when it is given away or resold.

    **Section 3. Exclusions.** Scuffs, scratches and dents that do not impair use are excluded. We are not responsible for lost or stolen luggage, or for damage to the contents of any bag. Damage by animals is likewise excluded.

    **Section 4. Claims.** Submit photographs and proof of purchase at repairs.portmantle.example.com. Portmantle pays shipping both ways for covered repairs. Repairs are ordinarily completed within 15 business days. Replacement wheels can be mailed to you with a tool for home fitting. Travelers abroad may use a local repairer and claim up to $60 back.

    **Section 5. Remedy.** Where repair is impracticable, we will supply the closest current model. We cannot guarantee that a replacement will match the original color. No cash refunds are given under this warranty.

    **Section 6. Locks.** A forgotten combination is not a defect, but we will reset the lock for $15.
  orders-and-returns.md: |
    # Orders and returns

    We want you to set off with the right bag. Here is what to expect before and after it arrives. Please take a moment to read it before you pack for your first trip.

    ## Returns
    You have 100 days from delivery to return a bag. Test-pack it at home, but bags that have traveled cannot be returned. Monogrammed items are not eligible for return or exchange. Start your return from the Orders tab of your account.

    Return shipping is $20 per suitcase and $8 for smaller bags. Exchanges for another size or color ship free in both directions. If you no longer have the carton, any sturdy box will do. Remove the power bank and keep it, as carriers will not accept it in a return. If you return part of a set, the pieces you keep are repriced individually.

    Refunds are credited to your original card within two weeks of receipt.

    ## Shipping
    Ground shipping is free in the contiguous US and takes 4 to 7 business days. Two-day air is $35 per bag. Shipping to Alaska and Hawaii costs $50 per order. Monogramming adds five business days to any service. Sets arrive nested, with the smaller cases packed inside the largest.

    We can deliver to hotels if the guest name matches the order. We do not ship to freight forwarders or outside the US. No signature is required on delivery.

    ## Payment
    Pay by credit card, Apple Pay or Portmantle gift card. Monthly installments are offered on orders of $250 and up. Companies ordering 20 or more bags qualify for corporate pricing.
questions:
  - {question: "How long is the suitcase warranty?", evidence: ["Hard-shell suitcases are warranted for ten years from purchase"]}
  - {question: "my rucksack is 4 years old, still under guarantee?", evidence: ["Backpacks and duffels are warranted for three years"]}
  - {question: "the charger thing quit after 8 months", evidence: ["Removable power banks are warranted for twelve months"]}
  - {question: "Are zippers covered?", evidence: ["Coverage extends to cracked shells, wheels, telescoping handles and zippers"]}
  - {question: "came off the carousel split open, do you deal with that", evidence: ["Functional damage caused by an airline is covered"]}
  - {question: "Is the warranty transferable?", evidence: ["The warranty follows the bag, including when it is given away"]}
  - {question: "one flight and its covered in black marks, can i claim", evidence: ["Scuffs, scratches and dents that do not impair use are excluded"]}
  - {question: "someone walked off with my case on the train, will you replace it", evidence: ["We are not responsible for lost or stolen luggage"]}
  - {question: "laptop got smashed inside when the shell cracked, do you pay for it", evidence: ["or for damage to the contents of any bag"]}
  - {question: "puppy chewed the handle. covered?", evidence: ["Damage by animals is likewise excluded"]}
  - {question: "How do I file a warranty claim?", evidence: ["Submit photographs and proof of purchase at repairs.portmantle.example.com"]}
  - {question: "Who pays shipping for repairs?", evidence: ["Portmantle pays shipping both ways for covered repairs"]}
  - {question: "how long do repairs take", evidence: ["Repairs are ordinarily completed within 15 business days"]}
  - {question: "dont want to mail the whole thing for one spinner, can i do it myself", evidence: ["Replacement wheels can be mailed to you with a tool"]}
  - {question: "im in rome and the handle snapped, can i get it fixed here", evidence: ["may use a local repairer and claim up to $60 back"]}
  - {question: "What happens if my bag can't be repaired?", evidence: ["we will supply the closest current model"]}
  - {question: "Will the replacement be the same color?", evidence: ["cannot guarantee that a replacement will match the original color"]}
  - {question: "broke in year 3, id rather have my money than a fix", evidence: ["No cash refunds are given under this warranty"]}
  - {question: "cant remember my 3 digit code", evidence: ["we will reset the lock for $15"]}
  - {question: "What is the return period?", evidence: ["You have 100 days from delivery to return a bag"]}
  - {question: "took it to denver for a weekend and its too small, can it go back", evidence: ["bags that have traveled cannot be returned"]}
  - {question: "Can I return a monogrammed bag?", evidence: ["Monogrammed items are not eligible for return or exchange"]}
  - {question: "how do i start a return", evidence: ["Start your return from the Orders tab of your account"]}
  - {question: "How much is return shipping?", evidence: ["Return shipping is $20 per suitcase and $8 for smaller bags"]}
  - {question: "would it cost me to go up to the large instead", evidence: ["Exchanges for another size or color ship free in both directions"]}
  - {question: "already recycled the packaging, what do i send it back in", evidence: ["any sturdy box will do"]}
  - {question: "Should I leave the battery in for a return?", evidence: ["Remove the power bank and keep it"]}
  - {question: "got the trio but only want the carry on, do i keep the bundle rate", evidence: ["the pieces you keep are repriced individually"]}
  - {question: "When will I be refunded?", evidence: ["credited to your original card within two weeks of receipt"]}
  - {question: "Is shipping free?", evidence: ["Ground shipping is free in the contiguous US"]}
  - {question: "flying friday, can i pay to get it sooner", evidence: ["Two-day air is $35 per bag"]}
  - {question: "whats postage to honolulu", evidence: ["Shipping to Alaska and Hawaii costs $50 per order"]}
  - {question: "Does monogramming delay shipping?", evidence: ["Monogramming adds five business days to any service"]}
  - {question: "paid for 3 suitcases and only one big one showed up!", evidence: ["Sets arrive nested, with the smaller cases packed inside the largest"]}
  - {question: "Can you deliver to my hotel?", evidence: ["We can deliver to hotels if the guest name matches"]}
  - {question: "do i need to be home to sign", evidence: ["No signature is required on delivery"]}
  - {question: "Can I pay monthly?", evidence: ["Monthly installments are offered on orders of $250 and up"]}
  - {question: "Can I cancel my order?", evidence: []}
  - {question: "will the small one fit in the overhead on a budget airline", evidence: []}
  - {question: "Do you have any stores?", evidence: []}
  - {question: "im cabin crew, is there a deal for us", evidence: []}
  - {question: "How do I track my shipment?", evidence: []}
  - {question: "price dropped $40 the day after i ordered, can i get that back", evidence: []}
  - {question: "how do I clean the lining", evidence: []}
  - {question: "got an old case from another brand, do you do trade ins", evidence: []}
  - {question: "Can I add a gift message?", evidence: []}
  - {question: "How much does monogramming cost?", evidence: []}
  - {question: "if i go monthly am i paying intrest on top", evidence: []}
  - {question: "What percentage is the corporate discount?", evidence: []}
  - {question: "got a trip while mines in for repair, do you lend a spare", evidence: []}
  - {question: "Are the locks TSA approved?", evidence: []}
  - {question: "airline wrecked it in may, is there a deadline for sending you their report", evidence: []}
  - {question: "do your gift cards expire", evidence: []}
  - {question: "got my repair receipt from rome, how long till the $60 reaches me", evidence: []}
  - {question: "How much is a new power bank?", evidence: []}
