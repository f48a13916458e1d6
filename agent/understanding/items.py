"""Which of the customer's own lines some words mean."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from agent.understanding.evidence import Candidate
from agent.understanding.lexicon import Lexicon
from agent.understanding.likeness import name_score, parts_said
from agent.understanding.ranker import FITS, MAY_FIT, Ranker, likeliest
from policies.money import to_decimal
from policies.orders import Line, Order

# Names within this of the best score are too close to call.
CLOSE = 0.2
AMOUNT = r"(\d+(?:,\d{3})*(?:[.,]\d\d)?)"
COMPARISONS = ("cheapest", "dearest", "bigger", "smaller")


@dataclass(frozen=True)
class Bought:
    order: Order
    line: Line

    @property
    def described(self) -> Candidate:
        return Candidate(self.line.name, self.line.options, self.line.category)


@dataclass(frozen=True)
class Match:
    found: list[Bought]
    # Whether the words mean all of `found`, not just one of them.
    is_settled: bool
    # Whether the words told the candidates apart at all: "the blue one" does, "the thing" doesn't.
    is_specific: bool = True
    # The words may be for something else that is merely like it, so the customer has to be asked.
    is_guess: bool = False


class ItemFinder:
    def __init__(self, ranker: Ranker, lexicon: Lexicon) -> None:
        self.ranker, self.lexicon = ranker, lexicon

    def find(
        self, words: str, candidates: Sequence[Bought], today: date, *, loosely: bool = True, within: str = ""
    ) -> Match:
        """`loosely` also guesses, which suits words known to be about something bought.

        `within` is the message that the words are from.
        """
        lexicon, pool = self.lexicon, list(candidates)
        is_described = self._describes(words, pool)
        if by_sku := [one for one in pool if len(one.line.sku) > 4 and one.line.sku.casefold() in words.casefold()]:
            pool = by_sku
        elif is_described:
            chances = self.ranker.chances(without_amounts(words, lexicon), [one.described for one in pool])
            pool = likeliest(candidates, chances, FITS) or self._by_kind(words, candidates, chances)
            if all(self.ranker.evidence.is_another_thing(words, one.described) for one in pool):
                # A word that isn't known here may still be the customer's name for it.
                is_known = lexicon.synonyms_in(words) and any(lexicon.synonyms_in(one.line.name) for one in pool)
                guesses = pool if loosely and not is_known else []
                return Match(guesses, is_settled=False, is_guess=bool(guesses))
            # "Both pairs of shoes" takes in the boots too.
            if sum(one.line.quantity for one in pool) < (count := lexicon.count(words) or 0) <= len(candidates):
                ranked = sorted(zip(chances, candidates, strict=True), key=lambda pair: -pair[0])[:count]
                pool = [one for chance, one in ranked if chance >= MAY_FIT]
        elif any(lexicon.has(group, words) for group in COMPARISONS) and (named := self._by_name(within, pool)):
            # "I got two tablets and want to return the dearer one"
            pool = named
        found = self._by_comparison(words, pool, today)
        means_all = lexicon.means_all(words) or lexicon.count(words) == len(found)
        return Match(found, len(found) == 1 or means_all, is_described or len(found) < len(candidates))

    def named_in(self, text: str, candidates: Sequence[Bought]) -> list[Bought]:
        """The candidates that a whole message names, for when the reader marked no item in it."""
        named = self._by_name(text, candidates)
        return self.ranker.fitting(text, named, lambda one: one.described) or named if len(named) > 1 else named

    def are_alike(self, words: str, other: str) -> bool:
        return name_score(words, other, self.lexicon) > 0

    def _by_kind(self, words: str, candidates: Sequence[Bought], chances: list[float]) -> list[Bought]:
        """The reader may take in a word too many: "the harness Biscuit"."""
        lexicon = self.lexicon
        kinds = lexicon.synonyms_in(words)
        its = [
            chance
            * (parts_said(words, one.line.name, lexicon)[-1:] == [1] and kinds <= lexicon.synonyms_in(one.line.name))
            for one, chance in zip(candidates, chances, strict=True)
        ]
        # The ranker has seen few names in another language than the words.
        translated = [
            one for one in candidates if not kinds and self.ranker.evidence.is_a_synonym(words, one.described)
        ]
        return likeliest(candidates, its, 0.01) or translated

    def _by_name(self, text: str, candidates: Sequence[Bought]) -> list[Bought]:
        return _best(candidates, lambda one: name_score(text, one.line.name, self.lexicon), CLOSE, floor=0.1)

    def _describes(self, words: str, pool: list[Bought]) -> bool:
        """ "Both" and "the dearer one" don't. "The 10" does, if that is a size."""
        words = without_amounts(words, self.lexicon)
        numbers = {number for one in pool for number in re.findall(r"\d+", " ".join(one.line.options.values()))}
        return bool(self.lexicon.naming_words(words) or numbers & set(re.findall(r"\d+", words)))

    def _by_comparison(self, words: str, pool: list[Bought], today: date) -> list[Bought]:
        """Time, price, size and place in the list."""
        if (price := amount_in(words, self.lexicon)) is not None:
            return _best(pool, lambda one: -_price_gap(one, price), 0.02, floor=-0.15) or pool
        if when := in_period(words, [one.order for one in pool], self.lexicon, today):
            return [one for one in pool if one.order in when]

        def size(one: Bought) -> float:
            return sum(self.lexicon.size_rank(value) or 0 for value in one.line.options.values())

        measures: dict[str, Callable[[Bought], float]] = {
            "cheapest": lambda one: -one.line.unit_price,
            "dearest": lambda one: one.line.unit_price,
            "bigger": size,
            "smaller": lambda one: -size(one),
        }
        for group, measure in measures.items():
            if self.lexicon.has(group, words):
                return _best(pool, measure, 0.01)
        place = self.lexicon.ordinal(words) if not self.lexicon.days_ago(words, today) else None
        if place is None or place >= len(pool):
            return pool
        count = self.lexicon.count(words) or 1
        return (pool[:count] if place == 0 else pool[-count:]) if place < 1 else [pool[place]]


def _amounts(lexicon: Lexicon) -> str:
    return rf"[$€£] ?{AMOUNT}|\b{AMOUNT} ?(?:[$€£]|(?:{lexicon.pattern('currencies')})\w*)"


def amount_in(words: str, lexicon: Lexicon) -> Decimal | None:
    said = re.search(_amounts(lexicon), words.casefold())
    return Decimal(re.sub(r",(?=\d{3})", "", said[1] or said[2]).replace(",", ".")) if said else None


def without_amounts(words: str, lexicon: Lexicon) -> str:
    return re.sub(_amounts(lexicon), " ", words, flags=re.IGNORECASE)


def in_period(words: str, orders: Sequence[Order], lexicon: Lexicon, today: date) -> list[Order]:
    """The orders that fit the time that the words name, by the day they were placed or delivered."""
    if days := lexicon.days_ago(words, today):
        return [
            order
            for order in orders
            if any(days[0] <= (today - at.date()).days <= days[1] for at in (order.placed_at, order.delivered_at) if at)
        ]
    for group, extreme in (("newest", max), ("oldest", min)):
        if orders and lexicon.has(group, words):
            return [extreme(orders, key=lambda order: order.placed_at)]
    return []


def _best(
    candidates: Sequence[Bought], score: Callable[[Bought], float], margin: float, floor: float = float("-inf")
) -> list[Bought]:
    scores = list(map(score, candidates))
    if max(scores, default=floor) < floor:
        return []
    return [one for one, value in zip(candidates, scores, strict=True) if value > max(scores) - margin]


def _price_gap(one: Bought, price: Decimal) -> float:
    """People remember the ticket price or what they paid, roughly."""
    prices = [
        to_decimal(minor, one.order.currency)
        for minor in (one.line.unit_price, one.line.paid // max(1, one.line.quantity))
    ]
    return min(float(abs(price - known) / max(known, Decimal(1))) for known in prices)
