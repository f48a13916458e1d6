"""Emails, webhooks and pushes that couldn't be sent. `GET /v1/queues` lists them."""

from fastapi import APIRouter
from pydantic import BaseModel

from api.access import Handler
from api.fields import Name
from api.site import TheSite
from shop.errors import NotFound
from storage import deliveries
from storage.deliveries import Outbox

router = APIRouter(prefix="/undelivered", tags=["Actions"])


class Queued(BaseModel):
    count: int


@router.post("/resend")
def resend_all(site: TheSite, staff: Handler) -> Queued:
    with site.database.write() as db:
        return Queued(count=sum(deliveries.resend(db, outbox, None, staff.name) for outbox in deliveries.OUTBOXES))


@router.post("/{outbox}/{id}/resend")
def resend(outbox: Outbox, id: Name, site: TheSite, staff: Handler) -> Queued:
    """It is tried for another three days."""
    with site.database.write() as db:
        return Queued(count=_found(deliveries.resend(db, outbox, id, staff.name)))


@router.delete("/{outbox}/{id}", status_code=204)
def discard(outbox: Outbox, id: Name, site: TheSite, staff: Handler) -> None:
    with site.database.write() as db:
        _found(deliveries.discard(db, outbox, id, staff.name))


def _found(count: int) -> int:
    if not count:
        raise NotFound("That isn't waiting any more: a colleague may have dealt with it.")
    return count
