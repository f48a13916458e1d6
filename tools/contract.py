"""What a tool is. Plug-ins import this module through `sendback`, so it loads nothing but the standard library."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from commerce.identity import Identity
    from policies.orders import Customer, Order
    from storage.database import Session

Needs = Literal["nothing", "customer", "order"]


class Refusal(Exception):
    """Raised by a tool that won't act. The message is the reason, and goes into the audit trail."""


@dataclass(frozen=True)
class AwaitingApproval:
    """Returned by a tool whose effect waits for a staff member."""

    result: Any


@dataclass(frozen=True)
class Context:
    """Who is asking, as the executor verified it. No argument of a tool can name the customer."""

    conversation: str
    identity: Identity
    idempotency_key: str
    # The transaction that also records the call: what a tool writes here happens exactly once.
    db: Session
    _customer: Customer | None = None
    _order: Order | None = None

    @property
    def customer(self) -> Customer:
        if self._customer is None:
            raise Refusal("no customer is verified")
        return self._customer

    @property
    def order(self) -> Order:
        if self._order is None:
            raise Refusal("no order is verified")
        return self._order


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Any]
    name: str
    description: str
    writes: bool
    needs: Needs
    once: bool
    secret: tuple[str, ...]


def tool(
    *, writes: bool = True, needs: Needs = "order", once: bool = False, secret: tuple[str, ...] = ()
) -> Callable[[Callable[..., Any]], Tool]:
    """Make a tool of a function whose first parameter is a `Context`. The other parameters are its arguments.

    A tool that `writes` runs only for a confirmed proposal. One that `needs` an order takes the order's number as the
    argument `order`, and finds the verified order in its context. `secret` arguments stay out of the audit trail.
    With `once`, a message that is sent again after a crash gets the first result, and the tool doesn't run twice.
    """

    def decorate(function: Callable[..., Any]) -> Tool:
        return Tool(function, function.__name__, inspect.getdoc(function) or "", writes, needs, once, secret)

    return decorate
