"""Turns the models' scores into chances. `training.judge` fits it, on shops that the models never saw."""

import json
from collections.abc import Callable, Sequence

import numpy as np

from knowledge.encoders.encoder import Floats, sigmoid
from knowledge.families import Family
from knowledge.quoting import Candidate, Quote

# The close reader is most of an answer's time. It skips passages with less than this share of the best one's chance,
# and after so many it stops, as soon as one has these log odds.
CLOSE_CALL, FEWEST_LOOKS, DECISIVE = 0.03, 4, 0.5


class Judge:
    """Three logistic models, each a list of weights with its bias last."""

    def __init__(self, family: Family) -> None:
        fitted = json.loads((family.trained / "judge.json").read_text())
        self._first, self._close, self._whole = (np.array(fitted[name]) for name in ("first", "close", "whole"))
        # The confidence that an answer needs, and that at which the closest section is still worth a link.
        self.sure: float = fitted["sure"]
        self.near: float = fitted["near"]

    def first_chances(self, signals: Floats) -> Floats:
        """That each candidate holds the answer, by the ranker's signals."""
        return logistic(first_features(signals), self._first)

    def close_chances(self, first: Floats, scores: Floats) -> Floats:
        """The same, with the close reader's scores."""
        return logistic(close_features(first, scores), self._close)

    def confidence(self, ranked: Sequence[Candidate], quotes: Sequence[Quote]) -> float:
        """That the quotes answer the question."""
        return float(logistic(whole_features(ranked, quotes), self._whole))


def look_closely(first: Floats, score: Callable[[int], float]) -> tuple[list[int], Floats]:
    """Which candidates the close reader saw, likeliest first, and its `score` for each."""
    scores: dict[int, float] = {}
    for at in map(int, np.argsort(-first, kind="stable")):
        if first[at] < first.max() * CLOSE_CALL or (len(scores) >= FEWEST_LOOKS and max(scores.values()) >= DECISIVE):
            break
        scores[at] = score(at)
    return list(scores), np.array(list(scores.values()), np.float32)


def logistic(features: Floats, weights: Floats) -> Floats:
    return sigmoid(features @ weights[:-1] + weights[-1])


def first_features(signals: Floats) -> Floats:
    """Each signal, and how far it falls short of the best candidate's."""
    return np.concatenate([signals, (signals - signals.max(axis=0))[:, :-1]], axis=1)


def close_features(first: Floats, scores: Floats) -> Floats:
    both = np.stack([_log_odds(first), scores], axis=1)
    return np.concatenate([both, both - both.max(axis=0)], axis=1)


def whole_features(ranked: Sequence[Candidate], quotes: Sequence[Quote]) -> Floats:
    """The best passage's chance, and the chances of all that are quoted and of all that aren't."""
    quoted = [(quote.version, passage) for quote in quotes for passage in quote.passages]
    inside = sum(one.chance for one in ranked if (one.version, one.passage) in quoted)
    outside = sum(one.chance for one in ranked) - inside
    return np.array([_log_odds(np.array(ranked[0].chance)), np.log(inside), outside], np.float32)


def _log_odds(chances: Floats) -> Floats:
    within = chances.clip(1e-6, 1 - 1e-6)
    result: Floats = np.log(within / (1 - within))
    return result
