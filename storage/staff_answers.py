"""Questions that staff have answered, each by pointing at a document or at some words in one."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import false, insert, select, update

from storage.database import Session
from storage.tables import staff_answers


class StaffAnswer(NamedTuple):
    """It never changes. A new answer to the same question takes its place."""

    id: int
    question: str
    language: str
    document: str
    # None for an answer that they wrote, which is a document of its own.
    quote: str | None
    author: str
    created_at: datetime


def add(db: Session, **values: Any) -> StaffAnswer:
    values["created_at"] = db.now
    added = db.execute(insert(staff_answers).returning(staff_answers.c.id), values | {"withdrawn": False})
    return StaffAnswer(id=added.scalar_one(), **values)


def standing(db: Session) -> list[StaffAnswer]:
    """Newest first."""
    query = select(*staff_answers.c[StaffAnswer._fields]).where(staff_answers.c.withdrawn == false())
    return [StaffAnswer._make(row) for row in db.execute(query.order_by(staff_answers.c.id.desc()))]


def withdraw(db: Session, answer: int) -> None:
    db.execute(update(staff_answers).where(staff_answers.c.id == answer).values(withdrawn=True))
