# Model-written and model-labelled. An invented musical instrument shop.
documents:
  a-note-from-the-shop.md: |
    # A note from behind the counter

    Hello, I'm Odile, and I've run Fermata Lane with my brother since the days when we had one piano and a leaking roof. People keep telling me we need a proper policies page. This is as near as you'll get, so put the kettle on.

    *On buying an instrument you haven't played.* It's a strange thing to do, I agree. So you have 28 days to play it at home and send it back if it isn't the one. Play it properly, but mind your belt buckle, because we knock off up to 20% for scratches. Return carriage is yours to pay, and please insure it. I can't take back harmonicas, reeds or mouthpieces once opened, for reasons I hope are obvious. Sheet music can't come back either (we know about photocopiers). Violinists are a special case: we'll lend you up to three bows for a week to compare.

    *On what we do before it leaves.* Every guitar over £250 gets a free set-up from Anselm in the workshop. He'll fit a different string gauge if you ask in the order notes. The photographs on second-hand listings show the very instrument you'll receive. Left-handed models cost the same as right-handed ones here, and always will.

    *On getting it to you.* Strings, picks and other small things go by post for £2.90. Instruments go by insured courier for £12 and generally arrive in two working days. We send to the UK and the Republic of Ireland, and no further, as the rosewood paperwork defeated me. Acoustic pianos we deliver ourselves, within 60 miles of the shop only, and the first tuning is included about a month later. If your parcel arrives in cold weather, leave it shut for 24 hours so the lacquer doesn't crack. I know. It's agony.

    *On children, who change their minds.* You can rent a student violin, flute or clarinet from £14 a month. The minimum rental is three months, which is about how long it takes to find out. If they stick at it, your first year's rent comes off the purchase price. When they grow, moving up a size costs nothing. Accidental damage is included in the rent, but leaving it on the bus is not, and you'd owe us the full value of a lost instrument.

    *On your old one.* We happily take instruments in part exchange, though not home organs, so please stop asking. We can also sell it on your behalf for a commission of 18%. Written valuations for insurance are £35. Do bring the case, and any history you have; half the pleasure of this job is hearing where things have been.

    *On things going wrong.* New instruments are guaranteed for three years and second-hand ones for six months. Amplifier valves are only covered for 90 days, being temperamental little things. Cracks caused by central heating or dry air aren't covered, so buy a humidifier. If a guarantee repair takes over a week, we'll lend you something to play meanwhile. The workshop mends strings and woodwind, but we don't repair brass. Estimates are free, and Anselm never starts without your say-so.

    *On money.* Cards and bank transfers are both fine. Schools can order on a purchase order and pay within 30 days. Music teachers get 10% off books and accessories. If you've fallen for something and need to think, I'll put it aside for 72 hours with no deposit. Our gift vouchers never expire; somebody spent one last spring that my father had written.

    *On visiting.* You'll find us at 3 Fermata Lane, Much Harbury, just behind the bakery. We open Wednesday to Sunday, half past nine until five. There are two soundproof rooms where you can try anything in private. We don't give lessons, but there's a list of local teachers by the till. Otherwise ring 01632 960772 or write to odile@fermatalane.example.com, and forgive the noise in the background. It's usually the same eight bars of the same song.

    *On the cat.* He is called Rubato, because he comes and goes in his own time, and he is generally asleep in an open cello case. Please don't feed him, whatever he tells you. And since my brother insists on one properly official sentence, here it is: nothing I have written above takes away any of your rights under consumer law. Thank you for reading to the end, and for buying from a small shop. Now go and practise.
questions:
  - {question: "what if i dont bond with the guitar", evidence: ["28 days to play it at home and send it back"]}
  - {question: "put a small ding in the back, full refund still?", evidence: ["we knock off up to 20% for scratches"]}
  - {question: "do you pay for the return courier", evidence: ["Return carriage is yours to pay"]}
  - {question: "blew the harmonica once, wrong key. can i return it", evidence: ["can't take back harmonicas, reeds or mouthpieces once opened"]}
  - {question: "bought the wrong grade piano score, refund?", evidence: ["Sheet music can't come back either"]}
  - {question: "can i have a few bows on approval", evidence: ["lend you up to three bows for a week to compare"]}
  - {question: "will a £600 electric be adjusted before you send it", evidence: ["Every guitar over £250 gets a free set-up"]}
  - {question: "can you put 11s on it", evidence: ["fit a different string gauge if you ask in the order notes"]}
  - {question: "are the used pics stock images", evidence: ["photographs on second-hand listings show the very instrument you'll receive"]}
  - {question: "do lefties pay more", evidence: ["Left-handed models cost the same as right-handed ones"]}
  - {question: "postage on a pack of strings", evidence: ["other small things go by post for £2.90"]}
  - {question: "do you deliver to france", evidence: ["the UK and the Republic of Ireland, and no further"]}
  - {question: "i live 200 miles away can you bring an upright", evidence: ["within 60 miles of the shop only"]}
  - {question: "its freezing out and the guitar just came, ok to unpack?", evidence: ["leave it shut for 24 hours so the lacquer doesn't crack"]}
  - {question: "daughter wants to start flute and i dont want to buy one yet", evidence: ["rent a student violin, flute or clarinet from £14 a month"]}
  - {question: "shortest hire period", evidence: ["The minimum rental is three months"]}
  - {question: "do hire payments count toward buying it", evidence: ["your first year's rent comes off the purchase price"]}
  - {question: "he's outgrown the half size, fee to change?", evidence: ["moving up a size costs nothing"]}
  - {question: "son sat on the hired violin. do we owe you", evidence: ["Accidental damage is included in the rent"]}
  - {question: "trade ins?", evidence: ["We happily take instruments in part exchange"]}
  - {question: "whats your cut on consignment", evidence: ["sell it on your behalf for a commission of 18%"]}
  - {question: "insurer wants to know what my cello is worth", evidence: ["Written valuations for insurance are £35"]}
  - {question: "warranty on preowned", evidence: ["second-hand ones for six months"]}
  - {question: "tube blew in my amp after 5 months, covered?", evidence: ["Amplifier valves are only covered for 90 days"]}
  - {question: "can you fix a trumpet", evidence: ["we don't repair brass"]}
  - {question: "im a primary school bursar, can we be invoiced", evidence: ["Schools can order on a purchase order and pay within 30 days"]}
  - {question: "can you reserve a bass until tomorow", evidence: ["I'll put it aside for 72 hours with no deposit"]}
  - {question: "open tuesday?", evidence: ["We open Wednesday to Sunday"]}
  - {question: "too shy to play in front of people, is there somewhere quiet", evidence: ["two soundproof rooms where you can try anything in private"]}
  - {question: "do you teach guitar", evidence: ["We don't give lessons"]}
  - {question: "how much is piano delivery", evidence: []}
  - {question: "how much is a set up on a guitar i already own", evidence: []}
  - {question: "does a new guitar come with a case", evidence: []}
  - {question: "can my band hire the soundproof rooms for rehearsal", evidence: []}
  - {question: "is there a deposit on rentals", evidence: []}
  - {question: "how long does a refund take", evidence: []}
  - {question: "can i take the rented violin abroad", evidence: []}
  - {question: "what humidity should i keep it at", evidence: []}
  - {question: "do music students get money off", evidence: []}
  - {question: "can gift vouchers be spent online", evidence: []}
  - {question: "can you get a piano up stairs", evidence: []}
  - {question: "how soon am i paid after you sell my instrument", evidence: []}
  - {question: "what do the local teachers charge", evidence: []}
  - {question: "is the shop wheelchair accessible", evidence: []}
  - {question: "can you order in sheet music you dont stock", evidence: []}
