"""The trained model: labels for a whole message, and a role for each word. training/phrases.md defines both."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from tokenizers import CompiledTokenizer

from knowledge.encoders.encoder import MAX_TOKENS, Floats, load, sigmoid, softmax
from knowledge.encoders.hub import Hub
from knowledge.families import Family

LABELS = (
    *("return", "exchange", "cancel", "withdraw", "order_status", "refund_status", "contents", "quote"),
    *("policy", "human", "threat", "shop", "offtopic"),
    *("yes", "no", "unsure", "change", "give_up", "only", "also", "what", "no_number", "greet", "thanks"),
    *("fit", "mind", "mistake", "late", "described", "faulty", "damaged", "wrong"),
    *("card", "credit", "opened", "sealed", "same"),
)
ROLES = ("", "item", "keep", "want", "count")
WORD = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+|\w+(?:['’.-]\w+)*|\S")


@dataclass(frozen=True)
class Span:
    role: str
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Tagged:
    labels: dict[str, float]
    spans: list[Span]


class Tagger:
    def __init__(self, hub: Hub, family: Family) -> None:
        self._encoder = load(hub, family.embedder, adapter_of(family))
        self.tag = lru_cache(maxsize=256)(self._tag)

    def _tag(self, text: str) -> Tagged:
        """A long message is read in windows, so that nothing at its end goes unseen."""
        words = list(WORD.finditer(text))
        scores, spans = np.zeros(len(LABELS), np.float32), []
        while words:
            ids, firsts = token_ids(self._encoder.tokenizer, [word[0] for word in words])
            states = self._encoder.states(ids)
            pooled = np.concatenate([states.mean(axis=0), states.max(axis=0)])
            scores = np.maximum(scores, sigmoid(self._encoder.linear("head.labels", pooled)))
            roles = _likeliest_roles(softmax(self._encoder.linear("head.roles", states[firsts])))
            for role, run in groupby(zip(roles, words, strict=False), key=lambda pair: ROLES[pair[0]]):
                matches = [word for _, word in run]
                start, end = matches[0].start(), matches[-1].end()
                spans += [Span(role, start, end, text[start:end])] if role else []
            words = words[len(firsts) :]
        return Tagged(dict(zip(LABELS, map(float, scores), strict=True)), spans)


def adapter_of(family: Family) -> Path:
    return Path(__file__).parent / "trained" / f"{family.name}.safetensors"


def _likeliest_roles(chances: Floats) -> list[int]:
    """Each word's role. A phrase such as "the new paint" is an item or is kept as a whole, so its words vote."""
    roles: list[int] = chances.argmax(axis=1).tolist()
    things = [ROLES.index("item"), ROLES.index("keep")]
    for is_thing, run in groupby(range(len(roles)), key=lambda at: roles[at] in things):
        if is_thing:
            words = list(run)
            roles[words[0] : words[-1] + 1] = [things[chances[words][:, things].sum(axis=0).argmax()]] * len(words)
    return roles


def token_ids(tokenizer: CompiledTokenizer, words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The ids of as many words as fit, and the position of each word's first token."""
    start, end = tokenizer.encode("", padding=None).ids
    ids, firsts = [start], []
    for word in words:
        pieces = tokenizer.encode(_plain(word), add_special_tokens=False, padding=None).ids[:16] or [end]
        if len(ids) + len(pieces) >= MAX_TOKENS:
            break
        firsts.append(len(ids))
        ids += pieces
    return [*ids, end], firsts


def _plain(word: str) -> str:
    """Addresses and reference numbers all look alike to the model: patterns read their values."""
    if "@" in word[1:]:
        return "email"
    return "1000" if re.search(r"\d{4}", word) else word.replace("’", "'").lower()
