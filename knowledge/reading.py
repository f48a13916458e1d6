"""From a source to the passages that are stored. Every way in leads through here."""

import re
from dataclasses import replace
from typing import NamedTuple

from knowledge import document_languages, passages, readers
from knowledge.errors import UnreadableDocument, UnreadableLanguage
from knowledge.families import Family
from knowledge.passages import Passage
from knowledge.readers.blocks import Block
from knowledge.readers.formats import format_of
from knowledge.sources import Source
from knowledge.stylesheets import with_linked_styles
from languages.detection import language_of
from storage.files import BadFile, decode
from storage.redaction import redact

MAX_PASSAGES = 50_000
# The characters from which the language is first guessed, to tell where its sentences end.
SAMPLE = 20_000
STAFF_FRONT_MATTER = re.compile(r"\s*---\n(?:(?!---).*\n)*?audience\s*:\s*[\"']?staff", re.IGNORECASE)


class Reading(NamedTuple):
    passages: list[Passage]
    language: str
    is_marked_staff: bool = False

    @classmethod
    def of(cls, source: Source, found: list[Passage], family: Family) -> "Reading":
        """`family` is the shop's widest, which has to read the passages' language."""
        shares = document_languages.shares_in(found)
        if refusal := document_languages.refusal(shares, family):
            raise UnreadableLanguage(f"{source.name}: {refusal}.")
        return cls(found, next(iter(shares)))


def read_source(source: Source, family: Family) -> Reading:
    try:
        data, suffix = source.fetch()
        kind = format_of(data, suffix)
        data = with_linked_styles(source, data) if kind == "html" else data
        blocks = [replace(one, text=redact(one.text), header=redact(one.header)) for one in readers.read(data, suffix)]
        guess = language_of(" ".join(block.text for block in blocks)[:SAMPLE])
        found, language, _ = Reading.of(source, _split(blocks, guess), family)
        if language != guess:
            found = _split(blocks, language)
        has_staff_front_matter = kind in ("markdown", "text") and bool(STAFF_FRONT_MATTER.match(decode(data)))
        return Reading(found, language, source.in_staff_folder or has_staff_front_matter)
    except BadFile as error:
        raise UnreadableDocument(f"{source.name}: {error}.") from error


def _split(blocks: list[Block], language: str) -> list[Passage]:
    if not (found := passages.split(blocks, language)):
        raise BadFile("it has no text. If it is a page that a script fills in, save it from a browser first")
    if len(found) > MAX_PASSAGES:
        raise BadFile(f"it has more than {MAX_PASSAGES} sentences. Split it")
    return found
