"""PDF, whose structure has to be recovered from where the lines sit and how they are set."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pypdfium2
from pypdfium2 import raw

from knowledge.readers.blocks import BULLET, CELL, MINOR, Block, looks_like_heading, tidy
from storage.files import BadFile

MAX_PAGES = 2000
# How PDFium marks a hyphen at the end of a line.
LINE_END_HYPHENS = "\x02\ufffe"


@dataclass(frozen=True)
class Line:
    text: str
    page: int
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    in_margin: bool


def read_pdf(data: bytes) -> list[Block]:
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise BadFile(f"it has more than {MAX_PAGES} pages. Split it")
            lines = [line for index, page in enumerate(document) for line in _lines(page, index + 1)]
    except pypdfium2.PdfiumError as error:
        raise BadFile(f"it isn't a readable PDF, or it needs a password ({error})") from error
    if not (lines := _without_running_text(lines)):
        raise BadFile("it has no text, so it is probably a scan. Run it through OCR (such as ocrmypdf) first")
    return list(_blocks(lines))


def _lines(page: pypdfium2.PdfPage, number: int) -> Iterator[Line]:
    text_page, height = page.get_textpage(), page.get_height()
    line: Line | None = None
    spaced = False
    for index in range(text_page.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(text_page, index))
        if character.isspace() or character == "\0":
            spaced = True
            continue
        left, bottom, right, top = text_page.get_charbox(index, loose=True)
        size, bold = top - bottom, _is_bold(text_page, index)
        character = "-" if character in LINE_END_HYPHENS else character
        if line and abs(bottom - line.baseline) < max(size, line.size) * 0.6:
            is_column = left - line.right > size * 1.5 and not BULLET.fullmatch(line.text + " ")
            text = line.text + (CELL if is_column else " " * spaced) + character
            line = replace(line, text=text, right=right, bold=line.bold and bold)
        else:
            yield from [line] if line else []
            line = Line(character, number, left, right, bottom, size, bold, not 0.1 < bottom / height < 0.9)
        spaced = False
    yield from [line] if line else []


def _is_bold(text_page: pypdfium2.PdfTextPage, index: int) -> bool:

    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    return b"bold" in name.value.lower() or raw.FPDFText_GetFontWeight(text_page, index) >= 600


def _without_running_text(lines: list[Line]) -> list[Line]:
    """Drops page numbers, and what repeats in the margins of most pages."""

    def shape(line: Line) -> str:
        return re.sub(r"\d+", "#", line.text.casefold())

    pages_with = Counter(text for text, _ in {(shape(line), line.page) for line in lines if line.in_margin})
    often = max(2, len({line.page for line in lines}) / 2)
    page_number = re.compile(r"\W*(page )?#( ?(/|of) ?#)?\W*")
    return [
        line
        for line in lines
        if not (line.in_margin and (pages_with[shape(line)] >= often or page_number.fullmatch(shape(line))))
    ]


def _blocks(lines: list[Line]) -> Iterator[Block]:
    sizes: Counter[int] = Counter()
    for line in lines:
        sizes[round(line.size)] += len(line.text)
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > body * 1.12), reverse=True)
    margin, edge = min(line.left for line in lines), max(line.right for line in lines)
    words = {word.casefold() for line in lines for word in re.findall(r"[\w-]+", line.text)}
    header = ""
    for group in _paragraphs(lines, edge):
        first, text = group[0], tidy(_joined(group, words))
        if CELL in first.text:
            if header:
                yield Block("row", text, page=first.page, header=header)
            else:
                yield Block("row", header := text, page=first.page)
            continue
        header = ""
        if round(first.size) in larger and len(text.split()) < 20:
            yield Block("heading", text, min(larger.index(round(first.size)) + 1, 6), first.page)
        elif all(line.bold for line in group) and looks_like_heading(text):
            yield Block("heading", text, MINOR, first.page)
        elif bullet := BULLET.match(text):
            yield Block("item", text[bullet.end() :], page=first.page)
        else:
            # Browsers draw bullets as shapes, which leaves only the indent.
            yield Block("item" if first.left > margin + body else "paragraph", text, page=first.page)


def _paragraphs(lines: list[Line], edge: float) -> Iterator[list[Line]]:
    group = [lines[0]]
    for line in lines[1:]:
        last = group[-1]
        next_word = (line.right - line.left) * (len(line.text.split()[0]) + 3) / len(line.text)
        unfinished = not last.text.endswith((".", "!", "?", ":"))
        wrapped = last.right + next_word > edge and (unfinished or line.page == last.page)
        carries_on = unfinished and (line.text[0].islower() or len(last.text) > 60)
        close = line.page != last.page or last.baseline - line.baseline < last.size * 1.7
        alike = abs(line.size - last.size) < 1 and line.bold == last.bold and CELL not in line.text + last.text
        if close and alike and (wrapped or carries_on) and not BULLET.match(line.text):
            group.append(line)
        else:
            yield group
            group = [line]
    yield group


def _joined(group: list[Line], words: set[str]) -> str:
    text = group[0].text
    for line in group[1:]:
        start, end = re.search(r"(\w+)-$", text), re.match(r"\w+", line.text)
        if not (start and end):
            text += f" {line.text}"
        elif _is_compound(start[1].casefold(), end[0], words):
            text += line.text
        else:
            text = text[:-1] + line.text
    return text


def _is_compound(start: str, end: str, words: set[str]) -> bool:
    """`30-day` and `non-refundable` keep their hyphen; `re-turned` loses it."""
    return start.isdigit() or not end.islower() or start in ("non", "self") or f"{start}-{end}" in words
