"""Reads the replies of consent/, and joins their parts into new ones."""

import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from agent.consent.parts import KINDS, ROLES, Role
from training import markup

FOLDER = Path(__file__).with_name("consent")
MARKS: dict[str, Role] = {"x" if role == "objection" else role[0]: role for role in ROLES}
# Stretches of text, each with its role. Words that only join parts have none.
Reply = list[tuple[Role | None, str]]

# The shapes of the replies that are made up, by their marks, and how often each is drawn.
SHAPES = {
    **{"y": 8, "o": 1, "c": 2, "t": 3, "x": 8, "q": 1, "r": 1},
    **{"yy": 5, "yo": 2, "oy": 5, "yc": 6, "oc": 2, "cy": 3, "oyc": 2, "yyc": 2, "cyc": 1, "ycc": 1},
    **{"yt": 7, "ot": 5, "ytc": 3, "yyt": 2, "oty": 1, "ty": 2, "ytt": 1, "yct": 1},
    **{"yq": 4, "yr": 4, "oq": 1, "ytq": 1, "ytr": 1, "ycq": 1, "yyq": 1, "yyr": 1, "yqc": 1},
    **{"yx": 8, "ox": 6, "yxc": 2, "ycx": 2, "ytx": 2, "yyx": 2, "yqx": 1, "cx": 1, "yycx": 1},
    **{"xq": 2, "xr": 2, "xc": 2, "xy": 2, "xt": 2, "xx": 1},
}
MADE_UP_FOR_EACH_WHOLE = 0.6
# A phrase of the reader's with any of these acts objects to a proposal.
OBJECTING_ACTS = {"no", "unsure", "what", "human", "threat", "give_up"}


@dataclass
class Corpus:
    # With the kinds of proposal that each suits.
    whole: list[tuple[list[str], Reply]] = field(default_factory=list)
    # By kind and role.
    parts: dict[tuple[str, Role | None], list[str]] = field(default_factory=lambda: defaultdict(list))

    def add_part(self, kinds: list[str], role: Role | None, text: str) -> None:
        # Only objections and remarks can mean something else beside another kind of proposal.
        for kind in kinds if role in ("objection", "courtesy") else KINDS:
            self.parts[kind, role].append(text.strip())


def load(language: str) -> Corpus:
    corpus = Corpus()
    for path in sorted(FOLDER.glob(f"{language}-*.txt")):
        for section in re.split(r"^# ", path.read_text(), flags=re.MULTILINE)[1:]:
            heading, *lines = filter(None, map(str.strip, section.splitlines()))
            name, *kinds = heading.split()
            kinds = kinds or [kind for kind in KINDS if kind != "withdraw" or name == "courtesy"]
            for line in lines:
                if name == "whole":
                    corpus.whole.append((kinds, _marked(line)))
                else:
                    corpus.add_part(kinds, ROLES[ROLES.index(name)], line)
    # A reply's last part can end another too, unless it is so short that it leans on its neighbour.
    for kinds, reply in corpus.whole:
        role, text = [part for part in reply if part[0]][-1]
        if len(text.split()) > 2 and role != "yes":
            corpus.add_part(kinds, role, text)
    # "Forget it, I'll keep them" is left out beside a withdrawal, which it agrees with.
    kinds = [kind for kind in KINDS if kind != "withdraw"]
    for phrase in markup.load(FOLDER.with_name("phrases") / language):
        if phrase.parts[0].act in OBJECTING_ACTS:
            corpus.whole.append((kinds, [("objection", phrase.text)]))
            corpus.add_part(kinds, "objection", phrase.text)
    return corpus


def replies(corpus: Corpus, chance: random.Random) -> Iterator[tuple[str, Reply]]:
    """Each with the kind of proposal that it answers. Every whole reply is given once before any comes again."""
    while True:
        for kinds, reply in chance.sample(corpus.whole, len(corpus.whole)):
            yield chance.choice(kinds), _as_typed(reply, chance)
            if chance.random() < MADE_UP_FOR_EACH_WHOLE:
                kind = chance.choice(KINDS)
                yield kind, _as_typed(_made_up(corpus, kind, chance), chance)


def _marked(line: str) -> Reply:
    return [(MARKS.get(mark), text or rest) for mark, text, rest in re.findall(r"\{(\w) (.*?)\}|([^{}]+)", line)]


def _made_up(corpus: Corpus, kind: str, chance: random.Random) -> Reply:
    (shape,) = chance.choices(list(SHAPES), list(SHAPES.values()))
    reply: Reply = []
    for role in map(MARKS.get, shape):
        text = chance.choice(corpus.parts[kind, role])
        stop = "" if text[-1] in ".,!?" else chance.choice(["", "", ",", ",", ",", ".", ".", "!", " -"])
        reply.append((role, f"{text}{stop} "))
    role, last = reply[-1]
    return [*reply[:-1], (role, last.rstrip(" ,-"))]


def _as_typed(reply: Reply, chance: random.Random) -> Reply:
    """Without punctuation as in speech, without accents, or with slips."""
    # "Yes?" is no yes, so a short reply keeps its marks.
    if chance.random() < 0.2 and sum(len(text.split()) for _, text in reply) > 4:
        reply = [(role, re.sub(r"[.,!?;:](?!\S)", " ", text)) for role, text in reply]
    if chance.random() < 0.15:
        reply = [(role, re.sub(r"['’\u0300-\u036f]", "", unicodedata.normalize("NFD", text))) for role, text in reply]
    if chance.random() < 0.15:
        reply = [(role, re.sub(r"[^\W\d]{5,}", lambda word: _slip(word[0], chance), text)) for role, text in reply]
    return reply


def _slip(word: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(word) - 1)
    start, this, following, end = word[:at], word[at], word[at + 1], word[at + 2 :]
    return start + chance.choice([this + following] * 3 + [following, following + this, 2 * this + following]) + end
