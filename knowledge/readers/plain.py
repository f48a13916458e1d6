"""Plain text, where layout is all that marks headings, lists and paragraphs."""

import re
from collections.abc import Iterator

from knowledge.readers.blocks import BULLET, MINOR, Block, leads_in, looks_like_heading
from knowledge.readers.characters import tidy

RULE = re.compile(r"\s*[-=_*~]{3,}\s*")


def read_text(text: str) -> list[Block]:
    return [block for chunk in re.split(r"\n\s*\n", text) for block in _chunk(chunk.strip("\n").splitlines())]


def _chunk(lines: list[str]) -> Iterator[Block]:
    paragraphs: list[list[str]] = []
    last, widest = "", max(map(len, lines), default=0)
    for line in filter(tidy, lines):
        if RULE.fullmatch(line):
            last = ""
            continue
        # A line was wrapped if the next word wouldn't have fitted on it.
        wrapped = widest >= 40 and len(last) + len(line.split()[0]) >= widest - 6 and not re.search(r"\S {3,}\S", last)
        if last and not BULLET.match(line) and not leads_in(last, line) and (wrapped or line.lstrip()[0].islower()):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
        last = line
    for index, paragraph in enumerate(map(" ".join, paragraphs)):
        text = tidy(paragraph).strip("#=* ")
        is_label = looks_like_heading(text) and not re.search(r":\s*\S|\S {3,}\S", paragraph.strip())
        if is_label and (text.isupper() or (index == 0 and not BULLET.match(paragraph) and not text.endswith(":"))):
            yield Block("heading", text, 2 if text.isupper() else MINOR)
        elif bullet := BULLET.match(paragraph):
            yield Block("item", tidy(paragraph[bullet.end() :]))
        else:
            yield Block("paragraph", tidy(paragraph))
