"""Which format a file is in. Its content decides, and its name settles only what the content leaves open."""

import io
import re
import zipfile
from typing import Literal

import filetype

from knowledge.readers import FORMATS, faq
from knowledge.readers.blocks import MAX_BYTES
from storage.files import BadFile, check_archive, decode

Format = Literal["pdf", "word", "excel", "csv", "html", "markdown", "text"]
MEND = f"Save it as one of {', '.join(FORMATS)}"
OFFICE_FOLDERS: dict[str, Format] = {"word": "word", "xl": "excel"}
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Text that is written for programs, by how it starts.
NOT_PROSE = {
    "RTF": r"\{\\rtf",
    "PostScript": r"%!PS",
    "JSON": r'(\[\s*)?\{\s*"',
    "XML": r"<\?xml|<svg\b",
    "an email or a web archive": r"(.+\n)*?MIME-Version:",
}
WHOLE_PAGE = re.compile(r"\s*+(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*+<(!doctype html|html|head|body)\b", re.I | re.DOTALL)
HTML_TAG = re.compile(r"<(p|div|h[1-6]|li|table|br|section|article|main|dl|details|span)(\s[^<>]*)?/?>", re.I)
MARKDOWN_MARK = re.compile(r"\A---\n[\w-]+:|^#{1,6} \w|^\| ?:?-+:? ?\||(?<!~)~~[^\s~]", re.MULTILINE)


def format_of(data: bytes, suffix: str) -> Format:
    # Magika also tells kinds of text apart, but it took a short address for CSV and a broken PDF for text.
    signature = filetype.guess_extension(data.lstrip(b"\xef\xbb\xbf \t\r\n"))
    if signature == "pdf":
        return "pdf"
    if signature in ("zip", "docx", "xlsx"):
        return _office_format(data)
    if data.startswith(OLD_OFFICE):
        raise BadFile(f"it is an older Word or Excel file, or has a password. {MEND}")
    # Other signatures are so short that "GIFT CARDS" starts with one.
    if signature and b"\0\0" in data[:512]:
        raise BadFile(f"it is a {signature.upper()} file, which Sendback can't read. {MEND}")
    return _text_format(data, suffix.casefold())


def _office_format(data: bytes) -> Format:
    check_archive(io.BytesIO(data), MAX_BYTES)
    for name in zipfile.ZipFile(io.BytesIO(data)).namelist():
        if found := OFFICE_FOLDERS.get(name.partition("/")[0]):
            return found
    raise BadFile(f"it is an archive, but no Word or Excel file. {MEND}")


def _text_format(data: bytes, suffix: str) -> Format:
    text = decode(data)
    if len(CONTROL_CHARACTER.findall(text)) > len(text) / 100:
        raise BadFile(f"it isn't text. {MEND}")
    if WHOLE_PAGE.match(text):
        return "html"
    for name, start in NOT_PROSE.items():
        if re.match(start, text.lstrip()[:2000]):
            raise BadFile(f"it is {name}, which Sendback can't read. {MEND}")
    if faq.has_header(text):
        return "csv"
    return _prose_format(text.lstrip(), suffix)


def _prose_format(text: str, suffix: str) -> Format:
    """Markdown may hold HTML, and a spreadsheet's cells may hold either, so how the text starts counts most."""
    has_tags, has_marks = HTML_TAG.search(text), MARKDOWN_MARK.search(text)
    if MARKDOWN_MARK.match(text):
        return "markdown"
    if has_tags and (suffix in (".html", ".htm") or (text.startswith("<") and not has_marks)):
        return "html"
    if suffix in (".csv", ".tsv"):
        return "csv"
    if has_tags or has_marks or suffix in (".md", ".markdown"):
        return "markdown"
    if suffix and suffix not in FORMATS:
        raise BadFile(f"its format isn't one of {', '.join(FORMATS)}. Save it as one of those")
    # A download that failed leaves a few words, such as "Not Found", under the file's name.
    if suffix in (".pdf", ".docx", ".xlsx") and not re.search(r"\w \w+[.!?](\s|$)", text):
        raise BadFile(f"it is neither a {suffix} file nor text with a sentence in it. Save or download it again")
    return "text"
