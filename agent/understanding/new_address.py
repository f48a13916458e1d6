"""The address that a customer wants used: typed out, in pieces, or taken from another order or their account."""

from agent.understanding import addresses
from agent.understanding.notes import Details
from agent.understanding.order_words import described, names_the_place
from agent.understanding.view import Aids, View
from policies.orders import Address
from tools.slots.address import Draft, known_addresses

MOVES = ("change_address", "change_account_address")


def noted(draft: Draft, note: Details, view: View, aids: Aids, *, is_answer: bool) -> Draft:
    case = view.case
    current = case.its_order.shipping_address if case.its_order else case.customer.address if case.customer else None
    if note.place:
        return Draft(**note.place.model_dump())
    if typed := _typed(note, current):
        return addresses.merged(draft, typed)
    if (borrowed := _borrowed(note, current, view, aids, is_answer=is_answer)) is not None:
        return Draft(**borrowed.model_dump())
    if note.source or (note.answers in ("identity", "code", "order") and not note.address):
        return draft
    numbers = [order.number for order in case.their_orders] + [view.dialogue.claimed.postcode or ""] * (not is_answer)
    is_about_it = is_answer or note.answers == "confirmation" or note.address
    parts = addresses.parts_in(note.text, draft, numbers, aids.lexicon, is_answer=is_answer) if is_about_it else Draft()
    # A flat's number alone is added to the address that is there.
    is_an_addition = current and not draft.line1 and (parts.line2 or addresses.find(note.text, even_if_vague=True))
    return addresses.merged(Draft(**current.model_dump()) if current and is_an_addition else draft, parts)


def _typed(note: Details, current: Address | None) -> Draft | None:
    """A street, with whatever follows it. In "not 58 Depot Street, but 2 Oak Road", the first is the old one."""
    for text in filter(None, [note.text, note.address]):
        found = [one for one in addresses.find(text, even_if_vague=True) if not _is_the_old_one(one, current, note)]
        marked = [one for one in found if one.line1.casefold() in (note.address or "").casefold()]
        if found and (marked or not (note.source or note.address)):
            return (marked or found)[-1]
    return addresses.from_its_parts(note.address) if note.address else None


def _is_the_old_one(one: Draft, current: Address | None, note: Details) -> bool:
    is_marked = one.line1.casefold() in (note.address or "").casefold()
    return addresses.is_the_same_street(one, current) and not (is_marked and one.postcode)


def _borrowed(note: Details, current: Address | None, view: View, aids: Aids, *, is_answer: bool) -> Address | None:
    case, lexicon = view.case, aids.lexicon
    done = [one for one in case.actions if one.status == "succeeded" and one.tool in MOVES]
    moves = [one.arguments for one in done if isinstance(one.arguments.get("address"), dict)]
    given = [Address(**one["address"]) for one in moves]
    is_like_the_last = note.is_a_request and (note.scope == "also" or view.request.flow == MOVES[1])
    if (
        is_like_the_last
        and moves
        and moves[-1].get("order") != view.request.order
        and not (note.address or note.source)
    ):
        return given[-1]  # "and my other order too"
    words = note.source or (note.text if is_answer and not (note.address or addresses.has_a_part(note.text)) else "")
    if not (words and case.holds_the_account and case.customer):
        return None
    known = known_addresses(case, but=current)
    lenders = described(words, [one for one in case.their_orders if one.number != view.request.order], view, aids)
    clues: list[list[Address | None]] = [
        [one for one in known if names_the_place(words, one)],
        [one.shipping_address for one in lenders if one.shipping_address != current],
        [one.shipping_address for one in lenders],
        [current] if current and names_the_place(words, current) else [],
        [case.customer.address] if case.its_order and lexicon.has("on_file", words) else [],
        [*given[-1:]] if lexicon.has("same", words) else [],
        [*known] if lexicon.has("order", words) else [],
    ]
    return next((places[0] for places in clues if len(set(places)) == 1), None)
