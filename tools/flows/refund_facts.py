"""Questions about money that is coming back."""

from pydantic import BaseModel

from policies.orders import Order
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes


class RefundStatus(Flow):
    """Say how an earlier return or refund is getting on."""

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


class Fees(Flow):
    """Explain the fees in the refund on screen."""

    name, topic, writes = "explain_fees", "policy_question", False

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        if case.on_screen and case.on_screen.difference is not None:
            notes.say("only_the_difference")
            return
        fees = case.on_screen.quote.fees if case.on_screen and case.on_screen.quote else ()
        notes.say("explain_fees", fees=fees, currency=case.order.currency)
        notes.cite(*fees)
        if case.on_screen and case.on_screen.quote and case.order.shipping and not case.on_screen.quote.shipping:
            notes.say("shipping_not_refunded", order=case.order)
