"""The rows of a CSV or XLSX file, one at a time, so that its size doesn't matter."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import BinaryIO

from storage.files import NOT_TEXT, BadFile, check_archive, encoding_of

MAX_LINE = 2**20
Sheet = Iterator[tuple[int, list[str]]]


def sheets(file: BinaryIO) -> Iterator[Sheet]:
    """Each visible sheet, as its numbered rows that aren't blank."""
    for rows in _workbook(file) if _is_workbook(file) else [_csv(file)]:
        trimmed = ((number, [cell and _tidy(cell) for cell in row]) for number, row in enumerate(rows, 1))
        yield ((number, row) for number, row in trimmed if any(row))


def first_text(file: BinaryIO) -> str:
    """How a text file starts, by which to tell what it is. A workbook has no such start."""
    if _is_workbook(file):
        return ""
    encoding = encoding_of(file)
    start = file.read(2**12).decode(encoding, errors="ignore")
    file.seek(0)
    return start


def _is_workbook(file: BinaryIO) -> bool:
    start = file.read(4)
    file.seek(0)
    if start == b"\xd0\xcf\x11\xe0":
        raise BadFile("it is an old Excel file, or has a password. Save it as .xlsx or .csv")
    if start == b"%PDF":
        raise BadFile("it is a PDF, whose tables can't be read. Export it as .csv or .xlsx")
    return start == b"PK\x03\x04"


def _tidy(cell: str) -> str:
    return cell.replace("\xa0", " ").strip(" \t\r\n\ufeff\x1a")


def _csv(file: BinaryIO) -> Iterator[list[str]]:
    text = io.TextIOWrapper(file, encoding_of(file))
    try:
        yield from _csv_rows(text)
    except UnicodeDecodeError as error:
        raise BadFile(NOT_TEXT) from error
    finally:
        if not text.closed:
            text.detach()  # the caller closes the file


def _csv_rows(text: io.TextIOWrapper) -> Iterator[list[str]]:
    sample = text.read(2**17)
    text.seek(0)

    def width(delimiter: str) -> int:
        # The right delimiter gives many rows of one width.
        widths: list[int] = []
        with suppress(csv.Error):
            widths += (len(row) for row in islice(csv.reader(io.StringIO(sample), delimiter=delimiter), 30))
        return max((widths.count(size) * size for size in widths if size > 1), default=0)

    reader = csv.reader(_lines(text), delimiter=max("\t;|,", key=width), strict=True, skipinitialspace=True)
    try:
        for row in reader:
            # ="0123" is how exports stop Excel from dropping the zero.
            yield [cell[2:-1] if "=" in cell and re.fullmatch('="[^"]*"', cell) else cell for cell in row]
    except csv.Error as error:
        raise BadFile(
            f"line {reader.line_num} isn't valid CSV ({error}). Look for a quotation mark that is never closed"
        ) from error


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    while line := text.readline(MAX_LINE):
        if len(line) == MAX_LINE:
            raise BadFile(f"it has a line of over {MAX_LINE // 2**20} MB, so it isn't a table")
        if "\0" in line:
            raise BadFile(NOT_TEXT)
        yield line


def _workbook(file: BinaryIO) -> Iterator[Iterator[list[str]]]:
    import openpyxl

    def unreadable(error: Exception) -> BadFile:
        return BadFile(f"it isn't a readable Excel workbook ({error}). Save it again as .xlsx, or unzip it")

    def texts(rows: Iterable[Iterable[object]]) -> Iterator[list[str]]:
        try:
            yield from (list(map(_text, row)) for row in rows)
        except Exception as error:
            raise unreadable(error) from error

    check_archive(file)
    try:
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    except Exception as error:  # openpyxl passes on whatever its XML parser raises
        raise unreadable(error) from error
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs understate a sheet's size
            yield texts(sheet.iter_rows(values_only=True))


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as Excel shows it, without the binary noise
    return "" if cell is None else cell.isoformat() if isinstance(cell, date) else str(cell)
