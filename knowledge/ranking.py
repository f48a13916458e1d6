"""A first look at each candidate. Likeness finds passages, but can't tell whether one answers."""

from collections.abc import Container, Sequence

import numpy as np

from knowledge.encoders.encoder import Floats, load
from knowledge.encoders.hub import Hub
from knowledge.families import Family
from knowledge.vectors import Space, halves

CANDIDATES = 10


class Ranker:
    def __init__(self, hub: Hub, family: Family, space: Space) -> None:
        self._space = space
        self._reranker = load(hub, family.reranker, family.trained / "reranker.safetensors")

    def signals(self, question: str, asked: Floats, texts: Sequence[str], vectors: Floats) -> Floats:
        """For each text: the reranker's score, two likenesses, that of the facets, and how clear the facet is."""
        firsts = np.array([self._reranker.read(question, text)[0] for text in texts])
        pooled = np.tanh(self._reranker.linear(pooler(self._reranker.heads), firsts))
        reranker = self._reranker.linear("head.answers", pooled)[:, 0]
        general, tuned = (half @ mine for half, mine in zip(halves(vectors), halves(asked), strict=True))
        wanted = self._space.facets(asked)
        shared = np.sqrt(self._space.facets(vectors)) @ np.sqrt(wanted)
        return np.stack([reranker, general, tuned, shared, np.full(len(texts), wanted.max())], axis=1)


def pooler(weights: Container[str]) -> str:
    """BERT and RoBERTa have different names for it."""
    return "classifier.dense" if "classifier.dense.weight" in weights else "pooler.dense"
