"""Calling off a return or an exchange that the shop hasn't received, which frees its units."""

from typing import Annotated, Any

from pydantic import BaseModel

from policies.orders import Order
from policies.returns import Item, Return
from shop import returns
from tools.case import Case
from tools.contract import Context
from tools.flow import Flow
from tools.plans import Declined, Need, Notes, Option, Say, Terms
from tools.slots.lines import Mentioned
from tools.slots.slot import Is


class Withdrawal(Flow):
    """Call off a return or an exchange."""

    name, topic, word, consent = "withdraw_return", "return", "withdraw", "withdraw"

    class Slots(BaseModel):
        number: Annotated[str | None, Is("return_number")] = None
        mentioned: Mentioned = []

    def suits(self, order: Order) -> bool:
        return bool(order.claims)

    def plan(self, case: Case, slots: Slots, notes: Notes) -> Terms:
        order, live = case.order, [record for record in case.returns if record.is_live]
        if not (meant := [record for record in live if _is_meant(record, slots)]):
            notes.say("no_such_return" if live else "no_returns", order=order)
            raise Declined(None)
        if not (open_ones := [record for record in meant if "withdrawn" in record.moves]):
            notes.say("too_late_to_withdraw", record=meant[-1])
            raise Declined
        if len(open_ones) > 1:
            options = [Option(Say("return_label", record=one, order=order), one.number) for one in open_ones]
            raise Need("items", Say("ask_return", options=[one.label for one in options]), options, sets="number")
        (record,) = open_ones
        return Terms(
            {"order": order.number, "number": record.number},
            Say("withdraw_summary", order=order, record=record),
            items=[Item(line=one.line, quantity=one.quantity) for one in record.lines],
            values={"number": record.number},
        )

    def commit(self, context: Context, case: Case, terms: Terms) -> Any:
        return {"number": returns.move(context.db, terms.arguments["number"], "withdrawn", "customer").number}


def _is_meant(record: Return, slots: Withdrawal.Slots) -> bool:
    if slots.number:
        return record.number == slots.number
    return not slots.mentioned or any(line.line in slots.mentioned for line in record.lines)
