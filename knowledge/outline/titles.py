"""Tells a title, which is never an answer, from a short statement, however either is set."""

import re
from dataclasses import replace
from itertools import zip_longest

from knowledge.readers.blocks import MINOR, QUESTION, Block, ends_sentence
from languages.prose import Prose

CLAUSE_NUMBER = re.compile(
    r"^(?:(?:§|Article|Artikel|Section|Clause) ?\d+\w?\.?(?: ?[-–—:])?"  # Article 3 -
    r"|\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.) ?(?=[A-ZÀ-Þ])"
)
# In words.
LONGEST_TITLE, LONGEST_HEADING = 8, 50


def with_titles_as_headings(blocks: list[Block], words: Prose) -> list[Block]:
    found: list[Block] = []
    in_list = False
    for block, after in zip_longest(blocks, blocks[1:]):
        before = found[-1] if found else None
        # The short lines after "We can't take back:" are a list, though they have no bullets.
        follows_lead_in = before is not None and before.kind == "paragraph" and before.text.endswith(":")
        in_list = (in_list or follows_lead_in) and block.kind == "paragraph" and _is_fragment(block)
        if block.kind == "heading" and _is_statement(block, after, words):
            found.append(replace(block, kind="paragraph", level=0))
        elif in_list:
            found.append(replace(block, kind="item"))
        elif _stands_alone(block, before, after) and _is_title(block, before, after, words):
            found.append(replace(block, kind="heading", level=MINOR))
        else:
            found.append(block)
    return found


def _is_statement(heading: Block, after: Block | None, words: Prose) -> bool:
    """With nothing under it, "ALL SALES ARE FINAL" only looks like a heading."""
    if len(heading.text.split()) > LONGEST_HEADING or len(heading.text) > LONGEST_HEADING * 10:
        return True
    heads_nothing = after is None or (after.kind == "heading" and after.level <= heading.level)
    return heads_nothing and heading.level != QUESTION and _states(heading.text, words)


def _stands_alone(block: Block, before: Block | None, after: Block | None) -> bool:
    """A numbered title can look like a list of one item."""
    if block.kind != "item":
        return block.kind == "paragraph"
    in_list = before is not None and (before.kind not in ("paragraph", "row") or before.text.endswith(":"))
    heads_text = after is not None and (
        after.kind == "paragraph" or (after.kind == "item" and after.level > block.level)
    )
    return heads_text and not in_list


def _is_title(block: Block, before: Block | None, after: Block | None, words: Prose) -> bool:
    if not _is_fragment(block, or_label=True) or _states(block.text, words):
        return False
    if block.text.endswith(":"):
        # Before a list or an address, it stays as their lead-in.
        return (
            after is None or after.kind in ("heading", "row") or (after.kind == "paragraph" and not _is_fragment(after))
        )
    is_followed_alike = after is not None and after.kind == block.kind and _is_fragment(after)
    heads_text = after is not None and after.kind != "heading" and not is_followed_alike
    if not _is_worded_as_title(block.text, words):
        return False
    if block.kind == "item":
        return True
    if number := CLAUSE_NUMBER.match(block.text):
        return heads_text or (after is not None and after.text.startswith(number[0].strip()))
    if before is None:
        return after is not None
    if before.kind == "heading":
        # Right under a heading, it may be all that there is to say: "Which couriers?" "UPS and DHL"
        return heads_text and "?" not in before.text and before.level < MINOR
    if before.kind == "paragraph" and not ends_sentence(before.text):
        return False
    return heads_text or after is None or after.kind == "heading"


def _is_worded_as_title(text: str, words: Prose) -> bool:
    """A line that is taken for a title is never quoted, so "Customer pays return shipping" mustn't pass for one."""
    weighty = [word for word in text.split() if len(word) > 3]
    is_capitalised = all(word[0].isupper() for word in weighty)
    return len(weighty) <= 3 or is_capitalised or bool(CLAUSE_NUMBER.match(text) or words.titling.match(text))


def _is_fragment(block: Block, *, or_label: bool = False) -> bool:
    is_short = len(block.text.split()) <= LONGEST_TITLE
    return is_short and not ends_sentence(block.text) and (or_label or not block.text.endswith(":"))


def _states(text: str, words: Prose) -> bool:
    text = CLAUSE_NUMBER.sub("", text)
    if text.endswith("?"):
        return False
    if ends_sentence(text) or text[0].islower() or re.search(r"[$€£%@]|:\s*\S|\w\.\w|\d{3}|[,;]$", text):
        return True
    if words.titling.search(text):
        return False
    # "30 Day Returns Policy" is a title, and "Returns in 30 days" a statement.
    has_figure = re.search(r"\d", text) and not re.match(r"\d+[ -]?\w+ [A-Z]\w+ [A-Z]", text)
    return bool(has_figure or words.stating.search(text))
