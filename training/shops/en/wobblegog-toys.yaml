# Model-written and model-labelled. An invented toy shop.
documents:
  shipping-and-payment.md: |
    # Shipping and payment at Wobblegog Toys

    ### How much is shipping?
    Standard shipping is $6.99, or free on orders of $59 and up. Playhouses and ride-ons carry a $30 oversize fee, even when the order ships free.

    ### How fast will it get here?
    Standard orders arrive in 3 to 6 business days. Rush shipping is $17.99 and arrives in two business days. Order by December 15 for standard delivery before Christmas.

    ### Where do you ship?
    We ship to all 50 states and APO/FPO addresses. We do not ship to other countries.

    ### Will the box spoil the surprise?
    Most toys travel in plain brown cartons. Oversize toys ship in the manufacturer's picture box, so keep little detectives away from the window. Gift wrap is $4 per item and includes a tag.

    ### How can I pay?
    We accept major credit cards, Venmo and Wobblegog gift cards. Your card is charged when the order ships. Our gift cards never expire and have no fees.

    ### Do you have layaway?
    Yes! Put 20% down and pay the balance within eight weeks. Canceled layaways are refunded minus a $5 service charge.

    ### What if the price drops?
    If our price falls within 10 days of your purchase, we refund the difference. We don't match other stores' prices.

    ### Can I cancel?
    You can cancel from My Orders within one hour of checkout. After that our elves are already packing.
  returns-and-warranty.md: |
    # Returns and warranty

    ### What can I return?
    Unopened toys can be returned within 60 days of delivery. Opened toys with all their pieces can be returned for store credit only. Purchases made in November and December can be returned through February 28.

    ### What can't I return?
    Trading cards and blind boxes are final sale. We can't take back opened slime, paint or modeling clay. Ride-ons cannot be returned once assembled.

    ### How do I send it back?
    Print a label at wobblegog.example.com/returns and drop the box at any FedEx location. The label costs $7, deducted from your refund. Please don't stick the label directly on the toy's own box. For oversize toys, we arrange a pickup from your home.

    ### When do I get my refund?
    Allow up to 12 days after your return reaches our warehouse. Anything paid by gift card is refunded to a new gift card. Gift wrap charges are not refundable.

    ### We got two of the same birthday present. Help!
    Gift recipients can exchange a duplicate for any toy of equal value. All we need is the order number or the buyer's name.

    ### A piece is missing.
    Don't return the whole set! Email parts@wobblegog.example.com and we'll mail the missing piece free.

    ### Is there a warranty?
    Electronic toys are covered against defects for 12 months. Our wooden toys are covered for three years. Crash damage to drones and remote-control cars is not covered. Before you claim, check the battery compartment, because batteries are not included with any toy.

    ### What if a toy is recalled?
    We email every buyer of a recalled toy and give a full refund, however old it is. Please take it away from your child right away.
questions:
  - {question: "How much does shipping cost?", evidence: ["Standard shipping is $6.99, or free on orders of $59"]}
  - {question: "spent way over the free limit, why is there 30 bucks added for the playhouse", evidence: ["Playhouses and ride-ons carry a $30 oversize fee"]}
  - {question: "How long does standard shipping take?", evidence: ["Standard orders arrive in 3 to 6 business days"]}
  - {question: "its monday and the party is friday, any way to speed it up", evidence: ["Rush shipping is $17.99 and arrives in two business days"]}
  - {question: "last day to buy and still have it under the tree", evidence: ["Order by December 15 for standard delivery before Christmas"]}
  - {question: "we're stationed on a base overseas with an APO", evidence: ["We ship to all 50 states and APO/FPO addresses"]}
  - {question: "Do you ship to Mexico?", evidence: ["We do not ship to other countries"]}
  - {question: "my kid gets home before me, will he see whats in the package", evidence: ["Most toys travel in plain brown cartons", "Oversize toys ship in the manufacturer's picture box"]}
  - {question: "How much is gift wrap?", evidence: ["Gift wrap is $4 per item"]}
  - {question: "Can I pay with Venmo?", evidence: ["We accept major credit cards, Venmo and Wobblegog gift cards"]}
  - {question: "ordered last night but no money has left my account", evidence: ["Your card is charged when the order ships"]}
  - {question: "found one of your gift cards from 4 yrs ago in a drawer, any good", evidence: ["Our gift cards never expire and have no fees"]}
  - {question: "How does layaway work?", evidence: ["Put 20% down and pay the balance within eight weeks"]}
  - {question: "cant finish my layaway payments, do i lose it all", evidence: ["Canceled layaways are refunded minus a $5 service charge"]}
  - {question: "bought the train set 3 days ago and now its on sale ugh", evidence: ["within 10 days of your purchase, we refund the difference"]}
  - {question: "Do you price match?", evidence: ["We don't match other stores' prices"]}
  - {question: "How do I cancel an order?", evidence: ["cancel from My Orders within one hour of checkout"]}
  - {question: "What's the return window?", evidence: ["Unopened toys can be returned within 60 days of delivery"]}
  - {question: "she tore it open, played five minutes and got bored. money back?", evidence: ["can be returned for store credit only"]}
  - {question: "Do you have extended holiday returns?", evidence: ["November and December can be returned through February 28"]}
  - {question: "didnt get the figure he wanted in the mystery box, can we send it back", evidence: ["Trading cards and blind boxes are final sale"]}
  - {question: "Can I return opened slime?", evidence: ["We can't take back opened slime, paint or modeling clay"]}
  - {question: "built the ride on tractor and hes too big for it", evidence: ["Ride-ons cannot be returned once assembled"]}
  - {question: "Where do I drop off a return?", evidence: ["drop the box at any FedEx location"]}
  - {question: "Is there a return fee?", evidence: ["The label costs $7, deducted from your refund"]}
  - {question: "the playhouse wont fit in my car, how do i get it back to you", evidence: ["For oversize toys, we arrange a pickup from your home"]}
  - {question: "How long until I'm refunded?", evidence: ["up to 12 days after your return reaches our warehouse"]}
  - {question: "I paid with a gift card. How will I be refunded?", evidence: ["Anything paid by gift card is refunded to a new gift card"]}
  - {question: "Is gift wrap refundable?", evidence: ["Gift wrap charges are not refundable"]}
  - {question: "both grandmas bought the same dollhouse lol", evidence: ["exchange a duplicate for any toy of equal value"]}
  - {question: "What do I need to exchange a gift?", evidence: ["the order number or the buyer's name"]}
  - {question: "finished the puzzle and theres only 99 of 100", evidence: ["Email parts@wobblegog.example.com and we'll mail the missing piece free"]}
  - {question: "talking robot went silent after 5 months", evidence: ["Electronic toys are covered against defects for 12 months"]}
  - {question: "What's the warranty on wooden toys?", evidence: ["Our wooden toys are covered for three years"]}
  - {question: "son flew it straight into a tree, will you replace it", evidence: ["Crash damage to drones and remote-control cars is not covered"]}
  - {question: "Are batteries included?", evidence: ["batteries are not included with any toy"]}
  - {question: "How will I know about a recall?", evidence: ["We email every buyer of a recalled toy"]}
  - {question: "Do you offer a teacher discount?", evidence: []}
  - {question: "my baby chews everything, is the paint non toxic", evidence: []}
  - {question: "Can I create a wish list?", evidence: []}
  - {question: "says delivered but i think someone swiped it off the porch", evidence: []}
  - {question: "What are your customer service hours?", evidence: []}
  - {question: "we're doing a raffle for the childrens ward, would you donate", evidence: []}
  - {question: "Do you charge sales tax?", evidence: []}
  - {question: "got two promo codes can i use em both", evidence: []}
  - {question: "Can I pick up in store?", evidence: []}
  - {question: "What is the Christmas cutoff for rush shipping?", evidence: []}
  - {question: "how long till the replacement piece shows up, hes asking daily", evidence: []}
  - {question: "Is there a minimum purchase for layaway?", evidence: []}
  - {question: "she only likes purple, can i choose the wrapping paper", evidence: []}
  - {question: "What amounts do gift cards come in?", evidence: []}
  - {question: "what size batteries does the robot dog take", evidence: []}
  - {question: "Can I buy an extended warranty?", evidence: []}
  - {question: "teddy's arm came off, how long are plushies guarenteed", evidence: []}
  - {question: "Which toys have been recalled?", evidence: []}
