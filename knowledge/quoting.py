"""Chooses the sentences to quote: the one that answers, with the exceptions and context that belong to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.passages import Passage
from knowledge.readers.blocks import CELL
from languages.prose import prose

MAX_WORDS, SHORT_PARAGRAPH = 90, 45
# The share of the best sentence's chance at which another is quoted too: of its paragraph, or of its section.
IN_ITS_PARAGRAPH, IN_ITS_SECTION = 0.12, 0.3
# A row with more values than this names each where it stands, and not all at the end.
FEW_VALUES = 2


@dataclass(frozen=True)
class Candidate:
    version: int
    passage: Passage
    # The passages of its document that surround it.
    around: Sequence[Passage]
    language: str
    chance: float = 0


@dataclass(frozen=True)
class Quote:
    """Passages of one paragraph, list or table."""

    version: int
    passages: list[Passage]

    @property
    def text(self) -> str:
        text, last = "", None
        for passage in self.passages:
            if CELL in passage.text:
                text += f"\n{row_in_words(passage)}"
            elif passage.lead:
                is_first = last is None or last.lead != passage.lead
                text += f"\n{passage.lead}\n{passage.text}" if is_first else f"\n{passage.text}"
            else:
                skips = last is not None and passage.position > last.position + 1
                text += f"{'…' if skips else ''} {passage.text}"
            last = passage
        return text.strip()


def row_in_words(row: Passage) -> str:
    """A table's row as a sentence: "Express: 2 days; $14 (Time; Cost)"."""
    cells, headers = row.text.split(CELL), row.lead.split(CELL)
    lead = "" if CELL in row.lead else row.lead
    headers = headers if len(headers) == len(cells) else ["-"] * len(cells)
    # A dash stands for an empty cell.
    subject, *values = [(cell, header.strip("-")) for cell, header in zip(cells, headers, strict=True)]
    values = [(cell, header) for cell, header in values if cell != "-"]
    # "M" and "100 to 199" mean nothing without their column's name.
    name = f"{subject[1]} {subject[0]}" if re.search(r"\d|^.{,3}$", subject[0]) else subject[0]
    if len(values) > FEW_VALUES:
        rest = "; ".join(f"{header} {cell}".strip() for cell, header in values)
    else:
        legend = "; ".join(header for _, header in values if header)
        rest = "; ".join(cell for cell, _ in values) + (f" ({legend})" if legend else "")
    return f"{lead} {name.strip(' :-')}: {rest}".strip(" :")


def around_the_best(candidates: Sequence[Candidate], max_words: int = MAX_WORDS) -> list[Quote]:
    """`candidates` are best first. Whatever is quoted comes from the best one's section."""
    best = candidates[0]
    close = [one for one in candidates if _belongs_with(one, best)]
    return _fitting([*_qualified(close), *((best.version, one) for one in _rest_of_it(best))], max_words)


def all_of(candidates: Sequence[Candidate], max_words: int = MAX_WORDS) -> list[Quote]:
    """For passages that are known to answer."""
    return _fitting([*((one.version, one.passage) for one in candidates), *_qualified(candidates)], max_words)


def render(quotes: Sequence[Quote]) -> str:
    return "\n\n".join(f"“{quote.text}”" for quote in quotes)


def _belongs_with(one: Candidate, best: Candidate) -> bool:
    # A page without headings is one long section, so nearness counts too.
    if (one.version, one.passage.section) != (best.version, best.passage.section) or one.passage not in best.around:
        return False
    return one.chance >= best.chance * (IN_ITS_PARAGRAPH if one.passage.block == best.passage.block else IN_ITS_SECTION)


def _fitting(by_worth: Sequence[tuple[int, Passage]], max_words: int) -> list[Quote]:
    chosen: list[tuple[int, Passage]] = []
    for version, passage in by_worth:
        is_repeat = any(passage.statement == other.statement for _, other in chosen)
        if not is_repeat and (not chosen or len(render(_group([*chosen, (version, passage)])).split()) <= max_words):
            chosen.append((version, passage))
    return _group(chosen)


def _rest_of_it(best: Candidate) -> Iterator[Passage]:
    """One entry of a list can mislead without the rest, and so can one sentence of a short paragraph."""
    siblings = [one for one in best.around if one.block == best.passage.block and CELL not in one.text]
    is_short = sum(len(one.text.split()) for one in siblings) <= SHORT_PARAGRAPH
    for passage in sorted(siblings, key=lambda one: abs(one.position - best.passage.position - 0.1)):
        if best.passage.lead or is_short or passage.position == best.passage.position + 1:
            yield passage


def _qualified(candidates: Sequence[Candidate]) -> Iterator[tuple[int, Passage]]:
    return ((one.version, passage) for one in candidates for passage in _with_its_qualifiers(one))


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
        is_announced = near[step - 1].text.endswith((":", "?"))
        if not (is_announced or find(near[step].text) or words.leans_back.match(near[step].text)):
            break
        yield near[step]


def _group(chosen: Sequence[tuple[int, Passage]]) -> list[Quote]:
    groups: dict[tuple[int, int], list[Passage]] = {}
    for version, passage in chosen:
        groups.setdefault((version, passage.block), []).append(passage)
    return [Quote(version, sorted(found, key=lambda one: one.position)) for (version, _), found in groups.items()]
