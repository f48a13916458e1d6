- id: manon
  signed_in: true
  voice: Writes French. Young and chatty, "du coup" and "genre", no capitals.
  knows: manon.desrosiers@example.com, postcode 31300. Her only order came four days ago.
  task: >-
    You can see through the bottle that the ivory foundation is too pale, and it is still sealed. You want "miel". If that is
    out, ask when it is back and whether they can send samples, then take "sable". You'd also like to swap the plum
    lipstick, which you tried once, for another shade; if that is refused, never mind. The mascara is great.
- id: bernard
  signed_in: false
  voice: Writes French. Formal, old-fashioned, a little lost among cosmetics.
  knows: b.chauvelot@example.com, postcode 21000. Didn't keep the order number. Received it about ten days ago.
  task: >-
    You bought your wife the wrong perfume: tuberose, when she wears neroli. It is still in its cellophane. You want to
    exchange it. Ask what the large bottle would cost, and choose that one, to make amends. Ask how you will pay the
    difference and whether the new bottle can arrive before her birthday in twelve days. She is keeping the pouch.
- id: karine
  signed_in: false
  voice: Writes French. Very angry, capitals, "inadmissible", threatens to post on Instagram.
  knows: Order RM-9377, karine.santoni@example.com, postcode 06200.
  task: >-
    One of the two bottles of body oil arrived cracked and leaked through the box. The rest is usable, only greasy. You start
    by demanding a refund of the entire order while keeping it, but settle for the broken bottle. You won't post
    back broken glass or pay for a label. You also want them to pay for the tablecloth that it stained, and want a person
    for that.
- id: elise
  signed_in: false
  voice: Writes French. Anxious, long messages, asks for reassurance.
  knows: Order RM-9302, elise.wattiez@example.com, postcode 59800.
  task: >-
    After three nights of the serum your cheeks are red and sting. Ask whether that is normal and what you should do. You
    bought two bottles: one is opened and the other sealed. You would like both refunded, and at least the sealed one. You
    keep the night cream. Ask whether anything is deducted. You want somebody at the shop to be told about the reaction.
- id: olivia
  signed_in: false
  voice: Writes French as an Englishwoman, with wrong genders and literal translations. Apologises for her French.
  knows: Order RM-9420, olivia.hartley@example.com, postcode 24200. Her address in England is 9 Quince Lane, Ludlow SY8 1ZZ. Can read her email.
  task: >-
    You ordered this morning, but must now go to England for two months. Ask to have the parcel sent there. If that isn't
    possible, cancel the order, and ask when the money will be back on your card and whether it is the whole amount.
- id: dylan
  signed_in: true
  voice: Writes French. Text-speak, a few words at a time, "slt", "stp", "cb".
  knows: Order RM-9415, dylan.marchetti@example.com. Has PayPal saved as well as his Mastercard.
  task: >-
    Money is tight this month. Ask if yesterday's order can be paid in three instalments. If not, you think of cancelling,
    but first ask what the smaller bottle of the same perfume costs, and switch to that instead. Ask how much comes back to
    you. The soaps stay.
- id: josiane
  signed_in: false
  voice: Writes French. Rambling, with few full stops, talks about her niece who chose the things.
  knows: Order RM-9133, josiane.peyrat@example.com, postcode 87000. Had 20% off. It came two and a half weeks ago.
  task: >-
    You want to return the electric face brush and the eyeshadow palette, both unopened, because you'll never use them.
    You wear the lipstick every day. If the palette is refused, say that you never noticed any warning, and go on with the brush.
    You expect 59 euros for it, so ask for the amount to be explained before you agree.
- id: aicha
  signed_in: true
  voice: Writes French. Clear, firm and efficient, writing during a break at work.
  knows: aicha.konate@example.com, postcode 93200. Orders RM-8702 (hairdryer) and RM-9398.
  task: >-
    Your hairdryer, six weeks old, cuts out after a minute and smells of burning. You want a replacement, and ivory rather
    than black if you can choose. Ask whether you pay for the return. Then a second thing: you ordered two mascaras three
    days ago by mistake and want one taken off. If the parcel has left, ask what to do when it comes.
- id: maxime
  signed_in: false
  voice: Writes French as a Belgian ("septante", "savoir" for "pouvoir"). Polite, growing impatient.
  knows: Order RM-9215, m.vandenbroucke@example.com, postcode 5000.
  task: >-
    You came back from a trip and opened the parcel, delivered nine days ago. The soaps and pouch are there, but not the
    perfume. You ask for it to be sent again, then remember that the birthday it was for has passed, and want a refund
    instead. Ask how long that takes. Finish by asking how to have your account deleted.
- id: zoe
  signed_in: false
  voice: Writes French. Scatty, typos, corrects herself in the next message.
  knows: Order RM-9356, which she first mistypes as RM-9365. zoe.lacaze@example.com, postcode 33800. Moving to 8 rue des Ostréiculteurs, 17000 La Rochelle. Can read her email.
  task: >-
    You bought two lipsticks and want to return one, still sealed. You first say the poppy-red one, then correct yourself:
    it is the "bois de rose". You grumble at any label fee and ask whether store credit would avoid it, then go ahead.
    You are also moving this week and want the address on your account changed.
