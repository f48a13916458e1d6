"""Keeps who the customer is, and where they live, from the chat model."""

import re

from agent.understanding import addresses
from agent.understanding.item_numbers import skus_in
from agent.understanding.view import View
from policies.orders import lookup_key
from storage.redaction import mask_personal

# Letters, since anything with several digits is masked as a number.
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Masks:
    """It gives each order and address a placeholder, by which the model can point at it."""

    def __init__(self, view: View) -> None:
        customer, theirs = view.case.customer, view.case.their_orders
        places = [customer.address if customer else None, *(order.shipping_address for order in theirs)]
        self.places = {f"[address {_letters(at)}]": one for at, one in enumerate(filter(None, dict.fromkeys(places)))}
        self._case = view.case
        self.orders: dict[str, str] = {}
        for number in (*(order.number for order in theirs), *view.dialogue.claimed.numbers):
            self.of_order(number)
        self._names = re.findall(r"[^\W\d]{2,}", customer.name) if customer else []

    def of_order(self, number: str) -> str:
        known = (mask for mask, its in self.orders.items() if lookup_key(its) == lookup_key(number))
        mask = next(known, f"[order {_letters(len(self.orders))}]")
        self.orders.setdefault(mask, number)
        return mask

    def __call__(self, text: str) -> str:
        """The shop's own item numbers say nothing of anyone, and stay."""
        skus = [one for one in skus_in(text, self._case) if one not in self.orders.values()]
        pieces = re.split(f"({'|'.join(map(re.escape, skus))})", text) if skus else [text]
        return "".join(piece if piece in skus else self._masked(piece) for piece in pieces)

    def _masked(self, text: str) -> str:
        for mask, place in self.places.items():
            text = text.replace(str(place), mask)
        text = addresses.replaced(text, "[new address]", even_if_vague=True)
        for mask, number in self.orders.items():
            text = re.sub(rf"(?<![\w$€£.,-])#?{re.escape(number)}(?![\w-]|[.,]\d)", mask, text, flags=re.IGNORECASE)
        for place in self.places.values():
            parts = {place.line1: "[street]", place.line2: "[flat]", place.postcode: "[postcode]", place.city: "[town]"}
            for part in filter(None, parts):
                text = re.sub(rf"\b{re.escape(part)}\b", parts[part], text, flags=re.IGNORECASE)
        return mask_personal(self.without_their_name(text))

    def without_their_name(self, text: str) -> str:
        for name in self._names:
            text = re.sub(rf"\b{re.escape(name)}\b", "[name]", text, flags=re.IGNORECASE)
        return text


def _letters(at: int) -> str:
    return LETTERS[at % 26] * (1 + at // 26)
