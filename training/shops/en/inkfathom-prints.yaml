# An invented art print shop. Model-written and model-labelled.
documents:
  delivery.md: |
    # Production and delivery

    Every Inkfathom print is made to order in our studio, so please add the production time to the transit time. All figures are estimates in working days.

    | Product | Production | How it is packed |
    |---|---|---|
    | Unframed print | 2 to 3 working days | Rolled in a rigid tube |
    | Framed print | 7 to 9 working days | Boxed with padded corners |
    | Stretched canvas | 5 working days | Double-walled carton |

    | Destination | Transit | Unframed | Framed or canvas |
    |---|---|---|---|
    | Netherlands and Belgium | 1 to 2 days | €4 | €9 |
    | Rest of the EU | 3 to 6 days | €8 | €22 |
    | UK, Norway and Switzerland | 5 to 8 days | €13 | €35 |
    | USA, Canada and Japan | 8 to 14 days | €19 | Not available |

    We do not deliver to countries missing from this table. Outside the EU, import charges are paid by the recipient. Framed and unframed items in one order travel in separate parcels. We never put prices or invoices in the parcel.
  returns.md: |
    # Returns and problems

    We want the picture to look as good on your wall as it did in your head. Find your situation below.

    | Situation | Tell us within | What we do |
    |---|---|---|
    | Changed your mind, open edition | 30 days of delivery | Refund once it is back; you pay the postage |
    | Changed your mind, limited edition | 14 days of delivery | Refund if the certificate comes back too |
    | Custom size or your own photo | Not applicable | No returns unless we made an error |
    | Creased, torn or cracked in transit | 7 days of delivery | Free reprint on receipt of a photo |
    | Wrong artwork sent | 30 days of delivery | Correct print sent, and you keep the other |
    | Parcel lost | 60 days of ordering | Reprint or full refund, as you prefer |

    Screens vary, so slight colour differences are not treated as a fault. You can cancel free of charge until printing begins, usually the next morning. Approved refunds are paid within eight working days.

    Send returns to Inkfathom Studio, Verzonnenkade 12, Oosterwiel. Please write to studio@inkfathom.example.com first so that we know to expect them.
  materials.md: |
    # Materials and ordering

    | Topic | Details |
    |---|---|
    | Paper | 310 gsm matte cotton rag, acid-free |
    | Inks | Pigment inks, guaranteed against fading for 75 years indoors |
    | Frames | Solid oak, in natural, black or white |
    | Glazing | Shatterproof acrylic rather than glass |
    | Hanging | Frames arrive with the hanging wire already fitted |
    | Border | Listed sizes include a 3 cm white margin |
    | Largest size | We can print up to 100 x 150 cm |
    | Limited editions | Signed and numbered by the artist, in runs of 50 |
    | Your own photos | Upload a TIFF or JPEG of at least 200 dpi |
    | Payment | iDEAL, Visa, Mastercard or PayPal, charged in euros |
    | Trade | Interior designers and hotels receive 20% off with a trade account |
    | Gift cards | Sent by email and valid for three years |

    Artists receive 30% of the price of every print sold. Copyright stays with the artist, and buying a print gives no right to reproduce it. We review new portfolios each March and September at artists@inkfathom.example.com.

    Do not hang prints in bathrooms or other humid rooms. Clean the glazing with a dry microfibre cloth only. A rolled print will relax if you leave it under a few books overnight, with a clean sheet of paper on top.

    ## About Inkfathom

    We started with one second-hand printer and a handful of illustrator friends whose work deserved better than a drawer. Today the studio is a little larger and a good deal tidier, but somebody still looks over every sheet under a daylight lamp before it is packed. Room photographs on this site are styled for inspiration, and the furniture in them is not for sale. We may revise these tables from time to time. Nothing on these pages affects your legal rights as a consumer.
questions:
  - {question: "how long does it take you to make a framed one", evidence: ["Framed print | 7 to 9 working days"]}
  - {question: "do posters come flat or rolled", evidence: ["Rolled in a rigid tube"]}
  - {question: "shipping cost to italy no frame", evidence: ["Rest of the EU | 3 to 6 days | €8"]}
  - {question: "do you ship to Norway", evidence: ["UK, Norway and Switzerland | 5 to 8 days"]}
  - {question: "can i get a canvas sent to new york", evidence: ["8 to 14 days | €19 | Not available"]}
  - {question: "brazil delivery possible?", evidence: ["We do not deliver to countries missing from this table"]}
  - {question: "im in london, who pays customs", evidence: ["Outside the EU, import charges are paid by the recipient"]}
  - {question: "the tube came but not the framed one i ordered with it", evidence: ["Framed and unframed items in one order travel in separate parcels"]}
  - {question: "sending straight to my dad, will he see what i spent", evidence: ["We never put prices or invoices in the parcel"]}
  - {question: "how long to return a limited edition", evidence: ["Changed your mind, limited edition | 14 days of delivery"]}
  - {question: "regular print just doesnt go with my sofa, is sending it back free", evidence: ["Refund once it is back; you pay the postage"]}
  - {question: "had my wedding pic printed and dont love it, money back?", evidence: ["No returns unless we made an error"]}
  - {question: "tube was squashed and theres a fold right across the picture", evidence: ["Free reprint on receipt of a photo", "Creased, torn or cracked in transit | 7 days of delivery"]}
  - {question: "ordered the heron got a lighthouse. do i have to post it back", evidence: ["Correct print sent, and you keep the other"]}
  - {question: "what if it never turns up", evidence: ["Reprint or full refund, as you prefer"]}
  - {question: "blue is a touch duller than on my ipad, is that a defect", evidence: ["slight colour differences are not treated as a fault"]}
  - {question: "can i cancle", evidence: ["You can cancel free of charge until printing begins"]}
  - {question: "return address pls", evidence: ["Send returns to Inkfathom Studio, Verzonnenkade 12, Oosterwiel"]}
  - {question: "is it glossy", evidence: ["310 gsm matte cotton rag, acid-free"]}
  - {question: "will the colours last", evidence: ["guaranteed against fading for 75 years indoors"]}
  - {question: "its going over a toddlers bed, could the front smash", evidence: ["Shatterproof acrylic rather than glass"]}
  - {question: "ready to put on the wall?", evidence: ["Frames arrive with the hanging wire already fitted"]}
  - {question: "could you do one 2 metres wide", evidence: ["We can print up to 100 x 150 cm"]}
  - {question: "are they autographed", evidence: ["Signed and numbered by the artist, in runs of 50"]}
  - {question: "what resolution does my file need", evidence: ["a TIFF or JPEG of at least 200 dpi"]}
  - {question: "i decorate homes for clients, do you have pro pricing", evidence: ["Interior designers and hotels receive 20% off"]}
  - {question: "can i put the image i bought on tshirts", evidence: ["buying a print gives no right to reproduce it"]}
  - {question: "im a painter how do i get my work on your site", evidence: ["We review new portfolios each March and September"]}
  - {question: "ok to put it next to the shower", evidence: ["Do not hang prints in bathrooms or other humid rooms"]}
  - {question: "it keeps curling up how do i flatten it", evidence: ["leave it under a few books overnight"]}
  - {question: "can i buy a frame on its own", evidence: []}
  - {question: "can i pay extra to rush production", evidence: []}
  - {question: "can i choose which edition number i get", evidence: []}
  - {question: "is the oak sustainably sourced", evidence: []}
  - {question: "can i pick up from the studio", evidence: []}
  - {question: "do you send a proof before printing my photo", evidence: []}
  - {question: "how heavy is the largest framed size", evidence: []}
  - {question: "lost my certificate can you issue another", evidence: []}
  - {question: "which courier delivers in belgium", evidence: []}
  - {question: "can i add a gift message to the parcel", evidence: []}
  - {question: "minimum order for a trade account?", evidence: []}
  - {question: "is the acrylic anti glare", evidence: []}
  - {question: "do you delete my photo after i upload it", evidence: []}
  - {question: "can i get paper samples", evidence: []}
  - {question: "can i commission one of the artists", evidence: []}
