"""Policy questions, their answers, and what customers and staff made of those."""

from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import ColumnElement, func, insert, select, update

from storage.database import Session
from storage.tables import questions

# A spot check outranks the customer's thumb.
IS_A_GAP = questions.c.closed_at.is_(None) & (
    questions.c.answer.is_(None) | func.coalesce(questions.c.correct, questions.c.helpful).is_(False)
)


class Question(BaseModel):
    id: str
    conversation_id: str | None
    question: str
    # None if it was declined.
    answer: str | None
    citations: list[dict[str, Any]]
    asked_at: AwareDatetime
    helpful: bool | None = None
    correct: bool | None = None


def add(db: Session, question: Question) -> None:
    db.execute(insert(questions), question.model_dump())
    db.tally("questions", "declined" if question.answer is None else "answered")


def get(db: Session, question_id: str) -> Question | None:
    return next(iter(_latest(db, questions.c.id == question_id, 1)), None)


def unchecked(db: Session, limit: int) -> list[Question]:
    return _latest(db, questions.c.answer.is_not(None) & questions.c.correct.is_(None), limit)


def gaps(db: Session, limit: int, offset: int = 0) -> list[Question]:
    return _latest(db, IS_A_GAP, limit, offset)


def gaps_not_tried_on(db: Session, edition: str, limit: int) -> list[Question]:
    return _latest(db, IS_A_GAP & questions.c.tried_on.is_distinct_from(edition), limit)


def note_try(db: Session, question_id: str, edition: str) -> None:
    db.execute(update(questions).where(questions.c.id == question_id).values(tried_on=edition))


def close(db: Session, question_id: str) -> None:
    db.execute(update(questions).where(questions.c.id == question_id).values(closed_at=db.now))


def _latest(db: Session, is_wanted: ColumnElement[bool], limit: int, offset: int = 0) -> list[Question]:
    query = select(questions).where(is_wanted).order_by(questions.c.asked_at.desc(), questions.c.id)
    return [Question(**row) for row in db.execute(query.limit(limit).offset(offset)).mappings()]


def judge(db: Session, question_id: str, measure: Literal["helpful", "correct"], value: bool) -> Question | None:
    """A customer's thumb, or a staff member's spot check. A second one replaces the first."""
    is_it = (questions.c.id == question_id) & questions.c.answer.is_not(None)
    if (row := db.execute(select(questions).where(is_it).with_for_update()).mappings().first()) is None:
        return None
    for verdict, count in ((row[measure], -1), (value, 1)):
        if verdict is not None:
            db.tally(measure, "yes" if verdict else "no", count=count, at=row["asked_at"])
    db.execute(update(questions).where(is_it), {measure: value})
    return Question(**{**row, measure: value})
