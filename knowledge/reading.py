"""From a source to the passages that are stored. Every way in leads through here."""

import re
from dataclasses import replace
from typing import NamedTuple

from knowledge import document_languages, passages, readers
from knowledge.errors import UnreadableDocument, UnreadableLanguage
from knowledge.families import Family
from knowledge.passages import Passage
from knowledge.readers.blocks import Block
from knowledge.redaction import redact
from knowledge.sources import Source
from languages.detection import language_of
from storage.files import BadFile, decode

MAX_PASSAGES = 50_000
# The characters from which the language is first guessed, to tell where its sentences end.
SAMPLE = 20_000
STAFF_FRONT_MATTER = re.compile(r"\s*---\n(?:(?!---).*\n)*?audience\s*:\s*[\"']?staff", re.IGNORECASE)


class Reading(NamedTuple):
    passages: list[Passage]
    language: str
    is_marked_staff: bool


def read_source(source: Source, family: Family) -> Reading:
    """`family` is the shop's widest, which has to read the document's language."""
    try:
        data, suffix = source.fetch()
        blocks = [replace(one, text=redact(one.text), header=redact(one.header)) for one in readers.read(data, suffix)]
        guess = language_of(" ".join(block.text for block in blocks)[:SAMPLE])
        found = _split(blocks, guess)
        shares = document_languages.shares_in(found)
        if refusal := document_languages.refusal(shares, family):
            raise UnreadableLanguage(f"{source.name}: {refusal}.")
        if (language := next(iter(shares))) != guess:
            found = _split(blocks, language)
        return Reading(found, language, source.in_staff_folder or _has_staff_front_matter(data, suffix))
    except BadFile as error:
        raise UnreadableDocument(f"{source.name}: {error}.") from error


def _split(blocks: list[Block], language: str) -> list[Passage]:
    if not (found := passages.split(blocks, language)):
        raise BadFile("it has no text. If it is a page that a script fills in, save it from a browser first")
    if len(found) > MAX_PASSAGES:
        raise BadFile(f"it has more than {MAX_PASSAGES} sentences. Split it")
    return found


def _has_staff_front_matter(data: bytes, suffix: str) -> bool:
    from knowledge.readers.formats import format_of

    return format_of(data, suffix) in ("markdown", "text") and bool(STAFF_FRONT_MATTER.match(decode(data)))
