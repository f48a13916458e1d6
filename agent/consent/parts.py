"""Cuts a reply into its parts, with a model of its own. training/consent.md defines the roles."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from agent.understanding.labels import token_ids
from knowledge.encoders.encoder import Encoder, load, sigmoid, softmax
from knowledge.encoders.hub import Hub
from knowledge.families import Family

Role = Literal["yes", "ok", "courtesy", "terms", "question", "request", "objection"]
ROLES: tuple[Role, ...] = get_args(Role)
OBJECTION = ROLES.index("objection")
KINDS = ("return", "exchange", "cancel", "withdraw", "other")
TOKEN = re.compile(r"\w+(?:['’]\w+|[.,]\d+)*|[:;]-?[()/DP](?!\w)|\.{2,}|[^\s\ufe0f\u200d🏻-🏿]")
SMILEYS = {")": "🙂", "D": "🙂", "P": "🙂", "(": "🙁", "/": "😕"}


@dataclass(frozen=True)
class Part:
    role: Role
    text: str


class PartReader:
    def __init__(self, hub: Hub, family: Family) -> None:
        self._encoder = load(hub, family.embedder, adapter_of(family))

    def read(self, text: str, action: str, most_doubt: float) -> list[Part]:
        """The parts hold the whole text, from its first word on. `action` is what was proposed."""
        tokens = list(TOKEN.finditer(text))
        ids, firsts = model_input(self._encoder, action, [token[0] for token in tokens])
        if len(firsts) < len(tokens):
            return [Part("objection", text)]  # it is too long to read at once, as no real yes is
        states = self._encoder.states(ids)
        pooled = np.concatenate([states.mean(axis=0), states.max(axis=0)])
        chances = softmax(self._encoder.linear("head.roles", states[firsts]))
        words = {token.start(): its for token, its in zip(tokens, chances, strict=True) if has_a_role(token[0])}
        # An objection can lie in no one word, and one word can look like an objection, so both views count.
        worst = max((float(its[OBJECTION]) for its in words.values()), default=1.0)
        whole = float(sigmoid(self._encoder.linear("head.objection", pooled))[0])
        if (whole + worst) / 2 >= most_doubt:
            return [Part("objection", text)]
        roles = {start: ROLES[int(its[:OBJECTION].argmax())] for start, its in words.items()}
        starts = [next(run) for _, run in groupby(roles, key=roles.get)]
        return [Part(roles[start], text[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False)]


def model_input(encoder: Encoder, action: str, tokens: list[str]) -> tuple[list[int], list[int]]:
    """The ids of the kind of proposal and of the reply, and the position of each of the reply's tokens."""
    words = [action if action in KINDS else "other", "|", *map(_spelt_out, tokens)]
    ids, firsts = token_ids(None, words, encoder.pieces_of, encoder.marks)
    return ids, firsts[2:]


def adapter_of(family: Family) -> Path:
    return Path(__file__).parent / "trained" / f"{family.name}.safetensors"


def has_a_role(token: str) -> bool:
    """Words and emoji have one. Punctuation goes with the word before it."""
    return token[0].isalnum() or _emoji(token) is not None


def _spelt_out(token: str) -> str:
    """To the English tokenizer, a thumb up and a thumb down are the same unknown sign."""
    if emoji := _emoji(token):
        return unicodedata.name(emoji, "").lower()
    return re.sub(r"(\D)\1{2,}", r"\1\1", token)


def _emoji(token: str) -> str | None:
    if token[0] in ":;" and len(token) > 1:
        return SMILEYS[token[-1]]
    return token if unicodedata.category(token[0]) == "So" else None
