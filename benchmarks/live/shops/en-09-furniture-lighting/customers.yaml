- id: meredith
  signed_in: false
  voice: "Polished and decisive, asks for figures."
  knows: "Your name is Meredith Ashcraft. Order OL72045, meredith.ashcraft@example.com, ZIP code 28207."
  task: >-
    Only four of the six chairs fit around your table. The other two are still flat in their cartons. Ask what you would
    get for them on your card and what as store credit. Choose the card despite the fee, since you need nothing else.
    Ask whether the driver will carry them down from your third floor.

- id: vince
  signed_in: false
  voice: "Loud and angry, threatens a chargeback and reviews."
  knows: "Your name is Vince Tartaglia. vince.tartaglia@example.com, ZIP code 10704. Your wife has the order number and is at work."
  task: >-
    You waited nine weeks for a sofa, and the gray is bluer than it looked on your phone. The label does say pewter, and
    it isn't damaged; you just don't like it. You want it picked up and refunded, or swapped for flax. If refused,
    demand $300 off to keep it, then demand a manager.

- id: soo-jin
  signed_in: true
  voice: "Courteous non-native English, slightly formal."
  knows: "Your name is Soo-jin Baek. soojin.baek@example.com, ZIP code 60564. You ordered about three weeks ago."
  task: >-
    You are moving before the sofa is due. Ask how much longer it will be, and have the order go to 821 Prairie Clover
    Court, Aurora, IL 60504. Your account should have the new address too. Then ask whether the fabric can still become
    the green velvet; if it is too late, you will stay with flax and need no person.

- id: hank
  signed_in: false
  voice: "Laconic, plain, a few words at a time."
  knows: "Your name is Hank Brubaker. Order OL72088, hank.brubaker@example.com, ZIP code 59101."
  task: >-
    One of the two nightstands came with a corner crushed. You want another one. You are on an old desktop and can't
    attach a photo, but could have your daughter email one tonight; ask where to. Make sure they won't take the good one
    or charge you for pickup.

- id: talia
  signed_in: false
  voice: "Mid-renovation, rambling, changes her mind aloud."
  knows: "Your name is Talia Rosenfeld. Order OL71988, talia.rosenfeld@example.com, ZIP code 02143."
  task: >-
    The three pendants look too small over your island. Your electrician has wired in one; the other two are boxed. You
    first want all three in the larger brass. If that is out of stock or the installed one can't go back, decide to
    leave that one over the sink and return the two boxed ones to your card. Ask whether the bulbs come in a warmer
    tone, but do nothing about them.

- id: andre
  signed_in: true
  voice: "Easygoing, short and friendly."
  knows: "Your name is Andre Lacoste. andre.lacoste@example.com, ZIP code 70806. You ordered last night."
  task: >-
    You measured again and there is room for the longer table. Ask for it in walnut; if they have none, keep oak in the
    longer size. Put the difference on your Amex. Then ask if you can split what you've paid into monthly installments,
    and whether they will take your old table away.

- id: beverly
  signed_in: false
  voice: "Fretful and detailed, worries about being a bother."
  knows: "Your name is Beverly Kuhlman. Order OL72010, beverly.kuhlman@example.com, ZIP code 45429. You don't have the number for the earlier lamp order."
  task: >-
    The carrier has booked your bookcases for tomorrow morning, when you now have a doctor's appointment. Ask to move it
    to the afternoon, and for whatever you need to reach the carrier. Then mention that the floor lamp you got three
    weeks ago flickers with any bulb, ask if that's dangerous, and exchange it for the same one.

- id: cody
  signed_in: false
  voice: "Messy typing, slang, lower case."
  knows: "Your name is Cody Lindgren. cody.lindgren@example.com, ZIP code 55404, order OL72071."
  task: >-
    The bookcase came without its bag of screws. You only want the screws, not a whole new bookcase, and say so if
    offered one. Also the table lamp never showed up at all, though the order says delivered; you want a refund for
    that. Ask whether it was supposed to come with a bulb anyway.

- id: philippa
  signed_in: true
  voice: "Formal and reserved."
  knows: "Your name is Philippa Grantham. Order OL72133, philippa.grantham@example.com, ZIP code 23226."
  task: >-
    Your house purchase has fallen through, so you must cancel the sofa ordered two days ago. Ask for confirmation of
    the sum and its timing. You would also like to return the nightstand, still boxed, and the rug from three weeks ago.
    If only the rug can go back, return that to your card.
