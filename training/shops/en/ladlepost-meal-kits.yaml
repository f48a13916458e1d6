documents:
  how-it-works.md: |
    # Ladlepost: how supper happens

    ## The weekly rhythm

    Sixteen new recipes appear each Friday, and you pick between two and five. Thursday at midnight is the last moment to change, skip or stop the following week's box. If you forget to choose, we pick for you from your past favourites. We collect payment on Friday morning, once the menu has locked.

    | Table | Price | Delivery |
    |---|---|---|
    | Two people | £6.20 for each portion | £4.50 added per box |
    | Four people | £4.90 for each portion | carried free of charge |

    We don't do boxes for one, though leftovers make a good lunch. Newcomers get 40% off their first two boxes, once per household. Debit and credit cards are the only way to pay.

    ## Knock knock

    Our vans run on Mondays, Tuesdays and Saturdays, from 7am to 7pm. A text on the morning gives you a two-hour window. You needn't wait in, because the box stays cold until 10pm on your doorstep. Put any gate or entry codes in the driver notes. We cover England and Wales, but haven't made it to Scotland yet. A single week's box can be redirected to a holiday address.

    Leave the liners and ice packs out and the driver will take them for reuse.

    ## Too many cooks

    You can skip as many as six weeks in a row. There is no contract, and leaving costs nothing. To leave, open Settings and choose Hang Up My Apron. Deleting the app does not end your plan. Your saved recipes remain available after you go.

    ## A fly in the soup

    Report missing or tired ingredients in the app within three days of delivery. We credit the ingredient, or the whole meal if it can't be cooked without it. Credit comes off your next box by itself. Ask and we'll put it on your card instead, which takes five working days. A box that never turns up is refunded in full. If meat arrives warm, don't eat it, and tell us straight away. We can't refund a dish simply because it wasn't to your taste.

    Humans answer the chat from 8am to 8pm every day, or try kitchen@ladlepost.example.com.
  kitchen.md: |
    # In your kitchen

    - You supply only oil, salt, pepper and butter.
    - Two pans, a baking tray and a sharp knife will cook everything.
    - Most dishes are on the table in 35 minutes.
    - Cook fish within two days of arrival, and everything else within five.
    - Meat can be frozen on the day it comes, but our fish has been frozen once already and shouldn't be again.
    - Basil and tomatoes prefer the worktop to the fridge.
    - Rinse all vegetables before you start.
    - Calories and protein are printed on each recipe card.
    - Chilli is always packed separately, so the heat is up to you.

    Every menu has at least five vegetarian dishes, three of them vegan. Ingredients can't be swapped within a recipe. We pack in a room that handles peanuts, sesame and wheat, so traces are always possible. Our chicken and eggs are free range. None of our meat is halal certified. Unsold food goes to a community kitchen each Wednesday.
questions:
  - {question: "How many meals can I order a week?", evidence: [you pick between two and five]}
  - {question: "deadline to change my box", evidence: [Thursday at midnight is the last moment to change]}
  - {question: "When is payment taken?", evidence: [We collect payment on Friday morning]}
  - {question: "price per serving for 4", evidence: [£4.90 for each portion]}
  - {question: "Is there a new customer offer?", evidence: [Newcomers get 40% off their first two boxes]}
  - {question: "can i use paypal", evidence: [Debit and credit cards are the only way to pay]}
  - {question: "What days do you deliver?", evidence: ["Our vans run on Mondays, Tuesdays and Saturdays"]}
  - {question: "do i need to be home", evidence: [You needn't wait in]}
  - {question: "How long can I pause for?", evidence: [skip as many as six weeks in a row]}
  - {question: "how do i cancel", evidence: [open Settings and choose Hang Up My Apron]}
  - {question: "Is there a minimum commitment?", evidence: ["There is no contract, and leaving costs nothing"]}
  - {question: "customer service hours", evidence: [from 8am to 8pm every day]}
  - {question: "What equipment do I need?", evidence: ["Two pans, a baking tray and a sharp knife"]}
  - {question: "how long do the recipes take", evidence: [Most dishes are on the table in 35 minutes]}
  - {question: "Do you have vegan options?", evidence: ["at least five vegetarian dishes, three of them vegan"]}
  - {question: "is the meat halal", evidence: [None of our meat is halal certified]}
  - {question: "Can I freeze the meat?", evidence: [Meat can be frozen on the day it comes]}
  - {question: "are the eggs free range", evidence: [Our chicken and eggs are free range]}
  - {question: "totally forgot to select anything this week, will i get nothing", evidence: [we pick for you from your past favourites]}
  - {question: "I live alone, is there a size for me?", evidence: [We don't do boxes for one]}
  - {question: "moving to Glasgow, can i keep getting it", evidence: [haven't made it to Scotland yet]}
  - {question: "my block has a keypad, how will they get in", evidence: [Put any gate or entry codes in the driver notes]}
  - {question: "renting a cottage in Devon for half term, could it come there", evidence: [can be redirected to a holiday address]}
  - {question: "freezer is overflowing with your gel things", evidence: [ice packs out and the driver will take them for reuse]}
  - {question: "I uninstalled it from my phone so why was I billed?", evidence: [Deleting the app does not end your plan]}
  - {question: "if i quit do i lose that noodle recipe i bookmarked", evidence: [Your saved recipes remain available after you go]}
  - {question: "no garlic in the bag and the corriander is slimy", evidence: [Report missing or tired ingredients in the app within three days, "We credit the ingredient, or the whole meal"]}
  - {question: "dont want credit, I want actual money", evidence: [Ask and we'll put it on your card instead]}
  - {question: "waited all monday and nothing came", evidence: [A box that never turns up is refunded in full]}
  - {question: "The mince was room temperature when I unpacked. Still ok?", evidence: ["If meat arrives warm, don't eat it"]}
  - {question: "we all hated the tagine, money back?", evidence: [can't refund a dish simply because it wasn't to your taste]}
  - {question: "cupboards are bare, anything i need to buy myself", evidence: ["You supply only oil, salt, pepper and butter"]}
  - {question: "salmon came monday, can it wait til friday", evidence: [Cook fish within two days of arrival]}
  - {question: "my kids cant handle spice", evidence: [Chilli is always packed separately]}
  - {question: "could you put peppers in instead of the mushrooms", evidence: [Ingredients can't be swapped within a recipe]}
  - {question: "tracking my macros, where do i find the numbers", evidence: [Calories and protein are printed on each recipe card]}
  - {question: "Partner reacts badly to even a speck of peanut. Safe?", evidence: ["handles peanuts, sesame and wheat, so traces are always possible"]}
  - {question: "Do you have gift cards?", evidence: []}
  - {question: "is there an NHS discount", evidence: []}
  - {question: "Can I add wine to my box?", evidence: []}
  - {question: "how do i reset my password", evidence: []}
  - {question: "got my neighbour hooked on these, any reward for me", evidence: []}
  - {question: "Dreading the turkey shop, are you doing a Christmas dinner kit?", evidence: []}
  - {question: "bank sent me a new card, where do i put the details", evidence: []}
  - {question: "do you pass my details on to advertisers", evidence: []}
  - {question: "mornings are chaos, do you do any breakfast stuff", evidence: []}
  - {question: "What are the ice packs filled with?", evidence: []}
  - {question: "does account credit expire", evidence: []}
  - {question: "Are the vegetables organic?", evidence: []}
  - {question: "how heavy is the box", evidence: []}
  - {question: "trying to eat sustainably, is the fish wild or farmed", evidence: []}
  - {question: "made too much curry, how many days will the cooked leftovers keep", evidence: []}
  - {question: "Next Monday's a bank holiday, does my box move?", evidence: []}
  - {question: "id like to volunteer at that community kitchen, whats it called", evidence: []}
  - {question: "are your vans electric", evidence: []}
