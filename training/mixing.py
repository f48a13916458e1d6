"""An endless stream of messages, made by joining and disturbing those that models wrote."""

import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.understanding.labels import QUESTIONS, REQUESTS
from training.markup import ANYWHERE, Message, Part

# Parts that mean the same in any state, and so can be moved from one message to another.
MOVABLE = {*REQUESTS, *QUESTIONS, "human", "threat", "shop"} - {"undo", "timing", "sending", "fees", "recap", "quote"}
# What is kept is named as any other goods are, and so is a second choice.
POOL_OF = {"item": "goods", "keep": "goods", "want": "wish", "else": "wish", "address": "address"}


def stream(dialogues: Sequence[Message], phrases: Sequence[Message], chance: random.Random) -> Iterator[Message]:
    mixer = Mixer(dialogues, chance)
    while True:
        message = chance.choice(phrases if chance.random() < 0.2 else dialogues)
        yield mixer.disturbed(mixer.joined(mixer.moved(message)))
        if chance.random() < 0.02:
            yield _nonsense(message, chance)


def _nonsense(like: Message, chance: random.Random) -> Message:
    """Or else any unknown word that answers "why?" would pass for a fault, which waives fees."""
    syllables = [
        f"{first}{vowel}{last}"
        for first in "bdfgklmnprstvwz"
        for vowel in "aeiou"
        for last in ("", "r", "mb", "x", "sh")
    ]
    words = [
        "".join(chance.choices(syllables, k=chance.randint(2, 3))) + chance.choice(["", "", "ed", "ing"])
        for _ in range(chance.randint(1, 3))
    ]
    state = chance.choice(["reason return", "reason exchange", "start" if like.state == ANYWHERE else like.state])
    return Message(state, (Part("-", frozenset(), ((" ".join(words), ""),)),))


class Mixer:
    def __init__(self, dialogues: Sequence[Message], chance: random.Random) -> None:
        self._chance, self._states = chance, [message.state for message in dialogues]
        self._by_state, self._spans = defaultdict[str, list[Part]](list), defaultdict[str, list[str]](list)
        for message in dialogues:
            self._by_state[message.state] += message.parts
            for text, role in (piece for part in message.parts for piece in part.pieces):
                if role in POOL_OF and _is_ordinary(text):
                    self._spans[POOL_OF[role]].append(text)
        self._openers = [part for part in self._by_state["start"] if part.act in ("greet", "-") and not part.roles]
        self._closers = [
            part for part in self._by_state["start"] if part.act in MOVABLE and "fallback" not in part.details
        ]

    def moved(self, message: Message) -> Message:
        is_movable = message.state == "start" and all(part.act in MOVABLE for part in message.parts)
        if message.state == ANYWHERE or (is_movable and message.is_fully_marked and self._chance.random() < 0.3):
            return replace(message, state=self._chance.choice(self._states))
        return message

    def joined(self, message: Message) -> Message:
        parts, chance = list(message.parts), self._chance
        if len(parts) > 1 and chance.random() < 0.15:
            at = chance.randrange(len(parts))
            # A loose part may owe its meaning to the one before it.
            parts = parts[: at + 1] if parts[at].act == "-" or "fallback" in parts[at].details else [parts[at]]
        if message.state == "start" and chance.random() < 0.12:
            parts.insert(0, chance.choice(self._openers))
        if chance.random() < 0.12:
            asides = [
                part
                for part in chance.choices(self._by_state[message.state] or self._closers, k=5)
                if part.act in QUESTIONS
            ]
            parts.append(asides[0] if asides and chance.random() < 0.5 else chance.choice(self._closers))
        return replace(message, parts=tuple(parts))

    def disturbed(self, message: Message) -> Message:
        """Other goods, missing punctuation or accents, and typos, none of which changes a label."""
        is_bare, is_plain, is_sloppy = (self._chance.random() < share for share in (0.2, 0.2, 0.25))

        def disturb(text: str, role: str) -> tuple[str, str]:
            if role in POOL_OF and _is_ordinary(text) and self._chance.random() < 0.45:
                text = self._chance.choice(self._spans[POOL_OF[role]])
            if is_bare:
                text = re.sub(r"['’]|[.,!?](?= |$)", "", text)
            if is_plain:
                text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
            return with_typos(text, 0.12, self._chance) if is_sloppy else text, role

        parts = [replace(part, pieces=tuple(disturb(*piece) for piece in part.pieces)) for part in message.parts]
        return replace(message, parts=tuple(parts))


def _is_ordinary(span: str) -> bool:
    """A single word, such as "both" or "XL", often wouldn't fit in another's place."""
    return len(span.split()) > 1


def with_typos(text: str, share: float, chance: random.Random) -> str:
    return re.sub(r"[a-z]{4,}", lambda word: typo(word[0], chance) if chance.random() < share else word[0], text)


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
