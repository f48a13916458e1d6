"""Goods that weren't in the parcel, or a parcel that never came. Nothing is sent back, so staff approve each one."""

from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import BaseModel

from policies.deadlines import day_of, start_of
from policies.decisions import book, with_terms
from policies.exchanges import same_again
from policies.money import to_decimal
from policies.orders import Order
from policies.refunds import payouts, priced
from policies.returns import Item
from policies.rules import Claims
from shop import returns
from storage.actions import Action
from tools.case import Case
from tools.contract import AwaitingApproval, Context
from tools.flow import Flow
from tools.plans import Declined, ForAPerson, Instead, Need, Notes, Option, Say, Terms
from tools.slots import eligibility
from tools.slots import lines as lines_slot
from tools.slots.eligibility import Photos
from tools.slots.lines import ALL_UNITS, Lines, Picked
from tools.slots.slot import Is

REMEDIES = ("refund", "replacement")


class Claim(Flow):
    """Claim for goods that didn't arrive."""

    name, topic, is_about_goods = "create_claim", "claim", True

    class Slots(BaseModel):
        # "lost" is by the customer, after it came.
        problem: Literal["missing", "not_received", "lost"] = "missing"
        lines: Lines = Picked()
        remedy: Annotated[Literal["refund", "replacement"] | None, Is("remedy")] = None
        photos: Photos = []

    def suits(self, order: Order) -> bool:
        return eligibility.has_goods_to_send(order)

    def plan(self, case: Case, slots: Slots, notes: Notes) -> Terms:
        order, rule = case.order, case.rules.claims
        _refuse_if_none_can_be_made(case, slots, notes)
        items = _items(case, slots, notes)
        if rule is None or self.name in case.unavailable or order.ledger.in_doubt:
            raise ForAPerson
        value = min(sum(priced(order, item).value for item in items), order.unrefunded)
        remedy = _remedy(case, slots, items, value, notes)
        refund = value if remedy == "refund" else 0
        arguments = {
            "order": order.number,
            "lines": [item.model_dump(include={"line", "quantity"}) for item in items],
            "problem": slots.problem,
            "remedy": remedy,
            "refund": str(to_decimal(refund, order.currency)),
        }
        notes.cite(rule)
        shown = {"problem": slots.problem, "remedy": remedy, "refund": refund, "payouts": payouts(order, refund)}
        return Terms(
            arguments | ({"photos": slots.photos} if slots.photos else {}),
            Say("create_claim_summary", order=order, items=items, **shown),
            items=items,
            refund=refund if remedy == "refund" else None,
            values={"remedy": remedy},
            facts=["no_fee", f"claim_{remedy}"],
        )

    def commit(self, context: Context, case: Case, terms: Terms) -> Any:
        order, number, refund = case.order, returns.new_number(context.db), terms.refund
        is_refund = refund is not None
        items = [
            one if is_refund else one.model_copy(update={"replacement": order.line(one.line).sku})
            for one in terms.items
        ]
        petition = case.petition("return" if is_refund else "exchange", items)
        waiting = {"status": "awaiting_approval", "expires_at": None, "refund": refund or 0}
        record = book(petition, None, case.rules, number, context.idempotency_key)
        record = record.model_copy(update=waiting | {"refund_to": "original" if is_refund else None})
        shares = {payout.index: payout.amount for payout in payouts(order, record.refund)}
        sent = () if is_refund else tuple(same_again(order, item, f"{number}-{item.line}") for item in items)
        record = with_terms(record, problem=terms.arguments["problem"], keep=True, payouts=shares, sent=sent)
        returns.open_return(context.db, order, record)
        return AwaitingApproval({"number": number, "refund": terms.arguments["refund"], "currency": order.currency})

    def undo(self, action: Action) -> tuple[str, dict[str, Any]]:
        return "withdraw_return", {"number": action.result["number"]}


def _refuse_if_none_can_be_made(case: Case, slots: Claim.Slots, notes: Notes) -> None:
    order = case.order
    if not any(map(order.has_arrived, order.lines)):
        raise Instead("order_status")
    if slots.problem == "lost":
        notes.say("create_claim_lost")
        raise Declined
    if not eligibility.has_goods_to_send(order):
        raise Instead("refund_status")


def _items(case: Case, slots: Claim.Slots, notes: Notes) -> list[Item]:
    order, lines = case.order, slots.lines
    if slots.problem == "not_received" and not lines.has_kept_some:
        # Whatever they name, the whole parcel is gone. Where there were several, the goods say which.
        parcels = {line.delivered_at for line in order.lines if line.id in lines.picks}
        gone = [line for line in order.lines if order.has_arrived(line) and order.units_left(line)]
        lines.picks = {}
        lines.take([line for line in gone if line.delivered_at in parcels] or gone, quantity=ALL_UNITS)
    lines_slot.settle_which(order, lines, "create_claim_which", "claim")
    for line in map(order.line, lines.picks):
        if not (order.has_arrived(line) and order.units_left(line)):
            notes.say("create_claim_not_for_this", name=line.title, is_on_its_way=not order.has_arrived(line))
            raise Declined
        _require_in_time(case, case.rules.claims, line.id, notes)
    lines_slot.settle_quantities(order, lines.picks, notes, "create_claim_how_many", "claim")
    return [lines_slot.item_of(order, line, pick) for line, pick in lines.picks.items()]


def _require_in_time(case: Case, rule: Claims | None, line: str, notes: Notes) -> None:
    delivered, _ = start_of("delivery", case.order, case.order.line(line), case.rules)
    if rule and day_of(case.now, case.rules) > (deadline := delivered + timedelta(rule.days)):
        notes.say("create_claim_too_late", days=rule.days, delivered=delivered, deadline=deadline)
        notes.cite(rule)
        raise Declined


def _remedy(case: Case, slots: Claim.Slots, items: list[Item], value: int, notes: Notes) -> str:
    lines = [case.order.line(item.line) for item in items]
    variants = [(line, one) for line in lines if (product := case.product_of(line)) for one in product.variants]
    if sold_out := [line.title for line, one in variants if one.sku == line.sku and not one.in_stock]:
        if slots.remedy == "replacement" or notes.is_news("sold out"):
            notes.say("create_claim_sold_out", names=sold_out)
        slots.remedy = "refund"
    if slots.remedy is None:
        options = [
            Option(Say(f"create_claim_{one}", refund=value, currency=case.order.currency), one) for one in REMEDIES
        ]
        raise Need("remedy", Say("create_claim_remedy", options=[one.label for one in options]), options)
    return slots.remedy
