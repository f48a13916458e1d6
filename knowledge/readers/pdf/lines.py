"""Joins a page's characters into lines. A wide gap ends one, since it parts two cells or two columns."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median_high

from knowledge.readers.blocks import BULLET
from knowledge.readers.characters import lowered, raised, tidy
from knowledge.readers.pdf.glyphs import Glyph
from knowledge.readers.pdf.marks import Box, Marks

# Gaps and shifts are measured in font sizes.
WIDE_GAP = 1.7
# A gap between columns can be this narrow. It counts if the line's other spaces are much narrower.
NARROW_GAP = 0.8
CLAUSE_NUMBER = re.compile(r"\(?(§ ?)?(\d{1,2}(\.\d{1,2})+\.?|\d{1,2}[.)]|[IVXivx]+[.)]|[A-Za-z][.):])")


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    page: int
    left: float
    right: float
    # Where the text starts, after any bullet or number.
    indent: float
    baseline: float
    size: float
    bold: bool
    in_margin: bool
    # The right edge of its column, if the page has columns here.
    column_edge: float | None = None


def lines_of(glyphs: list[Glyph], marks: Marks, page: int) -> list[Line]:
    lines = (_line(run, marks, page) for run in _runs(glyphs))
    return [line for line in lines if line]


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    above: list[Glyph] = []
    for row in _rows(glyphs):
        # A justified line of two or three words has wide gaps, but the same edges as the line above it.
        is_justified = above and abs(row[0].left - above[0].left) + abs(row[-1].right - above[-1].right) < 1.5
        starts = [0] if is_justified else [0, *_gaps(row)]
        yield from (row[start:end] for start, end in pairwise([*starts, len(row)]))
        above = row if len(starts) == 1 else []


def _gaps(row: list[Glyph]) -> Iterator[int]:
    spaces = [glyph.left - before.right for before, glyph in pairwise(row) if glyph.after_space]
    usual = median_high(spaces) if len(spaces) > 3 else math.inf
    start = 0
    for at, (before, glyph) in enumerate(pairwise(row), 1):
        gap, size = glyph.left - before.right, max(glyph.pen.size, before.pen.size)
        is_wide = gap > size * WIDE_GAP or gap > max(size * NARROW_GAP, usual * 3)
        if is_wide and not _is_mark(row[start:at]):
            yield (start := at)


def _rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    row: list[Glyph] = []
    for glyph in glyphs:
        if row:
            size = max(glyph.pen.size, row[-1].pen.size)
            if abs(glyph.baseline - row[-1].baseline) > size * 0.7 or glyph.left < row[-1].left - size * 2:
                yield row
                row = []
        row.append(glyph)
    if row:
        yield row


def _is_mark(glyphs: list[Glyph]) -> bool:
    """A bullet or a number, which belongs to the text after it however far away that is."""
    text = "".join(glyph.character for glyph in glyphs)
    return text == "o" or bool(BULLET.fullmatch(f"{text} ") or CLAUSE_NUMBER.fullmatch(text))


def _line(run: list[Glyph], marks: Marks, page: int) -> Line | None:
    second_word = next((at for at in range(1, len(run)) if run[at].after_space), 0)
    # A bullet is often set in another size and weight than its text.
    words = run[second_word:] if _is_mark(run[:second_word]) else run
    size = median_high(glyph.pen.size for glyph in words)
    baseline = median_high(glyph.baseline for glyph in words if glyph.pen.size == size)
    mark = "".join(glyph.character for glyph in run[: len(run) - len(words)])
    text = tidy(_text(_unstruck(words, marks, baseline, size), baseline, size))
    if not text:
        return None
    left = run[0].left
    if not mark and marks.has_dot(Box(left - size * 2, baseline, left, baseline + size * 0.7)):
        mark, left = "•", left - size
    if mark:
        text = f"{mark if CLAUSE_NUMBER.fullmatch(mark) or mark in '-–—' else '•'} {text}"
    bold = all(glyph.pen.bold for glyph in words if glyph.character.isalnum())
    height = (baseline - marks.page.bottom) / (marks.page.top - marks.page.bottom)
    in_margin = run[0].pen.degrees == 0 and not 0.1 < height < 0.9
    return Line(text, page, left, run[-1].right, words[0].left, baseline, size, bold, in_margin)


def _unstruck(glyphs: list[Glyph], marks: Marks, baseline: float, size: float) -> list[Glyph]:
    """A line that reaches well past the text is a table's or an ornament."""
    strokes = [
        stroke
        for stroke in marks.strokes(baseline + size * 0.15, baseline + size * 0.5)
        if stroke.left > glyphs[0].left - size * 4 and stroke.right < glyphs[-1].right + size
    ]
    return [one for one in glyphs if not any(left <= (one.left + one.right) / 2 <= right for _, left, right in strokes)]


def _text(glyphs: list[Glyph], baseline: float, size: float) -> str:
    def shift(glyph: Glyph) -> int:
        rise = (glyph.baseline - baseline) / size
        is_small = glyph.pen.size < size * 0.9
        return 1 if rise > (0.1 if is_small else 0.25) else -1 if is_small and rise < -0.05 else 0

    text, right = "", 0.0
    for direction, group in groupby(glyphs, shift):
        first, *others = stretch = list(group)
        # PDFium also reports a space wherever the height changes.
        text += " " * (first.after_space and first.left - right > size * 0.12)
        piece = first.character + "".join(" " * one.after_space + one.character for one in others)
        text += raised(piece) if direction > 0 else lowered(piece) if direction < 0 else piece
        right = stretch[-1].right
    return text
