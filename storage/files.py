"""Text and archives, as people and their programs save them."""

import codecs
import io
import zipfile
from typing import Any, BinaryIO

# A Word or Excel file is a zip archive, and a small one can unpack to gigabytes.
MAX_UNPACKED = 500 * 2**20
MAX_TEXT = 5 * 2**20


class BadFile(ValueError):
    """A file can't be read. The message says why, without the file's name."""


def encoding_of(file: BinaryIO) -> str:
    """UTF-8, UTF-16 or Windows-1252: what editors and spreadsheets write. It reads the file in pieces, and rewinds."""
    start = file.read(2)
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encodings = ["utf-16"]
    elif b"\0" in start:
        encodings = ["utf-16-be" if start[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        file.seek(0)
        try:
            if not any("\0" in text for text in codecs.iterdecode(iter(lambda: file.read(2**20), b""), encoding)):
                file.seek(0)
                return encoding
        except UnicodeDecodeError:
            continue
    raise BadFile("it isn't text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")


def decode(data: bytes, limit: int = MAX_TEXT) -> str:
    if len(data) > limit:
        raise BadFile(f"it has over {limit // 2**20} MB of text. Split it")
    text = data.decode(encoding_of(io.BytesIO(data))).replace("\r\n", "\n").replace("\r", "\n")
    # Text pasted from a web page has no-break spaces, which YAML and Markdown don't take for spaces.
    return text.replace("\xa0", " ").rstrip("\x1a")


def check_archive(file: BinaryIO, limit: int = MAX_UNPACKED) -> None:
    try:
        size = sum(entry.file_size for entry in zipfile.ZipFile(file).infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise BadFile("it is damaged, protected by a password or in an older format. Save it again") from error
    if size > limit:
        raise BadFile(f"it unpacks to more than {limit // 2**20} MB. Split it")


def describe(fault: Any) -> str:
    """A pydantic error in plain words, with the path to the value."""
    problem = {
        "extra_forbidden": "isn't a known key: check its spelling and indentation",
        "missing": "is missing: add it",
        "string_type": "should be text: put it in quotation marks",
        "tuple_type": "should be a list: start each entry with `- `",
        "model_type": "should be a set of `key: value` pairs",
        "int_parsing": "should be a whole number, with no unit",
        "decimal_parsing": "should be a number like 5.95, with no sign or unit",
        "date_from_datetime_parsing": "should be a date like 2026-12-31",
        "zoneinfo_str": "should be a time zone like Europe/Berlin",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"]).lstrip(".")
    return f"{path}: {problem}" if path else problem
