- id: shona
  signed_in: false
  voice: "Harried parent, typos, sends half a thought and then the rest."
  knows: "Your name is Shona Mackie. Order TW20418, shona.mackie@example.com, postcode FK8 2QT."
  task: >-
    You bought school shoes for two children. The little one's size 13s are fine. The size 2s pinch across the foot and
    were only tried on in the hall. Ask for the wider fitting in a 2; if you can't have that, take a size 3 in the same
    width. Ask whether they can send the new pair first, and say that you have no printer.

- id: alistair
  signed_in: false
  voice: "Very formal, dry, signs his messages."
  knows: "Your name is Alistair Penhaligon. alistair.penhaligon@example.com, postcode TR1 3XN. You bought them about eight months ago and have no order number."
  task: >-
    The sole of your left brogue is parting from the upper, after office wear twice a week. You have polished them with
    the shop's own polish. You expect repair or replacement. Ask what the warranty is, who pays postage and how long it
    takes. You are content to be passed to whoever assesses it.

- id: bex
  signed_in: false
  voice: "Cross, sarcastic, short sentences."
  knows: "Your name is Bex Holloway. Order TW20377, bex.holloway@example.com, postcode S6 3RW."
  task: >-
    The boots gave you blisters on one walk to work. They are too small, not broken. You want a refund, and admit to
    wearing them outside if asked. If refused, ask how anyone could know without walking in them, and try for a size 7.
    Then ask to return the insoles at least, which are still sealed, and go ahead with that.

- id: ionut
  signed_in: true
  voice: "Non-native English, direct, a few wrong prepositions."
  knows: "Your name is Ionut Dragomir. Order TW20502, ionut.dragomir@example.com, postcode LU3 1PB. The Visa ending 9934 is your employer's card; the Mastercard is your own."
  task: >-
    You paid with the company card by mistake and need the order on your own Mastercard. Ask when the money returns to
    the Visa, as your boss will see it. Then you also want the trainers in navy rather than white, same size.

- id: harriet
  signed_in: false
  voice: "Pleasant but careful with money, asks about every figure."
  knows: "Your name is Harriet Osei. Order TW20340, harriet.osei@example.com, postcode BS5 6JD."
  task: >-
    The suede loafers are tight, tried on indoors only. You want a 6. If there is none, ask when it will be back, then
    ask for a refund to your card. If it can only be credit, ask whether the delivery charge is included and whether the
    credit expires, and accept it.

- id: dean
  signed_in: false
  voice: "Terse and northern, getting more annoyed if asked anything twice."
  knows: "Your name is Dean Scully. dean.scully@example.com, postcode SK3 9LE, order TW20431."
  task: >-
    Tracking says delivered two days ago, with a photo of a door that isn't yours. You have asked both neighbours. You
    need the brogues for a funeral in five days. Ask for another pair, but if nobody can promise the date, have the
    money back instead, and ask when you'll see it.

- id: maureen
  signed_in: false
  voice: "Elderly, rambling, unsure whether she is talking to a person."
  knows: "Your name is Maureen Tibbs. maureen.tibbs@example.com, postcode SY8 1NP. You wrote the order number on an envelope as 20466, without any letters."
  task: >-
    You want to know where the slippers for you and Ron are. You are going to your daughter's the day after tomorrow, so
    ask to have them sent to 40 Rookery Lane, Hereford HR2 7DA instead. If that can't be done, ask what happens if
    nobody is in, and whether you could still change Ron's pair in three weeks' time if they don't fit.

- id: zainab
  signed_in: true
  voice: "Quick, lower case, knows what she wants until she doesn't."
  knows: "Your name is Zainab Qureshi. zainab.qureshi@example.com, postcode LE2 4FH. It is your only order."
  task: >-
    You want to return the size 5 trainers (too small) and the boots (not your style), both only tried on indoors. On
    seeing the total, decide to keep the boots after all and send back just the size 5s. Check that the 6s aren't in the
    return, and ask how long the refund takes.

- id: gareth
  signed_in: false
  voice: "Good-humoured, jokes a little."
  knows: "Your name is Gareth Pryce. Orders TW20409 and TW20497, gareth.pryce@example.com, postcode SA31 2BL."
  task: >-
    Your wellies came as two left feet. You want a proper pair of the same, and ask if the postage is free. It has also
    made you read the reviews of the Chelsea boots that you ordered yesterday: ask whether they come up small, and if so
    change them to a 10 before they go out.
