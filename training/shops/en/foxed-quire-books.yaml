# An invented bookshop. Model-written and model-labelled.
documents:
  ordering-from-us.md: |
    The Foxed Quire is an independent bookshop selling new, second-hand and electronic books from three crooked floors in Ballynacroft. What follows is an account of how we do business by post. It is not a thrilling read, but it is shorter than most of what we stock.

    Books shown as on the shelf are posted within one working day. Those shown as available from the publisher take about a week to reach us first. We hold an order until every book in it is ready, unless you tick the box for separate parcels and pay postage on each. Postage anywhere on the island of Ireland is €3.50 however many books you buy. Elsewhere in Europe it is €9, and the rest of the world is charged by weight. We are at present unable to post to Russia or Belarus. Ordinary post is not tracked, but registered post can be added for €6. We consider a parcel lost after fifteen working days in Ireland, or thirty abroad, and will then replace or refund it. If you would rather collect, we will keep your books behind the counter for a fortnight.

    Forthcoming titles are charged when you order, not on publication. We post pre-orders so as to arrive on publication day, though publishers move dates and we will write if they do. Should the price fall before the book comes out, we refund the difference. Signed editions are limited to two copies per household, and we cannot ask authors for personal dedications. Any order may be cancelled for a full refund until the moment it is posted.

    We are happy to hunt for out-of-print titles, and there is no charge for the search. Schools and libraries may order on invoice, with thirty days to pay. Book clubs taking six or more copies of one title receive fifteen per cent off. We wrap presents in brown paper and string for nothing, if you ask in the order notes. Our own gift tokens have no expiry date and work both online and at the till, whereas national book tokens can be spent only in the shop itself.
  returns-and-other-matters.md: |
    A printed book may be returned within thirty days of reaching you, so long as it is unread and the spine is uncracked. We are a bookshop and not, alas, a lending library. The cost of posting it back falls to you, unless the mistake was ours. Put a note with your name and order number inside the cover and send it to 4 Inkle Lane, Ballynacroft. We refund to the card you used within ten days. Magazines, calendars and textbooks with a scratched-off access code cannot be taken back.

    Now and then a book leaves the printer with pages missing, repeated or upside down. We replace misprinted copies however long ago you bought them. Rough, uneven page edges on some hardbacks are a deliberate finish and not a defect. Jacket designs change often, and we cannot promise the cover pictured on the website.

    Second-hand books may carry a previous owner's name or light pencil notes, but never highlighter. We buy used books on Wednesdays by appointment, though we have no room for encyclopaedias or condensed novels.

    E-books are supplied as EPUB files, which you may load on up to five devices. An e-book cannot be refunded once the download has begun. For reasons of licensing, they are sold only to residents of the European Union.

    The shop is open Monday to Saturday from ten until six. Only the ground floor is accessible by wheelchair, but we will gladly fetch anything down. Dogs are welcome if they are civil to the cat. Letters may be sent to counter@foxedquire.example.com.
questions:
  - {question: "its in stock, when will you send it", evidence: ["on the shelf are posted within one working day"]}
  - {question: "one of my 3 books isnt out til may, will the others come first", evidence: ["We hold an order until every book in it is ready"]}
  - {question: "postage to cork for 5 books", evidence: ["island of Ireland is €3.50 however many books you buy"]}
  - {question: "can you send a book to my friend in moscow", evidence: ["unable to post to Russia or Belarus"]}
  - {question: "why no tracking number", evidence: ["Ordinary post is not tracked"]}
  - {question: "im in galway and its been a month with no sign of it", evidence: ["We consider a parcel lost after fifteen working days in Ireland"]}
  - {question: "how long do you hold click and collect", evidence: ["keep your books behind the counter for a fortnight"]}
  - {question: "do preorders take the money now or later", evidence: ["Forthcoming titles are charged when you order, not on publication"]}
  - {question: "will i have it on release day", evidence: ["We post pre-orders so as to arrive on publication day"]}
  - {question: "the one i preordered is 4 euro cheaper now", evidence: ["before the book comes out, we refund the difference"]}
  - {question: "could she write happy birthday Niamh in it", evidence: ["we cannot ask authors for personal dedications"]}
  - {question: "can i buy 5 autographed copies", evidence: ["Signed editions are limited to two copies per household"]}
  - {question: "ordered by mistake, not shipped yet, can i undo it", evidence: ["cancelled for a full refund until the moment it is posted"]}
  - {question: "trying to find a story from my childhood that nobody publishes anymore", evidence: ["We are happy to hunt for out-of-print titles"]}
  - {question: "im a teacher, can you bill us rather than pay by card", evidence: ["Schools and libraries may order on invoice"]}
  - {question: "8 of us in a reading group all want the same novel, discount?", evidence: ["six or more copies of one title receive fifteen per cent"]}
  - {question: "giftwrap cost", evidence: ["We wrap presents in brown paper and string for nothing"]}
  - {question: "can i use a national book token on the website", evidence: ["national book tokens can be spent only in the shop itself"]}
  - {question: "finished it and the ending was rubbish. refund?", evidence: ["so long as it is unread and the spine is uncracked"]}
  - {question: "where do i post returns to", evidence: ["send it to 4 Inkle Lane, Ballynacroft"]}
  - {question: "you sent the wrong title, do i have to pay to return it", evidence: ["falls to you, unless the mistake was ours"]}
  - {question: "dropped the course but already revealed the online code, can the book go back", evidence: ["textbooks with a scratched-off access code cannot be taken back"]}
  - {question: "it jumps from p112 to p145! bought it last year tho", evidence: ["We replace misprinted copies however long ago you bought them"]}
  - {question: "the paper looks like it was cut with a bread knife", evidence: ["page edges on some hardbacks are a deliberate finish"]}
  - {question: "will i get the same artwork as in the photo", evidence: ["we cannot promise the cover pictured on the website"]}
  - {question: "do used copies have writing in", evidence: ["may carry a previous owner's name or light pencil notes"]}
  - {question: "would you take my dads set of encyclopedias", evidence: ["we have no room for encyclopaedias or condensed novels"]}
  - {question: "downloaded the wrong ebook can i get money back", evidence: ["An e-book cannot be refunded once the download has begun"]}
  - {question: "can i buy ebooks from canada", evidence: ["sold only to residents of the European Union"]}
  - {question: "open sundays?", evidence: ["open Monday to Saturday from ten until six"]}
  - {question: "do you sell audiobooks", evidence: []}
  - {question: "how much do you pay for used books", evidence: []}
  - {question: "do students get anything off textbooks", evidence: []}
  - {question: "can i print pages from an e-book", evidence: []}
  - {question: "would you stock my self published novel", evidence: []}
  - {question: "when is the next author signing in the shop", evidence: []}
  - {question: "how do i check the balance on my gift token", evidence: []}
  - {question: "can our book club meet in the shop", evidence: []}
  - {question: "who pays customs on a parcel to the usa", evidence: []}
  - {question: "whats the shops phone number", evidence: []}
  - {question: "do you have a loyalty card", evidence: []}
  - {question: "can you repair the spine of an old book", evidence: []}
  - {question: "is there parking near inkle lane", evidence: []}
  - {question: "can i subscribe to a magazine through you", evidence: []}
  - {question: "can someone else collect my books for me", evidence: []}
