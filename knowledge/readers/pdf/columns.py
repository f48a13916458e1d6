"""Puts the lines of a page with columns in reading order. Any other page keeps the order in which it is drawn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from knowledge.readers.blocks import ends_sentence
from knowledge.readers.pdf.lines import Line
from knowledge.readers.pdf.marks import Marks

# The most places on a page that are tried as the start of a column.
TRIED = 6


def in_reading_order(lines: list[Line], marks: Marks) -> list[Line]:
    starts = Counter(round(line.left) for line in lines)
    for start in sorted(start for start, _ in starts.most_common(TRIED)):
        if ordered := _parted_at(start - 2, lines, marks):
            return ordered
    return lines


def _parted_at(gutter: float, lines: list[Line], marks: Marks) -> list[Line] | None:
    """The lines in order, if there are columns on either side of this gutter."""
    as_drawn = {line: index for index, line in enumerate(lines)}.__getitem__
    ordered: list[Line] = []
    across: list[Line] = []
    for band in _bands(lines, gutter, marks):
        band.sort(key=as_drawn)
        if _has_columns(band, gutter, marks):
            ordered += sorted(across, key=as_drawn)
            across = []
            for side in _sides(band, gutter):
                ordered += in_reading_order(_column(side), marks)
        else:
            across += band
    return ordered + sorted(across, key=as_drawn) if ordered else None


def _bands(lines: list[Line], gutter: float, marks: Marks) -> Iterator[list[Line]]:
    """From the top down, the stretches of the page in which every line crosses the gutter, or none does."""
    downwards = sorted(lines, key=lambda line: -line.baseline)
    band, is_across = [downwards[0]], _crosses(downwards[0], gutter)
    for last, line, following in zip_longest(downwards[:-1], downwards[1:], downwards[2:]):
        # A heading or a paragraph's last line may be too short to cross, and still belong with lines that do.
        heads_across = following is not None and _crosses(following, gutter) and _heads(line, following)
        finishes_across = _crosses(last, gutter) and _finishes(last, line)
        goes_across = _crosses(line, gutter) or heads_across or finishes_across
        if goes_across != is_across or _rules(marks, gutter, line.baseline, last.baseline):
            yield band
            band, is_across = [], goes_across
        band.append(line)
    yield band


def _rules(marks: Marks, gutter: float, bottom: float, top: float) -> set[int]:
    """The heights at which a line is drawn across the gutter."""
    return {round(stroke.y / 4) for stroke in marks.strokes(bottom, top) if stroke.left < gutter - 2 < stroke.right}


def _heads(line: Line, following: Line) -> bool:
    return line.size > following.size + 1 or (line.bold and not following.bold)


def _crosses(line: Line, gutter: float) -> bool:
    return line.left < gutter < line.right


def _finishes(last: Line, line: Line) -> bool:
    is_close = last.baseline - line.baseline < last.size * 1.6 and abs(last.size - line.size) < 1
    return is_close and not ends_sentence(last.text)


def _sides(band: list[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    return [line for line in band if line.left < gutter], [line for line in band if line.left >= gutter]


def _has_columns(band: list[Line], gutter: float, marks: Marks) -> bool:
    """As against a table, which is read across."""
    left, right = _sides(band, gutter)
    if len(left) < 2 or not right or any(_crosses(line, gutter) for line in band):
        return False
    if _is_ruled_row(band, gutter, marks):
        return False
    # A table is drawn row by row, so text that is drawn one whole side after the other is in columns.
    is_drawn_in_turn = band in (left + right, right + left) and len(left) > 2
    if is_drawn_in_turn:
        return _is_prose(left) or _is_prose(right)
    return len(right) > 1 and _is_prose(left) and _is_prose(right) and not _are_rows(left, right)


def _is_ruled_row(band: list[Line], gutter: float, marks: Marks) -> bool:
    """Two rules alone may be those of the page's header and footer."""
    heights, reach = [line.baseline for line in band], band[0].size * 2.5
    above = _rules(marks, gutter, max(heights), max(heights) + reach)
    below = _rules(marks, gutter, min(heights) - reach, min(heights))
    return bool(above and below) and len(_rules(marks, gutter, marks.page.bottom, marks.page.top)) > 2


def _is_prose(lines: list[Line]) -> bool:
    long = [line for line in lines if len(line.text.split()) >= 3]
    has_sentence = any(". " in line.text or line.text.endswith((".", "!")) for line in lines)
    return has_sentence and len(long) * 2 >= len(lines)


def _are_rows(left: list[Line], right: list[Line]) -> bool:
    """In a table without rules, the short cells on the left leave gaps, and start level with lines on the right."""
    heights = [{round(line.baseline) for line in side} for side in (left, right)]
    is_left_shorter = heights[0] < heights[1] and min(heights[1] - heights[0]) > min(heights[0])
    return is_left_shorter and len(left) * 3 < len(right) * 2


def _column(lines: list[Line]) -> list[Line]:
    edge = max(line.right for line in lines)
    return [replace(line, column_edge=edge) for line in lines]
