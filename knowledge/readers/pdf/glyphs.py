"""The characters of a PDF's page that a reader can see."""

import ctypes
import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pypdfium2
from pypdfium2 import raw

from knowledge.readers.pdf.marks import Marks, is_white

# How PDFium marks a hyphen at the end of a line.
LINE_END_HYPHENS = "\x02\ufffe"


@dataclass(frozen=True)
class Pen:
    """How a stretch of text is drawn."""

    size: float
    bold: bool
    degrees: int
    invisible: bool
    white: bool


@dataclass(frozen=True, slots=True)
class Glyph:
    character: str
    after_space: bool
    left: float
    right: float
    baseline: float
    pen: Pen


def glyphs_of(page: pypdfium2.PdfPage, marks: Marks) -> list[Glyph]:
    """In the order in which they are drawn, and turned so that they run from left to right."""
    text_page = page.get_textpage()
    glyphs: list[Glyph] = []
    pens: dict[int, Pen] = {}
    x, y, after_space = ctypes.c_double(), ctypes.c_double(), False
    for index in range(text_page.count_chars()):
        character = _character(raw.FPDFText_GetUnicode(text_page, index))
        if character.isspace() or not (stretch := raw.FPDFText_GetTextObject(text_page, index)):
            after_space = True
            continue
        key = ctypes.addressof(stretch.contents)
        pen = pens.get(key) or pens.setdefault(key, _pen(text_page, index, stretch))
        left, bottom, right, top = text_page.get_charbox(index, loose=True)
        if not _is_seen(pen, (left + right) / 2, (bottom + top) / 2, marks):
            continue
        raw.FPDFText_GetCharOrigin(text_page, index, x, y)
        left, right, baseline = {
            90: (bottom, top, -x.value),
            180: (-right, -left, -y.value),
            270: (-top, -bottom, x.value),
        }.get(pen.degrees, (left, right, y.value))
        glyphs.append(Glyph(character, after_space, left, right, baseline, pen))
        after_space = False
    # What runs in another direction than the rest is a watermark, or a note along the edge.
    directions = Counter(glyph.pen.degrees for glyph in glyphs)
    usual = max((0, 90, 180, 270), key=lambda degrees: directions[degrees])
    return [glyph for glyph in glyphs if glyph.pen.degrees == usual]


def _character(code: int) -> str:
    if code == 0 or 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
        return " "
    return "-" if chr(code) in LINE_END_HYPHENS else chr(code)


def _pen(text_page: pypdfium2.PdfTextPage, index: int, stretch: Any) -> Pen:
    raw.FPDFText_GetMatrix(text_page, index, matrix := raw.FS_MATRIX())
    raw.FPDFText_GetFontInfo(text_page, index, name := ctypes.create_string_buffer(128), len(name), None)
    mode = raw.FPDFTextObj_GetTextRenderMode(stretch)
    size = abs(raw.FPDFText_GetFontSize(text_page, index)) * math.hypot(matrix.c, matrix.d)
    if size < 2:  # a font that is drawn by the file itself states no true size
        _, bottom, _, top = text_page.get_charbox(index, loose=True)
        size = max(top - bottom, 1)
    return Pen(
        size=size,
        bold=b"bold" in name.value.lower() or raw.FPDFText_GetFontWeight(text_page, index) >= 600,
        # To the nearest 15, since a scan is never quite straight.
        degrees=round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360,
        invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        white=mode == raw.FPDF_TEXTRENDERMODE_FILL and is_white(stretch),
    )


def _is_seen(pen: Pen, x: float, y: float, marks: Marks) -> bool:
    if not marks.page.holds(x, y):
        return False
    if pen.invisible:
        # OCR lays invisible text over the picture of a scan.
        return any(box.holds(x, y) for box in marks.pictures)
    return not pen.white or any(box.holds(x, y) for box in marks.backgrounds)
