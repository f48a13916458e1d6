- id: danielle
  signed_in: false
  voice: "Chatty and rambling, long messages with asides about her cousin's wedding."
  knows: "Your name is Danielle Okafor. Order 58213, danielle.okafor@example.com, ZIP code 43214. You used a 15% welcome code."
  task: >-
    You ordered the wrap dress in two sizes for a wedding. The 10 fits, so the 8, which was too tight and only tried on,
    should go back. You mention that you love the cardigan and have worn it daily. When you see the amount, ask why it
    is less than the $98 on the tag. You first want it on your card, but switch to store credit if that avoids a fee.
    Finish by asking whether you need a printer.

- id: travis
  signed_in: false
  voice: "One or two words at a time, no capitals, volunteers nothing."
  knows: "Your name is Travis Boudreaux. travis.boudreaux@example.com, ZIP code 75703. You deleted the email with the order number."
  task: >-
    The jeans are too tight in the waist; you only tried them on. You want a 34 in the same length. If that is out of
    stock, ask what there is in a 34, and take the longer leg, since you can cuff them. Ask if it costs anything and
    when the new pair comes.

- id: priya
  signed_in: true
  voice: "Brisk and efficient, puts two requests in one message."
  knows: "Your name is Priya Raghunathan. priya.raghunathan@example.com, ZIP code 98005. You ordered today and haven't noted the number."
  task: >-
    You want the parka in today's order in black instead of olive, same size, and only one pair of the socks rather than
    three. Ask how much comes back and where. Once that is settled, ask whether they can add a tan belt to the same box;
    if not, leave it.

- id: gloria
  signed_in: false
  voice: "Indignant, complete sentences, the odd word in CAPITALS."
  knows: "Your name is Gloria Stanhope. Order 58121, gloria.stanhope@example.com, ZIP code 34231."
  task: >-
    The pleated skirt is too snug and you want your money back. Nothing is wrong with it and it is unworn. If told it is
    final sale, say you never saw that, and ask for a size L instead, then for credit. When that fails, return the sage
    tee, unworn, because the color washes you out, to your card, and complain about any fee. You keep the white one.

- id: minh
  signed_in: false
  voice: "Polite non-native English, drops articles and plurals."
  knows: "Your name is Minh Truong. Order 58266, minh.truong@example.com, ZIP code 95122."
  task: >-
    You paid for two blue shirts and one white, but the sealed bag had only one blue, the white and the belt. You want
    the missing shirt sent, not money, because you start a new job in ten days. Ask whether it will come in time and
    whether you must send anything back.

- id: kayleigh
  signed_in: false
  voice: "Fast phone typing, typos, no punctuation, \"omg\" and \"lol\"."
  knows: "Your name is Kayleigh Brandt. Order 58391, kayleigh.brandt@example.com. The order has your old dorm's ZIP code 53706."
  task: >-
    Autofill sent your order to your old dorm. It needs to go to 215 Tamarack Street, Madison, WI 53703. Only after you
    have given that, remember to add Apt 3. Then you want the account's address fixed too so that it doesn't happen
    again, and you ask whether this delays the order.

- id: walter
  signed_in: true
  voice: "Formal and measured, writes as if it were a letter."
  knows: "Your name is Walter Lindqvist. Order 57590 for the parka, walter.lindqvist@example.com, ZIP code 55803. A cardigan is also on its way."
  task: >-
    The main zipper of the parka you have worn for two months now splits open from the bottom. Ask first whether they
    would pay a local tailor to mend it. If not, you would like the same parka again, same size and color. Then inquire
    where your cardigan has got to, and ask for its tracking number.

- id: renee
  signed_in: false
  voice: "Anxious and apologetic, over-explains."
  knows: "Your name is Renee Castellano. renee.castellano@example.com, ZIP code 12203. You think the order came about a month ago; the number is 57902, if you go and look."
  task: >-
    You were away caring for your father and never returned the red dress, which still has its tags and simply doesn't
    suit you. You want a refund. If it is too late, ask whether credit is possible, and whether joining the Thread
    Circle now would help. Then ask for a person to consider an exception. You are keeping the jeans.

- id: jamal
  signed_in: false
  voice: "Friendly and casual, a bargain hunter."
  knows: "Your name is Jamal Whitfield. Order 58399, jamal.whitfield@example.com, ZIP code 30032."
  task: >-
    An hour after ordering two shirts and a belt you found the code HELLO15. Ask to have it applied. If it can't be, ask
    whether canceling costs anything and how soon the money is back, then cancel so that you can order again. Ask if the
    blue Oxford in L is still in stock before you confirm.
