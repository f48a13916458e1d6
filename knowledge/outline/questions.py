"""An FAQ's question is the heading of its answer, however it is set."""

import re
from dataclasses import replace
from itertools import zip_longest

from knowledge.readers.blocks import CELL, MINOR, QUESTION, Block
from languages.prose import Prose

NUMBER = r"(?: ?#?\d{1,3})?"
ASKS = rf"(?:Q|F|Ques|Question|QUESTION|Frage){NUMBER}"
ANSWERS = rf"(?:A|R|Ans|Answer|ANSWER|Antwort|Réponse){NUMBER}"
LABEL_END = r"(?: ?:|[.)](?!\S)| [-–—|] |$)[\s|]*"
QUESTION_LABEL = re.compile(rf"(?:\d{{1,3}}[.)] )?{ASKS}{LABEL_END}")
ANSWER_LABEL = re.compile(ANSWERS + LABEL_END)
# Where a label stands inside a paragraph.
NEXT_LABEL = re.compile(rf"\s(?=(?:{ASKS}|{ANSWERS}) ?:)|(?<=[.?!])\s(?=Q{NUMBER}[.)] )|(?<=\?)\s(?=A{NUMBER}[.)] )")
LONGEST = 200


def with_questions_as_headings(blocks: list[Block], words: Prose) -> list[Block]:
    pieces = _with_labels_attached([piece for block in blocks for piece in _split_at_labels(block)])
    found: list[Block] = []
    for block, after in zip_longest(pieces, pieces[1:]):
        if block.kind == "row":
            found.append(block)
        elif label := QUESTION_LABEL.match(block.text):
            found += _labelled_question(block, block.text[label.end() :], after)
        elif (label := ANSWER_LABEL.match(block.text)) and found and _answers(block, found[-1]):
            found.append(Block("paragraph", block.text[label.end() :], page=block.page))
        else:
            found.append(_heading(block, block.text) if _is_question(block, words) else block)
    return [block for block in found if block.text]


def _labelled_question(block: Block, text: str, after: Block | None) -> list[Block]:
    if after and ANSWER_LABEL.match(after.text):
        return [_heading(block, text)]
    if "?" in text:
        question, answer = _question_and_answer(text)
        return [_heading(block, question), Block("paragraph", answer, page=block.page)]
    # "F:" may be a fax number, and "Q1:" a quarter of the year.
    return [_heading(block, text) if block.text.startswith(("Q:", "Question:")) else block]


def _split_at_labels(block: Block) -> list[Block]:
    """Markdown and PDF run "Q: … A: …" together into one paragraph, and a table may have a row for each."""
    if block.kind == "row":
        if block.header or not re.match(r"[QA] ?:", block.text):
            return [block]
        block = Block("paragraph", block.text.replace(CELL, " "), page=block.page)
    if QUESTION_LABEL.match(block.text) or re.search(r"\s(Q|Question|Frage) ?:|\? A ?:", block.text):
        return [replace(block, text=piece) for piece in NEXT_LABEL.split(block.text)]
    return [block]


def _with_labels_attached(blocks: list[Block]) -> list[Block]:
    """A label can stand on a line of its own, above its text."""
    found: list[Block] = []
    for block in blocks:
        last = found[-1].text if found else ""
        is_label = QUESTION_LABEL.fullmatch(last) or ANSWER_LABEL.fullmatch(last)
        if is_label and len(last) > 1 and block.kind in ("paragraph", "heading"):
            found[-1] = replace(block, text=f"{last.rstrip(':.) ')}: {block.text}")
        else:
            found.append(block)
    return found


def _question_and_answer(text: str) -> tuple[str, str]:
    """The question ends at the last question mark that comes before a statement."""
    first = text.index("?")
    more_questions = re.split(r"[.!]", text[first:], maxsplit=1)[0]
    end = first + more_questions.rindex("?") + 1
    return text[:end], text[end:].strip()


def _answers(labelled: Block, before: Block) -> bool:
    """Anywhere but after a question, "A." may be the letter of a section."""
    follows_question = before.kind == "heading" and (before.level == QUESTION or "?" in before.text)
    return follows_question or labelled.text.startswith("A:")


def _is_question(block: Block, words: Prose) -> bool:
    if not block.text.endswith("?") or not 8 < len(block.text) <= LONGEST:
        return False
    has_statement = re.search(r"[.!] ", block.text)
    return block.kind == "heading" or not has_statement or bool(words.first_person.match(block.text))


def _heading(block: Block, text: str) -> Block:
    keeps_rank = block.kind == "heading" and block.level < MINOR
    return Block("heading", text, block.level if keeps_rank else QUESTION, block.page)
