"""Policy questions, and the passages that citations point to."""

from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import BaseModel, Field

from agent.reply import Link, closest_link
from api.access import StaffIfAny
from api.fields import Name, Prose
from api.site import Site, TheSite, rate_limit
from knowledge.citations import Citation
from knowledge.errors import IndexUnavailable
from knowledge.library import passage_from
from knowledge.quoting import Quote
from storage import documents, questions
from storage.documents import Version
from storage.redaction import mask_cards

router = APIRouter(prefix="/v1", tags=["Policies"], dependencies=[Depends(rate_limit("questions", 60))])
Heading = Annotated[str, Query(max_length=1000)]


class Question(BaseModel):
    question: Prose


class Answered(BaseModel):
    answered: bool
    language: str
    text: str
    citations: list[Citation] = []
    links: list[Link] = Field(default=[], description="When it isn't sure, the section that comes closest.")


class Section(BaseModel):
    paragraphs: list[str]


@router.post("/ask")
def ask(body: Question, site: TheSite, staff: StaffIfAny) -> Answered:
    """With a staff token, staff documents are searched too."""
    question, services = mask_cards(body.question), site.agent.services
    wording = services.wordings[services.answerer.language_of(question)]
    try:
        answer = services.answerer.answer(question, wording.language, staff=staff is not None)
    except IndexUnavailable:
        return Answered(answered=False, language=wording.language, text=wording("documents_unavailable"))
    with site.database.write() as db:
        asked = {"question": question, "staff": staff and staff.name}
        db.audit("retrieval", asked | {"answered": answer.answered, "text": answer.text, "citations": answer.citations})
        if staff is None:
            questions.add(db, answer.record(question, None, db.now))
    if answer.answered:
        text = wording.answer(answer)
        return Answered(answered=True, language=wording.language, text=text, citations=answer.citations)
    text = f"{wording('unsure_answer' if answer.closest else 'no_answer')} {wording('mention_person')}"
    links = [closest_link(wording, answer.closest)] if answer.closest else []
    return Answered(answered=False, language=wording.language, text=text, links=links)


@router.get("/passages")
def read_section(site: TheSite, staff: StaffIfAny, document: Name, version: int, section: Heading = "") -> Section:
    """The section that a citation comes from."""
    return Section(paragraphs=find_section(site, document, version, section, is_staff=staff is not None)[1])


def find_section(site: Site, document: str, version: int, heading: str, *, is_staff: bool) -> tuple[Version, list[str]]:
    with site.database.read() as db:
        for one in documents.history(db, document):
            is_visible = is_staff or (one.audience == "public" and one.effective_from <= db.now)
            if one.version == version and is_visible and not one.retired:
                found = [p for p in map(passage_from, documents.passages_of(db, one.id)) if p.heading == heading]
                blocks = groupby(found, key=lambda passage: passage.block)
                return one, [Quote(one.id, list(block)).text for _, block in blocks]
    raise HTTPException(404, "There is no such document, or it has been retired.")
