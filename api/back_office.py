"""What staff can read: actions, handoffs and the audit trail."""

from typing import Any

from fastapi import APIRouter, Depends
from pydantic import AwareDatetime, BaseModel

from api.fields import Items, Limit, Name, Offset
from api.site import TheSite, require_staff
from commerce import handoffs
from commerce.handoffs import Handoff
from storage import actions, audit
from storage.actions import Action

router = APIRouter(prefix="/v1", tags=["Back office"], dependencies=[Depends(require_staff)])


class AuditEntry(BaseModel):
    seq: int
    at: AwareDatetime
    kind: str
    payload: dict[str, Any] | None


@router.get("/actions")
def list_actions(
    site: TheSite, conversation: Name | None = None, limit: Limit = 200, offset: Offset = 0
) -> Items[Action]:
    """Oldest first."""
    with site.database.read() as db:
        return Items(items=actions.search(db, conversation, limit, offset))


@router.get("/handoffs")
def list_handoffs(site: TheSite, limit: Limit = 200, offset: Offset = 0) -> Items[Handoff]:
    """Conversations that wait for a person, longest wait first."""
    with site.database.read() as db:
        return Items(items=handoffs.waiting(db, limit, offset))


@router.get("/audit")
def read_audit_trail(site: TheSite, conversation: Name) -> Items[AuditEntry]:
    """A conversation's checks, retrievals, verdicts, proposals, confirmations and tool calls."""
    with site.database.read() as db:
        return Items(items=[AuditEntry(**entry) for entry in audit.trail(db.connection, conversation)])
