"""Seals the books of a database from schema 0001. A row that disagrees with the trail is left out, so that it shows."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Table, select

from policies.money import to_decimal
from policies.orders import lookup_key
from policies.returns import Terms
from storage import audit, audit_search, books, tables
from storage.actions import Action
from storage.database import Session

Row = Mapping[Any, Any]
# No row can match this seal, so `verify` names it as changed or removed.
DISAGREED = "-"


def seal_the_books(db: Session, *, only_mended: bool = False) -> None:
    """With `only_mended`, it seals just the rows that disagreed at the upgrade and have been put back since."""
    entries = tables.audit_entries.c
    is_erased = (entries.kind == "action") & entries.seq.not_in(select(tables.audit_payloads.c.seq))
    erased_chats = select(entries.conversation_id).where(is_erased)
    # Their entries were erased with a customer, so there is nothing to compare them with.
    erased = set(
        db.execute(select(tables.actions.c.id).where(tables.actions.c.conversation_id.in_(erased_chats))).scalars()
    )
    # The last column would name an erased action. No version of the rules does.
    books_to_seal: list[tuple[Table, str, str, Callable[[Row, Row], bool], str]] = [
        (tables.rule_sets, "rules", "version", _same_rules, "version"),
        (tables.actions, "action", "id", _same_action, "id"),
        (tables.returns, "return", "number", _same_return, "action_id"),
    ]
    for table, kind, key, agrees, action in books_to_seal:
        payloads = (entry["payload"] for entry in audit_search.of_kind(db, kind))
        recorded = {payload[key]: payload for payload in payloads if key in payload}
        for row in db.execute(select(table)).mappings().all():
            if only_mended and books.last_seal(db, table, row[key]) != DISAGREED:
                continue
            if agrees(row, recorded[row[key]]) if row[key] in recorded else row[action] in erased:
                db.unsealed.add((table, row[key]))
                recorded.pop(row[key], None)
        if not only_mended:
            seals = [audit.Seal(f"{books.BOOKS[table]}{one}", DISAGREED) for one in recorded]
            audit.append(db.connection, db.key, db.now, seals)


def _same_rules(row: Row, entry: Row) -> bool:
    return (row["source"], row["effective_from"]) == (entry["source"], datetime.fromisoformat(entry["effective_from"]))


def _same_action(row: Row, entry: Row) -> bool:
    return all(row[name] == value for name, value in Action(**entry))


def _same_return(row: Row, entry: Row) -> bool:
    same = ("status", "kind", "currency", "refund_to", "action_id")
    lines = [[(one["line"], one["quantity"]) for one in record["lines"]] for record in (row, entry)]
    terms = Terms(**row["terms"])
    sums = [row["refund"], terms.fees, terms.shipping, *terms.payouts.values()]
    recorded = [entry["refund"], entry["fees"], entry["shipping"], *(one["amount"] for one in entry["payouts"])]
    return (
        [str(to_decimal(one, entry["currency"])) for one in sums] == recorded
        and lines[0] == lines[1]
        and (row["order_key"], terms.keep) == (lookup_key(entry["order"]), entry["keep_item"])
        and all(row[name] == entry[name] for name in same)
    )
