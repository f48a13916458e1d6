"""What a yes would agree to, as plain values."""

from dataclasses import dataclass, field
from decimal import Decimal


@dataclass(frozen=True)
class Goods:
    """Something counted: mugs, or a plug-in's weeks."""

    name: str
    quantity: int
    # The customer has more of them, so the plural would mean something else.
    is_one_of_several: bool = False


@dataclass(frozen=True)
class Share:
    """What goes back to one payment."""

    label: str
    # A key of `facts` in consent.yaml, such as "card".
    kind: str
    amount: Decimal


@dataclass(frozen=True)
class Terms:
    # A key of `actions` in languages/*/consent.yaml, or else a plug-in's title.
    action: str
    # An offer, such as that of a person, has no proposal.
    proposal: str | None = None
    button: str = ""
    # The keys of `facts` in consent.yaml that are true of it, such as its reason or where the money goes.
    facts: list[str] = field(default_factory=list)
    order: str = ""
    goods: list[Goods] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)
    # The refund or the difference, and the fees.
    amounts: list[Decimal] = field(default_factory=list)
    percentages: list[Decimal] = field(default_factory=list)
    # Options, days and the like.
    values: list[str] = field(default_factory=list)
    # The options that an exchange changes.
    given_up: list[str] = field(default_factory=list)
    new_values: list[str] = field(default_factory=list)
    # What the customer could have chosen and didn't.
    other_values: list[str] = field(default_factory=list)
    other_goods: list[str] = field(default_factory=list)
