"""The tools that change an order. Each decides again, under the order's lock, and acts only on what was shown."""

from decimal import Decimal
from typing import Any

from policies.decisions import Decision, Petition, decide
from policies.exchanges import price_difference, replacements
from policies.money import to_decimal, to_minor
from policies.orders import Order
from policies.returns import Item
from policies.rules import RefundTo, Rules
from shop import returns, rule_sets, webhooks
from storage import orders, updates_due
from storage.database import Session
from storage.returns import check_order
from storage.rule_sets import check as check_rules
from tools.contract import AwaitingApproval, Context, Refusal, local_tool


@local_tool()
def create_return(
    context: Context,
    lines: list[Item],
    refund: Decimal,
    refund_to: RefundTo,
    needs_approval: bool = False,
    keep_item: bool = False,
) -> dict[str, Any] | AwaitingApproval:
    """Book a return and record the refund that is due."""
    db, order = context.db, context.order
    petition = Petition(order=order, items=tuple(lines), refund_to=refund_to, at=db.now)
    rules, decision = _decide(context, petition)
    if (quote := decision.quote) is None or quote.refund_to != refund_to:
        raise Refusal("the rules no longer allow this return")
    terms = (to_decimal(quote.refund, order.currency), quote.needs_approval, quote.keep is not None)
    if terms != (refund, needs_approval, keep_item):
        raise Refusal("the refund has changed since it was shown")
    record = returns.open_return(db, petition, quote, rules, context.idempotency_key)
    tax = to_decimal(quote.tax, order.currency)
    result = {"number": record.number, "refund": refund, "tax": tax, "currency": order.currency}
    return AwaitingApproval(result) if quote.needs_approval else result


@local_tool()
def create_exchange(context: Context, lines: list[Item], difference: Decimal) -> dict[str, Any]:
    """Book an exchange for other variants of the same products."""
    db, order = context.db, context.order
    petition = Petition(order=order, kind="exchange", items=tuple(lines), at=db.now)
    rules, decision = _decide(context, petition)
    if not (rules.exchanges and decision.is_granted):
        raise Refusal("the rules no longer allow this exchange")
    owed = 0
    for item in lines:
        line = order.line(item.line)
        product = orders.product_of(db, line)
        available = {variant.sku: variant for variant in replacements(line, item, product)} if product else {}
        if item.replacement not in available:
            raise Refusal(f"{item.replacement} is no longer available")
        owed += price_difference(order, item, available[item.replacement])
    if to_decimal(owed, order.currency) != difference:
        raise Refusal("the price has changed since it was shown")
    record = returns.open_return(db, petition, None, rules, context.idempotency_key)
    return {"number": record.number, "difference": difference, "currency": order.currency}


@local_tool()
def cancel_order(context: Context, refund: Decimal) -> dict[str, Any]:
    """Cancel an order that hasn't shipped, and record the refund that is due."""
    check_cancellation(context.db, context.order, refund)
    return record_cancellation(context.db, context, refund)


@local_tool()
def withdraw_return(context: Context, number: str) -> dict[str, Any]:
    """Call off a return or exchange that the shop hasn't received, which frees its units."""
    if not any(
        one.number == number and "withdrawn" in one.moves for one in returns.of_order(context.db, context.order)
    ):
        raise Refusal(f"{number} isn't an open return of this order")
    returns.move(context.db, number, "withdrawn", "customer")
    return {"number": number}


def check_cancellation(db: Session, order: Order, refund: Decimal) -> None:
    if not (order.is_cancellable and rule_sets.in_force(db, order.placed_at).rules.cancellations):
        raise Refusal(f"the order is {order.status} and can't be cancelled")
    if to_decimal(order.unrefunded, order.currency) != refund:
        raise Refusal("the refund has changed since it was shown")


def record_cancellation(db: Session, context: Context, refund: Decimal) -> dict[str, Any]:
    order = context.order
    if orders.cancel(db, order):
        webhooks.queue(db, "order.cancelled", {"order": order.number, "refund": refund, "currency": order.currency})
        db.tally("refunds", order.currency, total=to_minor(refund, order.currency))
        updates_due.queue(db, context.idempotency_key, "created")
    return {"refund": refund, "currency": order.currency}


def _decide(context: Context, petition: Petition) -> tuple[Rules, Decision]:
    if not petition.items or len({item.line for item in petition.items}) < len(petition.items):
        raise Refusal("name each line once")
    rule_set = rule_sets.in_force(context.db, petition.order.placed_at)
    check_rules(context.db)
    check_order(context.db, petition.order.number)
    decision = decide(petition, rule_set.rules)
    entry = {"action": context.idempotency_key, "rules": rule_set.version, "petition": petition, "decision": decision}
    context.db.audit("verdict", entry, context.conversation)
    return rule_set.rules, decision
