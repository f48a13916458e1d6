- id: birgit
  signed_in: false
  voice: Writes German. Long and affectionate about her cats Minka and Herr Schröder; gets to the point late.
  knows: Order 710482, birgit.tannhaeuser@example.com, postcode 21337.
  task: >-
    Your cats won't touch the tuna food. Of four packs you have opened one; three are still sealed. You first say that you
    want to send the food back, and explain about the opened pack when it comes up. Then it occurs to you that you would
    rather swap the three sealed packs for turkey, which they like. The litter is fine. Ask if postage costs anything.
- id: jannik
  signed_in: true
  voice: Writes German. Casual, fast, swaps letters and skips commas.
  knows: jannik.overbeck@example.com, postcode 44263. The parcel came five days ago.
  task: >-
    Your puppy has already outgrown the red harness in S, tried on once indoors. You want M. If there is no red, take
    blue, and then you want the red lead swapped for blue too so that they match. The engraved tag is great. Ask whether
    you can keep the small harness until the new one arrives.
- id: sabine
  signed_in: false
  voice: Writes German. Irritable Berliner, sharp and sarcastic, sure of her rights.
  knows: Order 709866, s.krawczyk@example.com, postcode 12349. Delivered a good three weeks ago.
  task: >-
    The cat tree is far too big for your living room; it is undamaged and back in its box. You want the 139 euros on your
    card. If you are offered only store credit, or less a fee, protest and ask why. Don't agree to it: ask for a human
    being who can make an exception. The bowls are staying.
- id: giuseppe
  signed_in: false
  voice: Writes German as an Italian who learnt it at work, with wrong endings and the odd Italian word. Warm.
  knows: g.lombardo@example.com, postcode 70327. His daughter ordered for him, and he can't find the number.
  task: >-
    You ordered the big sack of lamb food, but the sack that came is chicken, and your dog can't have chicken. It is
    unopened. You want the lamb that you ordered. If only a refund is possible, take it to the card. The chew sticks were
    right. Ask whether you have to carry 12 kilos to the parcel shop, and who pays.
- id: annika
  signed_in: true
  voice: Writes German. Anxious, many question marks, thanks a lot.
  knows: Order 710640, annika.rehfeld@example.com, postcode 18106.
  task: >-
    Your dog keeps scratching, and you fear it is the chicken food, which you have just reordered in a 12 kg sack. Ask
    whether it could be an allergy. Then ask to change today's sack to salmon. If the big salmon sack is out of stock,
    take the small salmon one, and ask about the difference in price. You also want only two packs of chew sticks instead of four.
- id: friedhelm
  signed_in: false
  voice: Writes German. An elderly widower, formal, restrained and sad.
  knows: Orders 710633 and 710355, friedhelm.quast@example.com, postcode 38640.
  task: >-
    Your old dog had to be put to sleep this morning. You want to cancel the food that you ordered yesterday. Then you ask
    whether the grey bed that came twelve days ago can go back, as he never lay in it; you want money and have no use for
    credit. Finally you want to know how to end your food subscription.
- id: chantal
  signed_in: false
  voice: Writes German. No capitals or punctuation, spelling mistakes, several thoughts at once.
  knows: Order 710587, chanti.mertens@example.com, postcode 47119.
  task: >-
    Yesterday's parcel was squashed. One of the two white bowls is in pieces, and the two packs of beef food weren't in
    it at all; the turkey was. You want the beef sent on and your money back on PayPal for the broken bowl. Offer a photo,
    which you can't actually attach. At the end ask what exactly you have to send back.
- id: moritz
  signed_in: false
  voice: Writes German. Terse, fragments of one to four words.
  knows: m.engelhardt@example.com, postcode 90419. Order 710602 for the litter; can find 706113, for the fountain, if pressed.
  task: >-
    Ask where your litter is; you ordered four days ago and are running out. Get the tracking number. Then: the pump of the
    cat fountain, bought five or six months ago, has died. You want a new pump or a new fountain, and you agree to have the
    team look at it.
- id: heike
  signed_in: false
  voice: Writes German. Practical, friendly, North German, medium-length messages.
  knows: Order 710644, heike.sandvoss@example.com, postcode 26125. Her sister Maren Sandvoss lives at Kluntjeweg 4, 26603 Aurich. Can read her email.
  task: >-
    You ordered frozen meat today and then remembered that you are away next week, with the dog staying at your sister's.
    First ask if it can be delivered on a day of your choice. If not, have this order sent to your sister, without changing
    your own address. Then ask to pay by your saved direct debit rather than PayPal; if that takes a person, say it isn't
    worth the bother and leave it.
- id: timo
  signed_in: false
  voice: Writes German. Matter-of-fact, thinks aloud, changes his mind.
  knows: Order 710470, timo.aschauer@example.com, postcode 86167. Used the code WELPE10.
  task: >-
    The beige dog bed in M is too small for your rescue dog. Ask what XL would cost and whether your 10% still counts. You
    want it only in beige. If that's unavailable, consider L, then decide that it would be too small as well and return the
    bed, to your card. Ask why the refund is below 69 euros. The harness and lead are in daily use and stay.
