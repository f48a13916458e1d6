# Model-written and model-labelled. An invented kitchen appliance retailer.
documents:
  delivery-and-installation.md: |
    Delivery & Installation | Hearthwhisk
    =====================================

    Home > Help > Delivery & Installation

    Your dream kitchen is closer than you think! From kettles to range cookers, we bring it all with a smile.

    SMALL APPLIANCES

    Kettles, mixers and toasters are sent by courier for £3.99. They normally arrive within three working days.

    LARGE APPLIANCES

    Weekday delivery of large appliances is free. Saturday and Sunday slots cost £20. Our driver will phone about 30 minutes before arriving. Someone aged 18 or over must be there to accept the delivery. You can move your date free until noon the day before. We cover Great Britain, excluding the Scottish islands and the Isle of Wight.

    INSTALLATION

    Dishwasher connection is £30. Electric ovens and hobs are hard-wired for £85. Gas cookers are fitted by a registered engineer for £110.* Water, waste and power points must be within one metre of the appliance. Our fitters do not cut worktops or alter cabinets. We can reverse a fridge door before delivery for £25.

    *If the engineer finds your supply unsafe, the installation fee is refunded in full.

    TAKING AWAY THE OLD ONE

    We'll remove and recycle your old appliance for £22. It must be disconnected, emptied and fully defrosted before we arrive.

    BEFORE YOU SWITCH ON

    Let a new fridge or freezer stand upright for six hours before plugging it in. Run a new oven empty for half an hour to burn off the factory coating.
  aftercare.md: |
    Returns & Aftercare | Hearthwhisk
    =================================

    Home > Help > Returns & Aftercare

    CHANGED YOUR MIND?

    No problem! Tell us within 14 days of delivery and we'll sort it out. You may unpack an appliance to inspect it. Once it has been installed or used with food, we can only take it back if faulty. We charge £35 to collect an unwanted large appliance. Small appliances can be dropped at a parcel shop free of charge. Your refund follows within seven days of the goods reaching our depot.

    DENTS AND SCRATCHES

    Please report cosmetic damage within 48 hours. You can choose between a replacement and a partial refund for keeping it. Graded appliances are sold with the marks described in the listing, and those marks are not grounds for a claim.

    THE HEARTHWHISK PROMISE

    Every appliance has a two-year parts and labour guarantee. There's no need to register, as cover starts automatically. Stand mixer motors are guaranteed for ten years. For large appliances, an engineer visits your home within four working days. If we can't fix it in two visits, we'll replace it. We reimburse up to £100 for food spoiled by a fridge or freezer breakdown.

    The Promise does not cover limescale damage, light bulbs or filters. Use in a café or other commercial kitchen cancels the guarantee. Where an engineer finds only a blockage or user error, a £60 call-out charge is payable.

    SPARES

    We stock spare parts for eight years after a model is discontinued. Instruction manuals can be downloaded at hearthwhisk.example.com/manuals. While you're there, why not browse our seasonal recipes for a little inspiration?
  offers.md: |
    Offers & Contact | Hearthwhisk
    ==============================

    Home > Help > Offers & Contact

    KITTING OUT A WHOLE KITCHEN?

    Buy three or more large appliances together and save 8%. The saving appears automatically in your basket, so there's nothing to type in. Manufacturer cashback must be claimed directly from the brand, not from us. Offers are subject to availability and may be withdrawn at any time.

    WEDDING LISTS

    Setting up a wedding list is free, and we'll hold the presents until you're back from honeymoon. Gift wrapping is £4 on small appliances.

    WE'RE HERE TO HELP

    Call our friendly team on 01632 960255, from 8am to 7pm every day. Prefer to write? Email help@hearthwhisk.example.com with your order number to hand. If we've let you down, formal complaints go to the Customer Relations Manager, who replies within five working days.

    Sign up to our newsletter for tips, treats and first looks. Hearthwhisk Ltd. All rights reserved. Cookies | Privacy | Careers | Back to top

    A LITTLE ABOUT US

    Hearthwhisk began as a single market stall selling saucepans, and we still believe the kitchen is the heart of every home. Today our buyers cook, chill and wash up with everything we list before it earns a place in the range. Whether you're a weekend baker or feeding a family of six, we're proud to be part of your table. Pictures are for illustration only, and colours may vary slightly. Your statutory rights are not affected.
questions:
  - {question: "p&p on a toaster", evidence: ["Kettles, mixers and toasters are sent by courier for £3.99"]}
  - {question: "is it extra to have the fridge come on a sunday", evidence: ["Saturday and Sunday slots cost £20"]}
  - {question: "will i get a heads up when theyre close", evidence: ["Our driver will phone about 30 minutes before arriving"]}
  - {question: "can my 15 year old let them in", evidence: ["Someone aged 18 or over must be there"]}
  - {question: "something's come up, need a different day", evidence: ["You can move your date free until noon the day before"]}
  - {question: "do you come to orkney", evidence: ["We cover Great Britain, excluding the Scottish islands"]}
  - {question: "cost to plumb in a dishwaser", evidence: ["Dishwasher connection is £30"]}
  - {question: "do you do gas installs", evidence: ["Gas cookers are fitted by a registered engineer for £110"]}
  - {question: "new hob is wider than the hole, will they make it bigger", evidence: ["Our fitters do not cut worktops or alter cabinets"]}
  - {question: "i need the hinges on the other side", evidence: ["We can reverse a fridge door before delivery for £25"]}
  - {question: "will you take my broken freezer", evidence: ["We'll remove and recycle your old appliance for £22"]}
  - {question: "anything i need to do to the old one before you pick it up", evidence: ["It must be disconnected, emptied and fully defrosted"]}
  - {question: "can i turn the fridge on straight away", evidence: ["stand upright for six hours before plugging it in"]}
  - {question: "cooling off period", evidence: ["Tell us within 14 days of delivery"]}
  - {question: "made one smoothie and the blender is too loud for me, can it go back", evidence: ["used with food, we can only take it back if faulty"]}
  - {question: "cooker doesnt fit the gap, what do you charge to fetch it", evidence: ["We charge £35 to collect an unwanted large appliance"]}
  - {question: "when will i be paid back", evidence: ["Your refund follows within seven days of the goods reaching our depot"]}
  - {question: "little dent on the side, i can live with it but can i get money off", evidence: ["a replacement and a partial refund for keeping it"]}
  - {question: "do i have to activate the warranty", evidence: ["There's no need to register, as cover starts automatically"]}
  - {question: "mixer motor burnt out in year 6", evidence: ["Stand mixer motors are guaranteed for ten years"]}
  - {question: "oven's dead, how soon can someone come out", evidence: ["an engineer visits your home within four working days"]}
  - {question: "repair man has been twice and its still broken", evidence: ["If we can't fix it in two visits, we'll replace it"]}
  - {question: "freezer packed in and i had to bin all the meat, any compensation", evidence: ["We reimburse up to £100 for food spoiled"]}
  - {question: "hard water furred up my kettle, covered?", evidence: ["The Promise does not cover limescale damage"]}
  - {question: "can i use it in my restaurant and keep the warranty", evidence: ["Use in a café or other commercial kitchen cancels the guarantee"]}
  - {question: "lost the booklet", evidence: ["Instruction manuals can be downloaded at hearthwhisk.example.com/manuals"]}
  - {question: "getting oven, fridge and dishwasher, bundle deal?", evidence: ["Buy three or more large appliances together and save 8%"]}
  - {question: "who pays out the cashback", evidence: ["Manufacturer cashback must be claimed directly from the brand"]}
  - {question: "what time do phone lines close", evidence: ["from 8am to 7pm every day"]}
  - {question: "how do i escalate", evidence: ["formal complaints go to the Customer Relations Manager"]}
  - {question: "can i pay monthly for a range cooker", evidence: []}
  - {question: "will they carry a fridge up two flights", evidence: []}
  - {question: "how much to install a cooker hood", evidence: []}
  - {question: "how long does dishwasher installation take", evidence: []}
  - {question: "how often should i change the fridge filter", evidence: []}
  - {question: "whats the best way to remove limescale", evidence: []}
  - {question: "do i get a discount for joining the newsletter", evidence: []}
  - {question: "can i add a message to the gift wrapping", evidence: []}
  - {question: "do they take the packaging away", evidence: []}
  - {question: "can i pay to extend the guarantee past two years", evidence: []}
  - {question: "what do you charge if i miss the delivery", evidence: []}
  - {question: "is there a showroom where i can see the ovens", evidence: []}
  - {question: "how long does manufacturer cashback take to arrive", evidence: []}
  - {question: "is the mixer bowl dishwasher safe", evidence: []}
  - {question: "do you take paypal", evidence: []}
