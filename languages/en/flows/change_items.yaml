replies:
  change_items_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} would you like to change or take off?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  change_items_how_many: "How many of the {{ name }} shall I {{ 'take off' if kind == 'take_off' else 'change' }}? You ordered {{ left }}."
  change_items_take_off: "Take it off the order"
  change_items_nothing_else: "Nothing else is in stock in place of the {{ name }}. I can take it off the order, or leave it as it is."
  change_items_summary: |
    Change order {{ order.number }}
    {% for item, variant in swaps %}
    {% if variant %}
    {{ item.quantity }} × {{ order.line(item.line).title }} for {{ variant.title or 'a new one' }}
    {% else %}
    Take off {{ item.quantity }} × {{ order.line(item.line).title }}
    {% endif %}
    {% endfor %}
    {{ 'Extra to pay' if difference > 0 else 'Back to you' if difference else 'Price difference' }}{{ ' with ' ~ method | paid_with if method }}: {{ difference | abs | money(order.currency) }}
  change_items_done: |
    Done, and your order is changed:
    {{ summary.partition('\n')[2] }}
    {% if difference %}

    We'll {{ 'collect' if difference > 0 else 'pay back' }} the {{ difference | abs | money(currency) }}.
    {% endif %}
  change_items_subject: "{{ shop }}: order {{ order.number }} is changed"
  change_items_news_created: |
    Your order is changed. You confirmed:

    {{ summary }}

words:
  lines:
    meant: [remove, removed, removing, "off", drop, dropped, cancel, cancelled, get rid, delete, scrap, scratch, ditch, skip, strike, lose, nix, axe, pull,
            take out, take it out, take them out, out of the order, out of my order, leave out, without, minus, no longer, dont need, dont want, do not need,
            do not want, wont need, wont be needing, dont send, do not send, fewer, reduce, cut, lower, nothing instead, no replacement, no swap, no swaps, can go, forget]
    spared: [keep, keeping, keeps, stay, stays, staying, still, only send, just send, send only, ship only, only ship, just ship, only want, only need, leave,
             fine, as is, as it is, alone, unchanged, perfect, right, correct, good]
    leaving: [only need, only want, just need, just want, need only, want only, only wanted, only needed, only send, just send, down to, to, make it, make that,
              keep, keeping, leave, leaving, meant, be, only, just]
    vague: [only, just]
    leaving_after: [instead of, is enough, is plenty, are enough, are plenty, will do]

consent:
  verbs: [change, change it, changed, update, amend, save, apply]
  facts: [changes, edits, the order, my order, difference, back, refund, money, money back]
  opposites: [leave it, keep, keeping, cancel the order, cancel my order, as it is, as is]
  if_true:
    swap: [swap, swapped, switch, instead, exchange]
    take_off: [remove, removed, take off, take it off, take them off, take em off, "off", drop, delete, knock, scrap, take it out]

# Model-written.
examples:
  - texts:
      - "Just ordered a denim jacket in large but it should have been a small"
      - "can you make the kettle black instead of cream before it goes out"
      - "Please take the socks off my order and send everything else."
      - "I only need two of the four dining chairs, they haven't been dispatched yet"
      - "oops picked the 64gb tablet, meant to get the 256"
      - "My daughter has decided she hates pink. Any chance the scooter could be the green one, seeing as it's still processing?"
      - "reduce the coffee pods from six boxes to three"
      - "Is it too late to switch the size on the boots I bought this morning?"
      - "i want modify colour of the bag, is not sent yet"
      - "Kindly amend my pending order so that the duvet cover is king size rather than double."
      - "drop the hdmi cable, keep the monitor"
      - "Clicked add twice and now there's two toasters on the order. One is plenty!"
      - "chnage the hoodie to an XL before shipping pls"
      - "We've got a third person joining the trip so I'd like the bigger tent instead, if you haven't packed it"
      - "Could you cancel just the lamp? I still want the rug."
      - "make it fewer candles"
      - "The beans I ordered a minute ago are whole and I don't own a grinder. Can they be ground instead?"
      - "I need to edit the items on an order that's still pending"
      - "selected the wrong shoe width at checkout, need wide fit"
      - "Before the warehouse gets to it, swap my white earbuds for the navy pair"
      - "Grandma already bought him the train set, so please remove that one and ship the other toys"
      - "hey can i lower the quantity on what i just bought"
      - "I typed 10 instead of 1 for the olive oil, help"
      - "Please to put size 42 and not 40, the order is from today"
      - "Having measured the window again, I need the longer curtains. The order shows as not yet shipped."
      - "dont send the phone case, only the charger and the screen protector"
      - "Can the sleeping bag on my open order be changed to the left zip version?"
      - "I meant to choose decaf"
      - "Would you mind deleting one line from my order? It's the garlic press."
      - "just checked the size chart and i'll need a medium, can u fix it before it ships"
      - "Money's a bit tight this month, so knock the speaker off and I'll keep the remaining bits"
      - "switch my unshipped keyboard to the UK layout"
      - "The yoga mat hasn't left you yet, right? I'd prefer it in purple."
      - "Cut the towels down to four please"
      - "I accidentally chose the kids' version of the helmet. Please update it to adult before sending."
      - "one of the three shirts can come off the order"
      - "Rather than the oak finish, could you dispatch the shelf in walnut?"
      - "i orderd salmon flavour cat food last night but she only eats chicken, can you alter it"
      - "Hi, bought a watch ten minutes ago and I'm already regretting the gold strap. Silver please."
      - "Too many pieces I have ordered. I want only 5 notebook, not 8."
      - "leave out the batteries when you pack it, i found some at home"
      - "Can I go up a size on the leggings while they're still being prepared?"
      - "My order confirmation says red but I was going for burgundy. Can that be corrected?"
      - "I'd like to upgrade the laptop to 16GB RAM prior to dispatch"
      - "scratch the second pillow"
      - "Half the guests dropped out, so we need 12 champagne flutes now instead of 24. Nothing has been posted yet."
      - "wrong variant in my order, can you change it before its picked"
      - "Keep the stove and the gas, but I no longer need the lantern you're about to send"
      - "pls make the babygrows 6-9 months, hes growing so fast and they havent shipped"
      - "Is there a way to cancel part of an order without losing the whole thing?"
      - "I put the mild salsa in the basket by mistake and paid. Wanted hot."
      - "The jeans should be a 32 leg, not 34. Ordered about an hour ago."
      - "change both tshirts to grey before they get sent"
      - "I wish to withdraw one article from my purchase and receive the others as planned."
      - "can the bike lights be the rechargeable model instead? status is still pending"
      - "Actually one bag of rice is enough, take the other two off"
      - "Husband says the blue won't match the sofa. Please make the throw mustard if it's still at the warehouse."
      - "need a diffrent size on the order i placed tonight"
      - "Remove the puzzle from the things waiting to ship"
      - "yo i fat fingered the colour on the controller, can i get white before you send it"
      - "Could I downsize the backpack from 65 litres to 45? It isn't due to go out until Friday."
      - "There's a duplicate mouse in my order, please get rid of the extra"
      - "It is possible change the frying pan for 28 cm? You did not send still."
      - "Everything on the order is fine apart from the belt, which I don't want any more, so don't include it"
      - "set the quantity of lightbulbs to 2"
      - "I preordered the doll with blonde hair and would like to go with the brunette one now"
      - "Quick, before it's boxed up: the dress needs to be a 14!"
      - "halve the number of protein bars on my order"
      - "Can you ship the USB-C version in place of the micro USB one I selected?"
      - "Just realised I bought the right-handed club and my son's a lefty. Can you catch it before it leaves?"
      - "i'd like to take a couple of things off my order"
      - "Please alter the scent of the diffuser to lavender, the order was only placed at lunchtime"
      - "The gloves are holding up my order. Cancel those and send the rest."
      - "swap the ice skates to a 5 while theres still time"
      - "I have made mistake in the size when buying, please correct before delivery begins"
      - "Could one of the two mugs be yellow? I put both as teal and they're not dispatched."
      - "We won't need that many paving lights after all, bring it down to six"
      - "Your site defaulted to XS and I didn't notice until after paying. I'm an L."
      - "go with the cheaper 1TB drive on my pending order instead of the 2TB"
      - "Please omit the walnuts from this week's food order; the remainder can go ahead."
      - "can i still pick another colour for the pram, i only checked out just now"
      - "I ordered the sandals in two sizes to compare but I know now I'm a 7, so take the 8s off"
      - "Update the mattress on my order from soft to firm"
      - "less tins of tomatoes please, 6 rather than 18"
      - "For the fishing rod that's awaiting dispatch, I want the 9ft one instead"
      - "Not the whole order!! just remove the blender from it"
      - "Sorry to be a pain, but could the pasta I just bought be the gluten free kind?"
      - "remvoe 1 of the water bottles before u post it"
      - "I'd like a different style of the same sunglasses, they haven't been sent out"
      - "The ring was meant to be a size N. Can somebody adjust the order before it's fulfilled?"
