# An invented lingerie and swimwear shop. Model-written and model-labelled.
documents:
  customer-care.md: |
    Thank you for choosing Selkie Slip. We began at a kitchen table with one sewing machine and a conviction that underwear and swimwear ought to be comfortable, and although there are now eleven of us, we still treat each order as if it were going to a friend. This page gathers up everything we think you might want to know, and we apologise in advance for its length.

    Fit is the thing we are asked about most. We make bras in bands 28 to 44 and cups A to K, and our swimsuits come in a longer body length for anyone over five foot nine. If you are unsure where to begin, you can book a free twenty-minute video fitting with one of our fitters, and you are welcome to keep a T-shirt on throughout. Bikini tops and bottoms are sold separately, so there is no need to take the same size in both. Our Haven range has soft pockets for a prosthesis and was designed with customers recovering from breast surgery.

    Orders placed before noon on a weekday leave us the same afternoon. Within the UK we charge £3.50 for tracked post, which generally arrives in two or three days, and we waive the charge on orders above £70. We also post to the European Union for £11 and to the United States for £16, but nowhere else at present. Overseas parcels usually take between one and two weeks, and any duties are yours to settle with the carrier. Everything travels in a plain grey mailer with no logo, and the charge appears on your bank statement as SS Trading. For £4 we will wrap your order in tissue and a ribboned box with a handwritten card.

    Should something not suit, you may send it back within 28 days of its arrival, unworn and with the tags on. Please try swimwear on over your own underwear, because we cannot accept it once the hygiene strip has been peeled off. Briefs, thongs and adhesive nipple covers can never be returned unless they are faulty, and we hope that you understand why. Anything smelling of perfume or smoke will be posted back to you. Sale pieces may be returned for a credit note only, which you can spend at any time as it never expires. To begin, fill in the slip that came in your parcel and take the package to any post office. Return postage is your responsibility when you want a refund, but your first size exchange on a UK order is free both ways. We make refunds every Tuesday and Friday, and banks take up to five days more to show them. If a return takes your order below the free postage threshold, we do not claw the postage back.

    Delicate things last longer when they are treated kindly. We recommend washing everything by hand in cool water, and a tumble dryer should never be used as heat ruins elastic. Rinse swimwear straight after wearing it, and bear in mind that we do not regard discolouration from hot tubs or sun cream as a fault. Our swim fabric is rated UPF 50 and is knitted from recycled nylon. If an underwire pokes through or a clasp breaks within six months, we will repair or replace the piece without charge. When a bra finally reaches the end of its life, send it to us, whatever the brand, and we will pass it to a textile recycler.

    We accept all major cards as well as PayPal, though we have chosen not to offer any buy now, pay later schemes. There is no need to create an account in order to buy from us. When a size has sold out, the Notify Me button on its page will email you the moment it is back. We are an online business and have no shop to visit, but you can always reach Morwen and the team at care@selkieslip.example.com, and we aim to reply within two working days.
questions:
  - {question: "do you do 38HH", evidence: ["bands 28 to 44 and cups A to K"]}
  - {question: "im 6ft and one pieces always ride up, anything for me", evidence: ["our swimsuits come in a longer body length"]}
  - {question: "havent been measured in years can someone help", evidence: ["book a free twenty-minute video fitting"]}
  - {question: "do i have to undress on the call", evidence: ["you are welcome to keep a T-shirt on throughout"]}
  - {question: "im a 10 up top and 14 below, can i mix", evidence: ["Bikini tops and bottoms are sold separately"]}
  - {question: "mastectomy bras?", evidence: ["Our Haven range has soft pockets for a prosthesis"]}
  - {question: "its 10am wednesday, will it go out today", evidence: ["before noon on a weekday leave us the same afternoon"]}
  - {question: "uk postage price", evidence: ["Within the UK we charge £3.50 for tracked post", "we waive the charge on orders above £70"]}
  - {question: "can you post to new zealand", evidence: ["to the United States for £16, but nowhere else at present"]}
  - {question: "how long to get to chicago", evidence: ["Overseas parcels usually take between one and two weeks"]}
  - {question: "i live with my parents, is the packaging discrete", evidence: ["a plain grey mailer with no logo"]}
  - {question: "we share a credit card and its a surprise, what name will she see", evidence: ["the charge appears on your bank statement as SS Trading"]}
  - {question: "can you make it look nice for an anniversary present", evidence: ["wrap your order in tissue and a ribboned box"]}
  - {question: "returns deadline", evidence: ["send it back within 28 days of its arrival"]}
  - {question: "took the sticker out of the bikini bottoms, can i still return", evidence: ["cannot accept it once the hygiene strip has been peeled off"]}
  - {question: "can knickers be sent back if too small", evidence: ["Briefs, thongs and adhesive nipple covers can never be returned"]}
  - {question: "bra was reduced, do i get actual money back", evidence: ["Sale pieces may be returned for a credit note only"]}
  - {question: "is there a use by date on credit", evidence: ["spend at any time as it never expires"]}
  - {question: "need a cup bigger, im in leeds, will swapping cost me", evidence: ["first size exchange on a UK order is free both ways"]}
  - {question: "what are the steps to return", evidence: ["fill in the slip that came in your parcel"]}
  - {question: "when will the refund hit my account", evidence: ["We make refunds every Tuesday and Friday", "banks take up to five days more to show them"]}
  - {question: "if i keep only £40 worth will you charge me the delivery after all", evidence: ["we do not claw the postage back"]}
  - {question: "how shud i wash it", evidence: ["We recommend washing everything by hand in cool water"]}
  - {question: "costume went yellow after the jacuzzi, is that faulty", evidence: ["do not regard discolouration from hot tubs or sun cream"]}
  - {question: "metal bit is stabbing me after 2 months of wear", evidence: ["If an underwire pokes through or a clasp breaks", "we will repair or replace the piece without charge"]}
  - {question: "got a drawer of old bras from other shops, do you want them", evidence: ["send it to us, whatever the brand"]}
  - {question: "klarna?", evidence: ["chosen not to offer any buy now, pay later schemes"]}
  - {question: "guest checkout possible", evidence: ["There is no need to create an account"]}
  - {question: "my size is gone, how do i find out when you get more", evidence: ["the Notify Me button on its page will email you"]}
  - {question: "can i come and try things on somewhere", evidence: ["We are an online business and have no shop to visit"]}
  - {question: "do you make nursing bras", evidence: []}
  - {question: "are video fittings available in the evening", evidence: []}
  - {question: "is the elastic latex free", evidence: []}
  - {question: "how do i cancel an order i placed this morning", evidence: []}
  - {question: "can i get guaranteed next day delivery", evidence: []}
  - {question: "is the grey mailer recyclable", evidence: []}
  - {question: "do i get a voucher for sending in an old bra", evidence: []}
  - {question: "when is your next sale", evidence: []}
  - {question: "how much will the duties be to the US", evidence: []}
  - {question: "are the bikini tops padded", evidence: []}
  - {question: "how do i delete my account", evidence: []}
  - {question: "can you shorten the straps for me before posting", evidence: []}
  - {question: "what happens if my parcel gets lost in the post", evidence: []}
  - {question: "which country is the swimwear sewn in", evidence: []}
  - {question: "can i use two discount codes on one order", evidence: []}
