"""PDF, whose structure has to be recovered from where the lines sit and how they are set.

pdfminer.six, pdfplumber and pdftext were tried. Each keeps struck and invisible text and joins raised cents to their
price, and none reads both columns and tables in order.
"""

import re
from collections import Counter

import pypdfium2

from knowledge.readers.blocks import Block
from knowledge.readers.pdf.columns import in_reading_order
from knowledge.readers.pdf.glyphs import glyphs_of
from knowledge.readers.pdf.lines import Line, lines_of
from knowledge.readers.pdf.marks import Marks
from knowledge.readers.pdf.paragraphs import blocks_of
from storage.files import BadFile

MAX_PAGES = 2000
PAGE_NUMBER = re.compile(r"\W*(page |seite )?#( ?(/|of|von|sur) ?#)?\W*")


def read_pdf(data: bytes) -> list[Block]:
    pages: list[tuple[list[Line], Marks]] = []
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise BadFile(f"it has more than {MAX_PAGES} pages. Split it")
            for number, page in enumerate(document, 1):
                marks = Marks(page)
                pages.append((lines_of(glyphs_of(page, marks), marks, number), marks))
                page.close()
    except pypdfium2.PdfiumError as error:
        raise BadFile(f"it isn't a readable PDF, or it needs a password ({error})") from error
    running = _running_text([line for lines, _ in pages for line in lines])
    ordered = [
        line for lines, marks in pages for line in in_reading_order([one for one in lines if one not in running], marks)
    ]
    if not ordered:
        raise BadFile("it has no text, so it is probably a scan. Run it through OCR (such as ocrmypdf) first")
    return list(blocks_of(ordered))


def _running_text(lines: list[Line]) -> set[Line]:
    """Page numbers, and what repeats in the margins of most pages."""
    shapes = {line: re.sub(r"\d+", "#", line.text.casefold()) for line in lines if line.in_margin}
    pages_with = Counter(shape for shape, _ in {(shape, line.page) for line, shape in shapes.items()})
    often = max(2, len({line.page for line in lines}) / 2)
    rows: dict[tuple[int, int], list[Line]] = {}
    for line in shapes:
        rows.setdefault((line.page, round(line.baseline)), []).append(line)

    def runs(line: Line) -> bool:
        return pages_with[shapes[line]] >= often or bool(PAGE_NUMBER.fullmatch(shapes[line]))

    # A figure that has other text beside it is a table's cell.
    return {line for row in rows.values() if all(map(runs, row)) for line in row}
