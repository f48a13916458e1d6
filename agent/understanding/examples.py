"""Reaches a flow that the reader was never trained on, such as a plug-in's, by its examples."""

from collections.abc import Mapping

import numpy as np

from agent.understanding.credentials import EMAIL
from agent.understanding.labels import ACTS
from agent.understanding.notes import Credentials
from agent.understanding.reader import Part
from knowledge.encoders.encoder import Encoder, Floats
from languages.files import of_flow, read
from tools.flow import Flow

# Two flows within this of each other are too close to call.
CLOSE = 0.05
RIDGE = 0.5
# The least score that counts, by what else the reader takes the message for.
NOTHING, QUESTION, REQUEST, ANSWER = 0.33, 0.4, 0.5, 0.75
FLOORS = {"-": NOTHING, "shop": NOTHING, "offtopic": NOTHING, "help": NOTHING, "policy": QUESTION, "sending": QUESTION}


class FlowFinder:
    def __init__(self, encoder: Encoder, language: str, flows: Mapping[str, Flow]) -> None:
        self._encoder = encoder
        examples = {name: flow.examples or of_flow(language, name).get("examples") for name, flow in flows.items()}
        self._examples = {name: its for name, its in examples.items() if its}
        self._weights = self._fit(read(language, "built_in")) if self._examples else None

    def find(self, parts: list[Part], given: Credentials, *, is_an_answer: bool) -> list[str]:
        """The flows that it could be for, best first: usually one, or none."""
        telling = [part for part in parts if part.act not in ("greet", "thanks", "yes", "no") and not part.has("deny")]
        if self._weights is None or not telling or any(part.act in ("threat", "give_up") for part in parts):
            return []
        floor = max(_floor(part) for part in telling)
        floor = ANSWER if is_an_answer and all(part.act in ("-", "answer") for part in telling) else floor
        text = EMAIL.sub("", " ".join(part.text for part in telling))
        # Which order it is says nothing of what they want.
        orders = [words for part in telling for words in part.words_for("order") if any(map(str.isdigit, words))]
        for value in filter(None, [*orders, *given.numbers, given.postcode]):
            text = text.replace(value, "")
        scores = dict(zip(self._examples, self._encoder.embed_familiar(text) @ self._weights, strict=True))
        least = max(floor, max(scores.values()) - CLOSE)
        return sorted((name for name in scores if scores[name] >= least), key=lambda name: -scores[name])

    def _fit(self, built_in: list[str]) -> Floats:
        """Ridge regression, scaled so that a flow's own examples score 1 on average.

        Plain likeness sends "where is my parcel?" to any plug-in that mentions a parcel.
        """
        labelled = [(text, name) for name, examples in self._examples.items() for text in examples]
        labelled += [(text, "") for text in built_in]
        rows = np.array([self._encoder.embed_familiar(text) for text, _ in labelled])
        targets = np.array([[name == its for name in self._examples] for _, its in labelled], np.float32)
        weights = rows.T @ np.linalg.solve(rows @ rows.T + RIDGE * np.eye(len(rows)), targets)
        return np.asarray(weights / np.average(rows @ weights, axis=0, weights=targets))


def _floor(part: Part) -> float:
    """The less sure the reader is that it knows the request, the less it takes."""
    floors = {act: FLOORS.get(act, REQUEST if act == part.act else NOTHING) for act in ACTS}
    return REQUEST - sum(part.chances.get(act, 0) * (REQUEST - floor) for act, floor in floors.items())
