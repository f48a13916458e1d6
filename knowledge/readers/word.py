"""Word documents, which Mammoth turns into HTML once what their reader doesn't see has been taken out.

Mammoth read more test files right than python-docx's paragraphs, docx2python or MarkItDown did.
"""

import io
import zipfile
from typing import Any

import docx
import mammoth
from docx.oxml.ns import qn

from knowledge.readers import word_wrappers
from knowledge.readers.blocks import Block
from knowledge.readers.markup import read_content
from knowledge.readers.word_styles import Styles
from storage.files import BadFile

# Each takes about a kilobyte while it is read.
MAX_ELEMENTS = 500_000
STYLE_MAP = "\n".join(
    [
        *(f"p.Rank{rank} => h{rank}:fresh" for rank in range(1, 7)),
        *(f"p.Item{level} => {'ul > li > ' * level}ul > li:fresh" for level in range(9)),
        "br[type='page'] => br",
        "br[type='column'] => br",
    ]
)


def read_docx(data: bytes) -> list[Block]:
    try:
        _check_size(data)
        html = mammoth.convert_to_html(_as_seen(data), style_map=STYLE_MAP, include_embedded_style_map=False).value
    except BadFile:
        raise
    except Exception as error:  # both libraries pass on whatever their XML parsers raise
        raise BadFile(f"it isn't a readable Word document ({error}). Save it again as .docx") from error
    return read_content(html)


def _check_size(data: bytes) -> None:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > MAX_ELEMENTS:
        raise BadFile(f"it has more than {MAX_ELEMENTS} pieces of text and formatting. Split it")


def _as_seen(data: bytes) -> io.BytesIO:
    document = docx.Document(io.BytesIO(data))
    body, styles = document.element.body, Styles(document.styles.element)
    if body.find(qn("w:altChunk")) is not None:
        raise BadFile("its text is in a file inside it. Open it in Word and save it again")
    _simplify(body, styles)
    for note in word_wrappers.place_notes(document):
        _simplify(note, styles)
    document.save(file := io.BytesIO())
    return file


def _simplify(content: Any, styles: Styles) -> None:
    word_wrappers.unwrap(content)
    for run in list(content.iter(qn("w:r"))):
        styles.apply_to_run(run)
    for paragraph in list(content.iter(qn("w:p"))):
        styles.apply_to_paragraph(paragraph)
