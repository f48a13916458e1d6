documents:
  counter.md: |
    # Brimsworth Oddfellow, Hatters

    ## A head for figures

    Pass a tape round your head just above the ears and eyebrows. We stock every size from 53 to 64 centimetres. A gentleman or lady between sizes should go up. Two cork strips come with each hat, to tuck behind the band if it is a shade loose. Up to three initials can be stamped in gold inside for £9.

    ## Hold on to your hat

    Every brimmed hat travels in a rigid box, which is yours to keep. Inland postage is £7 for hats and £3 for caps. Expect the postman in two to four working days. For the forgetful racegoer, £15 buys arrival by one o'clock the following day. Europe costs £22, with all duties settled by us beforehand. The rest of the globe is £35, and the customs officer is your own affair. Bespoke commissions occupy our blocker for six weeks.

    ## If the cap doesn't fit

    Thirty days from arrival are allowed for consulting the mirror. The hat must be unworn out of doors, with its ticket still attached. Fill in the slip under the lid and hand the parcel to any post office. A change of size is carried free in both directions. If you want your money instead, the postage back falls to you. We reimburse the original card within eight working days.

    Fascinators and wedding hats have only seven days, for reasons any hatter will understand. Initialled and bespoke hats cannot be taken back unless faulty. Reduced goods are returnable for a credit note only. Presents bought in December may come back until the end of January.

    Should a hat arrive squashed, write to counter@oddfellow.example.com within five days and another will be sent. Stitching and linings are warranted for one year.

    ## Passing the hat

    We welcome all the usual cards, and cheques from those who still own a pen. Goods paid for by cheque wait until it has cleared. Gift tokens come in sums from £25 and last two years. Theatres and film wardrobes enjoy fifteen per cent off.
  upkeep.md: |
    # Old hat, and how to get there

    - Lift a hat by its brim, since pinching the crown will crack straw in time.
    - Rest it upside down, so that the brim keeps its curve.
    - Brush felt anticlockwise with a soft bristle brush.
    - Dents come out with kettle steam and gentle thumbs.
    - Felt shrugs off a shower, but a Panama must never be worn in rain.
    - Let a soaked hat dry by itself, far from fires and hairdryers.
    - Only the Wanderer model may be rolled up for a suitcase.
    - Tweed caps should be sponged, as a washing machine ruins the peak.
    - Perspiration marks yield to cornflour left on overnight.

    Our dress felts are rabbit fur, while the country range is sheep's wool. The Panamas are woven by hand in Ecuador and are rated UPF 50. A weary hat can be cleaned and reblocked in our workshop for £40. We extend this service to hats of any maker. We can stretch a hat by half a size, but no further.
questions:
  - {question: "How do I measure my head?", evidence: [tape round your head just above the ears and eyebrows]}
  - {question: "what is your biggest size", evidence: [every size from 53 to 64 centimetres]}
  - {question: "Do you do monogramming?", evidence: [three initials can be stamped in gold inside for £9]}
  - {question: "is a hat box included", evidence: [Every brimmed hat travels in a rigid box]}
  - {question: "UK postage for a cap?", evidence: [£7 for hats and £3 for caps]}
  - {question: "how long is standard delivery", evidence: [Expect the postman in two to four working days]}
  - {question: "How long does a bespoke hat take?", evidence: [occupy our blocker for six weeks]}
  - {question: "what's the returns period", evidence: [Thirty days from arrival are allowed, Fascinators and wedding hats have only seven days]}
  - {question: "Are size exchanges free?", evidence: [A change of size is carried free in both directions]}
  - {question: "how do i send a hat back", evidence: [Fill in the slip under the lid]}
  - {question: "When will I be refunded?", evidence: [We reimburse the original card within eight working days]}
  - {question: "can i return sale items", evidence: [Reduced goods are returnable for a credit note only]}
  - {question: "Can I pay by cheque?", evidence: [cheques from those who still own a pen]}
  - {question: "how long are gift cards valid", evidence: [sums from £25 and last two years]}
  - {question: "Do you use real fur?", evidence: [Our dress felts are rabbit fur]}
  - {question: "where are the panamas made", evidence: [woven by hand in Ecuador]}
  - {question: "How much is reblocking?", evidence: [cleaned and reblocked in our workshop for £40]}
  - {question: "extended christmas returns?", evidence: [bought in December may come back until the end of January]}
  - {question: "it slides about a tiny bit, any fix short of swapping", evidence: [Two cork strips come with each hat]}
  - {question: "Ascot is in two days and I've nothing for my head!", evidence: [£15 buys arrival by one o'clock the following day]}
  - {question: "im in Munich, any nasty import bill on the doorstep?", evidence: ["Europe costs £22, with all duties settled by us beforehand"]}
  - {question: "what would it set me back to get a trilby to New Zealand", evidence: [The rest of the globe is £35]}
  - {question: "wore it to the pub once and got laughed at. can it go back", evidence: [The hat must be unworn out of doors]}
  - {question: "had JRT put inside but he doesn't like the colour, returnable?", evidence: [Initialled and bespoke hats cannot be taken back unless faulty]}
  - {question: "looks like the postie sat on it", evidence: [write to counter@oddfellow.example.com within five days and another will be sent]}
  - {question: "the silky bit inside is coming away after 5 months", evidence: [Stitching and linings are warranted for one year]}
  - {question: "I do costumes for a playhouse, any special rate?", evidence: [Theatres and film wardrobes enjoy fifteen per cent off]}
  - {question: "which way up do i leave it on the shelf", evidence: [Rest it upside down]}
  - {question: "toddler pushed a dimple into my bowler", evidence: [Dents come out with kettle steam and gentle thumbs]}
  - {question: "forecast says drizzle, can i risk the panama", evidence: [a Panama must never be worn in rain]}
  - {question: "got drenched, shall I blow dry it?", evidence: [Let a soaked hat dry by itself]}
  - {question: "need one i can squish in my luggage", evidence: [Only the Wanderer model may be rolled up for a suitcase]}
  - {question: "can my flat cap go in with the laundry", evidence: [a washing machine ruins the peak]}
  - {question: "sweat stians round the front", evidence: [Perspiration marks yield to cornflour left on overnight]}
  - {question: "Found grandad's old homburg, not one of yours. Would you spruce it up?", evidence: [We extend this service to hats of any maker]}
  - {question: "bald and burn easily, does the panama block the sun properly", evidence: [are rated UPF 50]}
  - {question: "i measure 57.5, so 57 or 58", evidence: [between sizes should go up]}
  - {question: "Do you hire out top hats?", evidence: []}
  - {question: "can i track my order", evidence: []}
  - {question: "What are your opening hours?", evidence: []}
  - {question: "can I pay in instalments", evidence: []}
  - {question: "clicked buy twice by mistake, can you stop one", evidence: []}
  - {question: "I've a very round face, what style would flatter me?", evidence: []}
  - {question: "away all week, will it be left in the porch", evidence: []}
  - {question: "stop sending me catalouges please, how do i get off the list", evidence: []}
  - {question: "is there a rewards scheme", evidence: []}
  - {question: "How much does a bespoke hat cost?", evidence: []}
  - {question: "how long does reblocking take", evidence: []}
  - {question: "Who do I make the cheque out to?", evidence: []}
  - {question: "how long is a credit note valid", evidence: []}
  - {question: "wondering if the box will go on top of my wardrobe, how big is it", evidence: []}
  - {question: "bit tight, what do you charge for the half size stretch", evidence: []}
  - {question: "Off on a cruise from Lisbon soon, how many days does post to Europe take?", evidence: []}
  - {question: "he'd like the initials in a curly script, is there a choice of lettering", evidence: []}
  - {question: "used up the cork strips, what do extra ones cost", evidence: []}
