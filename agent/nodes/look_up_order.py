"""Finds the order that the request is about, among those that the customer has proved to be theirs."""

from collections.abc import Callable
from datetime import timedelta

from agent.requests import MAX_REQUESTS, take_as_withdrawal
from agent.state import Request
from agent.turn import Case, Turn
from agent.understanding.items import Bought, in_period
from agent.understanding.reading import Credentials, Kind, Mention, Reading
from policies.orders import Order, lookup_key
from shop import rule_sets
from tools.builtin.identity import Found

MAX_CHOICES = 6
OUTCOMES: dict[Kind, str] = {
    "return": "goods",
    "exchange": "goods",
    "cancel": "whole_order",
    "withdraw": "whole_order",
    "tool": "tool",
}


def _has_goods_to_send(order: Order) -> bool:
    return any(order.has_arrived(line) and order.units_left(line) for line in order.lines)


SUITS: dict[Kind, Callable[[Order], bool]] = {
    "return": _has_goods_to_send,
    "exchange": _has_goods_to_send,
    "cancel": lambda order: order.status == "pending",
    "withdraw": lambda order: bool(order.claims),
    "refund_status": lambda order: bool(order.claims or order.refunded) or order.status == "cancelled",
    "order_status": lambda order: order.status in ("pending", "shipped"),
    "contents": lambda order: True,
    "tool": lambda order: order.status != "cancelled",
}


def look_up_order(turn: Turn) -> str:
    dialogue = turn.dialogue
    if dialogue.requests and turn.request.tool and turn.services.plugins[turn.request.tool].needs != "order":
        return "tool"
    number = turn.request.order if dialogue.requests else next(iter(dialogue.claimed.numbers), None)
    wanted = {
        "numbers": [number] if number else [],
        "products": bool(dialogue.requests) and turn.request.kind == "exchange",
        "older_too": bool(dialogue.requests) and any(note.items for note in turn.request.notes),
    }
    found: Found = turn.services.executor.call("look_up_orders", turn.caller, **wanted)
    named = [order for order in found.orders if number and _is_numbered(order, number)]
    if not dialogue.requests:
        dialogue.last_order = named[0].number if named else None
        turn.say("found_order" if named else "menu", **{"number": named[0].number} if named else {})
        return "next"
    if number and not named and turn.before.awaiting == "order" and _describes_an_order(turn, found.orders):
        number = None
    if not found.orders or (number and not named):
        buttons = _buttons(turn, found.orders)
        turn.ask("order" if buttons else "identity", "not_on_account", buttons, number=number)
        return "asked"

    if named and _has_moved(turn, named[0], found.orders):
        named, turn.request.picks, turn.request.unclear, turn.request.explained = [], {}, [], []
    candidates = named or _narrow(turn, found.orders)
    if len(candidates) > 1 and _means_every_order(turn):
        others = [
            turn.request.model_copy(update={"order": one.number}, deep=True) for one in candidates[1:MAX_REQUESTS]
        ]
        dialogue.requests[1:1] = others
    elif len(candidates) > 1:
        shown = candidates[:MAX_CHOICES]
        turn.ask("order", "ask_order", _buttons(turn, shown), orders=[_label(turn, order) for order in shown])
        return "asked"
    order = candidates[0]
    turn.request.order = dialogue.last_order = order.number
    if order.set_aside:
        dialogue.checked = [*dialogue.checked[-9:], f"{order.number} was set aside by an import: {order.set_aside}"]
        turn.cause = "set_aside"
        return "person"
    with turn.services.database.read() as db:
        turn.case = Case(order, rule_sets.in_force(db, order.placed_at))
    take_as_withdrawal(turn)
    return OUTCOMES.get(turn.request.kind, "status")


def _has_moved(turn: Turn, order: Order, orders: list[Order]) -> bool:
    """Whether a correction names, in place of the items in hand, only things that are on other orders."""
    request, reading = turn.request, turn.reading
    if (
        not (request.picks and request.notes and (reading.wishes or reading.has("change")))
        or request.notes[-1].scope == "also"
    ):
        return False
    note, bought = request.notes[-1], [Bought(one, line) for one in orders for line in one.lines]
    matches = [
        turn.language.finder.find(one.words, bought, turn.today, loosely=False, within=note.text) for one in note.items
    ]
    homes = {one.order.number for match in matches if match.is_specific for one in match.found}
    return bool(homes) and order.number not in homes


def _describes_an_order(turn: Turn, orders: list[Order]) -> bool:
    """Whether the customer, told that a number isn't theirs, has picked one of their orders in words."""
    text = turn.text
    bought = [Bought(order, line) for order in orders for line in order.lines]
    return bool(
        turn.language.finder.named_in(text, bought) or in_period(text, orders, turn.language.lexicon, turn.today)
    )


def _means_every_order(turn: Turn) -> bool:
    lexicon, request = turn.language.lexicon, turn.request
    if turn.before.awaiting == "order" and lexicon.means_all(turn.text):
        return True
    asks_for_all = any(lexicon.means_all(note.text) and lexicon.has("orders", note.text) for note in request.notes)
    # Reading several orders out costs nothing, and saves a question.
    return asks_for_all or (
        request.kind == "contents" and any(lexicon.has("orders", note.text) for note in request.notes)
    )


def _is_numbered(order: Order, number: str) -> bool:
    """A verified customer may leave off the prefix: 10482 is SO-10482."""
    key = lookup_key(order.number)
    return key == lookup_key(number) or (number.isdecimal() and key.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == number)


def _narrow(turn: Turn, orders: list[Order]) -> list[Order]:
    """Each clue keeps the orders that fit it, unless none do."""
    request, lexicon = turn.request, turn.language.lexicon
    if len(orders) == 1:
        return orders
    with_items = _with_items(turn, orders)
    orders = with_items or orders
    for note in reversed(request.notes):
        orders = in_period(note.text, orders, lexicon, turn.today) or orders
    is_about_last = turn.before.offer in ("return", "cancel") or any(
        lexicon.has("this_order", note.text) for note in request.notes
    )
    if (is_about_last or request.kind not in ("return", "exchange", "cancel")) and not with_items:
        current = [order for order in orders if order.number == turn.dialogue.last_order]
        orders = list(filter(SUITS[request.kind], current)) or orders
    suitable = [order for order in orders if order.set_aside or SUITS[request.kind](order)]
    if not suitable and not with_items:
        # Any choice would end in a refusal, so explain with the order in view, or the latest.
        return [order for order in orders if order.number == turn.dialogue.last_order] or orders[:1]
    orders = suitable or orders
    # Of the same thing bought twice, last week's is meant and not last year's.
    recent = [order for order in orders if turn.now - order.placed_at < timedelta(days=120)]
    return recent or orders


def _with_items(turn: Turn, orders: list[Order]) -> list[Order]:
    request, finder = turn.request, turn.language.finder
    bought = [Bought(order, line) for order in orders for line in order.lines]
    for note in reversed(request.notes):
        matches = [
            (mention, finder.find(mention.words, bought, turn.today, within=note.text)) for mention in note.items
        ]
        homes = [
            (mention, {one.order.number for one in match.found}) for mention, match in matches if match.is_specific
        ]
        homes = [(mention, numbers) for mention, numbers in homes if numbers]
        if not homes and (named := finder.named_in(note.text, bought)) and not note.kept:
            homes = [(Mention(), {one.order.number for one in named})]
        if not homes:
            continue
        # Items that share no order make requests of their own.
        groups: list[tuple[set[str], list[Mention]]] = []
        for mention, its_numbers in sorted(homes, key=lambda home: len(home[1])):
            group = next((group for group in groups if group[0] & its_numbers), None)
            if group is None:
                groups.append(group := (its_numbers, []))
            group[0].intersection_update(its_numbers)
            group[1].append(mention)
        for _, mentions in reversed(groups[1:]):
            note.items = [mention for mention in note.items if mention not in mentions]
            apart = note.model_copy(update={"items": mentions, "text": ""})
            turn.dialogue.requests.insert(1, Request(kind=request.kind, notes=[apart], refund_to=request.refund_to))
        numbers = groups[0][0]
        # "The one that came with the wok"
        beside = {one.order.number for words in note.kept for one in finder.named_in(words, bought)}
        return [order for order in orders if order.number in (numbers & beside or numbers)]
    return []


def _buttons(turn: Turn, orders: list[Order]) -> dict[str, Reading]:
    return {
        _label(turn, order): Reading(credentials=Credentials(numbers=[order.number])) for order in orders[:MAX_CHOICES]
    }


def _label(turn: Turn, order: Order) -> str:
    return turn.word("order_label", order=order)
