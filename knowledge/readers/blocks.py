"""The structure that every reader produces, whatever the format."""

import re
from dataclasses import dataclass
from typing import Literal

from languages.files import KNOWN, read

# Below every real heading level: a bold line, or a line that is only a title.
MINOR = 7
QUESTION = 8
# Of a document, packed or unpacked.
MAX_BYTES = 50 * 2**20
CELL = " | "
BULLET = re.compile(r"\s*(?:[•◦▪●■○□‣⁃·►▶➢➤❖\uf000-\uf0ff]\s*|(?:[-*+–—]|\(?(?:\d{1,2}|[a-z])[.)])\s+)")
UNFINISHED = {word for language in KNOWN for word in read(language, "prose")["unfinished"]}


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row", "address"]
    text: str
    # A heading's rank, or how deeply an item is nested.
    level: int = 0
    page: int | None = None
    # A row's column headers.
    header: str = ""


def looks_like_heading(text: str) -> bool:
    return len(text.split()) <= 10 and not text.endswith((".", ",", ";", "!"))


def ends_sentence(text: str) -> bool:
    return bool(re.search(r"[.!?][\"”“’)»*⁰¹²³⁴-⁹]*$", text[-8:]))


def leads_in(line: str, following: str) -> bool:
    """Whether a line introduces short ones, such as those of an address."""
    return line.rstrip().endswith(":") and len(following.split()) <= 5 and not following.lstrip()[:1].islower()


def runs_on(line: str, following: str) -> bool:
    """Whether a line break falls in the middle of a sentence."""
    if not line or not following or ends_sentence(line) or line.endswith(":") or BULLET.match(following):
        return False
    starts_small = following[0].islower() and not re.match(r"\S+[@./]\w|\S+:", following)
    return starts_small or line.rpartition(" ")[2] in UNFINISHED
