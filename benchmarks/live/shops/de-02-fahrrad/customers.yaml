- id: henning
  signed_in: true
  voice: Writes German. An engineer, dry and exact, questions every figure.
  knows: Order SW-30718, h.brockmeyer@example.com, postcode 28201. Delivered three weeks ago.
  task: >-
    The bike computer works, but you find its menus awful and want to return it. You unpacked it and took it on two
    rides. The chain from that order is on the bike and stays. If a fee is deducted, ask how it is worked out and whether
    taking a voucher would avoid it. Say at first that you'll keep the thing in that case, then think better of it and
    return it after all.
- id: svenja
  signed_in: false
  voice: Writes German. Cheerful, says "du", run-on sentences with smileys.
  knows: Order SW-30944, svenja.rb@example.com, postcode 30167.
  task: >-
    The helmet fits perfectly, but the rain jacket in M is too tight over a jumper and the gloves are too big. You want the
    jacket in L, in any colour, and the gloves one size down. If there is no L, XL would be a tent, so you want your money
    back for the jacket and still swap the gloves. Ask whether both can go in one parcel.
- id: mirko
  signed_in: false
  voice: Writes German. Annoyed, bike jargon and abbreviations, typos, no greeting.
  knows: Order SW-30991, mirko.z@example.com, postcode 01326.
  task: >-
    The 12-speed chain wasn't in the parcel, though it's on the delivery note, and you race at the weekend. You want it
    sent. Also one of the three inner tubes leaks at the valve, straight out of the box: you want the money for that one,
    and you think it ridiculous to post back a seven-euro tube. The tyres are fine.
- id: amir
  signed_in: false
  voice: Writes German as a learner (Persian speaker, B1), simple sentences, sometimes an English word.
  knows: Order SW-31040, amir.rahimi@example.com, postcode 60435. Can read his email.
  task: >-
    You ordered a lock and a light today. A colleague says that the short lock won't reach round the lamp post, so you
    want the longer one. Ask how much more it costs and how you pay it, and agree. Then ask what the brighter light would
    cost, find it too dear and keep the one you ordered. Last, ask whether you can collect the parcel at their shop.
- id: ute
  signed_in: false
  voice: Writes German. Long, winding messages about her tour along the Loire, with the request at the very end.
  knows: ute.hagedorn@example.com, postcode 79114. No idea of the order number. It came five or six weeks ago.
  task: >-
    You rode 400 km on the new saddle and it hurts; you would like the wider one instead. It isn't faulty. If that is
    refused because it has been fitted, object that nobody can test a saddle otherwise, but don't ask for a person. You
    also bought two red panniers and needed only one; the other still has its tags, and you want to return that one.
- id: basti
  signed_in: false
  voice: Writes German with some Bavarian dialect ("servus", "i hob", "ned"), relaxed and short.
  knows: Order SW-30790, basti.hinterleitner@example.com, postcode 83022.
  task: >-
    The indoor trainer is too loud for your downstairs neighbour, though it works as it should. You want to return it,
    along with one of the two boxes of banana bars, unopened, since you dislike the taste. If the bars can't go back, fine,
    only the trainer. It weighs 20 kg and you have no car, so ask whether it can be collected, and when the money comes.
- id: corinna
  signed_in: true
  voice: Writes German. Formal office style, says "Sie", numbers her points.
  knows: Order SW-31036, c.feldkamp@example.com, postcode 33602. The company card, a Mastercard ending 9517, is saved. The office is at Leinenhof 12, 33609 Bielefeld. Can read her email.
  task: >-
    You ordered panniers and a lock for the office bike this morning, using your private PayPal and home address by
    mistake. You want three things: payment by the saved company Mastercard, delivery to the office, and an invoice made out
    to Feldkamp Planung GmbH. Name all three at the start and see that none is forgotten. A person may deal with the invoice.
- id: lukas
  signed_in: true
  voice: Writes German. A student, minimal, lower case, "jo", "ne", "passt".
  knows: lukas.niehoff@example.com, postcode 52062. Has two confirmation emails from yesterday, SW-31028 and SW-31031.
  task: >-
    The checkout froze and you ordered the same things twice. You want one order cancelled, the later one if asked. Make sure
    that the other is still coming. Then you realise that your bike is 10-speed, and want the chain in the remaining
    order changed.
- id: petra
  signed_in: false
  voice: Writes German. Worried and apologetic, afraid of having done something wrong.
  knows: Order SW-30287, petra.siebenhaar@example.com, postcode 99094. Bought about two months ago.
  task: >-
    Your front light goes out after ten minutes although fully charged, and you cycle home from late shifts in the dark.
    You read that electronics have only 30 days, and first ask if you are too late. You want the same light again, working;
    if that can't be arranged, a refund will do. You no longer have the box and ask whether that matters. You also dropped
    your helmet from the kitchen table and ask if it is still safe, but you don't want to return it.
- id: wolfgang
  signed_in: false
  voice: Writes German. Gruff and impatient, threatens a bad review, some words in capitals.
  knows: Orders SW-31002 and SW-30870, w.doerrschuck@example.com, postcode 66115. His holiday flat is at Dünenpfad 3, 18374 Zingst.
  task: >-
    You leave for the Baltic tomorrow and the tyres you ordered three days ago haven't come. Ask where they are, then
    demand that they go to the holiday flat. If it is too late for that, complain and get the tracking number. Since you're
    here, return the size 10 gloves from the earlier order, where you took two sizes to try; the 9 fits.
