"""Seals the books of a database from schema 0001. A row that disagrees with the trail is left out, so that it shows."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Table, select

from policies.money import to_decimal
from storage import audit, audit_search, books, tables
from storage.actions import Action
from storage.database import Session

Row = Mapping[Any, Any]


def seal_the_books(db: Session) -> None:
    entries = tables.audit_entries.c
    is_erased = (entries.kind == "action") & entries.seq.not_in(select(tables.audit_payloads.c.seq))
    erased_chats = select(entries.conversation_id).where(is_erased)
    # Their entries were erased with a customer, so there is nothing to compare them with.
    erased = set(
        db.execute(select(tables.actions.c.id).where(tables.actions.c.conversation_id.in_(erased_chats))).scalars()
    )
    _seal(db, tables.rule_sets, "rules", "version", _same_rules, lambda row: False)
    _seal(db, tables.actions, "action", "id", _same_action, lambda row: row["id"] in erased)
    _seal(db, tables.returns, "return", "number", _same_return, lambda row: row["action_id"] in erased)


def _seal(
    db: Session, table: Table, kind: str, key: str, agrees: Callable[[Row, Row], bool], is_erased: Callable[[Row], bool]
) -> None:
    recorded = {entry["payload"][key]: entry["payload"] for entry in audit_search.of_kind(db, kind)}
    for row in db.execute(select(table)).mappings():
        if agrees(row, recorded[row[key]]) if row[key] in recorded else is_erased(row):
            db.unsealed.add((table, row[key]))
            recorded.pop(row[key], None)
    # No row can match these seals, so `verify` names each as changed or removed.
    audit.append(db.connection, db.key, db.now, [audit.Seal(f"{books.BOOKS[table]}{one}", "-") for one in recorded])


def _same_rules(row: Row, entry: Row) -> bool:
    return (row["source"], row["effective_from"]) == (entry["source"], datetime.fromisoformat(entry["effective_from"]))


def _same_action(row: Row, entry: Row) -> bool:
    return all(row[name] == value for name, value in Action(**entry))


def _same_return(row: Row, entry: Row) -> bool:
    same = ("status", "kind", "currency", "refund_to", "action_id")
    lines = [[(one["line"], one["quantity"]) for one in record["lines"]] for record in (row, entry)]
    is_same_sum = str(to_decimal(row["refund"], entry["currency"])) == entry["refund"]
    return is_same_sum and lines[0] == lines[1] and all(row[name] == entry[name] for name in same)
