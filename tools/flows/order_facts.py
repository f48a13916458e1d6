"""Questions that an order's record answers."""

from pydantic import BaseModel

from policies.deadlines import delivery_day
from policies.orders import Order
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes
from tools.slots.lines import Mentioned


class Fact(Flow):
    topic, writes, answers_for_all = "order_status", False, True


class OrderStatus(Fact):
    """Say where an order is, with its tracking number."""

    name = word = "order_status"

    def suits(self, order: Order) -> bool:
        return order.status in ("pending", "shipped")

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        notes.say("order_status", order=case.order, delivered=delivery_day(case.order, case.rules))


class Contents(Fact):
    """List their orders, or what is in one."""

    name = word = "contents"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        notes.say("contents", order=_as_bought(case.order))


class Cost(Fact):
    """Say what an order or its goods cost."""

    name = "order_cost"

    class Slots(BaseModel):
        mentioned: Mentioned = []

    def plan(self, case: Case, slots: Slots, notes: Notes) -> None:
        order = _as_bought(case.order)
        lines = [line for line in order.lines if line.id in slots.mentioned]
        notes.say("order_cost", order=order, lines=lines or (order.lines if len(order.lines) > 1 else []))
        if len(lines) > 1:
            notes.say("together", minor=sum(line.paid for line in lines), currency=order.currency)
        notes.goods += [line.name for line in lines]


class PaidWith(Fact):
    """Say how an order was paid."""

    name = "order_payment"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        payments = [one for one in case.order.payments if one.method != "unknown"]
        notes.say("order_payment", order=case.order, payments=payments)


class Destination(Fact):
    """Say which address an order goes to."""

    name = "order_destination"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        # Whoever has only guessed an order's postcode mustn't learn the street.
        address = case.order.shipping_address
        notes.say("order_destination", order=case.order, address=address, is_whole=case.holds_the_account)
        notes.offers_a_person = address is None


def _as_bought(order: Order) -> Order:
    return order.model_copy(update={"lines": tuple(order.bought)})
