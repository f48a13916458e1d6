replies:
  create_claim_which: |
    {% if missing %}I can't match “{{ missing | truncate(60) }}” to anything on order {{ number }}. {% endif %}
    {% if lines | length == 1 %}
    Do you mean the {{ lines[0].title }}?
    {% else %}
    Which item of order {{ number }} didn't arrive?
    {% for line in lines %}
    • {{ line.title }}
    {% endfor %}
    {% endif %}
  create_claim_how_many: "How many of the {{ name }} are missing? You ordered {{ left }}."
  create_claim_lost: "I'm sorry to hear that. Since it was lost after it reached you, I can't refund or replace it."
  create_claim_too_late: "I'm sorry, a claim has to be made within {{ days }} days of delivery. That was on {{ delivered | date }}, so the last day was {{ deadline | date }}."
  create_claim_not_for_this: "The {{ name }} {{ 'comes in a parcel of its own, which is still to arrive' if is_on_its_way else 'is already in a return or a claim' }}."
  create_claim_sold_out: "The {{ names | and }} is out of stock, so I can offer a refund, but no replacement."
  create_claim_remedy: |
    I'm sorry about that. Which would you like?
    {% for option in options %}
    • {{ option }}
    {% endfor %}
  create_claim_refund: "A refund of {{ refund | money(currency) }}"
  create_claim_replacement: "A replacement"
  create_claim_summary: |
    Claim on order {{ order.number }}
    {% for item in items %}
    {{ item.quantity }} × {{ order.line(item.line).title }}, {{ 'missing from the parcel' if problem == 'missing' else 'never received' }}
    {% endfor %}
    {% if remedy == 'refund' %}
    Refund to {{ payouts | map('paid_with') | and or 'your original payment' }}: {{ refund | money(order.currency) }}
    {% else %}
    We send the same again, free of charge.
    {% endif %}
    A member of our staff has to approve this claim first.
  create_claim_waits: "Your claim {{ number }} for {{ booked | and }} is with our staff, who will decide on {{ 'a refund of ' ~ refund | money(currency) if remedy == 'refund' else 'a replacement' }}. I'll tell you here{{ ' and by email' if by_email }}."
  claim_status: "Claim {{ record.number }} {{ {'awaiting_approval': 'is waiting for approval from our staff', 'received': 'is approved, and not yet settled', 'refunded': 'was refunded', 'replaced': 'is settled, and the replacement was sent'}.get(record.status, 'was ' ~ record.status) }}.{{ ' Its refund: ' ~ record.refund | money(record.currency) ~ '.' if record.refund and record.is_live }}"
  create_claim_subject: "{{ shop }}: your claim {{ record.number }}"
  create_claim_news_created: |
    Your claim's number is {{ record.number }}. You confirmed:

    {{ summary }}
  create_claim_news_approved: "Your claim {{ record.number }} is approved. {{ 'Your refund of ' ~ record.refund | money(record.currency) if record.kind == 'return' else 'Your replacement' }} is next. {{ note }}"
  create_claim_news_rejected: "I'm sorry, we couldn't accept your claim {{ record.number }}. {{ note }}"
  create_claim_news_refunded: "We've refunded {{ record.refund | money(record.currency) }} to your original payment for claim {{ record.number }}. {{ note }}"
  create_claim_news_withdrawn: "Your claim {{ record.number }} is withdrawn."

words:
  lines:
    meant: [missing, "no", not, never, wasnt, werent, isnt, arent, didnt, hasnt, havent, without, short, left out, forgot, forgotten, absent, nowhere, minus,
            except, lacking, lacks, omitted, where is, wheres, where are, zero, empty]
    spared: [there, here, came, arrived, got, received, found, fine, included, present, only, just, inside, made it, showed up, turned up, contained, had, has]
    leaving: [only got, only received, only had, only has, only contained, only found, only sent, only sent me, only count, just got, got, received, contained,
              had, found, counted, count, were, are, was, is, sent me, with, only, just]
    vague: [only, just]
    leaving_after: [came, arrived, showed up, turned up, made it, in the box, inside]
  remedy:
    refund: [refund, refunded, money, reimburse, reimbursed, reimbursement, credit me, credit it, credit my, pay me back, cash]
    replacement: [replacement, replacements, replace, replaced, resend, resent, reship, reshipped, re send, re ship, again, another, new one, new ones, send it, send them,
                  send me the, send me a, send a, send the, ship it, ship them, ship the, send one, send out, sent out, the stuff, the goods, the items, still want, still need]

consent:
  verbs: [claim, file, submit, open, raise, lodge, log, send it in]
  facts: [missing, never came, never arrived, parcel, package, report]
  opposites: [found, turned up, leave it, cancel]
  if_true:
    claim_refund: [refund, money, back]
    claim_replacement: [send, ship, same, new, resend, again]

# Model-written.
examples:
  - sets: {problem: missing}
    texts:
      - "Part of a delivery is missing"
      - "one of my orders came with something missing"
      - "there's an item missing from a recent delivery"
      - "Not everything was in one of my parcels"
      - "My parcel came but the charger wasn't in it"
      - "ordered 6 wine glasses and only 4 were in the box"
      - "One item is missing from my delivery"
      - "The packing slip lists a scarf, but there's no scarf in the bag."
      - "got the tent, no sign of the sleeping mat that was meant to be with it"
      - "I opened the package this morning and went through all the paper twice. The earrings just aren't there."
      - "you forgot the coffee"
      - "in the box is only one shirt but I payed for three"
      - "I regret to report that the shipment was incomplete; the pillowcases were not enclosed."
      - "two tins short on my cat food"
      - "Everything turned up except the jigsaw"
      - "half my order wasnt in the parcel"
      - "I was charged for a memory card that didn't come with the rest"
      - "The box arrived sealed, but the mouse I'd bought along with the keyboard was left out"
      - "only recieved 1 of the 2 lamps"
      - "Just unpacked the groceries and there's no olive oil"
      - "Where are the socks? The shoes were the only thing in the package."
      - "My twins were each supposed to get a doll and you only packed one. Could you send the second?"
      - "delivery was short"
      - "Package arrived today, however lacks the blue towel"
      - "I'd like a refund for the gloves, as they weren't among the things delivered"
      - "counted three times, 18 candles not 24"
      - "The order is marked complete but the box didn't contain the headlamp"
      - "somethings missing from my package"
      - "Your packer seems to have skipped the belt"
      - "I got the camera and the bag but not the tripod, and it all supposedly shipped together"
      - "envelope had the case in it but no screen protector"
      - "Five things on the invoice, four things in the carton."
      - "Can you send out the spatula that was left out of my delivery?"
      - "I receive my order but not all the products are inside"
      - "Not impressed. Paid for a pair of bedside clocks and the box held a single one."
      - "the hoodie is mising, joggers came fine"
      - "There was a gap in the box where the teapot should have been"
      - "How do I report an item that wasn't included in my parcel?"
      - "Bought four gas canisters for our trip and found just two when I opened it up"
      - "no batteries in the bag even though i ordered a pack separately"
      - "The food box is here, minus the cheese"
      - "I think you shorted me a bag of dog treats"
      - "The outer box came, but the phone wasn't inside, only the accessories I ordered with it"
      - "Three of the ten notebooks never made it into the package"
      - "hi my stuff came but the swimsuit isnt in there"
      - "Please credit me for the two bath mats absent from today's delivery."
      - "Delivery note says qty 3 for the storage jars. I have 2."
      - "I signed for the parcel, then discovered the smartwatch wasn't in with the other things"
      - "didnt get the hat with the rest of my order"
      - "They put the pan but forgot to put the knife set"
      - "We're one chair cushion down, the other five arrived OK"
      - "Opened my son's birthday order and the toy truck is nowhere in the box. The party's on Sunday."
      - "fewer bars in the parcel than i paid for"
      - "The books were all there apart from the atlas"
      - "My order arrived with a couple of products missing"
      - "checked under all the bubble wrap, no usb hub"
      - "It's ticked off on the picking list, yet the sunscreen is not in the package"
      - "I only got part of what I ordered and there's no second parcel listed"
      - "should be 12 bottles in this case, theres 9"
      - "The dress was delivered without the cardigan from the same order"
      - "Second time now that something's been left out of my box. This time it's the tea."
      - "Missing one unit of the ink cartridge, the others they came good"
      - "Neither of the two picture frames was in the shipment, just the mirror"
      - "u sent the controller but not the game"
      - "Could somebody look into why my package had no water filter in it? The rest was correct."
      - "I've had the delivery and it's light by one pair of jeans"
      - "bag came, leggings didnt"
      - "The hamper and card I ordered arrived, but the extra box of chocolates I added wasn't packed"
      - "I want to claim for goods that weren't in the box"
      - "Our office ordered twenty headsets and the carton contained nineteen."
      - "parcel felt light and sure enough the dumbbell gloves and rope werent in it"
      - "Nothing's damaged, it's just that the tablecloth isn't here with the napkins"
      - "I bought 2 packs of nappies, where's the other one? Only one in the delivery."
      - "The carabiners were omitted from my climbing order"
      - "when i open the packet there is not the necklace, only bracelet"
      - "Got an incomplete order today"
      - "My mum says the gift I sent arrived with the slippers but without the robe"
      - "shipping email said all 3 items were in this box but the speaker isnt"
      - "Either resend the missing plant pot or give me the money for it, it wasn't with the others"
      - "I paid for eight skeins of wool and unwrapped seven"
      - "the smaller item wasnt in the pakage, just the big one"
      - "Driver handed over the shopping but the pasta and rice weren't in any of the bags"
      - "Thanks for the fast delivery, though the crayons seem to have been forgotten"
      - "A whole line of my order, the bike lock, was not in what turned up"
  - sets: {problem: not_received}
    texts:
      - "Tracking says delivered but I have nothing"
      - "my package was stolen off the porch"
      - "The driver left it at the wrong house"
      - "Got a text saying it was handed to resident. I was home all day and nobody came."
      - "The delivery photo shows a front door that isn't mine"
      - "marked as deliverd, never showed up"
      - "I've asked the neighbours and looked behind the bins, and the parcel you say came on Tuesday is nowhere"
      - "the app say delivered but I don't receive nothing"
      - "My doorbell camera caught someone walking off with the box before I got home"
      - "Your records indicate the laptop was delivered; I can assure you it was not."
      - "says left in safe place. what safe place?? its not here"
      - "Someone signed for my order and it wasn't me. I never got it."
      - "Supposedly it's in my mailbox but the mailbox is empty"
      - "porch pirates got my trainers before i did"
      - "The courier claims it was left with reception, but they have no record of it"
      - "I want to report a delivered order that I never received"
      - "It's been three days since the status changed to delivered and still no tent"
      - "Came back from work to a delivery notification and an empty doorstep"
      - "They dumped it in the lobby and it had vanished by the time I went down"
      - "whole order missing even though it shows as completed"
      - "The parcel went to a house with the same number on another street, and they won't answer the door"
      - "Why does my account say the coat arrived? It never did."
      - "Courier put the package outside and somebody take it before I come"
      - "locker was empty when i opened it but the email says its been dropped off"
      - "Card says it's with my neighbour, and she swears she hasn't got it"
      - "I'd like a refund for the toys that were apparently delivered last week but never reached us"
      - "delivered?? to who? not me"
      - "There's a picture of the box on my step at 2pm, but at 5 there was no box"
      - "The carrier closed it as delivered and told me to contact the seller since I don't have it"
      - "My groceries were dropped at some other building"
      - "none of it came, and yet the site says it was delivered monday"
      - "Please resend the headphones. The package was taken from outside my flat before I could bring it in."
      - "Our mailroom can't find the shipment that's showing as received"
      - "I checked the CCTV and no van came at the time you say it was delivered"
      - "parcel got nicked from the doorstep"
      - "The gift shows delivered to my brother, but he's had nothing at all"
      - "Status is delivered, however in my home no packet has arrived"
      - "They say they put it in the shed. We don't have a shed."
      - "I think my order was misdelivered"
      - "The driver left it in the recycling bin on collection day, so I never even saw it"
      - "tracking shows recieved but i didnt recieve anything"
      - "How can a dining table be delivered without me noticing? There is nothing here."
      - "The proof of delivery has a signature I don't recognise and I'm without my camera"
      - "I was away when it was dropped off and it was gone when I got back"
      - "The GPS pin for the drop-off is half a mile from where I live"
      - "hey so my boots are 'delivered' but theyre definitely not"
      - "I waited the 48 hours you suggest after the delivered scan, and it still hasn't surfaced"
      - "Somebody in our block is stealing deliveries and mine never made it to me"
      - "You emailed asking me to review a kettle that was never actually delivered"
      - "no parcel no card no knock, but apparently it arrived at 11"
      - "I wish to open a claim for a consignment recorded as delivered which is not in my possession."
      - "The postman gave my package to a stranger"
      - "It was left on the pavement by the gate and of course it's disappeared"
      - "order page says it came yesterday, ive searched everywhere outside and cant find it"
      - "My address was right but the courier delivered to another flat and I can't get it back"
      - "They marked my baby monitor delivered while I was standing in the front garden. No one came."
      - "The concierge never got the box the driver says he handed over"
      - "thief took the delivery from my stoop, never got to open it"
      - "Is written that I received it, this is not true"
      - "Tracking has it as delivered in a completely different town"
      - "I'm not missing one thing, I'm missing the entire parcel, and it's down as delivered"
      - "Apparently it went through the letterbox, but nobody in the house has seen it"
      - "false delivery scan, i dont have my stuff"
      - "What happens now? My sleeping bag was supposedly left at the back door and it isn't there."
      - "The photo is just a blurry hedge and my order is nowhere on the property"
      - "pakage stolen before i got home, can i get a replacement"
      - "Both boxes show as dropped off on Friday and neither is here"
      - "Your courier insists he delivered my wine. I never had it."
      - "Got the your order has arrived message, went straight out, nothing there"
      - "It looks like my cushions were left on someone else's porch"
  - sets: {problem: lost}
    only_with: [lost, lose, left, gone, missing, misplaced, mislaid, stolen, stole, nicked, pinched, swiped, threw, thrown, tossed, binned, chucked, cant find, cannot find, vanished, disappeared, fell, blew, forgot, sank, trash, rubbish, dropped, took, taken]
    texts:
      - "I lost the earbuds I bought from you, can I get another pair free?"
      - "left my new jacket on the train, any chance of a refund"
      - "The bike arrived fine but it was stolen from outside the gym a week later"
      - "I accidentally threw out the charger with the packaging. Will you replace it?"
      - "My son lost his toy at the park the day after we got it. Could you send another?"
      - "cant find the watch anywhere, wore it twice. want my money back"
      - "Someone broke into my car and took the camera I got from you last month"
      - "I received the ring but after I lose it in the beach, you can give new one?"
      - "My sunglasses fell in the lake on their first outing. Do I get anything back?"
      - "I took delivery of the scarf and have since mislaid it. I should like to be reimbursed."
      - "drone flew off and we never found it, can u refund"
      - "We forgot the camping stove at the campsite. Would you send a replacement at no charge?"
      - "I brought the parcel inside and now I've no idea where I put it. Can you send it again?"
      - "phone i bought here got pickpocketed, will you cover it"
      - "My husband binned the box of chocolates by mistake after I unpacked it, can I be credited?"
      - "One of the earrings dropped out at a wedding and it's gone. I'd like a new set."
      - "The tablet went missing during our house move, months after delivery. Can I claim for it?"
      - "left the umbrella in a taxi lol can i have a free one"
      - "I was going to return the shoes but I've lost them. Can I still have the refund?"
      - "Our tent got stolen at a festival and I want compensation"
      - "My daughter's coat disappeared at school after two days of wearing it. Will you replace it?"
      - "i misplaced the water bottle u sent me, send another?"
      - "Burglars took the console we purchased in spring. Is a refund possible?"
      - "I dropped the gloves somewhere on the mountain and would like my money back"
      - "the headphones was with me one week then somebody stole in the library, i want refund"
      - "Had the fitness tracker on this morning, and now it's gone from my wrist. Can you reship it?"
      - "The cleaner threw away the spices I'd just put in the kitchen, could you resend them?"
      - "I left the power bank in a hotel room and they can't find it. Can you reimburse me?"
      - "lost it after it arrived, my fault, but can i get a refund anyway"
      - "The kite blew out to sea. Any way you'd give us a new one?"
      - "My bag was snatched with the new wallet from your shop inside. What can you do for me?"
      - "Gave the jumper to charity by accident with a pile of old clothes. Could I get a replacement?"
      - "I definitely got the memory card, but it's so tiny I've lost it already. Another one please?"
      - "somone took my scooter from the garden after id been riding it all week, refund?"
      - "I picked up the package and then forgot it on the bus home. Please send a new one."
      - "The dog ran off with the ball and came back without it, do you replace for free"
      - "I forget my new hat in restaurant and is not there anymore. Please return the money."
      - "Since I only had the necklace three days before losing it, I think you should refund me"
      - "My roommate moved out and took the blender I bought from you. Can I get it replaced?"
      - "we lost the baby's comforter on holiday, would you send one more without charging"
      - "I put the flask on the car roof and drove off. Is that something you'd pay out for?"
      - "The ski goggles I'd been using were swiped from the lodge. I want to claim the cost."
      - "tossed the gift in the trash without realising after i opened the box, need money back"
      - "I've turned the house upside down and the e-reader you sold me is gone. Can I have credit?"
      - "my trainers got taken from the changing room, only had them a fortnight, replace pls"
