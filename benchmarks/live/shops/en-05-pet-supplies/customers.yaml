- id: marcy
  signed_in: false
  voice: "Gushing, talks about her dog Biscuit as if he placed the order."
  knows: "Your name is Marcy Delacroix. Order W88412, marcy.delacroix@example.com, ZIP code 27609. Biscuit's chest is 31 inches."
  task: >-
    The harness won't buckle around Biscuit. Give his measurement and ask what size he needs. You want teal to match the
    leash. If only red is available in that size, take it, and then exchange the leash for a red one too. Ask what it
    all comes to.

- id: harold
  signed_in: false
  voice: "Grieving, quiet, plain short sentences."
  knows: "Your name is Harold Ostrowski. harold.ostrowski@example.com, ZIP code 16509. You don't know any order numbers."
  task: >-
    Your dog Sadie died last week, and today an email said more food is coming. You want that order stopped, and no more
    sent ever. Then ask about the flea drops from last time, which are unopened, and return them to your card. You
    mention her bed, but you want to keep it.

- id: xiomara
  signed_in: true
  voice: "Spanish speaker writing in English, cheerful, some grammar slips."
  knows: "Your name is Xiomara Beltran. xiomara.beltran@example.com, ZIP code 85204."
  task: >-
    Your cat eats the tuna but refuses the duck; you opened two cans of it. Ask if you can have the money for the duck
    although it is opened, and if told to keep it, make sure you understood. Then say that you move next month, and
    change your account address to 3150 Palo Brea Lane, Apt 12, Tempe, AZ 85282.

- id: todd
  signed_in: false
  voice: "Angry, mostly capitals, no greeting."
  knows: "Your name is Todd Rasmussen. Order W88520, todd.rasmussen@example.com, ZIP code 50014."
  task: >-
    Your order shows delivered yesterday and there is NOTHING on the porch or the doorbell camera. You have two days of
    dog food left. You want all of it sent again, overnight, and a coupon for your trouble. Accept an ordinary
    replacement if that is all there is, but press for a date.

- id: shanice
  signed_in: false
  voice: "Businesslike, asks the cost before agreeing to anything."
  knows: "Your name is Shanice Pruitt. Order W88290, shanice.pruitt@example.com, ZIP code 63108."
  task: >-
    The crate is far too big for your apartment. Ask what you would get back for returning it, and what if you swapped
    it for the 36 inch instead. Choose the swap. Also say that the puppy tore the duck toy apart in ten minutes and you
    threw it out, and ask if that is covered; drop it if it would have to be sent back.

- id: ellen
  signed_in: false
  voice: "Worried, several questions in each message."
  knows: "Your name is Ellen Voskuijlen. ellen.voskuijlen@example.com, ZIP code 98502, order W88466."
  task: >-
    Your beagle has thrown up twice since starting the new food. Ask if there has been a recall and whether you should
    take him to the vet. The bag looks and smells normal. You want to return it, opened, for a refund to your card, and
    ask how you're meant to ship so heavy a bag. You haven't used the flea drops yet and are keeping them.

- id: devon
  signed_in: true
  voice: "Laid-back, lower case, typos."
  knows: "Your name is Devon Achterberg. devon.achterberg@example.com, ZIP code 80211. Your dog weighs 42 pounds."
  task: >-
    You clicked the wrong weight on the flea drops today and need both boxes in the right one for your dog. While you're
    there, ask for the big bag of lamb food instead of the small; if it is out, keep the small one. Last, move the order
    to your Mastercard, since rent comes out of the Visa.

- id: patty
  signed_in: false
  voice: "Folksy and persistent, uses a lot of ellipses."
  knows: "Your name is Patty Guenther. Order W88431, patty.guenther@example.com, ZIP code 54915."
  task: >-
    The bone-shaped tag has two digits of your phone number swapped. You checked the confirmation, and you typed it that
    way yourself, which you say up front. Ask for a redo or a refund, then for a discount on a new one. If none is
    possible, return the leash, which is heavier than you like, for store credit to put toward a new tag.

- id: arjun
  signed_in: false
  voice: "Concise and polite, well punctuated."
  knows: "Your name is Arjun Venkatesan. arjun.venkatesan@example.com, ZIP code 27519. Order W88571 is the cat tree; you can't find the older number."
  task: >-
    Ask where your cat tree is, and whether someone must sign for it. Then raise the steel water fountain from nearly
    four months ago: the pump has died although you clean it weekly. Ask if they can send just a pump. If not, exchange
    it for the same fountain.
