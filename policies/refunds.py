"""What a return is worth, what it costs and where the money goes."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import compress

from policies.eligibility import Hearing
from policies.money import allocate, nearest_minor, percent_of, to_decimal, value_of_units
from policies.orders import Order, Payment, Value
from policies.returns import Item, ReturnedLine
from policies.rules import Approval, Clause, Fee, LineRule, RefundTo, Rule, Rules


class Adjustment(Value):
    """An amount beside the goods, and the rule behind it."""

    name: str
    amount: int
    clause: Clause
    percent: Decimal | None = None


class Payout(Payment):
    # The payment's place in the order.
    index: int


class Quote(Value):
    lines: tuple[ReturnedLine, ...]
    shipping: Adjustment | None
    # Held back because that much of the order was never charged, or was refunded in the shop's own system.
    already_refunded: int
    fees: tuple[Adjustment, ...]
    refund: int
    refund_to: RefundTo
    payouts: tuple[Payout, ...]
    # The rule that lets the customer keep the goods.
    keep: Rule | None
    withdrawal: bool
    needs_approval: bool
    approval: Rule | None

    @property
    def tax(self) -> int:
        return sum(line.tax for line in self.lines)


def priced(order: Order, item: Item) -> ReturnedLine:
    """A share of what is left of the line, so that any series of returns adds up to what was paid."""
    line = order.line(item.line)
    claim, left = order.claim(line), order.units_left(line)
    value, tax = (
        value_of_units(max(0, rest), left, item.quantity)
        for rest in (line.paid - claim.value, line.tax + line.included_tax - claim.tax)
    )
    return ReturnedLine(**item.model_dump(), value=value, tax=tax)


def credit_only_rule(hearings: Sequence[Hearing], rules: Rules) -> LineRule | None:
    return next((rule for rule in rules.credit_only if any(one.applies(rule) for one in hearings)), None)


def refund_methods(hearings: Sequence[Hearing], rules: Rules) -> tuple[RefundTo, ...]:
    if credit_only_rule(hearings, rules) or any(one.exception and one.exception.credit_only for one in hearings):
        return ("store_credit",)
    is_owed_money = all(one.is_withdrawal for one in hearings) and "original" not in rules.refund_to
    return ("original", *rules.refund_to) if is_owed_money else rules.refund_to


def quote_return(order: Order, hearings: Sequence[Hearing], refund_to: RefundTo, rules: Rules, now: datetime) -> Quote:
    lines = [priced(order, one.item) for one in hearings]
    goods, shipping = sum(line.value for line in lines), _shipping(order, hearings, rules)
    gross = goods + (shipping.amount if shipping else 0)
    refund, fees = min(gross, order.unrefunded), []
    keep = next(
        (
            rule
            for rule in rules.keep_item
            if to_decimal(goods + order.ledger.kept, order.currency) < rule.value_under
            and all(rule.applies(one.subject) for one in hearings)
        ),
        None,
    )
    for fee in () if keep else rules.fees:
        if fee.refund_to in (None, refund_to) and (amount := min(refund, _fee(fee, order, hearings, lines))):
            fees.append(Adjustment(name=fee.name, amount=amount, percent=fee.percent, clause=fee.clause))
            refund -= amount
    approval = next((rule for rule in rules.approvals if _needs(rule, order, hearings, refund, now)), None)
    # An earlier refund may have been for these very units, and an earlier rejection mustn't be undone by asking again.
    needs_a_look = order.ledger.in_doubt or order.ledger.was_rejected(line.line for line in lines)
    return Quote(
        lines=tuple(lines),
        shipping=shipping,
        already_refunded=max(0, gross - order.unrefunded),
        fees=tuple(fees),
        refund=refund,
        refund_to=refund_to,
        payouts=payouts(order, refund) if refund_to == "original" else (),
        keep=_cited(keep),
        withdrawal=any(one.is_withdrawal for one in hearings),
        needs_approval=needs_a_look or approval is not None,
        approval=_cited(approval),
    )


def payouts(order: Order, refund: int) -> tuple[Payout, ...]:
    """Money goes back the way it came, in proportion to what each payment has left, so none gets more than it gave."""
    left = [max(0, one.amount - order.ledger.payouts.get(index, 0)) for index, one in enumerate(order.payments)]
    shares = allocate(refund, left) if left else []
    return tuple(
        Payout(**order.payments[index].model_dump() | {"amount": share}, index=index)
        for index, share in enumerate(shares)
        if share
    )


def _shipping(order: Order, hearings: Sequence[Hearing], rules: Rules) -> Adjustment | None:
    """The most generous rule that fits."""
    coming = {one.item.line: one.item.quantity for one in hearings}
    is_whole = all(coming.get(line.id, 0) >= order.units_left(line) for line in order.lines)
    offers: list[tuple[Rule, Decimal | None]] = []
    for rule in rules.shipping_refunds:
        fitting = [rule.applies(one.subject) for one in hearings]
        if (is_whole and all(fitting)) if rule.whole_order else any(fitting):
            offers.append((rule, rule.up_to))
    if rules.eu_withdrawal and is_whole and all(one.is_withdrawal for one in hearings):
        offers.append((rules.eu_withdrawal, rules.eu_withdrawal.standard_delivery))
    best = None
    for offer, cap in offers:
        whole = order.shipping if cap is None else min(order.shipping, nearest_minor(cap, order.currency))
        if whole - order.ledger.shipping > (best.amount if best else 0):
            best = Adjustment(name=offer.name, amount=whole - order.ledger.shipping, clause=offer.clause)
    return best


def _fee(fee: Fee, order: Order, hearings: Sequence[Hearing], lines: Sequence[ReturnedLine]) -> int:
    charged = [one.applies(fee) and not (one.exception and one.exception.waives_fees) for one in hearings]
    matching = list(compress(lines, charged))
    if fee.percent is not None:
        return percent_of(sum(line.value for line in matching), fee.percent)
    amount = nearest_minor(fee.amount or Decimal(0), order.currency)
    if fee.per == "unit":
        return amount * sum(line.quantity for line in matching)
    return amount if matching and not any(fee.waived(one.subject) for one in hearings) else 0


def _needs(rule: Approval, order: Order, hearings: Sequence[Hearing], refund: int, now: datetime) -> bool:
    recent = [one for one in order.ledger.returns if now - one.at <= timedelta(rule.within_days)]
    refunded = refund + sum(one.refund for one in recent if one.currency == order.currency)
    limits = (
        # Splitting a return in two doesn't get it under the limit.
        (rule.refund_over, to_decimal(refund + order.ledger.refunds, order.currency)),
        (rule.customer_returns_over, len(recent) + 1),
        (rule.customer_refunds_over, to_decimal(refunded, order.currency)),
    )
    return any(one.applies(rule) for one in hearings) and all(limit is None or found > limit for limit, found in limits)


def _cited(rule: Rule | None) -> Rule | None:
    return rule and Rule(name=rule.name, clause=rule.clause)
