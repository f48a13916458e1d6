"""An address, which may come in pieces."""

from typing import Annotated

from pydantic import BaseModel

from policies.orders import Address
from tools.plans import Need, Say
from tools.slots.slot import Is

NEEDED = ("line1", "city", "postcode")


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


def settle(draft: Draft, country: str, slot: str = "address") -> Address:
    """`country` holds unless the customer names another."""
    if draft.missing == list(NEEDED):
        raise Need(slot, Say("ask_address"))
    if missing := [*draft.missing, *([] if draft.country or country else ["country"])]:
        raise Need(slot, Say("ask_address_parts", missing=missing))
    return Address(**draft.model_dump() | {"country": draft.country or country})
