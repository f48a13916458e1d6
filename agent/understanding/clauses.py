"""Cuts a message into thoughts, so that a fact can be tied to the item or request that it stands beside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.tagger import Span

MAX_CLAUSES = 24

# In characters: more than any cue and the denial before it.
LOOK_BACK = 120


@dataclass(frozen=True)
class Clause:
    text: str
    spans: list[Span]

    def words_for(self, role: str) -> list[str]:
        return [span.text for span in self.spans if span.role == role]


def clauses(text: str, spans: Sequence[Span], lexicon: Lexicon) -> list[Clause]:
    breaks = re.finditer(rf"(?<=[.,;:!?\n])\s+|\s+(?=(?:{lexicon.pattern('joins')}|-)\s)", text, re.IGNORECASE)
    cuts = [cut.end() for cut in breaks if not any(span.start < cut.end() < span.end for span in spans)]
    edges = [0, *cuts[: MAX_CLAUSES - 1], len(text)]
    return [
        Clause(text[start:end], [span for span in spans if start <= span.start < end])
        for start, end in pairwise(edges)
        if text[start:end].strip()
    ]


def with_plain_roles(text: str, spans: Sequence[Span], lexicon: Lexicon) -> list[Span]:
    """Where the words just before a thing say whether it goes or stays, they outrank the model."""
    settled: list[Span] = []
    for span in spans:
        if settled and settled[-1].role == span.role and _is_one_of(text[settled[-1].start : span.start], lexicon):
            settled[-1] = replace(span, start=settled[-1].start, text=text[settled[-1].start : span.end])
            continue
        size = re.match(r" \w+", text[span.end :])
        if (
            span.role == "want"
            and size
            and lexicon.has("size", span.text.split()[-1])
            and lexicon.size_rank(size[0]) is not None
        ):
            span = replace(span, end=span.end + size.end(), text=span.text + size[0])  # it stopped short of the size
        before = " ".join(words_of(re.split(r"[.,;!?]", text[max(0, span.start - LOOK_BACK) : span.start])[-1]))
        roles = [role for role in ("keep", "item") if re.search(rf"\b(?:{lexicon.pattern(f'before_{role}')})$", before)]
        is_denied = lexicon.has("denial", " ".join(before.split()[-5:-1]))
        settled.append(
            replace(span, role=roles[0]) if roles and span.role in ("keep", "item") and not is_denied else span
        )
    return settled


def _is_one_of(words: str, lexicon: Lexicon) -> bool:
    """The model may mark "l'une des deux lampes" as two things."""
    return any(" ".join(words_of(words)).endswith(phrase) for phrase in lexicon.groups["one_of"])


def join(parts: Sequence[Clause]) -> Clause:
    return Clause("".join(part.text for part in parts).strip(), [span for part in parts for span in part.spans])


def things_in(words: str, lexicon: Lexicon) -> list[str]:
    """ "The mug and the lamp" is two things, though the model marks it as one stretch."""
    things = [""]
    for word in words.replace(",", " , ").split():
        last = things[-1].split()[-1:]
        if word.casefold() in (",", "&", *lexicon.groups["joins"]):
            things.append("")
        elif word.casefold() in lexicon.groups["determiners"] and last and not lexicon.has("prepositions", last[0]):
            things.append(word)
        else:
            things[-1] += f" {word}"
    return [thing.strip() for thing in things if set(words_of(thing)) - set(lexicon.groups["determiners"])]
