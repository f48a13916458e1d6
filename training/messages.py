"""The dialogue phrases, and longer, messier messages made by joining and disturbing them."""

import random
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.tagger import LABELS, ROLES, WORD

MARKED = re.compile(r"\[([^\]]+)\]\((\w+)\)")
REASONS = {"fit", "mind", "mistake", "late", "described", "faulty", "damaged", "wrong"}
PLEASANTRIES = {"greet", "thanks"}
# Any of these beside a yes means that it isn't one.
SPOILERS = {"no", "unsure", "change", "give_up", "what", "policy", "quote", "human", "threat", "shop", "order_status"}


@dataclass(frozen=True)
class Phrase:
    labels: frozenset[str]
    # Stretches of text, each with its role.
    parts: tuple[tuple[str, str], ...]

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)

    def words(self) -> list[tuple[str, int]]:
        return [(word, ROLES.index(role)) for text, role in self.parts for word in WORD.findall(text)]


def load(folder: Path) -> list[Phrase]:
    lines = [line for path in sorted(folder.glob("*.txt")) for line in path.read_text().splitlines()]
    return [_parse(line) for line in dict.fromkeys(lines) if line.strip() and not line.startswith("#")]


def _parse(line: str) -> Phrase:
    labels, text = line.split("|", 1)
    if unknown := set(labels.split()) - {*LABELS, "-"}:
        raise ValueError(f"unknown labels {unknown} in: {line}")
    pieces = [*MARKED.split(text.strip()), "", ""]
    parts = [part for at in range(0, len(pieces) - 2, 3) for part in ((pieces[at], ""), tuple(pieces[at + 1 : at + 3]))]
    return Phrase(frozenset(labels.split()) - {"-"}, tuple((text, role) for text, role in parts if text))


def messages(phrases: list[Phrase], lexicon: Lexicon, chance: random.Random) -> Iterator[Phrase]:
    """An endless stream: each phrase alone, then as many joined ones."""

    def just(*labels: str) -> list[Phrase]:
        return [phrase for phrase in phrases if phrase.labels and phrase.labels <= set(labels)]

    def having(*labels: str) -> list[Phrase]:
        return [phrase for phrase in phrases if phrase.labels & set(labels) and len(phrase.text) < 110]

    identity = [phrase for phrase in phrases if not phrase.labels and re.search(r"@|\d{4}", phrase.text)]
    asides = [phrase for phrase in phrases if not phrase.labels and len(phrase.parts) == 1 and not phrase.parts[0][1]]
    requests = [phrase for phrase in having("return", "exchange") if "yes" not in phrase.labels]
    facts = [just(*REASONS), just(*REASONS), just("card", "credit"), just("opened", "sealed"), identity]
    things = [text for one in phrases for text, role in one.parts if role == "item" and _is_plain_thing(text, lexicon)]
    recipes = [
        *([requests, fact] for fact in facts),
        *([requests, facts[0], fact] for fact in facts[2:]),
        [requests, *facts[2:]],
        [requests, having("return", "exchange", "cancel", "order_status")],
        [phrases, identity],
        [asides, requests],
        [asides, [phrase for phrase in phrases if "yes" not in phrase.labels]],
        [just(*REASONS), just(*REASONS)],
        [just("greet"), phrases],
        [phrases, just("thanks")],
        [just("yes"), having(*SPOILERS)],
        [just("yes"), having("change", "unsure")],
        [just("yes"), just("yes", "thanks")],
        [just("policy"), [phrase for group in facts for phrase in group]],
    ]
    while True:
        for phrase in chance.sample(phrases, len(phrases)):
            yield _disturb(phrase, things, chance)
            if chance.random() < 0.4:
                pieces = [chance.choice(group) for group in chance.choice(recipes)]
                yield _disturb(_join(pieces[::-1] if chance.random() < 0.25 else pieces, chance), things, chance)


def _join(pieces: list[Phrase], chance: random.Random) -> Phrase:
    labels = frozenset().union(*(piece.labels for piece in pieces))
    if labels & SPOILERS:
        labels -= {"yes"}
    if any(not piece.labels or piece.labels - PLEASANTRIES for piece in pieces):
        labels -= PLEASANTRIES
    parts: list[tuple[str, str]] = []
    for piece in pieces:
        if parts:
            parts.append((" " if parts[-1][0][-1] in ".?!" else chance.choice([". ", ", ", ", ", " "]), ""))
        parts += piece.parts
    return Phrase(labels, tuple(parts))


def _is_plain_thing(text: str, lexicon: Lexicon) -> bool:
    """ "The blue mug", but not "the cheaper one" or "the rest"."""
    words = words_of(text)
    return len(words) > 1 and words[0] in lexicon.groups["determiners"] and lexicon.naming_words(text) == words[1:]


def _disturb(phrase: Phrase, things: list[str], chance: random.Random) -> Phrase:
    """Other products, missing punctuation or accents, and typos, none of which changes the labels."""
    bare, plain, sloppy = (chance.random() < 0.25 for _ in range(3))
    parts = []
    for text, role in phrase.parts:
        if role in ("item", "keep") and chance.random() < 0.4 and text in things:
            text = chance.choice(things)
        if bare:
            text = re.sub(r"['’]|[.,!](?= |$)", "", text)
        if plain:
            text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
        if sloppy:
            text = re.sub(r"[a-z]{4,}", lambda word: typo(word[0], chance) if chance.random() < 0.15 else word[0], text)
        parts.append((text, role))
    return Phrase(phrase.labels, tuple(parts))


def typo(word: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    return chance.choice(
        [
            before + after,
            before + after[0] + letter + after[1:],
            before + letter * 2 + after,
            before + chance.choice("aeiourstnl") + after,
        ]
    )
