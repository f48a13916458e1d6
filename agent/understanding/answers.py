"""Reads a message in the light of the question that it answers, which the tagger knows nothing of."""

from typing import get_args

from agent.understanding import addresses
from agent.understanding.lexicon import Lexicon, contains, words_of
from agent.understanding.reading import Details, Intent, Mention, Reading, Signal
from agent.understanding.values import read_value
from agent.understanding.view import Aids, View
from policies.rules import RefundTo

NOT_ANSWERS: tuple[Signal, ...] = ("give_up", "what", "human", "threat", "greet", "thanks")
ABOUT_LINES = ("items", "quantity", "replacement")


def to_the_flows_own_question(reading: Reading, text: str, view: View, aids: Aids) -> Reading | None:
    """The tagger wasn't trained on such flows, so it takes "return the money" for a request of its own."""
    flow, slot = view.in_hand, view.asked_slot
    if flow is None or reading.has("human", "threat") or (reading.question and "?" in text):
        return None
    answer = Reading(details=Details(text=text), stance=reading.stance if view.awaiting in ABOUT_LINES else None)
    if view.awaiting == "confirmation" and any(one.kind == "address" for one in flow.slots):
        is_a_correction = addresses.has_a_part(text) and not reading.has("give_up")
        return answer if is_a_correction and not _names_another_order(reading, text, view, aids.lexicon) else None
    if slot and slot.kind == "address":
        return answer if addresses.has_a_part(text) or not reading.has("give_up", "what") else None
    if view.awaiting in ABOUT_LINES and aids.words_of(flow.name, "lines"):
        walks_away = reading.has("give_up") and (aids.lexicon.has("never_mind", text) or view.awaiting != "items")
        wants_it_all_off = any(one.flow == "cancel_order" for one in reading.intents) and aids.lexicon.has(
            "everything", text
        )
        return None if walks_away or wants_it_all_off or reading.has("what") else answer
    if slot and aids.words_of(flow.name, slot.name):
        return None if aids.lexicon.has("never_mind", text) or reading.has("what") else answer
    if slot is None or slot.kind not in ("text", "number", "date", "choice", "line") or reading.has("give_up", "what"):
        return None
    # Free text can look like anything, but it was asked for. So were words that only the order can explain.
    fits = slot.kind in ("text", "line") or (slot.kind == "choice" and not slot.choices)
    return answer if fits or read_value(slot, text, aids.lexicon, view.case.today, is_answer=True) is not None else None


def _names_another_order(reading: Reading, text: str, view: View, lexicon: Lexicon) -> bool:
    return lexicon.has("order", text) and bool(set(reading.credentials.numbers) - {view.request.order})


def complete(reading: Reading, text: str, view: View, lexicon: Lexicon) -> None:
    """A message that does nothing else is an answer, even if the model found none in it."""
    awaiting, details = view.awaiting, reading.said
    declines_offer = reading.stance == "no" and view.dialogue.offer
    if awaiting == "identity" and lexicon.has("withholds", text) and lexicon.has("email", text):
        reading.signals, reading.question = ["withholds_email"] if reading.credentials.email is None else [], None
    if reading.question or reading.stance == "unsure" or declines_offer or reading.has(*NOT_ANSWERS):
        return
    if awaiting == "code" and not reading.credentials.code and lexicon.has("resend", text):
        reading.signals.append("send_code")
    elif awaiting == "refund_method" and details.refund_to is None and not lexicon.has("denial", text):
        named = _methods_named(text, lexicon)
        details.refund_to = named[0] if len(named) == 1 else None
        reading.signals = [one for one in reading.signals if one != "shop" or not details.refund_to]
    elif awaiting == "quantity" and all(one.count is None for one in (details, *details.items)):
        details.count = None if lexicon.has("negation", text) else lexicon.count(text)
    elif awaiting == "replacement":
        _as_a_replacement(reading, text)
    elif not (reading.intents or reading.credentials.email or reading.credentials.dropped):
        _as_goods_or_a_reason(reading, text, awaiting, lexicon)


def _as_goods_or_a_reason(reading: Reading, text: str, awaiting: str | None, lexicon: Lexicon) -> None:
    details = reading.details
    if awaiting == "items" and not (details.items or details.kept or reading.stance):
        details.items = [Mention(words=text)] if details.is_empty() or details.wanted or details.count else []
        details.wanted = None
    is_a_change = reading.has("change") or details.scope or details.refund_to or details.count or len(details.items) > 1
    has_none = awaiting == "reason" and not any(one.reason for one in (details, *details.items))
    if has_none and (lexicon.naming_words(text) or reading.stance == "no") and not is_a_change:
        declines_to_say = reading.stance == "no" or lexicon.has("no_reason", text)
        details.reason, details.has_unread_reason = ("other", False) if declines_to_say else (None, True)


def _as_a_replacement(reading: Reading, text: str) -> None:
    """The whole answer is searched for options, unless it gives several choices or speaks of several items."""
    details = reading.said
    wants = [one.wanted for one in (details, *details.items) if one.wanted]
    is_another_request = any(one.flow != "create_exchange" for one in reading.intents)
    if not (len(wants) > 1 or "|" in "".join(wants) or is_another_request or (reading.stance and not wants)):
        details.wanted, details.items = text, []


def about_what_is_in_hand(reading: Reading, text: str, view: View, lexicon: Lexicon) -> Reading:
    """Beside a return, "where do I send it?" and "when do I get the money?" ask how returns work."""
    is_about_more = reading.credentials.numbers or reading.has("human") or lexicon.has("other", text)
    flows = {one.flow for one in reading.intents}
    if is_about_more or "explain_fees" in flows:
        return reading
    is_its_money = view.in_hand and view.in_hand.consent == "cancel" and flows == {"refund_status"}
    is_about_it = is_its_money or (view.in_hand and view.in_hand.is_about_goods)
    is_deciding = is_about_it and view.awaiting in ("confirmation", "refund_method")
    is_after_booking = view.dialogue.last_return and not view.dialogue.requests
    if (
        is_after_booking
        and not view.only_asks
        and lexicon.has("label", text)
        and flows <= {"order_status", "refund_status"}
    ):
        return Reading(intents=[Intent(flow="refund_status")], question=text)
    asks_how = flows == {"refund_status"} or (flows == {"order_status"} and not lexicon.has("order", text))
    is_no_fact = not (flows and flows <= {"order_cost", "order_destination", "product_options"})
    if (view.only_asks and is_no_fact) or (is_deciding and asks_how and not view.case.actions):
        return Reading(question=text)
    return reading


def as_a_correction(reading: Reading, text: str, view: View, lexicon: Lexicon) -> Reading:
    """A yes that names something else is no consent. The tagger expects "but" or "instead", and can miss "ok, S"."""
    if not (view.on_screen and view.in_hand):
        return reading
    strays, details = view.consent.strays, reading.said
    details.names_elsewhere = _names_another_destination(view, lexicon)
    if reading.stance != "yes" or reading.question:
        return reading
    if details.refund_to not in (None, view.on_screen.arguments.get("refund_to")):
        # A remark that only sounds like a refund method doesn't change the proposal.
        details.refund_to = details.refund_to if _methods_named(text, lexicon) or reading.has("change") else None
    if len(view.request.lines.picks) != 1 or view.in_hand.consent not in ("return", "exchange"):
        return reading
    if len(strays) == 1 and strays[0].sense == "count":
        # "Both" can mean "all", so of three it says nothing.
        count = None if lexicon.means_all(strays[0].text) else int(strays[0].of or 0)
        return Reading(details=Details(count=count, doubts_the_count=True), stance="yes")
    options = [
        word.text
        for word in strays
        if word.sense == "other_value" or (word.sense == "unknown" and lexicon.is_size_or_colour(word.text))
    ]
    return Reading(details=Details(wanted=" ".join(options))) if options and view.in_hand.needs_products else reading


def _names_another_destination(view: View, lexicon: Lexicon) -> bool:
    """ "Yes, to my PayPal", on an order that wasn't paid that way."""
    named = [word.text for word in view.consent.strays if word.sense == "other_destination"]
    order = view.case.order_called(view.request.order) if named else None
    labels = words_of(" ".join(f"{one.method} {one.label}" for one in (order.payments if order else ())))
    return any(not contains(labels, place.split()) and not lexicon.has("store_credit", place) for place in named)


def _methods_named(text: str, lexicon: Lexicon) -> list[RefundTo]:
    return [method for method in get_args(RefundTo) if lexicon.nearly_has(method, text)]
