- id: callum
  signed_in: false
  voice: "Keen cyclist, lots of jargon and needless detail."
  knows: "Your name is Callum Rennick. Order SC-7731, callum.rennick@example.com, postcode YO24 4HB."
  task: >-
    The 35mm tyres won't clear your mudguards; you measured and never mounted them. Swap both for 32mm, and ask about
    the price difference. You also want to return the cassette, which you put on and found your rear mech can't reach.
    It isn't faulty. If that is refused, grumble that it has done no miles, and let it go.

- id: fiona
  signed_in: false
  voice: "Embarrassed, wordy, self-deprecating."
  knows: "Your name is Fiona Ashdown. fiona.ashdown@example.com, postcode ME15 8GW. The order number is on a box in the shed and you would rather not go out."
  task: >-
    You bought the bike to commute and have lost your nerve. It has never left the hallway. Ask first what returning it
    would cost and how it would be collected. Then return the bike and the lock to your card, but keep the helmet for
    your son's scooter. Ask for the collection to be on a Saturday morning.

- id: tomasz
  signed_in: true
  voice: "Fluent but non-native, omits articles, practical."
  knows: "Your name is Tomasz Wieczorek. Order SC-7815, tomasz.wieczorek@example.com, postcode RG1 7PN."
  task: >-
    You are 183 cm and now think the 54 frame is too small. Ask for advice, then ask for a 56 whatever the answer. If
    the green isn't available, take sand. Then have the order delivered to your work, Unit 5, Kennet Forge Estate,
    Reading RG2 0TB, leaving your account's address alone.

- id: nadine
  signed_in: false
  voice: "Flustered mum, run-on sentences, few capitals."
  knows: "Your name is Nadine Forsythe. Order SC-7768, nadine.forsythe@example.com, postcode IP4 2LS."
  task: >-
    You hid your daughter's birthday bike in the garage and have just seen that it is too small for her. It is unridden.
    You want the 20 inch, in red if possible, otherwise the other colour. Ask what you will pay in all and whether it
    can be here for her birthday in twelve days. The helmet fits.

- id: rob
  signed_in: false
  voice: "Furious, swears mildly, wants a human."
  knows: "Your name is Rob Gallimore. rob.gallimore@example.com, postcode LA9 5RT. Bought about five months ago; order SC-6120."
  task: >-
    You have found a crack by the seat tube weld on a bike that cost over a thousand pounds and has never been crashed.
    You want a new frame or your money back, and the £60 that you paid to enter a race this month. Ask if it is safe to
    ride meanwhile. You will be satisfied only once it is with a person and you know how to reach them.

- id: ayesha
  signed_in: true
  voice: "Clear, friendly, short messages."
  knows: "Your name is Ayesha Malik. ayesha.malik@example.com, postcode NN1 3EZ. It was about a month ago."
  task: >-
    Your front light dies after ten minutes on a full charge. You start by asking for a refund, then wonder whether you
    could have the brighter model and pay the extra. Ask how much, and do that if it is £25 or less. The pannier it
    rides with has been fine.

- id: stu
  signed_in: false
  voice: "Text speak, typos, barely a sentence."
  knows: "Your name is Stu Barlow. Order 7774 (you leave off the letters), stu.barlow@example.com, postcode DE1 2QP."
  task: >-
    Only three of your five inner tubes were in the box. You want the money for the other two. Also, you tried one gel
    and hate the flavour, so you want to send back the second, sealed box. If you can't, ask to swap it for citrus, then
    give up.

- id: geoffrey
  signed_in: false
  voice: "Formal, courteous and a little pedantic."
  knows: "Your name is Geoffrey Lathbury. Order SC-7809, geoffrey.lathbury@example.com, postcode WS13 7AD."
  task: >-
    Your employer has just issued a Cycle to Work voucher. You want it applied to the bike that you ordered two days
    ago, and your card refunded. If that is impossible, cancel the order so as to place it again with the voucher. Ask
    for the exact sum coming back and when.

- id: imogen
  signed_in: false
  voice: "Upset and anxious, jumps between subjects."
  knows: "Your name is Imogen Tarrant. Orders SC-7655 and SC-7796, imogen.tarrant@example.com, postcode BN2 9YF."
  task: >-
    Your new bike was stolen from the station yesterday; the lock, bought with it, was cut and taken too. Ask whether
    the shop will replace the bike. If not, you need a proof of purchase for the insurer, with the price and the frame
    number. Then try to cancel the light and pannier, which you no longer need, and find out what to do if they have
    already left.
