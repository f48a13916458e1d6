"""What an interpreter is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from agent.commands import Command
from agent.consent.gate import Consent
from agent.dialogue import Dialogue, Request
from agent.understanding.items import Bought, ItemFinder
from agent.understanding.lexicon import Lexicon
from agent.understanding.reading import Credentials, Reading
from languages.files import of_flow
from policies.orders import Order
from storage.actions import Proposal
from tools.case import Case
from tools.flow import Flow
from tools.slots.slot import Slot

if TYPE_CHECKING:
    from agent.understanding.examples import FlowFinder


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
    is_by_goods: bool = False
    is_the_last: bool = False
    means_all: bool = False
    # They have since described another order than the one whose number they gave.
    overrides_the_number: bool = False


class Interpreter(Protocol):
    """People name goods before they say who they are, so their words are matched in three goes."""

    def read(self, text: str, view: View) -> list[Command]: ...

    def which_order(self, view: View, theirs: list[Order], numbered: Order | None) -> OrderClues: ...

    def fill_slots(self, view: View) -> list[Command]: ...


class Reader(Protocol):
    def read(self, text: str, awaiting: str | None, known: Credentials) -> Reading: ...


@dataclass(frozen=True)
class Aids:
    """One language's models and word lists."""

    language: str
    lexicon: Lexicon
    reader: Reader
    items: ItemFinder
    flows: "FlowFinder"
    translated: Callable[[str], str]

    def words_of(self, flow: str, slot: str) -> dict[str, list[str]]:
        """What customers call a slot's values, if the flow's file says."""
        words: dict[str, list[str]] = of_flow(self.language, flow).get("words", {}).get(slot, {})
        return words
