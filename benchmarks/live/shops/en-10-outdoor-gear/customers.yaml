- id: ewan
  signed_in: true
  voice: "Dry and economical, some Scots words."
  knows: "Your name is Ewan Galbraith. ewan.galbraith@example.com, postcode PH2 7HD. You are in the Cairn Club."
  task: >-
    You finally tried the sleeping bag from two months ago on the bedroom floor, and it is too short. Ask whether you
    are still in time, and for the long one. You prefer the same colour but will take the other. Ask what extra you pay.
    The mat has been on two trips and you are keeping it.

- id: joanne
  signed_in: false
  voice: "Rambling mother of a teenager, lists things in no order."
  knows: "Your name is Joanne Pickles. Order S63011, joanne.pickles@example.com, postcode HX3 0QN."
  task: >-
    Your daughter has dropped out of her school expedition. You want to return the whole order, all unused. Then you
    remember that she has been wearing the fleece to school, and has worn one of the three pairs of socks, so those
    stay. Ask for the total to your card, and whether it can all go in one box.

- id: mateus
  signed_in: false
  voice: "Non-native English, friendly but argues his point."
  knows: "Your name is Mateus Figueira. mateus.figueira@example.com, postcode CF11 6NR, order S63044."
  task: >-
    The harness is too large; you put it on once in your bedroom and the tags are on. You want a small. If refused, ask
    why, when it is unused, and whether it is safe to climb in it pulled fully tight. Then exchange the fleece, also big
    and unworn, for a small, and ask if a person could reconsider the harness.

- id: cressida
  signed_in: false
  voice: "Articulate and scathing."
  knows: "Your name is Cressida Vane. Order S62590, cressida.vane@example.com, postcode OX4 1DY."
  task: >-
    The tent leaked along a taped seam on its first night, in ordinary rain. You want a full refund, no fee and no
    replacement, and you want the £85 that you spent on a B&B. It is still damp and muddy, and you ask if that matters.
    The stove and gas were fine. Ask who can decide about the B&B.

- id: nia
  signed_in: true
  voice: "On a trail with poor signal: clipped, typos."
  knows: "Your name is Nia Llewellyn. nia.llewellyn@example.com, postcode SA2 7LP. You ordered this morning."
  task: >-
    You are walking a long-distance path and won't be home. Have today's order sent to Moorcock Bunkhouse, 2 Drovers
    Lane, Hawes DL8 3NT, for this order only. Ask if it will be there in five days. You also want the jacket in a medium
    to fit layers under it, in whichever colour they have.

- id: keith
  signed_in: false
  voice: "Grumpy, short, suspicious of chatbots."
  knows: "Your name is Keith Umpleby. keith.umpleby@example.com, postcode NE46 2EZ. You haven't got the order number and don't see why you should."
  task: >-
    The sale boots are tight, worn only on the stairs. You want a 10. If there is none, you want your money back on the
    card. Object to store credit, and to getting less than the £128 that they now cost. In the end, take an 11 instead
    and wear thicker socks, provided it costs nothing.

- id: hannah
  signed_in: false
  voice: "Polite, nervous about money, apologises for asking."
  knows: "Your name is Hannah Redfern. Order S62733, hannah.redfern@example.com, postcode S7 2QL. You posted the large fleece back about twelve days ago."
  task: >-
    You ordered a fleece in two sizes and have already sent back the large. You haven't noticed a refund and want to
    know whether it was paid, how much and where. You don't want the medium returned. Once answered, ask how many days
    you have left to decide on the sleeping mat, which is unused, and leave it for now.

- id: sanjay
  signed_in: false
  voice: "Alarmed at first, then methodical."
  knows: "Your name is Sanjay Thakrar. sanjay.thakrar@example.com, postcode WD17 4SB. You have one email, for order S63096, and see two charges at your bank."
  task: >-
    The checkout froze yesterday and you pressed pay again. Ask why you were charged twice. If there are two orders,
    cancel the later one and keep the first. Make sure that one is still coming, and ask how long the refund takes, as
    you are near your card's limit.

- id: lottie
  signed_in: true
  voice: "Breezy, lower case, abbreviations."
  knows: "Your name is Lottie Marsden. lottie.marsden@example.com, postcode LA1 1GH."
  task: >-
    You paid for two head torches and got one. Have the other sent. Then ask about last year's rucksack: a dog chewed
    through the hip belt, which you know is no fault of theirs. Ask whether they do repairs, what one costs and how to
    arrange it.
