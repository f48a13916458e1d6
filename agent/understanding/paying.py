"""Words for a payment method, and for where a refund should go."""

from collections.abc import Mapping

from agent.consent.phrases import phrases_of
from agent.understanding.evidence import Candidate
from agent.understanding.lexicon import says_any
from agent.understanding.notes import Details
from agent.understanding.view import Aids, View
from policies.orders import Payment, PaymentMethod
from tools.slots.money import label_of


def method_in(words: str, allowed: Mapping[str, str], view: View, aids: Aids) -> str | None:
    """`allowed` holds the ids of the customer's saved methods that would do."""
    case = view.case
    methods = [one for one in (case.customer.payment_methods if case.customer else ()) if one.id in allowed]
    found = aids.ranker.fitting(words, methods, _described)
    if len(found) != 1 and aids.lexicon.has("as_paid", words) and case.its_order:
        found = [one for one in methods if label_of(one) in map(label_of, case.order.payments)]
    return found[0].id if len(found) == 1 else None


def destination(note: Details, view: View, aids: Aids) -> dict[str, object]:
    """The slots `refund_to` and `wants_it_elsewhere`, as far as the note fills them."""
    lexicon, words = aids.lexicon, note.pay or ""
    payments = [one for one in view.case.its_order.payments if one.method != "unknown"] if view.case.its_order else []
    paid_so = aids.ranker.fitting(words, payments, _described) if words else []
    paid_so = [one for one in paid_so if not ("gift" in one.method and lexicon.has("bank_card", words))]
    has_a_card = any("gift" not in one.method and "paypal" not in one.method for one in payments)
    names_a_place = says_any(words, phrases_of(aids.language).destinations) and not lexicon.has("store_credit", words)
    names_a_place |= lexicon.has("bank_card", words) and not has_a_card
    is_as_paid = lexicon.has("as_paid", words)
    if note.names_elsewhere or (payments and names_a_place and not (paid_so or is_as_paid)):
        return {"wants_it_elsewhere": True}
    # On an order that a gift card paid for, "the gift card" is the original payment.
    is_the_payment = payments and len(paid_so) == len(payments) and not lexicon.has("credit", words)
    if note.refund_to == "store_credit" and not is_the_payment:
        return {"refund_to": "store_credit"}
    return {"refund_to": "original"} if note.refund_to or paid_so or is_as_paid else {}


def _described(one: Payment | PaymentMethod) -> Candidate:
    return Candidate(label_of(one), {}, one.method.replace("_", " "))
