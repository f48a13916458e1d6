"""The tools that change an order. Each decides again, under the order's lock, and acts only on what was shown."""

from decimal import Decimal
from typing import Any

from commerce import returns, rule_sets, webhooks
from policies.eligibility import Item, check_item
from policies.exchanges import price_difference, replacements
from policies.money import to_decimal
from policies.refunds import judge_return, refund_methods
from policies.rules import RefundTo
from storage import orders
from tools.contract import AwaitingApproval, Context, Refusal, tool


@tool(local=True)
def create_return(
    context: Context, lines: list[Item], refund: Decimal, refund_to: RefundTo, needs_approval: bool = False
) -> dict[str, Any] | AwaitingApproval:
    """Book a return and record the refund that is due."""
    db, order = context.db, context.order
    rule_set = rule_sets.in_force(db, order.placed_at)
    _require_distinct(lines)
    verdicts, quote = judge_return(order, lines, refund_to, rule_set.rules, db.now)
    db.audit(
        "verdict",
        {"order": order, "rules": rule_set.version, "verdicts": verdicts, "quote": quote},
        context.conversation,
    )
    if quote is None or refund_to not in refund_methods(order, lines, rule_set.rules):
        raise Refusal("the rules no longer allow this return")
    if (to_decimal(quote.refund, order.currency), quote.needs_approval) != (refund, needs_approval):
        raise Refusal("the refund has changed since it was shown")
    record = returns.open_return(db, order, lines, context.idempotency_key, quote)
    result = {"number": record.number, "refund": refund, "currency": order.currency}
    return AwaitingApproval(result) if quote.needs_approval else result


@tool(local=True)
def create_exchange(context: Context, lines: list[Item], difference: Decimal) -> dict[str, Any]:
    """Book an exchange for other variants of the same products."""
    db, order = context.db, context.order
    rule_set = rule_sets.in_force(db, order.placed_at)
    _require_distinct(lines)
    verdicts = [check_item(order, item, rule_set.rules, db.now, priced=False) for item in lines]
    db.audit("verdict", {"order": order, "rules": rule_set.version, "verdicts": verdicts}, context.conversation)
    if not rule_set.rules.exchanges or any(verdict.outcome != "eligible" for verdict in verdicts):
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
    record = returns.open_return(db, order, lines, context.idempotency_key, None)
    return {"number": record.number, "difference": difference, "currency": order.currency}


@tool(local=True)
def cancel_order(context: Context, refund: Decimal) -> dict[str, Any]:
    """Cancel an order that hasn't shipped, and record the refund that is due."""
    order = context.order
    if order.status != "pending" or not rule_sets.in_force(context.db, order.placed_at).rules.cancellations:
        raise Refusal(f"the order is {order.status} and can't be cancelled")
    if to_decimal(order.unrefunded, order.currency) != refund:
        raise Refusal("the refund has changed since it was shown")
    orders.cancel(context.db, order)
    webhooks.queue(context.db, "order.cancelled", {"order": order.number, "refund": refund, "currency": order.currency})
    return {"refund": refund, "currency": order.currency}


@tool(local=True)
def withdraw_return(context: Context, number: str) -> dict[str, Any]:
    """Call off a return or exchange that the shop hasn't received, which frees its units."""
    live = {record.number: record for record in returns.of_order(context.db, context.order) if record.is_live}
    if number not in live:
        raise Refusal(f"{number} isn't an open return of this order")
    returns.withdraw(context.db, live[number])
    return {"number": number}


def _require_distinct(items: list[Item]) -> None:
    if not items or len({item.line for item in items}) < len(items):
        raise Refusal("name each line once")
