"""What an index does. tests/knowledge/test_indexes.py holds every implementation to it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from knowledge.encoders.encoder import Floats

# A passage: its version's id and its position there.
Key = tuple[int, int]
# The vector's share in hybrid search. Keywords earn their small weight on rare words and lose on everything else.
VECTOR_WEIGHT = 0.8


class Index(Protocol):
    """Versions never change, so an index only gains them. Any call may raise IndexUnavailable."""

    def holds(self, version: int, size: int) -> bool:
        """Whether all `size` passages of the version are here."""

    def add(self, version: int, texts: Sequence[str], vectors: Floats) -> None:
        """Adding a version twice leaves one copy."""

    def search(self, text: str, vector: Floats, versions: Collection[int], limit: int) -> list[Key]:
        """The best passages of these versions, best first."""

    def clear(self) -> None: ...

    def close(self) -> None: ...
