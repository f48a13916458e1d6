"""Reaches a flow by its examples, so that adding one needs no training run."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from agent.understanding.lexicon import lexicon_of, says_any
from knowledge.encoders.encoder import Encoder, Floats, load
from knowledge.encoders.hub import Hub
from knowledge.families import Family, family_of
from languages.files import all_flows, read
from tools.flow import Flow

# Two plug-ins within this of each other are too close to call.
CLOSE = 0.05
RIDGE = 0.5
# How fast the pull of an example fades with its distance.
SHARPNESS, SMOOTHING = 2.0, 0.3
GENERAL = 0.3


class Hit(NamedTuple):
    flow: str
    score: float
    # The slots that the example itself fills.
    values: dict[str, Any]


class FlowFinder:
    def __init__(self, hub: Hub, language: str, flows: Mapping[str, Flow]) -> None:
        family = family_of(language)
        self._encoder, self._tuned = load(hub, family.embedder), load(hub, family.embedder, adapter_of(family))
        self._plugins = {name: flow.examples for name, flow in flows.items() if flow.examples}
        self._plugin_weights = self._fit_plugins(read(language, "built_in")) if self._plugins else None
        self._labels, self._rows, self._weights = _fit_own(hub, self._encoder, self._tuned, language)

    def plugins(self, text: str, floor: float) -> list[Hit]:
        """Those that it could be for, best first: usually one, or none. Their own examples score 1 on average."""
        if self._plugin_weights is None:
            return []
        scores = self._encoder.embed_familiar(text) @ self._plugin_weights
        hits = [Hit(name, float(score), {}) for name, score in zip(self._plugins, scores, strict=True)]
        return sorted(
            (one for one in hits if one.score >= max(floor, scores.max() - CLOSE)), key=lambda one: -one.score
        )

    def own(self, text: str) -> Hit:
        """The likeliest of Sendback's own flows that have examples. Its score is roughly a chance."""
        scores = (
            _likeness(_joined(self._encoder.embed_familiar(text), self._tuned.embed(text)), self._rows) @ self._weights
        )
        totals = {
            flow: sum(its for one, its in zip(self._labels, scores, strict=True) if one[0] == flow)
            for flow, _ in self._labels
        }
        flow = max(totals, key=lambda name: totals[name])
        best = max((at for at, one in enumerate(self._labels) if one[0] == flow), key=lambda at: scores[at])
        group = self._labels[best][1]
        lacks_its_word = "only_with" in group and not says_any(text, group["only_with"])
        return Hit(flow, 0.0 if flow in self._plugins or lacks_its_word else float(totals[flow]), group.get("sets", {}))

    def _fit_plugins(self, built_in: list[str]) -> Floats:
        """Ridge regression. Plain likeness sends "where is my parcel?" to any plug-in that mentions a parcel."""
        labelled = [(text, name) for name, examples in self._plugins.items() for text in examples]
        labelled += [(text, "") for text in built_in]
        rows = np.array([self._encoder.embed_familiar(text) for text, _ in labelled])
        targets = np.array([[name == its for name in self._plugins] for _, its in labelled], np.float32)
        weights = rows.T @ np.linalg.solve(rows @ rows.T + RIDGE * np.eye(len(rows)), targets)
        return np.asarray(weights / np.average(rows @ weights, axis=0, weights=targets))


@cache
def _fit_own(
    hub: Hub, encoder: Encoder, tuned: Encoder, language: str
) -> tuple[list[tuple[str, dict[str, Any]]], Floats, Floats]:
    """Kernel ridge regression, which dozens of examples a flow can afford."""
    groups = [(flow, group) for flow, its in all_flows(language, "examples").items() for group in its]
    labelled = [(text, at) for at, (_, group) in enumerate(groups) for text in group["texts"]]
    labelled += [(text, -1) for text in (*read(language, "built_in"), *read(language, "near_misses"))]
    address = lexicon_of(language).groups["an_address"][0]
    texts = [text.replace("ADDRESS", address) for text, _ in labelled]
    rows = _joined(_embedded(hub, encoder, texts), _embedded(hub, tuned, texts))
    targets = np.array([[at == its for at in range(len(groups))] for _, its in labelled], np.float32)
    weights = np.linalg.solve(_likeness(rows, rows) + SMOOTHING * np.eye(len(rows), dtype=np.float32), targets)
    return groups, rows, weights


def adapter_of(family: Family) -> Path:
    return Path(__file__).parent / "trained" / f"{family.name}-requests.safetensors"


def _joined(general: Floats, tuned: Floats) -> Floats:
    """The tuned encoder hears what is asked for. The general one still tells apart what that was never taught."""
    return np.concatenate([general * GENERAL**0.5, tuned * (1 - GENERAL) ** 0.5], axis=-1)


def _likeness(said: Floats, rows: Floats) -> Floats:
    return np.asarray(np.exp(SHARPNESS * (said @ rows.T - 1)))


def _embedded(hub: Hub, encoder: Encoder, texts: Sequence[str]) -> Floats:
    """Kept on disk, since they take seconds."""

    def build(path: Path) -> None:
        with path.open("wb") as file:
            np.save(file, np.array([encoder.embed(text) for text in texts], np.float32))

    digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
    return np.asarray(np.load(hub.built("examples", f"{encoder.fingerprint}-{digest}.npy", build)))
