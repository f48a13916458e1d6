# Model-written and model-labelled. An invented bicycle shop.
documents:
  delivery.md: |
    # Delivery at a glance

    Every Spokehaven bike is built and checked by a mechanic before it is boxed. The times below run from dispatch and are estimates.

    | Service | Price | Time |
    |---|---|---|
    | Parts and clothing, Ireland | €4.95, free over €60 | 2 working days |
    | Complete bikes, Ireland | €25 per bike | 3 to 4 working days |
    | Parts and clothing, rest of EU | €14 | 5 to 8 working days |
    | Complete bikes, rest of EU | €79 per bike | 7 to 12 working days |
    | Collection from our Galway shop | Free | We text when it is ready |

    We do not send orders outside the European Union. Allow three extra working days for us to build a bike. Spare e-bike batteries are collection only, as couriers will not carry them.

    ## What is left for you to do

    | Part | On arrival |
    |---|---|
    | Handlebar | Straighten and tighten with the supplied torque key |
    | Front wheel | Fit it using the axle in the parts box |
    | Pedals | Not included with road or mountain bikes |
    | Gears and brakes | Already adjusted in our workshop |
  returns-and-warranty.md: |
    # Returns

    Not quite right? Find your item in the table, then fill in the form at spokehaven.example.com/returns to get started.

    | Item | Time limit | Condition |
    |---|---|---|
    | Bikes | 30 days from delivery | Ridden no more than 20 km, in the original box |
    | Clothing and shoes | 60 days from delivery | Tags on, no cleat marks |
    | Components | 60 days from delivery | Never fitted to a bike |
    | Saddles | 21 days from delivery | Ride as far as you like |
    | Helmets | 14 days from delivery | Unworn, with the seal intact |
    | Energy gels and bars | Not returnable | Food safety rules apply |
    | Custom wheel builds | Not returnable | Made for you |

    Small parcels come back free with our label. Courier collection of a returned bike costs €40. Your first frame size exchange is free, including transport. We refund within six working days of inspecting the goods.

    # Warranty

    | Part | Cover |
    |---|---|
    | Steel and aluminium frames | Lifetime of the first owner |
    | Carbon frames and forks | Six years |
    | E-bike motor and battery | Two years or 600 charge cycles |
    | Paint and decals | One year |
    | Tyres, chains and brake pads | Wear is not covered |

    Racing does not affect your warranty. Derestricting an e-bike motor ends all cover immediately. Crash damage is not a warranty matter, but we offer 40% off a replacement frame after an accident. Keep your receipt somewhere safe, as we need it for every claim.
  workshop-and-payment.md: |
    # Workshop

    Our mechanics work on any make of bike, wherever you bought it. Please bring it in reasonably clean; they will thank you for it.

    | Job | Price |
    |---|---|
    | First check-up on a new Spokehaven bike | Free within three months |
    | Puncture repair | €15 including the tube |
    | Full service | €110 plus parts |
    | Tubeless conversion | €35 per wheel |
    | Professional bike fit | €140 for two hours |

    Punctures are fixed while you wait, but everything else must be booked online. Test rides are free if you leave photo ID at the counter.

    # Paying

    | Method | Notes |
    |---|---|
    | Visa and Mastercard | Charged when the order is dispatched |
    | Cycle to Work vouchers | Accepted on full-price bikes only |
    | Layaway | 20% down, with 10 weeks to pay the rest |
    | Cash | In the shop, up to €2,000 |

    Members of a registered cycling club save 10% on parts. All prices include VAT, and we do our best to keep them accurate, though mistakes do happen.

    # Find us

    | Day | Hours |
    |---|---|
    | Monday to Friday | 9:00 to 18:00 |
    | Saturday | 10:00 to 16:00 |
    | Sunday | Closed, gone riding |

    We are at 12 Cooper's Quay, Galway. For anything else, write to hello@spokehaven.example.com and one of the team will get back to you.

    # Ride with us

    Shop rides leave from the front door and are open to everybody. Nobody gets left behind, and there is always a stop for cake.

    | Ride | When | Distance |
    |---|---|---|
    | Beginners' spin | Tuesday evenings in summer | About 25 km on quiet roads |
    | Gravel social | Thursday evenings in summer | About 40 km, with some mud |
    | The long one | Sunday mornings all year | About 90 km along the coast |

    You take part at your own risk and must wear a helmet. Bring lights, a spare tube and a rain jacket, whatever the forecast says.

    # Small print

    Manufacturers sometimes change a specification without telling us, so a bike may differ slightly from its photograph. Quoted weights are for a medium frame and are approximate. Nothing on these pages affects your statutory rights as a consumer.
questions:
  - {question: "how much to get a bike sent to cork", evidence: ["Complete bikes, Ireland | €25 per bike"]}
  - {question: "do you ship to norway", evidence: ["We do not send orders outside the European Union"]}
  - {question: "how long for a jersey to reach spain", evidence: ["rest of EU | €14 | 5 to 8 working days"]}
  - {question: "min spend for free postage", evidence: ["€4.95, free over €60"]}
  - {question: "can you post me a second battery", evidence: ["Spare e-bike batteries are collection only"]}
  - {question: "does the mtb come with pedals", evidence: ["Not included with road or mountain bikes"]}
  - {question: "will i need to set up the derailleur myself", evidence: ["Gears and brakes | Already adjusted in our workshop"]}
  - {question: "took the new bike round the block, can it still go back", evidence: ["Ridden no more than 20 km, in the original box"]}
  - {question: "how long to return bib shorts", evidence: ["Clothing and shoes | 60 days from delivery"]}
  - {question: "installed the cassette then realised its wrong. returnable?", evidence: ["60 days from delivery | Never fitted to a bike"]}
  - {question: "seat is agony after 100km, had it a week, am i stuck with it", evidence: ["21 days from delivery | Ride as far as you like"]}
  - {question: "can i send back a box of gels", evidence: ["Energy gels and bars | Not returnable"]}
  - {question: "cost of sending a whole bike back", evidence: ["Courier collection of a returned bike costs €40"]}
  - {question: "the 56 is too big i need a 54, what will that cost me", evidence: ["Your first frame size exchange is free, including transport"]}
  - {question: "how quick are refunds", evidence: ["We refund within six working days of inspecting the goods"]}
  - {question: "carbon frame guarentee", evidence: ["Carbon frames and forks | Six years"]}
  - {question: "if i enter a crit am i still covered", evidence: ["Racing does not affect your warranty"]}
  - {question: "what happens if i remove the speed limiter", evidence: ["Derestricting an e-bike motor ends all cover immediately"]}
  - {question: "hit a wall and snapped the top tube, can you help", evidence: ["we offer 40% off a replacement frame after an accident"]}
  - {question: "need proof of purchase for warranty?", evidence: ["Keep your receipt somewhere safe, as we need it for every claim"]}
  - {question: "will you fix a bike i got elsewhere", evidence: ["Our mechanics work on any make of bike, wherever you bought it"]}
  - {question: "price to fix a flat", evidence: ["Puncture repair | €15 including the tube"]}
  - {question: "can i just turn up for a service", evidence: ["everything else must be booked online"]}
  - {question: "can i try before buying", evidence: ["Test rides are free if you leave photo ID"]}
  - {question: "when does the money leave my card", evidence: ["Charged when the order is dispatched"]}
  - {question: "cycle to work on a sale bike?", evidence: ["Accepted on full-price bikes only"]}
  - {question: "can i put something down and pay it off bit by bit", evidence: ["20% down, with 10 weeks to pay the rest"]}
  - {question: "club discount", evidence: ["Members of a registered cycling club save 10% on parts"]}
  - {question: "what time do you shut sat", evidence: ["Saturday | 10:00 to 16:00"]}
  - {question: "where is the shop", evidence: ["We are at 12 Cooper's Quay, Galway"]}
  - {question: "how long does a full service take", evidence: []}
  - {question: "do i get a courtesy bike while mine is in the workshop", evidence: []}
  - {question: "how far does the ebike go on one charge", evidence: []}
  - {question: "what frame size for 178cm", evidence: []}
  - {question: "do you take old bikes in part exchange", evidence: []}
  - {question: "price of a custom wheel build", evidence: []}
  - {question: "which courier do you use", evidence: []}
  - {question: "warranty on helmets", evidence: []}
  - {question: "can i cancel a layaway and get the 20% back", evidence: []}
  - {question: "do you rent bikes for a weekend", evidence: []}
  - {question: "how long do you hold a collection order", evidence: []}
  - {question: "do you sell touch up paint", evidence: []}
  - {question: "will you match another shops price", evidence: []}
  - {question: "can the brakes be swapped left to right before dispatch", evidence: []}
  - {question: "do you offer theft cover", evidence: []}
