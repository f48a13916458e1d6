# Model-written and model-labelled. An invented campsite.
documents:
  before-you-book.md: |
    # Heron Hollow: before you book

    Heron Hollow is forty pitches, three shepherd's huts and a great deal of sky, on a working sheep farm beside the River Lenn. We are open from 1 April to 31 October. The site is simple on purpose, and most of our guests like it that way.

    A grass pitch is £24 a night for two people and one car. Extra people are £6 each, and under-fives stay free. Electric hook-up is £5 a night more. The huts are £80 a night, with bedding provided but not towels. There is a three-night minimum over bank holiday weekends. We take tents and campervans up to seven metres, but no towed caravans, as the lane is too narrow. We don't accept stag or hen parties, and every booking must include someone over 21.

    A quarter of the price is payable on booking, and the rest 28 days before you arrive. Cancel more than 28 days ahead and we return everything except the deposit. Later cancellations get no refund, so we do suggest holiday insurance. You may move your dates once without charge, given a fortnight's notice. We don't give refunds for bad weather or early departure. If we have to close because the river floods, you will be refunded in full.

    We will do our best with requests, but cannot promise a particular pitch. Walkers and cyclists never need to book; we will always find you a corner.
  a-to-z.md: |
    # Your stay, from A to Z

    **Arrival.** Pitches are ready from 1pm and huts from 3pm. The gate is locked at 9pm, and we cannot check anyone in after that.

    **Buses.** The 47 bus stops at the end of the lane, ten minutes' walk away.

    **Cars.** Please drive at walking pace. Electric cars must not be charged from the pitch hook-ups.

    **Departure.** Please be off your pitch by 11am. On Sundays you can stay until 5pm for £8.

    **Dogs.** Up to two dogs per pitch are welcome at £3 each a night. They must be on a lead at all times because of the sheep. Dogs are not allowed in the huts.

    **Drones.** No drones, please, as they frighten the herons.

    **Emergencies.** There is a defibrillator in the farmhouse porch. The warden lives on site and can be reached at night on 07700 900461.

    **Fires.** Campfires are allowed in our raised fire pits only. Logs are £7 a bag, and please don't gather wood from the hedges. Disposable barbecues are banned because they scorch the grass.

    **Fishing.** Day tickets for the river are £9, and you will need your own rod licence.

    **Freezer.** Ice packs can be refrozen free in the barn. Do put your name on them, as they all look alike.

    **Internet.** There is no wifi anywhere on the farm. Phone signal is patchy, and best by the top gate.

    **Laundry.** The washing machine takes £4 tokens. There is a line behind the barn for drying.

    **Noise.** Quiet hours run from 10pm to 7am. Amplified music and generators are not permitted at any time.

    **Pub.** The Drover's Rest serves food a mile away along the footpath. Take a torch for the walk home.

    **Rubbish.** Recycling bins are by the gate. The chemical toilet disposal point is behind the shower block.

    **Shop.** Our honesty shop sells milk, eggs, bread and gas canisters. It takes cash only, and the nearest cash machine is six miles off.

    **Showers.** Hot showers are free and open all hours. One is a level-access wet room with grab rails. The block closes briefly for cleaning when it needs it.

    **Swimming.** You may swim in the river at your own risk, but there is no lifeguard. Children must be supervised near the water.

    **Visitors.** Day visitors pay £3 and must leave by 8pm.

    **Water.** All the taps on the field supply drinking water.

    **Zzz.** The cockerel gets up early and we have not been able to reason with him. For anything we have missed, write to stay@heronhollow.example.com or knock at the farmhouse.

    One last thing. This is a farm first and a campsite second, so expect mud, tractors and the occasional smell. Please shut every gate behind you and keep out of the machinery sheds. We reserve the right to ask anyone who spoils the peace for others to leave. In all our years we have hardly ever had to, and we look forward to meeting you.
questions:
  - {question: "can we come for new year", evidence: ["We are open from 1 April to 31 October"]}
  - {question: "price for a couple with a tent", evidence: ["A grass pitch is £24 a night for two people"]}
  - {question: "do we pay for our 2 year old", evidence: ["Extra people are £6 each, and under-fives stay free"]}
  - {question: "is there power on the pitches", evidence: ["Electric hook-up is £5 a night more"]}
  - {question: "need sleeping bags for the hut?", evidence: ["with bedding provided but not towels"]}
  - {question: "just one night on august bank holiday possible?", evidence: ["There is a three-night minimum over bank holiday weekends"]}
  - {question: "can i bring my tourer caravan", evidence: ["but no towed caravans, as the lane is too narrow"]}
  - {question: "four of us all 18 after exams, can we book", evidence: ["every booking must include someone over 21"]}
  - {question: "how much is the deposit", evidence: ["A quarter of the price is payable on booking"]}
  - {question: "due next week but cant come now, money back?", evidence: ["Later cancellations get no refund"]}
  - {question: "can we shift our july trip to september", evidence: ["You may move your dates once without charge"]}
  - {question: "if it pours and we go home after a night do we get anything back", evidence: ["We don't give refunds for bad weather or early departure"]}
  - {question: "can i choose my spot", evidence: ["cannot promise a particular pitch"]}
  - {question: "im hiking through, can i just show up", evidence: ["Walkers and cyclists never need to book"]}
  - {question: "wont get there till half ten at night is that ok", evidence: ["The gate is locked at 9pm, and we cannot check anyone in"]}
  - {question: "reachable without a car?", evidence: ["The 47 bus stops at the end of the lane"]}
  - {question: "can i plug my EV in at the pitch", evidence: ["Electric cars must not be charged from the pitch hook-ups"]}
  - {question: "checkout time", evidence: ["Please be off your pitch by 11am", "On Sundays you can stay until 5pm for £8"]}
  - {question: "can our spaniel sleep in the shepherds hut", evidence: ["Dogs are not allowed in the huts"]}
  - {question: "kids want to toast marshmallows, are fires ok", evidence: ["Campfires are allowed in our raised fire pits only"]}
  - {question: "those foil tray bbqs allowed?", evidence: ["Disposable barbecues are banned"]}
  - {question: "any way to keep our coolbox cold", evidence: ["Ice packs can be refrozen free in the barn"]}
  - {question: "need to do a video call for work, hows the internet", evidence: ["There is no wifi anywhere on the farm", "Phone signal is patchy, and best by the top gate"]}
  - {question: "can i play my bluetooth speaker in the afternoon", evidence: ["Amplified music and generators are not permitted at any time"]}
  - {question: "anywhere to eat in walking distance", evidence: ["The Drover's Rest serves food a mile away along the footpath"]}
  - {question: "where do i empty the cassette loo", evidence: ["The chemical toilet disposal point is behind the shower block"]}
  - {question: "does the shop take contactless", evidence: ["It takes cash only"]}
  - {question: "coins for the showers?", evidence: ["Hot showers are free and open all hours"]}
  - {question: "my parents live nearby can they pop in for lunch", evidence: ["Day visitors pay £3 and must leave by 8pm"]}
  - {question: "should we bring bottled water", evidence: ["All the taps on the field supply drinking water"]}
  - {question: "how many people does a hut sleep", evidence: []}
  - {question: "are the huts heated", evidence: []}
  - {question: "how many amps is the hook up", evidence: []}
  - {question: "how big is a grass pitch", evidence: []}
  - {question: "what does a second car cost", evidence: []}
  - {question: "how often does the 47 run", evidence: []}
  - {question: "can we launch a canoe on the river", evidence: []}
  - {question: "does the pub allow dogs", evidence: []}
  - {question: "can i hire a fishing rod", evidence: []}
  - {question: "is there a playground for children", evidence: []}
  - {question: "can i pay the deposit by credit card", evidence: []}
  - {question: "discount for staying a fortnight?", evidence: []}
  - {question: "can we put up a gazebo next to the tent", evidence: []}
  - {question: "how long does a cancellation refund take to come through", evidence: []}
  - {question: "can the kids feed the sheep", evidence: []}
