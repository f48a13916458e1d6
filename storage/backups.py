"""A backup is a SQLite file, whichever database it is from, so restoring one can also move a shop to PostgreSQL."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, delete, func, insert, select

from storage.database import Database
from storage.errors import StorageError
from storage.tables import metadata, shop


def back_up(database: Database, target: Path) -> None:
    """A snapshot, taken while the service runs. The file appears only once it is whole."""
    if target.exists():
        raise StorageError(f"{target} exists. Choose another name.")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, "backup.db")
        draft.touch(mode=0o600)
        with closing(_open(draft, database.key, create=True)) as backup:
            copy(database, backup)
        draft.rename(target)


def restore(source: Path, url: str, key: bytes) -> None:
    """The backup is opened first, so that a bad one leaves no empty database that would pass for the shop's."""
    with source.open("rb") as file:
        if file.read(16) != b"SQLite format 3\0":
            raise StorageError(f"{source} isn't a backup that `sendback backup` made.")
    # On a copy, because opening an older backup migrates it.
    with tempfile.TemporaryDirectory() as scratch:
        draft = shutil.copy(source, Path(scratch, "backup.db"))
        with closing(_open(Path(draft), key)) as backup, closing(Database(url, key)) as database:
            database.migrate(create=True)
            with database.read() as db:
                if db.execute(select(shop.c.audit_seq)).scalar():
                    raise StorageError(
                        "This shop's database is in use. Restore into a new one, or move this one away first."
                    )
            copy(backup, database)


def copy(source: Database, target: Database) -> None:
    with source.engine.connect() as snapshot, target.write() as db:
        _freeze(snapshot)
        for table in reversed(metadata.sorted_tables):
            db.execute(delete(table))
        for table in metadata.sorted_tables:
            rows = snapshot.execute(select(table).execution_options(yield_per=1000)).mappings()
            for batch in rows.partitions():
                db.execute(insert(table), list(map(dict, batch)))
            if not target.is_sqlite and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                db.execute(select(func.setval(sequence, func.coalesce(func.max(serial), 0) + 1, False)))


def _freeze(connection: Connection) -> None:
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def _open(path: Path, key: bytes, *, create: bool = False) -> Database:
    database = Database(f"sqlite:///{quote(str(path))}", key)
    database.migrate(create=create)
    return database
