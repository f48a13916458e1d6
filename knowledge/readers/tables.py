"""A table as rows that each stand alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.readers.blocks import CELL, QUESTION, Block
from knowledge.readers.faq_columns import named_columns
from storage.files import MAX_TEXT, BadFile

# Word allows no more columns than this.
WIDEST_CELL = 63
MAX_COLUMNS = 1000


@dataclass(frozen=True, eq=False)
class Cell:
    text: str
    # It is marked as a header, or set in bold.
    stands_out: bool = False
    across: int = 1
    down: int = 1


class Tables:
    """Those of one document. Merged cells and headers are repeated, so a small file could fill any memory."""

    def __init__(self) -> None:
        self._characters = 0

    def blocks(self, rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
        grid = [row for row in self._grid(rows) if any(cell.text for cell in row)]
        full = [row for row in grid if not _is_banner(row)]
        columns = named_columns([cell.text for cell in full[0]]) if full else None
        header = full[0] if columns or _has_header(full) else []
        headers = _joined(header)
        for row in grid:
            if row is header:
                continue
            if _is_banner(row):
                yield Block("paragraph", row[0].text)
            elif columns and len(row) == len(header):
                yield Block("heading", row[columns["question"]].text, QUESTION)
                yield Block("paragraph", row[columns["answer"]].text)
            else:
                self._count(len(headers))
                yield Block("row", _joined(row), header=headers)

    def _grid(self, rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
        """A cell that spans rows or columns is repeated in each."""
        grid: list[list[Cell]] = []
        # For each column, its latest cell and the row before which that ends.
        above: dict[int, tuple[Cell, int]] = {}
        starts: set[int] = set()
        for index, row in enumerate(rows):
            cells: list[Cell] = []
            for cell in [*row, None]:
                while len(cells) in above and above[len(cells)][1] > index:
                    cells.append(above[len(cells)][0])
                if cell:
                    starts.add(len(cells))
                    for _ in range(min(cell.across, WIDEST_CELL)):
                        above[len(cells)] = cell, index + cell.down
                        cells.append(cell)
                if len(cells) > MAX_COLUMNS:
                    raise BadFile(f"one of its tables has more than {MAX_COLUMNS} columns. Split it")
            self._count(sum(len(cell.text) + 1 for cell in cells))
            grid.append(cells)
        # A column in which no cell starts only repeats the one before it.
        return [[cell for column, cell in enumerate(cells) if column in starts] for cells in grid]

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MAX_TEXT:
            raise BadFile(f"its tables come to over {MAX_TEXT // 2**20} MB of text. Split it, or merge fewer cells")


def _is_banner(row: list[Cell]) -> bool:
    """One cell across the whole table, such as "Europe" above its countries."""
    return len(row) > 1 and row[0] is row[-1]


def _has_header(rows: list[list[Cell]]) -> bool:
    if len(rows) < 2 or all(row[0].text.endswith(":") for row in rows):
        return False
    if all(cell.stands_out or not cell.text for cell in rows[0]) or not rows[0][0].text:
        return True
    # Headers seldom hold figures. But two columns are as often labels and their values.
    with_figures = [bool(re.search(r"\d", _joined(row))) for row in rows]
    is_labelled_sideways = len(rows[0]) == 2 and (rows[0][0].stands_out or not all(with_figures[1:]))
    return not with_figures[0] and not is_labelled_sideways


def _joined(row: list[Cell]) -> str:
    return CELL.join(cell.text.replace("|", "/") or "-" for cell in row)
