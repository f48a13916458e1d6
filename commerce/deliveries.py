"""Sends what an outbox holds, at least once, waiting twice as long after each failure: four hours in all."""

import logging
import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import Table, insert, select, update

from storage import tables
from storage.database import Database, Session

MAX_ATTEMPTS = 10
# Turning delivery on mustn't replay the shop's whole history.
STALE = timedelta(days=1)
log = logging.getLogger(__name__)


def queue(db: Session, outbox: Table, **row: Any) -> None:
    """`row` may have its own id."""
    db.execute(
        insert(outbox), {"id": secrets.token_hex(12), "created_at": db.now, "due_at": db.now, "attempts": 0} | row
    )


def deliver_due(database: Database, outbox: Table, send: Callable[[Any], None], stale: timedelta = STALE) -> None:
    with database.read() as db:
        is_due = outbox.c.due_at.between(db.now - stale, db.now)
        due = db.execute(select(outbox).where(is_due).order_by(outbox.c.due_at).limit(50)).all()
    for row in due:
        if not _claim(database, outbox, row):
            continue
        try:
            send(row)
        except Exception as error:  # one bad delivery mustn't hold up the rest
            log.warning(
                "Sending %s %s failed on attempt %d: %s", outbox.name, row.id, row.attempts + 1, type(error).__name__
            )
            continue
        with database.write() as db:
            db.execute(update(outbox).where(outbox.c.id == row.id).values(due_at=None, sent_at=db.now))


def backlog(db: Session) -> dict[str, int]:
    """What has failed at least once and will be tried again."""
    return {
        box.name: db.count(box, box.c.due_at > db.now - STALE, box.c.attempts > 0)
        for box in (tables.emails, tables.webhooks, tables.pushes)
    }


def _claim(database: Database, outbox: Table, row: Any) -> bool:
    """Booking the next attempt first keeps other workers off, and survives a crash mid-send."""
    with database.write() as db:
        attempts = row.attempts + 1
        retry_at = db.now + timedelta(seconds=30 * 2**row.attempts) if attempts < MAX_ATTEMPTS else None
        unclaimed = (outbox.c.id == row.id) & (outbox.c.attempts == row.attempts)
        return db.execute(update(outbox).where(unclaimed).values(attempts=attempts, due_at=retry_at)).rowcount == 1
