"""Files what a message says under the right request: a new one, the one in hand, or one that it revives."""

from agent.state import Request
from agent.turn import Turn
from agent.understanding.items import Bought
from agent.understanding.lexicon import ALL_UNITS
from agent.understanding.reading import Details, Mention, Wish
from agent.understanding.values import read_value
from policies.conditions import FAULTS
from policies.orders import lookup_key
from storage import orders

GOODS = ("return", "exchange")
ENQUIRIES = ("order_status", "refund_status", "contents")
MAX_REQUESTS = 8


def take(turn: Turn) -> None:
    reading, dialogue = turn.reading, turn.dialogue
    dropped = set(map(lookup_key, reading.credentials.dropped))
    if dropped and len(dialogue.requests) > 1:
        dialogue.requests = [one for one in dialogue.requests if lookup_key(one.order or "") not in dropped]

    for index, wish in enumerate(_with_orders(reading.wishes, reading.credentials.numbers)):
        if wish.tool and wish.order and not _is_an_order(turn, wish):
            wish.order, reading.credentials.numbers = None, []
        _note(_request_for(turn, wish, is_first=index == 0), wish.details, wish.order)
    if not reading.wishes:
        _continue(turn, reading.details, next(iter(reading.credentials.numbers), None))
    if len(dialogue.requests) > MAX_REQUESTS:
        turn.say("too_many_requests", count=MAX_REQUESTS)
        del dialogue.requests[MAX_REQUESTS:]


def take_as_withdrawal(turn: Turn) -> None:
    """Where the law gives that right, "I withdraw from the order" is a return once the order has left."""
    request, order, lexicon = turn.request, turn.case.order, turn.language.lexicon
    note = next((note for note in reversed(request.notes) if lexicon.has("withdrawal", note.text)), None)
    if not (note and turn.case.rule_set.rules.eu_withdrawal and request.kind in ("cancel", "withdraw", "return")):
        return
    if request.kind != "withdraw" or not lexicon.has("a_return", note.text):
        request.kind, turn.topic = ("cancel", "cancel_order") if order.status == "pending" else ("return", "return")
        if not turn.language.finder.named_in(note.text, [Bought(order, line) for line in order.lines]):
            note.items = [Mention(line=line.id, count=ALL_UNITS) for line in order.lines if order.units_left(line)]


def _is_an_order(turn: Turn, wish: Wish) -> bool:
    """In "is voucher SAVE100 valid?", the number is the plug-in's argument."""
    credentials = turn.reading.credentials
    is_marked = turn.language.lexicon.has("order", wish.details.text) or credentials.email or credentials.postcode
    return bool(is_marked) and turn.services.plugins[wish.tool or ""].needs != "nothing"


def _with_orders(wishes: list[Wish], numbers: list[str]) -> list[Wish]:
    """Each wish takes the order numbers in its own words, or else the message's only one."""
    # An order that can be cancelled has nothing to send back, so those two wishes can't share a number.
    is_mixed = len(wishes) > 1 and any(wish.kind == "cancel" for wish in wishes)
    placed = []
    for wish in wishes:
        own = [number for number in numbers if lookup_key(number) in lookup_key(wish.details.text)]
        shared = numbers if len(numbers) == 1 and not is_mixed else []
        placed += [wish.model_copy(update={"order": number}, deep=True) for number in own or shared] or [wish]
    return placed


def _request_for(turn: Turn, wish: Wish, *, is_first: bool) -> Request:
    dialogue, queue = turn.dialogue, turn.dialogue.requests
    is_extra = wish.details.scope == "also" or len(turn.reading.wishes) > 1
    for request in queue:
        if (request.kind, request.tool) == (wish.kind, wish.tool) and _same_order(request, wish):
            return request
    if queue and is_first and not is_extra and not (wish.tool or turn.request.tool):
        if turn.request.kind == wish.kind and (turn.reading.has("change") or not turn.request.picks):
            return turn.request
        if _is_switch(turn, turn.request, wish):
            return _switch(turn.request, wish)
    if not queue and dialogue.shelved and _is_switch(turn, dialogue.shelved, wish):
        queue.append(_switch(dialogue.shelved, wish))
        dialogue.shelved = None
        return turn.request

    request = Request(kind=wish.kind, tool=wish.tool)
    # A question about an order is answered at once, and then the request in hand carries on.
    only_reads = wish.kind in ENQUIRIES or (wish.tool and not turn.services.plugins[wish.tool].writes)
    jumps_queue = only_reads and bool(turn.before.requests)
    queue.insert(0 if jumps_queue else len(queue), request)
    if is_first and turn.before.requests and not jumps_queue:
        turn.say("queued", kind=wish.kind)
    dialogue.shelved = None
    return request


def _same_order(request: Request, wish: Wish) -> bool:
    return not (request.order and wish.order) or lookup_key(request.order) == lookup_key(wish.order)


def _is_switch(turn: Turn, request: Request, wish: Wish) -> bool:
    """Whether the wish is for the same goods as the request, by another route."""
    if not _same_order(request, wish) or wish.kind in ENQUIRIES or wish.tool or request.tool:
        return False
    if request.kind not in GOODS or wish.kind not in GOODS:
        return not request.picks and request in turn.dialogue.requests
    finder = turn.language.finder
    named = [mention.words for mention in wish.details.items if finder.lexicon.naming_words(mention.words)]
    if not request.picks:
        earlier = [mention.words for note in request.notes for mention in note.items]
        return not (named and earlier) or any(finder.are_alike(new, old) for new in named for old in earlier)
    with turn.services.database.read() as db:
        order = orders.get(db, request.order or "")
    lines = [Bought(order, line) for line in order.lines] if order else []
    found = {one.line.id for words in named for one in finder.find(words, lines, turn.today).found}
    return not named or bool(found & request.picks.keys())


def _switch(request: Request, wish: Wish) -> Request:
    request.kind, request.explained = wish.kind, []
    return request


def _continue(turn: Turn, details: Details, number: str | None) -> None:
    dialogue, queue = turn.dialogue, turn.dialogue.requests
    has_reason = [one.reason for one in (details, *details.items) if one.reason]
    if not queue and dialogue.shelved and _revives(turn, dialogue.shelved, details):
        queue.append(dialogue.shelved)
        dialogue.shelved = None
    elif not queue and has_reason and (details.items or has_reason[0] in (*FAULTS, "fit")):
        # "The lamp arrived broken" asks for nothing, but there is one thing to do about it.
        queue.append(Request(kind="return"))
    if not queue:
        return
    named = [one for one in queue if number and one.order and lookup_key(one.order) == lookup_key(number)]
    if named:
        queue.insert(0, queue.pop(queue.index(named[0])))
    _note(turn.request, details, number)


def _revives(turn: Turn, request: Request, details: Details) -> bool:
    """Whether the message brings something new to a request that was refused or declined."""
    if request.tool is None:
        return not details.is_empty()
    return turn.language.lexicon.has("retry", details.text) or gives_a_value(turn, request, details)


def gives_a_value(turn: Turn, request: Request, details: Details) -> bool:
    parameters, lexicon = turn.services.parameters[request.tool or ""], turn.language.lexicon
    return any(read_value(one, details.text, lexicon, turn.today, is_answer=False) is not None for one in parameters)


def _note(request: Request, details: Details, number: str | None) -> None:
    if number and lookup_key(number) != lookup_key(request.order or ""):
        request.order, request.picks, request.unclear, request.explained = number, {}, [], []
    request.refund_to = details.refund_to or request.refund_to
    # The notes of a customer who never gets as far as an order mustn't grow without end.
    request.notes = [*request.notes, details]
    del request.notes[3:-5]
