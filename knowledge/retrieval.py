"""From a question to ranked passages, out of the versions that this reader may see."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from knowledge.encoders.encoder import Floats
from knowledge.indexes.contract import Key
from knowledge.library import Library, passage_from
from knowledge.passages import Passage
from knowledge.ranking import CANDIDATES, SIGNALS, Judge, Ranker
from knowledge.vectors import unpack
from storage import documents
from storage.documents import Version


@dataclass(frozen=True)
class Hit:
    version: Version
    passage: Passage
    chance: float
    signals: dict[str, float]


class Retriever:
    def __init__(self, library: Library, ranker: Ranker) -> None:
        self.library, self.judge, self._ranker = library, Judge(), ranker
        self._indexed: set[int] = set()

    def search(self, question: str, at: datetime | None = None, *, staff: bool = False) -> list[Hit]:
        """Best first. The versions are looked up for every question, so an update counts at once in every worker."""
        library, asked = self.library, self.library.vectors.embed(question)
        with library.database.read() as db:
            versions = documents.in_force(db, at or db.now, staff=staff)
        keys = self._search_index(question, asked, versions) or self._search_index(question, asked, versions)
        with library.database.read() as db:
            rows = documents.passages_at(db, keys)
            homes = documents.get(db, [row.version_id for row in rows])
        if not rows:
            return []
        found, vectors = list(map(passage_from, rows)), np.array([unpack(row.vector) for row in rows])
        signals = self._ranker.signals(question, asked, [passage.in_context for passage in found], vectors)
        hits = [
            Hit(homes[row.version_id], passage, float(chance), dict(zip(SIGNALS, map(float, values), strict=True)))
            for row, passage, chance, values in zip(rows, found, self.judge.chances(signals), signals, strict=True)
        ]
        return sorted(hits, key=lambda hit: -hit.chance)

    def confidence(self, hits: list[Hit]) -> float:
        return self.judge.confidence(np.array([list(hit.signals.values()) for hit in hits])) if hits else 0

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
