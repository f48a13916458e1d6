"""Settles which lines of the order the request is for."""

from agent import picks
from agent.turn import Turn
from agent.understanding.reading import Details, Mention, Reading
from policies.orders import Line


def choose_items(turn: Turn) -> str:
    request, order = turn.request, turn.case.order
    notes, request.notes = request.notes, []
    if turn.before.awaiting == "items":
        _take_yes_or_no(turn, notes)
        if turn.reading.stance == "no" and not request.picks and all(note.is_empty() for note in notes):
            turn.say("not_this_order")
            turn.finish()
            return "next"
    had_picks = bool(request.picks)
    for note in notes:
        picks.apply(turn, note)
    if had_picks and not request.picks and not request.unclear:
        turn.say("dropped")
        turn.finish()
        return "next"

    # With nothing left to send back or nothing delivered, which item is beside the point.
    free = [line for line in order.lines if order.units_left(line)]
    may_withdraw = order.status == "shipped" and turn.case.rule_set.rules.eu_withdrawal
    if not request.picks and not (free and (may_withdraw or any(map(order.has_arrived, free)))):
        request.unclear = []
        picks.select(request, list(order.lines))
    elif not request.picks and not request.unclear and len(free) == 1:
        picks.select(request, free)
    if request.picks and not request.unclear:
        return "chosen"

    unclear = request.unclear[0] if request.unclear else None
    lines = [order.line(line) for line in unclear.among] if unclear and unclear.among else free
    lines = [line for line in lines if line.id not in request.picks] or lines
    request.about = [line.id for line in lines]
    missing = unclear.mention.words if unclear and (unclear.is_guess or not unclear.among) else None
    buttons = {line.title: _naming(line) for line in lines}
    if len(lines) > 1 and not missing:
        buttons[turn.word("button_all", count=len(lines))] = _naming(*lines)
    turn.ask("items", "ask_items", buttons, kind=request.kind, number=order.number, lines=lines, missing=missing)
    return "asked"


def _take_yes_or_no(turn: Turn, notes: list[Details]) -> None:
    """Answers to "is it this one?" and "did you mean anything else?"."""
    request, stance = turn.request, turn.reading.stance
    if stance == "yes" and len(request.about) == 1 and not any(note.items for note in notes):
        notes.append(Details(items=[Mention(line=request.about[0])]))
    elif stance == "no" and request.picks:
        request.unclear = []


def _naming(*lines: Line) -> Reading:
    return Reading(details=Details(items=[Mention(line=line.id) for line in lines]))
