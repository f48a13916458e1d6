documents:
  the-deal.md: |
    # Curbgoblin Skate: the deal

    ## Drop in

    Order by 2pm Pacific and it rolls out that same weekday. Completes take one extra day because we build them by hand, and they show up ready to ride. Every deck comes with a free sheet of grip. We'll stick it on for you if you check the box.

    - Ground is seven bucks, or zero once your cart hits $65.
    - Figure three to six business days for ground.
    - Alaska and Hawaii pay a flat $28.
    - Military APO and FPO addresses are all good.
    - We don't send anything outside the US.

    Tracking hits your phone by text when the label prints. Says delivered but the porch is empty? Give it 24 hours, then holler and we'll file the claim and reship.

    ## Bail

    You get 45 days from delivery to send back anything unskated. Once a deck has grip on it or trucks mounted, it's married to you. Shoes need to be tried on carpet only and come back in their own box. Helmets never come back, since we can't see if they've taken a hit. Mystery boxes are final, that's the whole gamble.

    Email your order number to crew@curbgoblin.example.com to get a label. The label runs $8, but size swaps on shoes and clothes ride free. No restocking fee, ever. Cash goes back how it came, within five days of us opening the box. Got it as a present? You get shop credit and the buyer never hears about it.

    ## Snap, crackle, nope

    Plies peeling apart on their own is a factory problem, covered for 60 days. Snapping a deck on a bad landing is just skateboarding, and isn't covered. Our house trucks are guaranteed for life against bent axles. Flat spots from powerslides are on you. For a claim, send pics of both sides plus your receipt.

    ## Cough up

    Cards, Venmo and PayPal all work. Carts over $50 can be chopped into four payments with Klarna. Find it cheaper at another skater-owned shop and we'll match the price. Limited drops are one per household, and discount codes don't work on them. Bring or mail us a dead deck and get $10 off the next.

    ## Which plank?

    | Rider | Go with |
    |---|---|
    | Kids under ten | a 7.25 inch mini deck |
    | Street, teens and adults | 8.0 to 8.25 inches wide |
    | Bowls and ramps | 8.5 inches or wider |

    Soft 78A wheels smooth out crusty pavement. Our decks are seven plies of Canadian maple, rated for riders up to 250 pounds.

    ## Keep it rolling

    Water kills wood and rusts bearings, so stay home when it rains. Don't leave your board in a hot trunk, or it'll warp. Gritty bearings get a bath in isopropyl alcohol and two drops of speed oil. Never use WD-40, which dries them out. Scrub dirty grip with a rubber gum block. Wobbly at speed? Tighten the kingpin nut a quarter turn at a time. Squeaky trucks shut up with a shaving of soap in the pivot cup. Rotate your wheels once a month so they wear evenly.
questions:
  - {question: "What's the cutoff for same day dispatch?", evidence: [Order by 2pm Pacific and it rolls out that same weekday]}
  - {question: "is griptape included", evidence: [Every deck comes with a free sheet of grip]}
  - {question: "How much is shipping?", evidence: ["Ground is seven bucks, or zero once your cart hits $65", Alaska and Hawaii pay a flat $28]}
  - {question: "how long does ground take", evidence: [three to six business days for ground]}
  - {question: "Do you ship internationally?", evidence: [We don't send anything outside the US]}
  - {question: "how do i get tracking", evidence: [Tracking hits your phone by text]}
  - {question: "How many days for returns?", evidence: [45 days from delivery to send back anything unskated]}
  - {question: "can i return a helmet", evidence: [Helmets never come back]}
  - {question: "Is there a restocking fee?", evidence: ["No restocking fee, ever"]}
  - {question: "how do i get a return label", evidence: [Email your order number to crew@curbgoblin.example.com]}
  - {question: "How fast are refunds?", evidence: [within five days of us opening the box]}
  - {question: "warranty on trucks", evidence: [guaranteed for life against bent axles]}
  - {question: "Do you take Venmo?", evidence: ["Cards, Venmo and PayPal all work"]}
  - {question: "do you price match", evidence: [another skater-owned shop and we'll match the price]}
  - {question: "What's the weight limit?", evidence: [rated for riders up to 250 pounds]}
  - {question: "how to clean bearings", evidence: [a bath in isopropyl alcohol and two drops of speed oil]}
  - {question: "What are the decks made of?", evidence: [seven plies of Canadian maple]}
  - {question: "what do i need for a warranty claim", evidence: [send pics of both sides plus your receipt]}
  - {question: "clueless dad here, will I need to put the complete together on xmas morning", evidence: [they show up ready to ride]}
  - {question: "stationed on a navy ship, can you get stuff to me", evidence: [Military APO and FPO addresses are all good]}
  - {question: "think someone swiped my box off the steps", evidence: [holler and we'll file the claim and reship]}
  - {question: "gripped it then realized its too narrow, never rode it tho. return?", evidence: ["has grip on it or trucks mounted, it's married to you"]}
  - {question: "these 9s pinch, do i pay to get 10s instead", evidence: [size swaps on shoes and clothes ride free]}
  - {question: "My aunt got me a hoodie I hate. Will she find out if I send it back?", evidence: [the buyer never hears about it]}
  - {question: "board is delaminating after a month", evidence: ["a factory problem, covered for 60 days"]}
  - {question: "broke it in half on a 6 stair first day lol, free one?", evidence: ["bad landing is just skateboarding, and isn't covered"]}
  - {question: "kinda broke rn, can i pay off a $140 setup bit by bit", evidence: [chopped into four payments with Klarna]}
  - {question: "me and my brother both want the limited one, same address ok?", evidence: [Limited drops are one per household]}
  - {question: "got a stack of thrashed boards in the garage, worth anything to you?", evidence: [a dead deck and get $10 off the next]}
  - {question: "My daughter is 7 and just starting, what should I get?", evidence: [a 7.25 inch mini deck]}
  - {question: "roads round here are super rough and rattle my teeth", evidence: [Soft 78A wheels smooth out crusty pavement]}
  - {question: "is it bad to ride thru puddles", evidence: [Water kills wood and rusts bearings]}
  - {question: "fine to keep it in my car all summer?", evidence: [Don't leave your board in a hot trunk]}
  - {question: "board gets shaky going down hills", evidence: [Tighten the kingpin nut a quarter turn at a time]}
  - {question: "annoying creak every time i lean", evidence: [a shaving of soap in the pivot cup]}
  - {question: "the suprise box was all stuff i dont want, refund?", evidence: [Mystery boxes are final]}
  - {question: "top is caked in mud how do i get it off", evidence: [Scrub dirty grip with a rubber gum block]}
  - {question: "Can I cancel my order?", evidence: []}
  - {question: "do you sell gift cards", evidence: []}
  - {question: "Do you offer lessons?", evidence: []}
  - {question: "do you charge sales tax", evidence: []}
  - {question: "ive got a sick edit, how do i get on your team", evidence: []}
  - {question: "drew my own graphic, could you print it on a board", evidence: []}
  - {question: "oops it autofilled my old apartment, can u fix", evidence: []}
  - {question: "site wont let me log in anymore", evidence: []}
  - {question: "do you sell electric boards", evidence: []}
  - {question: "When is the next limited drop?", evidence: []}
  - {question: "how much is a mystery box", evidence: []}
  - {question: "What bearings come on the completes?", evidence: []}
  - {question: "does shop credit expire", evidence: []}
  - {question: "kid's head is 54cm round, which helmet is that", evidence: []}
  - {question: "if i miss a klarna payment whats the penalty", evidence: []}
  - {question: "just curious what happens to the dead decks people mail you", evidence: []}
  - {question: "I've got wide feet, do the shoes come up narrow?", evidence: []}
  - {question: "want the grip in pink not black, what colors is the free sheet", evidence: []}
