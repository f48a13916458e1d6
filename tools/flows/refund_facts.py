"""Questions about money that is coming back."""

from collections import Counter
from decimal import Decimal

from pydantic import BaseModel

from policies.money import to_minor
from policies.orders import Order
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes, Say


class RefundStatus(Flow):
    name, topic, word, writes = "refund_status", "refund_status", "refund_status", False

    def suits(self, order: Order) -> bool:
        return bool(order.claims or order.refunded) or order.status == "cancelled"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        order = case.order
        for record in case.returns:
            notes.say("claim_status" if record.terms.problem else "return_status", record=record, order=order)
            notes.slips.append(record.number)
        if order.status == "cancelled" or order.refunded:
            notes.say("order_refund_status", order=order)
        elif not case.returns:
            notes.say("no_returns", order=order)
            notes.offers_a_person = True


class RefundTotal(Flow):
    """What this conversation's actions come to."""

    name, topic, writes, needs = "refund_total", "refund_status", False, "customer"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        done = [one for one in case.actions if one.status in ("succeeded", "awaiting_approval")]
        withdrawn, totals = {one.result["number"] for one in done if one.tool == "withdraw_return"}, Counter[str]()
        for result in (one.result for one in done if one.amount is not None):
            refund = 0 if result.get("number") in withdrawn else to_minor(Decimal(result["refund"]), result["currency"])
            totals[result["currency"]] += refund
        notes.say("refund_total", amounts=[Say("amount", minor=total, currency=one) for one, total in totals.items()])


class Fees(Flow):
    """Why the refund on screen is what it is."""

    name, topic, writes = "explain_fees", "policy_question", False

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        fees = case.on_screen.quote.fees if case.on_screen and case.on_screen.quote else ()
        notes.say("explain_fees", fees=fees, currency=case.order.currency)
        notes.cite(*fees)
