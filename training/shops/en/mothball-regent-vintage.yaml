# An invented vintage clothes shop. Model-written and model-labelled.
documents:
  before-you-buy.md: |
    # BEFORE YOU BUY

    Mothball Regent sells old clothes. Good ones. They have been to parties you would not believe, and some of them show it. Read this page and there will be no surprises.

    ## THE STOCK

    Everything we sell is at least 25 years old. No reproductions, ever. Each piece is a one-off, so when it's gone we can't get another. New stock goes online every Thursday at 7pm. Putting something in your basket does not reserve it. We will hold a piece for 48 hours if you ask nicely by email.

    Every garment is washed or dry-cleaned before it is listed. Designer pieces are checked by an independent authenticator. We don't deal in real fur.

    ## THE GRADES

    | Grade | Meaning |
    |---|---|
    | Deadstock | Never worn, often with the original shop tags |
    | Excellent | Worn, but with no visible flaws |
    | Good | Small marks or mends, all photographed |
    | Wounded | Needs repair and is sold as seen, with no returns |

    ## THE SIZES

    Ignore the label. A 1960s size 14 is closer to a modern 10. We measure garments lying flat, in inches, so double the chest and waist figures. Leave an inch or two for breathing. We don't do alterations, but any decent tailor will.

    ## THE PRICES

    Prices are firm and we don't entertain offers. Pieces over £200 can go on layaway across three monthly payments. Miss a payment and we relist the piece and keep the first instalment.

    ## SELLING AND HIRING

    We buy pre-1995 clothing; send photographs to buying@mothballregent.example.com. We pay 35% of our resale price in cash, or 50% in shop credit. We don't sell on consignment. Stylists and film productions can hire at a quarter of the ticket price per week.
  post-and-returns.md: |
    # POST AND RETURNS

    ## GOING OUT

    We go to the post office on Mondays and Thursdays only. UK parcels cost £4.80, and coats and boots £8. We ship worldwide, with the price worked out by weight at checkout. Overseas parcels take 7 to 21 days, depending on the mood of the customs officer. We will not mark parcels as gifts or declare a lower value. Don't ask.

    Ordered twice before we've posted? We combine the orders and refund the spare postage. We reuse boxes, so yours may say it contains crisps. It doesn't.

    ## COMING BACK

    Email us within 14 days of delivery if you want to return something. You then have another 7 days to get it in the post. Our red ribbon tag must still be attached, because we are not a free costume cupboard. You pay the return postage, and we'd use a tracked service if we were you.

    Hats, swimwear and slips are not returnable. Flaws described in the listing are not grounds for a complaint. If we missed a flaw, we'll cover postage both ways or offer a partial refund. Old seams are fragile, and damage done while trying on is your responsibility.

    No exchanges, as there is only one of everything. Refunds go to your original payment method within a week of the return arriving. Your statutory rights are unaffected by any of this.

    ## KEEPING IT ALIVE

    Anything made before 1970 should go to a specialist dry cleaner. Store knitwear folded, with cedar, and never on a hanger. Beaded dresses should lie flat in tissue.

    ## FINDING US

    The railway arch is open to browsers on the first Sunday of each month. The rest of the time we are up a ladder. Write to desk@mothballregent.example.com and we'll answer when we come down.

    These rules were each written after an incident. We may add more if there are further incidents. Wear the clothes, enjoy them, and give them a few new stories to keep quiet about.
questions:
  - {question: "is it real vintage or just vintage style", evidence: ["Everything we sell is at least 25 years old"]}
  - {question: "will you get the green coat in again in a bigger size", evidence: ["Each piece is a one-off", "there is only one of everything"]}
  - {question: "when are the drops", evidence: ["New stock goes online every Thursday at 7pm"]}
  - {question: "it was in my cart and someone else bought it?!", evidence: ["Putting something in your basket does not reserve it"]}
  - {question: "payday is tomorrow can you put it aside", evidence: ["We will hold a piece for 48 hours"]}
  - {question: "have the clothes been laundered", evidence: ["Every garment is washed or dry-cleaned before it is listed"]}
  - {question: "how do i know the couture bag isnt fake", evidence: ["Designer pieces are checked by an independent authenticator"]}
  - {question: "got any genuine mink", evidence: ["We don't deal in real fur"]}
  - {question: "what does deadstock mean", evidence: ["Never worn, often with the original shop tags"]}
  - {question: "can i send back something graded wounded", evidence: ["Needs repair and is sold as seen, with no returns"]}
  - {question: "waist says 15, that cant be right", evidence: ["so double the chest and waist figures"]}
  - {question: "could you take the hem up before sending", evidence: ["We don't do alterations, but any decent tailor will"]}
  - {question: "would u take 60 for the jacket", evidence: ["Prices are firm and we don't entertain offers"]}
  - {question: "payment plan for a £340 gown?", evidence: ["Pieces over £200 can go on layaway across three monthly payments"]}
  - {question: "what if i fall behind on layaway", evidence: ["we relist the piece and keep the first instalment"]}
  - {question: "clearing my nans wardrobe, loads of 70s dresses. interested?", evidence: ["We buy pre-1995 clothing; send photographs to buying@mothballregent.example.com"]}
  - {question: "what cut do sellers get", evidence: ["We pay 35% of our resale price in cash"]}
  - {question: "can i borrow some bits for a shoot", evidence: ["Stylists and film productions can hire at a quarter"]}
  - {question: "what days do you dispatch", evidence: ["We go to the post office on Mondays and Thursdays only"]}
  - {question: "ship to south korea?", evidence: ["We ship worldwide, with the price worked out by weight"]}
  - {question: "can you write $20 on the customs form", evidence: ["will not mark parcels as gifts or declare a lower value"]}
  - {question: "made 2 orders tonight and paid delivery on both", evidence: ["We combine the orders and refund the spare postage"]}
  - {question: "how long do i get to decide if im keeping it", evidence: ["Email us within 14 days of delivery"]}
  - {question: "cut the red thing off, can it still go back", evidence: ["Our red ribbon tag must still be attached"]}
  - {question: "beret doesnt suit me can i return it", evidence: ["Hats, swimwear and slips are not returnable"]}
  - {question: "theres a stain you never mentioned", evidence: ["we'll cover postage both ways or offer a partial refund"]}
  - {question: "it split when i pulled it over my head, whose problem is that", evidence: ["damage done while trying on is your responsibility"]}
  - {question: "can i trade it for a different dress", evidence: ["No exchanges, as there is only one of everything"]}
  - {question: "how to clean a 1950s frock", evidence: ["Anything made before 1970 should go to a specialist dry cleaner"]}
  - {question: "can i come have a rummage", evidence: ["open to browsers on the first Sunday of each month"]}
  - {question: "whats the address of the railway arch", evidence: []}
  - {question: "do you need a deposit for hire", evidence: []}
  - {question: "how many days does uk post take to arrive", evidence: []}
  - {question: "does shop credit run out", evidence: []}
  - {question: "which cards do you accept", evidence: []}
  - {question: "do you stock menswear", evidence: []}
  - {question: "can you look out for a specific designer piece for me", evidence: []}
  - {question: "what detergent are garments washed in", evidence: []}
  - {question: "can i get more photographs of a listing", evidence: []}
  - {question: "do designer pieces come with a certificate", evidence: []}
  - {question: "is there a changing room at the arch", evidence: []}
  - {question: "can i cancel before you've posted", evidence: []}
  - {question: "how soon do i get paid after selling you clothes", evidence: []}
  - {question: "do you do gift vouchers", evidence: []}
  - {question: "do newsletter people see new stock early", evidence: []}
