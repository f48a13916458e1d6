"""Makes one note of the parts that are about one request, tying each fact to the goods that it is said of."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from agent.understanding.items import COMPARISONS
from agent.understanding.labels import STEPS
from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.notes import Details, Facts, Mention
from agent.understanding.reader import Part, Span
from policies.conditions import FAULTS, Reason
from policies.rules import RefundTo

T = TypeVar("T")
REASONS: dict[str, Reason] = {
    "fit": "fit",
    "mind": "changed_mind",
    "mistake": "mistake",
    "late": "late",
    "described": "not_as_described",
    "faulty": "faulty",
    "damaged": "damaged",
    "wrong": "wrong_item",
    "private": "other",
}
REFUND_TO: dict[str, RefundTo] = {"card": "original", "credit": "store_credit"}
# A detail needs less evidence when it answers the question just asked.
LIKELY, EXPECTED = 0.5, 0.25
SOME_REASON = 0.4
# Beside a word such as "cracked", this much is enough for a fault.
HINTED = 0.05


def note_of(parts: Sequence[Part], awaiting: str | None, lexicon: Lexicon) -> Details:
    note = Details(text=" ".join(part.text for part in parts))
    last: list[Mention] = []
    for part in parts:
        if part.has("deny"):
            note.kept += part.words_for("item") + part.words_for("keep")
            continue
        part = _with_whole_sizes(_with_what_is_left(part, awaiting, lexicon), lexicon)
        facts = _facts(part, awaiting, lexicon)
        if mentions := _mentions(part, facts, lexicon):
            note.items += (last := mentions)
        else:
            _tie(part.spans, facts, lexicon)
            _add_to_what_came_before(facts, last, note)
        _take_the_rest(part, note, awaiting)
        is_a_claim = part.act in ("missing", "undelivered") and not part.has("same")
        note.wants_money |= is_a_claim and _affirms("refunding", part.text, lexicon)
    reasons = {one.reason for one in note.items} - {None}
    if len(reasons) == 1 and not reasons & set(FAULTS):
        note.reason = note.reason or reasons.pop()  # one everyday reason covers the lot; a fault never spreads
    return note


def _with_what_is_left(part: Part, awaiting: str | None, lexicon: Lexicon) -> Part:
    """On an order that hasn't shipped, "I only need one" counts the units that stay."""
    if (
        part.act not in ("cancel", "amend")
        or awaiting
        or part.words_for("want")
        or not lexicon.has("leaving", part.text)
    ):
        return part
    return replace(part, spans=[replace(span, role="left") if span.role == "count" else span for span in part.spans])


def _with_whole_sizes(part: Part, lexicon: Lexicon) -> Part:
    """The reader sometimes marks "size", and not the "M" after it."""

    def whole(span: Span) -> Span:
        is_cut_short = span.role == "want" and lexicon.has("size", span.text.split()[-1])
        longer = re.search(rf"{re.escape(span.text)} (\w+)", part.text) if is_cut_short else None
        return replace(span, text=longer[0]) if longer and lexicon.is_size_or_colour(longer[1].casefold()) else span

    return replace(part, spans=list(map(whole, part.spans)))


def _facts(part: Part, awaiting: str | None, lexicon: Lexicon) -> Facts:
    never = rf"\b(?:{lexicon.pattern('denial')}) (?:\w+ ){{0,2}}(?:{lexicon.pattern('used_facts')})\b"
    is_unused = re.search(never, " ".join(words_of(part.text))) and not part.has("opened")
    opened = _best(
        part.chances, {"opened": True, "sealed": False}, EXPECTED if awaiting and awaiting not in STEPS else LIKELY
    )
    return Facts(
        reason=_reason(part.chances, HINTED if _names_a_breakage(part.text, lexicon) else LIKELY),
        opened=False if is_unused else opened,
        same=part.has("same"),
        takes_off=part.act == "cancel",
    )


def _mentions(part: Part, facts: Facts, lexicon: Lexicon) -> list[Mention]:
    """A count is of the goods that follow it. Any other span is about those before it."""
    places = [at for at, span in enumerate(part.spans) if span.role == "item"]
    own: dict[int, list[Span]] = {place: [] for place in places}
    for at, span in enumerate(part.spans if places else ()):
        before = max((place for place in places if place < at), default=places[0])
        own[at + 1 if span.role == "count" and at + 1 in own else before].append(span)
    mentions = [Mention(words=part.spans[place].text, **facts.given()) for place in places]
    for mention, spans in zip(mentions, own.values(), strict=True):
        _tie(spans, mention, lexicon)
    if sum(map(part.has, REASONS)) > 1:
        # "Trainers too small, boots not my style", if the reader made one part of it.
        for mention, place in zip(mentions, places, strict=True):
            mention.reason = _best(part.spans[place].chances, REASONS, EXPECTED) or mention.reason
    for mention, following in pairwise(mentions):
        if lexicon.has("every", mention.words) and not lexicon.naming_words(mention.words):
            following.words = f"{mention.words} {following.words}"  # "all my" and "shirts" are one thing
    # "Swap the shirt and the jeans for a large"
    for mention in mentions[:-1] if not any(one.wanted for one in mentions[:-1]) else ():
        mention.wanted = mentions[-1].wanted
    return _with_comparisons_joined(mentions, lexicon)


def _with_comparisons_joined(mentions: list[Mention], lexicon: Lexicon) -> list[Mention]:
    """ "The cheaper" and "the two lanterns" are one thing."""
    if len(mentions) != 2 or lexicon.naming_words(mentions[0].words) or not lexicon.naming_words(mentions[1].words):
        return mentions
    if not any(lexicon.has(group, mentions[0].words) for group in COMPARISONS):
        return mentions
    return [mentions[1].model_copy(update={"words": f"{mentions[0].words} {mentions[1].words}", "count": None})]


def _tie(spans: Sequence[Span], facts: Facts, lexicon: Lexicon) -> None:
    for span in spans:
        if span.role in ("count", "left") and not lexicon.has("several", span.text):
            setattr(facts, span.role, lexicon.count(span.text))
        elif span.role in ("want", "else"):
            facts.wanted = f"{facts.wanted or ''}{' | ' if span.role == 'else' else ', '}{span.text}".lstrip(", ")
        elif span.role == "avoid":
            facts.avoid = ", ".join(filter(None, [facts.avoid, span.text]))


def _add_to_what_came_before(facts: Facts, last: list[Mention], note: Details) -> None:
    """For a part that names no goods."""
    subjects: Sequence[Facts] = last or [note]
    for name, value in facts.given().items():
        for subject in subjects[-1:] if name in ("wanted", "count", "left") else subjects:
            if name == "wanted" and subject.wanted:
                subject.wanted += f" {value}" if value.startswith("|") else f", {value}"
            elif name != "reason" or subject.reason not in FAULTS:
                setattr(subject, name, value)


def _take_the_rest(part: Part, note: Details, awaiting: str | None) -> None:
    note.kept += part.words_for("keep")
    note.orders += part.words_for("order")
    note.scope = _best(part.chances, {"only": "only", "also": "also"}) or note.scope
    note.is_a_change |= part.has("change")
    note.wants_money |= part.has("money")
    if part.has("fallback") and (note.pay or note.refund_to):
        return
    if not all(map(part.has, REFUND_TO)):
        floor = EXPECTED if awaiting == "refund_method" else LIKELY
        note.refund_to = _best(part.chances, REFUND_TO, floor) or note.refund_to
    note.pay = next(iter(part.words_for("pay")), note.pay)
    note.source = " ".join(filter(None, [note.source, *part.words_for("source")])) or None
    note.address = ", ".join(filter(None, [note.address, *part.words_for("address")])) or None


def _best(chances: Mapping[str, float], meanings: Mapping[str, T], floor: float = LIKELY) -> T | None:
    label = max(meanings, key=lambda name: chances.get(name, 0))
    return meanings[label] if chances.get(label, 0) >= floor else None


def _affirms(group: str, text: str, lexicon: Lexicon) -> bool:
    denied = rf"\b(?:{lexicon.pattern('negation')}) (?:\w+ ){{0,2}}(?:{lexicon.pattern(group)})\b"
    return lexicon.has(group, text) and not re.search(denied, " ".join(words_of(text)))


def _names_a_breakage(text: str, lexicon: Lexicon) -> bool:
    return _affirms("breakage", text, lexicon) and not lexicon.has("seal", text)


def _reason(chances: Mapping[str, float], fault_floor: float) -> Reason | None:
    """A fault outranks any other reason given with it. Which fault, or which other, matters less: chances add up."""
    faults = {label: reason for label, reason in REASONS.items() if reason in FAULTS}
    if sum(chances.get(label, 0) for label in faults) >= fault_floor:
        return _best(chances, faults, 0)
    everyday = {label: reason for label, reason in REASONS.items() if label not in faults}
    return _best(chances, everyday, 0) if sum(chances.get(label, 0) for label in everyday) >= SOME_REASON else None
