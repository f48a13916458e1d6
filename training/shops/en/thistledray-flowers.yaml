documents:
  about-orders.md: |
    # Ordering from Thistledray Flowers

    We are a small florist with two vans. Within twelve miles of the workshop we deliver by hand for £5, and an order placed before noon can arrive that afternoon. The rest of mainland Britain is served by overnight courier for £8. We cannot reach the islands or Northern Ireland while the flowers are still fresh. The vans rest on Sundays, apart from Mothering Sunday.

    Deliveries are made between eight and six, and we can't promise a particular hour. Funerals are the exception, as tributes reach the undertaker two hours before the service. We need three days' notice for funeral work. We will gladly go to offices and care homes, but hospitals no longer let us in. If no one is home, we find a sheltered place and put a note through the door. The sender receives a photograph once the flowers have been handed over.

    A card is included with every bouquet. Leave it unsigned and we will never reveal who you are. Bouquets come tied in brown paper, and a glass vase is £12 extra.

    We work with what the season gives us. If a stem is unavailable, we use another of similar colour and equal value. Tell us about any flower you can't abide and we'll leave it out. Between April and October everything is grown on British farms.

    Payment is taken when you order, not on the day of delivery. We accept bank cards and Google Pay, and our drivers carry no cash. The date, address or wording can be altered until 4pm the day before. Cancelling by that same hour gets you all your money back. Ring the workshop for changes, as we seldom see email while our hands are wet.

    We expect our flowers to look well for five days. If they fade sooner, send a picture to posy@thistledray.example.com and choose a fresh bunch or a refund. There is never any need to send flowers back. If we miss your chosen date, the delivery charge is repaid. Refunds take up to four working days to appear.

    Our Kitchen Table subscription is £26 a bunch, weekly or fortnightly, with delivery included. The first bunch comes with a free pair of snips. You can rest it for up to eight weeks while you are away. To stop altogether, reply to any reminder text with the word ENOUGH.
  care.md: |
    # When they arrive

    Cut two centimetres from each stem on a slant, and strip any leaves that would sit under water. Change the water every second day. Stand them away from radiators, sunny windows and the fruit bowl.

    Couriered flowers travel in bud and take about two days to open. Roses keep their rough outer guard petals for the journey, and you can pinch these off. A flopping hydrangea revives if you dunk its whole head in cold water. Daffodils leak a sap that harms other flowers, so give them their own jug.

    Every part of a lily is dangerous to cats. Our Whiskers bouquet contains nothing that is toxic to pets. Lift pollen from clothing with sticky tape, never with water. To keep a bouquet for good, hang it upside down in the dark for three weeks.
questions:
  - {question: "Do you do same day delivery?", evidence: [an order placed before noon can arrive that afternoon]}
  - {question: "how much is delivery", evidence: [we deliver by hand for £5, served by overnight courier for £8]}
  - {question: "Do you deliver on Sundays?", evidence: ["The vans rest on Sundays, apart from Mothering Sunday"]}
  - {question: "can i pick a time slot", evidence: [we can't promise a particular hour]}
  - {question: "How much notice for funeral flowers?", evidence: [We need three days' notice for funeral work]}
  - {question: "what if nobody is in", evidence: [we find a sheltered place and put a note through the door]}
  - {question: "Is a vase included?", evidence: [a glass vase is £12 extra]}
  - {question: "do you substitute flowers", evidence: [we use another of similar colour and equal value]}
  - {question: "When am I charged?", evidence: [Payment is taken when you order]}
  - {question: "google pay accepted?", evidence: [We accept bank cards and Google Pay]}
  - {question: "Can I change the delivery date?", evidence: [can be altered until 4pm the day before]}
  - {question: "is there a freshness guarantee", evidence: [We expect our flowers to look well for five days, choose a fresh bunch or a refund]}
  - {question: "How long does a refund take?", evidence: [Refunds take up to four working days to appear]}
  - {question: "subscription price", evidence: [Kitchen Table subscription is £26 a bunch]}
  - {question: "How do I cancel my subscription?", evidence: [reply to any reminder text with the word ENOUGH]}
  - {question: "how often should i change the water", evidence: [Change the water every second day]}
  - {question: "Do you have a pet safe bouquet?", evidence: [Our Whiskers bouquet contains nothing that is toxic to pets]}
  - {question: "are your flowers british", evidence: [Between April and October everything is grown on British farms]}
  - {question: "nan's in Belfast, can you get some to her", evidence: [We cannot reach the islands or Northern Ireland]}
  - {question: "My friend's on the maternity ward, could you take them there?", evidence: [hospitals no longer let us in]}
  - {question: "how will i know she actually got them", evidence: [The sender receives a photograph once the flowers have been handed over]}
  - {question: "want to be a secret admirer, if he rings you will you tell", evidence: [we will never reveal who you are]}
  - {question: "wife detests carnations", evidence: [any flower you can't abide and we'll leave it out]}
  - {question: "can i just give the van man a couple of twenties", evidence: [our drivers carry no cash]}
  - {question: "spelt her name wrong on the card and it goes next week!", evidence: ["The date, address or wording can be altered until 4pm", Ring the workshop for changes]}
  - {question: "Dinner party next Friday is off. If I pull out now do I lose anything?", evidence: [Cancelling by that same hour gets you all your money back]}
  - {question: "tulips were dead by day two", evidence: [send a picture to posy@thistledray.example.com and choose a fresh bunch]}
  - {question: "do you want the wilted ones returning", evidence: [There is never any need to send flowers back]}
  - {question: "they came the day AFTER our anniversary, do i get anything", evidence: ["If we miss your chosen date, the delivery charge is repaid"]}
  - {question: "off to spain for a month, dont want bunches piling up on the step", evidence: [You can rest it for up to eight weeks]}
  - {question: "they're all tight and green, nothing like the photo", evidence: [travel in bud and take about two days to open]}
  - {question: "outside of the roses looks bruised and tatty", evidence: [Roses keep their rough outer guard petals for the journey]}
  - {question: "hydranga has gone limp can it be saved", evidence: [revives if you dunk its whole head in cold water]}
  - {question: "orange dust from the lilies all over my white shirt", evidence: [Lift pollen from clothing with sticky tape]}
  - {question: "He proposed with these and I'd love to preserve them", evidence: [hang it upside down in the dark for three weeks]}
  - {question: "ok to put daffs in with the rest?", evidence: [Daffodils leak a sap that harms other flowers]}
  - {question: "would the shelf above the heater be a good spot", evidence: ["Stand them away from radiators, sunny windows and the fruit bowl"]}
  - {question: "Do you do wedding flowers?", evidence: []}
  - {question: "can i add chocolates", evidence: []}
  - {question: "Do you sell gift vouchers?", evidence: []}
  - {question: "first order discount?", evidence: []}
  - {question: "fancy learning to make a christmas wreath, do you teach", evidence: []}
  - {question: "these are going on company expenses so I need a vat reciept", evidence: []}
  - {question: "he kills cut flowers, have you got anything in a pot", evidence: []}
  - {question: "Always forget Mum's birthday, can your site nudge me each year?", evidence: []}
  - {question: "are you hiring", evidence: []}
  - {question: "What is the workshop phone number?", evidence: []}
  - {question: "how many words fit on the card", evidence: []}
  - {question: "How much is a funeral tribute?", evidence: []}
  - {question: "how many stems in a subscription bunch", evidence: []}
  - {question: "my shelf is quite low, how tall is the glass vase", evidence: []}
  - {question: "so in january which country are they flown in from", evidence: []}
  - {question: "had a bad time with one parcel firm, who does your overnight ones", evidence: []}
  - {question: "does the Whiskers one smell strong? she gets migraines", evidence: []}
  - {question: "Do prices go up for Mothering Sunday?", evidence: []}
