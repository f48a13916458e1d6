"""Word documents, and FAQs kept in spreadsheets."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.table import Table
from docx.text.paragraph import Paragraph

from knowledge.readers.blocks import BULLET, MAX_BYTES, MINOR, Block, looks_like_heading, table, tidy
from storage.files import BadFile, check_archive
from storage.sheets import Sheet, sheets

COLUMNS = {
    "question": r"q|(faq )?questions?|frage|title|query",
    "answer": r"a|(faq )?answers?|antwort|r[ée]ponse|response|reply|body",
    "topic": r"category|topic|section|kategorie|cat[ée]gorie",
}


def read_docx(data: bytes) -> list[Block]:
    check_archive(io.BytesIO(data), MAX_BYTES)
    try:
        document = docx.Document(io.BytesIO(data))
    except Exception as error:  # python-docx passes on whatever its XML parser raises
        raise BadFile(f"it isn't a readable Word document ({error}). Save it again as .docx") from error
    blocks = []
    # Found by path because python-docx skips content controls and tracked insertions.
    for element in document.element.body.xpath("(.//w:p | .//w:tbl)[not(ancestor::w:tbl or ancestor::w:p)]"):
        if element.tag == qn("w:tbl"):
            rows = [[_text(cell._tc) for cell in row.cells] for row in Table(element, document).rows]
            # Word doesn't say whether the first row is a header, but headers seldom hold figures.
            blocks += table(rows, has_header=bool(rows) and not re.search(r"\d", "".join(rows[0])))
        else:
            blocks += [
                _paragraph(Paragraph(element, document), line)
                for line in map(tidy, _text(element).splitlines())
                if line
            ]
    return blocks


def _text(element: Any) -> str:
    pieces = element.xpath("(.//w:t | .//w:br | .//w:tab | .//w:p)[not(ancestor::w:moveFrom)]")
    return "".join(
        (piece.text or "") if piece.tag == qn("w:t") else " " if piece.tag == qn("w:tab") else "\n" for piece in pieces
    )


def _paragraph(paragraph: Paragraph, text: str) -> Block:
    style = (paragraph.style.name or "") if paragraph.style else ""
    if rank := re.fullmatch(r"Heading (\d)|Title", style):
        return Block("heading", text, int(rank[1] or 0))
    if paragraph.runs and all(run.bold for run in paragraph.runs if run.text.strip()) and looks_like_heading(text):
        return Block("heading", text, MINOR)
    if bullet := BULLET.match(text):
        return Block("item", text[bullet.end() :])
    numbering = paragraph.paragraph_format.element.xpath("w:pPr/w:numPr/w:ilvl/@w:val")
    if numbering or style.startswith("List"):
        return Block("item", text, int(numbering[0]) if numbering else 0)
    return Block("paragraph", text)


def read_faq(data: bytes) -> list[Block]:
    if data.startswith(b"PK\x03"):
        check_archive(io.BytesIO(data), MAX_BYTES)
    blocks = [block for sheet in sheets(io.BytesIO(data)) for block in _faq_sheet(sheet)]
    if not blocks:
        raise BadFile("an FAQ needs a header row with the columns Question and Answer, and rows under it")
    return blocks


def _faq_sheet(sheet: Sheet) -> Iterator[Block]:
    header: list[str] = []
    columns: dict[str, int] = {}
    for number, cells in sheet:
        named = {
            name: index
            for index, cell in reversed(list(enumerate(cells)))
            for name, pattern in COLUMNS.items()
            if re.fullmatch(pattern, tidy(cell).strip(":*"), re.IGNORECASE)
        }
        if {"question", "answer"} <= named.keys():
            header, columns = cells, named
            continue
        row = {name: cells[index] for name, index in columns.items() if index < len(cells)}
        if header and any(cells[len(header) :]):
            raise BadFile(f"row {number} has more cells than the header. Look for a comma outside quotation marks")
        if row.get("answer"):
            yield Block("heading", tidy(row.get("topic", "")), 2)
            yield Block("heading", tidy(row.get("question", "")), 3)
            yield from (Block("paragraph", tidy(line)) for line in row["answer"].splitlines())
