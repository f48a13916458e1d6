"""The trained model. It reads a message in the light of the chat's state, and cuts it into labelled parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from re import Match

import numpy as np

from agent.understanding.labels import ACTS, DETAILS, HEADS, ROLES, WORD, adapter_of, token_ids
from knowledge.encoders.encoder import Floats, load, sigmoid, softmax
from knowledge.encoders.hub import Hub
from knowledge.families import Family

# However unlikely a cut looks, words that clearly do something else may overrule that.
DEAREST_CUT = 4.0


@dataclass(frozen=True)
class Span:
    role: str
    text: str
    # How likely each detail is, by its own words.
    chances: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """One thing that a message does. training/dialogues.md defines the labels."""

    text: str
    act: str
    # How likely each act and each detail is.
    chances: Mapping[str, float]
    spans: Sequence[Span] = ()

    def has(self, detail: str) -> bool:
        return self.chances.get(detail, 0) >= 0.5

    def words_for(self, role: str) -> list[str]:
        return [span.text for span in self.spans if span.role == role]


class Reader:
    def __init__(self, hub: Hub, family: Family) -> None:
        self._encoder = load(hub, family.reader, adapter_of(family.name))

    def read(self, state: str, text: str) -> list[Part]:
        if not (words := list(WORD.finditer(text))):
            return []
        outputs = self._outputs(state, [word[0] for word in words])
        acts, details, roles, begins = np.split(outputs, list(accumulate(HEADS))[:-1], axis=1)
        parts = []
        for start, end in pairwise([*_cuts(np.log(softmax(acts) + 1e-6), begins[:, 0]), len(words)]):
            its = slice(start, end)
            of_acts = softmax(acts[its]).mean(axis=0)
            chances = dict(
                zip((*ACTS, *DETAILS), [*of_acts.tolist(), *sigmoid(details[its]).mean(axis=0).tolist()], strict=True)
            )
            spans = _spans(words[its], softmax(roles[its]), begins[its, 1] > 0, sigmoid(details[its]))
            parts.append(Part(_text_of(words[its]), ACTS[int(of_acts.argmax())], chances, spans))
        return parts

    def _outputs(self, state: str, words: list[str]) -> Floats:
        """A row for each word. A long message is read in windows, so that nothing at its end goes unseen."""
        rows = []
        while words:
            ids, firsts = token_ids(state, words, self._encoder.pieces_of, self._encoder.marks)
            rows.append(self._encoder.linear("head.parts", self._encoder.states(ids)[firsts]))
            words = words[len(firsts) :]
        return np.concatenate(rows)


def _cuts(of_acts: Floats, of_cuts: Floats) -> list[int]:
    """Where the parts begin, by the Viterbi algorithm. It takes logarithms of chances, and of odds."""
    best, cuts = of_acts[0], [[0] for _ in ACTS]
    for at in range(1, len(of_acts)):
        leader = int(best.argmax())
        after_a_cut, with_it = best[leader] + max(of_cuts[at], -DEAREST_CUT), [*cuts[leader], at]
        cuts = [with_it if after_a_cut > score else its for score, its in zip(best, cuts, strict=True)]
        best = np.maximum(best, after_a_cut) + of_acts[at]
    return cuts[int(best.argmax())]


def _spans(words: Sequence[Match[str]], chances: Floats, begins: np.ndarray, details: Floats) -> list[Span]:
    """A phrase has one role as a whole, so its words vote."""
    runs: list[list[int]] = []
    is_goods = 1 + chances[:, 1:].argmax(axis=1) == ROLES.index("item")
    for at in map(int, np.flatnonzero(chances[:, 0] < 0.5)):
        # Two things are seldom named without a word or a comma between them.
        goes_on = at > 0 and is_goods[at - 1 : at + 1].all() and "," not in _text_of(words[at - 1 : at + 1])
        if not (runs and runs[-1][-1] == at - 1 and (goes_on or not begins[at])):
            runs.append([])
        runs[-1].append(at)
    spans = []
    for run in runs:
        role = ROLES[1 + int(chances[run, 1:].sum(axis=0).argmax())]
        its_details = dict(zip(DETAILS, details[run].mean(axis=0).tolist(), strict=True))
        spans.append(Span(role, _text_of([words[at] for at in run]), its_details))
    return [span for span in spans if any(map(str.isalnum, span.text))]


def _text_of(words: Sequence[Match[str]]) -> str:
    return words[0].string[words[0].start() : words[-1].end()]
