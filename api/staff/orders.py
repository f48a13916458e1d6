"""Orders as they change, what the rules say of them, and each step of a return."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from agent import desk
from api.access import Admin, Handler
from api.fields import Items, Limit, Name, Offset, Prose
from api.site import TheSite
from commerce import explanations, returns, rule_sets
from commerce.imports import native, saving
from commerce.return_views import ReturnView
from policies.conditions import Reason
from policies.orders import Goodwill, lookup_key
from policies.returns import Status
from policies.rules import RefundTo
from storage import orders
from storage.returns import search

router = APIRouter(tags=["Orders and returns"])


class Update(native.OrderRecord):
    """An order as in the import file. `customer` is a known id, or the customer in full."""

    number: str = ""


class Saved(BaseModel):
    number: str
    created: bool


class Step(BaseModel):
    status: Literal["approved", "rejected", "received", "refunded", "replaced"]
    note: Prose | None = None


class Grant(BaseModel):
    lines: list[Name] = Field(min_length=1)
    note: Prose = Field(description="Why. The customer doesn't see it.")
    days: int = Field(default=14, ge=1, le=365)
    waives_fees: bool = False


@router.put("/orders/{number}")
def put_order(number: Name, body: Update, site: TheSite, staff: Admin) -> Saved:
    """Add an order, or replace what is known of it. Its returns stay as they are."""
    if body.number and lookup_key(body.number) != lookup_key(number):
        raise HTTPException(422, f"The address is for order {number}, but the body for {body.number}.")
    body.number = body.number or number
    with site.database.write() as db:
        zone = rule_sets.in_force(db, db.now).rules.timezone
        order, before = native.read_order(body, lambda id: orders.get_customer(db, id), zone), orders.get(db, number)
        if not isinstance(body.customer, str) and (known := orders.get_customer(db, body.customer.id)):
            order = order.model_copy(
                update={"customer": known.model_copy(update=body.customer.model_dump(exclude_unset=True))}
            )
        saving.save(db, [order])
        states = [one and {"status": one.status, "paid": one.paid, "refunded": one.refunded} for one in (before, order)]
        is_same = before is None or before.customer == order.customer
        db.audit("import", {"order": body.number, "by": staff.name, "from_and_to": states, "same_customer": is_same})
    return Saved(number=body.number, created=before is None)


@router.get("/orders/{number}/eligibility")
def check_eligibility(
    number: Name,
    site: TheSite,
    reason: Reason | None = None,
    fact: Annotated[list[Name] | None, Query(description="Each fact that is true, such as `opened`.")] = None,
    refund_to: RefundTo | None = None,
) -> explanations.Explanation:
    """What the rules say of returning all that is left of the order. Nothing is booked."""
    with site.database.read() as db:
        facts = dict.fromkeys(fact or (), "yes")
        return explanations.explain(db, explanations.Question(number, {}, reason, facts, refund_to))


@router.post("/orders/{number}/exceptions")
def grant_exception(number: Name, body: Grant, site: TheSite, staff: Handler) -> dict[str, Goodwill]:
    """Let lines come back that the rules refuse. The customer is told, and still confirms the return in chat."""
    with site.database.write() as db:
        terms = body.lines, staff.name, body.note, body.days
        return desk.grant_exception(
            db, site.agent.services.wordings, number, *terms, waives_fees=body.waives_fees
        ).exceptions


@router.get("/returns")
def list_returns(
    site: TheSite, status: Annotated[list[Status] | None, Query()] = None, limit: Limit = 200, offset: Offset = 0
) -> Items[ReturnView]:
    """Oldest first. Those that are `received` are the refunds due."""
    with site.database.read() as db:
        found = search(db, status or (), limit, offset)
        return Items(items=[returns.view_of(db, one.number) for one in found])


@router.get("/returns/{number}")
def read_return(number: Name, site: TheSite) -> ReturnView:
    with site.database.read() as db:
        return returns.view_of(db, number)


@router.post("/returns/{number}/status")
def move_return(number: Name, body: Step, site: TheSite, staff: Handler) -> ReturnView:
    """Record the next step. The customer is told, with the note. No money moves."""
    with site.database.write() as db:
        returns.move(db, number, body.status, staff.name, body.note or "")
        return returns.view_of(db, number)
