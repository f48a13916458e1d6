"""Sending goods back for a refund."""

from typing import Any

from pydantic import BaseModel

from policies.decisions import book, decide
from policies.money import to_decimal
from policies.orders import Order
from shop import returns
from storage.actions import Action
from tools.case import Case
from tools.contract import AwaitingApproval, Context
from tools.flow import Flow
from tools.plans import Declined, Instead, Notes, Say, Terms
from tools.slots import eligibility, money, once
from tools.slots.eligibility import Photos
from tools.slots.lines import Lines, Picked
from tools.slots.money import Destination


class Return(Flow):
    """Book a return and record the refund that is due."""

    name, topic, word, consent, is_about_goods = "create_return", "return", "return", "return", True
    follows_the_last_order, needs_rules = False, True

    class Slots(BaseModel):
        lines: Lines = Picked()
        refund_to: Destination = None
        photos: Photos = []
        wants_it_elsewhere: bool | None = None

    def suits(self, order: Order) -> bool:
        return eligibility.has_goods_to_send(order)

    def plan(self, case: Case, slots: Slots, notes: Notes) -> Terms:
        order = case.order
        if case.can_take_off_items and slots.lines.picks and not slots.lines.covers(order):
            if not all(pick.reason == "fit" for pick in slots.lines.picks.values()):  # or else another size may do
                slots.lines.take_off()
            raise Instead("change_items")
        items = eligibility.eligible_items(case, "return", slots.lines, notes)
        photos = eligibility.settle_photos(case, "return", items, slots.photos, notes)
        if slots.wants_it_elsewhere:
            money.say_where_money_can_go(case, notes, has_credit="store_credit" in case.rules.refund_to)
        wish, slots.refund_to, slots.wants_it_elsewhere = slots.refund_to, None, None
        refund_to = money.settle_refund_to(case, items, wish, notes)
        slots.refund_to = wish if wish == refund_to else None
        decision = decide(petition := case.petition("return", items, refund_to), case.rules)
        if (quote := decision.quote) is None:
            raise Declined
        notes.cite(quote.shipping, *quote.fees, quote.keep, quote.approval)
        once.warn(case, notes)
        arguments = {
            "order": order.number,
            "lines": [item.model_dump(exclude={"replacement"}) for item in items],
            "refund": str(to_decimal(quote.refund, order.currency)),
            "refund_to": refund_to,
            "needs_approval": quote.needs_approval,
            "keep_item": quote.keep is not None,
        }
        reasons = {item.line: Say("reason", reason=item.reason) for item in items if item.reason}
        return Terms(
            arguments | photos,
            Say("return_summary", order=order, quote=quote, reasons=reasons),
            items=items,
            refund=quote.refund,
            refund_to=refund_to,
            quote=quote,
            facts=["fee" if quote.fees else "no_fee", *(["keep"] if quote.keep else [])],
            verdict=(petition, decision),
        )

    def commit(self, context: Context, case: Case, terms: Terms) -> Any:
        order, number = case.order, returns.new_number(context.db)
        petition = case.petition("return", terms.items, terms.refund_to)
        record = book(petition, terms.quote, case.rules, number, context.idempotency_key)
        returns.open_return(context.db, order, record)
        tax = to_decimal(sum(line.tax for line in record.lines), order.currency)
        result = {"number": number, "refund": terms.arguments["refund"], "tax": tax, "currency": order.currency}
        return AwaitingApproval(result) if record.status == "awaiting_approval" else result

    def undo(self, action: Action) -> tuple[str, dict[str, Any]]:
        return "withdraw_return", {"number": action.result["number"]}
