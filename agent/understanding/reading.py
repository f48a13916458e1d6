"""What one message says. Every way of understanding produces this, and all that follows it is deterministic."""

from typing import Literal

from pydantic import BaseModel

from policies.conditions import Reason
from policies.rules import RefundTo

Kind = Literal["return", "exchange", "cancel", "withdraw", "order_status", "refund_status", "contents", "tool"]
Move = Literal["change", "give_up", "what", "greet", "thanks", "no_number", "send_code", "human", "threat", "shop"]


class Facts(BaseModel):
    count: int | None = None
    reason: Reason | None = None
    opened: bool | None = None
    # The replacement, in the customer's words. A bar comes before each second choice.
    wanted: str | None = None

    def is_empty(self) -> bool:
        return all(getattr(self, name) is None for name in Facts.model_fields)


class Mention(Facts):
    """Words for something bought, and the facts that the message ties to it."""

    words: str = ""
    # Set by a button, which needs no resolving.
    line: str | None = None


class Details(Facts):
    """What a message says about one request. Its own facts hold for every item in hand."""

    text: str = ""
    items: list[Mention] = []
    kept: list[str] = []
    scope: Literal["only", "also"] | None = None
    refund_to: RefundTo | None = None
    same: bool = False
    replacement: str | None = None
    has_unread_reason: bool = False

    def is_empty(self) -> bool:
        return super().is_empty() and not (self.items or self.kept or self.refund_to or self.same or self.replacement)


class Wish(BaseModel):
    kind: Kind
    tool: str | None = None
    order: str | None = None
    details: Details = Details()
    # It asks what a return would come to, and not for one.
    how_much: bool = False


class Credentials(BaseModel):
    numbers: list[str] = []
    # Order numbers that the message sets aside: "not 1042", "leave 7101".
    dropped: list[str] = []
    email: str | None = None
    postcode: str | None = None
    code: str | None = None


class Reading(BaseModel):
    wishes: list[Wish] = []
    # For the request in hand, when the message makes none of its own.
    details: Details = Details()
    credentials: Credentials = Credentials()
    question: str | None = None
    # Plug-ins that fit the message equally well.
    either: list[str] = []
    stance: Literal["yes", "no", "unsure"] | None = None
    moves: list[Move] = []

    def has(self, *moves: Move) -> bool:
        return any(move in self.moves for move in moves)
