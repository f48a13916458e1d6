"""A text's vector: a general encoder's half, which suits any subject, beside a half tuned on help centres."""

from pathlib import Path

import numpy as np

from knowledge.encoders.encoder import Encoder, Floats, softmax
from knowledge.encoders.hub import EMBEDDER, Hub

TRAINED = Path(__file__).parent / "trained"


class Vectors:
    def __init__(self, hub: Hub) -> None:
        self.general = Encoder(hub, EMBEDDER)
        self._tuned = Encoder(hub, EMBEDDER, TRAINED / "retriever.safetensors")
        self.fingerprint = self._tuned.fingerprint

    def embed(self, text: str) -> Floats:
        """Each half has unit length."""
        return np.concatenate([self.general.embed(text), self._tuned.embed(text)])

    def facets(self, vectors: Floats) -> Floats:
        """The chance of each facet: the narrow things, such as "who pays return postage", that shoppers ask about."""
        return softmax(self._tuned.linear("head.facets", halves(vectors)[1]))


def halves(vectors: Floats) -> list[Floats]:
    return np.split(vectors, 2, axis=-1)


def pack(vector: Floats) -> bytes:
    return vector.astype("<f2").tobytes()


def unpack(data: bytes) -> Floats:
    return np.frombuffer(data, "<f2").astype(np.float32)
