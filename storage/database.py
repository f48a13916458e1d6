"""Connections and transactions. Audit entries noted in a transaction are written with it, or not at all."""

import hashlib
import hmac
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    CursorResult,
    Executable,
    Table,
    create_engine,
    event,
    func,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError

from storage import audit, tallies

Clock = Callable[[], datetime]
# Where the first version of a document or rule set starts, so that it covers every earlier order.
BEGINNING = datetime(1970, 1, 1, tzinfo=UTC)


class StorageError(Exception):
    """The database can't be used. The message says why and what to do."""


@dataclass
class Session:
    connection: Connection
    key: bytes
    now: datetime
    events: list[audit.Event] = field(default_factory=list)
    counted: list[tallies.Tally] = field(default_factory=list)

    def execute(self, statement: Executable, rows: Any = None) -> CursorResult[Any]:
        return self.connection.execute(statement, rows)

    def count(self, table: Table, *conditions: ColumnElement[bool]) -> int:
        return int(self.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one())

    def upsert(self, table: Table, rows: list[dict[str, Any]], *, overwrite: bool = True) -> None:
        """Insert rows. Where the primary key exists, overwrite the given columns or leave the row be."""
        if not rows:
            return
        insert = (sqlite if self.connection.dialect.name == "sqlite" else postgresql).insert(table)
        if overwrite:
            changes = {name: insert.excluded[name] for name in rows[0] if not table.c[name].primary_key}
            self.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes), rows)
        else:
            self.execute(insert.on_conflict_do_nothing(), rows)

    def audit(self, kind: str, payload: Mapping[str, object], conversation: str | None = None) -> None:
        self.events.append(audit.Event(kind, payload, conversation))

    def tally(self, metric: str, key: str = "", *, count: int = 1, total: int = 0, at: datetime | None = None) -> None:
        self.counted.append(tallies.Tally(metric, (at or self.now).astimezone(UTC).date(), key, count, total))

    def digest(self, secret: str) -> str:
        """Tokens and codes are stored keyed, so that a copy of the database doesn't reveal them."""
        return hmac.new(self.key, b"secret:" + secret.encode(), hashlib.sha256).hexdigest()


class Database:
    def __init__(self, url: str, key: bytes, clock: Clock = lambda: datetime.now(UTC)) -> None:
        try:
            self.engine = create_engine(url, pool_size=10, max_overflow=40, hide_parameters=True)
        except (ArgumentError, ImportError) as error:
            raise StorageError(f"SENDBACK_DATABASE_URL can't be used: {error}") from error
        self.key, self.clock = key, clock
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite makes a waiting writer poll; threads queue faster on a lock.
        self._writer: AbstractContextManager[object] = threading.Lock() if self._is_sqlite else nullcontext()
        if self._is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self.engine.connect() as connection:
            yield Session(connection, self.key, self.clock())

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._writer, self.engine.begin() as connection:
            if self._is_sqlite:
                # A deferred transaction fails with "database is locked" when it turns from reading to writing.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            session = Session(connection, self.key, self.clock())
            yield session
            audit.append(connection, self.key, session.now, session.events)
            tallies.add(connection, session.counted)

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        try:
            with self.write() as session:
                if not self._is_sqlite:
                    session.execute(text("SELECT pg_advisory_xact_lock(hashtext('sendback migrations'))"))
                config.attributes["connection"] = session.connection
                command.upgrade(config, "head")
                audit.start(session.connection, self.key)
        except CommandError as error:
            raise StorageError("The database was written by a newer Sendback. Upgrade Sendback to open it.") from error
        except OperationalError as error:
            raise StorageError(f"Can't open the database {self.engine.url!r}: {error.orig}") from error

    def close(self) -> None:
        self.engine.dispose()


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
