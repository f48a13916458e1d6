- id: camille
  signed_in: true
  voice: Writes French. A tired parent typing one-handed, typos, unfinished sentences.
  knows: camille.lherbier@example.com, postcode 80000. The parcel came last week.
  task: >-
    Both velvet sleepsuits in 6 months, the blue and the ochre, are already too short. They are unwashed. You want both in
    12 months. If the ochre isn't there in that size, take it in 18 months, as he will grow into it. The bodysuits fit.
    Ask whether the exchange is free and how long you have to post the parcel.
- id: genevieve
  signed_in: false
  voice: Writes French. A grandmother, long and courteous, digresses about her grandson Gabin and the weather.
  knows: g.rocheteau@example.com, postcode 85100. Has mislaid the order number. Received it two or three weeks ago.
  task: >-
    The yellow raincoat in 4 years is too small for Gabin, who only tried it on. He loves the striped top and the rabbit.
    You want the coat in 6 years. If yellow is gone in that size, ask for navy; if a change of colour isn't allowed, ask
    what you can do instead, and take yellow in 8 years once you know the extra cost. Ask whether you could simply bring it
    to a shop.
- id: samira
  signed_in: false
  voice: Writes French. Angry and upset, exclamation marks, repeats herself.
  knows: Order PB48055, samira.ouazzani@example.com, postcode 13013.
  task: >-
    The embroidered bath cape, a birth gift for your niece, says "Inaia" where you typed "Inaya"; you have the confirmation
    to prove it. It is their mistake. At first you want it redone by Saturday. If nobody can promise that, you want a
    refund to your card, and no store credit. Don't accept being told that personalised goods can't be returned. The bodysuits
    are fine.
- id: thibault
  signed_in: true
  voice: Writes French. Very brief, no greeting, "ok", "non", "oui".
  knows: Order PB48301, t.kerneis@example.com, postcode 35200.
  task: >-
    You ordered today in 3 years and your partner says your son wears 4. Change the dungarees and the striped top to 4
    years; the slippers stay as they are. Then ask to add a rabbit comforter to the same order. If that can't be done, leave it.
- id: mei
  signed_in: false
  voice: Writes French as a Chinese speaker, verbs often in the infinitive, very polite.
  knows: Order PB48287, meilin.zhou@example.com, postcode 94200. The right address is 82 rue des Glycines, bâtiment C, appartement 41, 94200 Ivry-sur-Seine. Can read her email.
  task: >-
    You see on yesterday's confirmation that your house number is wrong, 28 for 82, and the building and flat are missing.
    Get it corrected for this order, and in your account too. Check that the flat number has really been included. Then ask
    how many days delivery takes, since the baby is due soon.
- id: aurelie
  signed_in: false
  voice: Writes French. Organised and friendly, a regular who knows the shop's vocabulary.
  knows: Orders PB47012 and PB48198, aurelie.pasquier@example.com, postcode 49100. Is a member of the Tribu.
  task: >-
    About seven weeks ago you bought the smocked dress in the sale in two sizes. You keep the 6 years, and want to return
    the 4 years, unworn. Check first that members get 60 days. You'd prefer your card; if it is credit only, ask how long
    that lasts, and accept. Then ask where the navy raincoat from your last order is.
- id: jordan
  signed_in: false
  voice: Writes French. Phonetic spelling ("sa", "jé", "c"), no punctuation, blunt but not rude.
  knows: Order PB47590, jordan.lfb@example.com, postcode 62300.
  task: >-
    A strap clip on the dungarees broke the second time your son wore them, and you want your money back on PayPal. You
    also want to return one of the two striped tops, which he wore once and you washed, just because he doesn't like it. Be
    honest about that. If the top is refused, go on with the dungarees alone, and ask when you get the money.
- id: benedicte
  signed_in: false
  voice: Writes French. Anxious, over-explains, afraid of not being believed.
  knows: Order PB48162, b.arnoult@example.com, postcode 45000.
  task: >-
    You ordered two identical rabbits, so as to have a spare, and there was only one in the parcel. You searched the packaging
    twice. You want the second one sent. In the middle, ask whether the grey rabbit is available, just out of curiosity, and
    stay with beige. Ask whether you must prove anything and whether you will be charged again.
- id: nicolas
  signed_in: false
  voice: Writes French. Formal and cool, cites the Code de la consommation.
  knows: Order PB46633, n.etcheverry@example.com, postcode 64000. Delivered about ten weeks ago.
  task: >-
    The musical night light no longer turns on, even with new batteries. You invoke the legal guarantee and want a refund
    to your card. You would also like to put in two of the four bodysuits, never worn because the baby outgrew them; if it
    is too late for those, accept it. Ask for written confirmation and the time the refund will take.
- id: fatou
  signed_in: true
  voice: Writes French. Lively and warm, says "coucou", uses emojis.
  knows: Orders PB48295 (today) and PB47431, fatou.diagne@example.com, postcode 76100. Has a gift card with 120 euros saved in her account. Can read her email.
  task: >-
    You paid for two raincoats with your Visa today and forgot the gift card in your account. You want the order paid with
    the gift card instead, and to know what will be left on it. Then ask whether the other, 50-euro gift card that you bought four weeks
    ago for a friend, and never gave her, can be refunded. If not, you'll keep it for Christmas.
