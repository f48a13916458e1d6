"""Which columns of a table hold an FAQ's questions, answers and topics."""

import re
from collections.abc import Sequence

from knowledge.readers.characters import tidy

# Each column's names, the surest first.
NAMES = {
    "question": (
        r"q|questions?|fragen?",
        r"prompts?|query|queries|instruction|inquiry|enquiry|utterance",
        r"title|titel|titre|input|user|customer|faq",
    ),
    "answer": (
        r"a|answers?|antwort(en)?|r[ée]ponses?",
        r"responses?|reply|replies|completion|solution",
        r"body|content|output|assistant|bot|agent",
    ),
    "topic": (r"category|topic|section|kategorie|thema|cat[ée]gorie|rubrique",),
}
# "Customer question" and "answer_text (EN)" are the same columns.
HEADER = r"(?:(?:faq|customer|user|bot|agent|our|your|the|article) )?(?:{})(?: (?:text|html|body))?(?: en| de| fr)?"


def named_columns(header: Sequence[str]) -> dict[str, int] | None:
    names = [" ".join(re.findall(r"[^\W_]+", tidy(cell[:60]).casefold())) for cell in header]
    columns: dict[str, int] = {}
    for column, patterns in NAMES.items():
        found = [
            at for pattern in patterns for at, name in enumerate(names) if re.fullmatch(HEADER.format(pattern), name)
        ]
        if found:
            columns[column] = found[0]
    return columns if {"question", "answer"} <= columns.keys() else None


def apparent_columns(rows: Sequence[Sequence[str]]) -> dict[str, int] | None:
    """Whatever they are called: one column is mostly questions, and the wordiest of the others answers them."""
    columns = list(zip(*rows, strict=False))
    asking = [at for at, cells in enumerate(columns) if sum(cell.endswith("?") for cell in cells) * 2 >= len(cells)]
    if len(asking) != 1 or len(columns) < 2:
        return None
    others = [at for at in range(len(columns)) if at not in asking]
    return {"question": asking[0], "answer": max(others, key=lambda at: len(" ".join(columns[at]).split()))}
