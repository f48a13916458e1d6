# Model-written and model-labelled. An invented power tool shop.
documents:
  refund-policy.md: |
    # Refund policy

    We have a 30-day return policy, which means you have 30 days after receiving your item to request a return.

    To be eligible for a return, your item must be unused and in its original packaging. You'll also need the receipt or proof of purchase.

    To start a return, you can contact us at returns@torquebarn.example.com. If your return is accepted, we'll send you instructions on how and where to send your package. Items sent back to us without first requesting a return will not be accepted. You will be responsible for paying your own return shipping costs.

    **Damages and issues**
    Please inspect your order upon reception and contact us immediately if the item is defective, damaged or if you receive the wrong item, so that we can evaluate the issue and make it right.

    **Exceptions / non-returnable items**
    Certain types of items cannot be returned. We do not accept chainsaws or generators that have been filled with fuel. Opened dust masks and ear plugs cannot be returned for hygiene reasons. Combo kits must be returned complete and not as individual tools. Unfortunately, we cannot accept returns on sale items or gift cards.

    **Exchanges**
    We do not process direct exchanges. The fastest way to get what you want is to return the item you have and make a separate purchase.

    **Refunds**
    We will notify you once we've received and inspected your return. If approved, you'll be refunded on your original payment method within 10 business days. Please remember it can take some time for your bank to post the refund too. If more than 15 business days have passed since approval, please contact us.
  shipping-policy.md: |
    # Shipping policy

    Thank you for visiting and shopping at Torquebarn. The following terms and conditions constitute our Shipping Policy.

    **Processing time**
    All orders are processed within 1-2 business days. Orders are not shipped or delivered on weekends or public holidays. If we are experiencing a high volume of orders, shipments may be delayed by a few days.

    **Rates and delivery estimates**
    Standard shipping is $12.95, or free for orders over $199. Metro addresses usually receive orders in 2-5 business days. Regional and remote addresses should allow up to 12 business days. Lithium batteries travel by road and cannot be sent express. Items over 30 kg require a forklift or a second person at the delivery address.

    **Where we ship**
    We currently do not ship outside Australia. We can deliver to building sites if a contact name is provided. We do not deliver to parcel lockers.

    **Shipment confirmation and order tracking**
    You will receive a confirmation email containing your tracking number once your order has shipped. The tracking number will be active within 24 hours. Torquebarn is not liable for parcels stolen after you give authority to leave.

    **Local pickup**
    Free pickup is available from our warehouse at 7 Rivet Close, Wattle Flat.
  terms-of-service.md: |
    # Terms of service

    This website is operated by Torquebarn Pty Ltd. Throughout the site, the terms "we", "us" and "our" refer to Torquebarn. By purchasing something from us, you agree to be bound by these terms.

    **Products and pricing**
    Prices are in Australian dollars and include GST. Prices are subject to change without notice. Tools described as "skin only" come without a battery or charger. You must be 18 or older to purchase blades, knives or nail guns. We reserve the right to limit promotional items to two per customer.

    **Payment**
    We accept Visa, Mastercard, American Express and PayPal. A 1.5% surcharge applies to American Express payments. A tax invoice is attached to your order confirmation email. Discount codes cannot be applied after an order is placed.

    **Warranty**
    Power tools include a 3-year warranty for both home and trade use. Register within 30 days of purchase to extend this to 5 years. Batteries and chargers are covered for 12 months. Consumables such as drill bits, belts and carbon brushes are excluded. Use of third-party batteries will void the tool warranty.

    **Contact information**
    Questions about these terms should be sent to us at help@torquebarn.example.com. We aim to respond within one business day.

    **Changes to these terms**
    You can review the most current version of these terms at any time on this page. We reserve the right to update or replace any part of them by posting changes to our website. Your continued use of the website following any change constitutes acceptance of it. Nothing in these terms excludes the guarantees that you have under consumer law.
questions:
  - {question: "how long do i get to change my mind", evidence: ["you have 30 days after receiving your item to request a return"]}
  - {question: "drilled a few holes and its not got enough grunt, can i send it back", evidence: ["your item must be unused and in its original packaging"]}
  - {question: "can i just post it back without asking", evidence: ["without first requesting a return will not be accepted"]}
  - {question: "who covers return freight", evidence: ["You will be responsible for paying your own return shipping costs"]}
  - {question: "put petrol in the genny but never started it. returnable?", evidence: ["do not accept chainsaws or generators that have been filled with fuel"]}
  - {question: "got the 5 piece set, only want to send back the grinder", evidence: ["Combo kits must be returned complete and not as individual tools"]}
  - {question: "can discounted stuff go back", evidence: ["we cannot accept returns on sale items or gift cards"]}
  - {question: "swap for a different model?", evidence: ["We do not process direct exchanges", "return the item you have and make a separate purchase"]}
  - {question: "how long til refund", evidence: ["refunded on your original payment method within 10 business days"]}
  - {question: "ordered a sander and got a jigsaw", evidence: ["if you receive the wrong item, so that we can evaluate"]}
  - {question: "saturday delivery?", evidence: ["Orders are not shipped or delivered on weekends"]}
  - {question: "free shipping threshhold", evidence: ["free for orders over $199"]}
  - {question: "im on a station way out bush how long will it take", evidence: ["Regional and remote addresses should allow up to 12 business days"]}
  - {question: "need a battery urgently can you overnight it", evidence: ["Lithium batteries travel by road and cannot be sent express"]}
  - {question: "table saw is 48kg do i need help unloading", evidence: ["Items over 30 kg require a forklift or a second person"]}
  - {question: "do you send to auckland", evidence: ["We currently do not ship outside Australia"]}
  - {question: "can it come to the job im working on", evidence: ["We can deliver to building sites if a contact name is provided"]}
  - {question: "just got the tracking no and it shows nothing", evidence: ["The tracking number will be active within 24 hours"]}
  - {question: "told the courier to drop it on the porch and someone nicked it", evidence: ["not liable for parcels stolen after you give authority to leave"]}
  - {question: "click and collect?", evidence: ["Free pickup is available from our warehouse"]}
  - {question: "is tax on top", evidence: ["Prices are in Australian dollars and include GST"]}
  - {question: "what does skin only mean", evidence: ["come without a battery or charger"]}
  - {question: "im a 16yo apprentice can i order a nailer", evidence: ["must be 18 or older to purchase blades, knives or nail guns"]}
  - {question: "any fee for amex", evidence: ["A 1.5% surcharge applies to American Express payments"]}
  - {question: "need a receipt for my accountant", evidence: ["A tax invoice is attached to your order confirmation email"]}
  - {question: "forgot to put my coupon in can you add it now", evidence: ["Discount codes cannot be applied after an order is placed"]}
  - {question: "im a chippy using it daily, still under warranty?", evidence: ["3-year warranty for both home and trade use"]}
  - {question: "how do i get the 5 yr cover", evidence: ["Register within 30 days of purchase to extend this to 5 years"]}
  - {question: "charger died after 18 months, covered?", evidence: ["Batteries and chargers are covered for 12 months"]}
  - {question: "ok to run a cheap knockoff battery in it", evidence: ["Use of third-party batteries will void the tool warranty"]}
  - {question: "how much is express", evidence: []}
  - {question: "warehouse pickup hours", evidence: []}
  - {question: "can i open a trade account", evidence: []}
  - {question: "how long do warranty repairs take", evidence: []}
  - {question: "do you sharpen blades", evidence: []}
  - {question: "do gift cards expire", evidence: []}
  - {question: "can i cancel while its still processing", evidence: []}
  - {question: "where do i dispose of lithium batteries", evidence: []}
  - {question: "do you beat competitors prices", evidence: []}
  - {question: "can i hire a generator", evidence: []}
  - {question: "is there a restocking fee", evidence: []}
  - {question: "does the warranty carry over if i sell the tool", evidence: []}
  - {question: "what fuel mix for the chainsaw", evidence: []}
  - {question: "how do i get a discount code", evidence: []}
  - {question: "do skin only tools come with a carry case", evidence: []}
