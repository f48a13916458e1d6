"""What a return is worth, what it costs and where the money goes."""

from collections.abc import Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal

from policies.eligibility import Item, Verdict, assumed, check_item
from policies.money import allocate, percent_of, to_decimal, value_of_units
from policies.orders import Order, Payment, Value
from policies.rules import Clause, Fee, LineRule, RefundTo, Rules


class Charge(Value):
    name: str
    amount: int
    percent: Decimal | None
    clause: Clause


class Quote(Value):
    values: dict[str, int]
    fees: tuple[Charge, ...]
    # Held back because that much of the order was never charged, or was refunded in the shop's own system.
    already_refunded: int
    refund: int
    refund_to: RefundTo
    payouts: tuple[Payment, ...]
    needs_approval: bool


def value_of(order: Order, item: Item) -> int:
    """A share of what is left of the line, so that any series of returns adds up to what was paid."""
    line = order.line(item.line)
    return value_of_units(max(0, line.paid - order.claim(line).value), order.units_left(line), item.quantity)


def credit_only_rule(order: Order, items: Sequence[Item], rules: Rules) -> LineRule | None:
    for rule in rules.credit_only:
        if any(rule.applies(order, order.line(item.line), *assumed(item, rules)) for item in items):
            return rule
    return None


def refund_methods(order: Order, items: Sequence[Item], rules: Rules) -> tuple[RefundTo, ...]:
    return ("store_credit",) if credit_only_rule(order, items, rules) else rules.refund_to


def quote_return(order: Order, items: Sequence[Item], refund_to: RefundTo, rules: Rules) -> Quote:
    values = {item.line: value_of(order, item) for item in items}
    already_refunded = max(0, sum(values.values()) - order.unrefunded)
    refund = sum(values.values()) - already_refunded
    fees = []
    for fee in rules.fees:
        if fee.refund_to in (None, refund_to) and (amount := min(refund, _fee(fee, order, items, values, rules))):
            fees.append(Charge(name=fee.name, amount=amount, percent=fee.percent, clause=fee.clause))
            refund -= amount
    return Quote(
        values=values,
        fees=tuple(fees),
        already_refunded=already_refunded,
        refund=refund,
        refund_to=refund_to,
        payouts=payouts(order, refund) if refund_to == "original" else (),
        # An earlier refund may have been for these very units, and only a person can tell.
        needs_approval=order.refunded > 0 or _over_limit(order, refund, rules),
    )


def judge_return(
    order: Order, items: Sequence[Item], refund_to: RefundTo, rules: Rules, now: datetime
) -> tuple[list[Verdict], Quote | None]:
    """Each line's verdict, and the quote if every line may come back."""
    verdicts = [check_item(order, item, rules, now) for item in items]
    if any(verdict.outcome != "eligible" for verdict in verdicts):
        return verdicts, None
    quote = quote_return(order, items, refund_to, rules)
    if quote.needs_approval:
        waiting: dict[str, object] = {"outcome": "needs_approval", "ground": "approval"}
        if rules.approval and _over_limit(order, quote.refund, rules):
            waiting |= {"rule": rules.approval.name, "clause": rules.approval.clause}
        verdicts = [verdict.model_copy(update=waiting) for verdict in verdicts]
    return verdicts, quote


def payouts(order: Order, refund: int) -> tuple[Payment, ...]:
    """Money goes back the way it came, in proportion."""
    shares = allocate(refund, [payment.amount for payment in order.payments]) if order.payments else []
    return tuple(
        payment.model_copy(update={"amount": share})
        for payment, share in zip(order.payments, shares, strict=True)
        if share
    )


def _over_limit(order: Order, refund: int, rules: Rules) -> bool:
    return rules.approval is not None and to_decimal(refund, order.currency) > rules.approval.refund_over


def _fee(fee: Fee, order: Order, items: Sequence[Item], values: dict[str, int], rules: Rules) -> int:
    cases = {item.line: (order, order.line(item.line), *assumed(item, rules)) for item in items}
    matching = [line for line, case in cases.items() if fee.applies(*case)]
    if fee.percent is not None:
        return percent_of(sum(values[line] for line in matching), fee.percent)
    if fee.amount is None or not matching or any(fee.waived(*case) for case in cases.values()):
        return 0
    return int((fee.amount / to_decimal(1, order.currency)).to_integral_value(ROUND_HALF_UP))
