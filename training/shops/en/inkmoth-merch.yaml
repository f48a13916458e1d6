# Model-written and model-labelled. An invented print-on-demand shop.
documents:
  faq.md: |
    # inkmoth faq

    you dream it, we print it. shirts, hoodies, mugs, posters and stickers, made one at a time by people with very inky hands. skim this before you write in, it'll probably be quicker.

    ## making stuff

    **Q: is there a minimum?**
    A: nope, you can order a single item. orders of 25 or more get 20% off automatically.

    **Q: what should i upload?**
    A: we take PNG, JPG and SVG files, nothing else. aim for 300 dpi at the final print size. files can be up to 50 MB.

    **Q: will you check my design?**
    A: we print exactly what you upload and don't proofread. spelling mistakes and blurry uploads don't qualify for a reprint, so zoom in on that preview.

    **Q: will the colors match my screen?**
    A: close, but prints come out a little less bright than screens. we can't print neon, metallic or glitter inks.

    **Q: can i do both sides?**
    A: a back print adds $6 per garment.

    **Q: anything you won't print?**
    A: we reject logos, characters and lyrics you don't have the rights to. hateful content is out too. rejected orders are refunded in full.

    **Q: who owns my art?**
    A: you keep all rights to anything you upload. we delete uploaded files 180 days after your last order.

    **Q: how's the fit?**
    A: unisex tees run from XS to 5XL. hoodies run small, so go up one size.

    ## getting stuff

    **Q: how long does it take?**
    A: printing takes 3 to 5 business days before anything ships. then add about 4 days in the US or 10 to 20 days elsewhere. faster shipping doesn't move you up the print queue.

    **Q: where do you ship?**
    A: everywhere with a working postal service, except Brazil and South Africa. any customs fees are yours to pay.

    **Q: what's shipping cost?**
    A: in the US it's $4.50 for the first item and $1.50 for each extra. international rates show up at checkout.

    **Q: where's the rest of my order?**
    A: mugs and posters are made at a different site and ship separately. it's coming, promise.

    **Q: it's a present. will they see the price?**
    A: our packing slips never show prices.

    **Q: i messed up. can i change it?**
    A: you have two hours after checkout to edit or cancel. after that the robots have it.

    **Q: it got returned to sender?**
    A: if the address was wrong, you pay postage again and we resend it. unclaimed parcels are donated after 30 days.

    ## fixing stuff

    **Q: can i return it?**
    A: it's made just for you, so we don't do returns or size swaps. please check the size chart, we spent ages on it.

    **Q: what if it's your fault?**
    A: for misprints or breakages, email a photo within 21 days and we'll reprint it free. you don't need to send the bad one back. placement within half an inch of the preview counts as normal.

    **Q: how do i keep it nice?**
    A: wash clothes cold and inside out, and never iron the print. a vinegar smell on new shirts is just our fixing agent and washes out. mugs are dishwasher and microwave safe. stickers are waterproof and last about two years outdoors.

    ## selling stuff

    **Q: can i open my own storefront?**
    A: yes! storefronts are free, with no monthly fee. you set the price and keep everything above our base cost. sellers need to be at least 16.

    **Q: when do i get paid?**
    A: payouts go out by PayPal on the 15th of each month. balances under $20 roll over to the next month. the tax side of things is between you and your government.

    **Q: somebody stole my design!**
    A: ugh, sorry. send the link and your original to takedown@inkmoth.example.com and we'll look into it.

    ## anything else

    we're a tiny team and we only do email: hey@inkmoth.example.com. we answer within two business days, usually with too many exclamation marks. thanks for supporting independent artists, and tag us when you wear your thing. it honestly makes our week.

    **Q: why a moth?**
    A: one flew into the very first print we ever made and left a perfect little smudge. it was fine, the shirt was not, and we've had a mascot ever since. the shirt hangs over the break room sink.

    we tweak this page whenever something changes, so peek back now and then.
questions:
  - {question: "can i get just one shirt", evidence: ["you can order a single item"]}
  - {question: "need 40 tees for a family reunion, any break on price", evidence: ["orders of 25 or more get 20% off automatically"]}
  - {question: "is pdf ok", evidence: ["we take PNG, JPG and SVG files, nothing else"]}
  - {question: "what resolution", evidence: ["aim for 300 dpi at the final print size"]}
  - {question: "i typed brithday instead of birthday and its arrived like that, will you redo it", evidence: ["spelling mistakes and blurry uploads don't qualify for a reprint"]}
  - {question: "can you do shiny gold lettering", evidence: ["we can't print neon, metallic or glitter inks"]}
  - {question: "price for front and back", evidence: ["a back print adds $6 per garment"]}
  - {question: "can i put a famous cartoon mouse on a mug", evidence: ["we reject logos, characters and lyrics you don't have the rights to"]}
  - {question: "do i give up copyright by using you", evidence: ["you keep all rights to anything you upload"]}
  - {question: "do you have 4xl", evidence: ["unisex tees run from XS to 5XL"]}
  - {question: "hoodie true to size?", evidence: ["hoodies run small, so go up one size"]}
  - {question: "ordered 2 days ago why hasnt it shipped", evidence: ["printing takes 3 to 5 business days before anything ships"]}
  - {question: "if i pay express will it be made sooner", evidence: ["faster shipping doesn't move you up the print queue"]}
  - {question: "can you send to cape town", evidence: ["except Brazil and South Africa"]}
  - {question: "are import taxes included", evidence: ["any customs fees are yours to pay"]}
  - {question: "postage for 3 things to ohio", evidence: ["$4.50 for the first item and $1.50 for each extra"]}
  - {question: "shirt came but no mug??", evidence: ["mugs and posters are made at a different site and ship separately"]}
  - {question: "sending straight to my gf, will she see what i spent", evidence: ["our packing slips never show prices"]}
  - {question: "picked the wrong color 20 min ago", evidence: ["you have two hours after checkout to edit or cancel"]}
  - {question: "medium is too tight can i exchange", evidence: ["we don't do returns or size swaps"]}
  - {question: "cup showed up in pieces", evidence: ["email a photo within 21 days and we'll reprint it free"]}
  - {question: "do i have to mail you the misprinted one", evidence: ["you don't need to send the bad one back"]}
  - {question: "laundry instructions", evidence: ["wash clothes cold and inside out, and never iron the print"]}
  - {question: "why does my tee smell like pickles", evidence: ["a vinegar smell on new shirts is just our fixing agent"]}
  - {question: "will a sticker survive on my car bumper", evidence: ["stickers are waterproof and last about two years outdoors"]}
  - {question: "does it cost anything to sell my drawings here", evidence: ["storefronts are free, with no monthly fee"]}
  - {question: "im 14 can i open a shop", evidence: ["sellers need to be at least 16"]}
  - {question: "earned $12 and never got it", evidence: ["balances under $20 roll over to the next month"]}
  - {question: "another store is using my artwork", evidence: ["send the link and your original to takedown@inkmoth.example.com"]}
  - {question: "can i phone someone", evidence: ["we're a tiny team and we only do email"]}
  - {question: "are the shirts 100% cotton", evidence: []}
  - {question: "whats the base cost of a hoodie", evidence: []}
  - {question: "can you print on the sleeve", evidence: []}
  - {question: "do posters come framed", evidence: []}
  - {question: "do you have kids sizes", evidence: []}
  - {question: "are the inks vegan", evidence: []}
  - {question: "can i use my own domain for my storefront", evidence: []}
  - {question: "what cards can i pay with at checkout", evidence: []}
  - {question: "do international orders have tracking", evidence: []}
  - {question: "max print size on a tee", evidence: []}
  - {question: "how many oz is the mug", evidence: []}
  - {question: "can i put my own logo on the packing slip", evidence: []}
  - {question: "do sellers get a discount on samples", evidence: []}
  - {question: "how long does the refund on a rejected order take", evidence: []}
  - {question: "can i send you my own shirts to print on", evidence: []}
