"""Fills the slots of the request in hand from its notes, now that there are candidates to match them against."""

from typing import Any

from agent.commands import Abandon, Command, Set, Start
from agent.understanding import addresses
from agent.understanding.credentials import RETURN_NUMBER
from agent.understanding.items import Bought, in_period
from agent.understanding.lexicon import contains, words_of
from agent.understanding.listed_lines import ListedLines
from agent.understanding.options import named_values
from agent.understanding.reading import Details, Mention
from agent.understanding.tagged_lines import TaggedLines
from agent.understanding.values import read_value
from agent.understanding.variants import match_variants
from agent.understanding.view import Aids, View
from policies.orders import Address, lookup_key
from tools.flow import Flow
from tools.slots.address import Draft
from tools.slots.lines import ALL_UNITS, Picked
from tools.slots.slot import Slot

CANCEL_REASONS = ("changed_mind", "mistake", "late")


def commands_for(view: View, aids: Aids) -> list[Command]:
    notes = [note.model_copy(deep=True) for note in view.request.notes]
    flow = view.flows[_as_a_withdrawal(notes, view, aids) or _once_delivered(notes, view) or view.request.flow]
    commands: list[Command] = [Start(flow=flow.name, into=0)] if flow.name != view.request.flow else []
    values = dict(view.request.values)
    for note in notes:
        # It is kept even by a flow that has no use for it, since that may turn into one that has.
        values |= {"refund_to": note.refund_to} if note.refund_to and not flow.title else {}
        values |= {"wants_it_elsewhere": True} if note.names_elsewhere and not flow.title else {}
        for slot in flow.slots:
            if (value := _value(slot, note, values, flow, view, aids)) is not None:
                values[slot.name] = value
    commands += [
        Set(slot=name, value=value) for name, value in values.items() if value != view.request.values.get(name)
    ]
    return (
        [*commands, _lines(notes, flow, view, aids)] if any(slot.kind == "lines" for slot in flow.slots) else commands
    )


def _as_a_withdrawal(notes: list[Details], view: View, aids: Aids) -> str | None:
    """Where the law gives that right, "I withdraw from the order" is a return once the order has left."""
    lexicon, flow = aids.lexicon, view.request.flow
    note = next((note for note in reversed(notes) if lexicon.has("withdrawal", note.text)), None)
    if not (note and flow in ("cancel_order", "withdraw_return", "create_return") and view.case.rules.eu_withdrawal):
        return None
    if flow == "withdraw_return" and lexicon.has("a_return", note.text):
        return None
    order = view.case.order
    if not aids.items.named_in(note.text, view.bought):
        note.items = [Mention(line=line.id, count=ALL_UNITS) for line in order.lines if order.units_left(line)]
    return "cancel_order" if order.status == "pending" else "create_return"


def _once_delivered(notes: list[Details], view: View) -> str | None:
    """ "Make it a medium" changes an order that is still pending, and otherwise is an exchange."""
    if view.request.flow != "change_items" or view.case.order.status != "delivered":
        return None
    return next((note.otherwise for note in notes if note.otherwise), None)


def _lines(notes: list[Details], flow: Flow, view: View, aids: Aids) -> Command:
    lines, stance = view.request.lines.model_copy(deep=True), notes[-1].stance if notes else None
    had_picks, cues = bool(lines.picks), aids.words_of(flow.name, "lines")
    if view.awaiting == "items" and stance == "no" and all(note.is_empty() for note in notes):
        if not had_picks and not (cues and aids.items.named_in(notes[-1].text, view.bought)):
            return Abandon(reply="not_this_order")
        lines.unclear = []
    if (
        view.awaiting == "items"
        and stance == "yes"
        and len(view.request.about) == 1
        and not any(one.items for one in notes)
    ):
        notes.append(Details(items=[Mention(line=view.request.about[0])]))
    for note in notes:
        (ListedLines(lines, view, aids, cues) if cues else TaggedLines(lines, view, aids)).take(note)
        _note_a_fact(lines, note, view)
    if flow.needs_products:
        match_variants(lines, view, aids)
    has_dropped_all = had_picks and not (lines.picks or lines.unclear)
    return Abandon(reply="dropped") if has_dropped_all else Set(slot="lines", value=lines)


def _note_a_fact(lines: Picked, note: Details, view: View) -> None:
    if note.answers and note.answers in view.case.rules.facts and note.stance in ("yes", "no"):
        for line in set(view.request.about) & lines.picks.keys():
            lines.picks[line].facts.setdefault(note.answers, note.stance == "yes")


def _value(slot: Slot, note: Details, values: dict[str, Any], flow: Flow, view: View, aids: Aids) -> Any:
    is_answer = note.answers == slot.name and not note.is_a_request
    match slot.kind:
        case "address":
            return (
                _address(Draft(**values.get(slot.name) or {}), note, view, aids, is_answer=is_answer).model_dump(
                    exclude_defaults=True
                )
                or None
            )
        case "return_number":
            return next((f"RMA-{number.upper()}" for number in RETURN_NUMBER.findall(note.text)), None)
        case "mentioned":
            return [one.line.id for one in aids.items.named_in(note.text, view.bought)] or None
        case "line":
            return _line(slot, note, view, aids, is_answer=is_answer)
        case "reason":
            given = next((one.reason for one in (note, *note.items) if one.reason), None)
            return given if given in CANCEL_REASONS else "other" if is_answer and note.text else None
        case "yes_no":
            return {"yes": True, "no": False}.get(note.stance or "") if is_answer else None
        case "choice" if not slot.choices or aids.words_of(flow.name, slot.name):
            return _choice(slot, note, flow, view, aids, is_answer=is_answer)
    return _plain(slot, note, flow, view, aids, is_answer=is_answer) if flow.title else None


def _plain(slot: Slot, note: Details, flow: Flow, view: View, aids: Aids, *, is_answer: bool) -> Any:
    asked, text, claimed = None if note.is_a_request else note.answers, note.text, view.dialogue.claimed
    if asked not in [one.name for one in flow.slots]:
        for credential in filter(None, [view.request.order, claimed.email, claimed.postcode]):
            text = text.replace(credential, " ")
    # With two dates to give, only the question says which one this is.
    is_only = [one.kind for one in flow.slots].count(slot.kind) == 1 or slot.kind == "choice"
    if not (
        is_answer or (is_only and asked not in [one.name for one in flow.slots if one.kind in ("text", "address")])
    ):
        return None
    # At the proposal, "make it 3" can only be about the tool's one number.
    corrects = asked == "confirmation" and slot.kind == "number"
    return read_value(slot, text, aids.lexicon, view.case.today, is_answer=is_answer or corrects)


def _line(slot: Slot, note: Details, view: View, aids: Aids, *, is_answer: bool) -> Any:
    if slot.is_many and is_answer and aids.lexicon.means_all(note.text):
        return [one.line.id for one in view.bought]
    parts = aids.lexicon.listed(note.text) if slot.is_many else [note.text]
    found = [aids.items.named_in(part, view.bought) for part in parts]
    if is_answer and not any(found):
        match = aids.items.find(note.text, view.bought, view.case.today)
        found = [] if match.is_guess else [match.found]
    ids = list(dict.fromkeys(named[0].line.id for named in found if len(named) == 1))
    return (ids if slot.is_many else ids[0]) if ids else None


def _choice(slot: Slot, note: Details, flow: Flow, view: View, aids: Aids, *, is_answer: bool) -> Any:
    """By the flow's own words for its values, or else by their labels. What is refused doesn't count."""
    words = aids.words_of(flow.name, slot.name)
    if slot.look_up and not (is_answer or note.answers == "confirmation"):
        return None
    labels = {} if words else {label: value for value, label in flow.choices(slot, view.case).items()}
    scores: dict[Any, float] = {}
    parts = aids.lexicon.listed(note.text, at_joins=bool(words))
    # "I'd have said a refund, but send it again"
    turn = max((at for at, part in enumerate(parts[:-1]) if aids.lexicon.has("but_no", part)), default=0)
    for wanted in map(aids.lexicon.before_a_refusal, parts[turn:]):
        said = words_of(wanted)
        scores |= {
            value: 1.0 for value, phrases in words.items() if any(contains(said, words_of(one)) for one in phrases)
        }
        named = named_values(wanted, labels, aids.lexicon) if labels else {}
        for label, score in named.items():
            scores[labels[label]] = scores.get(labels[label], 0) + score
    best = [value for value, score in scores.items() if score == max(scores.values())]
    if slot.is_many:
        return best or None
    return best[0] if len(best) == 1 else None


def _address(draft: Draft, note: Details, view: View, aids: Aids, *, is_answer: bool) -> Draft:
    case = view.case
    current = case.its_order.shipping_address if case.its_order else case.customer.address if case.customer else None
    # "Not 58 Depot Street, but 2 Oak Road"
    found = [
        one for one in addresses.find(note.text, even_if_vague=True) if not addresses.is_the_same_street(one, current)
    ]
    if found:
        return addresses.merged(draft, found[-1])
    if (borrowed := _borrowed(note, view, aids, is_answer=is_answer)) is not None:
        return Draft(**borrowed.model_dump())
    if note.answers in ("identity", "code", "order") and not note.is_a_request:
        return draft
    numbers = [order.number for order in case.their_orders] + [view.dialogue.claimed.postcode or ""] * (not is_answer)
    parts = addresses.parts_in(note.text, draft, numbers, aids.lexicon, is_answer=is_answer)
    # A flat's number alone is added to the address that is there.
    is_an_addition = current and not draft.line1 and (parts.line2 or addresses.find(note.text, even_if_vague=True))
    return addresses.merged(Draft(**current.model_dump()) if current and is_an_addition else draft, parts)


def _borrowed(note: Details, view: View, aids: Aids, *, is_answer: bool) -> Address | None:
    """The address of another of their orders, or of their account."""
    case, lexicon = view.case, aids.lexicon
    if (
        not (is_answer or lexicon.has("same_place", note.text) or lexicon.has("on_file", note.text))
        or not case.holds_the_account
    ):
        return None
    others = [one for one in case.their_orders if one.shipping_address and one.number != view.request.order]
    named = [one for one in others if lookup_key(one.number) in lookup_key(note.text)]
    named = named or [
        one.order for one in aids.items.named_in(note.text, [Bought(one, line) for one in others for line in one.lines])
    ]
    if not named and case.its_order and case.customer and lexicon.has("on_file", note.text):
        return case.customer.address
    if not named and lexicon.has("same_place", note.text) and lexicon.has("order", note.text):
        named = in_period(note.text, others, lexicon, case.today) or others
    places = {one.shipping_address for one in named}
    return places.pop() if len(places) == 1 else None
