"""Reading the audit trail. Seals say nothing to a reader, and are left out."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import ColumnElement, Select, select

from storage.audit import SEAL
from storage.database import Session
from storage.filters import Period, Text
from storage.tables import audit_entries, audit_payloads, parties

PAGE = 2000
_ENTRIES = select(audit_entries, audit_payloads.c.body).outerjoin(audit_payloads)


class Filter(Period):
    kind: Text | None = None
    person: Text | None = Field(default=None, description="A staff member's name, or a customer's email address.")
    before: int | None = Field(default=None, ge=1, le=10**15, description="An entry's number.")

    def conditions(self, db: Session) -> Iterator[ColumnElement[bool]]:
        yield audit_entries.c.kind != SEAL
        yield from self.within(db, audit_entries.c.at)
        if self.kind:
            yield audit_entries.c.kind == self.kind
        if self.before:
            yield audit_entries.c.seq < self.before
        if person := (self.person or "").strip().casefold():
            their_chats = select(parties.c.conversation_id).where(parties.c.email == person, parties.c.verified)
            names_them = audit_payloads.c.body.icontains(to_json(person).decode(), autoescape=True)
            yield names_them | audit_entries.c.conversation_id.in_(their_chats)


def trail(db: Session, conversation: str) -> list[dict[str, Any]]:
    """A conversation's entries, oldest first. An erased payload is None."""
    return _entries(db, _ENTRIES.where(audit_entries.c.conversation_id == conversation).order_by("seq"))


def latest(db: Session, wanted: Filter, limit: int) -> list[dict[str, Any]]:
    return _entries(db, _ENTRIES.where(*wanted.conditions(db)).order_by(audit_entries.c.seq.desc()).limit(limit))


def kinds(db: Session) -> list[str]:
    query = select(audit_entries.c.kind).where(audit_entries.c.kind != SEAL).distinct()
    return sorted(db.execute(query).scalars())


def of_kind(db: Session, kind: str) -> Iterator[dict[str, Any]]:
    """Every entry of a kind that isn't erased, oldest first."""
    query, last = _ENTRIES.where(audit_entries.c.kind == kind).order_by(audit_entries.c.seq).limit(PAGE), 0
    while entries := _entries(db, query.where(audit_entries.c.seq > last)):
        yield from (entry for entry in entries if entry["payload"])
        last = entries[-1]["seq"]


def _entries(db: Session, query: Select[Any]) -> list[dict[str, Any]]:
    return [
        {
            "seq": row.seq,
            "at": row.at,
            "kind": row.kind,
            "conversation": row.conversation_id,
            "payload": row.body and json.loads(row.body),
        }
        for row in db.execute(query)
    ]
