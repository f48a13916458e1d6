"""Routes a message to a plug-in by its likeness to the plug-in's description and examples. Nothing is trained."""

from collections.abc import Iterable, Mapping

import numpy as np

from agent.understanding.credentials import EMAIL
from agent.understanding.reading import Reading
from knowledge.encoders.encoder import Encoder, unit
from tools.contract import Tool
from tools.parameters import parameters_of

# The least likeness that counts, by what else the message could be.
IF_NOTHING_ELSE, IF_A_QUESTION, IF_A_REQUEST = 0.42, 0.5, 0.5
# Two plug-ins within this of each other are too close to call.
CLOSE = 0.03


class PluginFinder:
    def __init__(self, encoder: Encoder, tools: Iterable[Tool], built_in: Mapping[str, list[str]]) -> None:
        self._encoder = encoder
        self.tools = {tool.name: tool for tool in tools}
        self.parameters = {name: parameters_of(tool) for name, tool in self.tools.items()}
        self._examples = {name: self._embed([title(tool), *tool.examples]) for name, tool in self.tools.items()}
        self._built_in = {group: self._embed(texts) for group, texts in built_in.items() if self.tools}

    def find(self, text: str, reading: Reading) -> list[str]:
        """The plug-ins that the message could be for, best first: usually one, or none."""
        if not self.tools:
            return []
        said = self._encoder.embed(_without_credentials(text, reading))
        # The examples' centre stands for the wordings that lie between them.
        scores = {
            name: float(max(*(rows @ said), unit(rows.mean(axis=0)) @ said)) for name, rows in self._examples.items()
        }
        requests, questions = (float((self._built_in[group] @ said).max()) for group in ("requests", "questions"))
        if reading.wishes or reading.has("human") or not reading.details.is_empty():
            floor = max(IF_A_REQUEST, requests + CLOSE)
        else:
            floor = max(IF_A_QUESTION, questions) if reading.question else IF_NOTHING_ELSE
        floor = max(floor, max(scores.values()) - CLOSE)
        return sorted((name for name, score in scores.items() if score >= floor), key=lambda name: -scores[name])

    def _embed(self, texts: Iterable[str]) -> np.ndarray:
        return np.array([self._encoder.embed(text) for text in texts])


def title(tool: Tool) -> str:
    """The first sentence of its description, which is what a customer agrees to."""
    return " ".join(tool.description.split("\n\n")[0].split()).partition(". ")[0].rstrip(".")


def _without_credentials(text: str, reading: Reading) -> str:
    for value in filter(None, [*reading.credentials.numbers, reading.credentials.postcode]):
        text = text.replace(value, "")
    return EMAIL.sub("", text)
