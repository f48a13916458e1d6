"""Which variants a line may be swapped for, and what the swap costs."""

from decimal import Decimal

from policies.conditions import FAULTS
from policies.money import nearest_minor
from policies.orders import Line, Order, Product, Variant
from policies.returns import Item


def is_same(line: Line, variant: Variant) -> bool:
    return variant.sku == line.sku


def replacements(line: Line, item: Item, product: Product) -> list[Variant]:
    """Other variants in stock, and the same one again if the shop is at fault."""
    return [
        variant
        for variant in product.variants
        if variant.in_stock and (item.reason in FAULTS or not is_same(line, variant))
    ]


def price_difference(order: Order, item: Item, variant: Variant) -> int:
    """What the customer owes, or is owed if negative. A like-for-like replacement costs nothing at any price."""
    line = order.line(item.line)
    if is_same(line, variant):
        return 0
    difference = (nearest_minor(Decimal(variant.price), order.currency) - line.unit_price) * item.quantity
    if difference >= 0:
        return difference
    # Money back is discounted as the line was, or a swap could pay out more than was paid.
    listed = line.quantity * line.unit_price
    return -(-difference * (listed - line.discount) // listed)
