"""Stops guessing: at orders, addresses and passwords alike."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Literal

from sqlalchemy import delete, select

from storage.database import Session
from storage.tables import identity_failures

MAX_FAILURES, LOCK_OUT = 5, timedelta(minutes=15)


def attempt(db: Session, limits: Mapping[str, int], *, fits: bool) -> Literal["verified", "failed", "locked"]:
    """A failure counts against each target, and any that has reached its limit locks the attempt."""
    subjects = dict(sorted((db.digest(target), limit) for target, limit in limits.items()))
    failures = {subject: _failures(db, subject) for subject in subjects}
    tries_left = min(limit - failures[subject] for subject, limit in subjects.items())
    if tries_left <= 0:
        return "locked"
    if fits:
        return "verified"
    db.upsert(identity_failures, [{"subject": key, "count": n + 1, "last_at": db.now} for key, n in failures.items()])
    return "locked" if tries_left == 1 else "failed"


def is_locked(db: Session, target: str, limit: int) -> bool:
    row = (
        db.execute(select(identity_failures).where(identity_failures.c.subject == db.digest(target))).mappings().first()
    )
    return bool(row and row["count"] >= limit and db.now < row["last_at"] + LOCK_OUT)


def forgive(db: Session, target: str) -> None:
    db.execute(delete(identity_failures).where(identity_failures.c.subject == db.digest(target)))


def _failures(db: Session, subject: str) -> int:
    mine = identity_failures.c.subject == subject
    # Writing first gives parallel guesses a row to queue on.
    db.upsert(identity_failures, [{"subject": subject, "count": 0, "last_at": db.now}], overwrite=False)
    row = db.execute(select(identity_failures).where(mine).with_for_update()).mappings().first()
    return int(row["count"]) if row and db.now < row["last_at"] + LOCK_OUT else 0
