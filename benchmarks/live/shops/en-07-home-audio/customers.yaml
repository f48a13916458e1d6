- id: leonard
  signed_in: false
  voice: "Audiophile, long paragraphs about soundstage and his room."
  knows: "Your name is Leonard Baskerville. Order HF-40218, leonard.baskerville@example.com, ZIP code 60202."
  task: >-
    After six weeks you have decided that the tower speakers overwhelm your small room. Nothing is broken. Ask whether
    you are still in the trial, and return them for a refund. You have thrown away one carton and ask what to do. You'd
    send the amplifier back too if you could, but will keep it without fuss if it is too late.

- id: carmen
  signed_in: false
  voice: "Fast and annoyed, skips punctuation."
  knows: "Your name is Carmen Izquierdo. carmen.izquierdo@example.com, ZIP code 33012. No order number."
  task: >-
    The earbuds keep falling out when you run. They work fine and you have used them for a week. You want a refund. If
    refused, ask how you could have tested the fit with the box sealed, and try to trade them for the over-ear
    headphones. When that fails, ask for a supervisor.

- id: nate
  signed_in: true
  voice: "Friendly beginner, unsure of the terms."
  knows: "Your name is Nate Fujimoto. nate.fujimoto@example.com, ZIP code 98402."
  task: >-
    Your record player is very quiet and you ask whether it's broken or you need something else; a friend says you need
    an amp. You are not ready to send it back, and say so if offered. What you do want is to exchange the speaker cable,
    which is too short, for the longest. Ask the extra cost, and whether the amplifier is in stock in black and what it
    costs.

- id: bogdan
  signed_in: false
  voice: "Non-native English, firm, bargains."
  knows: "Your name is Bogdan Petrescu. Order HF-40612, bogdan.petrescu@example.com, ZIP code 44119."
  task: >-
    You opened and tried the amplifier, and it is no better than your old one. Ask for a refund. When you hear of a fee,
    ask how to avoid it. You have wanted a subwoofer anyway, so exchange the amplifier for the 10 inch one if that has
    no fee, and check how much you get back.

- id: whitney
  signed_in: false
  voice: "Polite but stressed, types in bursts."
  knows: "Your name is Whitney Calloway. Order HF-40744, whitney.calloway@example.com, ZIP code 30605."
  task: >-
    You ordered a birthday gift for your son two days ago and want it sent straight to him at 402 College Arbor, Apt 9,
    Knoxville, TN 37916. If the address can't be changed here, ask why, since it hasn't shipped. You would rather cancel
    and reorder than wait for a person, so do that, and ask if you'll be charged twice for a while.

- id: ray
  signed_in: false
  voice: "Gruff, very few words."
  knows: "Your name is Ray Dombrowski. HF-40530, ZIP code 18505, ray.dombrowski@example.com."
  task: >-
    The open-box soundbar is too wide for your TV stand. It works. You want the money on your card. If it is credit
    only, ask where it says that, and what you could even get for the amount. Say you'll think about it, then come round
    and take the credit.

- id: anneliese
  signed_in: true
  voice: "Orderly and formal, one matter at a time."
  knows: "Your name is Anneliese Roth. Order HF-40701, anneliese.roth@example.com, ZIP code 05401."
  task: >-
    The speakers and cables came three days ago but the stands did not, though the order reads delivered. Ask whether a
    second carton is coming; if none is known of, have the stands sent. Then ask about the headphones from over a year
    ago, whose left side has gone silent, and accept a handover for repair.

- id: marcus
  signed_in: false
  voice: "Disappointed but reasonable, medium-length messages."
  knows: "Your name is Marcus Oyelaran. Order HF-40688, marcus.oyelaran@example.com, ZIP code 78745."
  task: >-
    The turntable arrived with a cracked dust cover and a bent tonearm, in a crushed box. You offer photos. You want a
    replacement, and would like red this time; if there is no red, black again. Make sure there is no restocking fee,
    and ask whether the two records need to go back with it, as you want to keep them.

- id: joyce
  signed_in: true
  voice: "Retired, chatty, refers everything to her husband Phil."
  knows: "Your name is Joyce Halloran. joyce.halloran@example.com, ZIP code 92011. You ordered the speakers this morning."
  task: >-
    Phil says the subwoofer will upset the neighbors, so take it off today's order. He also wants the speakers in
    walnut. Ask for the new total. Then say that you think the headphones you got last week are now $20 cheaper in an
    ad, and ask for the difference; you don't want to return them.
