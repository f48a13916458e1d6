documents:
  buying.md: |
    # Frondle & Paste

    ## Try before you climb the ladder

    A4 samples are €2 each and go by letter post for nothing. Whatever you spend on samples comes off your first roll order. Please judge colour from a sample, since monitors are unreliable.

    | Product | Size | Printed in |
    |---|---|---|
    | Classic roll | 52 cm by 10 metres | ready in two working days |
    | Peel-and-stick roll | 60 cm by 3 metres | ready in two working days |
    | Mural | cut to your own wall | ready in twelve working days |

    Send us your wall measurements and we will work out the quantity for you. Add 15% for pattern matching and mishaps. Rolls from separate print runs can differ in shade, so order everything at once. For murals, we email a proof and print nothing until you approve it. We can print your own photograph if you hold the rights. Any of our patterns can be recoloured for a €60 studio fee.

    ## From our table to your hall

    Delivery is €9 across the EU, and free from five rolls upward. Switzerland, Norway and Britain cost €25, plus local import charges. Transit takes four to seven working days. Please don't book your decorator until the paper is in your hands, as we don't pay for tradespeople's lost time.

    You can pay by card, iDEAL or SEPA transfer. All prices on the site already include VAT. Interior designers can open a trade account for 20% off.

    ## One roll too many

    Rolls still in their shrink wrap can come back for 40 days after delivery. We keep 10% of the price for reshelving. You arrange and pay for the carrier yourself. Ask for a return number at rolls@frondle.example.com and write it on the carton. Repayment follows within 14 days, by the route you paid. Murals, recoloured papers and tubs of paste are not taken back.

    Unroll and check everything before you cut. Misprints and crushed edges are reprinted free if you tell us within ten days. Once paper is on the wall, we regard it as accepted.
  hanging.md: |
    # Up it goes

    Classic rolls are non-woven, so the paste goes on the wall and not the paper. Use a clear ready-mixed adhesive, which is sold separately. Butt the edges together without overlapping. Fresh plaster needs four weeks to dry and a coat of primer. Always strip old wallpaper first. Small bubbles usually vanish by themselves within two days.

    Peel-and-stick lifts away without harming sound paint, which makes it the tenant's friend. It will not grip on textured or bumpy walls. Classic paper comes off dry, in whole strips, when you tire of it.

    ## And up it stays

    Wipe marks with a barely damp sponge, and never use bleach. Ventilated bathrooms are fine, but not inside the shower or behind a cooker. A lifting seam can be stuck down with a dab of paste on a small brush. We print with water-based, odourless inks that are safe for nurseries. The colours are guaranteed against fading for five years. All papers carry fire rating B-s1,d0. Keep spare rolls lying flat somewhere dry.
questions:
  - {question: "How much are samples?", evidence: [A4 samples are €2 each]}
  - {question: "classic roll dimensions", evidence: [52 cm by 10 metres]}
  - {question: "How long does a mural take to print?", evidence: [ready in twelve working days]}
  - {question: "how much extra should i order", evidence: [Add 15% for pattern matching and mishaps]}
  - {question: "Is there free delivery?", evidence: [free from five rolls upward]}
  - {question: "shipping time", evidence: [Transit takes four to seven working days]}
  - {question: "Can I pay with iDEAL?", evidence: ["pay by card, iDEAL or SEPA transfer"]}
  - {question: "do prices include vat", evidence: [All prices on the site already include VAT]}
  - {question: "Do you have a trade discount?", evidence: [open a trade account for 20% off]}
  - {question: "can i return unopened rolls", evidence: [still in their shrink wrap can come back for 40 days]}
  - {question: "Is there a restocking fee?", evidence: [We keep 10% of the price for reshelving]}
  - {question: "do i need an RMA", evidence: [Ask for a return number at rolls@frondle.example.com]}
  - {question: "How soon is the refund paid?", evidence: [Repayment follows within 14 days]}
  - {question: "is glue included", evidence: ["clear ready-mixed adhesive, which is sold separately"]}
  - {question: "Can I use it in a bathroom?", evidence: [Ventilated bathrooms are fine]}
  - {question: "what is the fire rating", evidence: ["All papers carry fire rating B-s1,d0"]}
  - {question: "Who pays for return shipping?", evidence: [You arrange and pay for the carrier yourself]}
  - {question: "do i get a proof for a mural", evidence: [we email a proof and print nothing until you approve it]}
  - {question: "hopeless at maths, can someone tell me how many I need", evidence: [we will work out the quantity for you]}
  - {question: "if I do one wall now and buy the rest at easter will it match", evidence: [Rolls from separate print runs can differ in shade]}
  - {question: "Took a great shot of the Alps, could that go on my wall?", evidence: [We can print your own photograph if you hold the rights]}
  - {question: "love the herons but wish the background was pink", evidence: [Any of our patterns can be recoloured for a €60 studio fee]}
  - {question: "whats it cost to get 3 rolls to Oslo", evidence: ["Switzerland, Norway and Britain cost €25"]}
  - {question: "parcel was late and my painter billed me for the wasted day, will you cover it", evidence: [we don't pay for tradespeople's lost time]}
  - {question: "measured wrong and the mural is too short, money back?", evidence: ["Murals, recoloured papers and tubs of paste are not taken back"]}
  - {question: "just came and theres a white streak thru the pattern", evidence: [Misprints and crushed edges are reprinted free]}
  - {question: "Only spotted the flaw after we hung it. Can I still claim?", evidence: ["Once paper is on the wall, we regard it as accepted"]}
  - {question: "room was skimmed last tuesday, can i start this weekend", evidence: [Fresh plaster needs four weeks to dry]}
  - {question: "can i be lazy and go over the 70s stuff thats already up", evidence: [Always strip old wallpaper first]}
  - {question: "hung it this morning and there's little blisters, panicking", evidence: [Small bubbles usually vanish by themselves within two days]}
  - {question: "I rent and want my deposit back, which type is best?", evidence: [Peel-and-stick lifts away without harming sound paint]}
  - {question: "will the self adhesive one hold on rough stucco", evidence: [It will not grip on textured or bumpy walls]}
  - {question: "kids got jammy fingers on it", evidence: [Wipe marks with a barely damp sponge]}
  - {question: "baby due in may, any fumes to worry about?", evidence: ["water-based, odourless inks that are safe for nurseries"]}
  - {question: "very sunny room, is it going to bleach out", evidence: [guaranteed against fading for five years]}
  - {question: "one of the joins is curling up", evidence: [A lifting seam can be stuck down with a dab of paste]}
  - {question: "spent €14 on swatches already, does that count towards anything", evidence: [Whatever you spend on samples comes off your first roll order]}
  - {question: "Do you have a showroom?", evidence: []}
  - {question: "do you sell matching fabric", evidence: []}
  - {question: "Will I get a tracking link?", evidence: []}
  - {question: "is there a newsletter discount", evidence: []}
  - {question: "bad back so I can't do it myself, know any good fitters?", evidence: []}
  - {question: "friends just bought a house, can i get them a voucher", evidence: []}
  - {question: "I'm an illustrator, how would I pitch patterns to you?", evidence: []}
  - {question: "gave the wrong postcode at chekout, can it be changed", evidence: []}
  - {question: "can I collect my order in person", evidence: []}
  - {question: "Mural price per square metre?", evidence: []}
  - {question: "what resolution does my photo need to be", evidence: []}
  - {question: "How many rolls does a tub of paste cover?", evidence: []}
  - {question: "max number of samples", evidence: []}
  - {question: "I'm fussy, how many rounds of changes do I get on the proof", evidence: []}
  - {question: "standing in the diy shop now, which brand of primer", evidence: []}
  - {question: "just started my design business, what documents do you want for the trade account", evidence: []}
  - {question: "last stuff i bought was flimsy, what gsm is the classic", evidence: []}
  - {question: "Roughly what will Swiss customs add on top?", evidence: []}
