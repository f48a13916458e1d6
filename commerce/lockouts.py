"""Stops guessing: at orders, addresses and passwords alike."""

from datetime import timedelta
from typing import Literal

from sqlalchemy import select

from storage.database import Session
from storage.tables import identity_failures

MAX_FAILURES, LOCK_OUT = 5, timedelta(minutes=15)


def attempt(db: Session, *targets: str, fits: bool) -> Literal["verified", "failed", "locked"]:
    subjects = sorted(map(db.digest, targets))
    failures = {subject: _failures(db, subject) for subject in subjects}
    if max(failures.values()) >= MAX_FAILURES:
        return "locked"
    if fits:
        return "verified"
    db.upsert(identity_failures, [{"subject": key, "count": n + 1, "last_at": db.now} for key, n in failures.items()])
    return "locked" if max(failures.values()) + 1 >= MAX_FAILURES else "failed"


def _failures(db: Session, subject: str) -> int:
    mine = identity_failures.c.subject == subject
    # Writing first gives parallel guesses a row to queue on.
    db.upsert(identity_failures, [{"subject": subject, "count": 0, "last_at": db.now}], overwrite=False)
    row = db.execute(select(identity_failures).where(mine).with_for_update()).mappings().one()
    return int(row["count"]) if db.now < row["last_at"] + LOCK_OUT else 0
