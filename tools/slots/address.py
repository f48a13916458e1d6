"""An address, which may come in pieces."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel

from policies.orders import Address
from tools.case import Case
from tools.plans import Need, Option, Say
from tools.slots.slot import Is

NEEDED = ("line1", "city", "postcode")
MOST_OFFERED = 4


class Draft(BaseModel):
    line1: str = ""
    line2: str = ""
    city: str = ""
    region: str = ""
    postcode: str = ""
    country: str = ""

    @property
    def missing(self) -> list[str]:
        return [part for part in NEEDED if not getattr(self, part)]


NewAddress = Annotated[Draft, Is("address")]


def known_addresses(case: Case, but: Address | None) -> list[Address]:
    """Their account's, and those of their orders. An order number doesn't show them."""
    if not (case.customer and case.holds_the_account):
        return []
    places = [case.customer.address, *(order.shipping_address for order in case.their_orders)]
    return [one for one in dict.fromkeys(places) if one and one != but][:MOST_OFFERED]


def settle(draft: Draft, country: str, slot: str = "address", known: Sequence[Address] = ()) -> Address:
    """`country` holds unless the customer names another."""
    if draft.missing == list(NEEDED):
        options = [Option(str(one), one.model_dump()) for one in known]
        raise Need(slot, Say("ask_address", options=[one.label for one in options]), options)
    if missing := [*draft.missing, *([] if draft.country or country else ["country"])]:
        raise Need(slot, Say("ask_address_parts", missing=missing))
    return Address(**draft.model_dump() | {"country": draft.country or country})
