"""Where in the shop's documents some words are."""

from datetime import datetime
from functools import lru_cache
from urllib.parse import urlencode

from pydantic import BaseModel

from knowledge.library import passage_from
from knowledge.passages import Passage, letters
from knowledge.quoting import Quote
from storage import documents
from storage.database import Database
from storage.documents import Version


class Citation(BaseModel):
    document: str
    # None for a rule's clause that the documents don't contain.
    version: int | None
    title: str
    section: str
    page: int | None
    quote: str
    language: str | None = None

    @property
    def place(self) -> str:
        parts = [
            self.document,
            self.version and f"version {self.version}",
            self.section,
            self.page and f"page {self.page}",
        ]
        return ", ".join(part for part in parts if part)

    @property
    def path(self) -> str:
        """Of the page that shows its section, relative to the service's address."""
        return f"policy?{urlencode({'document': self.document, 'version': self.version, 'section': self.section})}"


class Citer:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A version's text never changes.
        self._place = lru_cache(maxsize=512)(self._find_place)

    def of_quotes(self, quotes: list[Quote]) -> list[Citation]:
        with self._database.read() as db:
            versions = documents.get(db, [quote.version for quote in quotes])
        return [_citation(versions[quote.version], quote.passages[0], quote.text) for quote in quotes]

    def of_clause(self, document: str, section: str, quote: str, at: datetime) -> Citation:
        """Places a rule's clause in the public version of its document that was in force at that time."""
        with self._database.read() as db:
            versions = documents.in_force(db, at, staff=False, name=document)
        found = self._place(versions[0], quote) if versions else None
        return found or Citation(
            document=document, version=None, title=document, section=section, page=None, quote=quote
        )

    def _find_place(self, version: int, quote: str) -> Citation | None:
        with self._database.read() as db:
            for passage in map(passage_from, documents.passages_of(db, version)):
                mine, its = letters(quote), letters(passage.lead + passage.text)
                if mine in its or (len(its) > 20 and mine.startswith(its)):
                    return _citation(documents.get(db, [version])[version], passage, quote)
        return None


def _citation(version: Version, passage: Passage, quote: str) -> Citation:
    place = {"document": version.name, "title": version.title, "section": passage.heading}
    return Citation(**place, version=version.version, page=passage.page, quote=quote, language=version.language)
