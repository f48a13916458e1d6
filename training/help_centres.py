"""The facets and the invented shops that the knowledge models learn from."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass

import yaml

from knowledge.families import ENGLISH, Family
from knowledge.passages import Passage, split
from knowledge.readers.markup import read_markdown
from training.bert import ROOT, folders

GENERIC_HEADINGS = ("FAQ", "Our policy", "Good to know", "Terms and conditions", "Help", "Other", "Shipping & Returns")
# How many phrases of a facet the multilingual models take from each English file, so that English doesn't swamp them.
BORROWED = 4


@dataclass(frozen=True)
class Facet:
    name: str
    questions: list[str]
    answers: list[str]

    def passage(self, chance: random.Random) -> str:
        """An answer under a heading that may or may not say what it is about."""
        topic = self.name.replace("_", " ")
        heading = chance.choice(["", topic, topic.split()[0], chance.choice(GENERIC_HEADINGS)])
        answer = chance.choice(self.answers).removeprefix("- ")
        return f"{heading} | {answer}" if heading else answer


@dataclass(frozen=True)
class Shop:
    language: str
    documents: list[list[Passage]]
    # Each question with its evidence.
    questions: list[tuple[str, list[str]]]

    @property
    def passages(self) -> list[Passage]:
        return [passage for document in self.documents for passage in document]


def holds(text: str, evidence: list[str]) -> bool:
    def letters(words: str) -> str:
        return re.sub(r"[\W_]+", "", words.casefold())

    return any(letters(span) in letters(text) for span in evidence)


def answering(passages: list[Passage], evidence: list[str]) -> list[bool]:
    return [holds(f"{passage.lead} {passage.text}", evidence) for passage in passages]


def facets(family: Family) -> list[Facet]:
    merged: dict[str, dict[str, list[str]]] = defaultdict(lambda: {"q": [], "a": []})
    for folder in folders("facets", family):
        is_borrowed = family != ENGLISH and folder.name == "en"
        for path in sorted(folder.glob("*.yaml")):
            for name, phrases in yaml.safe_load(path.read_text()).items():
                merged[name]["q"] += phrases["q"][: BORROWED if is_borrowed else None]
                merged[name]["a"] += phrases["a"][: BORROWED if is_borrowed else None]
    return [Facet(name, phrases["q"], phrases["a"]) for name, phrases in merged.items()]


def shops(family: Family, *, held_out: bool) -> list[Shop]:
    """Every fourth shop is kept from the encoders, so that the judge is fitted on scores like a new shop's."""
    files = [
        (folder.name, yaml.safe_load(path.read_text()))
        for folder in folders("shops", family)
        for index, path in enumerate(sorted(folder.glob("*.yaml")))
        if (index % 4 == 0) == held_out
    ]
    translated: dict[str, str] = {}
    for path in sorted((ROOT / "training/translations").glob("*.yaml")) if family != ENGLISH else ():
        translated |= yaml.safe_load(path.read_text())
    return [
        Shop(
            language,
            [split(read_markdown(text), language) for text in file["documents"].values()],
            [
                (translated.get(asked := str(row["question"]), asked), list(map(str, row["evidence"])))
                for row in file["questions"]
            ],
        )
        for language, file in files
    ]
