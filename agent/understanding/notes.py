"""What a customer has said about a request. It is kept until there are orders to match it against."""

from typing import Any, Literal

from pydantic import BaseModel

from policies.conditions import Reason
from policies.orders import Address
from policies.rules import RefundTo

Stance = Literal["yes", "no", "unsure"]


class Facts(BaseModel):
    # How many units the request is for, or else how many stay.
    count: int | None = None
    left: int | None = None
    reason: Reason | None = None
    opened: bool | None = None
    # The replacement, in the customer's words. A bar comes before each second choice.
    wanted: str | None = None
    avoid: str | None = None
    # A SKU, where a chat model has chosen it.
    replacement: str | None = None
    same: bool = False
    takes_off: bool = False

    def given(self) -> dict[str, Any]:
        fields = Facts.model_fields.items()
        return {name: getattr(self, name) for name, field in fields if getattr(self, name) is not field.default}


class Mention(Facts):
    """Words for something bought, and the facts that the message ties to it."""

    words: str = ""
    # Set where it is known already.
    line: str | None = None


class Details(Facts):
    """What one message says. Its own facts hold for every item that it names, or else for those in hand."""

    text: str = ""
    items: list[Mention] = []
    kept: list[str] = []
    scope: Literal["only", "also"] | None = None
    # Words for orders, and the order numbers that it gives.
    orders: list[str] = []
    numbers: list[str] = []
    refund_to: RefundTo | None = None
    wants_money: bool = False
    # Words for a payment method, for a new address, and for where one can be found.
    pay: str | None = None
    address: str | None = None
    source: str | None = None
    # Where a chat model has chosen: a saved method's id, a known address, and any other slots.
    method: str | None = None
    place: Address | None = None
    values: dict[str, Any] = {}
    has_unread_reason: bool = False
    # At a proposal: it names a count, or a place for the money, that isn't on screen.
    doubts_the_count: bool = False
    names_elsewhere: bool = False
    # The question that it answers.
    answers: str | None = None
    stance: Stance | None = None
    is_a_request: bool = False
    is_a_change: bool = False
    # It is one half of "cancel or return", and holds only for the orders that it suits.
    is_if_possible: bool = False

    def is_empty(self) -> bool:
        words = (self.items, self.kept, self.orders, self.pay, self.address, self.source, self.place)
        return not (self.given() or any(words) or self.refund_to or self.wants_money or self.values)


class Credentials(BaseModel):
    numbers: list[str] = []
    # Order numbers that the message sets aside: "not 1042", "leave 7101".
    dropped: list[str] = []
    email: str | None = None
    postcode: str | None = None
    code: str | None = None
