"""What the customer's words say about which of their orders they mean."""

from agent.dialogue import Request
from agent.understanding.items import Bought, Match
from agent.understanding.notes import Details, Mention
from agent.understanding.order_words import described
from agent.understanding.view import Aids, OrderClues, View
from policies.orders import Order
from tools.slots.lines import Picked


def clues(view: View, aids: Aids, theirs: list[Order], numbered: Order | None) -> OrderClues:
    request = view.request.model_copy(deep=True)
    note = next((one for one in reversed(request.notes) if one.orders or one.numbers), Details())
    note = Details() if note.numbers else note
    meant = [order for words in note.orders for order in described(words, theirs, view, aids)]
    meant = [order for order in theirs if order in meant]
    means_all = (len(note.orders) > 1 and len(meant) == len(note.orders)) or _means_all(request, view, aids)
    # "Not that one, my other order". Told that a number isn't theirs, they may also pick an order in words.
    has_moved = bool(request.order and meant and numbered not in meant)
    if numbered and not has_moved and not (means_all and view.awaiting == "order"):
        return _within(numbered, request, theirs, view, aids)
    if has_moved:
        request.lines, request.told = Picked(blank=request.lines.blank), []
    homes, others, all_of_them = _by_goods(request, meant or theirs, view, aids)
    if meant and not homes and not _hold_the_goods(meant, request, view, aids):
        # "The speaker from a recent order" says more by the speaker.
        homes, others, all_of_them = _by_goods(request, theirs, view, aids)
    found = [order for order in theirs if order.number in homes] or meant or theirs
    found.sort(key=lambda order: order != numbered)
    for facts in (one for its in request.notes for one in (its, *its.items)) if means_all or all_of_them else ():
        facts.count = None if facts.count == len(found) > 1 else facts.count  # "both" counted the orders
    is_narrowed = bool(homes or meant)
    return OrderClues(
        found,
        [request, *others],
        is_narrowed=is_narrowed,
        is_the_last=view.dialogue.offer in view.flows,
        means_all=(means_all or all_of_them) and not others,
        overrides_the_number=has_moved or ((is_narrowed or means_all) and view.awaiting == "order"),
    )


def _means_all(request: Request, view: View, aids: Aids) -> bool:
    has, last = aids.lexicon.has, request.notes[-1] if request.notes else Details()
    spans = [words for note in request.notes for words in note.orders if not note.numbers or note.answers == "order"]
    is_in_a_span = any(has("orders", words) or has("every", words) for words in spans)
    is_the_answer = last.answers == "order" and has("every", last.text)
    # Reading several orders out costs nothing.
    return is_in_a_span or is_the_answer or (not view.flows[request.flow].writes and has("orders", last.text))


def _hold_the_goods(orders: list[Order], request: Request, view: View, aids: Aids) -> bool:
    return any(_homes(note, orders, view, aids) for note in request.notes)


def _within(order: Order, request: Request, theirs: list[Order], view: View, aids: Aids) -> OrderClues:
    """Goods that are on another order make a request of their own, unless they replace those in hand."""
    flow, note = view.flows[request.flow], request.notes[-1] if request.notes else Details()
    here = [Bought(order, line) for line in order.lines]
    if len(note.numbers) > 1:
        # "The mug and the lamp, from orders 1 and 2": each order has a request, which takes what is its own.
        note.items = [one for one in note.items if _match(one, here, note, view, aids).found] or note.items
    if len(theirs) == 1 or len(note.numbers) > 1 or note.answers in ("reason", "quantity") or not flow.writes:
        return OrderClues([order], [request])
    elsewhere = [Bought(one, line) for one in theirs if one != order and flow.suits(one) for line in one.lines]
    strays = [one for one in note.items if _is_elsewhere(one, here, elsewhere, note, view, aids)]
    if not strays:
        return OrderClues([order], [request])
    replaces = note.is_a_change or note.scope == "only" or note.kept or not request.lines.picks
    if replaces and len(strays) == len(note.items) and note.scope != "also":
        request.lines, request.told, request.order = Picked(blank=request.lines.blank), [], None
        rest = [one for one in theirs if one != order]
        homes, others, _ = _by_goods(request, rest, view, aids)
        found = [one for one in rest if one.number in homes]
        return OrderClues(found or rest, [request, *others], is_narrowed=True, overrides_the_number=True)
    note.items = [one for one in note.items if one not in strays]
    apart = _apart(request, note, strays)
    request.notes[-1] = note if note.items else Details(text=note.text)
    return OrderClues([order], [request, apart])


def _is_elsewhere(
    mention: Mention, here: list[Bought], elsewhere: list[Bought], note: Details, view: View, aids: Aids
) -> bool:
    has, words = aids.lexicon.has, mention.words
    if mention.line or not aids.lexicon.naming_words(words):
        return False
    if has("other", words):
        here = [one for one in here if one.line.id not in view.request.lines.picks]
    if has("dearest", words) or has("cheapest", words):
        compared = _match(mention, here + elsewhere, note, view, aids).found
        return bool(compared) and all(one in elsewhere for one in compared)
    is_here, is_there = (_match(mention, among, note, view, aids).found for among in (here, elsewhere))
    return bool(is_there and not is_here)


def _match(mention: Mention, among: list[Bought], note: Details, view: View, aids: Aids) -> Match:
    return aids.items.find(mention.words, among, view.case.today, loosely=False, within=note.text)


def _by_goods(request: Request, orders: list[Order], view: View, aids: Aids) -> tuple[set[str], list[Request], bool]:
    """The orders that hold the goods, requests for goods that share no order with them, and whether all are meant."""
    for note in reversed(request.notes) if len(orders) > 1 else ():
        if not (homes := _homes(note, orders, view, aids)):
            continue
        groups: list[tuple[set[str], list[Mention]]] = []
        for mention, numbers in sorted(homes, key=lambda home: len(home[1])):
            if (group := next((group for group in groups if group[0] & numbers), None)) is None:
                groups.append(group := (numbers, []))
            group[0].intersection_update(numbers)
            group[1].append(mention)
        groups.sort(key=lambda group: min(homes.index(home) for home in homes if home[0] in group[1]))
        apart = [_apart(request, note, mentions, numbers) for numbers, mentions in groups[1:]]
        note.items = [one for one in note.items if not any(one in mentions for _, mentions in groups[1:])]
        return groups[0][0], apart, all(aids.lexicon.has("every", one.words) for one in groups[0][1])
    return set(), [], False


def _apart(request: Request, note: Details, mentions: list[Mention], homes: set[str] | None = None) -> Request:
    its_note = note.model_copy(update={"items": mentions, "orders": [], "numbers": [], "answers": None, "text": ""})
    its_note.refund_to = next((one.refund_to for one in reversed(request.notes) if one.refund_to), None)
    order = min(homes) if homes and len(homes) == 1 else None
    values = {name: value for name, value in request.values.items() if name != "payment_method"}
    return Request(flow=request.flow, order=order, notes=[its_note], values=values)


def _homes(note: Details, orders: list[Order], view: View, aids: Aids) -> list[tuple[Mention, set[str]]]:
    """Each mention with the orders that it fits. Those that suit the request are tried first."""
    flow, homes = view.flows[view.request.flow], []
    bought = [Bought(order, line) for order in orders for line in order.lines]
    suiting = [one for one in bought if flow.suits(one.order)]
    for mention in note.items:
        match = _match(mention, suiting, note, view, aids)
        match = match if match.found else _match(mention, bought, note, view, aids)
        match = match if match.found else aids.items.find(mention.words, suiting, view.case.today)
        homes += [(mention, {one.order.number for one in match.found})] if match.found and match.is_specific else []
    is_about_all = not flow.writes and aids.lexicon.has("orders", note.text)
    if homes or note.kept or note.source or note.numbers or is_about_all:
        return homes
    # The reader marked no goods, or only such words as "it".
    named = aids.items.named_in(note.text, suiting) or aids.items.named_in(note.text, bought)
    return [(Mention(), {one.order.number for one in named})] if named else []
