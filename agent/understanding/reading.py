"""What one message says. The tagger and the chat model both produce this, and the interpreter makes commands of it."""

from typing import Any, Literal

from pydantic import BaseModel

from policies.conditions import Reason
from policies.rules import RefundTo

Signal = Literal[
    "change",
    "give_up",
    "what",
    "greet",
    "thanks",
    "no_number",
    "send_code",
    "withholds_email",
    "human",
    "threat",
    "shop",
]
Stance = Literal["yes", "no", "unsure"]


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
    # Set where it is known already.
    line: str | None = None


class Details(Facts):
    """What a message says about one request. Its own facts hold for every item in hand."""

    text: str = ""
    items: list[Mention] = []
    kept: list[str] = []
    scope: Literal["only", "also"] | None = None
    refund_to: RefundTo | None = None
    same: bool = False
    has_unread_reason: bool = False
    # At a proposal: it names a count, or a place for the money, that isn't on screen.
    doubts_the_count: bool = False
    names_elsewhere: bool = False
    # The flow that the tagger took it for, where examples led to another.
    otherwise: str | None = None
    # The setting in which it was said.
    answers: str | None = None
    stance: Stance | None = None
    is_a_request: bool = False
    is_a_change: bool = False
    gives_up: bool = False

    def is_empty(self) -> bool:
        return super().is_empty() and not (self.items or self.kept or self.refund_to or self.same)


class Intent(BaseModel):
    flow: str
    # Slots that the wording itself fills.
    values: dict[str, Any] = {}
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
    intents: list[Intent] = []
    # For the request in hand, when the message makes none of its own.
    details: Details = Details()
    credentials: Credentials = Credentials()
    question: str | None = None
    # Plug-ins that fit the message equally well.
    either: list[str] = []
    stance: Stance | None = None
    signals: list[Signal] = []

    @property
    def said(self) -> Details:
        return self.intents[0].details if self.intents else self.details

    def has(self, *signals: Signal) -> bool:
        return any(signal in self.signals for signal in signals)
