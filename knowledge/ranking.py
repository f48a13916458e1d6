"""How likely each candidate is to answer the question. Likeness finds passages, but can't tell whether one answers."""

import json
from collections.abc import Sequence

import numpy as np

from knowledge.encoders.encoder import Encoder, Floats, sigmoid
from knowledge.encoders.hub import RERANKER, Hub
from knowledge.vectors import TRAINED, Vectors, halves

SIGNALS = ("reranker", "general", "tuned", "facet", "certainty")
# The reranker is most of an answer's time.
CANDIDATES = 10


class Ranker:
    def __init__(self, hub: Hub, vectors: Vectors) -> None:
        self._vectors = vectors
        self._reranker = Encoder(hub, RERANKER, TRAINED / "reranker.safetensors")

    def signals(self, question: str, asked: Floats, texts: Sequence[str], vectors: Floats) -> Floats:
        """A row of SIGNALS for each text."""
        firsts = np.array([self._reranker.read(question, text)[0] for text in texts])
        reranker = self._reranker.linear("head.answers", np.tanh(self._reranker.linear("pooler.dense", firsts)))[:, 0]
        general, tuned = (half @ mine for half, mine in zip(halves(vectors), halves(asked), strict=True))
        wanted = self._vectors.facets(asked)
        shared = np.sqrt(self._vectors.facets(vectors)) @ np.sqrt(wanted)
        return np.stack([reranker, general, tuned, shared, np.full(len(texts), wanted.max())], axis=1)


class Judge:
    """A logistic model over the signals, fitted by `training.judge` on shops that the encoders never saw."""

    def __init__(self) -> None:
        fitted = json.loads((TRAINED / "judge.json").read_text())
        self._weights, self._bias = np.array(fitted["weights"], np.float32), fitted["bias"]
        self.threshold: float = fitted["threshold"]

    def chances(self, signals: Floats) -> Floats:
        return sigmoid(features(signals) @ self._weights + self._bias)


def features(signals: Floats) -> Floats:
    """Each signal, and how far it falls short of the best candidate's."""
    return np.concatenate([signals, (signals - signals.max(axis=0))[:, :-1]], axis=1)
