replies:
  change_address_abroad: "I can change the address only within the country that the order was going to."
  change_address_summary: |
    Send order {{ order.number }} to a new address
    {{ address }}
  change_address_done: "Done. Order {{ order }} now goes to {{ summary.partition('\\n')[2] }}."
  change_address_subject: "{{ shop }}: order {{ order.number }} has a new address"
  change_address_news_created: |
    Your order's address is changed. You confirmed:

    {{ summary }}

    If this wasn't you, please tell us at once.

consent:
  verbs: [change, change it, changed, update, updated, save, use, redirect]
  purposes: [address, new address]
  facts: [the order, my order, send, ship, deliver, delivered, new, one, place, account, zip]
  opposites: [leave it, keep, old, cancel]

# Model-written.
examples:
  - texts:
      - "Please send my order to ADDRESS instead"
      - "I put my old address on the order by accident"
      - "forgot the flat number on my delivery, its 4B"
      - "Can the headphones go to my office? Nobody will be in at home."
      - "Deliver this one to the same place as my last order"
      - "wrong postcode on the order i just placed"
      - "We move house on Saturday and the sofa hasn't shipped yet. Could it come to ADDRESS?"
      - "i need change the direction of delivery for my package"
      - "Autofill put my ex's place as the shipping address, please fix that before it goes"
      - "redirect my parcel please"
      - "The teddy is a present and should go straight to my niece at ADDRESS"
      - "I typed the house number wrong at checkout, it's 71 not 17"
      - "Kindly amend the delivery details for my recent purchase to ADDRESS."
      - "can u ship the trainers to my uni halls rather than my parents"
      - "Is it too late to have the tent sent somewhere else?"
      - "chnage shipping adress on my order"
      - "I'll be staying with my sister next week, so the groceries need to go to hers"
      - "Use my saved home address for this order, not the work one"
      - "The confirmation shows a street I haven't lived on for two years. It should be ADDRESS."
      - "add apartment 12 to where the lamp is going"
      - "Both of my open orders should be delivered to ADDRESS"
      - "I mixed up billing and shipping so the printer is heading to the wrong place"
      - "Please, the jacket must arrive in other city, I am not more living there"
      - "send the blender wherever the toaster is going"
      - "Our office is closed over the holidays. Can you switch the delivery to my house?"
      - "theres a typo in the street name for my delivery"
      - "Just for this one order, I'd like it to go to ADDRESS"
      - "Could you reroute the bike to my dad's? He has a garage to keep it in."
      - "omg i sent the hamper to myself instead of my gran, can you change it"
      - "I need to correct the destination on a pending order"
      - "New delivery address for the boots: ADDRESS"
      - "The courier won't find us without the building name. Can you add it to the order?"
      - "dont send it to ADDRESS, ive moved out"
      - "My last purchase was a gift and now this one has defaulted to my friend's house. I want it at mine."
      - "Can I have the monitor dropped at a different address than the one I gave?"
      - "make the shipping address match the one on my camera order"
      - "I would be grateful if the dinner set could be dispatched to our holiday cottage at ADDRESS."
      - "picked the wrong address from the dropdown when i bought the drone"
      - "Unit number is missing from the shipping label, needs to say Unit 9"
      - "I wrote bad the zip code in my purchase, can you repair it"
      - "Work is sending me away for a month, so please have the charger delivered to my hotel"
      - "ship to ADDRESS pls, not the one on the order"
      - "Can my neighbour's address go on this delivery instead? She's home all day."
      - "Parcels keep getting nicked from my building so I'd rather the laptop came to my workplace"
      - "update where my order gets sent"
      - "The crib should be going to the new house, not the rental"
      - "I chose the wrong town for delivery. How do I fix it on the order?"
      - "hi the coat hasnt been dispatched, can it go to my boyfriends flat"
      - "The order says Road but we're on the Avenue, which is a totally different street. Please correct it."
      - "Could you put ADDRESS on the order with the hiking poles?"
      - "My son changed dorms, so his snack box needs a new delivery address"
      - "I've updated my profile but yesterday's order still has the previous address. Can you move it over?"
      - "get it delivered to my mums instead"
      - "Please divert the wine glasses to the venue at ADDRESS"
      - "PayPal filled in an outdated address for this purchase and I need it replaced"
      - "is possible to receive the order at my job and not my home?"
      - "The house sale fell through, so please send the curtains to our current place after all"
      - "delivery addres is wrong!! please dont ship till its changed"
      - "I'd like the board game to go where you sent the books last month"
      - "Can you edit the floor number for this shipment? We're on the third, not the second."
      - "Leave my account as it is, only the kayak needs to go to ADDRESS"
      - "i left half the address off when i checked out"
      - "Swap the drop-off location for my vacuum to ADDRESS"
      - "The recipient has moved since I ordered her flowers. May I give you the new address?"
      - "my order is set to go to the wrong house"
      - "Would it be a hassle to have the skis shipped to the cabin?"
      - "Sorry, I gave you my PO box for the desk. Please use ADDRESS."
      - "need this package going to another adress asap"
      - "Our place flooded and we're in temporary housing, so the bedding I ordered has to come here now"
      - "Point the second order at the same flat as the first one"
