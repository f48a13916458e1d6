"""What a flow's plan can come to: terms, a question, or a refusal. It holds no words, only the names of replies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from policies.decisions import Decision, Petition
from policies.orders import Product, Variant
from policies.refunds import Quote
from policies.returns import Item
from policies.rules import Clause, RefundTo
from storage.actions import Action


class Say:
    """A reply's name in languages/*/replies.yaml, and its values, which may hold others."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key, self.values = key, values


class ShopsWords(str):
    """Text that the shop wrote, which it may have translated."""


Words = Say | str


class Option(NamedTuple):
    """A button, and the value that it gives the slot."""

    label: Words
    value: Any


class Swap(NamedTuple):
    """Some units, and what they become. With no variant, they are taken off the order."""

    item: Item
    product: Product | None
    variant: Variant | None


@dataclass(frozen=True)
class Terms:
    arguments: dict[str, Any]
    summary: Say
    # The rest is what `commit` works with, and what a customer may restate along with their yes.
    items: Sequence[Item] = ()
    swaps: Sequence[Swap] = ()
    refund: int | None = None
    refund_to: RefundTo = "original"
    difference: int | None = None
    quote: Quote | None = None
    values: dict[str, Any] = field(default_factory=dict)
    # Keys of `facts` in languages/*/consent.yaml.
    facts: Sequence[str] = ()
    # For the audit trail, where the rules have judged goods.
    verdict: tuple[Petition, Decision] | None = None


@dataclass
class Notes:
    """What a plan has to tell on its way."""

    # What this request has told the customer already, so that it isn't repeated every turn.
    told: list[str] = field(default_factory=list)
    said: list[Words] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    # For staff who take over, and for the audit trail.
    checked: list[str] = field(default_factory=list)
    verdict: tuple[Petition, Decision] | None = None
    # Returns whose slip is worth a link.
    slips: list[str] = field(default_factory=list)
    # The goods that an answer is about, by name, which "it" may mean next.
    goods: list[str] = field(default_factory=list)
    offers_a_person: bool = False
    is_referral: bool = False

    def say(self, key: str, /, **values: Any) -> None:
        self.said.append(Say(key, **values))

    def cite(self, *rules: Any) -> None:
        """Anything with a clause. An internal rule has none to show."""
        self.clauses += [rule.clause for rule in rules if rule and rule.clause]

    def is_news(self, what: str) -> bool:
        is_new = what not in self.told
        self.told += [what] if is_new else []
        return is_new


class Stop(Exception):
    """The plan can't reach its terms."""


@dataclass
class Need(Stop):
    """Asks for a slot."""

    slot: str
    question: Say
    options: Sequence[Option] = ()
    # The lines that the answer is for.
    lines: Sequence[str] = ()
    # The slot that a button sets, if it isn't called like the question.
    sets: str | None = None
    # A button that leads to another flow, whose name is its value.
    way_out: Option | None = None


@dataclass
class Declined(Stop):
    """The notes say why."""

    # "person", or the name of a flow that could help.
    offer: str | None = "person"
    # A new fact, such as "but it's faulty", would take it up again.
    may_revive: bool = False


@dataclass
class Instead(Stop):
    """What the customer wants is another flow's job, which takes over all that they have said."""

    flow: str


@dataclass
class UnderWay(Stop):
    """The same action has been started already, or may have happened."""

    action: Action


class NeedsAccount(Stop):
    """An order number isn't proof enough: the customer must sign in, or enter a code."""


class ForAPerson(Stop):
    """The shop doesn't do this in chat. The slots go to staff."""
