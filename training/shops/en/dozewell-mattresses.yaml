# Model-written and model-labelled. An invented mattress company.
documents:
  the-trial.md: |
    # Sleep on it (literally)

    Hey, sleepyhead! Five awkward minutes lying in a showroom with your shoes on is no way to pick a bed. That's why we're online only, with no stores at all, and why you get 120 nights to try your Dozewell at home. The clock starts the day it lands on your doorstep.

    ## One tiny favor

    Backs are stubborn. We ask you to give it at least 30 nights before calling it quits. Still not feeling it? Email snooze@dozewell.example.com and we'll book a free pickup. And no, you don't have to wrestle it back into the box. (We tried once. Gary still won't talk about it.) Your money's back on your card within a week of pickup.

    Returned mattresses go to local shelters or get recycled, and we never resell them.

    ## Too firm? So close?

    Tell us during your trial and we'll send a softening topper for free. If you picked the wrong size, you can swap once and just pay the difference. A swap doesn't restart your trial, sorry.

    ## The boring bits

    It's one trial per household per year. We can't take back a mattress that's stained or torn, so maybe skip the red wine. Pillows and sheets get a shorter 30-night trial. Bed frames can only come back if they haven't been put together.
  getting-it-home.md: |
    # From our place to yours

    Shipping's on us anywhere in the lower 48. Alaska and Hawaii, we love you, but it's $150 per mattress. We don't ship outside the US yet.

    Most folks get their box in four to seven business days. Not ready? You can push delivery out by up to 60 days at checkout. Nobody needs to sign, and the driver will leave it at your door. Heads up: a boxed queen weighs about 85 pounds, so bribe a friend.

    Rather not lift a finger? For $139 our White Glove crew sets it up and hauls your old mattress away.

    ## Whoosh time

    Get it out of the plastic within a month of delivery, because foam doesn't like being squished forever. You can sleep on it the very first night, though it needs 48 hours to reach full height. There may be a faint new-foam smell, which clears in about three days with a window cracked.

    ## Money stuff

    All major credit cards and PayPal work here. You can also split it into six monthly payments with zero interest. Nurses, teachers and military folks get 15% off with a quick ID check. Just one promo code per order, please, or our accountant gets twitchy.
  living-with-it.md: |
    # Happily ever after

    Your mattress has a 12-year warranty, which is longer than most of our houseplants have managed put together. It covers sagging deeper than one inch, split foam and busted zippers. To make a claim, send us a photo with a broom handle laid across the dip. Really! If something's wrong, we'll replace the mattress and cover the shipping both ways.

    ## Keep it happy

    Please don't flip it, since the comfy side only works facing up. Do spin it head to foot every three months.

    It's happy on platforms, adjustable bases and slats no more than three inches apart. Putting it straight on the floor traps moisture and voids the warranty. Electric blankets are fine on a low setting.

    Spill something? The cover zips off and can go in a cold wash. Let it air dry, because the dryer will shrink it to doll size. Each mattress supports up to 300 pounds per sleeper, and there's no fiberglass in anything we make.

    ## Say hi

    Real, mostly awake humans answer at 1-888-555-0177, weekdays from 9 to 6 Eastern. Write any time to snooze@dozewell.example.com, and feel free to include pictures of your dog hogging the bed. We have a whole wall of them in the office, and there is always room for one more. Sweet dreams from all of us!

    ## Why we do this

    Dozewell started when two very tired roommates spent an entire weekend mattress shopping and came home with nothing but a headache and a free balloon. We figured there had to be a better way. Forty-one prototypes and a heroic number of naps later, here we are. Our lawyer would like us to mention that we're not doctors, so if your back is really bothering you, please go see one. She'd also like us to stop quoting her. Night night!
questions:
  - {question: "how long is the trial", evidence: ["you get 120 nights to try your Dozewell at home"]}
  - {question: "anywhere i can go lie on one first", evidence: ["we're online only, with no stores at all"]}
  - {question: "does the trial count from when i order", evidence: ["The clock starts the day it lands on your doorstep"]}
  - {question: "had it 5 days and hate it can i return now", evidence: ["give it at least 30 nights before calling it quits"]}
  - {question: "threw out the packaging, is that a problem for returning", evidence: ["you don't have to wrestle it back into the box"]}
  - {question: "do returns cost anything", evidence: ["we'll book a free pickup"]}
  - {question: "refund time", evidence: ["back on your card within a week of pickup"]}
  - {question: "could i end up with one somebody else slept on", evidence: ["we never resell them"]}
  - {question: "its like sleeping on a rock, any fix short of sending it back", evidence: ["we'll send a softening topper for free"]}
  - {question: "got a full, should have gone queen", evidence: ["you can swap once and just pay the difference"]}
  - {question: "do i get another 120 nights after exchanging", evidence: ["A swap doesn't restart your trial"]}
  - {question: "toddler had an accident and left a mark, still returnable?", evidence: ["We can't take back a mattress that's stained or torn"]}
  - {question: "pillow trial same as matress?", evidence: ["Pillows and sheets get a shorter 30-night trial"]}
  - {question: "shipping cost to anchorage", evidence: ["Alaska and Hawaii, we love you, but it's $150 per mattress"]}
  - {question: "can i get one in toronto", evidence: ["We don't ship outside the US yet"]}
  - {question: "want the sale price now but dont move in until next month", evidence: ["You can push delivery out by up to 60 days"]}
  - {question: "ill be at work when it comes", evidence: ["Nobody needs to sign, and the driver will leave it"]}
  - {question: "do you take the old one", evidence: ["White Glove crew sets it up and hauls your old mattress away"]}
  - {question: "how long can it stay rolled up", evidence: ["Get it out of the plastic within a month of delivery"]}
  - {question: "ok to use it same day?", evidence: ["You can sleep on it the very first night"]}
  - {question: "it stinks of chemicals will that stop", evidence: ["new-foam smell, which clears in about three days"]}
  - {question: "financing", evidence: ["split it into six monthly payments with zero interest"]}
  - {question: "im in the navy, any deal", evidence: ["Nurses, teachers and military folks get 15% off"]}
  - {question: "can i stack coupons", evidence: ["Just one promo code per order"]}
  - {question: "theres a 2 inch crater where i lie after 4 yrs. covered?", evidence: ["It covers sagging deeper than one inch", "Your mattress has a 12-year warranty"]}
  - {question: "should i turn it over", evidence: ["Please don't flip it", "Do spin it head to foot every three months"]}
  - {question: "no bed yet, can it go on the carpet", evidence: ["straight on the floor traps moisture and voids the warranty"]}
  - {question: "can i tumble dry the cover", evidence: ["Let it air dry, because the dryer will shrink it"]}
  - {question: "im 260lb will it hold up", evidence: ["Each mattress supports up to 300 pounds per sleeper"]}
  - {question: "how fast is delivery", evidence: ["get their box in four to seven business days"]}
  - {question: "how thick is it at full height", evidence: []}
  - {question: "how much does a boxed king weigh", evidence: []}
  - {question: "whats the warranty on pillows", evidence: []}
  - {question: "does the warranty transfer if i give it to my sister", evidence: []}
  - {question: "do monthly payments need a credit check", evidence: []}
  - {question: "is there latex in the foam", evidence: []}
  - {question: "where are the mattresses made", evidence: []}
  - {question: "can i cancel before it ships", evidence: []}
  - {question: "do you make rv sizes", evidence: []}
  - {question: "does white glove work saturdays", evidence: []}
  - {question: "can i buy a replacement cover", evidence: []}
  - {question: "what thread count are the sheets", evidence: []}
  - {question: "how do i track the box", evidence: []}
  - {question: "promo code for referring a friend?", evidence: []}
  - {question: "what tools do i need to put the bed frame together", evidence: []}
