"""Takes out of an Excel workbook what is hidden or struck, and keeps its raised figures apart."""

import io
import re
import zipfile
from typing import Any

from docx.opc.oxml import serialize_part_xml
from docx.oxml import parse_xml

from knowledge.readers.characters import lowered, raised
from storage.files import BadFile

ON = ("1", "true")
FORMATTED = re.compile(rb'strike|vertAlign|hidden="[1t]')


def as_seen(data: bytes) -> bytes:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = {name: archive.read(name) for name in archive.namelist()}
        struck = _struck_styles(parts.get("xl/styles.xml", b"<styleSheet/>"))
        with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
            for name, part in parts.items():
                has_text = re.fullmatch(r"xl/(sharedStrings|worksheets/[^/]+)\.xml", name)
                copy.writestr(
                    name, _part_as_seen(part, struck) if has_text and (struck or FORMATTED.search(part)) else part
                )
    except Exception as error:  # whatever the archive or its XML parser raises
        raise BadFile(f"it isn't a readable Excel workbook ({error}). Save it again as .xlsx") from error
    return file.getvalue()


def _struck_styles(part: bytes) -> set[str]:
    styles = parse_xml(part)
    fonts = {str(index) for index, font in enumerate(styles.iterfind("{*}fonts/*")) if _is_struck(font)}
    return {str(index) for index, style in enumerate(styles.iterfind("{*}cellXfs/*")) if style.get("fontId") in fonts}


def _part_as_seen(part: bytes, struck_styles: set[str]) -> bytes:
    root = parse_xml(part)
    # A row that a filter or a collapsed group hides is still current.
    is_filtered = root.find(".//{*}filterColumn") is not None or root.find("{*}tableParts/*") is not None
    for row in root.iterfind("{*}sheetData/*"):
        is_hidden = row.get("hidden") in ON and row.get("outlineLevel", "0") == "0" and not is_filtered
        for cell in row:
            if is_hidden or cell.get("s") in struck_styles:
                del cell[:]
    for run in root.iterfind(".//{*}r"):
        if (font := run.find("{*}rPr")) is not None and (text := run.find("{*}t")) is not None:
            text.text = _text_as_seen(text.text or "", font)
    return bytes(serialize_part_xml(root))


def _text_as_seen(text: str, font: Any) -> str:
    if _is_struck(font):
        return ""
    if font.find("{*}vertAlign[@val='superscript']") is not None:
        return raised(text)
    return lowered(text) if font.find("{*}vertAlign[@val='subscript']") is not None else text


def _is_struck(font: Any) -> bool:
    return any(strike.get("val", "1") in ON for strike in font.iterfind("{*}strike"))
