"""The questions that the documents did and didn't answer, and the answers that staff give."""

from typing import Annotated, Self

from fastapi import APIRouter, HTTPException
from pydantic import AwareDatetime, BaseModel, Field, model_validator

from api.access import Admin, Handler
from api.fields import Body, Items, Name, Offset, Prose, Serial
from api.site import TheSite
from knowledge import gaps
from knowledge import staff_answers as answering
from storage import documents, questions, staff_answers
from storage.database import Session
from storage.questions import Question
from storage.staff_answers import StaffAnswer

router = APIRouter(tags=["Documents"])
# Each is embedded for every look.
GAPS_A_PAGE = 100


class Check(Body):
    correct: bool


class NewAnswer(Body):
    """An `answer` in your own words, or a `document` and the `quote` in it that answers."""

    question: Annotated[Prose, Field(max_length=200)] = Field(description="Customers may see it.")
    answer: Prose | None = None
    document: Annotated[Prose, Field(max_length=300)] | None = None
    quote: Prose | None = None
    gap: Name | None = Field(default=None, description="The id of the question that this closes.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.answer is None) == (self.quote is None) or (self.quote is None) != (self.document is None):
            raise ValueError("give either `answer`, or `document` and `quote`")
        return self


class ListedAnswer(BaseModel):
    id: int
    question: str
    document: str
    is_written: bool
    text: str | None = Field(description="Null if its document is no longer public, or no longer says so.")
    author: str
    created_at: AwareDatetime


@router.get("/gaps")
def list_gaps(site: TheSite, offset: Offset = 0) -> Items[list[Question]]:
    """A hundred questions that were declined or badly answered, newest first and grouped by likeness."""
    answerer = site.agent.services.answerer
    gaps.close_the_answered(answerer)
    with site.database.read() as db:
        found = questions.gaps(db, GAPS_A_PAGE, offset)
    vectors = answerer.retriever.library.vectors
    return Items(items=gaps.group(found, vectors.spaces[vectors.widest].general.embed))


@router.delete("/gaps/{gap}", status_code=204)
def dismiss_gap(gap: Name, site: TheSite, staff: Admin) -> None:
    """For a question that the shop won't answer."""
    with site.database.write() as db:
        questions.close(db, find_question(db, gap).id)
        db.audit("gap_dismissed", {"gap": gap, "by": staff.name})


@router.get("/staff-answers")
def list_staff_answers(site: TheSite) -> Items[ListedAnswer]:
    with site.database.read() as db:
        return Items(items=[_listed(db, one) for one in staff_answers.standing(db)])


@router.post("/staff-answers", status_code=201)
def add_staff_answer(body: NewAnswer, site: TheSite, staff: Admin) -> ListedAnswer:
    """It is served at once, and takes the place of any earlier answer to the same question."""
    with site.database.read() as db:
        gap = find_question(db, body.gap) if body.gap else None
    library = site.agent.services.answerer.retriever.library
    written = answering.write(library, body.question, body.answer, staff.name) if body.answer else None
    with site.database.write() as db:
        added = written or answering.point(db, body.question, body.document or "", body.quote or "", staff.name)
        if gap:
            questions.close(db, gap.id)
        return _listed(db, added)


@router.delete("/staff-answers/{answer}", status_code=204)
def withdraw_staff_answer(answer: Serial, site: TheSite, staff: Admin) -> None:
    with site.database.write() as db:
        if (found := next((one for one in staff_answers.standing(db) if one.id == answer), None)) is None:
            raise HTTPException(404, "There is no such answer, or it has been withdrawn.")
        answering.withdraw(db, found, staff.name)


@router.get("/answers")
def list_answers(site: TheSite) -> Items[Question]:
    """The latest answers that nobody has spot-checked."""
    with site.database.read() as db:
        return Items(items=questions.unchecked(db, 10))


@router.post("/answers/{answer}/check")
def spot_check(answer: Name, body: Check, site: TheSite, staff: Handler) -> Question:
    with site.database.write() as db:
        if (question := questions.judge(db, answer, "correct", body.correct)) is None:
            raise HTTPException(404, "There is no such answer.")
        db.audit("spot_check", {"answer": answer, "correct": body.correct, "by": staff.name})
        return question


def find_question(db: Session, question_id: str) -> Question:
    if (question := questions.get(db, question_id)) is None:
        raise HTTPException(404, "There is no such question. It may have been erased.")
    return question


def _listed(db: Session, answer: StaffAnswer) -> ListedAnswer:
    current = documents.in_force(db, db.now, staff=False, name=answer.document)
    passages = [one for version in current for one in answering.passages_meant(db, version, answer.quote)]
    text = " ".join(one.statement for one in passages) or None
    return ListedAnswer(**answer._asdict(), is_written=answer.quote is None, text=text)
