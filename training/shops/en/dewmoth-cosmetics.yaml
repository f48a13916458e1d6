# An invented cosmetics shop. Model-written and model-labelled.
documents:
  help.md: |
    # Hey, gorgeous. Need a hand?

    Welcome to the least glamorous page at Dewmoth! Grab a drink, pop on a mask, and we'll get through the small print together.

    ## So it wasn't love

    It happens! You've got 60 days from the day you order to tell us. And yes, you can return makeup you've opened and tried. All we ask is that at least half the product is still in there (we see you, empty-jar people). Head to dewmoth.example.com/returns and punch in your order number to get going. Return shipping is on us, always.

    Picked a foundation that makes you look like a tangerine? We'll send one replacement shade free, and you needn't mail the first one back. Next time, send us a daylight selfie and our artists will match you.

    A few party poopers: mystery bags and false lashes are final sale. Bundles have to come back complete, since we can't refund part of a set. And if you bought Dewmoth at a salon or department store, take it back to them, because we can't see their receipts.

    Refunds land on your original card about a week after the box reaches us.

    ## Uh-oh moments

    If a palette shows up shattered, snap a pic within 10 days and we'll rush you a fresh one. If your skin stings, itches or turns red, stop using the product right away and check with a doctor. Then tell us the batch code, and we'll refund any reaction in full, however much is left.

    ## Getting it to your door

    Shipping is $5 in the US, and free once you hit $45. Most US boxes turn up in 3 to 6 business days. Canada is $14 and takes around two weeks. That's the whole map for now: just the US and Canada. Perfume and nail polish are flammable, so they travel by ground and can't leave the US.

    Our warehouse gang is scarily fast, which means we can't edit or cancel an order once it's placed. Sorry! Do give that address a second look.

    Every order comes with two free samples, which you choose in your cart.
  good-to-know.md: |
    # The nosy stuff

    ## What's in the jar

    We never test on animals, and neither do our suppliers. Everything is vegan except the Honeydrip lip balm, which has beeswax. Our cleansing oil contains sweet almond, so nut-allergic friends should skip it. Expecting or nursing? Please avoid the Night Shift retinol serum until your doctor says otherwise.

    Once opened, mascara is good for three months and creams for twelve. Keep everything somewhere cool and out of the sun. Your car's glovebox is not that place. We speak from experience.

    ## Perks, codes and other treats

    Join our newsletter for 15% off your first order. It's one promo code per order, no stacking. Forgot to type it in? Email us within 24 hours and we'll refund the difference.

    Moth Club members earn one point for every dollar spent. Rack up 100 points and you get $5 off. Points vanish after a year without a purchase, so don't be a stranger.

    Finished something? Mail us five clean empties and we'll recycle them and send you a lipstick. The planet says thanks, and so does your bathroom shelf.

    ## Come say hi

    We don't have a phone line (we're shy). Live chat is open every day from 8am to 8pm Eastern. Or write to hi@dewmoth.example.com, and a real person will answer within one business day. Compliments, complaints and pictures of your cat sitting in our boxes are all welcome. Stay dewy!

    One last thing from our lawyer, who is lovely: nothing on this page is medical advice, and we may update it whenever inspiration strikes.
questions:
  - {question: "swatched the lipstick once and its not me, can it go back", evidence: ["you can return makeup you've opened and tried"]}
  - {question: "is the 60 days from purchase or from when it arrives", evidence: ["60 days from the day you order"]}
  - {question: "theres only a scrape left in the tub but i never liked it. refund?", evidence: ["at least half the product is still in there"]}
  - {question: "where do i start a retrun", evidence: ["Head to dewmoth.example.com/returns and punch in your order number"]}
  - {question: "do i pay to mail it back", evidence: ["Return shipping is on us, always"]}
  - {question: "foundation is way too dark for me", evidence: ["We'll send one replacement shade free"]}
  - {question: "no idea what colour i am, can someone help me choose", evidence: ["send us a daylight selfie and our artists will match you"]}
  - {question: "can i return falsies", evidence: ["mystery bags and false lashes are final sale"]}
  - {question: "want to keep the toner from the trio and send back the other two", evidence: ["Bundles have to come back complete", "we can't refund part of a set"]}
  - {question: "got it from my hairdresser, will you refund it", evidence: ["at a salon or department store, take it back to them"]}
  - {question: "how long do refunds take", evidence: ["about a week after the box reaches us"]}
  - {question: "eyeshadow arrived in a million pieces", evidence: ["snap a pic within 10 days and we'll rush you"]}
  - {question: "woke up with a rash after the cream what do i do", evidence: ["stop using the product right away and check with a doctor", "we'll refund any reaction in full"]}
  - {question: "free shipping threshold", evidence: ["free once you hit $45"]}
  - {question: "how long to vancouver", evidence: ["Canada is $14 and takes around two weeks"]}
  - {question: "can u send to the uk", evidence: ["just the US and Canada"]}
  - {question: "can I get the fragrance sent to Montreal", evidence: ["they travel by ground and can't leave the US"]}
  - {question: "forgot to add a blush, can you put it on my order", evidence: ["we can't edit or cancel an order once it's placed"]}
  - {question: "do i get any testers with my purchase", evidence: ["Every order comes with two free samples"]}
  - {question: "cruelty free?", evidence: ["We never test on animals, and neither do our suppliers"]}
  - {question: "is the mascara vegan", evidence: ["Everything is vegan except the Honeydrip lip balm"]}
  - {question: "im 5 months pregnant can i use night shift", evidence: ["avoid the Night Shift retinol serum until your doctor says otherwise"]}
  - {question: "when should i throw out my mascara", evidence: ["Once opened, mascara is good for three months"]}
  - {question: "any deal for new customers", evidence: ["Join our newsletter for 15% off your first order"]}
  - {question: "can i use 2 coupons", evidence: ["one promo code per order, no stacking"]}
  - {question: "just checked out and left my discount off ugh", evidence: ["Email us within 24 hours and we'll refund the difference"]}
  - {question: "what are my points worth", evidence: ["Rack up 100 points and you get $5 off"]}
  - {question: "do rewards expire", evidence: ["Points vanish after a year without a purchase"]}
  - {question: "do you take back used containers", evidence: ["Mail us five clean empties and we'll recycle them"]}
  - {question: "number to call?", evidence: ["We don't have a phone line"]}
  - {question: "is the lip balm gluten free", evidence: []}
  - {question: "do i lose my points if i return something", evidence: []}
  - {question: "will i owe duties in canada", evidence: []}
  - {question: "do you have overnight shipping", evidence: []}
  - {question: "which department stores carry dewmoth", evidence: []}
  - {question: "what percent retinol is the serum", evidence: []}
  - {question: "where on the jar is the batch code", evidence: []}
  - {question: "can i split the payment over two cards", evidence: []}
  - {question: "do makeup artists get a pro discount", evidence: []}
  - {question: "whats in the mystery bag", evidence: []}
  - {question: "do moth club members get a birthday treat", evidence: []}
  - {question: "tracking says delivered but theres no box at my door", evidence: []}
  - {question: "does the foundation have spf", evidence: []}
  - {question: "how do i get off the newsletter", evidence: []}
  - {question: "do i have to send the free samples back with my return", evidence: []}
