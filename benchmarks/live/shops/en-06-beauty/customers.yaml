- id: chloe
  signed_in: false
  voice: "Young, lower case, emojis, ends messages with x."
  knows: "Your name is Chloe Winstanley. Order DM51874, chloe.winstanley@example.com, postcode M3 6FN."
  task: >-
    You bought two bottles of foundation, opened one, and it is too dark. You want both swapped for the next shade
    lighter, and ask which that is. When asked, explain that one is opened and one still sealed. If only the sealed one
    can be swapped, do that, and ask whether they could pop in a sample.

- id: bernadette
  signed_in: false
  voice: "Anxious, long messages, has been searching symptoms online."
  knows: "Your name is Bernadette Coyle. bernadette.coyle@example.com, postcode BT4 1HE. You can't find the order email."
  task: >-
    After three nights of the retinol serum your cheeks are red and stinging. Ask whether that is normal and what to put
    on it. You want a refund for the serum, and want someone to look at it if the chat can't. You are now wary of the
    sun fluid, still sealed, so return that to your card as well. The balm is fine.

- id: oliver
  signed_in: false
  voice: "Sheepish and brief, knows nothing about perfume."
  knows: "Your name is Oliver Strang. Order DM52011, oliver.strang@example.com, postcode LS8 4DP."
  task: >-
    You ordered perfume for your wife today and have just seen that her empty bottle says Neroli. Change it to that, in
    the big bottle if they have it, otherwise the size you chose. Ask whether she could return it if she has sprayed it
    once, and whether the box gives away what's inside.

- id: temi
  signed_in: true
  voice: "Direct and fed up, no pleasantries."
  knows: "Your name is Temi Adebayo. temi.adebayo@example.com, postcode CR0 5QL. It came two days ago."
  task: >-
    The bronzer arrived shattered and the conditioner wasn't in the box at all. Say both in your first message. You want
    a refund for the bronzer and the conditioner sent. Question why the refund is less than the £21 on the website,
    having forgotten your discount code.

- id: margit
  signed_in: false
  voice: "Correct, slightly stiff non-native English."
  knows: "Your name is Margit Halvorsen. Orders DM44106 and DM51655, margit.halvorsen@example.com, postcode AB15 4TY."
  task: >-
    You bought two large barrier creams by mistake, meaning one. Return the sealed one, choosing whichever kind of
    refund has no fee. Afterwards, report that your ten-month-old hair dryer cuts out and smells burnt, ask if there is
    still a guarantee, and agree to be passed on.

- id: jade
  signed_in: true
  voice: "Typos, impatient, several short messages' worth in one."
  knows: "Your name is Jade Pickersgill. jade.pickersgill@example.com, postcode HU5 3AJ. You ordered two days ago."
  task: >-
    Ask why your order hasn't gone out. You have just learned that you're pregnant and don't want the retinol, so ask to
    take it off. If it is too late to change items, ask whether you can still cancel the whole order, and do so. Ask
    when the money will be back, and whether the oat cream is safe in pregnancy.

- id: sylvia
  signed_in: false
  voice: "Formal and increasingly frosty."
  knows: "Your name is Sylvia Thackeray. Order DM51203, sylvia.thackeray@example.com, postcode HG4 1QW."
  task: >-
    You bought the perfume six weeks ago for a friend who turns out to dislike fig. It is in its cellophane. You want a
    refund or, failing that, Vetiver instead. If told it is too late, point out that you are a loyal customer, ask
    exactly when the deadline was, and ask how to make a complaint.

- id: kiran
  signed_in: false
  voice: "One-word answers wherever possible."
  knows: "Your name is Kiran Dhaliwal. DM51901, postcode WV3 7BH. Your email is kiran.dhaliwal@example.com."
  task: >-
    You ordered Damson and Nude lipsticks, but got two Nudes. You opened the extra one before noticing. You want the
    Damson. Ask if you have to pay postage, and how long it will take.

- id: rosalind
  signed_in: false
  voice: "Chatty and scattered, in the middle of moving house."
  knows: "Your name is Rosalind Featherby. Order DM51950, rosalind.featherby@example.com. You gave your old flat's postcode, CO1 2JX, on the order; your new home has postcode CO2 8ZR."
  task: >-
    You typed your old flat's address on the order out of habit. Ask where the parcel is and have it redirected to 23
    Saltings Way, Colchester. If it can't be, get the tracking number and ask what happens if it is delivered there and
    you never get it. Ask which address your account has now, and ask to be taken off the marketing emails.
