"""A keyed hash chain that can forget.

The chain links digests of salted payloads. A payload and its salt sit in a row of their own, which can be erased;
the erasure is itself an entry, so a payload that is missing without one is tampering.
"""

import hashlib
import hmac
import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, Select, delete, insert, select, true, update

from storage.tables import audit_entries, audit_payloads, shop

ERASURE = "erasure"
PAGE = 2000
HEAD = r"^\s*[0-9]{1,18}:([0-9a-f]{64})?\s*$"
_HEAD = select(shop.c.audit_seq, shop.c.audit_link, shop.c.audit_seal).with_for_update()
_ADD_ENTRIES, _ADD_PAYLOADS, _MOVE_HEAD = insert(audit_entries), insert(audit_payloads), update(shop)
_ENTRIES = select(audit_entries, audit_payloads.c.body).outerjoin(audit_payloads)


@dataclass(frozen=True)
class Event:
    kind: str
    payload: Mapping[str, object]
    conversation: str | None = None


@dataclass(frozen=True)
class Verification:
    entries: int
    fault: str | None = None


def start(connection: Connection, key: bytes) -> None:
    if connection.scalar(select(shop.c.id)) is None:
        head = {"audit_seq": 0, "audit_link": "", "audit_seal": _sign(key, "head", 0, "")}
        connection.execute(insert(shop), {"id": secrets.token_hex(8), "key_check": _sign(key, "check"), **head})


def is_its_key(connection: Connection, key: bytes) -> bool:
    return bool(connection.scalar(select(shop.c.key_check)) == _sign(key, "check"))


def append(connection: Connection, key: bytes, at: datetime, events: Sequence[Event]) -> None:
    if not events:
        return
    seq, link, seal = connection.execute(_HEAD).one()
    if seal != _sign(key, "head", seq, link):
        # Resealing a head that someone moved would hide the cut, so the new entries chain on from a broken link.
        link = "unsealed"
    entries, payloads = [], []
    for event in events:
        seq += 1
        salt, body = secrets.token_hex(16), to_json(event.payload).decode()
        digest = _sign(key, salt, body)
        link = _link(key, link, seq, at, event.kind, event.conversation, digest)
        entry = {"at": at, "kind": event.kind, "conversation_id": event.conversation, "digest": digest, "link": link}
        entries.append({"seq": seq, **entry})
        payloads.append({"seq": seq, "salt": salt, "body": body})
    connection.execute(_ADD_ENTRIES, entries)
    connection.execute(_ADD_PAYLOADS, payloads)
    connection.execute(_MOVE_HEAD, {"audit_seq": seq, "audit_link": link, "audit_seal": _sign(key, "head", seq, link)})


def trail(connection: Connection, conversation: str) -> list[dict[str, Any]]:
    """A conversation's entries, oldest first. An erased payload is None."""
    return _entries(connection, _ENTRIES.where(audit_entries.c.conversation_id == conversation).order_by("seq"))


def latest(connection: Connection, limit: int, before: int | None = None) -> list[dict[str, Any]]:
    query = _ENTRIES.order_by(audit_entries.c.seq.desc()).limit(limit)
    return _entries(connection, query.where(audit_entries.c.seq < before) if before else query)


def head(connection: Connection) -> str:
    """Kept somewhere else, it later shows that no entry up to now was lost, even to a restored backup."""
    return "{}:{}".format(*connection.execute(select(shop.c.audit_seq, shop.c.audit_link)).one())


def of_kind(connection: Connection, kind: str) -> Iterator[dict[str, Any]]:
    """Every entry of a kind that isn't erased, oldest first."""
    query, last = _ENTRIES.where(audit_entries.c.kind == kind).order_by(audit_entries.c.seq).limit(PAGE), 0
    while entries := _entries(connection, query.where(audit_entries.c.seq > last)):
        yield from (entry for entry in entries if entry["payload"])
        last = entries[-1]["seq"]


def erase(connection: Connection, key: bytes, at: datetime, *conditions: ColumnElement[bool]) -> int:
    """Erase the payloads of the entries that meet the conditions, and return how many there were."""
    its_entries = select(audit_entries.c.seq).where(audit_entries.c.kind != ERASURE, *conditions)
    erased = connection.scalars(
        delete(audit_payloads).where(audit_payloads.c.seq.in_(its_entries)).returning(audit_payloads.c.seq)
    ).all()
    append(connection, key, at, [Event(ERASURE, {"entries": sorted(erased)})] if erased else [])
    return len(erased)


def verify(connection: Connection, key: bytes, exported_head: str | None = None) -> Verification:
    known, _, known_link = (exported_head or "0:").strip().partition(":")
    count, link, seal, missing = 0, "", None, set()
    for row in _with_head(connection):
        seal = row.audit_seal
        if row.seq is None:
            break
        count += 1
        if row.seq != count:
            return Verification(count, f"entry {count} is missing")
        link = _link(key, link, row.seq, row.at, row.kind, row.conversation_id, row.digest)
        if link != row.link:
            return Verification(count, f"entry {count} was changed or moved, or the key is not the one that wrote it")
        if count == int(known) and link != known_link:
            return Verification(count, f"entry {count} isn't the one that the exported head names")
        if row.body is None:
            missing.add(row.seq)
        elif _sign(key, row.salt, row.body) != row.digest:
            return Verification(count, f"the payload of entry {count} was changed")
        elif row.kind == ERASURE:
            missing -= set(json.loads(row.body)["entries"])
    if missing:
        return Verification(count, f"the payload of entry {min(missing)} is gone, and no erasure accounts for it")
    if seal != _sign(key, "head", count, link):
        return Verification(count, f"entries after {count} were removed, or the key is not the one that wrote them")
    if count < int(known):
        return Verification(count, f"entries {count + 1} to {known} are gone, though the exported head names them")
    return Verification(count)


def _with_head(connection: Connection) -> Iterator[Any]:
    """Each page is read with the head in one statement, so a running service can't get between the last page and it."""
    last = -(2**62)
    while True:
        page = (
            select(audit_entries).where(audit_entries.c.seq > last).order_by(audit_entries.c.seq).limit(PAGE).subquery()
        )
        joined = shop.outerjoin(page, true()).outerjoin(audit_payloads, audit_payloads.c.seq == page.c.seq)
        query = select(shop.c.audit_seal, page, audit_payloads.c.salt, audit_payloads.c.body).select_from(joined)
        yield from (rows := connection.execute(query.order_by(page.c.seq)).all())
        if len(rows) < PAGE:
            return
        last = rows[-1].seq


def _entries(connection: Connection, query: Select[Any]) -> list[dict[str, Any]]:
    return [
        {
            "seq": row.seq,
            "at": row.at,
            "kind": row.kind,
            "conversation": row.conversation_id,
            "payload": row.body and json.loads(row.body),
        }
        for row in connection.execute(query)
    ]


def _link(key: bytes, previous: str, seq: int, at: datetime, kind: str, conversation: str | None, digest: str) -> str:
    return _sign(key, previous, seq, at.astimezone(UTC).isoformat(), kind, conversation, digest)


def _sign(key: bytes, *parts: object) -> str:
    return hmac.new(key, json.dumps(parts).encode(), hashlib.sha256).hexdigest()
