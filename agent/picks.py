"""Applies what a message says about items to the lines that a request has picked."""

from bisect import bisect

from agent.state import Pick, Request, Unclear
from agent.turn import Turn
from agent.understanding.items import Bought, Match
from agent.understanding.lexicon import ALL_UNITS, words_of
from agent.understanding.reading import Details, Facts, Mention
from policies.conditions import FAULTS
from policies.orders import Line


def apply(turn: Turn, details: Details) -> None:
    request, order = turn.request, turn.case.order
    bought = [Bought(order, line) for line in order.lines]
    had_picks, kept = bool(request.picks), _kept(turn, details, bought)
    named, unclear = _named(turn, details, bought, kept)
    kept -= {line for line, _ in named}
    if (
        not named
        and kept >= request.picks.keys()
        and had_picks
        and not turn.language.lexicon.has("before_keep", details.text)
    ):
        kept = set()  # giving up the last item takes plainer words than that

    if named and turn.before.awaiting == "items" and request.unclear:
        # This answers "which one?", so it inherits what was said of the unclear item.
        earlier = request.unclear.pop(0).mention
        named = [(line, facts) for line, mention in named for facts in (earlier, mention)]
        select(request, [order.line(line) for line, _ in named], add=details.scope != "only")
    elif named and _changes_selection(turn, details, {line for line, _ in named}):
        request.unclear = []
        select(request, [order.line(line) for line, _ in named], add=details.scope == "also")
    elif _brings_more(turn, details, named):
        select(request, [order.line(line) for line, _ in named], add=True)
    if unclear and _may_choose(turn, details):
        request.unclear = request.unclear[1:] if turn.before.awaiting == "items" and not named else request.unclear
        request.unclear += [one for one in unclear if one.among or len(request.picks) < len(bought)]
    for line in kept if _may_choose(turn, details) else ():
        dropped = request.picks.pop(line, None)
        request.blank = dropped.model_copy(update={"quantity": None}) if dropped else request.blank
    if kept and not had_picks and not request.picks and not request.unclear and len(bought) - len(kept) == 1:
        select(request, [line for line in order.lines if line.id not in kept])

    # A message's own facts go to the items that it names, or else to those just asked about, or else to all.
    about = [line for line in request.about if turn.before.awaiting not in (None, "items", "order", "confirmation")]
    subject = [line for line, _ in named if line in request.picks] or about or list(request.picks)
    targets = [request.picks[line] for line in subject if line in request.picks] or [request.blank]
    counts_units = len(targets) == 1 or turn.before.awaiting == "quantity" or details.count in (1, ALL_UNITS)
    for pick in targets:
        _record(turn, pick, details if counts_units else details.model_copy(update={"count": None}))
        pick.has_unread_reason |= details.has_unread_reason
        pick.same, pick.replacement = pick.same or details.same, details.replacement or pick.replacement
    for line, mention in named:
        if line in request.picks:
            _record(turn, request.picks[line], mention)


def select(request: Request, lines: list[Line], *, add: bool = False) -> None:
    """An item that replaces another ("I meant the shorts") takes over its reason; one that is added doesn't."""
    replaced = [pick for line, pick in request.picks.items() if not add and line not in {one.id for one in lines}]
    start = Pick(reason=replaced[0].reason) if replaced else Pick() if request.picks and add else request.blank
    chosen = {line.id: request.picks.get(line.id) or start.model_copy(deep=True) for line in lines}
    request.picks = request.picks | chosen if add else chosen


def _kept(turn: Turn, details: Details, bought: list[Bought]) -> set[str]:
    matches = [turn.language.finder.find(words, bought, turn.today, loosely=False) for words in details.kept]
    return {one.line.id for match in matches if match.is_settled and match.is_specific for one in match.found}


def _named(
    turn: Turn, details: Details, bought: list[Bought], kept: set[str]
) -> tuple[list[tuple[str, Mention]], list[Unclear]]:
    request, finder = turn.request, turn.language.finder
    named: list[tuple[str, Mention]] = []
    unclear: list[Unclear] = []
    mentions, previous = details.items, None
    if not mentions and not request.picks and not details.kept:
        mentions = [Mention(line=found[0].line.id)] if len(found := finder.named_in(details.text, bought)) == 1 else []
    phrases = {mention.words for mention in details.items}
    plain = {words for words in phrases if finder.find(words, bought, turn.today, loosely=False).found}
    places = sorted(details.text.find(words) for words in plain if words in details.text)
    for mention in mentions:
        if mention.line:
            named += [(one.line.id, mention) for one in bought if one.line.id == mention.line]
            continue
        if mention.words not in plain and _is_a_part(turn, mention.words, details.text, places):
            continue
        match = _find(turn, mention.words, details.text, bought, kept)
        # With items in hand, "under the fruit bowl" is chatter unless it plainly names something bought.
        is_invited = not request.picks or details.scope or turn.before.awaiting == "items" or turn.reading.wishes
        if not (is_invited or mention.words in plain):
            continue
        count = mention.count or details.count
        # "Of the two rugs, the dearer one": words that name nothing narrow down the group before them.
        group = [one for one in bought if any(line == one.line.id and said is previous for line, said in named)]
        if len(group) > 1 and not finder.lexicon.naming_words(mention.words):
            narrowed = finder.find(mention.words, group, turn.today)
            if len(narrowed.found) == 1:
                match, named = narrowed, named[: -len(group)]
        if match.found and not match.is_guess and (match.is_settled or count in (len(match.found), ALL_UNITS)):
            means_all = turn.language.lexicon.means_all(mention.words) or count == ALL_UNITS
            if count is None and len(match.found) == 1 and _may_choose(turn, details):
                leading = _leading_count(turn, mention, details.text, match.found[0].line)
                mention = mention.model_copy(update={"count": leading})
            if len(match.found) > 1 and not means_all:
                mention = mention.model_copy(update={"count": 1})  # "two shirts", of two lines, is one of each
            if means_all and (_may_choose(turn, details) or turn.before.awaiting == "quantity"):
                mention = mention.model_copy(update={"count": ALL_UNITS})
            named += [(one.line.id, mention) for one in match.found]
            previous = mention
        elif match.is_specific or not request.picks:
            unclear.append(
                Unclear(mention=mention, among=[one.line.id for one in match.found], is_guess=match.is_guess)
            )
    # "The shirts … the blue one": the second mention settles the first.
    chosen = {line for line, _ in named}
    return named, [
        one for one in unclear if not chosen.intersection(one.among) and (one.among or not _is_echo(turn, named))
    ]


def _leading_count(turn: Turn, mention: Mention, text: str, line: Line) -> int | None:
    """The number of "one mug", but not of "2 person tent"."""
    lexicon, first = turn.language.lexicon, "".join(words_of(mention.words)[:1])
    # The tagger sometimes leaves "one" out of the mention. Digits there are more often a size or an order.
    before = "".join(words_of(text[: max(0, text.find(mention.words))])[-1:])
    if before.isalpha() and lexicon.count(before) == 1 and lexicon.count(first) is None:
        first = before
    count = None if lexicon.has("single", first) else lexicon.count(first)
    count = 1 if lexicon.has("one_of", mention.words) else count
    is_in_its_name = any(lexicon.count(word) == count for word in words_of(line.title))
    return count if count and count <= line.quantity and not is_in_its_name else None


def _is_a_part(turn: Turn, words: str, text: str, places: list[int]) -> bool:
    """In "the spout of the kettle", a thing that names no line and isn't listed with one that does is a part of it.

    `places` are where the mentions that do name a line begin. What joins it to the nearest ones joins it to all.
    """
    here = text.find(words)
    at = bisect(places, here)
    gaps = [text[min(here, there) : max(here, there)] for there in places[max(0, at - 1) : at + 1]]
    return here >= 0 and not all("," in gap or turn.language.lexicon.has("joins", gap) for gap in gaps)


def _is_echo(turn: Turn, named: list[tuple[str, Mention]]) -> bool:
    """Asked which item, people give one several names."""
    return bool(named) and turn.before.awaiting == "items"


def _find(turn: Turn, words: str, text: str, bought: list[Bought], kept: set[str]) -> Match:
    request, finder, order = turn.request, turn.language.finder, turn.case.order
    match = finder.find(words, bought, turn.today, within=text)
    if match.is_specific and match.is_settled and len(match.found) == 1:
        return match
    # Vaguer words are read against what is in view: the choices on screen, or the items in hand.
    in_view = request.about if turn.before.awaiting == "items" else list(request.picks)
    pool = [one for one in bought if one.line.id not in kept and order.units_left(one.line)] or bought
    if turn.language.lexicon.has("other", words):
        pool = [one for one in pool if one.line.id not in request.picks] or pool
    elif in_view and (turn.before.awaiting == "items" or not turn.language.lexicon.has("everything", words)):
        viewed = finder.find(words, [one for one in pool if one.line.id in in_view], turn.today)
        if viewed.found and (len(in_view) > 1 or not viewed.is_specific):
            return viewed
    narrowed = finder.find(words, pool, turn.today)
    return narrowed if narrowed.found else match


def _may_choose(turn: Turn, details: Details) -> bool:
    """While giving a reason, "it clashes with my lamp" names the lamp without choosing it."""
    is_answering = turn.before.awaiting not in (None, "identity", "code", "order", "items", "confirmation")
    return not is_answering or bool(details.scope or turn.reading.wishes or turn.reading.has("change", "give_up"))


def _changes_selection(turn: Turn, details: Details, lines: set[str]) -> bool:
    picked = turn.request.picks.keys()
    if not picked or details.scope:
        return True
    describes = "?" in details.text or not all(Facts.is_empty(one) for one in (details, *details.items))
    return _may_choose(turn, details) and not (lines <= picked and describes)


def _brings_more(turn: Turn, details: Details, named: list[tuple[str, Mention]]) -> bool:
    """Whether an answer names more to send back: in a list with the items in hand, or with a fault of its own."""
    extra = [mention for line, mention in named if line not in turn.request.picks]
    is_listed = 0 < len(extra) < len(named)
    return is_listed or any((mention.reason or details.reason) in FAULTS for mention in extra)


def _record(turn: Turn, pick: Pick, facts: Facts) -> None:
    if facts.count is not None:
        pick.quantity = facts.count
    # "I don't want it" adds nothing to a fault already given.
    is_aside = pick.reason in FAULTS and not turn.reading.has("change")
    if facts.reason and (facts.reason in FAULTS or not is_aside):
        pick.reason = facts.reason
    if facts.opened is not None:
        pick.facts["opened"] = facts.opened
    if facts.wanted:
        pick.wanted, pick.same = facts.wanted, False
