"""One turn in progress: the message, the remembered dialogue, and the reply being put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any

from agent.consent.gate import Consent
from agent.language import Language
from agent.reply import Link
from agent.services import Services
from agent.state import Dialogue, Offer, Request
from agent.understanding.reading import Reading
from knowledge.answers import Citation
from policies.decisions import Petition
from policies.orders import Order
from policies.returns import Item, Kind
from policies.rules import Clause, RefundTo
from shop.rule_sets import RuleSet
from storage.actions import Action, Proposal
from storage.audit import Event
from storage.conversations import Message, Outcome
from storage.questions import Question
from tools.executor import Caller


@dataclass(frozen=True)
class Case:
    """The order in hand, with the rules that judge it."""

    order: Order
    rule_set: RuleSet


@dataclass
class Turn:
    services: Services
    message: Message
    lease: str
    now: datetime
    # The dialogue as the last turn left it, and as this one will.
    before: Dialogue
    dialogue: Dialogue
    # The proposal that the customer has on screen, and its action if a crashed turn already confirmed it.
    on_screen: Proposal | None = None
    unreported: Action | None = None

    is_with_staff: bool = False

    # The words being dealt with: the message, and after its yes is acted on, the rest of it.
    text: str = ""
    is_follow_up_question: bool = False
    reading: Reading = field(default_factory=Reading)
    consent: Consent = field(default_factory=Consent)
    topic: str = "other"
    cause: str = "asked"
    items: list[Item] = field(default_factory=list)
    _case: Case | None = None

    # For a spoken message, what was heard.
    read_back: str = ""
    said: list[str] = field(default_factory=list)
    question: str = ""
    citations: list[Citation] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    proposal: Proposal | None = None
    events: list[Event] = field(default_factory=list)
    asked: Question | None = None
    outcome: Outcome | None = None

    @property
    def language(self) -> Language:
        return self.services.languages[self.services.wordings[self.dialogue.language].language]

    @property
    def request(self) -> Request:
        return self.dialogue.requests[0]

    @property
    def case(self) -> Case:
        if self._case is None:
            raise LookupError("no order has been looked up in this turn")
        return self._case

    @case.setter
    def case(self, case: Case) -> None:
        self._case = case

    @cached_property
    def today(self) -> date:
        return self.now.astimezone(self.services.database.zone()).date()

    @property
    def caller(self) -> Caller:
        return Caller(self.message, self.lease, self.dialogue.identity)

    def petition(self, items: Iterable[Item], refund_to: RefundTo | None = None) -> Petition:
        kind: Kind = "exchange" if self.request.kind == "exchange" else "return"
        return Petition(order=self.case.order, kind=kind, items=tuple(items), refund_to=refund_to, at=self.now)

    def word(self, key: str, **values: Any) -> str:
        return self.language.wording(key, **values)

    def say(self, key: str, **values: Any) -> None:
        self.said.append(self.word(key, **values))

    def ask(self, slot: str, key: str, buttons: Mapping[str, Reading] | None = None, **values: Any) -> None:
        self.dialogue.awaiting, self.dialogue.buttons = slot, dict(buttons or {})
        self.question = self.word(key, **values)

    def offer(self, offer: Offer) -> None:
        self.dialogue.offer = offer

    def is_news(self, what: str) -> bool:
        """True the first time that the request in hand has this to tell."""
        if what in self.request.explained:
            return False
        self.request.explained.append(what)
        return True

    def cite(self, clause: Clause) -> None:
        at = self.case.order.placed_at
        citation = self.services.answerer.cite(clause.document, clause.section, clause.quote, at)
        if not any(one.document == citation.document and citation.quote in one.quote for one in self.citations):
            self.citations.append(citation)

    def audit(self, kind: str, **payload: object) -> None:
        """Written in the same transaction as the reply."""
        self.events.append(Event(kind, payload, self.message.conversation))

    def finish(self) -> Request:
        return self.dialogue.requests.pop(0)

    def shelve(self) -> None:
        self.dialogue.shelved = self.finish()
        self.dialogue.shelved.explained = []
