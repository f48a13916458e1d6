"""The commands as a chat model gives them. Every field is required, since strict structured output demands that."""

from typing import Literal

from pydantic import BaseModel, Field

from policies.conditions import Reason
from policies.rules import RefundTo


class Goods(BaseModel):
    words: str = Field(description="The customer's words for it. Empty if they mean the goods in hand.")
    line: str | None = Field(description="Its id, if the orders are listed and just one line fits.")
    quantity: int | None = Field(description="How many units the request is for, if that was said.")
    reason: Reason | None
    opened: bool | None
    wanted: str | None = Field(
        description="The customer's words for the replacement. A | comes before a second choice."
    )
    replacement: str | None = Field(description="The id of the variant that they want, if just one fits.")
    same: bool = Field(description="They want the same thing sent again.")
    takes_off: bool = Field(description="It is to be taken off an order that hasn't shipped.")


class Value(BaseModel):
    slot: str
    value: str = Field(
        description="A choice or an id as listed, a date as YYYY-MM-DD, true or false, or their own words."
    )


class Request(BaseModel):
    """Starts a flow, or says more of the request in hand."""

    flow: str | None = Field(description="Null for the request in hand.")
    order: str | None = Field(description="The id of the order, or the placeholder that stands for its number.")
    order_words: str | None = Field(description="Their words for the order, if it has no id: 'my last order'.")
    goods: list[Goods]
    kept: list[str] = Field(description="Words for goods that are to be left out.")
    scope: Literal["only", "also"] | None = Field(description="Whether the goods replace those in hand, or join them.")
    refund_to: RefundTo | None
    payment: str | None = Field(description="The id of a payment method, or else their words for it.")
    address: str | None = Field(description="An address's id or placeholder, or else their words for where to find it.")
    values: list[Value] = Field(description="The flow's other slots.")


class Commands(BaseModel):
    """What the customer's last message asks of the dialogue."""

    abandon: bool = Field(description="They drop or decline the request in hand.")
    undo: bool = Field(description="They take back what was last done.")
    requests: list[Request]
    policy_questions: list[str] = Field(
        description="Each question for the shop's documents, put so that it stands alone."
    )
    remark: Literal["yes", "no", "unsure", "what", "greet", "thanks", "help", "protest"] | None
    is_upset: bool
