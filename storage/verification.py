"""Whether the audit chain is whole, and the books say what it says."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from sqlalchemy import select, true

from storage import audit, books
from storage.database import Session
from storage.errors import StorageError
from storage.tables import audit_entries, audit_payloads, shop

PAGE = 2000
MOST_NAMED = 100
# As `sendback audit head` prints it, or inside the file that the back office exports.
HEAD = re.compile(r"""\s*(?:\{\s*"head"\s*:\s*")?([0-9]{1,18}):([0-9a-f]{64}|)(?:"\s*\})?\s*""")


@dataclass(frozen=True)
class Verification:
    entries: int
    # The first thing that is wrong.
    fault: str | None = None
    # The first hundred rows that were changed, added or removed.
    rows: list[str] = field(default_factory=list)


class NotAHead(StorageError):
    pass


def verify(db: Session, exported_head: str | None = None) -> Verification:
    if (known := HEAD.fullmatch(exported_head or "0:")) is None:
        raise NotAHead("That isn't a head of the audit trail. Paste one as it was exported, such as 12:3fa9…")
    entries, fault = _walk(db, int(known[1]), known[2])
    rows = list(islice(books.faults(db), MOST_NAMED))
    return Verification(entries, fault or next(iter(rows), None), rows)


def _walk(db: Session, known: int, known_link: str) -> tuple[int, str | None]:
    count, last, seal = 0, "", None
    # The payloads that aren't what they should be, unless a later erasure says so: the digest due, and the one found.
    odd: dict[int, tuple[str | None, str | None]] = {}
    for seal, seq, at, kind, conversation, digest, link, subject, salt, body in _with_head(db):  # noqa: B007
        if seq is None:
            break
        count += 1
        if seq != count:
            return count, f"entry {count} is missing"
        last = audit.link(db.key, last, seq, at, kind, conversation, digest, subject)
        if last != link:
            return count, f"entry {count} was changed or moved, or the key is not the one that wrote it"
        if count == known and last != known_link:
            return count, f"entry {count} isn't the one that the exported head names"
        found = None if body is None else audit.sign(db.key, salt, body)
        if found != (None if kind == audit.SEAL else digest):
            odd[seq] = digest, found
        elif kind == audit.ERASURE:
            _account_for(json.loads(body), odd)
    for seq, (due, found) in odd.items():
        if found != due:
            return count, f"the payload of entry {seq} {'was changed' if found else 'is gone, with no erasure'}"
    if seal != audit.sign(db.key, "head", count, last):
        return count, f"entries after {count} were removed, or the key is not the one that wrote them"
    return (
        count,
        f"entries {count + 1} to {known} are gone, though the exported head names them" if count < known else None,
    )


def _account_for(erasure: dict[str, Any], odd: dict[int, tuple[str | None, str | None]]) -> None:
    for seq in odd.keys() & erasure["entries"]:
        odd[seq] = None, odd[seq][1]
    for seq, digests in erasure.get("rewritten", {}).items():
        due, found = odd.get(int(seq), (None, None))
        if due == digests["from"]:
            odd[int(seq)] = digests["to"], found


def _with_head(db: Session) -> Iterator[Any]:
    """Each page is read with the head in one statement, so a running service can't get between the last page and it."""
    last = -(2**62)
    while True:
        page = (
            select(audit_entries).where(audit_entries.c.seq > last).order_by(audit_entries.c.seq).limit(PAGE).subquery()
        )
        joined = shop.outerjoin(page, true()).outerjoin(audit_payloads, audit_payloads.c.seq == page.c.seq)
        query = select(shop.c.audit_seal, page, audit_payloads.c.salt, audit_payloads.c.body).select_from(joined)
        yield from (rows := db.execute(query.order_by(page.c.seq)).all())
        if len(rows) < PAGE:
            return
        last = rows[-1].seq
