# An invented candle shop. Model-written and model-labelled.
documents:
  shop-policies.md: |
    # Shop policies

    *Last updated in the spring, between batches.*

    Hi! I'm Perpetua, and The Tallowless Owl is just me, a garage and a great many jars. Please read this before ordering. It saves us both an email.

    **Turnaround.** I pour to order, so allow 5 to 7 business days before your box ships. In November and December that stretches to two weeks. Order by December 5 if you need it for Christmas.

    **Shipping.** It's $8 for the first candle and $2 for each extra one. I only ship to the lower 48 states. I pack with paper and cornstarch peanuts that dissolve in the sink, never plastic.

    **Hot weather.** Wax and mailboxes don't get along in July. I can't replace candles that melt in transit or on your porch. From June to September you can add an ice pack for $3.

    **Breakage.** If the glass arrives cracked, email me a picture within 72 hours and I'll pour you another. Please don't light it, and don't mail broken glass back to me.

    **Returns.** Unlit candles can come back within 14 days of delivery, with the postage paid by you. Once the wick has been lit, the candle is yours. Noses differ, so I suggest the $9 sampler of six tealights before committing to a big jar. Seconds and custom-label candles are final sale. I issue refunds within three days of getting the box.

    **Wrong address.** If a package bounces back because of a typo in your address, you'll pay shipping a second time.

    **Changes.** You can switch scents or cancel within 24 hours of ordering.

    **Weddings and events.** Custom-label favors have a minimum order of 30 candles. I need six weeks' notice, and half the total up front.

    **Wholesale.** I'm not taking on new stockists at the moment. I only have two hands!

    **Refills.** Bring a clean Owl jar to my stall and I'll refill it for 30% off. You'll find me at the Quillby farmers' market on Saturdays, 8 to 1. At the stall I take cash as well as cards.

    **Contact.** Email perpetua@tallowlessowl.example.com and I'll get back to you in the evening. I don't check social media messages, so please don't send order questions there.
  candle-care.md: |
    # Candle care

    A candle is a small fire in your house, and it deserves a little respect.

    **What they're made of.** I use a soy and coconut wax blend with no paraffin or animal products. Wicks are plain cotton and contain no lead. All my fragrance oils are phthalate-free. For sensitive heads, the Plain Jane candle has no scent at all.

    **Burn time.** The 8 oz jar lasts about 45 hours, and the 14 oz about 80.

    **The first burn.** Let the wax melt all the way to the edge to prevent tunneling. After that, never burn for more than four hours at a stretch.

    **Soot.** If you see black smoke, trim the wick to a quarter inch. Drafts make it worse, so move away from fans and open windows.

    **White patches.** A frosty, crystal look on the wax is natural and doesn't affect the burn.

    **When to stop.** Retire the candle when half an inch of wax remains. To clean the jar, freeze it overnight and pop the wax out. The jars are not food safe, but they make lovely pencil pots.

    **Storage.** Keep the lid on and use within 18 months for the best scent.

    **The obvious.** Never leave a flame unattended, and keep it out of reach of children, pets and curtains. Thank you for supporting a very small business.

    Every order still makes me do a little dance between the shelves, and the neighbors have learned to ignore it.
questions:
  - {question: "ordered 4 days ago and it hasnt shipped, normal?", evidence: ["allow 5 to 7 business days before your box ships"]}
  - {question: "last date for xmas orders", evidence: ["Order by December 5 if you need it for Christmas"]}
  - {question: "shipping for 3 candles?", evidence: ["$8 for the first candle and $2 for each extra one"]}
  - {question: "do you send to anchorage", evidence: ["I only ship to the lower 48 states"]}
  - {question: "is the packing eco friendly", evidence: ["I pack with paper and cornstarch peanuts that dissolve"]}
  - {question: "it sat outside in phoenix all day and now its soup. do i get a new one", evidence: ["can't replace candles that melt in transit or on your porch"]}
  - {question: "any way to keep it cool on the way in august", evidence: ["you can add an ice pack for $3"]}
  - {question: "jar was smashed when i opened the box", evidence: ["email me a picture within 72 hours"]}
  - {question: "do you need the broken one back", evidence: ["don't mail broken glass back to me"]}
  - {question: "burned it ten minutes and cant stand the smell, can i return", evidence: ["Once the wick has been lit, the candle is yours"]}
  - {question: "time limit on returning an unused one", evidence: ["Unlit candles can come back within 14 days of delivery"]}
  - {question: "can i try the smells before buying a large", evidence: ["the $9 sampler of six tealights"]}
  - {question: "how quick are refunds", evidence: ["I issue refunds within three days of getting the box"]}
  - {question: "i typed the wrong house number and it went back to you, is resending free", evidence: ["you'll pay shipping a second time"]}
  - {question: "picked fig an hour ago but want cedar instead", evidence: ["You can switch scents or cancel within 24 hours of ordering"]}
  - {question: "can i get 15 with our names on for a bridal shower", evidence: ["Custom-label favors have a minimum order of 30 candles"]}
  - {question: "how far ahead to order wedding favours", evidence: ["I need six weeks' notice"]}
  - {question: "id love to sell these in my gift shop", evidence: ["I'm not taking on new stockists at the moment"]}
  - {question: "can you fill my empty up again", evidence: ["I'll refill it for 30% off"]}
  - {question: "anywhere i can buy in person", evidence: ["at the Quillby farmers' market on Saturdays, 8 to 1"]}
  - {question: "i DMed you on insta and no reply", evidence: ["I don't check social media messages"]}
  - {question: "is there beeswax in them", evidence: ["soy and coconut wax blend with no paraffin or animal products"]}
  - {question: "perfume gives me migraines, got anything", evidence: ["the Plain Jane candle has no scent at all"]}
  - {question: "how many hrs from the 8oz", evidence: ["The 8 oz jar lasts about 45 hours"]}
  - {question: "how do i stop it making a hole down the middle", evidence: ["Let the wax melt all the way to the edge"]}
  - {question: "can i have it going all day while i work", evidence: ["never burn for more than four hours at a stretch"]}
  - {question: "its really smoky", evidence: ["trim the wick to a quarter inch", "move away from fans and open windows"]}
  - {question: "theres pale blotchy stuff on top is it mold", evidence: ["A frosty, crystal look on the wax is natural"]}
  - {question: "can i keep jam in the pot afterwards", evidence: ["The jars are not food safe"]}
  - {question: "do they go off if i save them", evidence: ["use within 18 months for the best scent"]}
  - {question: "are the fragrance oils toxic to cats", evidence: []}
  - {question: "how long do the tealights burn", evidence: []}
  - {question: "price per candle for wedding favors", evidence: []}
  - {question: "can i pay with paypal on the website", evidence: []}
  - {question: "which scents are in the sampler", evidence: []}
  - {question: "do you do wax melts", evidence: []}
  - {question: "will i get tracking when the box ships", evidence: []}
  - {question: "can you include a gift note", evidence: []}
  - {question: "do you run candle pouring classes", evidence: []}
  - {question: "is the soy non gmo", evidence: []}
  - {question: "how do i get spilled wax out of carpet", evidence: []}
  - {question: "can you blend a custom scent for me", evidence: []}
  - {question: "is there a monthly candle subscription", evidence: []}
  - {question: "can i buy a spare lid", evidence: []}
  - {question: "when do the christmas scents come out", evidence: []}
