"""Adds, updates and retires documents. The database is the record; the index catches up from it."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

import numpy as np

from knowledge import passages
from knowledge.document_languages import StoredLanguages
from knowledge.errors import KnowledgeError, UnreadableDocument, UnreadableLanguage
from knowledge.indexes.contract import Index
from knowledge.passages import Passage
from knowledge.reading import read_source
from knowledge.sources import Source
from knowledge.vectors import Vectors, pack, unpack
from storage import documents
from storage.database import BEGINNING, Database, Session
from storage.documents import Audience, Version

Outcome = Literal["added", "updated", "unchanged"]
REVIEW_AFTER = timedelta(days=365)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Terms:
    """What the owner says about a document. Whatever is left out stays as it was."""

    audience: Audience | None = None
    effective: datetime | None = None
    correction: bool = False
    review_by: datetime | None = None
    refresh_hours: int | None = None
    # The staff member, for the audit trail.
    by: str | None = None


class Library:
    def __init__(self, database: Database, vectors: Vectors, index: Index) -> None:
        self.database, self.vectors, self.index = database, vectors, index
        self.languages = StoredLanguages(vectors.widest)

    def ingest(self, source: Source, terms: Terms) -> Outcome:
        found, language, is_marked_staff = read_source(source, self.vectors.widest)
        terms = replace(terms, audience="staff") if is_marked_staff and terms.audience is None else terms
        # Of the text and not the bytes: a web page differs at every fetch.
        checksum = hashlib.sha256(repr(found).encode()).hexdigest()
        with self.database.write() as db:
            if _touch_if_unchanged(db, source.name, checksum, language, terms):
                return "unchanged"
        rows = [asdict(passage) | {"vector": pack(self.vectors.embed(passage.in_context))} for passage in found]
        title = found[0].section.partition(passages.PATH)[0] or source.name
        with self.database.write() as db:
            if _touch_if_unchanged(db, source.name, checksum, language, terms):
                return "unchanged"
            version = _next_version(db, source, terms) | {"title": title, "checksum": checksum, "language": language}
            documents.add(db, version | {"encoder": self.vectors.fingerprint}, rows)
            db.audit("document", {key: value for key, value in version.items() if key != "source"} | {"by": terms.by})
        return "added" if version["version"] == 1 else "updated"

    def mirror(self, origin: str, found: Iterable[Source]) -> Counter[str]:
        """Makes the documents from one origin those that were found. If the listing fails, nothing is retired."""
        outcomes, kept, set_aside = Counter[str](), set[str](), self.set_aside()
        for source in found:
            try:
                outcomes[self.ingest(source, Terms())] += 1
                kept.add(source.name)
            except UnreadableDocument as error:
                log.warning("Skipped %s", error)
                outcomes["unreadable"] += 1
                # It isn't served meanwhile, and keeps its history for when its language is turned on again.
                if isinstance(error, UnreadableLanguage) and source.name in set_aside:
                    kept.add(source.name)
        with self.database.write() as db:
            names = {one.name for one in documents.history(db) if one.source == origin and not one.retired}
            for name in names - kept:
                retire(db, name)
                outcomes["retired"] += 1
        return outcomes

    def catch_up(self, ids: list[int] | None = None) -> None:
        """Brings these versions, or all, into the index, embedding them again if the encoder has changed."""
        with self.database.read() as db:
            versions = documents.history(db) if ids is None else list(documents.get(db, ids).values())
        for version in versions:
            if version.encoder != self.vectors.fingerprint and not version.retired:
                self._embed_again(version)
            if not version.retired and not self.index.holds(version.id, version.size):
                with self.database.read() as db:
                    rows = documents.passages_of(db, version.id)
                texts = [passage_from(row).in_context for row in rows]
                self.index.add(version.id, texts, np.array([unpack(row.vector) for row in rows]))

    def set_aside(self) -> dict[str, str]:
        """The documents that aren't searched because of their language, each with the mend."""
        with self.database.read() as db:
            return self.languages.set_aside(db)

    def refresh_due(self) -> None:
        with self.database.read() as db:
            latest, now = {version.name: version for version in documents.history(db)}, db.now
        for version in latest.values():
            if (
                version.refresh_hours
                and not version.retired
                and now >= version.fetched_at + timedelta(hours=version.refresh_hours)
            ):
                with self.database.write() as db:
                    documents.change(db, [version.id], fetched_at=db.now)
                try:
                    self.ingest(Source(version.name, version.source), Terms())
                except KnowledgeError as error:
                    log.warning("Couldn't refresh %s The last version stays in use.", error)

    def _embed_again(self, version: Version) -> None:
        log.warning("The embedding model has changed: embedding %s version %d again", version.name, version.version)
        with self.database.read() as db:
            rows = documents.passages_of(db, version.id)
        vectors = {row.position: pack(self.vectors.embed(passage_from(row).in_context)) for row in rows}
        with self.database.write() as db:
            for position, vector in vectors.items():
                documents.set_vector(db, version.id, position, vector)
            documents.change(db, [version.id], encoder=self.vectors.fingerprint)


def retire(db: Session, name: str, by: str | None = None) -> None:
    """No version of a retired document is served again, even for an earlier order."""
    versions = documents.history(db, name)
    if not versions:
        raise KnowledgeError(f"There is no document called '{name}'. `sendback documents` lists them.")
    documents.change(db, [version.id for version in versions], retired=True)
    db.audit("document_retired", {"name": name, "by": by})


def amend(db: Session, name: str, terms: Terms) -> None:
    """Changes who may read a document, or when it is next reviewed. Going public opens only the latest text."""
    if not (versions := documents.history(db, name)):
        raise KnowledgeError(f"There is no document called '{name}'.")
    current = documents.in_force(db, db.now, staff=True, name=name)
    latest = [version.id for version in versions if version.id >= min(current, default=versions[-1].id)]
    if terms.audience:
        ids = [version.id for version in versions] if terms.audience == "staff" else latest
        documents.change(db, ids, audience=terms.audience)
    if terms.review_by:
        documents.change(db, latest, review_by=terms.review_by)
    db.audit("document", {"name": name, "audience": terms.audience, "review_by": terms.review_by, "by": terms.by})


def passage_from(row: Any) -> Passage:
    return Passage(row.position, row.block, row.section, row.page, row.lead, row.text)


def _touch_if_unchanged(db: Session, name: str, checksum: str, language: str, terms: Terms) -> bool:
    db.lock(f"document {name}")
    last = next(reversed(documents.history(db, name)), None)
    if last is None or last.retired or terms.audience not in (None, last.audience):
        return False
    if (last.checksum, last.language) != (checksum, language):
        return False
    refresh_hours = last.refresh_hours if terms.refresh_hours is None else terms.refresh_hours
    documents.change(
        db, [last.id], fetched_at=db.now, review_by=terms.review_by or last.review_by, refresh_hours=refresh_hours
    )
    return True


def _next_version(db: Session, source: Source, terms: Terms) -> dict[str, Any]:
    history = documents.history(db, source.name)
    last = history[-1] if history else None
    audience = terms.audience or (last.audience if last else "public")
    if last is None or last.retired:
        start = terms.effective if terms.effective and terms.effective > db.now else BEGINNING
    elif terms.correction:
        start = last.effective_from
        documents.change(db, [last.id], retired=True)
    else:
        start = terms.effective or db.now
    if audience == "staff":
        documents.change(db, [version.id for version in history], audience="staff")
    refresh_hours = last.refresh_hours if last and terms.refresh_hours is None else terms.refresh_hours
    return {
        "name": source.name,
        "version": len(history) + 1,
        "source": source.location,
        "audience": audience,
        "effective_from": start,
        "retired": False,
        "review_by": terms.review_by or db.now + REVIEW_AFTER,
        "fetched_at": db.now,
        "refresh_hours": refresh_hours if source.is_url else None,
    }
