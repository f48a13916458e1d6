"""Questions that an order's record answers."""

from pydantic import BaseModel

from policies.deadlines import delivery_day
from policies.orders import Order
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes
from tools.slots.lines import Mentioned


class Fact(Flow):
    topic, writes = "order_status", False


class OrderStatus(Fact):
    name = word = "order_status"

    def suits(self, order: Order) -> bool:
        return order.status in ("pending", "shipped")

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        notes.say("order_status", order=case.order, delivered=delivery_day(case.order, case.rules))
        notes.offers_a_person = case.order.status == "delivered"


class Contents(Fact):
    name = word = "contents"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        notes.say("contents", order=_as_bought(case.order))


class Cost(Fact):
    name = "order_cost"

    class Slots(BaseModel):
        mentioned: Mentioned = []

    def plan(self, case: Case, slots: Slots, notes: Notes) -> None:
        order = _as_bought(case.order)
        notes.say("order_cost", order=order, lines=[line for line in order.lines if line.id in slots.mentioned])


class Destination(Fact):
    name = "order_destination"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        # Whoever has only guessed an order's postcode mustn't learn the street.
        address = case.order.shipping_address
        notes.say("order_destination", order=case.order, address=address, is_whole=case.holds_the_account)
        notes.offers_a_person = address is None


def _as_bought(order: Order) -> Order:
    return order.model_copy(update={"lines": tuple(order.bought)})
