"""How likely each candidate is to answer the question. Likeness finds passages, but can't tell whether one answers."""

import json
from collections.abc import Container, Sequence

import numpy as np

from knowledge.encoders.encoder import Floats, load, sigmoid
from knowledge.encoders.hub import Hub
from knowledge.families import Family
from knowledge.vectors import Space, halves

SIGNALS = ("reranker", "general", "tuned", "facet", "certainty")
# The reranker is most of an answer's time.
CANDIDATES = 10


class Ranker:
    def __init__(self, hub: Hub, family: Family, space: Space) -> None:
        self._space = space
        self._reranker = load(hub, family.reranker, family.trained / "reranker.safetensors")

    def signals(self, question: str, asked: Floats, texts: Sequence[str], vectors: Floats) -> Floats:
        """A row of SIGNALS for each text."""
        firsts = np.array([self._reranker.read(question, text)[0] for text in texts])
        pooled = np.tanh(self._reranker.linear(pooler(self._reranker.heads), firsts))
        reranker = self._reranker.linear("head.answers", pooled)[:, 0]
        general, tuned = (half @ mine for half, mine in zip(halves(vectors), halves(asked), strict=True))
        wanted = self._space.facets(asked)
        shared = np.sqrt(self._space.facets(vectors)) @ np.sqrt(wanted)
        return np.stack([reranker, general, tuned, shared, np.full(len(texts), wanted.max())], axis=1)


class Judge:
    """Two logistic models over the signals, fitted by `training.judge` on shops that the encoders never saw."""

    def __init__(self, family: Family) -> None:
        fitted = json.loads((family.trained / "judge.json").read_text())
        self._passage, self._question = (np.array(fitted[name], np.float32) for name in ("passage", "question"))
        self.threshold: float = fitted["threshold"]

    def chances(self, signals: Floats) -> Floats:
        """That each candidate holds the answer."""
        return sigmoid(features(signals) @ self._passage[:-1] + self._passage[-1])

    def confidence(self, signals: Floats) -> float:
        """That quoting the best candidates answers the question."""
        return float(sigmoid(support(signals, self.chances(signals)) @ self._question[:-1] + self._question[-1]))


def pooler(weights: Container[str]) -> str:
    """BERT and RoBERTa have different names for it."""
    return "classifier.dense" if "classifier.dense.weight" in weights else "pooler.dense"


def support(signals: Floats, chances: Floats) -> Floats:
    """A policy that says a thing twice splits the chance between two passages, so the best three are summed."""
    best = dict(zip(SIGNALS, signals.max(axis=0), strict=True))
    return np.array([np.log(np.sort(chances)[-3:].sum()), best["reranker"], best["facet"]])


def features(signals: Floats) -> Floats:
    """Each signal, and how far it falls short of the best candidate's."""
    return np.concatenate([signals, (signals - signals.max(axis=0))[:, :-1]], axis=1)
