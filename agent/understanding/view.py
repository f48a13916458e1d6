"""What an interpreter is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from agent.commands import Command
from agent.consent.gate import Consent
from agent.dialogue import Dialogue, Request
from agent.understanding.examples import FlowFinder
from agent.understanding.items import Bought, ItemFinder
from agent.understanding.lexicon import Lexicon
from agent.understanding.ranker import Ranker
from agent.understanding.reader import Reader
from policies.orders import Order
from storage.actions import Proposal
from tools.case import Case
from tools.flow import Flow
from tools.slots.slot import Slot


@dataclass(frozen=True)
class View:
    """What a shop assistant would know."""

    dialogue: Dialogue
    flows: Mapping[str, Flow]
    # The customer's records. It has an order once the request in hand has.
    case: Case
    on_screen: Proposal | None
    consent: Consent
    # A one-time code that was taken out of the message.
    code: str | None
    # The message was written to a proposal that is no longer open.
    is_stale: bool
    # The text is a question that followed a yes.
    only_asks: bool

    @property
    def awaiting(self) -> str | None:
        return self.dialogue.awaiting

    @property
    def request(self) -> Request:
        return self.dialogue.request

    @property
    def in_hand(self) -> Flow | None:
        return self.flows[self.request.flow] if self.dialogue.requests else None

    @property
    def asked_slot(self) -> Slot | None:
        return next((one for one in (self.in_hand.slots if self.in_hand else ()) if one.name == self.awaiting), None)

    @property
    def bought(self) -> list[Bought]:
        return [Bought(self.case.order, line) for line in self.case.order.lines]


@dataclass(frozen=True)
class OrderClues:
    """What the customer's words say of which order they mean."""

    orders: list[Order]
    # The request in hand, and one more for each group of goods that is on another order.
    requests: list[Request]
    is_narrowed: bool = False
    is_the_last: bool = False
    means_all: bool = False
    # They have since described another order than the one whose number they gave.
    overrides_the_number: bool = False


class Understood(NamedTuple):
    commands: list[Command]
    # Whether a chat model read the message, or was asked and failed.
    model: Literal["read", "failed"] | None = None


class Interpreter(Protocol):
    """People name goods before they say who they are, so their words are matched in several goes."""

    def read(self, text: str, view: View) -> Understood: ...

    def reread(self, view: View) -> Understood | None:
        """Once the customer is known: all of their requests afresh, or None to keep them."""

    def which_order(self, view: View, theirs: list[Order], numbered: Order | None) -> OrderClues: ...

    def fill_slots(self, view: View) -> list[Command]: ...


@dataclass(frozen=True)
class Aids:
    """One language's models and word lists."""

    language: str
    lexicon: Lexicon
    reader: Reader
    ranker: Ranker
    items: ItemFinder
    flows: FlowFinder
