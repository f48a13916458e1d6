"""The audit trail, the dashboard, and customers' rights over their data."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field

from api.access import Admin
from api.fields import Body, Items, Name
from api.site import TheSite
from shop.action_history import Entry
from shop.dashboard import Dashboard, dashboard
from shop.privacy.erasure import Erased, erase
from shop.privacy.export import export
from storage import audit, audit_search, verification
from storage.verification import Verification

router = APIRouter(tags=["Oversight"])
Head = Annotated[str | None, Query(max_length=200, description="An earlier export of the head.")]
Days = Annotated[int, Query(ge=1, le=366)]


class Search(audit_search.Filter):
    conversation: Name | None = None
    limit: int = Field(default=200, ge=1, le=1000)


class Subject(Body):
    # In the body, to keep it out of proxies' logs.
    customer: Name = Field(description="Their email address, or one of their order numbers.")


@router.get("/audit")
def read_audit_trail(site: TheSite, wanted: Annotated[Search, Query()]) -> Items[Entry]:
    """A conversation's whole trail, oldest first; or else the latest entries that fit, newest first."""
    with site.database.read() as db:
        chat = wanted.conversation
        entries = audit_search.trail(db, chat) if chat else audit_search.latest(db, wanted, wanted.limit)
    return Items(items=[Entry(**entry) for entry in entries])


@router.get("/audit/head")
def export_head(site: TheSite) -> dict[str, str]:
    with site.database.read() as db:
        return {"head": audit.head(db.connection)}


@router.get("/audit/verification")
def verify(site: TheSite, head: Head = None) -> Verification:
    """`fault` names the first entry or row that was changed, added or removed, and `rows` up to 100 such rows."""
    with site.database.read() as db:
        return verification.verify(db, head)


@router.get("/dashboard")
def read_dashboard(site: TheSite, days: Days = 30) -> Dashboard:
    with site.database.read() as db:
        return dashboard(db, days)


@router.post("/customers/export")
def export_customer(body: Subject, site: TheSite, staff: Admin) -> dict[str, Any]:
    with site.database.write() as db:
        return export(db, body.customer.strip(), staff.name)


@router.post("/customers/erasure")
def erase_customer(body: Subject, site: TheSite, staff: Admin) -> Erased:
    """It can't be undone."""
    return erase(site.database, site.home, site.email_from, body.customer.strip(), staff.name)
