"""The shop's documents."""

from difflib import SequenceMatcher
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import AwareDatetime, BaseModel

from api.access import Admin
from api.fields import Body, Items, Serial, When
from api.site import TheSite
from knowledge import versions
from knowledge.sources import Source
from knowledge.versions import Outcome, Terms
from shop.rule_sets import in_shop_time
from storage import documents
from storage.documents import Audience
from storage.filters import Day

router = APIRouter(tags=["Documents"])
Document = Annotated[str, Path(min_length=1, max_length=300, pattern=r"^[^\x00]*$")]


class Listed(BaseModel):
    name: str
    title: str
    version: int
    state: str
    language: str
    audience: Audience
    effective_from: AwareDatetime
    review_by: AwareDatetime
    overdue: bool


class Amendment(Body):
    audience: Audience | None = None
    review_by: Day | None = None


class Upload(Amendment, When):
    pass


class Uploaded(BaseModel):
    outcome: Outcome
    detail: str


class Difference(BaseModel):
    change: Literal["same", "removed", "added"]
    section: str
    text: str


@router.get("/documents")
def list_documents(site: TheSite) -> Items[Listed]:
    """Every version of each."""
    languages = site.agent.services.answerer.retriever.library.languages
    with site.database.read() as db:
        return Items(
            items=[
                Listed(**one._asdict(), state=state, overdue=state == "current" and one.review_by < db.now)
                for one, state in languages.states(db)
            ]
        )


@router.get("/document-changes/{name:path}")
def read_changes(name: Document, version: Serial, site: TheSite) -> Items[Difference]:
    """A version's sentences, against those of the version before it."""
    with site.database.read() as db:
        ids = {one.version: one.id for one in documents.history(db, name)}
        if version not in ids:
            raise HTTPException(404, "There is no such document or version.")
        old, new = (
            [(row.section, row.text) for row in documents.passages_of(db, ids[number])]
            for number in (max(1, version - 1), version)
        )
    found: list[Difference] = []
    for kind, old_start, old_end, start, end in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            found += (Difference(change="removed", section=s, text=t) for s, t in old[old_start:old_end])
        found += (
            Difference(change="same" if kind == "equal" else "added", section=s, text=t) for s, t in new[start:end]
        )
    return Items(items=found)


@router.put("/documents/{name:path}", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def upload(
    name: Document, options: Annotated[Upload, Query()], request: Request, site: TheSite, staff: Admin
) -> Uploaded:
    """The body is the file, whose content says its format. A known name gets a new version."""
    source, shelf = Source(name, "upload", content=await request.body()), site.agent.services.answerer.retriever.library

    def ingest() -> Uploaded:
        with site.database.read() as db:
            terms = Terms(options.audience, options.timing(db), in_shop_time(db, options.review_by), by=staff.name)
        outcome = shelf.ingest(source, terms)
        with site.database.read() as db:
            return Uploaded(outcome=outcome, detail=f"{name} is {outcome}: {versions.standing(db, name)}.")

    return await run_in_threadpool(ingest)


@router.patch("/documents/{name:path}", status_code=204)
def amend(name: Document, body: Amendment, site: TheSite, staff: Admin) -> None:
    with site.database.write() as db:
        versions.amend(db, name, Terms(body.audience, review_by=in_shop_time(db, body.review_by), by=staff.name))


@router.delete("/documents/{name:path}", status_code=204)
def retire(name: Document, site: TheSite, staff: Admin) -> None:
    """No version is served again. Its text stays on record."""
    with site.database.write() as db:
        versions.retire(db, name, staff.name)
