"""What is wrong with single rows of a file, as against the file as a whole."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from policies.orders import Order
from storage.files import BadFile


class Mistake(BadFile):
    """It spoils one order or product. `reason` quotes no cell, so it can be stored where no erasure looks."""

    def __init__(self, message: str, reason: str = "", row: int = 0) -> None:
        super().__init__(message)
        self.reason = reason or message
        self.row = row


@dataclass(frozen=True)
class Rejected:
    """What a reader gives in place of an order or product that it can't vouch for."""

    mistakes: list[Mistake]
    # What stands in for the order in the store, if its number could be read.
    order: Order | None = None


class MistakeList:
    """Kept on disk, since every row of a large file may be wrong."""

    def __init__(self) -> None:
        self.count = 0
        self._db = sqlite3.connect("")  # with no name, SQLite uses a temporary file
        self._db.execute("CREATE TABLE mistakes (file INTEGER, row INTEGER, message TEXT)")

    def add(self, file: int, row: int, message: str) -> None:
        self._db.execute("INSERT INTO mistakes VALUES (?, ?, ?)", (file, row, message))
        self.count += 1

    def __iter__(self) -> Iterator[str]:
        return (message for (message,) in self._db.execute("SELECT message FROM mistakes ORDER BY file, row, rowid"))

    def close(self) -> None:
        self._db.close()
