"""Whether a request is a new one, or continues, replaces or revives one that the chat has already."""

from collections.abc import Iterable
from dataclasses import replace

from agent.applying import apply
from agent.commands import Abandon, Command, Resume, Start
from agent.dialogue import Request
from agent.understanding.items import Bought
from agent.understanding.notes import Details
from agent.understanding.view import Aids, View
from policies.orders import lookup_key

# Each pair is one thing to a customer, and the order's status says which it is.
TWINS = ({"create_exchange", "change_items"},)


def placed(first: list[Command], starts: Iterable[Start], view: View, aids: Aids) -> list[Command]:
    """`first` are the commands that come before them."""
    commands, is_first, started = list(first), True, set[str]()
    for start in starts:
        # Two of a kind in one message stay apart, unless they turn out to be for one order.
        is_another = start.flow in started
        commands += [start] if is_another else _placing(start, after(view, commands), aids, is_first=is_first)
        started.add(start.flow)
        is_first &= not view.flows[start.flow].writes
    for at in range(len(commands) - 1):
        if isinstance(commands[at], Abandon) and isinstance(commands[at + 1], Resume):
            return commands[:at] + commands[at + 2 :]  # it wasn't dropped, but changed
    return commands


def after(view: View, commands: list[Command]) -> View:
    return replace(view, dialogue=apply(view.dialogue, commands, view.flows)[0]) if commands else view


def _placing(start: Start, view: View, aids: Aids, *, is_first: bool) -> list[Command]:
    dialogue, note = view.dialogue, start.note or Details()
    for at, request in enumerate(dialogue.requests):
        if _continues(request, start, view, is_first=is_first):
            return [_into(at, start, view)]
    if not view.flows[start.flow].writes or not is_first:
        return [start]
    if dialogue.requests and note.scope != "also":
        is_a_fresh_start = note.is_a_change or not (view.request.lines.picks or view.on_screen)
        if view.request.flow == start.flow and is_a_fresh_start and not view.flows[start.flow].title:
            return [_into(0, start, view)]
        if _is_a_switch(view.request, start, view, aids):
            return [start.model_copy(update={"into": 0})]
        if note.is_a_change:
            return [Abandon(reply="dropped"), start]
        # They pass over the question to ask for something else, so that comes first.
        if view.awaiting not in (None, "identity", "code", "confirmation") and not view.request.notes:
            return [start.model_copy(update={"is_urgent": True})]
    if not dialogue.requests and dialogue.shelved and _is_a_switch(dialogue.shelved, start, view, aids):
        return [Resume(), start.model_copy(update={"into": 0})]
    return [start]


def _into(at: int, start: Start, view: View) -> Start:
    """Asked for again, a request also answers its open question."""
    note = start.note and start.note.model_copy(update={"answers": view.awaiting if at == 0 else None})
    return start.model_copy(update={"into": at, "flow": view.dialogue.requests[at].flow, "note": note})


def _continues(request: Request, start: Start, view: View, *, is_first: bool) -> bool:
    note = start.note or Details()
    is_the_same = request.flow == start.flow or {request.flow, start.flow} in TWINS
    # Taking one more thing off is a part of the change in hand.
    is_a_removal = (request.flow, start.flow) == ("change_items", "cancel_order") and not _is_about_the_order(
        note, view
    )
    is_for_another_order = bool(note.orders and not start.order) and (note.scope == "also" or not is_first)
    return (is_the_same or is_a_removal) and _is_for_its_order(request, start) and not is_for_another_order


def _is_about_the_order(note: Details, view: View) -> bool:
    return not note.items and (bool(note.orders) or view.awaiting not in ("replacement", "quantity"))


def _is_for_its_order(request: Request, start: Start) -> bool:
    return not (request.order and start.order) or lookup_key(request.order) == lookup_key(start.order)


def _is_a_switch(request: Request, start: Start, view: View, aids: Aids) -> bool:
    """Whether it is for the same goods as the request, by another route."""
    old, new, picks = view.flows[request.flow], view.flows[start.flow], request.lines.picks
    if not _is_for_its_order(request, start) or not old.writes or old.title or new.title:
        return False
    was_refused_for_its_goods = old.name == "cancel_order" and picks and request not in view.dialogue.requests
    if not ((old.is_about_goods or was_refused_for_its_goods) and new.is_about_goods):
        are_alternatives = all(one.is_about_goods or one.consent != "other" for one in (old, new))
        is_in_hand = request in view.dialogue.requests
        return are_alternatives and is_in_hand and not (picks or view.on_screen or (start.note and start.note.orders))
    named = [one.words for one in (start.note or Details()).items if aids.lexicon.naming_words(one.words)]
    if not picks:
        earlier = [mention.words for note in request.notes for mention in note.items]
        return not (named and earlier) or any(aids.items.are_alike(one, other) for one in named for other in earlier)
    return not named or names_a_pick(named, request, view, aids)


def names_a_pick(named: list[str], request: Request, view: View, aids: Aids) -> bool:
    order = view.case.order_called(request.order)
    lines = [Bought(order, line) for line in order.lines] if order else []
    found = {one.line.id for words in named for one in aids.items.find(words, lines, view.case.today).found}
    return bool(found & request.lines.picks.keys())
