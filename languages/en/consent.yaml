# The words in which a customer can restate a proposal. A restatement with any other word isn't a yes.
# A * stands for any ending.

# They change nothing, whatever is proposed.
joining: [the, my, our, your, this, that, these, those, it, its, them, em, they, theyre, i, im, ive, id, ill, we, well, you, me, us, is, are,
          was, were, be, am, of, in, "on", at, to, for, from, with, as, and, so, then, now, please, pls, plz, thanks, just, do, go, ahead, lets,
          can, would, will, thats, fine, good, ok, okay, great, right, correct, "yes", perfect, works, sounds, happy, through, thru, put, make,
          process, proceed, confirm, confirmed, start, sort, out, set, up, done, item, size, colour, color, ending, ends, x, shown, above,
          listed, stated, there, too bad, suits, already, straight, away, right away, thing, really, definitely, get it done, get that done,
          in advance, by all means, in order, in full, in fact]
# They are safe only beside what is wanted: "I want the refund", and not "I want it".
wanting: [want, wanna, like, need, take, have, get, give, love, prefer, decided, going, gonna, gimme]
currencies: [money, dollar, dollars, usd, bucks, euro, euros, eur, pound, pounds, quid]
# Places that money could go to. Naming one that isn't on screen stops a yes, also in a question after it.
destinations: [paypal, venmo, klarna, cash, cheque, bank account, bank transfer, store credit, gift card, voucher, visa, mastercard, amex,
               apple pay, new card, other card, another card, different card, debit card]
# In a short remark, an unknown word after one of these may be a colour or a way to pay: "in sage", "by Wero".
pointing: [by, in, via]
# A reply of nothing but these is a yes. With one of them, any other is allowed more doubt.
plain_yes: ["yes", yeah, yeh, yea, ya, yep, yup, thats right, sounds good, perfect, ok, okay, sure, correct, confirm, confirmed, proceed, go ahead, do it, book it, please do]
# Names for the proposal itself. "Cancel this request" is no separate job.
itself: [request, transaction]

# A verb can be a yes by itself, a purpose can be wanted, what is undone needs a verb beside it, and a fact is merely true.
# An opposite stops a yes even where the model takes it for a pleasantry.
actions:
  return:
    opposites: [keep, keeping, swap*, exchang*, replace, replacement, cancel, leave it]
    verbs: [return, returning, returned, refund, refunded, send it back, send them back, send back, sending it back, sending them back,
            take it back, take them back, book, issue]
    purposes: [label, back]
    facts: [over, send, sending, post, ship, mail, goes, go back, return label, amount, total, booked, coming]
  exchange:
    opposites: [refund, refunded, money back, keep, keeping, cancel, leave it]
    verbs: [exchang*, swap*, switch, replace, change it, book]
    purposes: [replacement, new one, new size, label]
    facts: [send, ship, post, back, over, change, same colour, same color, booked, it is]
  cancel:
    opposites: [ship, send, post, deliver, dispatch, still want, still need, keep, leave it]
    verbs: [cancel, cancell, cancelled, canceled, cancelling, canceling, cancle, scrap, kill, void, stop the order, call it off, refund]
    purposes: [cancellation, cancelation, money back, back, refunded]
    facts: [the order, my order, this order, that order, amount, total, shipping, including, included, by mistake, ordered, dont need,
            dont want, no longer need, no longer want, anymore, any more, send the refund, send the money, send my money]
  withdraw:
    opposites: [return it, return them, send, sending, post, refund, leave it]
    verbs: [withdraw*, cancel, cancelled, canceled, scrap, drop, call off, call it off, close, remove, delete, undo, void, kill, scratch, forget]
    purposes: [keep, keeping, hang on to, hold on to, hang onto, hold onto, hanging on to]
    undone: [return, exchange, request, rma]
    facts: [after all, no refund, no refund needed, no return, it fits, fits, stays, staying]
  person:
    verbs: [pass, transfer, connect, put me through]
    purposes: [person, human, someone, somebody, agent, colleague]
    facts: [over, talk, speak, team]
  code:
    verbs: [send, email, mail, resend]
    purposes: [code, new one, another, another one]
    facts: [over, new, again]
# For any plug-in, unless its title holds them.
plugin_opposites: [cancel, stop, keep, resume, continue, leave it]
# For a plug-in whose title holds one of the verbs or purposes.
plugin_actions:
  - {verbs: [book, booked, schedule, arrange, reserve, set it up, lock it in], purposes: [booking, slot, appointment]}
  - {verbs: [collect, pick it up, pick up, send the courier, send a courier], purposes: [courier, pickup, collection, driver],
     facts: [come, coming, parcel, package]}
  - {verbs: [pause, paused, pausing, suspend, freeze, hold], purposes: [break]}
  - {verbs: [cancel, cancelled, canceled, end, stop], purposes: [cancellation]}
  - {verbs: [repair, repaired, fix, fixed, mend]}
  - {verbs: [change, changed, update, updated]}
  - {verbs: [send, resend]}

facts:
  order_number: ["order #", "order number #", "order no #"]
  everything: [all, everything, whole, entire, lot, the order, my order, whole order, entire order]
  all_units: [all, all of them]
  no_fee: [full, in full]
  fee: [fee, fees, label fee, restocking fee, restocking, minus the fee, less the fee, after the fee, after fees, deduction]
  extra: [pay, paying, charge, extra, difference, more, price difference]
  even: [nothing to pay, no charge, no extra charge, no extra cost, same price, free]
  keep: [keep, keeping]
  bigger: [bigger, larger, size up, one size up, a size up, next size up]
  smaller: [smaller, size down, one size down, a size down, next size down]
  original: [original, payment, method, money, money back, way i paid, same way]
  card: [card, credit card, same card]
  split: [split, between, across, part, rest]
  gift_card: [gift card, giftcard, gift]
  store_credit: [store credit, shop credit, credit, voucher]
  fit: [too small, too big, too tight, too large, too loose, too short, too long, doesnt fit, dont fit, didnt fit, does not fit, wrong size]
  changed_mind: [dont need, dont like, not for me]
  mistake: [by mistake, ordered]
  late: [too late, arrived, came]
  faulty: [faulty, broken, defective, doesnt work, not working, arrived, came]
  damaged: [damaged, broken, cracked, chipped, smashed, arrived, came]
  wrong_item: [wrong item]
