"""Splits a document into passages: sentences that keep their headings, and their lead-in or table headers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.outline import outline
from knowledge.readers.blocks import CELL, Block, ends_sentence
from languages.prose import prose

PATH = " › "
# An answer has 90 words, and must fit a passage with its lead-in.
LONGEST_PASSAGE, LONGEST_LEAD = 60, 28
SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”“’)»⁰¹²³⁴-⁹]))\s+(?=(?:[\"“„(]|«\s?)?[^\Wa-zß-ÿ_]|[$€£])")
# For a writer who uses no capitals.
ANY_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Passage:
    position: int
    # Passages of one paragraph, list or table share this.
    block: int
    section: str
    page: int | None
    lead: str
    text: str

    @property
    def heading(self) -> str:
        return self.section.rpartition(PATH)[2]

    @property
    def statement(self) -> str:
        """The passage as it reads alone."""
        headers, cells = self.lead.split(CELL), self.text.split(CELL)
        if len(headers) == len(cells) > 1:
            return "; ".join(f"{header}: {cell}" for header, cell in zip(headers, cells, strict=True))
        return f"{self.lead} {self.text}".strip()

    def is_a_title(self, language: str) -> bool:
        """A heading that wasn't marked as one, or a menu's entry. "No returns" is as short, but says something."""
        is_short = len(self.text.split()) <= 3 and not re.search(r"[\d@.!|]", self.text)
        return is_short and not (self.lead or self.heading.endswith("?") or prose(language).stating.search(self.text))

    @property
    def in_context(self) -> str:
        """What the models read."""
        return f"{self.heading} | {self.statement}" if self.heading else self.statement


def with_antecedent(passage: Passage, around: Sequence[Passage], language: str) -> str:
    """The passage in context. "This takes five days" comes after the sentence that it leans on."""
    before = next((one for one in around if one.position == passage.position - 1), None)
    if before and before.block == passage.block and prose(language).leans_back.match(passage.text):
        return f"{before.in_context} {passage.text}"
    return passage.in_context


def split(blocks: Sequence[Block], language: str) -> list[Passage]:
    passages: list[Passage] = []
    headings: dict[int, str] = {}
    leads: dict[int, str] = {}
    group, blocks = 0, outline(blocks, language)
    for index, block in enumerate(blocks):
        before, after = blocks[index - 1] if index else None, blocks[index + 1] if index + 1 < len(blocks) else None
        if block.kind == "heading":
            headings = {level: text for level, text in headings.items() if level < block.level}
            headings[block.level] = re.sub(r"^(\d+(\.\d+)*[.)]|\d+(\.\d+)+)\s+", "", block.text).rstrip(": ")
            # The items under "Not returnable" mean the opposite without it.
            leads = {0: f"{headings[block.level]}:"} if after and _is_fragment(after) and "?" not in block.text else {}
            continue
        # An address is quoted with the sentence before it: "Post it to the address below."
        if before is None or block.kind == "paragraph" or block.kind not in (before.kind, "address"):
            group += 1
        depth = block.level + 1 if block.kind in ("item", "address") else 0
        leads = {level: lead for level, lead in leads.items() if level < depth}
        lead = block.header or _last_words(" ".join(leads.values()), LONGEST_LEAD)
        stays_whole = block.kind in ("row", "address") and len(block.text.split()) <= LONGEST_PASSAGE
        texts = [block.text] if stays_whole else sentences(block.text, language)
        if after and after.kind == "item" and after.level >= depth and (depth or texts[-1].endswith(":")):
            leads[depth] = texts[-1] if stays_whole or not texts[-1].endswith(":") else texts.pop()
        elif after and after.kind == "address" and not stays_whole and _introduces(texts[-1]):
            leads = {0: texts.pop()}
        for text in texts:
            passages.append(Passage(len(passages), group, PATH.join(headings.values()), block.page, lead, text))
    return passages


def letters(text: str) -> str:
    """For finding one text in another, however each is set."""
    return re.sub(r"[\W_]+", "", text.casefold())


def sentences(text: str, language: str) -> list[str]:
    found: list[str] = []
    for piece in (ANY_END if text[:1].islower() else SENTENCE_END).split(text):
        # "Yes!" says nothing alone, so it stays with what follows.
        if found and (prose(language).abbreviation.search(found[-1]) or len(found[-1].split()) <= 3):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return [part for sentence in found for part in _shortened(sentence.split())]


def _shortened(words: list[str]) -> Iterator[str]:
    start = 0
    while len(words) - start > LONGEST_PASSAGE:
        end = start + LONGEST_PASSAGE
        pauses = [at for at in range(start + 20, end) if words[at - 1].endswith((";", ",", ":"))]
        cut = max(pauses, key=lambda at: (words[at - 1].endswith(";"), at), default=end)
        yield " ".join(words[start:cut])
        start = cut
    yield " ".join(words[start:])


def _introduces(sentence: str) -> bool:
    return not ends_sentence(sentence) and len(sentence.split()) <= LONGEST_LEAD


def _is_fragment(block: Block) -> bool:
    return block.kind == "item" and not block.text.endswith((".", "!"))


def _last_words(text: str, count: int) -> str:
    words = text.split()
    return text if len(words) <= count else "… " + " ".join(words[-count + 1 :])
