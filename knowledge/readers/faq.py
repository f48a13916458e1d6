"""FAQs kept in spreadsheets."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from knowledge.readers.blocks import BULLET, MINOR, Block
from knowledge.readers.characters import tidy
from knowledge.readers.faq_columns import apparent_columns, named_columns
from knowledge.readers.markup import read_markdown
from storage.files import BadFile
from storage.sheets import Sheet, sheets

# The rows in which the columns are looked for.
SAMPLE = 50
# Help centres export their answers as HTML or Markdown.
MARKUP = re.compile(r"</\w+>|<br\b|&\w+;|\*\*\w|~~\S|\]\(")


def has_header(text: str) -> bool:
    """Whether one of the first lines is the header of an FAQ in CSV."""
    return any(named_columns(re.split(r"[,;\t]", line)) for line in text[:2000].splitlines()[:10])


def read_faq(data: bytes) -> list[Block]:
    blocks = [block for sheet in sheets(io.BytesIO(data)) for block in _sheet(sheet)]
    if not blocks:
        raise BadFile("an FAQ needs a header row with the columns Question and Answer, and rows under it")
    return blocks


def _sheet(sheet: Sheet) -> Iterator[Block]:
    start = list(islice(sheet, SAMPLE))
    columns, width = None, 0
    if not any(named_columns(cells) for _, cells in start):
        start = [(number, cells) for number, cells in start if sum(map(bool, cells)) > 1]
        if columns := apparent_columns([cells for _, cells in start]):
            width = len(start[0][1])
            is_header = not start[0][1][columns["question"]].endswith("?")
            start = start[1:] if is_header else start
    for number, cells in chain(start, sheet):
        if named := named_columns(cells):
            columns, width = named, len(cells)
        elif columns and any(cells[width:]):
            raise BadFile(f"row {number} has more cells than the header. Look for a comma outside quotation marks")
        elif columns:
            yield from _entry({name: cells[index] for name, index in columns.items() if index < len(cells)})


def _entry(row: dict[str, str]) -> Iterator[Block]:
    if not (answer := row.get("answer")):
        return
    yield Block("heading", tidy(row.get("topic", "")), 2)
    yield Block("heading", tidy(row.get("question", "")), 3)
    if MARKUP.search(answer):
        # The answer's own headings rank below its question.
        yield from (replace(one, level=MINOR) if one.kind == "heading" else one for one in read_markdown(answer))
        return
    for line in answer.splitlines():
        bullet = BULLET.match(line)
        yield Block("item", tidy(line[bullet.end() :])) if bullet else Block("paragraph", tidy(line))
