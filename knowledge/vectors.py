"""A text's vector. Each family of models has a stretch of it, in two halves: one general, one tuned on help centres."""

import hashlib
from collections.abc import Sequence

import numpy as np

from knowledge.encoders.encoder import Floats, load, softmax
from knowledge.encoders.hub import Hub
from knowledge.families import Family


class Space:
    """One family's stretch."""

    def __init__(self, hub: Hub, family: Family) -> None:
        self.general = load(hub, family.embedder)
        self.tuned = load(hub, family.embedder, family.trained / "retriever.safetensors")
        self._facet_names = (family.trained / "facets.txt").read_text().split()

    def embed(self, text: str) -> Floats:
        """Each half has unit length."""
        return np.concatenate([self.general.embed(text), self.tuned.embed(text)])

    def facets(self, vectors: Floats) -> Floats:
        """The chance of each facet: the narrow things, such as "who pays return postage", that shoppers ask about."""
        return softmax(self.tuned.linear("head.facets", halves(vectors)[1]))

    def facets_of(self, text: str) -> dict[str, float]:
        chances = softmax(self.tuned.linear("head.facets", self.tuned.embed(text)))
        return dict(zip(self._facet_names, chances.tolist(), strict=True))


class Vectors:
    def __init__(self, hub: Hub, families: Sequence[Family]) -> None:
        self.spaces = {family: Space(hub, family) for family in families}
        prints = "".join(space.tuned.fingerprint for space in self.spaces.values())
        self.fingerprint = hashlib.sha256(prints.encode()).hexdigest()[:12]

    @property
    def widest(self) -> Family:
        """The family that knows the most languages."""
        return list(self.spaces)[-1]

    def embed(self, text: str) -> Floats:
        return np.concatenate([space.embed(text) for space in self.spaces.values()])

    def embed_question(self, text: str, family: Family) -> Floats:
        """Zero outside the family's stretch, so that one index serves every family."""
        own = self.spaces[family].embed(text)
        return np.concatenate([own if one == family else np.zeros_like(own) for one in self.spaces])

    def stretch(self, vectors: Floats, family: Family) -> Floats:
        return np.split(vectors, len(self.spaces), axis=-1)[list(self.spaces).index(family)]


def halves(vectors: Floats) -> list[Floats]:
    return np.split(vectors, 2, axis=-1)


def pack(vector: Floats) -> bytes:
    return vector.astype("<f2").tobytes()


def unpack(data: bytes) -> Floats:
    return np.frombuffer(data, "<f2").astype(np.float32)
