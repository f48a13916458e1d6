"""Text, YAML and spreadsheets, as people and their programs save them."""

import codecs
import csv
import io
import zipfile
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")
# A Word or Excel file is a zip archive, and a small one can unpack to gigabytes.
MAX_UNPACKED = 500 * 2**20


class BadFile(ValueError):
    """A file can't be read. The message says why, without the file's name."""


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252: what editors and spreadsheets write."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise BadFile("it isn't text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")


def check_archive(data: bytes) -> None:
    try:
        size = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except zipfile.BadZipFile as error:
        raise BadFile("it is damaged, protected by a password or in an older format. Save it again") from error
    if size > MAX_UNPACKED:
        raise BadFile(f"it unpacks to more than {MAX_UNPACKED // 2**20} MB. Split it")


def sheets(data: bytes) -> Iterator[list[tuple[int, list[str]]]]:
    """Each sheet of a CSV or XLSX file, as its numbered rows that aren't blank."""
    for rows in _workbook(data) if data.startswith(b"PK") else [_csv(decode(data))]:
        trimmed = ((number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1))
        yield [(number, row) for number, row in trimmed if any(row)]


def _csv(text: str) -> list[list[str]]:
    def width(delimiter: str) -> int:
        # The right delimiter gives many rows of one width.
        rows = list(islice(csv.reader(io.StringIO(text), delimiter=delimiter), 30))
        widths = [len(row) for row in rows if len(row) > 1]
        return max((widths.count(size) * size for size in widths), default=0)

    try:
        return list(csv.reader(io.StringIO(text), delimiter=max("\t;|,", key=width), strict=True))
    except csv.Error as error:
        raise BadFile(f"it isn't valid CSV ({error}). Look for a quotation mark that is never closed") from error


def _workbook(data: bytes) -> list[list[list[str]]]:
    import openpyxl

    def text(cell: object) -> str:
        return "" if cell is None else cell.isoformat() if isinstance(cell, date) else str(cell)

    check_archive(data)
    try:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [[list(map(text, row)) for row in sheet.iter_rows(values_only=True)] for sheet in visible]
    except Exception as error:  # openpyxl passes on whatever its XML parser raises
        raise BadFile(f"it isn't a readable Excel workbook ({error}). Save it again as .xlsx") from error


class _StrictLoader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key for key, _ in node.value]
        for index, key in enumerate(keys):
            if any(key.value == earlier.value for earlier in keys[:index]):
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, shape: type[T]) -> T:
    """Validate YAML against a type. Each mistake is reported with its line."""
    try:
        return TypeAdapter(shape).validate_python(yaml.load(text, _StrictLoader) or {})
    except yaml.MarkedYAMLError as error:
        raise BadFile(f"line {error.problem_mark.line + 1 if error.problem_mark else 1}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise BadFile(f"it isn't valid YAML: {error}") from error
    except ValidationError as error:
        root = yaml.compose(text, yaml.SafeLoader)
        # A list with a bad entry is also reported as too short.
        faults = [fault for fault in error.errors() if fault["type"] != "too_short"] or error.errors()
        lines = [f"line {_line_of(root, fault['loc'])}: {describe(fault)}" for fault in faults[:5]]
        raise BadFile("\n".join(lines)) from error


def describe(fault: Any) -> str:
    """A pydantic error in plain words, with the path to the value."""
    problem = {
        "extra_forbidden": "isn't a known key: check its spelling and indentation",
        "missing": "is missing",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"]).lstrip(".")
    return f"{path}: {problem}" if path else problem


def _line_of(node: yaml.Node | None, path: tuple[int | str, ...]) -> int:
    line = 0
    for step in path:
        if isinstance(node, yaml.MappingNode) and (found := [pair for pair in node.value if pair[0].value == step]):
            line, node = found[0][0].start_mark.line, found[0][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            line, node = node.value[step].start_mark.line, node.value[step]
    return line + 1
