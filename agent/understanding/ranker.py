"""The one model that chooses among goods, variants and payment methods, and through their goods among orders.

It gives each candidate the chance that the words fit it. Prices, dates and places in a list are compared by rule.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from agent.understanding.evidence import Candidate, Evidence
from agent.understanding.likeness import name_score
from knowledge.encoders.encoder import read_weights, sigmoid
from knowledge.families import Family

T = TypeVar("T")
# A candidate fits from the first chance on. The second is enough where a count says that there must be another.
FITS, MAY_FIT = 0.5, 0.15
# So that a customer with hundreds of orders, or a product with hundreds of variants, costs no more than this many.
MOST_CANDIDATES = 40


class Ranker:
    def __init__(self, evidence: Evidence, family: Family) -> None:
        self.evidence, self._weights = evidence, read_weights(weights_of(family))

    def chances(
        self, words: str, candidates: Sequence[Candidate], current: Mapping[str, str] | None = None
    ) -> list[float]:
        by_text = {one.text: one for one in candidates}
        unique = list(by_text.values())
        if len(unique) > MOST_CANDIDATES:
            unique.sort(key=lambda one: -name_score(words, one.text, self.evidence.lexicon))
            del unique[MOST_CANDIDATES:]
        if not unique:
            return []
        weights, rows = self._weights, self.evidence.rows(words, unique, current or {})
        hidden = np.maximum(0, rows @ weights["hidden.weight"] + weights["hidden.bias"])
        found = sigmoid(hidden @ weights["out.weight"] + weights["out.bias"]).ravel().tolist()
        by_candidate = dict(zip((one.text for one in unique), found, strict=True))
        return [by_candidate.get(one.text, 0.0) for one in candidates]

    def fitting(
        self,
        words: str,
        things: Sequence[T],
        described: Callable[[T], Candidate],
        current: Mapping[str, str] | None = None,
    ) -> list[T]:
        chances = self.chances(words, list(map(described, things)), current)
        return likeliest(things, chances, FITS)


def likeliest(things: Sequence[T], chances: Sequence[float], floor: float) -> list[T]:
    """A candidate that barely fits is no rival to one that clearly does."""
    least = max(floor, max(chances, default=0) - 0.3)
    return [thing for thing, chance in zip(things, chances, strict=True) if chance >= least]


def weights_of(family: Family) -> Path:
    return Path(__file__).parent / "trained" / f"{family.name}-ranker.safetensors"
