"""A message as an answer to the open question."""

from dataclasses import replace

from agent.commands import Command, Describe, Set, Start
from agent.understanding import addresses
from agent.understanding.items import Bought
from agent.understanding.lexicon import contains, words_of
from agent.understanding.notes import Details, Mention
from agent.understanding.noting import REASONS, REFUND_TO
from agent.understanding.placing import TWINS, names_a_pick
from agent.understanding.reader import Part
from agent.understanding.states import FLOWS
from agent.understanding.values import gives_a_value
from agent.understanding.view import Aids, View
from agent.understanding.wishes import Wish
from policies.rules import RefundTo

# Beside a claim, to ask for a refund or a replacement is to choose its remedy.
REMEDIES = {"return": "money", "exchange": "same"}


def about_the_request_in_hand(wishes: list[Wish], loose: Wish, view: View, aids: Aids) -> tuple[list[Wish], Wish]:
    """Some wishes only sound like requests of their own."""
    flow, others = view.in_hand, []
    for wish in wishes:
        named = wish.words_for("item")
        is_coming_back = flow and flow.is_about_goods and flow.name != "change_items"
        if wish.act == "cancel" and is_coming_back and named and names_a_pick(named, view.request, view, aids):
            # Beside a return, "take the scarf off" is about the return.
            loose.parts += [replace(part, chances={"deny": 1}) for part in wish.parts]
        elif wish.act == "sending" and _adds_goods(wish, loose, view, aids):
            loose.parts += [replace(part, act="-", chances={**part.chances, "also": 1}) for part in wish.parts]
        elif wish.act in REMEDIES and _is_about_the_claim(named, view, aids):
            loose.parts += [replace(part, act="-", chances={REMEDIES[wish.act]: 1}, spans=()) for part in wish.parts]
        elif (
            flow and flow.title and wish.act in ("address", "home") and any(one.kind == "address" for one in flow.slots)
        ):
            loose.parts += wish.parts
        else:
            others.append(wish)
    if view.awaiting == "refund_method" and not others and loose.words_for("want") and not loose.words_for("pay"):
        return [Wish("exchange", loose.parts)], Wish(None)  # asked where the money should go, they name a size
    return others, loose


def _adds_goods(wish: Wish, loose: Wish, view: View, aids: Aids) -> bool:
    """ "Can the mugs go in the same box? They're too small too" asks for more than advice."""
    named = [words for words in wish.words_for("item") if aids.lexicon.naming_words(words)]
    gives_a_reason = any(part.has(label) for part in (*wish.parts, *loose.parts) for label in (*REASONS, "also"))
    return bool(view.on_screen and named and gives_a_reason) and not names_a_pick(named, view.request, view, aids)


def _is_about_the_claim(named: list[str], view: View, aids: Aids) -> bool:
    if not (view.in_hand and view.in_hand.name == "create_claim" and view.request.lines.picks):
        return False
    return not any(map(aids.lexicon.naming_words, named)) or names_a_pick(named, view.request, view, aids)


def completed(note: Details, parts: list[Part], view: View, aids: Aids, *, is_all: bool) -> Details:
    """A bare answer is an answer, even if the reader marked nothing in it, as long as it `is_all` that was said."""
    text, lexicon = " ".join(part.text for part in parts if part.act in ("-", "answer")), aids.lexicon
    if view.on_screen:
        return _as_a_correction(note, view, aids)
    if not (text and is_all) or view.in_hand is None:
        return note
    facts = [note, *note.items]
    if view.awaiting == "quantity" and not any(one.count or one.left for one in facts):
        note.count = None if lexicon.has("negation", text) else lexicon.count(text)
    elif view.awaiting == "reason" and not any(one.reason for one in facts):
        note.has_unread_reason = bool(lexicon.naming_words(text)) and not (note.is_a_change or note.scope)
    elif (
        view.awaiting == "replacement"
        and len(note.items) == 1
        and not _is_on_the_order(note.items[0].words, view, aids)
    ):
        note.wanted, note.items = text, []  # it is what they want, and not what they have
    elif view.awaiting == "replacement" and not (note.kept or note.scope or any(one.given() for one in facts)):
        note.wanted, note.items = (None, note.items) if note.is_a_change and note.items else (text, [])
    elif view.awaiting == "items" and not (note.items or note.kept or note.orders or note.numbers or note.reason):
        note.items, note.wanted = [Mention(words=text)], None
    elif view.awaiting == "refund_method" and not (note.pay or note.refund_to or lexicon.has("negation", text)):
        note.refund_to = _destination_like(text, view, aids)
    elif view.awaiting == "order" and not (note.orders or note.items or note.numbers):
        note.orders = [text]
    elif view.awaiting == "order" and _are_the_goods(note, view, aids):
        note.items, note.orders = [Mention(words=words) for words in note.orders], []
    return note


def _destination_like(text: str, view: View, aids: Aids) -> RefundTo | None:
    """A button's own words, misspelt."""
    buttons = view.dialogue.buttons.items()
    alike = [its[0] for label, its in buttons if aids.items.are_alike(text, label.partition(":")[0])]
    value = alike[0].value if len(alike) == 1 and isinstance(alike[0], Set) and len(text.split()) <= 3 else None
    return next((one for one in REFUND_TO.values() if one == value), None)


def _are_the_goods(note: Details, view: View, aids: Aids) -> bool:
    """Asked which order, "the jacket" also says what is coming back, unless that has been said."""
    is_said = note.items or note.numbers or any(one.items for one in view.request.notes)
    is_bare = len(words_of(note.text)) <= 3 and not aids.lexicon.has("order", note.text)
    return (
        not is_said
        and is_bare
        and bool(aids.lexicon.naming_words(note.text))
        and _is_on_the_order(note.text, view, aids)
    )


def _is_on_the_order(words: str, view: View, aids: Aids) -> bool:
    theirs = [Bought(order, line) for order in view.case.their_orders for line in order.lines]
    return bool(aids.items.find(words, theirs, view.case.today, loosely=False).found)


def _as_a_correction(note: Details, view: View, aids: Aids) -> Details:
    """A yes that names something else is no consent. The gate may have seen what the reader missed: "ok, S"."""
    strays, lexicon = view.consent.strays, aids.lexicon
    note.names_elsewhere = _names_another_destination(view, aids)
    if view.in_hand and not view.in_hand.needs_products and (note.wanted or "").isdecimal():
        note.count, note.wanted = lexicon.count(note.wanted or ""), None  # "make it 4"
    gives_more = set(note.given()) - {"wanted"}
    if note.stance != "yes" or gives_more or view.in_hand is None or len(view.request.lines.picks) != 1:
        return note
    if len(strays) == 1 and strays[0].sense == "count" and not note.wanted:
        # "Both" can mean "all", so of three it says nothing.
        note.count = None if lexicon.means_all(strays[0].text) else int(strays[0].of or 0)
        note.doubts_the_count = True
        note.items = [one for one in note.items if lexicon.naming_words(one.words)]
    elif view.in_hand.needs_products and not any(one.wanted for one in note.items):
        unknown = [word for word in strays if word.sense == "unknown" and lexicon.is_size_or_colour(word.text)]
        values = [word.text for word in strays if word.sense == "other_value" or word in unknown]
        if not set(values) <= set(words_of(note.wanted or "")):
            note.wanted = " ".join(values)
    return note


def _names_another_destination(view: View, aids: Aids) -> bool:
    """ "Yes, to my PayPal", on an order that wasn't paid that way."""
    named = [word.text for word in view.consent.strays if word.sense == "other_destination"]
    order = view.case.order_called(view.request.order) if named else None
    labels = words_of(" ".join(f"{one.method} {one.label}" for one in (order.payments if order else ())))
    return any(not contains(labels, place.split()) and not aids.lexicon.has("store_credit", place) for place in named)


def declines(note: Details, parts: list[Part], starts: list[Start], view: View, aids: Aids) -> bool:
    """Whether it says no to the request in hand as a whole, and doesn't just correct it."""
    flow = view.flows[view.request.flow]
    denied = [part for part in parts if part.has("deny") and part.act in FLOWS]
    if any(FLOWS[part.act] == flow.name or {FLOWS[part.act], flow.name} in TWINS for part in denied):
        gives_more = not note.model_copy(update={"kept": [], "orders": []}).is_empty()
        is_only_some = 0 < len(note.kept) < len(view.request.lines.picks) or gives_more
        return not is_only_some and all(start.flow != flow.name for start in starts)
    is_optional = view.awaiting in ("confirmation", "replacement", "order", "payment_method", "address", "remedy")
    if note.stance != "no" or not (is_optional or flow.name == "cancel_order"):
        return False
    asks_first = any(part.act in FLOWS or part.act == "policy" for part in parts) and not starts
    corrects = not note.is_empty() or note.is_a_change or gives_a_value(flow, note.text, view, aids.lexicon)
    corrects |= any(slot.kind == "address" for slot in flow.slots) and addresses.has_a_part(note.text)
    goes_on = any(start.flow == flow.name or (start.note and start.note.scope == "also") for start in starts)
    return not (asks_first or corrects or goes_on)


def pressed(note: Details, view: View, aids: Aids) -> tuple[list[Command], Details]:
    """The button that words such as "the second one" stand for, and the note without them."""
    fields = {"order": "orders", "replacement": "wanted", "refund_method": "pay", "address": "source"}
    slot, offered = view.asked_slot, [one for one in view.dialogue.buttons.values() if isinstance(one[0], Set)]
    if note.stance == "yes" and note.is_empty() and len(offered) == 1 and view.awaiting in ("address", "replacement"):
        return offered[0], Details()
    field = "pay" if slot and slot.kind == "payment" else fields.get(view.awaiting or "")
    words = " ".join(note.orders) if field == "orders" else getattr(note, field) if field else None
    if not (field and words and (button := button_by_place(words, view, aids))):
        return [], note
    return button, note.model_copy(
        update={field: [] if field == "orders" else None, "refund_to": None, "answers": None}
    )


def button_by_place(words: str, view: View, aids: Aids) -> list[Command] | None:
    lexicon, slot = aids.lexicon, view.asked_slot
    is_a_list = view.awaiting in ("order", "replacement", "refund_method", "request") or (
        slot and slot.kind in ("choice", "line", "payment", "address")
    )
    says_more = (
        lexicon.naming_words(words) or lexicon.days_ago(words, view.case.today) or lexicon.has("negation", words)
    )
    if not is_a_list or says_more or (place := lexicon.ordinal(words)) is None:
        return None
    listed = [
        one
        for one in view.dialogue.buttons.values()
        if isinstance(one[0], Set | Describe) or view.awaiting == "request"
    ]
    listed = [one for one in listed if not (isinstance(one[0], Set) and one[0].value == "")]
    listed = [one for one in listed if not (isinstance(one[0], Describe) and one[0].order is None)]
    is_about_time = view.awaiting == "order" and (place == -1 or lexicon.has("oldest", words))
    return listed[place] if -len(listed) <= place < len(listed) and not is_about_time else None
