"""Tells languages apart by their runs of letters, as `training.detector` counted them in shoppers' messages.

General-purpose detectors take "die Canvas Tote Bag" for English. docs/measurements.md has the comparison.
"""

import json
import re
from collections.abc import Sequence
from functools import cache

from languages.files import HERE, KNOWN

# The most that one word can count for, so that a product's foreign name doesn't outvote the sentence around it.
WORD = 4.0


def runs(text: str) -> list[list[str]]:
    """For each word, its runs of two to four letters. Addresses and numbers have no language."""
    words = [
        word
        for token in text.casefold().split()
        if not re.search(r"[@\d]", token)
        for word in re.findall(r"[^\W_]+", token)
    ]
    return [[f" {word} "[at : at + size] for size in (2, 3, 4) for at in range(len(word) + 3 - size)] for word in words]


def _behind(text: str, languages: Sequence[str]) -> dict[str, float]:
    """How far each language is behind the likeliest, which has 0. A word that settles it is worth WORD."""
    totals = dict.fromkeys(languages, 0.0)
    for word in runs(text):
        scores = {language: sum(_weights(language).get(run, 0) for run in word) for language in languages}
        for language, score in scores.items():
            totals[language] += min(max(scores.values()) - score, WORD)
    return {language: total - min(totals.values()) for language, total in totals.items()}


def language_of(text: str, usual: str = "en", languages: Sequence[str] = KNOWN, margin: float = WORD / 2) -> str:
    """The usual language, unless another leads it by the margin."""
    behind = _behind(text, languages)
    return min(behind, key=lambda language: behind[language]) if behind[usual] >= margin else usual


@cache
def _weights(language: str) -> dict[str, float]:
    weights: dict[str, float] = json.loads((HERE / language / "letters.json").read_text("utf-8"))
    return weights
