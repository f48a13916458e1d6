"""The rules in force, and changing them."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import AwareDatetime, BaseModel, Field

from agent.drift import drifts
from api.access import Admin
from api.site import TheSite
from commerce import replay, rule_sets
from storage.action_search import Day

router = APIRouter(tags=["Rules"])


class Version(BaseModel):
    version: int
    effective_from: AwareDatetime
    author: str | None
    source: str


class RuleBook(BaseModel):
    versions: list[Version] = Field(description="Newest first.")
    drift: list[str] = Field(description="Where the version in force and the documents disagree.")


class Draft(BaseModel):
    source: Annotated[str, Field(min_length=1, max_length=200_000, pattern=r"^[^\x00]*$")]


class Edition(Draft):
    effective: Day | None = None
    correction: bool = False


class Trial(BaseModel):
    drift: list[str]
    replay: replay.Report


@router.get("/rules")
def read_rules(site: TheSite) -> RuleBook:
    with site.database.read() as db:
        versions = [Version(**row._asdict()) for row in rule_sets.history(db)]
        number = rule_sets.in_force(db, db.now).version
        current = next((one.source for one in versions if one.version == number), "")
        return RuleBook(versions=versions, drift=drifts(db, current))


@router.post("/rules/trial")
def try_rules(body: Draft, site: TheSite, _: Admin) -> Trial:
    """Check a draft against the documents and past decisions. Nothing is stored."""
    with site.database.read() as db:
        return Trial(drift=drifts(db, body.source), replay=replay.report(db, rule_sets.parse(body.source)))


@router.put("/rules")
def publish_rules(body: Edition, site: TheSite, staff: Admin) -> dict[str, int | None]:
    """The version is null if nothing would change."""
    with site.database.write() as db:
        effective = rule_sets.in_shop_time(db, body.effective, body.source)
        return {"version": rule_sets.publish(db, body.source, effective, correction=body.correction, author=staff.name)}
