"""Chooses the sentences to quote: the deciding ones, with the exceptions and context that belong to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.passages import Passage
from knowledge.readers.blocks import CELL
from languages.prose import prose

MAX_WORDS = 90
# A runner-up is quoted if its chance is at least this share of the best one's.
RUNNER_UP = 0.12


@dataclass(frozen=True)
class Candidate:
    version: int
    passage: Passage
    chance: float
    # The passages of its document that surround it.
    around: Sequence[Passage]
    language: str


@dataclass(frozen=True)
class Quote:
    """Passages of one paragraph, list or table."""

    version: int
    passages: list[Passage]

    @property
    def text(self) -> str:
        text, last = "", None
        for passage in self.passages:
            if passage.lead and (last is None or last.lead != passage.lead):
                text += f"\n{passage.lead}"
            skips = last is not None and passage.position > last.position + 1
            is_listed = bool(passage.lead) or CELL in passage.text
            text += f"\n{passage.text}" if is_listed else f"{'…' if skips else ''} {passage.text}"
            last = passage
        return text.strip()


def choose(candidates: Sequence[Candidate], max_words: int = MAX_WORDS) -> list[Quote]:
    """`candidates` are best first. Sentences are taken in order of worth, as long as they fit."""
    chosen: list[tuple[int, Passage]] = []
    for version, passage in _by_worth(candidates):
        is_repeat = any(passage.statement == other.statement for _, other in chosen)
        if not is_repeat and (not chosen or len(render(_group([*chosen, (version, passage)])).split()) <= max_words):
            chosen.append((version, passage))
    return _group(chosen)


def render(quotes: Sequence[Quote]) -> str:
    return "\n\n".join(f"“{quote.text}”" for quote in quotes)


def _by_worth(candidates: Sequence[Candidate]) -> Iterator[tuple[int, Passage]]:
    best = candidates[0]
    for candidate in candidates:
        if candidate.chance >= best.chance * RUNNER_UP:
            yield from ((candidate.version, passage) for passage in _with_its_qualifiers(candidate))
    # One entry of a list can mislead without the rest, and a short answer has room for its next sentence.
    siblings = [one for one in best.around if one.block == best.passage.block and CELL not in one.text]
    for passage in sorted(siblings, key=lambda one: abs(one.position - best.passage.position - 0.1)):
        if best.passage.lead or passage.position == best.passage.position + 1:
            yield best.version, passage


def _with_its_qualifiers(candidate: Candidate) -> Iterator[Passage]:
    passage, words = candidate.passage, prose(candidate.language)
    near = {one.position - passage.position: one for one in candidate.around if one.section == passage.section}
    yield passage
    if -1 in near and words.leans_back.match(passage.text):
        yield near[-1]
    for step in (1, 2):
        if step not in near:
            break
        # An "unless" in the next paragraph belongs to that paragraph's own subject.
        find = words.exception.search if near[step].block == passage.block else words.exception.match
        if not (find(near[step].text) or words.leans_back.match(near[step].text)):
            break
        yield near[step]


def _group(chosen: Sequence[tuple[int, Passage]]) -> list[Quote]:
    groups: dict[tuple[int, int], list[Passage]] = {}
    for version, passage in chosen:
        groups.setdefault((version, passage.block), []).append(passage)
    return [Quote(version, sorted(found, key=lambda one: one.position)) for (version, _), found in groups.items()]
