"""An address is written on several lines, none of which is of use alone."""

import re
from functools import cache

from babel import Locale

from knowledge.readers.blocks import MINOR, Block
from languages.files import KNOWN

MOST_LINES = 8
POSTCODE = re.compile(
    r"\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b"  # E3 2PA
    r"|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b[A-Z]\d[\dW] [A-Z][A-Z\d]{3}\b"  # K1A 0B1, D02 X285
    r"|^(?:[A-Z]{1,2}-)?(?:\d{4,5}|\d{3} \d\d|\d\d-\d{3}|\d{4}-\d{3}) [A-ZÀ-Þ]"  # 10115 Berlin
    r"|\b[A-Z]{2,3},? \d{4,5}(?:-\d{4})?(?:,? [A-Z][A-Za-z. ]+)?[.,]?$"  # Portland, OR 97201
    r"|\b[A-ZÀ-Þ]\w+,? (?:- )?(?!19\d\d\b|20\d\d\b)\d{4,6}(?:, [A-Z][A-Za-z. ]+)?[.,]?$|^\d{4,6}$"  # Auckland 1010
)
STREET = re.compile(
    r"\b(?:street|st|road|rd|lane|ln|avenue|ave|drive|boulevard|blvd|way|square|estate|suite|p\.? ?o\.? box|postfach|"
    r"rue|chemin|impasse|allée|quai)\b|(?:straße|strasse|str\.|weg|platz|gasse|allee) ?\d",
    re.IGNORECASE,
)
# "Phone: …" is a fact of its own, but "Attn: Returns" goes on the parcel.
OTHER_FACT = re.compile(
    r"@|https?:|www\.|[$€£%?!]|^(?!attn|attention|fao|c/o|ref|address|adresse)[^:]*:", re.IGNORECASE
)


def with_addresses_whole(blocks: list[Block]) -> list[Block]:
    found: list[Block] = []
    lines: list[Block] = []
    for block in blocks:
        if lines and not _goes_on(lines, block):
            found += _gathered(lines, found[-1] if found else None)
            lines = []
        if _is_line(block):
            lines.append(block)
        else:
            found.append(block)
    return found + _gathered(lines, found[-1] if found else None)


def _is_line(block: Block) -> bool:
    words = block.text.split()
    # In plain text, "LONDON" looks like any other heading in capitals.
    is_heading = block.kind == "heading" and block.level < MINOR and not (block.text.isupper() and len(words) <= 3)
    if block.kind == "row" or is_heading or len(words) > 9:
        return False
    is_sentence = block.text.endswith(".") and sum(word.islower() for word in words) > 1
    return not is_sentence and not OTHER_FACT.search(block.text)


def _goes_on(lines: list[Block], block: Block) -> bool:
    """After the postcode comes at most a country."""
    if not _is_line(block) or (block.kind == "item") != (lines[-1].kind == "item"):
        return False
    if any(POSTCODE.search(line.text) for line in lines[-MOST_LINES:]):
        return block.text.replace(".", "").casefold() in _countries()
    starts_section = block.kind == "heading" and lines[-1].kind != "heading"
    return not starts_section or block.text.isupper() or bool(STREET.search(block.text) or POSTCODE.search(block.text))


@cache
def _countries() -> set[str]:
    names = {name.casefold() for language in KNOWN for name in Locale(language).territories.values()}
    return names | {"usa", "us", "united states of america", "uk", "great britain", "england", "scotland", "wales"}


def _is_street(text: str) -> bool:
    """With a number, or as a name such as "Wick Lane"."""
    is_name = text.istitle() and " " in text and STREET.fullmatch(text.split()[-1].rstrip(".,"))
    return bool(is_name or (STREET.search(text) and re.search(r"\d", text)))


def _gathered(lines: list[Block], before: Block | None) -> list[Block]:
    others, address = lines[:-MOST_LINES], lines[-MOST_LINES:]
    postcodes = sum(bool(POSTCODE.search(line.text)) for line in address[1:])
    streets = sum(_is_street(line.text) for line in address)
    is_list = any(line.kind == "item" for line in address)
    if len(address) < 2 or not (postcodes or (0 < streets < len(address) and not is_list and not others)):
        return lines
    # A bold first line is the addressee if something leads up to it. Otherwise it may be a title as well.
    is_title = address[0].kind == "heading" and not (before and before.text.endswith(":"))
    text = ", ".join(line.text.rstrip(",") for line in address)
    return [*others, *address[:is_title], Block("address", text, page=address[0].page)]
