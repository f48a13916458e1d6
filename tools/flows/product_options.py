"""Which variants of something that was bought are in stock, and at what price."""

from decimal import Decimal

from pydantic import BaseModel

from policies.money import nearest_minor
from policies.orders import Line
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes
from tools.slots import lines as lines_slot
from tools.slots.lines import Lines, Pick, Picked

MOST_LISTED = 20


class ProductOptions(Flow):
    name, topic, writes = "product_options", "product_question", False
    needs_products = True

    class Slots(BaseModel):
        lines: Lines = Picked()

    def plan(self, case: Case, slots: Slots, notes: Notes) -> None:
        lines_slot.settle_which(case.order, slots.lines, "product_options_which", self.word)
        for line, pick in slots.lines.picks.items():
            _describe(case, case.order.line(line), pick, notes)


def _describe(case: Case, line: Line, pick: Pick, notes: Notes) -> None:
    """Those that were asked about, or else all, from the cheapest up."""
    product, currency = case.product_of(line), case.order.currency
    variants = sorted(product.variants if product else (), key=lambda one: Decimal(one.price))
    asked = [one for one in variants if one.sku in (pick.fitting or ()) and one.sku != line.sku]
    shown = [one for one in asked if one.in_stock] or [one for one in variants if one.in_stock]
    priced = [(one.title or line.name, nearest_minor(Decimal(one.price), currency)) for one in shown[:MOST_LISTED]]
    sold_out = [one.title for one in asked if not one.in_stock]
    more = max(0, len(shown) - MOST_LISTED)
    notes.say("product_options", name=line.name, priced=priced, sold_out=sold_out, more=more, currency=currency)
