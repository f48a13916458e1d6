"""What an order store, a document source and an inbox each do. tests/connectors has one suite for each."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from policies.orders import Order, Product
from policies.returns import Return
from shop.errors import ShopError
from shop.tickets import Ticket


class BackendError(ShopError):
    """A backend can't be used just now. If this ends a write, the write may have happened."""


class Untouched(BackendError):
    """The request surely had no effect, and can be sent again."""


class Refused(Untouched):
    """The backend understood, and said no."""


class Unreadable(BackendError):
    """An order is there, but can't be used. Only its owners may be told, since that shows that it exists."""

    def __init__(self, message: str, owners: list[str]) -> None:
        super().__init__(message)
        self.owners = {email.casefold() for email in owners if email}


class OrderStore(Protocol):
    can_exchange: bool

    def by_number(self, number: str) -> Order | None:
        """Only the order with exactly that number, apart from case and punctuation."""

    def by_email(self, email: str) -> list[Order]:
        """The latest orders with exactly that address."""

    def products(self, order: Order) -> list[Product]: ...

    def holds(self, order: Order, record: Return) -> bool:
        """Whether the return has been added."""

    def add(self, order: Order, record: Return) -> None:
        """Never call it twice for one return, unless it raised Untouched."""

    def update(self, order: Order, record: Return) -> None:
        """Brings a return that it holds in line with its status. Calling it again is harmless."""

    def cancel(self, order: Order) -> None:
        """It may take effect a little later."""

    def check(self) -> list[str]:
        """What is missing."""


class Page(NamedTuple):
    # Its ending says its format.
    name: str
    content: bytes


class DocumentSource(Protocol):
    # Every name starts with it.
    prefix: str

    def pages(self) -> Iterator[Page]:
        """All that customers may read, and nothing else."""


class Inbox(Protocol):
    def open(self, ticket: Ticket) -> str:
        """Its id. Opening the same key again makes no second one."""
