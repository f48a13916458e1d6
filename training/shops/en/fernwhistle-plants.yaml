# An invented plant nursery. Model-written and model-labelled.
documents:
  delivery-and-guarantee.md: |
    # Delivery, guarantee and other growing concerns

    Fernwhistle is a family nursery, and most of what we sell has been raised in our own glasshouses. Posting a living thing is a little different from posting a toaster, so do have a read.

    ## Where and when

    We deliver to mainland England, Scotland and Wales only. Plant health rules stop us sending to Northern Ireland or overseas.

    - Standard delivery is £6.95 per order and takes 2 to 4 working days.
    - Pick your own delivery date, Tuesday to Saturday, for £9.95.
    - Trees over 1.5 metres come on a pallet for £45, to the kerbside only.

    Nothing leaves the nursery on a Friday unless you have booked Saturday, so plants never spend the weekend in a depot. When frost below -3°C is forecast, we hold tropical plants back until it turns milder. Bare-root roses and fruit trees are sent only between November and March. If nobody is home, the driver leaves the box in a sheltered spot.

    You can amend or cancel until noon on the day before dispatch. A gift message of up to 200 characters can be added free at checkout.

    ## What to expect

    Every plant is different, so yours will not be identical to the photograph. A few things that surprise people:

    - Houseplants come in a plastic nursery pot, and decorative pots are sold separately.
    - The heights we list are measured from the bottom of the pot.
    - Perennials bought in winter may look like bare soil because they are dormant.
    - A yellow leaf or two after the journey is normal.

    Unpack straight away, and water only if the compost feels dry. Wait at least four weeks before repotting.

    ## Our guarantee

    | What you bought | How long we guarantee it |
    |---|---|
    | Houseplants | Houseplants are covered for 30 days from delivery |
    | Hardy trees and shrubs | Replaced if they fail within two years |
    | Seeds | One new packet if nothing germinates |
    | Bedding and vegetable plugs | Safe arrival only |

    The guarantee doesn't apply to losses from drought, overwatering, slugs or deer. To claim, send photos of the whole plant and its roots to grow@fernwhistle.example.com. We offer a replacement first, or a refund if that variety has sold out.

    Snapped stems or broken pots should be reported within 48 hours of delivery. There is no need to send a damaged plant back; please compost it.

    ## Changing your mind

    Living plants can't be returned just because you have changed your mind. Pots, tools and other dry goods can be returned unused within 28 days. You will need to arrange and pay for the carriage yourself. We refund within seven days of their arrival, by the way you paid.

    ## How we grow

    All our compost has been peat-free since the day we opened. We control pests with predatory insects and never use neonicotinoids. Plants that are safe for cats and dogs carry a paw symbol on their page. Unless a plant is listed as edible, assume it isn't.

    ## Advice and visits

    Is something drooping? Our Plant Doctor gives free advice by email for as long as you own the plant, at doctor@fernwhistle.example.com. We don't offer planting or garden design services.

    The nursery is a working site and is not open to the public, even for collections. Landscapers can apply for a trade list by emailing their business details. The office telephone is 01632 960 488, and it is answered on weekday mornings, provided that somebody has clean hands. Happy growing from all of us.

    Our catalogue descriptions are written in good faith, from long experience of our own windy hillside. Gardens differ, and plants do not always read their labels. None of the above affects your statutory rights.
questions:
  - {question: "do you deliver to the isle of man", evidence: ["We deliver to mainland England, Scotland and Wales only"]}
  - {question: "why cant i order to derry", evidence: ["Plant health rules stop us sending to Northern Ireland or overseas"]}
  - {question: "is postage per plant", evidence: ["Standard delivery is £6.95 per order"]}
  - {question: "want it to land on mums birthday, its a thursday", evidence: ["Pick your own delivery date, Tuesday to Saturday, for £9.95"]}
  - {question: "will they carry a 2m olive round to the back garden", evidence: ["on a pallet for £45, to the kerbside only"]}
  - {question: "its meant to be minus 6 this week, wont my monstera freeze in the van", evidence: ["we hold tropical plants back until it turns milder"]}
  - {question: "can i get a bare root rose in june", evidence: ["sent only between November and March"]}
  - {question: "what if im out", evidence: ["the driver leaves the box in a sheltered spot"]}
  - {question: "deadline to change my order", evidence: ["amend or cancel until noon on the day before dispatch"]}
  - {question: "can i put a note in for the recipient", evidence: ["A gift message of up to 200 characters can be added"]}
  - {question: "do i get the exact one in the pic", evidence: ["yours will not be identical to the photograph"]}
  - {question: "is the nice ceramic planter included", evidence: ["decorative pots are sold separately"]}
  - {question: "does 60cm include the pot", evidence: ["heights we list are measured from the bottom of the pot"]}
  - {question: "ordered a hosta in january and youve sent me a tub of mud", evidence: ["may look like bare soil because they are dormant"]}
  - {question: "can i move it to a bigger container right away", evidence: ["Wait at least four weeks before repotting"]}
  - {question: "should i give it a drink when it arrives", evidence: ["water only if the compost feels dry"]}
  - {question: "my indoor fern died after a fortnight", evidence: ["Houseplants are covered for 30 days from delivery"]}
  - {question: "apple tree from last year never came into leaf, am i covered", evidence: ["Replaced if they fail within two years"]}
  - {question: "sowed the lot and not one came up", evidence: ["One new packet if nothing germinates"]}
  - {question: "went on holiday and the shrub dried to a crisp, will you replace", evidence: ["doesn't apply to losses from drought, overwatering, slugs or deer"]}
  - {question: "what proof do you need for a dead plant", evidence: ["send photos of the whole plant and its roots"]}
  - {question: "how soon must i tell you it came broken", evidence: ["should be reported within 48 hours of delivery"]}
  - {question: "palm is healthy just too big for my flat, can i send it back", evidence: ["Living plants can't be returned just because you have changed"]}
  - {question: "return secateurs?", evidence: ["other dry goods can be returned unused within 28 days"]}
  - {question: "do u use peat", evidence: ["All our compost has been peat-free"]}
  - {question: "i keep bees, what do you spray with", evidence: ["We control pests with predatory insects and never use neonicotinoids"]}
  - {question: "kitten chews everything, how do i know which are ok", evidence: ["safe for cats and dogs carry a paw symbol"]}
  - {question: "leaves going brown a year on, can i ask someone", evidence: ["Our Plant Doctor gives free advice by email"]}
  - {question: "can someone come and put the hedge in for me", evidence: ["We don't offer planting or garden design services"]}
  - {question: "i live nearby can i pick up", evidence: ["not open to the public, even for collections"]}
  - {question: "can i send the plastic nursery pots back for recycling", evidence: []}
  - {question: "how big is the trade discount", evidence: []}
  - {question: "are the seeds certified organic", evidence: []}
  - {question: "which plants are safe for rabbits", evidence: []}
  - {question: "do the decorative pots have drainage holes", evidence: []}
  - {question: "what ways can i pay", evidence: []}
  - {question: "will the driver take the pallet away", evidence: []}
  - {question: "how long are tools guaranteed for", evidence: []}
  - {question: "do you sell gift vouchers", evidence: []}
  - {question: "can you email me when a sold out variety is back", evidence: []}
  - {question: "do i get a tracking link on dispatch", evidence: []}
  - {question: "what rootstock are the fruit trees on", evidence: []}
  - {question: "can i rent plants for my office", evidence: []}
  - {question: "does a care card come in the box", evidence: []}
  - {question: "whats the best way to keep slugs off", evidence: []}
