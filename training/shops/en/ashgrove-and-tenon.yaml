# Model-written and model-labelled. An invented furniture maker.
documents:
  ordering-from-us.md: |
    Ashgrove & Tenon has been making tables, cabinets and sofas in the same draughty workshop for three generations, and we would like the business of buying one to be as pleasant as living with it. Please read what follows before you order, as furniture is rather harder to pop in the post than a pair of socks. Pieces marked as in stock usually reach you within a fortnight, whereas upholstery is made to order and takes ten to twelve weeks. Screens are poor judges of colour, so we will gladly send up to six fabric swatches free of charge. Timber is a natural material, and knots and variations in grain are not regarded as faults.

    For made-to-order pieces we take a deposit of 30% when you order, and the balance falls due one week before delivery. You may pay by debit card, credit card or bank transfer, though we no longer accept cheques. Interest-free credit over twelve months is available on orders above £1,000, subject to the usual checks. Should you have second thoughts, you may alter or cancel a made-to-order piece within five days at no cost. After that the cloth will have been cut, and cancelling means that you forfeit the deposit.

    We deliver with our own vans throughout mainland England, Scotland and Wales, and nowhere else at present. Delivery costs a flat £65 however many pieces you order. Our vans are on the road from Tuesday to Saturday, and you will be given a three-hour window by text the evening before. The crew will carry everything to the room you choose, assemble it and take the packaging away with them. They cannot go above the third floor unless there is a lift, and they are not permitted to remove doors or windows. It is your responsibility to measure doorways and stairs beforehand, and we do urge you to measure twice. If nobody is at home when we call, a second attempt costs £45. Builders being what they are, we understand that plans slip, and we will store a finished order free for four weeks, after which storage is £15 a week. For £40 we can also take your old sofa to a reuse charity, provided that its fire label is still attached.
  afterwards.md: |
    We hope that you will love your furniture from the moment it is set down. If you do not, stock pieces may be returned within 21 days of delivery, so long as they are unmarked. We will come and fetch them, and a collection charge of £80 is taken from your refund. Anything made to your own measurements or in your chosen fabric cannot be returned unless it is faulty. Ex-display furniture is sold as seen and is likewise not returnable. Refunds are paid within ten days of the piece arriving back at the workshop. In the unhappy event that something is damaged on the way, please send photographs to care@ashgrovetenon.example.com within a week, and we will arrange a repair or a replacement at our own expense.

    Our frames and joints are guaranteed for fifteen years, while fabrics, cushions and mechanisms are guaranteed for two. The guarantee belongs to the original purchaser and cannot be passed on. It applies to domestic use only, so hotels, offices and restaurants are not covered, and it does not extend to fading from sunlight or damage done by pets. A little attention goes a long way: oiled tops should be given a fresh coat every six months, feather cushions like to be plumped daily, and solid wood should be kept well away from radiators. Loose covers must be dry cleaned and never put in a washing machine.

    You are very welcome to come and sit on things. Our showroom at 4 Sawpit Yard, Nether Ashgrove, is open every day except Monday from ten until five, and no appointment is needed. If you would rather talk it over first, ring the workshop on 01632 960418, where someone will answer as soon as they have put down the chisel. None of the above affects your statutory rights.

    Finally, a word about the pictures in our catalogue. They were taken in the homes of patient friends, and the lamps, rugs and sleeping dogs that appear in them are not for sale. Because every piece is made by hand, the dimensions we quote may be out by a centimetre or two in either direction. We revise these notes from time to time, and the version that applies to you is the one published on the day you ordered.
questions:
  - {question: "how long is the wait for a sofa", evidence: ["upholstery is made to order and takes ten to twelve weeks"]}
  - {question: "can i feel the material before i commit", evidence: ["send up to six fabric swatches free of charge", "You are very welcome to come and sit on things"]}
  - {question: "my table has a dark knot in the top, is that a defect", evidence: ["knots and variations in grain are not regarded as faults"]}
  - {question: "how much up front", evidence: ["we take a deposit of 30% when you order"]}
  - {question: "when do i pay the rest", evidence: ["the balance falls due one week before delivery"]}
  - {question: "my mum wants to write a cheque", evidence: ["we no longer accept cheques"]}
  - {question: "can i spread the cost of a 2k sofa", evidence: ["Interest-free credit over twelve months is available on orders above £1,000"]}
  - {question: "ordered green on sunday, two days later i want blue. possible?", evidence: ["alter or cancel a made-to-order piece within five days"]}
  - {question: "what do i lose if i pull out after a month", evidence: ["cancelling means that you forfeit the deposit"]}
  - {question: "deliver to belfast?", evidence: ["throughout mainland England, Scotland and Wales, and nowhere else"]}
  - {question: "is delivery per item", evidence: ["Delivery costs a flat £65 however many pieces you order"]}
  - {question: "i work mon-fri can you come at the weekend", evidence: ["Our vans are on the road from Tuesday to Saturday"]}
  - {question: "will i have to wait in all day", evidence: ["you will be given a three-hour window by text"]}
  - {question: "do i have to build it myself", evidence: ["assemble it and take the packaging away with them"]}
  - {question: "5th floor flat, stairs only. problem?", evidence: ["cannot go above the third floor unless there is a lift"]}
  - {question: "missed the van, is there a charge", evidence: ["a second attempt costs £45"]}
  - {question: "house move got pushed back, can you hang on to it for a bit", evidence: ["we will store a finished order free for four weeks"]}
  - {question: "can you get rid of my existing settee", evidence: ["For £40 we can also take your old sofa"]}
  - {question: "return window", evidence: ["stock pieces may be returned within 21 days of delivery"]}
  - {question: "what does it cost to send a sideboard back", evidence: ["a collection charge of £80 is taken from your refund"]}
  - {question: "had a table made to my size and gone off it, refund?", evidence: ["cannot be returned unless it is faulty"]}
  - {question: "can a floor model go back", evidence: ["Ex-display furniture is sold as seen and is likewise not returnable"]}
  - {question: "cabinet turned up with a gouge in it what do i do", evidence: ["please send photographs to care@ashgrovetenon.example.com within a week"]}
  - {question: "frame warrenty", evidence: ["Our frames and joints are guaranteed for fifteen years"]}
  - {question: "bought one of your chairs second hand, am i covered", evidence: ["belongs to the original purchaser and cannot be passed on"]}
  - {question: "cat shredded the arm, will you fix under guarantee", evidence: ["does not extend to fading from sunlight or damage done by pets"]}
  - {question: "are covers machine washable", evidence: ["Loose covers must be dry cleaned"]}
  - {question: "how often to re-oil", evidence: ["oiled tops should be given a fresh coat every six months"]}
  - {question: "showroom open sundays?", evidence: ["open every day except Monday from ten until five"]}
  - {question: "number to call", evidence: ["ring the workshop on 01632 960418"]}
  - {question: "is there parking at the showroom", evidence: []}
  - {question: "where does your timber come from", evidence: []}
  - {question: "which oil should i use on the top", evidence: []}
  - {question: "how long do swatches take to arrive", evidence: []}
  - {question: "do hotels get a trade discount", evidence: []}
  - {question: "can i buy a spare set of loose covers", evidence: []}
  - {question: "can i pick up from the workshop in my own van", evidence: []}
  - {question: "do you reupholster old sofas", evidence: []}
  - {question: "who is the lender for the interest free credit", evidence: []}
  - {question: "can i pay off the credit early", evidence: []}
  - {question: "are there cushions without feathers, im allergic", evidence: []}
  - {question: "do sofa legs come off", evidence: []}
  - {question: "how much off is ex display", evidence: []}
  - {question: "can i tour the workshop", evidence: []}
  - {question: "is the fabric treated against stains", evidence: []}
