"""What a message asks of the dialogue. Every way of understanding produces these, and so does every button."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from agent.understanding.notes import Credentials, Details


class Start(BaseModel):
    """Asks for a flow, which may be a mere question about an order."""

    do: Literal["start"] = "start"
    flow: str
    order: str | None = None
    # The place of the request that it continues or turns into this flow. None makes a new one.
    into: int | None = None
    # It goes ahead of the request in hand.
    is_urgent: bool = False
    values: dict[str, Any] = {}
    note: Details | None = None


class Describe(BaseModel):
    """Says more of the request in hand, in words that can be matched only once its order is known."""

    do: Literal["describe"] = "describe"
    order: str | None = None
    note: Details = Details()


class Set(BaseModel):
    """Fills a slot of the request in hand, or with `lines`, one of theirs."""

    do: Literal["set"] = "set"
    slot: str
    value: Any
    lines: list[str] = []


class Add(BaseModel):
    do: Literal["add"] = "add"
    lines: list[str]


class Drop(BaseModel):
    """The requests for these orders."""

    do: Literal["drop"] = "drop"
    orders: list[str]


class Abandon(BaseModel):
    """The request in hand. `reply` is what the customer is told."""

    do: Literal["abandon"] = "abandon"
    reply: Literal["declined", "dropped", "not_this_order"] = "declined"
    # Also those of the same flow that wait behind it.
    with_its_like: bool = False


class Resume(BaseModel):
    """The request that was last refused or declined."""

    do: Literal["resume"] = "resume"


class Accept(BaseModel):
    """The flow that the last reply offered."""

    do: Literal["accept"] = "accept"


class Undo(BaseModel):
    do: Literal["undo"] = "undo"


class Retry(BaseModel):
    """Asks after an action that is still running, or whose outcome is unknown."""

    do: Literal["retry"] = "retry"


class Identify(BaseModel):
    do: Literal["identify"] = "identify"
    given: Credentials = Credentials()
    wants_code: bool = False
    has_no_number: bool = False
    withholds_email: bool = False
    # For the check by name, which searches them.
    words: str = ""


class AskPolicy(BaseModel):
    do: Literal["ask_policy"] = "ask_policy"
    question: str
    # A "guess" was understood as nothing else, and a "task" is for the shop, but not one that any flow does.
    # An "aside" only adds to what a flow says.
    kind: Literal["question", "task", "guess", "aside"] = "question"


class Person(BaseModel):
    do: Literal["person"] = "person"
    cause: str = "asked"


class LeaveContact(BaseModel):
    do: Literal["leave_contact"] = "leave_contact"
    email: str | None
    phone: str | None
    is_all: bool


class Unclear(BaseModel):
    """These flows fit equally well."""

    do: Literal["unclear"] = "unclear"
    starts: list[Start]


class Remark(BaseModel):
    """Changes nothing, but deserves a fitting reply."""

    do: Literal["remark"] = "remark"
    kind: Literal[
        "yes",
        "no",
        "unsure",
        "stale_yes",
        "change",
        "give_up",
        "what",
        "greet",
        "thanks",
        "help",
        "protest",
        "upset",
        "human",
    ]


Command = Annotated[
    Start | Describe | Set | Add | Drop | Abandon | Resume | Accept | Undo | Retry
    | Identify | AskPolicy | Person | LeaveContact | Unclear | Remark,
    Field(discriminator="do"),
]  # fmt: skip
