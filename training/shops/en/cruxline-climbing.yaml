# Model-written and model-labelled. An invented climbing gear shop.
documents:
  returns.md: |
    # Returns at Cruxline

    We are climbers too, and we only sell what we would tie into ourselves. That shapes what we can take back.

    For everyone's safety, these are final sale once they leave our building:

    - ropes, slings and accessory cord
    - harnesses and helmets of every kind
    - carabiners, cams, nuts and belay devices
    - avalanche beacons and airbags

    You have 45 days from delivery to return:

    - clothing with the tags still attached
    - rock shoes tried on at home, but never on a wall
    - packs, tents and crash pads that have not been outdoors
    - guidebooks with no writing in them

    To send something back:

    - request a return number at cruxline.example.com/returns
    - put shoe boxes inside an outer carton, with no tape on them
    - drop the parcel at any post office

    What happens to your money:

    - **Refund to your card:** we deduct $10 for the return label.
    - **Store credit:** the label is free and the credit never expires.
    - **Timing:** allow eight business days after the parcel reaches us.
    - **Clearance:** anything reduced by 50% or more gets store credit only.
    - **Gifts:** the recipient gets store credit and the buyer is not told.
  shipping.md: |
    # Shipping

    Where we ship:

    - every Canadian province and territory
    - the United States, with duties payable by the recipient
    - no other countries, because of our dealer agreements

    What it costs:

    - standard within Canada is $9, or free above $120
    - express within Canada is $24
    - all US orders are a flat $28
    - crash pads carry a $35 oversize surcharge, even on free-shipping orders

    How long it takes:

    - orders placed before noon Mountain Time leave the same business day
    - standard takes three to seven business days
    - express takes one to two business days
    - the territories can take up to three weeks

    Good to know before you check out:

    - Stove fuel and bear spray are sold in store only.
    - On the road? We can ship to general delivery at a post office.
    - Backordered items ship later at no extra charge.
    - Addresses can be corrected until the label is printed.
    - If tracking stalls for ten days, we resend the order at our expense.
  services.md: |
    # Gear care and services

    If you think a piece of gear is defective:

    - stop using it right away
    - email photos and the batch number to gear@cruxline.example.com
    - we deal with the manufacturer for you, which usually takes four weeks

    Warranties do not cover:

    - worn-through toe rubber or fuzzy rope sheaths
    - crampon punctures in pants and gaiters
    - contact with bleach, fuel or battery acid

    Our advice on retiring equipment:

    - retire all textile gear ten years after manufacture, even if unused
    - replace a helmet after any hard impact
    - wash ropes in lukewarm water and dry them in the shade
    - when in doubt, throw it out

    At the repair bench we offer:

    - shoe resoling for $62 a pair, ready in about five weeks
    - cam trigger wire replacement for $14
    - ice screw sharpening for $8 each
    - static rope cut to length, with a five metre minimum

    For those who want to try a new discipline, we rent:

    - crash pads at $15 a day
    - ice tools and mountaineering boots at $30 a day
    - no ropes or harnesses, since we cannot know their history

    Ways to save:

    - Certified guides and rescue volunteers get 20% off.
    - Buy six or more quickdraws and take 10% off the set.
    - Bring in a dead rope for recycling and get a $10 coupon.

    A word of caution:

    - Climbing is dangerous, and nothing on this site replaces qualified instruction.
    - Read the manufacturer's notice before you use anything new.
    - We contact buyers by email if a product is recalled.

    How to reach the crew:

    - phone 403-555-0119, daily from 10 to 6
    - visit 88 Talus Road, Larch Pass, Alberta
    - expect slower replies when the ice is in, for which we apologize in advance

    Where some of your money goes:

    - replacing old bolts and anchors at our local crags
    - trail days every spring and fall, with coffee on us
    - the valley's volunteer avalanche bulletin

    What we ask of you out there:

    - respect seasonal closures for nesting birds
    - brush off your tick marks and pack out your tape
    - stay off wet sandstone, however far you drove
    - check your knot, then check your partner's

    These pages change from time to time, and the version posted on the day you order is the one that applies. Thanks for supporting an independent shop.
questions:
  - {question: "harness still in its bag never worn, can i return it", evidence: ["these are final sale once they leave our building", "harnesses and helmets of every kind"]}
  - {question: "how many days to send a jacket back", evidence: ["You have 45 days from delivery to return"]}
  - {question: "did one session at the gym in the shoes and they kill my toes. return?", evidence: ["rock shoes tried on at home, but never on a wall"]}
  - {question: "can i just stick the label on the shoe box", evidence: ["put shoe boxes inside an outer carton"]}
  - {question: "how do i start a return", evidence: ["request a return number at cruxline.example.com/returns"]}
  - {question: "are returns free", evidence: ["we deduct $10 for the return label", "the label is free and the credit never expires"]}
  - {question: "do i have to spend my credit by a certain date", evidence: ["the label is free and the credit never expires"]}
  - {question: "fleece was 60% off can i get cash back", evidence: ["anything reduced by 50% or more gets store credit only"]}
  - {question: "will my aunt find out if i send her present back", evidence: ["the recipient gets store credit and the buyer is not told"]}
  - {question: "ship to new zealand?", evidence: ["no other countries, because of our dealer agreements"]}
  - {question: "im in colorado, who pays the border fees", evidence: ["the United States, with duties payable by the recipient"]}
  - {question: "why am i charged shipping on a $300 bouldering mat", evidence: ["crash pads carry a $35 oversize surcharge"]}
  - {question: "same day dispatch cutoff", evidence: ["before noon Mountain Time leave the same business day"]}
  - {question: "how long to nunavut", evidence: ["the territories can take up to three weeks"]}
  - {question: "can u mail gas canisters", evidence: ["Stove fuel and bear spray are sold in store only"]}
  - {question: "i live in a van with no fixed address, how do i get my order", evidence: ["We can ship to general delivery at a post office"]}
  - {question: "typed the wrong house number", evidence: ["Addresses can be corrected until the label is printed"]}
  - {question: "parcel hasnt moved in 2 weeks", evidence: ["If tracking stalls for ten days, we resend the order"]}
  - {question: "gate on my new biner sticks open, who do i tell", evidence: ["email photos and the batch number to gear@cruxline.example.com"]}
  - {question: "wore a hole in the front of my shoes, warranty?", evidence: ["worn-through toe rubber or fuzzy rope sheaths"]}
  - {question: "rope has sat in a closet for 12 years, safe?", evidence: ["retire all textile gear ten years after manufacture, even if unused"]}
  - {question: "how to clean a rope", evidence: ["wash ropes in lukewarm water and dry them in the shade"]}
  - {question: "resole price", evidence: ["shoe resoling for $62 a pair"]}
  - {question: "can i buy just 3m of static", evidence: ["static rope cut to length, with a five metre minimum"]}
  - {question: "can i hire a harness", evidence: ["no ropes or harnesses, since we cannot know their history"]}
  - {question: "im on a search and rescue team, pro deal?", evidence: ["Certified guides and rescue volunteers get 20% off"]}
  - {question: "what can i do with my old worn out rope", evidence: ["Bring in a dead rope for recycling"]}
  - {question: "how would i hear about a safety recall", evidence: ["We contact buyers by email if a product is recalled"]}
  - {question: "can i call on a sunday", evidence: ["phone 403-555-0119, daily from 10 to 6"]}
  - {question: "one thing is out of stock, do i pay postage twice", evidence: ["Backordered items ship later at no extra charge"]}
  - {question: "is there a deposit on rentals", evidence: []}
  - {question: "late fee for a rented crash pad", evidence: []}
  - {question: "what rubber do you resole with", evidence: []}
  - {question: "do you resling cams", evidence: []}
  - {question: "how much should i downsize rock shoes", evidence: []}
  - {question: "do you run climbing instruction", evidence: []}
  - {question: "can i pay in US dollars", evidence: []}
  - {question: "does express need a signature", evidence: []}
  - {question: "how long is the warranty on tents", evidence: []}
  - {question: "do students get a percentage off", evidence: []}
  - {question: "can i combine the rope coupon with the guide discount", evidence: []}
  - {question: "do you sell gift cards", evidence: []}
  - {question: "can you update the firmware on my avalanche beacon", evidence: []}
  - {question: "can i take cams in carry on luggage", evidence: []}
  - {question: "which credit cards are accepted", evidence: []}
