"""A keyed hash chain that can forget.

The chain links digests of salted payloads. A payload and its salt sit in a row of their own, which can be erased or
lose a mention. That is itself an entry, so a payload that is missing or changed without one is tampering.
"""

import hmac
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from storage.tables import audit_entries, audit_payloads, shop

ERASURE, SEAL = "erasure", "seal"
_HEAD = select(shop.c.audit_seq, shop.c.audit_link, shop.c.audit_seal).with_for_update()
_ADD_ENTRIES, _ADD_PAYLOADS, _MOVE_HEAD = insert(audit_entries), insert(audit_payloads), update(shop)


@dataclass(frozen=True)
class Event:
    kind: str
    payload: Mapping[str, object]
    conversation: str | None = None


@dataclass(frozen=True)
class Seal:
    """An entry with no payload, which vouches for a row of the books."""

    subject: str
    digest: str


def start(connection: Connection, key: bytes) -> None:
    if connection.scalar(select(shop.c.id)) is None:
        head = {"audit_seq": 0, "audit_link": "", "audit_seal": sign(key, "head", 0, "")}
        connection.execute(insert(shop), {"id": secrets.token_hex(8), "key_check": sign(key, "check"), **head})


def is_its_key(connection: Connection, key: bytes) -> bool:
    return bool(connection.scalar(select(shop.c.key_check)) == sign(key, "check"))


def append(connection: Connection, key: bytes, at: datetime, events: Sequence[Event | Seal]) -> None:
    if not events:
        return
    seq, last, seal = connection.execute(_HEAD).one()
    if seal != sign(key, "head", seq, last):
        # Resealing a head that someone moved would hide the cut, so the new entries chain on from a broken link.
        last = "unsealed"
    entries, payloads = [], []
    for event in events:
        seq += 1
        if isinstance(event, Seal):
            kind, conversation, digest, subject = SEAL, None, event.digest, event.subject
        else:
            salt, body = secrets.token_hex(16), to_json(event.payload).decode()
            payloads.append({"seq": seq, "salt": salt, "body": body})
            kind, conversation, digest, subject = event.kind, event.conversation, sign(key, salt, body), None
        last = link(key, last, seq, at, kind, conversation, digest, subject)
        entry = {"at": at, "kind": kind, "conversation_id": conversation, "digest": digest, "subject": subject}
        entries.append({"seq": seq, "link": last, **entry})
    connection.execute(_ADD_ENTRIES, entries)
    if payloads:
        connection.execute(_ADD_PAYLOADS, payloads)
    connection.execute(_MOVE_HEAD, {"audit_seq": seq, "audit_link": last, "audit_seal": sign(key, "head", seq, last)})


def head(connection: Connection) -> str:
    """Kept somewhere else, it later shows that no entry up to now was lost, even to a restored backup."""
    return "{}:{}".format(*connection.execute(select(shop.c.audit_seq, shop.c.audit_link)).one())


def erase(connection: Connection, key: bytes, at: datetime, *conditions: ColumnElement[bool]) -> int:
    """Erase the payloads of the entries that meet the conditions, and return how many there were."""
    its_entries = select(audit_entries.c.seq).where(audit_entries.c.kind != ERASURE, *conditions)
    erased = connection.scalars(
        delete(audit_payloads).where(audit_payloads.c.seq.in_(its_entries)).returning(audit_payloads.c.seq)
    ).all()
    append(connection, key, at, [Event(ERASURE, {"entries": sorted(erased)})] if erased else [])
    return len(erased)


def rewrite(connection: Connection, key: bytes, at: datetime, payloads: Mapping[int, object]) -> None:
    """Replace payloads, by their entries' numbers. One that is already tampered with stays so in `verify`'s eyes."""
    digests = {}
    for seq, payload in payloads.items():
        is_it = audit_payloads.c.seq == seq
        old = connection.execute(select(audit_payloads.c.salt, audit_payloads.c.body).where(is_it)).one()
        salt, body = secrets.token_hex(16), to_json(payload).decode()
        connection.execute(update(audit_payloads).where(is_it), {"salt": salt, "body": body})
        digests[seq] = {"from": sign(key, *old), "to": sign(key, salt, body)}
    append(connection, key, at, [Event(ERASURE, {"entries": [], "rewritten": digests})] if digests else [])


def link(
    key: bytes,
    previous: str,
    seq: int,
    at: datetime,
    kind: str,
    conversation: str | None,
    digest: str,
    subject: str | None,
) -> str:
    parts = (previous, seq, at.astimezone(UTC).isoformat(), kind, conversation, digest)
    return sign(key, *parts) if subject is None else sign(key, *parts, subject)


def sign(key: bytes, *parts: object) -> str:
    return hmac.digest(key, json.dumps(parts).encode(), "sha256").hex()
