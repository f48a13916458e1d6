# Model-written and model-labelled. An invented stationery shop.
documents:
  help.md: |
    # Blotmouse Paper Co. help page

    Everything you might need to know about ordering pens, paper and ink from us, in list form, because we love a list.

    ## Postage

    | Service | Cost | Usually takes |
    |---|---|---|
    | Letterbox (stickers, cards, refills) | £1.80 | 3-5 working days |
    | Tracked parcel | £3.90 | 2-3 working days |
    | Express parcel | £7.50 | next working day |
    | Europe | £11 | 6-10 working days |

    - Tracked parcel postage is free when you spend £35.
    - Orders placed before 1pm on weekdays go out the same day.
    - Letterbox orders do not come with tracking.
    - Bottled ink can only be sent to UK addresses.
    - If your order includes a pre-order, everything ships together when it arrives.
    - All our packaging is plastic-free and can go in your paper recycling.
    - UK post counts as lost after 12 working days, at which point we resend or refund.

    ## Ordering and payment

    - The minimum order value is £5.
    - We take debit cards, credit cards and PayPal.
    - Pre-orders are charged in full at checkout.
    - Schools and registered businesses can pay by invoice on 30-day terms.
    - Buy 25 or more of one notebook and 12% comes off automatically.
    - A VAT invoice is attached to your dispatch email.
    - We can't add items to an order after checkout.
    - Students get 10% off by registering with a university email address.

    ## Returns

    - Unused items can be returned within 28 days of arrival.
    - Fill in the form at blotmouse.example.com/returns and put your order number in the parcel.
    - Post to Blotmouse Returns, 7 Ferrule Court, Little Margin.
    - Return postage is your responsibility unless we made a mistake.
    - Keep your proof of posting until you have been refunded.
    - We refund within three working days of receiving the parcel.
    - If you return the whole order, we refund standard outbound postage too.

    ### What we can't take back

    - Fountain pens that have been filled or dipped in ink
    - Ink bottles with a broken seal
    - Dated diaries and calendars after 31 January
    - Custom stamps and printed invitations, unless the error is ours
    - Single sheets of wrapping paper, which never survive the journey twice

    ## Nib exchanges

    - Too fine or too broad? We swap uninked nibs for another width free of charge within 14 days.
    - Gold nibs and specialist grinds are excluded from nib swaps.
    - Other products are not exchanged, so please return them and reorder.

    ## When something is wrong

    - Report leaks, breakages or missing items within five days, with a photo.
    - Please don't post leaking bottles back to us.
    - Fountain pens have a two-year warranty against manufacturing faults.
    - Nibs bent by dropping or heavy pressure are not covered.
    - Using India ink or other shellac inks voids the pen warranty.
    - Notebooks whose binding fails within six months are replaced, even if written in.

    ## Custom printing

    - We email a digital proof within two working days.
    - Two rounds of changes are included in the price.
    - Custom orders can be cancelled until you approve the proof.
    - Please check spelling carefully, as approved typos are reprinted at your cost.

    Still stuck? Write to desk@blotmouse.example.com and we will reply within one working day.
questions:
  - {question: "only want a sheet of stickers, whats the cheapest way to post it", evidence: ["Letterbox (stickers, cards, refills) | £1.80"]}
  - {question: "Do you offer next day delivery?", evidence: ["Express parcel | £7.50 | next working day"]}
  - {question: "how long would a notebook take to get to madrid", evidence: ["Europe | £11 | 6-10 working days"]}
  - {question: "When is postage free?", evidence: ["Tracked parcel postage is free when you spend £35"]}
  - {question: "its 11am tuesday, will it leave today", evidence: ["Orders placed before 1pm on weekdays go out the same day"]}
  - {question: "Is letterbox delivery tracked?", evidence: ["Letterbox orders do not come with tracking"]}
  - {question: "checkout wont let me send a bottle of ink to france", evidence: ["Bottled ink can only be sent to UK addresses"]}
  - {question: "will my pens come now or wait for the preorder planner", evidence: ["everything ships together when it arrives"]}
  - {question: "Is your packaging recyclable?", evidence: ["plastic-free and can go in your paper recycling"]}
  - {question: "What if my parcel is lost?", evidence: ["after 12 working days, at which point we resend or refund"]}
  - {question: "can i buy just one 90p pencil", evidence: ["The minimum order value is £5"]}
  - {question: "How can I pay?", evidence: ["We take debit cards, credit cards and PayPal", "Schools and registered businesses can pay by invoice"]}
  - {question: "When am I charged for a pre-order?", evidence: ["Pre-orders are charged in full at checkout"]}
  - {question: "i'm the bursar at a primary, can you bill us afterwards", evidence: ["Schools and registered businesses can pay by invoice on 30-day terms"]}
  - {question: "need 40 of the same journal for a retreat, any deal", evidence: ["25 or more of one notebook and 12% comes off"]}
  - {question: "Where is my VAT invoice?", evidence: ["A VAT invoice is attached to your dispatch email"]}
  - {question: "forgot the washi tape!! can you pop it in with the rest", evidence: ["We can't add items to an order after checkout"]}
  - {question: "Is there a student discount?", evidence: ["Students get 10% off by registering with a university email address"]}
  - {question: "How many days do I have for returns?", evidence: ["Unused items can be returned within 28 days of arrival"]}
  - {question: "What is the returns address?", evidence: ["Blotmouse Returns, 7 Ferrule Court, Little Margin"]}
  - {question: "you sent lined instead of dotted, surely i dont pay to post it back", evidence: ["Return postage is your responsibility unless we made a mistake"]}
  - {question: "How quickly do you refund?", evidence: ["within three working days of receiving the parcel"]}
  - {question: "Is the original postage refunded?", evidence: ["return the whole order, we refund standard outbound postage too"]}
  - {question: "popped a cartridge in, wrote a line, not for me. can i return the pen", evidence: ["Fountain pens that have been filled or dipped in ink"]}
  - {question: "its february and i dont need this years diary after all", evidence: ["Dated diaries and calendars after 31 January"]}
  - {question: "Can I return opened ink?", evidence: ["Ink bottles with a broken seal"]}
  - {question: "Can I exchange my nib for a different size?", evidence: ["We swap uninked nibs for another width free of charge"]}
  - {question: "does the swap thing go for the 14k ones", evidence: ["Gold nibs and specialist grinds are excluded from nib swaps"]}
  - {question: "opened the box and everything is soaked in blue", evidence: ["Report leaks, breakages or missing items within five days"]}
  - {question: "What warranty do fountain pens have?", evidence: ["Fountain pens have a two-year warranty against manufacturing faults"]}
  - {question: "pen rolled off my desk and landed point first, can i claim", evidence: ["Nibs bent by dropping or heavy pressure are not covered"]}
  - {question: "pages falling out of my journal after 2 months but ive half filled it", evidence: ["within six months are replaced, even if written in"]}
  - {question: "do i get to see the invites before theyre printed", evidence: ["We email a digital proof within two working days"]}
  - {question: "How many revisions are included?", evidence: ["Two rounds of changes are included in the price"]}
  - {question: "Can I cancel a custom order?", evidence: ["Custom orders can be cancelled until you approve the proof"]}
  - {question: "signed off the design and just spotted i spelt the venue wrong", evidence: ["approved typos are reprinted at your cost"]}
  - {question: "How do I contact you?", evidence: ["Write to desk@blotmouse.example.com and we will reply"]}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "im a lefty, which pen wont smudge", evidence: []}
  - {question: "Can I change my delivery address?", evidence: []}
  - {question: "do i earn points or anything on what i spend", evidence: []}
  - {question: "Do you have a subscription box?", evidence: []}
  - {question: "i live nearby, could i swing by and grab it", evidence: []}
  - {question: "What weight is your notebook paper?", evidence: []}
  - {question: "cant log in and the reset mail never comes", evidence: []}
  - {question: "Do you have a Black Friday sale?", evidence: []}
  - {question: "How much is a third round of proof changes?", evidence: []}
  - {question: "once i ok the proof how many days does the printing take", evidence: []}
  - {question: "What file format do you need for custom stamps?", evidence: []}
  - {question: "will i owe customs on top of the £11 to ireland", evidence: []}
  - {question: "Is there a credit limit on business invoices?", evidence: []}
  - {question: "what do you charge to straighten a bent nib", evidence: []}
  - {question: "Which company delivers express parcels?", evidence: []}
  - {question: "can i stack my student 10% with the bulk price", evidence: []}
  - {question: "When will the pre-order planners arrive?", evidence: []}
