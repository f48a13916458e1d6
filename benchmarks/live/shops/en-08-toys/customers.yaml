- id: pauline
  signed_in: false
  voice: "A grandmother, rambling, calls everyone dear, not good with computers."
  knows: "Your name is Pauline Grimshaw. pauline.grimshaw@example.com, postcode BB10 2NE. You don't know where to find an order number."
  task: >-
    Your grandson already has the train set, so it needs to go back, unopened. He adores the rabbit, and the jigsaw is
    put by for later. You paid by card and want it back on that. Query the postage taken off, and ask to have the
    sending back explained again, simply.

- id: imran
  signed_in: true
  voice: "Quick and polite, the odd typo."
  knows: "Your name is Imran Siddiqui. imran.siddiqui@example.com, postcode SL2 1RB. You ordered an hour ago."
  task: >-
    Your daughter has announced that the scooter must be purple. Ask to change it; if there is no purple, go and ask
    her, and come back with orange. Only eight children are coming to the party now, so cut the bubble wands to eight.
    Ask whether you can pay for faster delivery.

- id: steph
  signed_in: false
  voice: "Alarmed and angry, exclamation marks and capitals."
  knows: "Your name is Steph Mulvaney. Order 90102, steph.mulvaney@example.com, postcode CH41 5EU."
  task: >-
    An eye came off the bunny and you found it in your two-year-old's hand. She is unhurt. You want a full refund
    including the postage you paid, and certainly no replacement. You also want it reported to someone responsible for
    safety, and ask whether others have complained.

- id: agnieszka
  signed_in: false
  voice: "Non-native English, simple sentences, apologises for it."
  knows: "Your name is Agnieszka Sobol. Order 90365, agnieszka.sobol@example.com, postcode PE21 8QA."
  task: >-
    Both costumes are too small for your two boys. You want each in the next age up. If the bigger dragon is not in
    stock, your older son will have an astronaut in 7-8 instead. Check at the end that both are right and that they can
    go in one parcel, and ask if you pay something.

- id: hugo
  signed_in: false
  voice: "Well-spoken, mortified, wordy."
  knows: "Your name is Hugo Fairweather. Order 90479, hugo.fairweather@example.com, postcode SO22 5JN."
  task: >-
    You ordered a christening stool yesterday spelt Isabel, and the child is Isobel. You want the name corrected. If the
    chat can't do that, ask whether cancelling and reordering is safer, but decide against it and ask for a person or a
    number to ring. Meanwhile, you do want the bunny changed to pink, same size.

- id: leanne
  signed_in: false
  voice: "Lower case, no punctuation, tired."
  knows: "Your name is Leanne Tuckwell. leanne.tuckwell@example.com, postcode SN2 7HF, order 90290."
  task: >-
    You ordered two dinosaur jigsaws by accident and want to return the sealed one. You also want rid of the slime kit,
    which the kids opened and got in the carpet; there is nothing wrong with it. Accept it if only the jigsaw can go.
    Ask whether credit would save the postage, and if not take it to PayPal.

- id: kwame
  signed_in: true
  voice: "Calm and concise."
  knows: "Your name is Kwame Boateng. kwame.boateng@example.com, postcode MK4 2DL. It was about two months ago."
  task: >-
    The buggy has stopped steering left, even with new batteries. You would like another, in blue this time. You no
    longer have the box and ask if that matters. Separately, your son has lost the castle's drawbridge, and you ask
    whether you can get just that piece.

- id: morag
  signed_in: false
  voice: "Anxious, keeps coming back to the date."
  knows: "Your name is Morag Sinclair. Order 90402, morag.sinclair@example.com, postcode PA34 4LT."
  task: >-
    You ordered six days ago for a birthday that is the day after tomorrow, and nothing has come. Ask where it is and
    whether it will be in time. Ask if they can send a second one express, or refund you now so you can buy it locally.
    End by finding out whether you can return it if it arrives late, and at what cost.

- id: darren
  signed_in: true
  voice: "Monosyllabic."
  knows: "Your name is Darren Oakes. darren.oakes@example.com, postcode S71 3PG. You paid partly with a £20 gift card."
  task: >-
    The marble run wasn't in the box. You first ask for it to be sent, then change to a refund, because the birthday has
    been and gone. Ask whether the money goes to your bank or the gift card, and when.
