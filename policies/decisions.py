"""A whole request before the rules. A petition holds every fact, so deciding it again gives the same result."""

from datetime import datetime, timedelta

from pydantic import AwareDatetime

from policies.eligibility import Hearing, Verdict, check_item, hear
from policies.orders import Order, Value, lookup_key
from policies.refunds import Quote, priced, quote_return, refund_methods
from policies.returns import Item, Kind, Return, Terms
from policies.rules import RefundTo, Rules


class Petition(Value):
    order: Order
    kind: Kind = "return"
    items: tuple[Item, ...]
    # A wish: if the rules don't allow it, the quote has the first method that they do.
    refund_to: RefundTo | None = None
    at: AwareDatetime

    def hearings(self, rules: Rules) -> list[Hearing]:
        return [hear(self.order, item, rules, self.at, self.kind) for item in self.items]


class Decision(Value):
    verdicts: tuple[Verdict, ...]
    # Only for a return of which every item may come back.
    quote: Quote | None = None

    @property
    def is_granted(self) -> bool:
        return all(verdict.outcome in ("eligible", "needs_approval") for verdict in self.verdicts)


def decide(petition: Petition, rules: Rules) -> Decision:
    order, hearings = petition.order, petition.hearings(rules)
    verdicts = tuple(check_item(order, item, rules, petition.at, petition.kind) for item in petition.items)
    if petition.kind == "exchange" or any(verdict.outcome != "eligible" for verdict in verdicts):
        return Decision(verdicts=verdicts)
    methods = refund_methods(hearings, rules)
    refund_to = next((method for method in methods if method == petition.refund_to), methods[0])
    quote = quote_return(order, hearings, refund_to, rules, petition.at)
    if quote.needs_approval:
        cited = {"rule": quote.approval.name, "clause": quote.approval.clause} if quote.approval else {}
        waiting = {"outcome": "needs_approval", "ground": "approval", **cited}
        verdicts = tuple(verdict.model_copy(update=waiting) for verdict in verdicts)
    return Decision(verdicts=verdicts, quote=quote)


def book(petition: Petition, quote: Quote | None, rules: Rules, number: str, action: str) -> Return:
    """The record of a granted petition. An exchange has no quote."""
    order, waits = petition.order, bool(quote and quote.needs_approval)
    elsewhere = {line: claim.elsewhere for line, claim in order.claims.items() if claim.elsewhere}
    terms = Terms(elsewhere=order.ledger.elsewhere, units_elsewhere=elsewhere)
    if quote:
        agreed = {
            "fees": sum(fee.amount for fee in quote.fees),
            "shipping": quote.shipping.amount if quote.shipping else 0,
            "payouts": {payout.index: payout.amount for payout in quote.payouts},
            "keep": quote.keep is not None,
            "withdrawal": quote.withdrawal,
        }
        terms = terms.model_copy(update=agreed)
    return Return(
        number=number,
        order_key=lookup_key(order.number),
        action_id=action,
        kind=petition.kind,
        status="awaiting_approval" if waits else "requested",
        lines=[priced(order, item) for item in petition.items],
        refund=quote.refund if quote else 0,
        currency=order.currency,
        refund_to=quote.refund_to if quote else None,
        terms=terms,
        created_at=petition.at,
        changed_at=petition.at,
        expires_at=None if waits else expiry(petition.at, rules),
    )


def with_terms(record: Return, **terms: object) -> Return:
    return record.model_copy(update={"terms": record.terms.model_copy(update=terms)})


def expiry(start: datetime, rules: Rules) -> datetime | None:
    return start + timedelta(rules.expires_after_days) if rules.expires_after_days else None
