"""Which of the customer's own lines some words mean. It is a choice among a few candidates, made by scoring each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import pairwise

from rapidfuzz.distance import OSA

from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.options import named_values
from knowledge.encoders.encoder import Encoder
from policies.money import to_decimal
from policies.orders import Line, Order

# Candidates within this of the best score are too close to call.
CLOSE = 0.2
AMOUNT = r"(\d+(?:[.,]\d\d)?)"
COMPARISONS = ("cheapest", "dearest", "bigger", "smaller")
# Cosines: the least that counts as meaning a product, and the lead that settles it.
RELATED, CLEARLY = 0.3, 0.07


@dataclass(frozen=True)
class Bought:
    order: Order
    line: Line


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
    def __init__(self, encoder: Encoder, lexicon: Lexicon, others: Sequence[Lexicon] = ()) -> None:
        """`others` are those of the shop's other languages, which its catalogue may be in."""
        self._others = others
        self._embed, self.lexicon = encoder.embed_familiar, lexicon

    def find(
        self, words: str, candidates: Sequence[Bought], today: date, *, loosely: bool = True, within: str = ""
    ) -> Match:
        """`loosely` also guesses, as by meaning alone, which suits words known to be about something bought.

        `within` is the message that the words are from.
        """
        named = self._by_name(words, candidates)
        if not self.lexicon.naming_words(words) and any(self.lexicon.has(group, words) for group in COMPARISONS):
            named = self._by_name(within, candidates)  # "I got two tablets and want to return the dearer one"
            named = named if len(named) > 1 else []
        pool = self._by_options(words, named or candidates)
        if not named and not pool and self.lexicon.naming_words(words):
            named = self._by_meaning(words, candidates) if loosely else []
            if not named and len(self._by_comparison(words, list(candidates), today)) == len(candidates):
                return Match([], is_settled=False)
        found = self._by_comparison(words, list(pool or named or candidates), today)
        if found and all(self._is_another_thing(words, one.line) for one in found):
            # A sweater is no jacket. A word that isn't known here may still be the customer's name for it.
            is_guess = loosely and not self.lexicon.synonyms_in(words)
            return Match(found if is_guess else [], is_settled=False, is_guess=is_guess)
        means_all = self.lexicon.means_all(words) or self.lexicon.count(words) == len(found)
        return Match(found, len(found) == 1 or means_all, bool(named or pool) or len(found) < len(candidates))

    def named_in(self, text: str, candidates: Sequence[Bought]) -> list[Bought]:
        """The candidates that a whole message names, for when the model marked no item in it."""
        named = self._by_name(text, candidates)
        return self._by_options(text, named) or named

    def are_alike(self, words: str, other: str) -> bool:
        return self.name_score(words, other) > 0

    def _is_another_thing(self, words: str, line: Line) -> bool:
        """The blue sweater and the rain hat each share a word with the blue Rain Jacket, but not what they are."""
        lexicon = self.lexicon
        kinds = [
            word
            for word in lexicon.naming_words(self._head_last(words))
            if not (lexicon.is_size_or_colour(word) or named_values(word, line.options.values(), lexicon))
        ]
        if not kinds or (line.sku and line.sku.casefold() in words.casefold()):
            return False
        head = " ".join(lexicon.naming_words(self._head_last(line.name))[-1:])
        is_a_synonym = any(one.synonyms_in(words) & one.synonyms_in(line.name) for one in (lexicon, *self._others))
        return not (
            is_a_synonym or self.name_score(words, head) or self.name_score(kinds[-1], f"{line.name} {line.category}")
        )

    def _by_name(self, words: str, candidates: Sequence[Bought]) -> list[Bought]:
        def score(line: Line) -> float:
            if line.sku and len(line.sku) > 4 and line.sku.casefold() in words.casefold():
                return 10
            return self.name_score(words, line.name) or 0.4 * bool(self.name_score(words, line.category))

        return _best(candidates, lambda one: score(one.line), CLOSE, floor=0.1) or [
            one
            for one in candidates
            if any(other.synonyms_in(words) & other.synonyms_in(one.line.name) for other in self._others)
        ]

    def name_score(self, words: str, name: str) -> float:
        named = [self.lexicon.stem(word) for word in self.lexicon.naming_words(words)]
        said = named + [first + second for first, second in pairwise(named)]
        parts = [self.lexicon.stem(word) for word in self.lexicon.naming_words(self._head_last(name))] or words_of(name)
        likeness = [max((self._likeness(word, part) for word in said), default=0) for part in parts]
        is_spelt_out = all(any(self._likeness(word, part) for part in parts) for word in named)
        synonyms = 0 if is_spelt_out else len(self.lexicon.synonyms_in(words) & self.lexicon.synonyms_in(name))
        # The last word says what a thing is: "the rug" is the Jute Rug, not the Rug Underlay.
        head = max(likeness[-1] * 1.3 if likeness else 0, min(synonyms, 1) * (0.6 + 0.25 * synonyms))
        return sum(likeness[:-1]) + head + 0.25 * (bool(likeness) and min(likeness) > 0)

    def _likeness(self, word: str, part: str) -> float:
        """1 for the same word, less for a typo or for part of a compound."""
        if word == part:
            return 1
        shorter, longer = sorted(map(self.lexicon.unspelt, (word, part)), key=len)
        is_shuffled = len(word) > 2 and sorted(word) == sorted(part)
        slips = 2 if len(longer) > 7 else len(longer) > 4 or is_shuffled
        if word[0] == part[0] and OSA.distance(word, part) <= slips:
            return 0 if self.lexicon.names_goods(word) else 0.7  # a skirt is no misspelt shirt
        return 0.6 if len(shorter) > 3 and (longer.startswith(shorter) or longer.endswith(shorter)) else 0

    def _head_last(self, name: str) -> str:
        """ "Lampe de bureau" is a lamp."""
        return " ".join(re.split(rf" (?:{self.lexicon.pattern('after_head')})\b", name, maxsplit=1)[::-1])

    def _by_options(self, words: str, candidates: Sequence[Bought]) -> list[Bought]:
        named = named_values(words, {value for one in candidates for value in one.line.options.values()}, self.lexicon)
        return _best(candidates, lambda one: sum(named.get(v, 0) for v in one.line.options.values()), 0.1, floor=0.1)

    def _by_meaning(self, words: str, candidates: Sequence[Bought]) -> list[Bought]:
        said = self._embed(" ".join(self.lexicon.naming_words(words)))
        return _best(candidates, lambda one: float(said @ self._embed(one.line.name.casefold())), CLEARLY, RELATED)

    def _by_comparison(self, words: str, pool: list[Bought], today: date) -> list[Bought]:
        """Time, price, size and place in the list."""
        if said := re.search(
            rf"[$€£] ?{AMOUNT}|\b{AMOUNT} ?(?:[$€£]|{self.lexicon.pattern('currencies')})", words.casefold()
        ):
            price = Decimal((said[1] or said[2]).replace(",", "."))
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
