"""Which variants of a product are in stock, and at what price."""

from decimal import Decimal

from pydantic import BaseModel

from policies.money import nearest_minor
from policies.orders import Product
from tools.case import Case
from tools.flow import Flow
from tools.plans import Declined, Need, Notes, Option, Say
from tools.slots.products import AskedAbout, Products

MOST_LISTED = 20


class ProductOptions(Flow):
    """List a product's variants in stock, with their prices and their number."""

    name, topic, writes, needs = "product_options", "product_question", False, "customer"
    needs_products = True

    class Slots(BaseModel):
        products: Products = []

    def plan(self, case: Case, slots: Slots, notes: Notes) -> None:
        if not slots.products:
            _ask_which(case, notes)
        for asked in slots.products:
            if product := case.product_with(asked.sku or ""):
                _describe(case, product, asked, notes)
            else:
                notes.say("product_options_unknown", words=asked.words, is_open=case.rules.has_open_catalogue)


def _ask_which(case: Case, notes: Notes) -> None:
    for order in case.their_orders:
        if lines := [line for line in order.lines if case.product_with(line.sku)]:
            options = [Option(line.title, [{"sku": line.sku}]) for line in lines]
            question = Say("product_options_which", missing=None, number=order.number, lines=lines)
            raise Need("items", question, options, sets="products")
    notes.say("cannot_do_that")
    raise Declined


def _describe(case: Case, product: Product, asked: AskedAbout, notes: Notes) -> None:
    """Those that were asked about, or else all, from the cheapest up."""
    currency = next((order.currency for order in case.their_orders), "")
    variants = sorted(product.variants, key=lambda one: Decimal(one.price))
    wanted = [one for one in variants if one.sku in (asked.fitting or ())]
    in_stock = [one for one in variants if one.in_stock]
    shown = [one for one in wanted if one.in_stock] or in_stock
    if asked.fitting == []:
        notes.say("product_options_none", name=product.name)
    notes.say(
        "product_options",
        name=product.name,
        priced=[
            (one.title or product.name, nearest_minor(Decimal(one.price), currency)) for one in shown[:MOST_LISTED]
        ],
        sold_out=[one.title or product.name for one in wanted if not one.in_stock][:3] if shown == in_stock else [],
        more=max(0, len(shown) - MOST_LISTED),
        count=len(in_stock),
        currency=currency,
    )
    notes.goods.append(product.name)
