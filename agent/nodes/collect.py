"""Finds the request's order among the customer's own, and has what they said matched against it."""

from dataclasses import replace
from datetime import timedelta

from agent import applying
from agent.applying import MAX_REQUESTS
from agent.commands import Command, Describe, Identify
from agent.dialogue import Dialogue
from agent.nodes.interpret import view_of
from agent.turn import Ask, Step, Turn, go
from agent.understanding.reading import Credentials
from agent.understanding.view import OrderClues
from policies.orders import Order, lookup_key
from tools.identity import Found
from tools.plans import Say, Words

MAX_CHOICES = 6
RECENT = timedelta(days=120)


def collect(turn: Turn) -> Step:
    dialogue = turn.dialogue
    if not dialogue.requests:
        number = next(iter(dialogue.claimed.numbers), None)
        named = _numbered(_look_up(turn, number), number)
        said = Say("found_order", number=named.number) if named else Say("menu")
        return go("identify", dialogue=dialogue.but(last_order=named and named.number), said=[said])
    if turn.flow.needs != "order":
        return _fill(turn, dialogue, None)
    number = dialogue.request.order
    found = _look_up(turn, number)
    named = _numbered(found, number)
    clues = turn.language.interpreter.which_order(view_of(turn, turn.consent), found, named)
    if not found or (number and not named and not clues.overrides_the_number):
        question = Say("not_on_account", number=number)
        return go("respond", ask=Ask("order" if found else "identity", question, _buttons(found)))
    dialogue = dialogue.but(requests=[*clues.requests, *dialogue.requests[1:]])
    candidates = [named] if named and not clues.overrides_the_number else _narrowed(turn, clues)
    if len(candidates) > 1 and not clues.means_all:
        buttons = _buttons(candidates)
        return go(
            "respond",
            dialogue=dialogue,
            ask=Ask("order", Say("ask_order", orders=[one for one, _ in buttons]), buttons),
        )
    copies = [dialogue.request.model_copy(update={"order": one.number}, deep=True) for one in candidates[:MAX_REQUESTS]]
    order = candidates[0]
    dialogue = dialogue.but(requests=[*copies, *dialogue.requests[1:]], last_order=order.number)
    if order.set_aside:
        why = f"{order.number} was set aside by an import: {order.set_aside}"
        return go("hand_off", dialogue=dialogue.having_checked(why), cause="set_aside")
    return _fill(turn, dialogue, order)


def _look_up(turn: Turn, number: str | None) -> list[Order]:
    requests = turn.dialogue.requests
    found: Found = turn.services.executor.call(
        "look_up_orders",
        turn.caller,
        numbers=[number] if number else [],
        products=bool(requests) and turn.flow.needs_products,
        older_too=bool(requests) and any(note.items for note in requests[0].notes),
    )
    return found.orders


def _fill(turn: Turn, dialogue: Dialogue, order: Order | None) -> Step:
    case = turn.case_of(order)
    view = replace(view_of(turn, turn.consent), dialogue=dialogue, case=case)
    commands = turn.language.interpreter.fill_slots(view)
    is_read = dialogue.holding(dialogue.request.model_copy(update={"notes": []}))
    filled, said = applying.apply(is_read, commands, turn.services.flows)
    if len(filled.requests) < len(dialogue.requests):
        return go("identify", dialogue=filled, said=said)
    flow = turn.services.flows[filled.request.flow]
    return go("plan", dialogue=filled, said=said, case=case, topic=turn.topic if flow is turn.flow else flow.topic)


def _numbered(found: list[Order], number: str | None) -> Order | None:
    """A verified customer may leave off the prefix: 10482 is SO-10482."""

    def is_it(key: str) -> bool:
        return key == lookup_key(number or "") or key.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == number

    return next((order for order in found if number and is_it(lookup_key(order.number))), None)


def _narrowed(turn: Turn, clues: OrderClues) -> list[Order]:
    """Each consideration keeps the orders that fit it, unless none do."""
    found, flow = clues.orders, turn.flow
    in_view = [order for order in found if order.number == turn.dialogue.last_order]
    if (clues.is_the_last or flow.follows_the_last_order) and not clues.is_by_goods:
        found = list(filter(flow.suits, in_view)) or found
    suitable = [order for order in found if order.set_aside or flow.suits(order)]
    if not suitable and not clues.is_by_goods:
        # Any choice would end in a refusal, so explain with the order in view, or the latest.
        return in_view or found[:1]
    found = suitable or found
    # Of the same thing bought twice, last week's is meant and not last year's.
    return [order for order in found if turn.now - order.placed_at < RECENT] or found


def _buttons(found: list[Order]) -> list[tuple[Words, list[Command]]]:
    return [
        (Say("order_label", order=one), [Describe(order=one.number), Identify(given=Credentials(numbers=[one.number]))])
        for one in found[:MAX_CHOICES]
    ]
