"""Finds the structure that a document's wording shows and its formatting doesn't."""

import re
from collections.abc import Sequence

from knowledge.outline.addresses import with_addresses_whole
from knowledge.outline.questions import with_questions_as_headings
from knowledge.outline.titles import with_titles_as_headings
from knowledge.readers.blocks import Block
from languages.prose import prose

# A line such as "* * *", or a clause's number on its own.
ORNAMENT = re.compile(r"[\W_]*|(\d{1,2}|[IVX]+)\.")


def outline(blocks: Sequence[Block], language: str) -> list[Block]:
    worded = [block for block in blocks if not ORNAMENT.fullmatch(block.text)]
    with_questions = with_questions_as_headings(worded, prose(language))
    return with_titles_as_headings(with_addresses_whole(with_questions), prose(language))
