"""Checks a generated sentence against the passage that it cites, before a customer sees it."""

import re

import numpy as np

from knowledge.encoders.encoder import load, softmax
from knowledge.encoders.hub import Hub
from knowledge.families import ENGLISH
from knowledge.figures import figures, misplaced

ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"
SUPPORTED = 0.33
DATE_WORD = re.compile(
    r"\b(?:January|February|March|April|June|July|August|September|October|November|December|"
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)"
)
ADDRESS = re.compile(r"[\w.+-]+@[\w.-]+\w|(?:https?://|www\.)\S+\w")


class Validator:
    def __init__(self, hub: Hub) -> None:
        self._model = load(hub, ENTAILMENT, ENGLISH.trained / "validator.safetensors")

    def fault(self, sentence: str, passage: str) -> str | None:
        """Why the passage doesn't bear the sentence out, or None if it does."""
        if figure := misplaced(figures(sentence), figures(passage, generously=True)):
            return f"the passage doesn't give {figure.number} for that"
        strays = [word for word in DATE_WORD.findall(sentence) if word[:3] not in passage]
        strays += [address for address in ADDRESS.findall(sentence) if address not in passage]
        if strays:
            return f"{strays[0]} isn't in the passage"
        return None if self.support(sentence, passage) >= SUPPORTED else "the passage doesn't say so"

    def support(self, sentence: str, passage: str) -> float:
        """The chance that the sentence follows from the passage. A flipped negation or an added promise lowers it."""
        hidden = np.tanh(self._model.linear("classifier.dense", self._model.read(passage, sentence)[0]))
        chances = softmax(self._model.linear("classifier.out_proj", hidden))
        return float(chances[self._model.config["label2id"]["entailment"]])
