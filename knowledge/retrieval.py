"""From a question to ranked passages, out of the versions that this reader may see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np

from knowledge.encoders.encoder import Floats
from knowledge.encoders.hub import Hub
from knowledge.families import ENGLISH, Family, family_of
from knowledge.indexes.contract import Key
from knowledge.library import Library, passage_from
from knowledge.passages import Passage
from knowledge.ranking import CANDIDATES, SIGNALS, Judge, Ranker
from knowledge.vectors import unpack
from languages.shares import is_foreign_to_english
from storage import documents
from storage.documents import Version


@dataclass(frozen=True)
class Hit:
    version: Version
    passage: Passage
    chance: float
    signals: dict[str, float]


@dataclass(frozen=True)
class Finding:
    # Best first.
    hits: list[Hit]
    confidence: float
    threshold: float

    @property
    def answers(self) -> bool:
        return self.confidence >= self.threshold


class Retriever:
    def __init__(self, library: Library, hub: Hub) -> None:
        self.library = library
        self._rankers = {family: Ranker(hub, family, space) for family, space in library.vectors.spaces.items()}
        self._judges = {family: Judge(family) for family in self._rankers}
        self._indexed: set[int] = set()

    def search(self, question: str, language: str, at: datetime | None = None, *, staff: bool = False) -> Finding:
        """The documents in the question's language come first, and the others only if those don't answer."""
        findings = []
        for family, versions in self._shelves(language, at, staff):
            findings.append(self._search(question, family, versions))
            if findings[-1].answers:
                return findings[-1]
        return max(findings, key=lambda finding: finding.confidence, default=Finding([], 0, 1))

    def _shelves(self, language: str, at: datetime | None, staff: bool) -> Iterator[tuple[Family, list[int]]]:
        """The versions are looked up for every question, so an update counts at once in every worker."""
        with self.library.database.read() as db:
            languages = self.library.languages.searchable(db, at or db.now, staff=staff)
        if own := [version for version, its in languages.items() if its == language]:
            yield family_of(language), own
        if others := [version for version, its in languages.items() if its != language]:
            yield self.library.vectors.widest, others

    def _search(self, question: str, family: Family, versions: list[int]) -> Finding:
        vectors, judge = self.library.vectors, self._judges[family]
        asked = vectors.embed_question(question, family)
        keys = self._search_index(question, asked, versions) or self._search_index(question, asked, versions)
        rows, homes = self._read(keys)
        # A command that was run with other languages has embedded them again, in its own way.
        if stale := [home.id for home in homes.values() if home.encoder != vectors.fingerprint]:
            self.library.catch_up(stale)
            rows, homes = self._read(keys)
        # An English document may have a few sentences in another language.
        rows = [row for row in rows if family != ENGLISH or not is_foreign_to_english(row.text)]
        if not rows:
            return Finding([], 0, judge.threshold)
        found, stored = list(map(passage_from, rows)), np.array([unpack(row.vector) for row in rows])
        texts = [passage.in_context for passage in found]
        signals = self._rankers[family].signals(
            question, vectors.stretch(asked, family), texts, vectors.stretch(stored, family)
        )
        hits = [
            Hit(homes[row.version_id], passage, float(chance), dict(zip(SIGNALS, map(float, values), strict=True)))
            for row, passage, chance, values in zip(rows, found, judge.chances(signals), signals, strict=True)
        ]
        return Finding(sorted(hits, key=lambda hit: -hit.chance), judge.confidence(signals), judge.threshold)

    def _read(self, keys: list[Key]) -> tuple[Sequence[Any], dict[int, Version]]:
        with self.library.database.read() as db:
            rows = documents.passages_at(db, keys)
            return rows, documents.get(db, [row.version_id for row in rows])

    def _search_index(self, question: str, asked: Floats, versions: list[int]) -> list[Key]:
        """An index that fails or finds nothing may have lost its data, so the next search checks every version."""
        keys: list[Key] = []
        try:
            if unchecked := list(set(versions) - self._indexed):
                self.library.catch_up(unchecked)
            keys = self.library.index.search(question, asked, versions, CANDIDATES)
        finally:
            self._indexed = self._indexed.union(versions) if keys else set()
        return keys
