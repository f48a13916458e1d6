"""Who is asking, and which orders they may see."""

from pydantic import BaseModel, field_serializer

from policies.orders import Order
from shop import identity, outbox
from shop.identity import Identity, Outcome
from storage import codes, orders
from tools.contract import Context, local_tool


class Check(BaseModel):
    outcome: Outcome
    identity: Identity


class Found(BaseModel):
    orders: list[Order]

    @field_serializer("orders")
    def _numbers(self, found: list[Order]) -> list[str]:
        """The audit trail notes which orders were opened, not a copy of each."""
        return [order.number for order in found]


@local_tool(writes=False, needs="nothing", once=True, secret=("code",))
def verify_identity(context: Context, number: str = "", email: str = "", postcode: str = "", code: str = "") -> Check:
    """Check an order number with its email address or postcode, or an emailed code."""
    known = context.identity
    outcome: Outcome
    if code:
        outcome, address = codes.check(context.db, context.conversation, code)
        return Check(
            outcome=outcome, identity=Identity(email=address, orders=known.orders, method="code") if address else known
        )
    outcome, order = identity.check_order(context.db, context.conversation, number, email, postcode)
    if order:
        known = Identity(email=known.email, orders=(*known.orders, order.number), method=known.method or "order")
    return Check(outcome=outcome, identity=known)


@local_tool(writes=False, needs="nothing", once=True)
def email_alone(context: Context, email: str) -> Check:
    """Take an email address as proof. Anyone who knows the address gets in, so a shop has to turn this on."""
    outcome, address = identity.check_email(context.db, context.conversation, email)
    return Check(
        outcome=outcome, identity=Identity(email=address, method="email_alone") if address else context.identity
    )


@local_tool(writes=False, needs="nothing", once=True)
def name_and_postcode(context: Context, words: str, postcode: str) -> Check:
    """Take a full name with its postcode as proof. Any neighbour gets in, so a shop has to turn this on."""
    outcome, address = identity.check_name(context.db, context.conversation, words, postcode)
    return Check(
        outcome=outcome, identity=Identity(email=address, method="name_and_postcode") if address else context.identity
    )


@local_tool(writes=False, needs="nothing", once=True, secret=("subject", "body"))
def send_code(context: Context, email: str, subject: str, body: str) -> int:
    """Email a one-time code, in place of `{code}`, if the address has ordered.

    Returns the code's length whether or not it has, or 0 if the conversation has asked for too many.
    """
    letter = codes.issue(context.db, context.conversation, email.casefold())
    if letter and (customer := orders.customer_by_email(context.db, email)):
        outbox.queue(context.db, context.conversation, customer.email, subject, body, letter)
    return letter.length if letter else 0


@local_tool(writes=False, needs="customer")
def look_up_orders(
    context: Context, numbers: tuple[str, ...] = (), products: bool = False, older_too: bool = False
) -> Found:
    """The customer's recent orders, and those of `numbers` that are theirs. `products` has a backend's fetched too."""
    known = context.identity
    found = orders.recent(context.db, known.email, (*known.orders, *numbers), older_too=older_too)
    return Found(orders=list(filter(known.opens, found)))


TOOLS = (verify_identity, send_code, look_up_orders)
WEAK_IDENTITY = {tool.name: tool for tool in (email_alone, name_and_postcode)}
