"""Copies the orders that a turn is about to read from the shop's system, so that the rest reads only our own."""

from collections.abc import Iterable

from integrations.contract import BackendError, OrderStore
from integrations.order_files import saving
from storage.database import Database
from storage.files import BadFile


def refresh(
    database: Database, store: OrderStore, numbers: Iterable[str], email: str | None, *, products: bool = False
) -> None:
    found = [order for number in dict.fromkeys(numbers) if (order := store.by_number(number))]
    # Someone else's order mustn't change what this customer is shown.
    if email and all(order.customer.email.casefold() != email.casefold() for order in found):
        found += store.by_email(email)
    catalogue = [product for order in found for product in store.products(order)] if products else []
    try:
        with database.write() as db:
            saving.save(db, [*saving.with_known_customers(db, found), *catalogue])
    except BadFile as error:
        raise BackendError(str(error)) from error
