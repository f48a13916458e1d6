"""A return as other systems see it, in the API and in webhooks. Its fields are a promise, so each is named here."""

from decimal import Decimal

from pydantic import AwareDatetime, BaseModel, Field

from policies.conditions import Reason
from policies.money import to_decimal
from policies.orders import Order
from policies.returns import Kind, Problem, Return, Status
from policies.rules import RefundTo


class LineView(BaseModel):
    line: str
    sku: str
    name: str
    quantity: int
    reason: Reason | None
    facts: dict[str, bool]
    replacement: str | None = Field(description="A SKU.")
    value: Decimal
    tax: Decimal


class Payout(BaseModel):
    method: str = ""
    label: str = ""
    amount: Decimal


class ReturnView(BaseModel):
    number: str
    kind: Kind
    status: Status
    order: str
    action_id: str
    lines: list[LineView]
    shipping: Decimal
    fees: Decimal
    refund: Decimal
    refund_to: RefundTo | None
    payouts: list[Payout]
    currency: str
    order_refunded: Decimal = Field(description="What the shop's own system has refunded on the order.")
    keep_item: bool
    problem: Problem | None = Field(
        description="Set on a claim: the goods were `missing`, or the parcel `not_received`."
    )
    withdrawal: bool = Field(description="It was made under the EU right of withdrawal.")
    created_at: AwareDatetime
    changed_at: AwareDatetime
    expires_at: AwareDatetime | None
    tampered: bool = Field(default=False, description="Its record disagrees with the audit trail. Don't pay it.")


def view(record: Return, order: Order) -> ReturnView:
    def money(**minor: int) -> dict[str, Decimal]:
        return {name: to_decimal(amount, record.currency) for name, amount in minor.items()}

    terms, payments = record.terms, {at: payment.model_dump() for at, payment in enumerate(order.payments)}
    lines = [
        one.model_dump()
        | {"sku": order.line(one.line).sku, "name": order.line(one.line).title}
        | money(value=one.value, tax=one.tax)
        for one in record.lines
    ]
    return ReturnView.model_validate(
        record.model_dump()
        | money(shipping=terms.shipping, fees=terms.fees, refund=record.refund, order_refunded=order.refunded)
        | {"order": order.number, "lines": lines, "keep_item": terms.keep, "withdrawal": terms.withdrawal}
        | {"problem": terms.problem}
        | {"payouts": [payments.get(at, {}) | money(amount=amount) for at, amount in terms.payouts.items()]}
    )
