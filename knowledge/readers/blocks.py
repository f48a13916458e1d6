"""The structure that every reader produces, whatever the format."""

import re
from dataclasses import dataclass
from typing import Literal

# Below every real heading level: a bold line, or a question that stands alone.
MINOR = 7
# Of a document, packed or unpacked.
MAX_BYTES = 50 * 2**20
CELL = " | "
BULLET = re.compile(r"\s*(?:[-*+•◦▪●■–—\uf0a7\uf0b7]|\(?(?:\d{1,2}|[a-z])[.)])\s+")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row"]
    text: str
    # A heading's rank, or how deeply an item is nested.
    level: int = 0
    page: int | None = None
    # A row's column headers.
    header: str = ""


def tidy(text: str) -> str:
    return " ".join(re.sub("[\u00ad\u200b\ufeff]", "", text).split())


def table(rows: list[list[str]], *, has_header: bool) -> list[Block]:
    rows = [[tidy(cell).replace("|", "/") or "-" for cell in row] for row in rows if any(map(tidy, row))]
    header = CELL.join(rows.pop(0)) if has_header and len(rows) > 1 else ""
    return [Block("row", CELL.join(row), header=header) for row in rows]


def looks_like_heading(text: str) -> bool:
    return len(text.split()) <= 10 and not text.endswith((".", ",", ";", "!"))
