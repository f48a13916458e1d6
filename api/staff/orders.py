"""Orders as they change, what the rules say of them, and exceptions to that."""

from decimal import Decimal
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import AwareDatetime, BaseModel, Field

from agent import exceptions
from api.access import Admin, Handler
from api.fields import Items, Limit, Name, Offset
from api.site import TheSite
from integrations.order_files import native, saving
from policies.conditions import Reason
from policies.money import to_decimal
from policies.orders import Goodwill, Order, OrderStatus, lookup_key
from policies.rules import RefundTo
from shop import explanations, rule_sets
from storage import orders
from storage.filters import Text

router = APIRouter(tags=["Orders and returns"])


class Update(native.OrderRecord):
    """An order as in the import file. `customer` is a known id, or the customer in full."""

    number: str = ""


class Saved(BaseModel):
    number: str
    created: bool
    left_out: bool = Field(default=False, description="It is an old order of an erased customer, and wasn't stored.")


class Listed(BaseModel):
    number: str
    status: OrderStatus
    placed_at: AwareDatetime
    name: str
    email: str
    paid: Decimal
    currency: str
    set_aside: str = Field(description="What is wrong with its rows, if an import set it aside.")


@router.get("/orders")
def list_orders(
    site: TheSite, q: Annotated[Text, Query()] = "", limit: Limit = 200, offset: Offset = 0
) -> Items[Listed]:
    """Newest first. `q` is an order's number, or part of the customer's name or address."""
    with site.database.read() as db:
        return Items(items=list(map(_listed, orders.search(db, q, limit, offset))))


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
        if saving.save(db, [order])[saving.LEFT_OUT]:
            return Saved(number=body.number, created=False, left_out=True)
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
def grant_exception(number: Name, body: exceptions.Grant, site: TheSite, staff: Handler) -> dict[str, Goodwill]:
    """Let lines come back that the rules refuse. The customer still confirms the return in chat."""
    with site.database.write() as db:
        return exceptions.grant(db, site.agent.services.wordings, number, body, staff.name)


@router.delete("/orders/{number}/exceptions/{line:path}", status_code=204)
def revoke_exception(number: Name, line: Name, site: TheSite, staff: Handler) -> None:
    with site.database.write() as db:
        exceptions.revoke(db, site.agent.services.wordings, number, line, staff.name)


def _listed(order: Order) -> Listed:
    known = {"name": order.customer.name, "email": order.customer.email, "paid": to_decimal(order.paid, order.currency)}
    return Listed.model_validate(dict(order) | known)
