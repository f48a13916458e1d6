"""The second look at a question's likeliest passages, by a model that was trained on near misses."""

import numpy as np

from knowledge.encoders.encoder import load, unit
from knowledge.encoders.hub import Hub
from knowledge.families import Family
from knowledge.pairs import paired


class CloseReader:
    def __init__(self, hub: Hub, family: Family) -> None:
        self._model = load(hub, family.close_reader, family.trained / "close_reader.safetensors")

    def score(self, question: str, passage: str) -> float:
        """The log odds that the passage answers the question, and doesn't just resemble it."""
        ids, length = paired(question, passage, self._model.pieces_of, self._model.marks)
        states = self._model.states(ids)
        opening, asked, said = (unit(part.sum(axis=0)) for part in (states[:1], states[:length], states[length:]))
        return float(self._model.linear("head.answers", np.concatenate([opening, asked, said, asked * said]))[0])
