"""Sorts a message's parts by the request or the question that each is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from agent.understanding.labels import ACTS, QUESTIONS, REQUESTS
from agent.understanding.reader import Part
from agent.understanding.states import FLOWS
from agent.understanding.view import View

# Such parts ask for nothing themselves, but may say more of a request.
LOOSE = ("-", "yes", "no", "unsure", "answer", "give_up", "protest", "no_number", "withhold")
SWAPS = ("exchange", "amend")
WISHING = (*REQUESTS, *QUESTIONS, "shop")
# The least strength that counts: beside other business, and alone.
FIRM, WEAK = 0.6, 0.4
# Below this, the reader's best guess at one part of several is no wish, however the chances add up.
FAINT = 0.35


@dataclass
class Wish:
    """With no act, it is about the request in hand."""

    act: str | None
    parts: list[Part] = field(default_factory=list)

    def words_for(self, role: str) -> list[str]:
        return [words for part in self.parts for words in part.words_for(role)]


def wishes_in(parts: Sequence[Part], view: View) -> tuple[Wish, list[Wish]]:
    """Returns what is said of the request in hand, and each request or question that has a flow."""
    loose, wishes = Wish(None), list[Wish]()
    current = loose
    for part in parts:
        if _is_another_matter(part, current):
            wishes.append(current := Wish("return", [part]))
        elif part.act in LOOSE or part.has("deny"):
            current.parts.append(part)
        elif part.act in FLOWS:
            if (wish := next((one for one in reversed(wishes) if _belongs_to(part, one)), None)) is None:
                wishes.append(wish := Wish(part.act))
            wish.parts.append(part)
            wish.act = "amend" if "amend" in (wish.act, part.act) else wish.act
            is_all_there_is = view.in_hand is None and not any(one.act in REQUESTS for one in wishes)
            current = wish if part.act in REQUESTS or is_all_there_is else current
    if wishes and view.in_hand is None and not view.dialogue.shelved:
        # The story that leads up to a request is a part of it.
        first = next((one for one in wishes if one.act in REQUESTS), wishes[0])
        first.parts, loose.parts = [*loose.parts, *first.parts], []
    return loose, wishes


def _is_another_matter(part: Part, current: Wish) -> bool:
    """After goods that are missing, goods that are broken."""
    is_a_complaint = part.act == "-" and part.words_for("item") and any(map(part.has, ("faulty", "damaged")))
    return bool(is_a_complaint) and current.act in ("missing", "undelivered") and bool(current.words_for("item"))


def _belongs_to(part: Part, wish: Wish) -> bool:
    if part.words_for("order") and wish.words_for("order"):
        return False
    acts = {part.act, wish.act}
    # Goods that are swapped and goods that are taken off make one change.
    cancelling = part if part.act == "cancel" else wish
    is_one_change = acts == {"amend", "cancel"} and bool(cancelling.words_for("item"))
    return len(acts) == 1 or acts <= set(SWAPS) or is_one_change


def without_weak_wishes(parts: Sequence[Part], view: View) -> list[Part]:
    """Beside other things to do, a wish that the reader half doubts would start something that nobody asked for."""
    wishing = [part for part in parts if part.act in WISHING]
    strongest = max(wishing, key=_strength, default=None)

    def settled(part: Part) -> Part:
        is_beside = part is not strongest or (view.in_hand is not None and part.act in REQUESTS)
        # A second request that names nothing may be the tail of the first, so its own chance has to carry it.
        is_a_tail = part is not strongest and part.act in REQUESTS and _names_nothing(part)
        strength = part.chances[part.act] if is_a_tail else _strength(part)
        is_faint = len(parts) > 1 and part.chances[part.act] < FAINT
        if part.act not in WISHING or (strength >= (FIRM if is_beside else WEAK) and not is_faint):
            return part
        others = [act for act in ACTS if act not in (WISHING if part is not strongest or is_faint else REQUESTS)]
        return replace(part, act=max(others, key=lambda act: part.chances[act]))

    return list(map(settled, parts))


def _names_nothing(part: Part) -> bool:
    return all(span.role in ("count", "left") for span in part.spans)


def _strength(part: Part) -> float:
    """Its chance of being a request at all, or a question at all."""
    return sum(part.chances[act] for act in (REQUESTS if part.act in REQUESTS else (*QUESTIONS, "shop")))


def without_fallbacks(parts: Sequence[Part]) -> list[Part]:
    """ "If you can't, I'll return it" asks for nothing yet, unless it is all that the message asks."""
    # A person is offered, and not fetched.
    parts = [
        replace(part, chances={"human": 0}) if part.act == "human" and part.has("fallback") else part for part in parts
    ]
    firm = [part for part in parts if not part.has("fallback")]
    if not any(part.act in FLOWS or part.words_for("want") or part.act == "yes" for part in firm):
        return list(parts)
    second_choices = [_as_a_second_choice(part) if part.has("fallback") else part for part in parts]
    return [part for part in second_choices if part]


def _as_a_second_choice(part: Part) -> Part | None:
    spans = [replace(span, role="else") for span in part.spans if span.role in ("want", "else")]
    return replace(part, act="-", spans=spans, chances={}) if spans and part.act in ("-", *SWAPS) else None
