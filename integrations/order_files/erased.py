"""Keeps an import from bringing back someone who was erased. What they order afterwards comes in as usual."""

from collections.abc import Mapping, Sequence

from policies.orders import Customer, Order, Product, lookup_key
from storage import erasures, orders
from storage.database import Session

Record = Customer | Product | Order


def without_the_erased(db: Session, records: Sequence[Record], stored: Mapping[str, Order]) -> list[Record]:
    people = {one.customer if isinstance(one, Order) else one for one in records if not isinstance(one, Product)}
    erased_at = erasures.among(db, people)

    def is_erased(record: Record) -> bool:
        if isinstance(record, Order):
            known = stored.get(lookup_key(record.number))
            is_old = record.customer in erased_at and record.placed_at <= erased_at[record.customer]
            return known.customer.id.startswith(erasures.NOBODY) if known else is_old
        return isinstance(record, Customer) and record in erased_at and orders.get_customer(db, record.id) is None

    return [record for record in records if not is_erased(record)]
