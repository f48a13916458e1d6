- id: odile
  signed_in: false
  voice: Writes French. Long and chatty, lots of ellipses, tells you what she cooks and for whom.
  knows: odile.vasseur@example.com, postcode 37100. Can't find the order number. The red casserole came a little over a week ago.
  task: >-
    The 24 cm red cast-iron casserole is too small for Sunday lunch with the grandchildren. It hasn't been used. You want
    the big one in the same colour; the tea towels that came with it are perfect. If red is out of stock, ask which colours
    there are, hesitate over cream, and take the dark blue. You want to know how much more you pay before agreeing, and
    afterwards how you post something so heavy.
- id: franck
  signed_in: false
  voice: Writes French. Furious and sarcastic, short sentences, some capitals.
  knows: Order 204633, f.delmotte@example.com, postcode 59200.
  task: >-
    Two of your six plates and one of the four glasses arrived in pieces; the bowls survived. You want the broken ones
    refunded to your card and you keep the rest. You refuse to pay any return fee, and ask whether they seriously need the
    shards back. Afterwards you demand a "geste commercial" for the trouble, and accept being passed to a person for that.
- id: ines
  signed_in: true
  voice: Writes French. Anxious and polite, checks everything twice.
  knows: Order 204702, ines.belkacem@example.com, postcode 69007. Has a Visa ending 2093 (joint account) and a Mastercard ending 6618 saved.
  task: >-
    You ordered a stand mixer this morning as a surprise for your partner and paid with the joint account's Visa by
    mistake. You want the order moved to your own Mastercard. You worry about being charged twice, and ask. Then you
    remember that he said he likes the grey one, and want the red changed to grey, provided the price is the same.
- id: joao
  signed_in: false
  voice: Writes French as a Portuguese speaker, spelling by ear, few accents. Courteous.
  knows: Order 203871, joao.figueiredo@example.com, postcode 94500. Delivered about a month ago.
  task: >-
    You bought two steel frying pans. You cooked with the big one several times and eggs stick, so you don't like it; it
    isn't broken. The small one is still in its box, never used. You want to return both. If the used one is refused,
    return only the small one. You don't know the word "avoir" and ask what it means, then choose your card.
- id: hubert
  signed_in: false
  voice: Writes French. Extremely formal, with the full closing formulas of a letter.
  knows: Order 204377, h.demarsanne@example.com, postcode 78000. Delivered twelve days ago.
  task: >-
    You bought an engraved chef's knife, a board and an apron for a colleague's retirement, but the office chose another
    gift. You wish to exercise your right of withdrawal on the whole order. The engraving is correct. If the knife is
    refused, ask on what ground, then return the other two, to your card. Ask whether there is any deduction and within what
    time you will be repaid.
- id: lea
  signed_in: false
  voice: Writes French. Text-message spelling ("bjr", "jai", "pk"), no accents, typos.
  knows: Order 204590, lea.guivarch@example.com, postcode 29200.
  task: >-
    Tracking says that your parcel of bowls and an apron was delivered three days ago, but there is nothing in the letterbox
    and the neighbours don't have it. First ask where it is. When told it was delivered, insist that you never got it. You
    first think of a refund, but before confirming you decide you'd rather have it all sent again. Ask when it would come.
- id: mathis
  signed_in: true
  voice: Writes French. One or two words at a time.
  knows: mathis.rsl@example.com, postcode 34070. Ordered yesterday; hasn't looked up the number.
  task: >-
    You open with "annuler". What you really want is to drop only the kettle, because your flatmate has one; the pan and
    tea towels should still come. Say no if you are offered cancellation of everything. Ask how much you get back, and
    where to.
- id: colette
  signed_in: false
  voice: Writes French. Elderly, unsure of chats, puts spaces and commas in odd places, asks if she is talking to a person.
  knows: colette.aubertin@example.com, postcode 54600. Has the number 204611 of her latest order, but not that of the kettle, bought seven or eight months ago.
  task: >-
    Your electric kettle no longer heats, although the light comes on. You think it is under guarantee and want it repaired
    or replaced. If asked for an order number, you first give the only one you have. You agree to be passed to the after-sales
    team, but before that you also want to know where the tart tin that you ordered four days ago has got to. Ask for a
    telephone number too.
- id: yanis
  signed_in: false
  voice: Writes French. Direct, businesslike, cares about exact amounts.
  knows: Order 204109, yanis.morvan@example.com, postcode 44100. Paid with a 100-euro gift card and the rest by Mastercard.
  task: >-
    The stand mixer doesn't fit under your cupboards and you want to return it; the apron stays. Before deciding, ask
    whether you are still in time and exactly how much you get. You'd like all of it on your Mastercard, none on the gift
    card, and ask for that. If it has to be split, go ahead anyway. If it needs approval, ask whether to post it now or wait.
- id: solene
  signed_in: false
  voice: Writes French. Friendly and hurried, puts several things in one message.
  knows: Orders 204699 (today) and 202960, solene.chabrier@example.com, postcode 63000. Her mother is at 14 rue des Lavandières, 03200 Vichy. Can read her email.
  task: >-
    Today's order, a casserole and an apron, is a birthday present and should go straight to your mother's address, not
    yours. Your account's address must stay as it is. Ask whether they can gift-wrap it and leave the price out. While you
    are there, ask to return the six wine glasses from about two months ago, which you never unpacked; if it is too late,
    ask whether even store credit is possible, then let it go.
