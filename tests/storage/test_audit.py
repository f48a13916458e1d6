from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from storage import audit, audit_search, tables, verification
from storage.errors import StorageError
from tests.helpers import audit_fault


def note(database, number, conversation="a"):
    with database.write() as db:
        db.audit("note", {"words": f"secret {number}"}, conversation)


@pytest.fixture
def trail(database):
    for number, conversation in enumerate("aaba"):
        note(database, number, conversation)
    return database


@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        ("UPDATE audit_payloads SET body = '{}' WHERE seq = 2", "payload of entry 2 was changed"),
        ("UPDATE audit_entries SET conversation_id = 'z' WHERE seq = 3", "entry 3 was changed"),
        ("DELETE FROM audit_payloads WHERE seq = 2", "payload of entry 2 is gone"),
        ("DELETE FROM audit_payloads WHERE seq = 2; DELETE FROM audit_entries WHERE seq = 2", "entry 2 is missing"),
        ("DELETE FROM audit_payloads; DELETE FROM audit_entries", "entries after 0 were removed"),
        (
            "DELETE FROM audit_payloads WHERE seq = 4; DELETE FROM audit_entries WHERE seq = 4;"
            "UPDATE shop SET audit_seq = 3, audit_link = (SELECT link FROM audit_entries WHERE seq = 3)",
            "entries after 3 were removed",
        ),
    ],
)
def test_tampering_shows_and_later_entries_do_not_hide_it(trail, statements, fault):
    assert audit_fault(trail) is None
    with trail.write() as db:
        for statement in statements.split(";"):
            db.execute(text(statement))
    assert fault in audit_fault(trail)
    note(trail, 5)
    assert audit_fault(trail)


def test_another_key_cannot_vouch_for_the_chain(trail):
    trail.key = b"another"
    assert "key" in audit_fault(trail)


def test_erased_payloads_are_gone_and_the_chain_still_verifies(trail):
    with trail.write() as db:
        assert audit.erase(db.connection, db.key, db.now, tables.audit_entries.c.conversation_id == "a") == 3
        assert [entry["payload"] for entry in audit_search.trail(db, "a")] == [None] * 3
        assert audit_search.trail(db, "b")[0]["payload"] == {"words": "secret 2"}
    assert audit_fault(trail) is None


def test_an_entry_is_rolled_back_with_what_it_records(database):
    with pytest.raises(ZeroDivisionError), database.write() as db:
        db.audit("note", {}, "a")
        raise ZeroDivisionError
    with database.read() as db:
        assert audit_search.trail(db, "a") == []


def test_parallel_writers_make_one_chain(database):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: note(database, number), range(40)))
    with database.read() as db:
        assert verification.verify(db) == verification.Verification(40)


def test_the_migrations_build_the_tables(database):
    with database.read() as db:
        assert compare_metadata(MigrationContext.configure(db.connection), tables.metadata) == []


def test_a_newer_database_is_refused(database):
    with database.write() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StorageError, match="newer Sendback"):
        database.migrate()
