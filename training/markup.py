"""Reads the format that dialogues.md describes. `python -m training.markup FILE …` lists the lines that break it."""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from agent.understanding.labels import ACTS, DETAILS, QUESTIONS, ROLES, STEPS, SUBJECTS

SPAN = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")
# The state of a phrase that means the same wherever it is said.
ANYWHERE = "any"


@dataclass(frozen=True)
class Part:
    act: str
    details: frozenset[str]
    # Its text in pieces, each with its role.
    pieces: tuple[tuple[str, str], ...]

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)

    @property
    def roles(self) -> set[str]:
        return {role for _, role in self.pieces if role}


@dataclass(frozen=True)
class Message:
    state: str
    parts: tuple[Part, ...]
    # Otherwise its unmarked words may have roles too.
    is_fully_marked: bool = True

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line.strip() and not line.startswith("#")]


def load(folder: Path) -> list[Message]:
    lines = [line for path in sorted(folder.glob("*.txt")) for line in lines_of(path)]
    return [replace(parse(line), is_fully_marked=folder.parent.name == "dialogues") for line in dict.fromkeys(lines)]


def parse(line: str) -> Message:
    """Raises ValueError if the line breaks the format."""
    state, _, marked = (one.strip() for one in line.partition("|"))
    step, _, subject = state.partition(" ")
    if state not in ("start", ANYWHERE) and not (step in STEPS and subject in (*SUBJECTS, *QUESTIONS)):
        raise ValueError(f"unknown state '{state}'")
    before, *rest = re.split(r"\{([^{}]*)\}", marked)
    if before or not rest:
        raise ValueError("the message must begin with labels in braces")
    return Message(state, tuple(map(_part, rest[::2], rest[1::2])))


def _part(labels: str, marked: str) -> Part:
    details = frozenset(labels.split()) & set(DETAILS)
    acts = set(labels.split()) - details or {"-"}
    if len(acts) > 1 or not acts <= set(ACTS):
        raise ValueError(f"{{{labels}}} must hold one known act, and otherwise only details")
    cut = [*SPAN.split(marked.strip()), "", ""]
    pieces = [one for at in range(0, len(cut) - 2, 3) for one in ((cut[at], ""), (cut[at + 1], cut[at + 2])) if one[0]]
    if not pieces:
        raise ValueError(f"{{{labels}}} has no words")
    if any(role not in ROLES or re.search(r"[\[\]{}]", text) for text, role in pieces):
        raise ValueError("a span is malformed, or has an unknown role")
    return Part(acts.pop(), details, tuple(pieces))


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]):
        for line in lines_of(file):
            try:
                parse(line)
            except ValueError as error:
                print(f"{error}: {line}")
        print(f"{file}: {len(lines_of(file))} messages")
