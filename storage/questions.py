"""Policy questions, their answers, and what customers and staff made of those."""

from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import insert, select, update

from storage.database import Session
from storage.tables import questions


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


def latest(db: Session, limit: int, *, answered: bool) -> list[Question]:
    is_wanted = (
        questions.c.answer.is_not(None) & questions.c.correct.is_(None) if answered else questions.c.answer.is_(None)
    )
    rows = db.execute(select(questions).where(is_wanted).order_by(questions.c.asked_at.desc()).limit(limit))
    return [Question(**row) for row in rows.mappings()]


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
