"""The default index, in each worker's memory: exact vector search, with SQLite's BM25 for keywords."""

import re
import sqlite3
import threading
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from knowledge.encoders.encoder import Floats
from knowledge.indexes.contract import VECTOR_WEIGHT, Key

POOL = 100
# A word in more passages than this tells little, and is slow to rank.
COMMON = 1000


class EmbeddedIndex:
    _size: int
    _keys: NDArray[np.int64]
    _vectors: Floats

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._words = sqlite3.connect(":memory:", check_same_thread=False)
        self.clear()

    def holds(self, version: int, size: int) -> bool:
        return version in self._versions

    def add(self, version: int, texts: Sequence[str], vectors: Floats) -> None:
        with self._lock:
            if version in self._versions:
                return
            start, end = self._size, self._size + len(texts)
            if end > len(self._keys):
                room = end + end // 4
                self._keys = np.resize(self._keys, (room, 2))
                self._vectors = np.resize(self._vectors, (room, vectors.shape[1]))
            self._vectors[start:end] = vectors
            self._keys[start:end] = [(version, position) for position in range(len(texts))]
            self._words.executemany("INSERT INTO words (rowid, text) VALUES (?, ?)", enumerate(texts, start))
            self._size = end
            self._versions.add(version)

    def search(self, text: str, vector: Floats, versions: Collection[int], limit: int) -> list[Key]:
        with self._lock:
            keys, vectors, by_keyword = self._keys[: self._size], self._vectors[: self._size], self._bm25(text)
        allowed = np.isin(keys[:, 0], list(versions))
        if not allowed.any():
            return []
        rows = np.flatnonzero(allowed)
        likeness = (vectors @ vector)[rows]
        nearest = np.argpartition(-likeness, min(POOL, len(rows)) - 1)[:POOL]
        by_keyword = [(row, score) for row, score in by_keyword if allowed[row]][:POOL]
        scores: dict[int, float] = {}
        for weight, hits in (
            (VECTOR_WEIGHT, [(int(rows[at]), float(likeness[at])) for at in nearest]),
            (1 - VECTOR_WEIGHT, by_keyword),
        ):
            # As Weaviate fuses them: each list is scaled from its worst hit to its best.
            worst, best = (extreme((score for _, score in hits), default=0) for extreme in (min, max))
            for row, score in hits:
                scores[row] = scores.get(row, 0) + weight * ((score - worst) / (best - worst) if best > worst else 1)
        return [(int(keys[row, 0]), int(keys[row, 1])) for row in sorted(scores, key=lambda row: -scores[row])[:limit]]

    def clear(self) -> None:
        with self._lock:
            self._versions: set[int] = set()
            self._size, self._keys, self._vectors = 0, np.zeros((0, 2), np.int64), np.zeros((0, 0), np.float32)
            self._words.execute("DROP TABLE IF EXISTS words")
            self._words.execute("CREATE VIRTUAL TABLE words USING fts5(text, content='', tokenize='porter unicode61')")

    def close(self) -> None:
        self._words.close()

    def _bm25(self, text: str) -> list[tuple[int, float]]:
        # Quoted, so that a customer's words are never query syntax.
        terms = [f'"{word}"' for word in dict.fromkeys(re.findall(r"[^\W_]+", text.casefold()))][:64]
        past_common = "SELECT 1 FROM words WHERE words MATCH ? LIMIT 1 OFFSET ?"
        rare = [term for term in terms if not self._words.execute(past_common, (term, COMMON)).fetchone()]
        ranked = "SELECT rowid, -rank FROM words WHERE words MATCH ? ORDER BY rank"
        return self._words.execute(ranked, (" OR ".join(rare),)).fetchall() if rare else []
