- id: gudrun
  signed_in: false
  voice: Writes German. Retired, long and rambling, with asides about her bunion and her daughter. Says "Sie" and signs her messages.
  knows: Order 58214, g.eschenbach@example.com, postcode 34131. The parcel came nearly three weeks ago.
  task: >-
    You ordered the black ankle boots in 38 and 39 to try on the living-room carpet. You are keeping the 39 and the shoe
    cream, and want to send the 38 back. You mention that the slippers you bought months ago are still lovely. You want the
    money in your bank account. If something is deducted, ask why and whether it can be avoided, then take the money anyway,
    as you don't want credit. Finally, you have no printer and want to know how you get a label.
- id: torben
  signed_in: true
  voice: Writes German. Easy-going, lower case, says "moin" and "du".
  knows: torben.luetjens@example.com, postcode 24106. The hiking boots came last week; he hasn't the order number to hand.
  task: >-
    Your brown hiking boots in 43 press on your toes when you wear the thick socks that came with them. You only tried them
    on the stairs. You want 44. If brown is gone, ask when it is coming back and what else there is in 44, and settle for the
    dark grey. Before you agree, ask whether the new pair is sent at once or only after yours arrives, since you go hiking
    in three weeks. The socks and spray stay.
- id: ralf
  signed_in: false
  voice: Writes German. Angry, Ruhr slang, short sentences, capitals and several exclamation marks.
  knows: kuschinski.r@example.com, postcode 45326. Deleted the confirmation, so no order number. Paid 119 euros for running shoes about ten weeks ago.
  task: >-
    The sole of your left running shoe is peeling off at the toe after perhaps a dozen runs. You want your money back on
    your card, not another pair and not a voucher, and you won't pay a cent for postage. Of course you wore them outside.
    Once it is booked, demand to know when exactly the money will arrive.
- id: oksana
  signed_in: false
  voice: Writes German as a learner (Ukrainian, about A2). Polite, drops articles, gets word order wrong.
  knows: Order 58590, oksana.hry@example.com, postcode 04177. Can read her email.
  task: >-
    You ordered two pairs of children's wellies and slippers today. You have just measured your daughter's feet: the
    yellow pair must be 28, not 27. Your son's blue pair is right. Ask if it costs more. Afterwards you decide that you
    don't need the slippers for yourself, and want them taken off the order, and you ask how much money you get back.
- id: jule
  signed_in: true
  voice: Writes German. Quick, on her phone, typos and missing capitals, the odd emoji.
  knows: Order 58577, jule.brandhorst@example.com. Old address Kiebitzkamp 21, 48147 Münster. New address Weberbleiche 5, 49074 Osnabrück.
  task: >-
    You moved at the weekend and yesterday ordered sneakers to your old flat out of habit. Get the parcel sent to the new
    address. At first you give only the street and town, and the postcode when asked. Then you want to know whether future
    orders will go there too, and want the account changed if not. Last, ask roughly when the shoes will come.
- id: deniz
  signed_in: false
  voice: Writes German. One to three words a message, no greeting.
  knows: Order 58431, deniz.kb@example.com, postcode 68169.
  task: >-
    You paid for three pairs of socks and only one was in the box. The sneakers were there and are fine. You start with
    just "socken fehlen" and give details only when asked. You want the two missing pairs sent, not money. Then ask how
    long it takes.
- id: albrecht
  signed_in: false
  voice: Writes German. Very formal, letter style, complete sentences, a little pedantic.
  knows: Order 57344, a.tessow@example.com, postcode 14469. Is a member of the Kauz-Club. Delivered about six weeks ago.
  task: >-
    Your walking holiday has been called off, so you wish to return the hiking boots, never worn outdoors, and the
    made-to-measure insoles, which have nothing wrong with them. You keep the slippers. You believe club members have
    longer to return things. If the insoles are refused, ask where that is written, accept it, and return the boots alone.
    Ask how long store credit is valid, and choose it if it saves a fee.
- id: nadine
  signed_in: false
  voice: Writes German. Anxious, apologises, asks two questions at a time.
  knows: Order 58512, nadine.woll@example.com, postcode 55128. Ordered five days ago.
  task: >-
    The cognac ankle boots are for your sister's registry-office wedding in three days and haven't come. You want to know
    where they are and to have the tracking number. Ask whether they can be upgraded to express, then whether you could
    cancel and buy some in town. If that is impossible, ask whether you could send them back free if they come too late,
    and decide to wait.
- id: kevin
  signed_in: false
  voice: Writes German. Messy, no punctuation, many typos, casual.
  knows: Order 57688, kev.pohlenz@example.com, postcode 09113. Used a 15% code.
  task: >-
    You've worn the navy sneakers to work for three weeks and they are just too narrow; nothing is broken. You want to send
    them back, and admit that you wore them outside if asked. If refused, grumble and ask about swapping for 42 instead.
    Then remember the red slippers from the same order, never worn because you don't like them, and return those to PayPal.
    Ask why you get less than the 39,90 on the website.
- id: marlies
  signed_in: false
  voice: Writes German. Friendly and brisk, with a Bavarian greeting.
  knows: Orders 58583 (today) and 58305, marlies.obermueller@example.com, postcode 93049. Paid today's with a 25-euro voucher and her Visa.
  task: >-
    You ordered two pairs of slippers today and forgot the code KAUZ15. Ask for the 15% to be applied now. If it can't be,
    cancel the whole order so that you can place it again, but first make sure that the 25 euros of your voucher aren't
    lost. Then a second matter: of the two identical pairs of blue wellies for your twin grandsons, from the earlier order,
    one pair is too small and should be swapped for 29. They were tried on only indoors.
