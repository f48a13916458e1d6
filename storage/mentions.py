"""Takes a person's details out of every text that is stored, and leaves the rest of it.

It goes through all tables but a few, so a table that is added later is covered too.
"""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Table, Text, cast, false, or_, select, true, update

from storage import audit, books, tables
from storage.database import Session

ERASED = "[erased]"
# The shop's own words and people, other customers' own records, and what holds only digests.
LEFT_ALONE = (
    *(tables.shop, tables.staff, tables.staff_tokens, tables.rule_sets, tables.document_versions, tables.passages),
    *(tables.products, tables.customers, tables.audit_entries, tables.audit_payloads),
)
# What was bought. A product may be called like a customer, and its code may look like a phone number.
GOODS = ("orders.data", "orders.changes", "returns.lines")
# Who did something is no mention. Otherwise staff could leave the trail by erasing a customer of their own name.
STAFF_FIELDS = ("by", "staff", "author", "settled_by")
STAFF_ENTRIES = ("staff", "sign_in", "rules", audit.ERASURE)


class Mentions:
    """Details such as an address or a full name, in any case, and with or without their accents."""

    def __init__(self, details: Collection[str]) -> None:
        plain = {re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", one)) for one in details}
        self._details = sorted(filter(str.strip, {*details, *plain}), key=len, reverse=True)
        self.pattern = re.compile("|".join(map(_whole, self._details)) or "(?!)", re.IGNORECASE)

    def may_be_in(self, column: ColumnElement[Any]) -> ColumnElement[bool]:
        """A quick first sieve. It looks for ASCII alone, since JSON escapes the rest and SQLite can't fold its case."""
        pieces = {max(re.findall(r"[a-z0-9@.+-]*", one.lower()), key=len) for one in self._details}
        return or_(false(), *(cast(column, Text).icontains(piece, autoescape=True) for piece in pieces))

    def removed_from(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {
                self.removed_from(key): inner if key in STAFF_FIELDS else self.removed_from(inner)
                for key, inner in value.items()
            }
        if isinstance(value, list):
            return list(map(self.removed_from, value))
        return self.pattern.sub(ERASED, value) if isinstance(value, str) else value


def remove(db: Session, mentions: Mentions, conversation: str | None = None) -> int:
    """From one conversation's rows, or from all. Returns how many rows had any."""
    covered = [table for table in tables.metadata.sorted_tables if table not in LEFT_ALONE]
    in_tables = sum(_remove_from_table(db, table, mentions, conversation) for table in covered)
    return in_tables + _remove_from_trail(db, mentions, conversation)


def conversations_with(db: Session, mentions: Mentions) -> set[str]:
    """Those in which the customer typed one."""
    messages = tables.messages.c
    rows = db.execute(select(messages.conversation_id, messages.text).where(mentions.may_be_in(messages.text)))
    return {row.conversation_id for row in rows if mentions.pattern.search(row.text)}


def documents_with(db: Session, mentions: Mentions) -> list[str]:
    passages = tables.passages.c
    query = select(tables.document_versions.c.name, passages.text).join(tables.passages)
    rows = db.execute(query.where(mentions.may_be_in(passages.text)))
    return sorted({row.name for row in rows if mentions.pattern.search(row.text)})


def _remove_from_table(db: Session, table: Table, mentions: Mentions, conversation: str | None) -> int:
    texts, count = [column for column in table.c if _holds_text(column)], 0
    sieve = or_(false(), *map(mentions.may_be_in, texts))
    for row in db.execute(select(table).where(_is_of(table, conversation), sieve)).mappings().all():
        cleaned = {column.name: mentions.removed_from(row[column]) for column in texts}
        if changes := {name: value for name, value in cleaned.items() if value != row[name]}:
            count += 1
            if table in books.BOOKS:
                books.change(db, table, *(row[key] for key in table.primary_key), **changes)
            else:
                db.execute(update(table).where(*(key == row[key] for key in table.primary_key)), changes)
    return count


def _remove_from_trail(db: Session, mentions: Mentions, conversation: str | None) -> int:
    entries, payloads = tables.audit_entries, tables.audit_payloads
    is_wanted = _is_of(entries, conversation) & entries.c.kind.not_in(STAFF_ENTRIES)
    query = select(payloads.c.seq, payloads.c.body).join(entries).where(is_wanted, mentions.may_be_in(payloads.c.body))
    changed = {}
    for row in db.execute(query):
        if (cleaned := mentions.removed_from(payload := json.loads(row.body))) != payload:
            changed[row.seq] = cleaned
    audit.rewrite(db.connection, db.key, db.now, changed)
    return len(changed)


def _holds_text(column: Column[Any]) -> bool:
    is_key = column.primary_key or column.foreign_keys
    return isinstance(column.type, Text | JSON) and not (is_key or column.name in STAFF_FIELDS or str(column) in GOODS)


def _is_of(table: Table, conversation: str | None) -> ColumnElement[bool]:
    if conversation is None:
        return true()
    column = table.c.id if table is tables.conversations else table.c.get("conversation_id")
    return false() if column is None else column == conversation


def _whole(detail: str) -> str:
    """ "ana@example.com" isn't in "hana@example.com", or in "ana@example.com.au"."""
    words = r"\s+".join(map(re.escape, detail.split()))
    return rf"(?<!\w)(?<!\w[.+-]){words}(?!\.?\w)" if "@" in detail else rf"(?<!\w){words}(?!\w)"
