"""Returns, and each step of one."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import Field

from api.access import Handler
from api.fields import Body, Items, Limit, Name, Offset, Prose
from api.site import TheSite
from policies.returns import Status
from shop import returns
from shop.return_views import ReturnView
from storage.returns import search

router = APIRouter(tags=["Orders and returns"])


class Step(Body):
    status: Literal["approved", "rejected", "received", "refunded", "replaced"]
    note: Prose | None = Field(default=None, description="The customer reads it.")
    seen: Status | None = Field(default=None, description="The status that you saw. If it has changed since, 409.")


@router.get("/returns")
def list_returns(
    site: TheSite, status: Annotated[list[Status] | None, Query()] = None, limit: Limit = 200, offset: Offset = 0
) -> Items[ReturnView]:
    """Oldest first. The `received` ones are the refunds due, so a list by status leaves out any that is `tampered`."""
    with site.database.read() as db:
        found = [returns.view_of(db, one.number) for one in search(db, status or (), limit, offset)]
    return Items(items=[one for one in found if not (status and one.tampered)])


@router.get("/returns/{number}")
def read_return(number: Name, site: TheSite) -> ReturnView:
    with site.database.read() as db:
        return returns.view_of(db, number)


@router.post("/returns/{number}/status")
def move_return(number: Name, body: Step, site: TheSite, staff: Handler) -> ReturnView:
    """Record the next step. The customer is told, with the note. No money moves."""
    with site.database.write() as db:
        returns.move(db, number, body.status, staff.name, body.note or "", body.seen)
        return returns.view_of(db, number)
