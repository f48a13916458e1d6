"""From a question to passages, out of the versions that this reader may see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

import numpy as np

from knowledge import quoting
from knowledge.close_reading import CloseReader
from knowledge.encoders.encoder import Floats
from knowledge.encoders.hub import Hub
from knowledge.families import ENGLISH, Family, family_of
from knowledge.indexes.contract import Key
from knowledge.judging import Judge, look_closely
from knowledge.library import Library, passage_from
from knowledge.passages import with_antecedent
from knowledge.quoting import Candidate, Quote
from knowledge.ranking import CANDIDATES, Ranker
from knowledge.vectors import unpack
from languages.shares import is_foreign_to_english
from storage import documents
from storage.database import Session

# A chat model reads a help centre of so many passages whole. Of a larger one, it gets these hits and their neighbours.
WHOLE, WIDE_HITS = 300, 24
# The words that are left free for saying that a quote is in another language.
MARK = 8


@dataclass(frozen=True)
class Finding:
    # Best first.
    hits: list[Candidate] = field(default_factory=list)
    # What an answer would quote.
    quotes: list[Quote] = field(default_factory=list)
    confidence: float = 0
    verdict: Literal["sure", "unsure", "nothing"] = "nothing"


class Retriever:
    def __init__(self, library: Library, hub: Hub) -> None:
        self.library = library
        self._rankers = {family: Ranker(hub, family, space) for family, space in library.vectors.spaces.items()}
        self.close_readers = {family: CloseReader(hub, family) for family in self._rankers}
        self._judges = {family: Judge(family) for family in self._rankers}
        self._indexed: set[int] = set()

    def search(self, question: str, language: str, at: datetime | None = None, *, staff: bool = False) -> Finding:
        """The documents in the question's language come first, and the others only if those don't answer."""
        findings = []
        for family, versions in self._shelves(language, at, staff):
            findings.append(self._search(question, language, family, versions))
            if findings[-1].verdict == "sure":
                return findings[-1]
        return max(findings, key=lambda finding: finding.confidence, default=Finding())

    def widely(self, question: str, language: str, at: datetime | None, *, staff: bool) -> list[Candidate]:
        """For a chat model to read, in the documents' order."""
        shelves = list(self._shelves(language, at, staff))
        languages = {version: its for _, versions in shelves for version, its in versions.items()}
        with self.library.database.read() as db:
            sizes = {one.id: one.size for one in documents.get(db, list(languages)).values()}
        if sum(sizes.values()) <= WHOLE:
            keys = {(version, position) for version, size in sizes.items() for position in range(size)}
        else:
            keys = set()
            for family, versions in shelves:
                asked = self.library.vectors.embed_question(question, family)
                hits = self._keys(question, asked, list(versions), WIDE_HITS)
                keys |= {(version, position + step) for version, position in hits for step in (-1, 0, 1)}
        with self.library.database.read() as db:
            rows = sorted(documents.passages_at(db, list(keys)), key=lambda row: (row.version_id, row.position))
        return [Candidate(row.version_id, passage_from(row), (), languages[row.version_id]) for row in rows]

    def _shelves(self, language: str, at: datetime | None, staff: bool) -> Iterator[tuple[Family, dict[int, str]]]:
        """The versions are looked up for every question, so an update counts at once in every worker."""
        with self.library.database.read() as db:
            languages = self.library.languages.searchable(db, at or db.now, staff=staff)
        if own := {version: its for version, its in languages.items() if its == language}:
            yield family_of(language), own
        if others := {version: its for version, its in languages.items() if its != language}:
            yield self.library.vectors.widest, others

    def _search(self, question: str, language: str, family: Family, versions: dict[int, str]) -> Finding:
        vectors, judge = self.library.vectors, self._judges[family]
        asked = vectors.embed_question(question, family)
        rows = self._read(self._keys(question, asked, list(versions), CANDIDATES))
        # An English document may have a few sentences in another language.
        rows = [row for row in rows if family != ENGLISH or not is_foreign_to_english(row.text)]
        if not (rows := [row for row in rows if not passage_from(row).is_a_title(versions[row.version_id])]):
            return Finding()
        texts, stored = [passage_from(row).in_context for row in rows], np.array([unpack(row.vector) for row in rows])
        signals = self._rankers[family].signals(
            question, vectors.stretch(asked, family), texts, vectors.stretch(stored, family)
        )
        first = judge.first_chances(signals)
        found = [Candidate(row.version_id, passage_from(row), (), versions[row.version_id]) for row in rows]

        def score(at: int) -> float:
            with self.library.database.read() as db:
                found[at] = one = with_its_surroundings(db, found[at])
            return self.close_readers[family].score(question, with_antecedent(one.passage, one.around, one.language))

        seen, scores = look_closely(first, score)
        chances = judge.close_chances(first[seen], scores)
        ranked = [replace(found[seen[at]], chance=float(chances[at])) for at in np.argsort(-chances)]
        quotes = quoting.around_the_best(ranked, words_for(ranked[0], language))
        confidence = judge.confidence(ranked, quotes)
        rest = [found[at] for at in np.argsort(-first) if at not in seen]
        if confidence >= judge.sure:
            return Finding([*ranked, *rest], quotes, confidence, "sure")
        return Finding([*ranked, *rest], quotes, confidence, "unsure" if confidence >= judge.near else "nothing")

    def _read(self, keys: list[Key]) -> Sequence[Any]:
        """In the order of their keys, so that nothing depends on the index's or the database's."""
        with self.library.database.read() as db:
            homes = documents.get(db, [version for version, _ in keys]).values()
        # A command that was run with other languages has embedded them again, in its own way.
        if stale := [home.id for home in homes if home.encoder != self.library.vectors.fingerprint]:
            self.library.catch_up(stale)
        with self.library.database.read() as db:
            return sorted(documents.passages_at(db, keys), key=lambda row: (row.version_id, row.position))

    def _keys(self, question: str, asked: Floats, versions: list[int], limit: int) -> list[Key]:
        return self._try_index(question, asked, versions, limit) or self._try_index(question, asked, versions, limit)

    def _try_index(self, question: str, asked: Floats, versions: list[int], limit: int) -> list[Key]:
        """An index that fails or finds nothing may have lost its data, so the next search checks every version."""
        keys: list[Key] = []
        try:
            if unchecked := list(set(versions) - self._indexed):
                self.library.catch_up(unchecked)
            keys = self.library.index.search(question, asked, versions, limit)
        finally:
            self._indexed = self._indexed.union(versions) if keys else set()
        return keys


def with_its_surroundings(db: Session, candidate: Candidate) -> Candidate:
    rows = documents.passages_of(db, candidate.version, candidate.passage.position)
    return replace(candidate, around=list(map(passage_from, rows)))


def words_for(best: Candidate, language: str) -> int:
    return quoting.MAX_WORDS - (0 if best.language == language else MARK)
