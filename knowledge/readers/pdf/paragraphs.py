"""Groups a PDF's lines into headings, paragraphs, list items and table rows."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from knowledge.readers.blocks import BULLET, CELL, MINOR, Block, ends_sentence, leads_in, looks_like_heading, runs_on
from knowledge.readers.pdf.lines import CLAUSE_NUMBER, Line

# Each cell is a list of lines. Text that is in no table is a row of one cell.
Row = list[list[Line]]
# In font sizes: the most that the lines of a paragraph are apart.
LEADING = 1.95


def blocks_of(lines: list[Line]) -> Iterator[Block]:
    layout = Layout(lines)
    for is_table, rows in groupby(_rows(lines), lambda row: len(row) > 1):
        if is_table:
            yield from layout.table(list(rows))
        else:
            yield from layout.prose([row[0][0] for row in rows])


class Layout:
    """What is usual in one document."""

    def __init__(self, lines: list[Line]) -> None:
        sizes: Counter[int] = Counter()
        for line in lines:
            sizes[round(line.size)] += len(line.text)
        body = sizes.most_common(1)[0][0]
        self._larger = sorted((size for size in sizes if size > body * 1.12), reverse=True)
        self._edge = max(line.right for line in lines)
        self._words = {word.casefold() for line in lines for word in re.findall(r"[\w-]+", line.text)}

    def table(self, rows: list[Row]) -> Iterator[Block]:
        texts = [CELL.join(map(self._joined, row)) for row in rows]
        is_bold = all(line.bold for cell in rows[0] for line in cell)
        has_header = len(rows) > 1 and len(texts[0]) < 200 and (is_bold or not re.search(r"\d", texts[0]))
        for row, text in list(zip(rows, texts, strict=True))[has_header:]:
            yield Block("row", text, page=row[0][0].page, header=texts[0] if has_header else "")

    def prose(self, lines: list[Line]) -> Iterator[Block]:
        # The list items that the next one may be inside.
        outer: list[Line] = []
        for group in self._paragraphs(lines):
            first, text = group[0], self._joined(group)
            bullet = BULLET.match(text)
            outer = [item for item in outer if bullet and _is_inside(first, item)]
            if round(first.size) in self._larger and len(text.split()) < 20:
                yield Block("heading", text, min(self._larger.index(round(first.size)) + 1, 6), first.page)
            elif all(line.bold for line in group) and looks_like_heading(text):
                yield Block("heading", text, MINOR, first.page)
            elif bullet:
                yield Block("item", text[bullet.end() :], len(outer), first.page)
                outer.append(first)
            else:
                yield Block("paragraph", text, page=first.page)

    def _paragraphs(self, lines: list[Line]) -> Iterator[list[Line]]:
        group = [lines[0]]
        for line in lines[1:]:
            if not self._continues(group, line):
                yield group
                group = []
            group.append(line)
        yield group

    def _continues(self, group: list[Line], line: Line) -> bool:
        first, last = group[0], group[-1]
        in_same_column = (line.page, line.column_edge) == (last.page, last.column_edge)
        drop = (last.baseline - line.baseline) / last.size if in_same_column else 1
        if abs(line.size - last.size) >= 1 or drop < 0 or leads_in(last.text, line.text):
            return False
        if runs_on(last.text, line.text):
            return drop < LEADING * 1.4
        is_numbered = line.indent > line.left and CLAUSE_NUMBER.match(line.text)
        if BULLET.match(line.text) or is_numbered or line.bold != last.bold or drop > LEADING:
            return False
        next_word = (line.right - line.left) * (len(line.text.split()[0]) + 3) / len(line.text)
        is_full = last.right + next_word > (last.column_edge or self._edge)
        if ends_sentence(last.text) or last.text.endswith(":"):
            return is_full and in_same_column
        leaves_list = in_same_column and first.indent > first.left and line.left < first.left - 1
        return not leaves_list and (is_full or len(last.text) > 60)

    def _joined(self, lines: list[Line]) -> str:
        parts = [lines[0].text]
        for line in lines[1:]:
            start, end = re.search(r"(\w+)[-–]$", parts[-1][-60:]), re.match(r"\w+", line.text)
            if not (start and end):
                parts.append(" ")
            elif start[0].endswith("-") and not self._is_compound(start[1].casefold(), end[0]):
                parts[-1] = parts[-1][:-1]
            parts.append(line.text)
        return "".join(parts)

    def _is_compound(self, start: str, end: str) -> bool:
        """`30-day` and `non-refundable` keep their hyphen; `re-turned` loses it."""
        return start.isdigit() or not end.islower() or start in ("non", "self") or f"{start}-{end}" in self._words


def _is_inside(item: Line, outer: Line) -> bool:
    return item.column_edge == outer.column_edge and item.indent > outer.indent + item.size * 0.8


def _rows(lines: list[Line]) -> list[Row]:
    """A table is drawn cell by cell, so a line that stands to the right of the one before it starts a cell."""
    rows: list[Row] = [[[lines[0]]]]
    for line in lines[1:]:
        row = rows[-1]
        last = row[-1][-1]
        if (line.page, line.column_edge) != (last.page, last.column_edge):
            rows.append([[line]])
        elif line.left > last.right and -last.size * 0.7 < line.baseline - last.baseline < last.size * 15:
            while len(row) == 1 and len(rows) > 1 and _is_above_in_cell(rows[-2], row[0][0], line):
                row[0].insert(0, rows.pop(-2)[0][0])
            row.append([line])
        elif len(row) > 1 and line.left > row[-2][0].right and _is_next(last, line):
            row[-1].append(line)
        else:
            rows.append([[line]])
    return rows


def _is_above_in_cell(row: Row, below: Line, neighbour: Line) -> bool:
    """Whether a line that seemed to stand alone is an earlier line of the cell beside the neighbour."""
    line = row[0][0]
    if len(row) > 1 or line.page != below.page or line.right > neighbour.left or not _is_next(line, below):
        return False
    return line.baseline < neighbour.baseline + line.size * 0.6 or runs_on(line.text, below.text)


def _is_next(line: Line, below: Line) -> bool:
    return 0 < line.baseline - below.baseline < line.size * LEADING
