# Model-written and model-labelled. An invented streetwear label.
documents:
  faq.md: |
    # KERBGHOST / FAQ

    Read this before you slide into the DMs. We don't handle orders on social media.

    ## Drops

    **When do you drop?**
    New pieces go live every other Friday at 6pm UK time. Newsletter subscribers get the password thirty minutes early. Once a colourway sells out, we never restock it.

    **Is there a limit?**
    Two of each style per customer. Orders placed with bots are cancelled and refunded. Having something in your cart does not reserve it, so move fast.

    **How does it fit?**
    Hoodies and tees are cut oversized, so size down for a regular fit. Cargos run true to size.

    **I messed up my order. Can you change it?**
    We can't edit or cancel orders once they're placed. The one exception is the address, which we can fix if you email within two hours.

    ## Paying

    **What do you take?**
    Visa, Mastercard, Apple Pay and PayPal all work. Klarna splits orders over £60 into three payments. Everything is charged in pounds sterling, wherever you live.

    **My code isn't working.**
    Discount codes never apply to collab pieces. You can only use one code per order.

    ## Shipping

    **When does it leave?**
    Normal orders leave the unit within two working days. In a drop week, allow up to seven working days for dispatch. There are five of us and one tape gun. Your tracking link is emailed when the label is printed.

    **How much?**
    UK shipping is £4.50 and takes 2-3 days. UK orders over £120 ship free. Europe is £12 and takes about a week. The USA, Canada and Japan are £20 and take up to two weeks. We don't ship anywhere else yet.

    **Customs?**
    Import duties are on you and aren't included at checkout. We won't mark parcels as gifts or lower the declared value. Refuse the parcel and we take £15 off your refund when it gets back to us.

    ## Returns

    **Can I send it back?**
    You've got 14 days from delivery to start a return. It has to be unworn and unwashed with the tags still on. Anything smelling of smoke or aftershave goes straight back to you. Socks, boxers and balaclavas can't be returned. Archive sale pieces come back for store credit only.

    **How?**
    Enter your order number at returns.kerbghost.example.com to get a QR code. No printer needed, just show the code at any post office. UK returns cost £3, taken out of your refund. Outside the UK, you arrange and pay for the postage yourself.

    **Can I swap sizes?**
    We don't do exchanges because stock moves too fast. Return it and place a new order if your size is still there.

    **Where's my money?**
    Refunds go to your original payment method within five working days of the parcel reaching us. The shipping you paid on the way out isn't refunded.

    **It turned up faulty, or it's the wrong thing.**
    That's our bad. Send photos to help@kerbghost.example.com within 30 days and we'll cover the postage and refund you in full. Uneven fading on acid-wash pieces is deliberate and isn't a fault.

    **I bought from a reseller.**
    Then your deal is with them. We don't authenticate or take back anything bought on resale apps.
questions:
  - {question: "What time is the next drop?", evidence: ["every other Friday at 6pm UK time"]}
  - {question: "any way to get in before everyone else", evidence: ["Newsletter subscribers get the password thirty minutes early"]}
  - {question: "missed the purple hoodie by seconds, is it coming back", evidence: ["Once a colourway sells out, we never restock it"]}
  - {question: "How many can I buy?", evidence: ["Two of each style per customer"]}
  - {question: "it was in my basket and then vanished while i typed my card in??", evidence: ["Having something in your cart does not reserve it"]}
  - {question: "Do the hoodies run big?", evidence: ["Hoodies and tees are cut oversized"]}
  - {question: "Can I cancel my order?", evidence: ["We can't edit or cancel orders once they're placed"]}
  - {question: "autofill put my old flat in, ordered 10 mins ago", evidence: ["we can fix if you email within two hours"]}
  - {question: "Do you take PayPal?", evidence: ["Visa, Mastercard, Apple Pay and PayPal all work"]}
  - {question: "skint til payday, can i do a 90 quid jacket in instalments", evidence: ["Klarna splits orders over £60 into three payments"]}
  - {question: "will i be billed in dollars", evidence: ["Everything is charged in pounds sterling"]}
  - {question: "Can I use two discount codes?", evidence: ["You can only use one code per order"]}
  - {question: "promo wont go thru on the collab tee", evidence: ["Discount codes never apply to collab pieces"]}
  - {question: "copped on the drop 4 days ago and still not sent, normal?", evidence: ["allow up to seven working days for dispatch"]}
  - {question: "How do I track my order?", evidence: ["Your tracking link is emailed when the label is printed"]}
  - {question: "How much is UK shipping?", evidence: ["UK shipping is £4.50", "UK orders over £120 ship free"]}
  - {question: "What's the minimum for free delivery?", evidence: ["UK orders over £120 ship free"]}
  - {question: "im in berlin how long til it lands", evidence: ["Europe is £12 and takes about a week"]}
  - {question: "Do you ship to Canada?", evidence: ["The USA, Canada and Japan are £20"]}
  - {question: "Are import duties included?", evidence: ["Import duties are on you and aren't included at checkout"]}
  - {question: "could u write $20 on the customs form", evidence: ["We won't mark parcels as gifts or lower the declared value"]}
  - {question: "What is the return window?", evidence: ["14 days from delivery to start a return"]}
  - {question: "ripped the labels off before trying it, am i stuck with it", evidence: ["unworn and unwashed with the tags still on"]}
  - {question: "Can I return socks?", evidence: ["Socks, boxers and balaclavas can't be returned"]}
  - {question: "Are sale items refundable?", evidence: ["Archive sale pieces come back for store credit only"]}
  - {question: "How do I start a return?", evidence: ["Enter your order number at returns.kerbghost.example.com"]}
  - {question: "got nothing to print a label with", evidence: ["No printer needed, just show the code"]}
  - {question: "Are returns free?", evidence: ["UK returns cost £3, taken out of your refund", "you arrange and pay for the postage yourself"]}
  - {question: "the L drowns me, can you send an M instead", evidence: ["We don't do exchanges because stock moves too fast", "Return it and place a new order"]}
  - {question: "How long do refunds take?", evidence: ["within five working days of the parcel reaching us"]}
  - {question: "do i get the 4.50 postage back too", evidence: ["The shipping you paid on the way out isn't refunded"]}
  - {question: "ordered cargos, opened the bag and its a beanie", evidence: ["Send photos to help@kerbghost.example.com within 30 days"]}
  - {question: "one sleeve on my acid wash is paler than the other", evidence: ["Uneven fading on acid-wash pieces is deliberate"]}
  - {question: "can you legit check a hoodie i got off depop", evidence: ["We don't authenticate or take back anything bought on resale apps"]}
  - {question: "Can I message you on Instagram about my order?", evidence: ["We don't handle orders on social media"]}
  - {question: "What happens if I refuse the parcel?", evidence: ["we take £15 off your refund"]}
  - {question: "Will the refund go back to my card?", evidence: ["Refunds go to your original payment method"]}
  - {question: "Do you sell gift cards?", evidence: []}
  - {question: "im at uni, any money off for that", evidence: []}
  - {question: "Do you have a physical store?", evidence: []}
  - {question: "tracking says delivered but theres nothing on my step", evidence: []}
  - {question: "Where are your clothes made?", evidence: []}
  - {question: "will the print survive the tumble dryer", evidence: []}
  - {question: "How do I reset my account password?", evidence: []}
  - {question: "i run a skate shop and wanna stock you", evidence: []}
  - {question: "Do you offer gift wrapping?", evidence: []}
  - {question: "Does store credit expire?", evidence: []}
  - {question: "whos actually bringing it, dpd or evri", evidence: []}
  - {question: "How much are the import duties for Japan?", evidence: []}
  - {question: "does klarna sting me if i miss a payment", evidence: []}
  - {question: "What is the chest measurement of a medium hoodie?", evidence: []}
  - {question: "posting mine back from france, what address goes on the box", evidence: []}
  - {question: "When is the next archive sale?", evidence: []}
  - {question: "my return qr has been sat in my inbox a while, how long til it stops scanning", evidence: []}
  - {question: "Who is the next collab with?", evidence: []}
