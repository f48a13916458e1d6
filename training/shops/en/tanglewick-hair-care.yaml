documents:
  hey-you.md: |
    # Hey, gorgeous. Tanglewick here.

    ### We're just not clicking

    Hair takes a while to make up its mind, so you get 75 days from ordering to try us. Opened is totally fine, as long as half the bottle is left. Message hello@tanglewick.example.com and tell us what went wrong. Don't mail anything back; hand it to a friend instead. Your money reappears in five to seven business days. This promise works once per product, per person. Bought us at a salon? Then the salon handles your refund. Brushes and bonnets are refundable only if they're still sealed.

    If a bottle burst on the way, snap a pic and we'll rush out another. Pump won't pop up? Hold the collar and twist the head to the left.

    ### Are we there yet?

    We pack within 48 hours, and then the mail needs about four days. It's $6 under $45 and on the house above that. We reach all fifty states and Puerto Rico, and that's it for now. Dry shampoo is an aerosol and can't fly, so it only goes to the lower 48. Two free sachets hop into every box. Our packers are speedy, so you have just 30 minutes to fix an address.

    ### Going steady

    Put your favorites on Repeat and they're always 15% less. Choose a box every four, eight or twelve weeks. Repeat boxes never pay for shipping. We text you three days before each charge. Swap products, delay or break up with us under My Repeat, no phone call required. Once a box has been billed, it's too late to stop that one. If your card bounces, we try again two days later.

    ### The awkward money talk

    We take credit cards, Shop Pay and PayPal. Promo codes can't be piled on top of Repeat prices. Send a friend our way and you each get $10. Mail us five empties and we'll thank you with a free mask.

    ### What's in the goo

    There are no sulfates, silicones or parabens in anything we make. Nothing is ever tested on animals. The whole line is vegan except the Honey Slip mask. Our Curl Custard contains coconut and almond oil. The Bare range has no fragrance at all, for touchy scalps. Everything is gentle on dyed hair except the Reset clarifying wash. Our formulas suit kids aged three and up. If you're pregnant or nursing, show your doctor the ingredient list first.

    Try a dab behind your ear 24 hours before the first use. If anything stings or reddens, rinse with cool water and stop using it.

    ### Bathroom wisdom

    - Fine, flat hair does best with the Featherweight duo.
    - Leave masks on for ten minutes, once a week.
    - Scrunch Curl Custard into soaking wet hair.
    - Shield Mist protects against hot tools up to 450°F.
    - Violet Wash knocks the brass out of blondes, but use it only weekly.
    - Opened bottles stay good for twelve months.
    - Let shampoo bars drain on a rack between showers, or they turn to mush.
    - One bar lasts around sixty washes.
    - Our oil goes cloudy in the cold and clears in a cup of warm water.
    - The minis are 2 ounces, so airport security won't blink.
questions:
  - {question: "How long is the money back guarantee?", evidence: [you get 75 days from ordering to try us]}
  - {question: "can i return opened products", evidence: ["Opened is totally fine, as long as half the bottle is left", Brushes and bonnets are refundable only if they're still sealed]}
  - {question: "Do I have to ship it back?", evidence: [Don't mail anything back]}
  - {question: "how long for a refund", evidence: [Your money reappears in five to seven business days]}
  - {question: "What does shipping cost?", evidence: [It's $6 under $45 and on the house above that]}
  - {question: "do you ship to canada", evidence: ["all fifty states and Puerto Rico, and that's it for now"]}
  - {question: "Do orders come with samples?", evidence: [Two free sachets hop into every box]}
  - {question: "subscribe and save discount", evidence: [on Repeat and they're always 15% less]}
  - {question: "What subscription frequencies are there?", evidence: ["every four, eight or twelve weeks"]}
  - {question: "how do i cancel my subscription", evidence: [break up with us under My Repeat]}
  - {question: "Which payment methods do you accept?", evidence: ["credit cards, Shop Pay and PayPal"]}
  - {question: "is there a referral program", evidence: [Send a friend our way and you each get $10]}
  - {question: "Are you cruelty free?", evidence: [Nothing is ever tested on animals]}
  - {question: "sulfate free?", evidence: ["There are no sulfates, silicones or parabens"]}
  - {question: "How do I patch test?", evidence: [Try a dab behind your ear 24 hours before]}
  - {question: "how long do i leave the mask on", evidence: [Leave masks on for ten minutes]}
  - {question: "How long does a shampoo bar last?", evidence: [One bar lasts around sixty washes]}
  - {question: "shelf life after opening", evidence: [Opened bottles stay good for twelve months]}
  - {question: "got it from my hairdresser and don't like it, do i come to you", evidence: [Then the salon handles your refund]}
  - {question: "conditioner leaked all over the box", evidence: [snap a pic and we'll rush out another]}
  - {question: "cant get the dispenser thingy to work, its stuck down", evidence: [Hold the collar and twist the head to the left]}
  - {question: "Why won't it let me send dry shampoo to Honolulu?", evidence: [Dry shampoo is an aerosol and can't fly]}
  - {question: "ordered 10 min ago to my ex's place, help!!", evidence: [you have just 30 minutes to fix an address]}
  - {question: "hate surprise withdrawals, do i get a heads up", evidence: [We text you three days before each charge]}
  - {question: "you took the money for my refill this morning, can I still pull it", evidence: [it's too late to stop that one]}
  - {question: "auto payment got declined bc payday is tomorrow", evidence: [we try again two days later]}
  - {question: "have an influencer code, will it work on my subscripton too", evidence: [Promo codes can't be piled on top of Repeat prices]}
  - {question: "My shower is full of your finished bottles. Want them?", evidence: [Mail us five empties and we'll thank you with a free mask]}
  - {question: "tree nut allergy here, is the curl cream a problem", evidence: [Curl Custard contains coconut and almond oil]}
  - {question: "perfume gives me headaches, what can i use", evidence: [The Bare range has no fragrance at all]}
  - {question: "just paid a fortune to go copper, will any of this strip it", evidence: [gentle on dyed hair except the Reset clarifying wash]}
  - {question: "ok for my 5 yr old?", evidence: [Our formulas suit kids aged three and up]}
  - {question: "I'm 20 weeks along, can I keep using it?", evidence: [show your doctor the ingredient list first]}
  - {question: "scalp is burning after the first wash", evidence: [rinse with cool water and stop using it]}
  - {question: "my highlights have gone orangey", evidence: [Violet Wash knocks the brass out of blondes]}
  - {question: "oil showed up all murky, has it gone off", evidence: [Our oil goes cloudy in the cold]}
  - {question: "can the little ones go in my carry on", evidence: ["The minis are 2 ounces, so airport security won't blink"]}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "is there a military discount", evidence: []}
  - {question: "Do you offer overnight shipping?", evidence: []}
  - {question: "where are your products made", evidence: []}
  - {question: "I have 20k followers, how do I get on your PR list?", evidence: []}
  - {question: "says delivered but theres nothing in my mailbox", evidence: []}
  - {question: "want everything you know about me wiped, how", evidence: []}
  - {question: "it went on sale the day after i bought it, can i get the difference", evidence: []}
  - {question: "do you sell on amazon", evidence: []}
  - {question: "What is the pH of the shampoo?", evidence: []}
  - {question: "which salons stock you", evidence: []}
  - {question: "Can I choose my free sachets?", evidence: []}
  - {question: "does the $10 referral credit expire", evidence: []}
  - {question: "got my five empties boxed up, what address do they go to", evidence: []}
  - {question: "just had a keratin treatment, is Featherweight ok with that", evidence: []}
  - {question: "picky about scents, what does the custard smell like", evidence: []}
  - {question: "Is the bonnet real silk or just polyester?", evidence: []}
  - {question: "long thick hair here, how many sprays of shield mist should i do", evidence: []}
