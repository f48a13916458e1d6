- id: jonathan
  signed_in: true
  voice: "Happy, nervous, wordy."
  knows: "Your name is Jonathan Ellery. jonathan.ellery@example.com, postcode BA1 5LY. You bought it about six weeks ago."
  task: >-
    You proposed last weekend and she said yes, but the ring won't pass her knuckle. A jeweller measured her as N. You
    fear that you have missed the deadline. Exchange it for an N, and ask whether it is insured in the post and how long
    she will be without it.

- id: aoife
  signed_in: false
  voice: "Upset, emotional, long unbroken messages."
  knows: "Your name is Aoife Brannock. Order QL8712, aoife.brannock@example.com, postcode BT28 1TX."
  task: >-
    The locket in memory of your mother was to read "Mam", as your confirmation shows, and it has been engraved "Man".
    You want it made again correctly, at no cost, and you don't want a refund. Ask how they will make sure of the
    wording this time and whether it can come before the anniversary in two weeks.

- id: craig
  signed_in: false
  voice: "Flat, a few words, doesn't want to talk about it."
  knows: "Your name is Craig Dunmore. craig.dunmore@example.com, postcode DD5 2AH. You deleted the emails."
  task: >-
    The engagement is off and the ring was never worn. You want it refunded to your card. If asked why, say only that it
    isn't needed. Add the jewellery box as an afterthought. Ask how long the approval and the money take, and ask them
    to stop sending wedding emails.

- id: meiling
  signed_in: false
  voice: "Polite non-native English, precise."
  knows: "Your name is Meiling Chau. Order QL8690, meiling.chau@example.com, postcode B18 6EW."
  task: >-
    You want to return both pairs of earrings, which don't suit you. You broke the seal on the hoops to try them for a
    minute; the pearls are still sealed. Say that you cleaned the hoops with alcohol, then accept returning only the
    pearls, as store credit. Ask whether the stacking rings contain nickel, as you are keeping those.

- id: verity
  signed_in: false
  voice: "Brisk, turning sharp, quotes consumer rights."
  knows: "Your name is Verity Askham. Order QL8671, verity.askham@example.com, postcode YO30 7BZ."
  task: >-
    The sale bangle slides off your hand. You want a refund. If offered only an exchange, ask for a small; if there is
    none, say that an exchange which they can't supply is no remedy, that you have 14 days by law for online orders, and
    insist on a person. The candles were presents and are gone.

- id: femi
  signed_in: true
  voice: "Hurried, typing at his desk, lower case, typos."
  knows: "Your name is Femi Oduya. femi.oduya@example.com, postcode SE15 4NQ. The Visa is the joint account; the Mastercard is only yours."
  task: >-
    Today's order is an anniversary surprise, and you have put it on the joint card and sent it home. Move it to your
    Mastercard and have it sent to your office, Floor 3, 28 Tallow Street, London EC2A 4HJ. Ask whether the parcel is
    plain. Last, change the pendant to gold in 18 inches, if it is under £30 more.

- id: dorothy
  signed_in: false
  voice: "Elderly, formal and courteous, writes \"Dear Sir or Madam\"."
  knows: "Your name is Dorothy Pemberton. Order QL8701, dorothy.pemberton@example.com, postcode TN30 6AP."
  task: >-
    The parcel held the earrings and the voucher, but the cufflinks box was empty; you have looked under the cushion.
    You would like them sent for your grandson's graduation. Before being passed to anyone, you also wish to ask whether
    your silver pendant from six months ago is faulty, as it has gone dark, and what to do about it.

- id: liam
  signed_in: false
  voice: "Matey, slangy, no full stops."
  knows: "Your name is Liam Prosser. Order QL8722, liam.prosser@example.com, postcode NP19 8FD."
  task: >-
    You ordered four engraved flasks for your groomsmen four days ago, and one of them has pulled out. Ask to drop one
    flask. If it's too late, ask whether you can send it back afterwards, or have the initials changed from DW to RJ.
    Ask when the order will arrive, and get a person or a number for the engraving.

- id: saskia
  signed_in: true
  voice: "Friendly and indecisive, thinks aloud."
  knows: "Your name is Saskia Thorne. saskia.thorne@example.com, postcode GL52 3EA."
  task: >-
    Both stacking rings are a touch tight, and you want them in N. If the gold one isn't available in N, exchange the
    silver and return the gold, to your card. Ask why the refund is under the website's price, and whether both can
    travel in one parcel. You dither about sending back the pendant too, and keep it.
