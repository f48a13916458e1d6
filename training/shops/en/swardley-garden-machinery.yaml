# Model-written and model-labelled. An invented garden machinery dealer.
documents:
  conditions-of-sale.md: |
    # Conditions of Sale

    These Conditions govern every sale by Swardley Garden Machinery Limited ("the Company") to the person placing the order ("the Buyer"). Nothing herein limits the Buyer's statutory rights.

    ## 1. Price and payment
    (a) All prices are inclusive of VAT at the prevailing rate.

    (b) Payment shall be made by debit card, credit card or bank transfer. Cash on delivery is not accepted. Orders paid by transfer are dispatched only once funds have cleared.

    (c) Where a price is published in error, the Company may cancel and refund the order.

    ## 2. Delivery
    (a) Hand-held and walk-behind machines are delivered free within three working days.

    (b) Ride-on mowers are delivered by pallet at a charge of £79. Pallet delivery is to the kerbside only. The tail-lift cannot operate on gravel, grass or steep slopes. The haulier shall telephone the Buyer to agree a delivery day.

    (c) A failed pallet delivery incurs a redelivery charge of £55.

    (d) The Scottish Highlands are subject to a £35 surcharge. The Company does not deliver to Northern Ireland or offshore islands.

    (e) Machines are shipped without engine oil or fuel. Handles and grass collectors require assembly by the Buyer.

    (f) Transit damage must be notified, with photographs, within 48 hours.

    (g) Chainsaws are sold only to persons aged 18 or over.

    ## 3. Cancellation and return
    (a) The Buyer may cancel within 14 days of taking delivery. Notice shall be given in writing to office@swardley.example.com.

    (b) Machines which have been fuelled are subject to a deduction of up to 30% for loss of value.

    (c) All fuel and oil must be drained before any collection. Collection of unwanted goods costs £25 per parcel or £95 per pallet.

    (d) Spare parts ordered specially and chains cut to length are not returnable.

    (e) Reimbursement shall be made within 14 days of the goods being received.

    ## 4. Warranty
    (a) Machines in domestic use are warranted for three years. Machines in commercial or hire use are warranted for 90 days. Batteries and chargers are warranted for two years.

    (b) The Buyer must register the machine within 30 days, failing which the domestic warranty is reduced to one year.

    (c) Cover is conditional upon an annual service by an approved dealer.

    (d) Blades, belts, spark plugs and strimmer line are excluded as consumables.

    (e) No claim lies for damage caused by stale fuel or an incorrect two-stroke mixture, nor for crankshafts bent by striking a solid object.

    (f) A machine proving defective within 30 days shall be replaced or refunded. Thereafter the Company shall repair it, and shall bear the cost of carriage for valid warranty claims.

    (g) Where no fault is found, an inspection fee of £40 is payable.

    (h) The Company does not supply loan machines during repair.

    ## 5. General
    (a) The Company accepts no liability for loss of earnings or profit.

    (b) These Conditions are governed by the law of England and Wales. Should any provision be held unenforceable, the remainder shall continue in full force and effect.
questions:
  - {question: "Do prices include VAT?", evidence: ["All prices are inclusive of VAT at the prevailing rate"]}
  - {question: "How can I pay?", evidence: ["by debit card, credit card or bank transfer"]}
  - {question: "can i just give the driver the notes when he turns up", evidence: ["Cash on delivery is not accepted"]}
  - {question: "sent the bacs this morning, does it ship before the money shows", evidence: ["dispatched only once funds have cleared"]}
  - {question: "the tiller was listed at £4.99 by mistake, do you have to honour it", evidence: ["published in error, the Company may cancel and refund the order"]}
  - {question: "how quick would a hedge trimmer get here", evidence: ["Hand-held and walk-behind machines are delivered free within three working days"]}
  - {question: "How much is delivery on a ride-on?", evidence: ["delivered by pallet at a charge of £79"]}
  - {question: "will the driver wheel the tractor round to my shed", evidence: ["Pallet delivery is to the kerbside only"]}
  - {question: "our drive is loose shingle, is that ok for unloading", evidence: ["The tail-lift cannot operate on gravel, grass or steep slopes"]}
  - {question: "How will I know what day the pallet is coming?", evidence: ["shall telephone the Buyer to agree a delivery day"]}
  - {question: "was out when the lorry came, will it cost me", evidence: ["A failed pallet delivery incurs a redelivery charge of £55"]}
  - {question: "Is there a surcharge for the Highlands?", evidence: ["The Scottish Highlands are subject to a £35 surcharge"]}
  - {question: "can you get a mower to belfast", evidence: ["does not deliver to Northern Ireland or offshore islands"]}
  - {question: "Does it come with oil in?", evidence: ["Machines are shipped without engine oil or fuel"]}
  - {question: "im not very handy, is there anything to bolt together", evidence: ["Handles and grass collectors require assembly by the Buyer"]}
  - {question: "opened the box and the deck is cracked, how soon must i tell you", evidence: ["Transit damage must be notified, with photographs, within 48 hours"]}
  - {question: "my lad is 17 and doing forestry, can he order his own saw", evidence: ["Chainsaws are sold only to persons aged 18 or over"]}
  - {question: "What is the return period?", evidence: ["may cancel within 14 days of taking delivery"]}
  - {question: "how do I give notice to cancel", evidence: ["Notice shall be given in writing to office@swardley.example.com"]}
  - {question: "put petrol in and did one stripe, too heavy for me. do i get it all back", evidence: ["fuelled are subject to a deduction of up to 30%"]}
  - {question: "Do I need to empty the tank before collection?", evidence: ["All fuel and oil must be drained before any collection"]}
  - {question: "How much is return collection?", evidence: ["costs £25 per parcel or £95 per pallet"]}
  - {question: "you got a carb in specially for me and i dont need it now", evidence: ["ordered specially and chains cut to length are not returnable"]}
  - {question: "how long for a refund", evidence: ["within 14 days of the goods being received"]}
  - {question: "How long is the warranty for home use?", evidence: ["Machines in domestic use are warranted for three years"]}
  - {question: "i cut lawns for a living, what cover do i get", evidence: ["commercial or hire use are warranted for 90 days"]}
  - {question: "battery warranty?", evidence: ["Batteries and chargers are warranted for two years"]}
  - {question: "Do I have to register my mower?", evidence: ["The Buyer must register the machine within 30 days"]}
  - {question: "i do my own servicing, does that affect the guarentee", evidence: ["conditional upon an annual service by an approved dealer"]}
  - {question: "Are belts covered?", evidence: ["Blades, belts, spark plugs and strimmer line are excluded"]}
  - {question: "left petrol in all winter and it wont start, free fix?", evidence: ["No claim lies for damage caused by stale fuel"]}
  - {question: "hit a tree stump and the shaft's bent, can i claim", evidence: ["nor for crankshafts bent by striking a solid object"]}
  - {question: "blower died after ten days, i want a new one not a repair", evidence: ["defective within 30 days shall be replaced or refunded"]}
  - {question: "Who pays shipping for warranty repairs?", evidence: ["shall bear the cost of carriage for valid warranty claims"]}
  - {question: "Is there a charge if no fault is found?", evidence: ["an inspection fee of £40 is payable"]}
  - {question: "grass will be knee high by the time its fixed, can i borrow one", evidence: ["does not supply loan machines during repair"]}
  - {question: "Will you compensate me for lost earnings?", evidence: ["accepts no liability for loss of earnings or profit"]}
  - {question: "Do you price match?", evidence: []}
  - {question: "will you take my knackered old mower away", evidence: []}
  - {question: "Can I collect my order in person?", evidence: []}
  - {question: "id like to have a drive of one before spending 3 grand", evidence: []}
  - {question: "What are your opening hours?", evidence: []}
  - {question: "we're a parish council, any discount for us", evidence: []}
  - {question: "do you sell gift vouchers", evidence: []}
  - {question: "lost the instruction book, can i download one", evidence: []}
  - {question: "Do you share my data with other companies?", evidence: []}
  - {question: "How much is an annual service?", evidence: []}
  - {question: "im near ludlow, whos my closest approved dealer", evidence: []}
  - {question: "What are your bank details for a transfer?", evidence: []}
  - {question: "its gone in under warranty, how many weeks am i looking at", evidence: []}
  - {question: "Which website do I register the machine on?", evidence: []}
  - {question: "dont want to wreck it, whats the right two stroke ratio", evidence: []}
  - {question: "How many days does pallet delivery take?", evidence: []}
  - {question: "does the driver take the wooden pallet away with him after", evidence: []}
  - {question: "what ID do you accept for a chainsaw", evidence: []}
