"""What the reader can find in a message. training/dialogues.md defines each label."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

REQUESTS = (
    *("return", "exchange", "amend", "cancel", "withdraw", "undo"),
    *("address", "home", "payment", "missing", "undelivered", "lost"),
)
QUESTIONS = (
    *("status", "refund_status", "contents", "cost", "paid_with", "destination", "account"),
    *("options", "quote", "fees", "timing", "sending", "recap", "policy"),
)
ACTS = (
    *("-", *REQUESTS, *QUESTIONS, "human", "threat", "shop", "offtopic", "help", "protest"),
    *("yes", "no", "unsure", "what", "give_up", "greet", "thanks", "no_number", "send_code", "withhold", "answer"),
)
DETAILS = (
    *("deny", "fallback", "only", "also", "change", "upset"),
    *("fit", "mind", "mistake", "late", "described", "faulty", "damaged", "wrong", "private"),
    *("opened", "sealed", "card", "credit", "same", "money"),
)
ROLES = ("", "item", "keep", "want", "else", "avoid", "count", "left", "order", "address", "source", "pay")
STEPS = (
    *("start", "identity", "code", "order", "items", "quantity", "reason", "condition", "photo", "replacement"),
    *("refund_method", "payment_method", "remedy", "address", "question", "confirmation"),
    *("done", "refused", "dropped", "told"),
)
SUBJECTS = ("return", "exchange", "amend", "cancel", "withdraw", "address", "home", "payment", "claim", "plugin")
WORD = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+|\w+(?:['’.-]\w+)*|\S")
MAX_TOKENS = 256
MAX_PIECES = 16
# The model's outputs for a word: its part's act and details, its role, and whether it begins a part and a span.
HEADS = (len(ACTS), len(DETAILS), len(ROLES), 2)


def adapter_of(family: str) -> Path:
    return Path(__file__).parent / "trained" / f"{family}-reader.safetensors"


def token_ids(
    state: str | None, words: Sequence[str], pieces_of: Callable[[str], list[int]], marks: tuple[int, int]
) -> tuple[list[int], list[int]]:
    """The ids of any state and of as many words as fit, and the position of each word's first token.

    `marks` are the ids that open and close a text.
    """
    start, end = marks
    ids, firsts = [start, *pieces_of(state.replace("_", " ")), end] if state else [start], []
    for word in words:
        pieces = pieces_of(_plain(word))[:MAX_PIECES] or [end]
        if len(ids) + len(pieces) >= MAX_TOKENS:
            break
        firsts.append(len(ids))
        ids += pieces
    return [*ids, end], firsts


def _plain(word: str) -> str:
    """Email addresses and reference numbers all look alike to the model: patterns read their values."""
    if "@" in word[1:]:
        return "email"
    return "1000" if re.search(r"\d{4}", word) else word.replace("’", "'").lower()
