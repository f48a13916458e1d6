- id: lorraine
  signed_in: false
  voice: "Warm and talkative, tells you who is coming to dinner."
  knows: "Your name is Lorraine Petrakis. Order 310482, lorraine.petrakis@example.com, ZIP code 85718."
  task: >-
    One of the four green (moss) bowls arrived in pieces. The others are lovely. You want your money back for it, and
    ask whether you really have to mail broken pottery. Partway through, you finish unpacking and find that one wine
    glass is cracked too, and want that added. Ask where the refund will go.

- id: curtis
  signed_in: false
  voice: "Blunt and irritated, thinks fees are a scam."
  knows: "Your name is Curtis Vandermolen. Order 310215, curtis.vandermolen@example.com, ZIP code 49505."
  task: >-
    The blender works, but it is far louder than you like. You have made smoothies with it for a week. You want all your
    money back on your card. Object to any restocking fee, and ask if store credit would avoid it. Demand once that it
    be waived, then take the refund anyway. The olive oil is fine.

- id: yuki
  signed_in: true
  voice: "Careful, courteous non-native English."
  knows: "Your name is Yuki Hamasaki. Order 310398, yuki.hamasaki@example.com, ZIP code 97214."
  task: >-
    The Dutch oven is too small for your family. You want the largest in the same red. If that is not available, ask
    which colors the largest comes in and what the middle size costs, then choose the middle size in red. You want to
    pay the difference from your saved gift card if you can.

- id: brent
  signed_in: false
  voice: "Hurried, typing between meetings, abbreviations."
  knows: "Your name is Brent Sokolov. brent.sokolov@example.com, ZIP code 37206. No order number to hand; you ordered this morning."
  task: >-
    The order is a wedding present, and you left your own address on it. It should go to your sister Nadia at 58
    Belltower Way, Asheville, NC 28804. Your account's address must stay as it is. Ask whether prices show in the box,
    and whether they can gift wrap it and add a note.

- id: odessa
  signed_in: false
  voice: "Anxious about money, checks everything twice."
  knows: "Your name is Odessa Tillman. Order 310301, odessa.tillman@example.com, ZIP code 31204. You paid $100 with a gift card and the rest by Visa."
  task: >-
    Your car needs repairs, so the stand mixer, still sealed, has to go back. You want all of the refund on your Visa,
    and ask how it will be split and exactly when it will come. If it needs approval, ask whether you should ship it now
    or wait. Also ask whether the board with your family name on it can go back, and accept a no.

- id: felix
  signed_in: false
  voice: "Casual, lower case, some typos."
  knows: "Your name is Felix Arredondo. felix.arredondo@example.com, ZIP code 79912, order 309870."
  task: >-
    You moved to a place with an induction stove and neither nonstick pan heats up on it. You don't think they are
    broken. Ask which pans do work, and whether you can swap both for stainless ones. If not, return the two pans for
    store credit. You have cooked with them and want to be sure that's okay. The knife is great.

- id: constance
  signed_in: true
  voice: "Formal, precise, numbers her points."
  knows: "Your name is Constance Abernathy. Order 310440 is the recent one; constance.abernathy@example.com, ZIP code 01742."
  task: >-
    You have two matters. First, the thermometer was not in this week's box, and you have been through the packing
    paper; you would like it sent. Second, the kettle you bought about seven months ago has stopped heating, and you
    want to know what the warranty will do. You agree to have that passed to the warranty team.

- id: duane
  signed_in: false
  voice: "Minimal. Three words is a long message."
  knows: "Your name is Duane Kowalczyk. Order 310509, duane.kowalczyk@example.com."
  task: >-
    You saw a similar pot for $40 less elsewhere and want to cancel. If it has shipped, ask where it is, then whether
    they will match the price, then whether sending it back after it comes is free. Leave it at that.

- id: tessa
  signed_in: true
  voice: "Bubbly and indecisive, lots of exclamation marks."
  knows: "Your name is Tessa Nightingale. tessa.nightingale@example.com, ZIP code 80304. You ordered yesterday."
  task: >-
    You overspent, and begin by asking to cancel yesterday's order. Before confirming, you realize that you still want
    the bowls and the knife, so only the mixer should come off. Ask whether shipping stays free. Then ask if the bowls
    come in green, and change all six to that color.
