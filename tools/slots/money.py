"""Where a refund goes, and which saved method pays."""

from decimal import Decimal
from typing import Annotated

from policies.money import to_decimal
from policies.orders import Payment, PaymentMethod
from policies.refunds import credit_only_rule, payouts, quote_return, refund_methods
from policies.returns import Item
from policies.rules import RefundTo
from tools.case import Case
from tools.plans import Need, Notes, Option, Say
from tools.slots.slot import Is

# The customer named a method that isn't one of theirs, so they are asked even if there is only one.
NO_SUCH_METHOD = "?"
Destination = Annotated[RefundTo | None, Is("refund_to")]
Method = Annotated[str | None, Is("payment")]


def settle_refund_to(case: Case, items: list[Item], wish: str | None, notes: Notes) -> RefundTo:
    order, rules = case.order, case.rules
    hearings = case.petition("return", items).hearings(rules)
    methods = refund_methods(hearings, rules)
    if found := next((method for method in methods if method == wish), None):
        return found
    if len(methods) > 1:
        quotes = [quote_return(order, hearings, method, rules, case.now) for method in methods]
        options = [Option(Say("refund_label", quote=quote, order=order), quote.refund_to) for quote in quotes]
        raise Need(
            "refund_method", Say("ask_refund_method", options=[one.label for one in options]), options, sets="refund_to"
        )
    rule = credit_only_rule(hearings, rules)
    if rule and rule.clause and (notes.is_news("credit only") or wish):
        notes.say("credit_only", clause=rule.clause)
        notes.cite(rule)
    elif wish:
        notes.say("only_one_method", method=methods[0])
    return methods[0]


def say_where_money_can_go(case: Case, notes: Notes, *, has_credit: bool) -> None:
    notes.say("no_other_destination", payouts=payouts(case.order, case.order.unrefunded), has_credit=has_credit)


def saved_methods(case: Case) -> dict[str, str]:
    """By id, with their labels. They are the account's, so an order number doesn't show them."""
    methods = case.customer.payment_methods if case.customer and case.holds_the_account else ()
    return {one.id: label_of(one) for one in methods}


def label_of(payment: Payment | PaymentMethod) -> str:
    return payment.label or payment.method.replace("_", " ")


def settle_method(
    case: Case,
    methods: list[PaymentMethod],
    chosen: str | None,
    amount: int,
    notes: Notes,
    slot: str = "payment_method",
) -> PaymentMethod | None:
    """One whose balance covers the amount, or None if none does."""
    labels, due = saved_methods(case), to_decimal(amount, case.order.currency)
    usable = {one.id: one for one in methods if one.balance is None or Decimal(one.balance) >= due}
    if chosen in usable and chosen:
        return usable[chosen]
    if chosen in {one.id for one in methods} and chosen:
        notes.say("balance_too_low", name=labels[chosen], amount=amount, currency=case.order.currency)
    if not usable or (len(usable) == 1 and not chosen):
        return next(iter(usable.values()), None)
    options = [Option(Say("payment", payment=one), id) for id, one in usable.items()]
    values = {"amount": amount, "currency": case.order.currency, "options": [one.label for one in options]}
    raise Need("payment_method", Say("ask_payment_method", **values), options, sets=slot)


def shown_for(case: Case, method: PaymentMethod | None, difference: int) -> Payment | PaymentMethod | None:
    """Where a difference comes from or goes, if that is known."""
    known = [one for one in case.order.payments if one.method != "unknown"]
    return method or (known[0] if difference < 0 and len(known) == 1 else None)


def settle_difference(case: Case, difference: int, chosen: str | None, notes: Notes) -> PaymentMethod | None:
    """Who has several saved methods chooses. With None, the shop settles it with the order's own payment."""
    methods = list(case.customer.payment_methods) if case.customer and len(saved_methods(case)) > 1 else []
    is_their_choice = difference > 0 or (
        case.rules.differences_to_any_method and (difference or chosen in saved_methods(case))
    )
    return settle_method(case, methods, chosen, difference, notes) if is_their_choice and methods else None
