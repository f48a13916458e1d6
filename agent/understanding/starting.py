"""The flows that a message starts, each with its order and its note."""

from agent.commands import Command, Resume, Start
from agent.understanding import item_numbers
from agent.understanding.labels import REQUESTS
from agent.understanding.new_address import MOVES
from agent.understanding.notes import Credentials, Details, Mention
from agent.understanding.noting import note_of
from agent.understanding.states import FLOWS, VALUES
from agent.understanding.values import gives_a_value
from agent.understanding.view import Aids, View
from agent.understanding.wishes import SWAPS, Wish
from policies.conditions import FAULTS
from policies.orders import lookup_key

# Below the first, the customer is asked what they mean. An act above the second is offered.
CLEAR, POSSIBLE = 0.45, 0.25
ALTERNATIVES = ("cancel_order", "create_return")


def starts_of(wishes: list[Wish], given: Credentials, view: View, aids: Aids) -> list[Start]:
    """One for each wish, and for each order number in it."""
    notes = [note_of(wish.parts, None, aids.lexicon) for wish in wishes]
    flows = [FLOWS[wish.act or ""] for wish in wishes]
    if (
        flows.count(MOVES[1]) == 1
        and MOVES[0] not in flows
        and _names_only_an_order(notes[flows.index(MOVES[1])], aids)
    ):
        flows[flows.index(MOVES[1])] = MOVES[0]
    # "Change the order's address and my account's to …"
    moves = [note for note, flow in zip(notes, flows, strict=True) if flow in MOVES]
    for note in (one for one in moves if not one.address):
        if lender := next((one for one in moves if one.address or (one.source and not note.source)), None):
            note.address, note.source = lender.address, lender.source
    _share_between_alternatives([note for note, flow in zip(notes, flows, strict=True) if flow in ALTERNATIVES])
    # An order that can be cancelled has nothing to send back, so those two can't share a number.
    is_shared = len(given.numbers) == 1 and not set(ALTERNATIVES) <= set(flows)
    starts = []
    for wish, flow, note in zip(wishes, flows, notes, strict=True):
        note.is_a_request = True
        note.numbers = [number for number in given.numbers if lookup_key(number) in lookup_key(note.text)]
        if flow == MOVES[0] and len(note.numbers) == 2 and not note.address and aids.lexicon.has("same", note.text):
            # One of them only lends its address, and the flow knows which can be changed.
            note.source, note.orders, note.numbers = note.text, note.numbers, []
        if view.flows[flow].needs_products and view.flows[flow].writes:
            item_numbers.noted(note, view.case)
        _point_at_the_last_goods(note, flow, view)
        shared: list[str | None] = [given.numbers[0] if is_shared and not note.orders else None]
        values = VALUES.get(wish.act or "", {})
        starts += [Start(flow=flow, order=one, values=values, note=note) for one in note.numbers or shared]
    return starts


def _names_only_an_order(note: Details, aids: Aids) -> bool:
    """In "send that order to my default address", the account only lends its address."""
    return bool(note.orders) and not aids.lexicon.has("on_file", note.text.replace(note.source or "|", " "))


def _share_between_alternatives(notes: list[Details]) -> None:
    """In "cancel or return everything", both are about the same goods."""
    bare = [note for note in notes if not (note.items or note.orders or any(map(str.isdigit, note.text)))]
    if len(notes) == 2 and len(bare) == 1:
        full = notes[1] if notes[0] is bare[0] else notes[0]
        bare[0].items, bare[0].orders = [one.model_copy() for one in full.items], full.orders
        full.is_if_possible = bare[0].is_if_possible = True


def _point_at_the_last_goods(note: Details, flow: str, view: View) -> None:
    """After "is the lamp made in black?", "then swap it" is about the lamp."""
    is_about_goods = view.flows[flow].is_about_goods or flow in ("product_options", "order_cost")
    if is_about_goods and not (note.items or note.orders or note.kept or note.numbers or view.in_hand):
        note.items = [Mention(words=name) for name in view.dialogue.last_goods]


def doubts(wishes: list[Wish], starts: list[Start], view: View) -> list[Start]:
    """The requests to choose from, if the reader can't tell which the message makes."""
    if len(wishes) != 1 or len(starts) != 1 or (view.in_hand and view.in_hand.name == starts[0].flow):
        return []
    part = max(wishes[0].parts, key=lambda one: one.chances.get(wishes[0].act or "", 0))
    chances = {act: part.chances.get(act, 0) for act in REQUESTS if act in FLOWS}
    if sum(chances[act] for act in chances if FLOWS[act] == starts[0].flow or {act, part.act} <= set(SWAPS)) >= CLEAR:
        return []
    acts = sorted((act for act in chances if chances[act] >= POSSIBLE), key=lambda act: -chances[act])
    choices = {FLOWS[act]: {"flow": FLOWS[act], "values": VALUES.get(act, {})} for act in acts}
    return [starts[0].model_copy(update=choice) for choice in choices.values()] if len(choices) > 1 else []


def unasked(note: Details, view: View, aids: Aids) -> list[Command]:
    """With no request in hand, some remarks leave only one thing to do."""
    dialogue, facts = view.dialogue, [note, *note.items]
    how, last = dialogue.ending or ("", "")
    if shelved := dialogue.shelved:
        flow = view.flows[shelved.flow]
        is_for_a_plugin = aids.lexicon.has("retry", note.text) or gives_a_value(flow, note.text, view, aids.lexicon)
        gives_a_fact = any(one.given() for one in facts) or note.pay or note.address or note.source or note.refund_to
        names_goods = (note.items or note.orders) and (note.is_a_change or note.scope or "?" not in note.text)
        if is_for_a_plugin if flow.title else gives_a_fact or names_goods:
            return [Resume()]
    if how == "done" and not note.items:
        return []
    if any(one.wanted for one in facts) and (note.items or dialogue.last_goods):
        _point_at_the_last_goods(note, "create_exchange", view)
        return [Start(flow="create_exchange")]
    if reasons := [one.reason for one in facts if one.reason]:
        # "The lamp arrived broken" asks for nothing.
        return [Start(flow="create_return")] if note.items or reasons[0] in (*FAULTS, "fit") else []
    is_the_same_again = (how == "told" or note.scope == "also") and last in view.flows and (note.items or note.orders)
    return [Start(flow=last)] if is_the_same_again else []
