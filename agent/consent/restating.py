"""Whether what a reply names is what is on screen."""

from collections.abc import Iterator

from agent.consent.glossary import Glossary, Word
from agent.consent.parts import Part
from agent.consent.terms import Terms

BETWEEN = ("joining", "pointing", "value", "new_value")
OTHERS = ("other_value", "other_destination", "other_goods")
# "Send it" and "in M" are orders. Only in a longer remark can such words be harmless, and the model has judged that.
SHORTEST_REMARK = 6


def strays(parts: list[Part], terms: Terms, glossary: Glossary) -> list[Word]:
    """The words that aren't accounted for. An empty list means that the reply restates the terms, or names nothing."""
    words: list[Word] = []
    for part in parts:
        its = glossary.read(part.text)
        # The model may take a size or a count for a pleasantry, so those are checked in every part.
        words += its if part.role == "terms" else _particulars(its)
    return [
        *(word for word in words if word.sense in ("unknown", "period", "opposite", "itself", *OTHERS)),
        *_wrong_counts(words, terms),
        *_only_some(words, "goods", len(terms.goods)),
        *_only_some(words, "payment", len(terms.shares)),
        *_misplaced_shares(words),
        *_swapped_back(words),
        *_bare_wishes(words),
    ]


def _particulars(words: list[Word]) -> Iterator[Word]:
    """Neither "nice one" nor "I've waited twenty minutes" counts anything."""
    for before, word, following in zip([None, *words], words, [*words[1:], None], strict=False):
        stands_alone = before is None and (following is None or following.sense == "joining")
        if word.sense in ("count", "article") and stands_alone:
            is_particular = True
        elif word.sense == "count":
            is_particular = word.of != 1 or word.text.isdecimal()
            is_particular &= not (following and following.sense == "period")
        elif word.sense == "unknown" and before and before.sense == "pointing" and len(words) < SHORTEST_REMARK:
            is_particular = True
        elif word.sense in ("opposite", "given_up"):
            is_particular = len(words) < SHORTEST_REMARK
        else:
            is_particular = word.sense in ("goods", *OTHERS) or any(map(str.isdigit, word.text))
        if is_particular:
            yield word


def _wrong_counts(words: list[Word], terms: Terms) -> Iterator[Word]:
    """A count is of the goods that follow it, or else of everything. "A mug" is a count, and "a refund" is none."""
    quantities = {goods.name: goods.quantity for goods in terms.goods}
    for at, word in enumerate(words):
        following = next((one for one in words[at + 1 :] if one.sense not in BETWEEN), None)
        is_of_goods = following is not None and following.sense == "goods"
        is_count = word.sense == "count" or (word.sense == "article" and (is_of_goods or at == len(words) - 1))
        shown = quantities[str(following.of)] if following and is_of_goods else sum(quantities.values()) or 1
        if is_count and shown != (1 if word.sense == "article" else word.of):
            yield Word("count", 1, word.text) if word.sense == "article" else word


def _only_some(words: list[Word], sense: str, shown: int) -> list[Word]:
    """ "Yes, the jacket" may leave out the mugs beside it."""
    named = [word for word in words if word.sense == sense]
    return named if len({word.of for word in named}) < shown else []


def _misplaced_shares(words: list[Word]) -> list[Word]:
    """Amounts and payments are named in the same order: "40 to the card and 10 to the gift card"."""
    shares = [word for word in words if word.sense == "share"]
    payments = dict.fromkeys(word.of for word in words if word.sense == "payment")
    return [share for share, payment in zip(shares, payments, strict=False) if share.of != payment]


def _swapped_back(words: list[Word]) -> Iterator[Word]:
    """The old size may be named only on the way to the new one: "M for L"."""
    for at, word in enumerate(words):
        if word.sense == "given_up" and not any(later.sense == "new_value" for later in words[at:]):
            yield word


def _bare_wishes(words: list[Word]) -> Iterator[Word]:
    """ "I want the stove" is the opposite of cancelling it, though "I want to cancel the stove" is not."""
    senses = {word.sense for word in words}
    says_what = senses & {"verb", "purpose", "payment", "new_value"}
    for word in words:
        if (word.sense == "wanting" and not says_what) or (word.sense == "undone" and "verb" not in senses):
            yield word
