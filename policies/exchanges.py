"""Which variants a line may be swapped for, and what the swap costs."""

from collections.abc import Sequence
from decimal import Decimal

from policies.conditions import FAULTS
from policies.money import nearest_minor
from policies.orders import Line, Order, Product, Variant
from policies.refunds import priced
from policies.returns import Item


def is_same(line: Line, variant: Variant) -> bool:
    return variant.sku == line.sku


def replacements(line: Line, item: Item, product: Product, only: Sequence[str] = ()) -> list[Variant]:
    """Other variants in stock, and the same one again if the shop is at fault. `only` those options may change."""
    own = next((variant.options for variant in product.variants if is_same(line, variant)), line.options)
    free = set(map(str.casefold, only))

    def keeps_the_rest(variant: Variant) -> bool:
        return all(value == own.get(name) for name, value in variant.options.items() if name.casefold() not in free)

    return [
        variant
        for variant in product.variants
        if variant.in_stock
        and (item.reason in FAULTS or not is_same(line, variant))
        and (not only or keeps_the_rest(variant))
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


def swapped_line(order: Order, item: Item, product: Product, variant: Variant, id: str) -> Line:
    """The new goods as a line, worth what the old units were and the difference."""
    old, part = order.line(item.line), priced(order, item)
    worth, tax = part.value + price_difference(order, item, variant), part.tax if old.tax else 0
    price = old.unit_price if is_same(old, variant) else nearest_minor(Decimal(variant.price), order.currency)
    goods: dict[str, object] = {"id": id, "sku": variant.sku, "options": variant.options, "product": product.id}
    if not any(is_same(old, one) for one in product.variants) and old.product != product.id:
        goods |= {"name": product.name, "category": product.category, "tags": product.tags, "compare_at_price": None}
    money = {"unit_price": price, "discount": item.quantity * price + tax - worth, "tax": tax}
    counts = {"quantity": item.quantity, "returned": 0, "returned_elsewhere": 0, "settled": {}}
    return old.model_copy(update=goods | money | counts | {"included_tax": part.tax - tax})


def same_again(order: Order, item: Item, id: str) -> Line:
    line = order.line(item.line)
    variant = Variant(sku=line.sku, options=line.options, price="0")
    return swapped_line(order, item, Product(id=line.product or "", name=line.name, variants=(variant,)), variant, id)
