"""The audit trail, the dashboard, and customers' rights over their data."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from api.access import Admin
from api.fields import Items, Limit, Name
from api.site import TheSite
from commerce import privacy
from commerce.dashboard import Dashboard, dashboard
from commerce.stories import Entry
from storage import audit

router = APIRouter(tags=["Oversight"])
Head = Annotated[str | None, Query(pattern=audit.HEAD, description="An earlier export of the head.")]
Days = Annotated[int, Query(ge=1, le=366)]
Before = Annotated[int | None, Query(ge=1, le=10**15)]


class Subject(BaseModel):
    # In the body, to keep it out of proxies' logs.
    customer: Name = Field(description="Their email address, or one of their order numbers.")


@router.get("/audit")
def read_audit_trail(
    site: TheSite, conversation: Name | None = None, limit: Limit = 200, before: Before = None
) -> Items[Entry]:
    """A conversation's whole trail, oldest first; or else the latest entries, newest first."""
    with site.database.read() as db:
        entries = (
            audit.trail(db.connection, conversation) if conversation else audit.latest(db.connection, limit, before)
        )
        return Items(items=[Entry(**entry) for entry in entries])


@router.get("/audit/head")
def export_head(site: TheSite) -> dict[str, str]:
    with site.database.read() as db:
        return {"head": audit.head(db.connection)}


@router.get("/audit/verification")
def verify(site: TheSite, head: Head = None) -> audit.Verification:
    """`fault` names the first entry that was changed, moved or removed."""
    with site.database.read() as db:
        return audit.verify(db.connection, db.key, head)


@router.get("/dashboard")
def read_dashboard(site: TheSite, days: Days = 30) -> Dashboard:
    with site.database.read() as db:
        return dashboard(db, days)


@router.post("/customers/export")
def export_customer(body: Subject, site: TheSite, staff: Admin) -> dict[str, Any]:
    with site.database.write() as db:
        return privacy.export(db, body.customer.strip(), staff.name)


@router.post("/customers/erasure")
def erase_customer(body: Subject, site: TheSite, staff: Admin) -> dict[str, int]:
    """It can't be undone."""
    return privacy.erase(site.database, body.customer.strip(), staff.name)
