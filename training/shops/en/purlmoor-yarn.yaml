documents:
  faq.md: |
    # Purlmoor Yarn: asked at the knitting table

    **Will my skeins match?**
    We always fill an order from a single dye lot. A later order will probably come from a different bath, so buy a spare. Screens fib about color, and we'll mail up to five snippets for $2.

    **Can you wind it?**
    Tick "cake it" and we'll wind each skein for $1.50. Winding adds one business day, and wound yarn is ours no longer: it can't come back.

    **I overbought. Again.**
    Leftover skeins are welcome home for 90 days after purchase. They need their paper bands on and must not smell of smoke or perfume. Start at purlmoor.example.com/back, where you can print a label. We take $5 out of your refund for the label, unless you choose shop credit. Shop credit never runs out. Refunds show on your card about a week after the yarn reaches us.

    Downloaded patterns are not refundable. Needles and hooks can come back only in unopened packets. Kits must be returned whole, not skein by skein.

    **There's a knot!**
    Mills allow up to two knots per skein, and so do we. Find three or more and we'll send a fresh skein free. Just email a snapshot to flock@purlmoor.example.com.

    **What does mailing cost?**

    | Where | Price | Time on the road |
    |---|---|---|
    | US standard | $5.95, free over $80 | 4 to 6 business days |
    | US hurry-up | $16 per order | 2 business days from dispatch |
    | Canada | $14 per order | 10 to 15 business days |

    Everything travels by USPS, so PO boxes are no trouble. Canadian knitters pay any duty themselves when the parcel lands. If tracking sits still for ten days, we'll send the order again.

    **How does the Skein Society work?**
    Members get one surprise hand-dyed skein each month for $29, postage included. We bill on the 3rd and mail on the 12th. You pick fingering or worsted weight, but the color is our secret. To sit a month out, press Skip in your account before the 1st. You may leave whenever you like, with no parting fee. Society colors are never dyed again or sold in the shop. Members also take 10% off all needles.

    **How can I pay?**
    All major cards and Apple Pay work here. We can't take checks or split a bill into installments. Only one coupon fits in each order.

    **How do I wash what I've made?**
    Yarn marked superwash can go in the machine on a cold, gentle cycle. Everything else wants a twenty-minute soak in cool water, with no wringing. Dry all knits flat on a towel, as the dryer will felt them. Deep reds and indigos may bleed a little in their first bath, so wash them alone. Bobbles under the arms come off with a sweater comb. Keep your stash in sealed tubs with cedar to discourage moths.

    **Anything else I should know?**
    Our merino comes from farms that don't practice mulesing. No animals live in or visit the dye studio. If wool makes you itch, our Meadow line is pure organic cotton. Stuck on a pattern of ours? Bettany answers knitting puzzles by email every Thursday.
questions:
  - {question: "Will all my skeins be the same dye lot?", evidence: [We always fill an order from a single dye lot]}
  - {question: "how much is winding", evidence: [we'll wind each skein for $1.50]}
  - {question: "How long do I have to return yarn?", evidence: [welcome home for 90 days after purchase]}
  - {question: "how do i start a return", evidence: ["Start at purlmoor.example.com/back, where you can print a label"]}
  - {question: "Are returns free?", evidence: [We take $5 out of your refund for the label]}
  - {question: "does store credit expire", evidence: [Shop credit never runs out]}
  - {question: "When will I get my refund?", evidence: [about a week after the yarn reaches us]}
  - {question: "standard shipping cost", evidence: ["$5.95, free over $80"]}
  - {question: "How long is shipping to Canada?", evidence: [10 to 15 business days]}
  - {question: "do you ship to po boxes", evidence: [PO boxes are no trouble]}
  - {question: "What carrier do you use?", evidence: [Everything travels by USPS]}
  - {question: "price of the yarn subscription", evidence: [one surprise hand-dyed skein each month for $29]}
  - {question: "What day is the club billed?", evidence: [We bill on the 3rd]}
  - {question: "is there a cancellation fee for the club", evidence: ["leave whenever you like, with no parting fee"]}
  - {question: "Do you take Apple Pay?", evidence: [All major cards and Apple Pay work here]}
  - {question: "can i use two promo codes", evidence: [Only one coupon fits in each order]}
  - {question: "Can I machine wash superwash?", evidence: [Yarn marked superwash can go in the machine]}
  - {question: "is your merino mulesing free", evidence: [farms that don't practice mulesing]}
  - {question: "can't tell if that green is teal or olive, any way to see it for real first", evidence: [we'll mail up to five snippets for $2]}
  - {question: "you balled it up for me but I've abandoned the cardigan, refund?", evidence: [wound yarn is ours no longer]}
  - {question: "I threw out the wrappers but the hanks are untouched, will you take them", evidence: [They need their paper bands on]}
  - {question: "bought the wrong pdf by acident, money back?", evidence: [Downloaded patterns are not refundable]}
  - {question: "tried the circulars for one row and hate them", evidence: [Needles and hooks can come back only in unopened packets]}
  - {question: "Finished the blanket kit with one ball to spare. Can I send just that?", evidence: ["Kits must be returned whole, not skein by skein"]}
  - {question: "this hank has been tied together in FOUR places", evidence: [Find three or more and we'll send a fresh skein free]}
  - {question: "im in Ottawa, will i get stung at the border", evidence: [Canadian knitters pay any duty themselves]}
  - {question: "package hasnt moved in two weeks", evidence: ["If tracking sits still for ten days, we'll send the order again"]}
  - {question: "drowning in yarn, can I have a break from the monthly one in june", evidence: [press Skip in your account before the 1st]}
  - {question: "I loathe yellow, can I tell the club not to send it", evidence: [the color is our secret]}
  - {question: "need one more of last month's club shade to finish a shawl", evidence: [Society colors are never dyed again or sold in the shop]}
  - {question: "could i spread the cost over a few paydays", evidence: [can't take checks or split a bill into installments]}
  - {question: "ok to tumble the sweater if im in a rush", evidence: [the dryer will felt them]}
  - {question: "The sink water went pink when I rinsed my scarlet socks!", evidence: [Deep reds and indigos may bleed a little]}
  - {question: "my jumper is pilling", evidence: [Bobbles under the arms come off with a sweater comb]}
  - {question: "badly allergic to cats, any around your yarn?", evidence: [No animals live in or visit the dye studio]}
  - {question: "knitting for a vegan friend, got anything plant based", evidence: [our Meadow line is pure organic cotton]}
  - {question: "row 14 of your hat chart makes no sense, who can help", evidence: [Bettany answers knitting puzzles by email every Thursday]}
  - {question: "Do you offer gift wrap?", evidence: []}
  - {question: "do you price match", evidence: []}
  - {question: "Do you have wholesale accounts?", evidence: []}
  - {question: "what's your phone number", evidence: []}
  - {question: "just checked out and forgot a skein, can you tack it on", evidence: []}
  - {question: "On a road trip next month, is there a store where I can squish things?", evidence: []}
  - {question: "told three friends about you, do i get anything for that", evidence: []}
  - {question: "grandma's impossible to buy for, got vouchers?", evidence: []}
  - {question: "how do I delete my account", evidence: []}
  - {question: "How many yards are in a club skein?", evidence: []}
  - {question: "what country is the merino from", evidence: []}
  - {question: "how much is duty to Canada", evidence: []}
  - {question: "What is the cutoff time for hurry-up shipping?", evidence: []}
  - {question: "would like to knit your patterns to sell at a craft fair, allowed?", evidence: []}
  - {question: "about to give my shawl its soak, which brand of soap is best", evidence: []}
  - {question: "swatching with the meadow cotton tonight, what size needels", evidence: []}
  - {question: "I'd rather pay the whole year of Skein Society now, is it cheaper that way?", evidence: []}
  - {question: "are the indigos dyed with real plants or synthetic stuff", evidence: []}
