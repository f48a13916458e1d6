"""Routes a message to a plug-in by its description and examples, so that adding one needs no training run."""

from collections.abc import Mapping

import numpy as np

from agent.understanding.credentials import EMAIL
from agent.understanding.reading import Reading
from knowledge.encoders.encoder import Encoder
from tools.contract import Tool

# The least score that counts, by what else the message could be. A plug-in's own examples score 1 on average.
IF_NOTHING_ELSE, IF_A_QUESTION, IF_A_REQUEST = 0.33, 0.4, 0.5
# Two plug-ins within this of each other are too close to call.
CLOSE = 0.05
RIDGE = 0.5


class PluginFinder:
    def __init__(self, encoder: Encoder, tools: Mapping[str, Tool], built_in: list[str]) -> None:
        self._encoder, self._tools = encoder, tools
        self._weights = self._fit(built_in) if self._tools else None

    def find(self, text: str, reading: Reading) -> list[str]:
        """The plug-ins that the message could be for, best first: usually one, or none."""
        if self._weights is None:
            return []
        said = self._encoder.embed(_without_credentials(text, reading))
        scores = dict(zip(self._tools, said @ self._weights, strict=True))
        is_request = reading.wishes or reading.stance or reading.details.reason or reading.has("human")
        floor = IF_A_REQUEST if is_request else IF_A_QUESTION if reading.question else IF_NOTHING_ELSE
        floor = max(floor, max(scores.values()) - CLOSE)
        return sorted((name for name, score in scores.items() if score >= floor), key=lambda name: -scores[name])

    def _fit(self, built_in: list[str]) -> np.ndarray:
        """Ridge regression. Plain likeness sends "where is my parcel?" to any plug-in that mentions a parcel."""
        labelled = [(text, name) for name, tool in self._tools.items() for text in (title(tool), *tool.examples)]
        labelled += [(text, "") for text in built_in]
        rows = np.array([self._encoder.embed_familiar(text) for text, _ in labelled])
        targets = np.array([[name == its for name in self._tools] for _, its in labelled], np.float32)
        weights = rows.T @ np.linalg.solve(rows @ rows.T + RIDGE * np.eye(len(rows)), targets)
        return np.asarray(weights / np.average(rows @ weights, axis=0, weights=targets))


def title(tool: Tool) -> str:
    """The first sentence of its description, which is what a customer agrees to."""
    return " ".join(tool.description.split("\n\n")[0].split()).partition(". ")[0].rstrip(".")


def _without_credentials(text: str, reading: Reading) -> str:
    for value in filter(None, [*reading.credentials.numbers, reading.credentials.postcode]):
        text = text.replace(value, "")
    return EMAIL.sub("", text)
