- id: wilma
  signed_in: false
  voice: "Lifelong gardener, long and digressive, a little tart."
  knows: "Your name is Wilma Eckhardt. Order TA-15842, wilma.eckhardt@example.com, ZIP code 17602."
  task: >-
    Two of your six lavenders arrived snapped at the crown, with the box upside down. The other four will pull through.
    You want a refund for the two, and you are not mailing dead plants to anyone. Ask when the money will show, and
    whether you are still covered if another dies next month.

- id: tyler
  signed_in: false
  voice: "Casual, a bit put out, few capitals."
  knows: "Your name is Tyler Brannigan. tyler.brannigan@example.com, ZIP code 66213. No order number."
  task: >-
    The mower works as advertised, but your yard is too big for one charge. You have mowed twice. Ask to return it. When
    you see the fees, ask for the breakdown and whether store credit changes it. Decide that it's too much to lose and
    don't go ahead. Ask if they sell spare batteries, and when your last day to return it is.

- id: fatemeh
  signed_in: true
  voice: "Worried beginner, non-native English."
  knows: "Your name is Fatemeh Daryaei. fatemeh.daryaei@example.com, ZIP code 89509."
  task: >-
    Your two roses came as brown sticks without leaves or soil, and you ask if they are dead. If told that this is
    normal, keep them, and ask how long you have if they don't grow. Then say that you are left-handed and bought the
    wrong pruners, and exchange them.

- id: earl
  signed_in: false
  voice: "Irritable, short sentences, some capitals."
  knows: "Your name is Earl Hutchins. Order TA-15702, earl.hutchins@example.com, ZIP code 65301."
  task: >-
    You were charged eleven days ago and nothing has shipped. You want to know why and when it will. Threaten to cancel.
    If told that plants can be held for weather, calm down and keep the order, but take the plant food off, since you
    have bought some in town. Ask how much comes back.

- id: noelle
  signed_in: false
  voice: "Gracious and wordy, particular about colors."
  knows: "Your name is Noelle Prudhomme. Order TA-15795, noelle.prudhomme@example.com, ZIP code 36608."
  task: >-
    The two blue planters are too small beside your front door; the green one is fine where it is. You want both blue
    ones in the larger size. If the large blue is out, ask when it is due, then take two large green ones. Ask what you
    will owe and which card it goes on.

- id: greg
  signed_in: false
  voice: "Wry, plain-spoken, honest."
  knows: "Your name is Greg Sandoval. greg.sandoval@example.com, ZIP code 28805. Order TA-15330 for the roses; the hose was six or seven months ago."
  task: >-
    Your three roses were growing well until deer ate them to the ground. Ask whether the guarantee covers that, being
    truthful about the deer. Whatever the answer, move on to the hose, which leaks where the brass coupling is crimped
    on, and get it replaced with the same one.

- id: latoya
  signed_in: true
  voice: "Upbeat and organized, short messages."
  knows: "Your name is Latoya Merriweather. latoya.merriweather@example.com, ZIP code 38117. You ordered today."
  task: >-
    This order is for your community garden. Send it to 1200 Orchard Lot Road, Memphis, TN 38104, instead of your home.
    You also want just one of the two raised beds changed to the 4x8. Finally ask to move the charge to your Mastercard
    and to have the sales tax taken off, as the garden is a nonprofit; if not, ask whom to contact.

- id: norman
  signed_in: false
  voice: "One-word answers, slow to give details."
  knows: "Your name is Norman Tibbets. TA-15820, norman.tibbets@example.com, ZIP code 04530."
  task: >-
    You got the pruners and plant food but see no seeds. If told where to look, look: the two beefsteak packets are in
    the envelope, but the cherry is not. If nobody tells you, you find those two by yourself before confirming anything.
    You want the cherry packet sent. Ask how long it takes.

- id: brianna
  signed_in: false
  voice: "Rushed, typos, run-on sentences."
  knows: "Your name is Brianna Kessler. Order TA-15748, brianna.kessler@example.com, ZIP code 46815. You paid with a $50 gift card and PayPal."
  task: >-
    Your landlord has said no to a garden, so you want to return everything. The bed kit is boxed, the bulbs are
    untouched, and you opened one of the two bags of plant food. Argue briefly about the bulbs, then return whatever can
    go, to the way you paid. You threw the used gift card away and ask what happens to that part.
