"""What the customer's words say about which of their orders they mean."""

from agent.dialogue import Request
from agent.understanding.items import Bought, in_period
from agent.understanding.reading import Details, Mention
from agent.understanding.view import Aids, OrderClues, View
from policies.orders import Order, lookup_key
from tools.slots.lines import Picked


def clues(view: View, aids: Aids, theirs: list[Order], numbered: Order | None) -> OrderClues:
    request, lexicon, today = view.request.model_copy(deep=True), aids.lexicon, view.case.today
    bought = [Bought(order, line) for order in theirs for line in order.lines]
    latest = request.notes[-1] if request.notes else Details()
    has_moved = numbered is not None and _has_moved(request, numbered, bought, view, aids)
    if numbered and not has_moved:
        return OrderClues([numbered], [request])
    if has_moved:
        request.lines, request.told = Picked(blank=request.lines.blank), []
    # Told that a number isn't theirs, they may pick one of their orders in words.
    describes_one = view.awaiting == "order" and bool(
        aids.items.named_in(latest.text, bought) or in_period(latest.text, theirs, lexicon, today)
    )
    by_goods, others = _by_goods(request, bought, view, aids) if len(theirs) > 1 else (set(), [])
    found = [order for order in theirs if order.number in by_goods] or _by_number(request, theirs)
    for note in reversed(request.notes):
        found = in_period(note.text, found, lexicon, today) or found
    texts = [note.text for note in request.notes]
    is_the_last = view.dialogue.offer in view.flows or any(lexicon.has("this_order", text) for text in texts)
    return OrderClues(
        found,
        [request, *others],
        bool(by_goods),
        is_the_last,
        _means_all(view, aids, texts),
        has_moved or describes_one,
    )


def _by_number(request: Request, theirs: list[Order]) -> list[Order]:
    """Of two numbers in one request, the flow says which is the one to change."""
    said = lookup_key(" ".join(note.text for note in request.notes))
    named = [order for order in theirs if len(order.number) > 3 and lookup_key(order.number) in said]
    return named if len(named) > 1 else theirs


def _has_moved(request: Request, order: Order, bought: list[Bought], view: View, aids: Aids) -> bool:
    """Whether a correction names, in place of the items in hand, only things that are on other orders."""
    note = request.notes[-1] if request.notes else Details()
    if not (request.lines.picks and (note.is_a_request or note.is_a_change)) or note.scope == "also":
        return False
    matches = [
        aids.items.find(one.words, bought, view.case.today, loosely=False, within=note.text) for one in note.items
    ]
    homes = {one.order.number for match in matches if match.is_specific for one in match.found}
    return bool(homes) and order.number not in homes


def _means_all(view: View, aids: Aids, texts: list[str]) -> bool:
    lexicon = aids.lexicon
    if view.awaiting == "order" and texts and lexicon.means_all(texts[-1]):
        return True
    # Reading several orders out costs nothing, and saves a question.
    only_lists = view.request.flow in ("contents", "order_cost")
    return any(lexicon.has("orders", text) and (only_lists or lexicon.means_all(text)) for text in texts)


def _by_goods(request: Request, bought: list[Bought], view: View, aids: Aids) -> tuple[set[str], list[Request]]:
    """The orders that hold the goods. Goods that share no order make requests of their own."""
    for note in reversed(request.notes):
        if not (homes := _homes(note, bought, view, aids)):
            continue
        groups: list[tuple[set[str], list[Mention]]] = []
        for mention, numbers in sorted(homes, key=lambda home: len(home[1])):
            if (group := next((group for group in groups if group[0] & numbers), None)) is None:
                groups.append(group := (numbers, []))
            group[0].intersection_update(numbers)
            group[1].append(mention)
        apart = [note.model_copy(update={"items": mentions, "text": ""}) for _, mentions in groups[1:]]
        note.items = [one for one in note.items if not any(one in other.items for other in apart)]
        # "The one that came with the wok"
        beside = {one.order.number for words in note.kept for one in aids.items.named_in(words, bought)}
        shared = (
            {"refund_to": to}
            if (to := next((one.refund_to for one in reversed(request.notes) if one.refund_to), None))
            else {}
        )
        return groups[0][0] & beside or groups[0][0], [
            Request(flow=request.flow, notes=[one], values=request.values | shared) for one in apart
        ]
    return set(), []


def _homes(note: Details, bought: list[Bought], view: View, aids: Aids) -> list[tuple[Mention, set[str]]]:
    flow = view.flows[view.request.flow]
    if flow.consent == "other" and flow.writes and not flow.title:
        # The tagger doesn't know these flows' goods, and another order may be named just for comparison.
        suiting = [one for one in bought if flow.suits(one.order)]
        named = aids.items.named_in(note.text, suiting) or aids.items.named_in(note.text, bought)
        return [(Mention(), {one.order.number for one in named})] if named else []
    matches = [(one, aids.items.find(one.words, bought, view.case.today, within=note.text)) for one in note.items]
    homes = [
        (one, {found.order.number for found in match.found})
        for one, match in matches
        if match.is_specific and match.found
    ]
    if not homes and not note.kept and (named := aids.items.named_in(note.text, bought)):
        return [(Mention(), {one.order.number for one in named})]
    return homes
