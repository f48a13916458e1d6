"""WooCommerce's orders, as the plug-in Advanced Order Export writes them.

Its prices are after any discount, its quantities are after any refund, and it repeats each line for each coupon.
"""

from dataclasses import replace
from itertools import islice, product

from integrations.order_files import headers, order_lines, shares
from integrations.order_files.cells import Row
from policies.money import allocate
from policies.orders import Line, Order

FIELDS = headers.FIELDS | {
    "line": ["item #"],
    "item": ["item name", "product name", "name"],
    "units_left": ["quantity (- refund)"],
    # Its "Discount Amount" is a coupon's, and is in the prices already.
    "discount": [],
    "line_total": ["order line (w/o tax)", "order line total"],
    "tax": ["order line tax"],
    "subtotal": ["order subtotal amount"],
}
MAX_TRIES = 10_000


def _order(rows: list[Row]) -> Order:
    rows = _each_line_once(rows)
    head = order_lines.head_of(rows)
    currency = head.currency("currency")
    off = head.money("order_discount", currency, any_sign=True, rounded=True)
    if "units_left" in head.form.headers:
        rows = _with_units_bought(rows, head, currency, off)
    order = order_lines.build([row.with_cells(order_discount="0") for row in rows], is_tax_pooled=True)
    return order.model_copy(update={"lines": _at_list_prices(list(order.lines), off)})


def _each_line_once(rows: list[Row]) -> list[Row]:
    coupons = ",".join(row.text("promotions") for row in rows)
    lines: dict[tuple[object, ...], Row] = {}
    for row in rows:
        goods = (row.text(name) for name in ("item", "sku", "quantity", "units_left", "unit_price"))
        lines.setdefault((row.text("line") or row.number, *goods), row)
    return [row.with_cells(promotions=coupons) for row in lines.values()]


def _with_units_bought(rows: list[Row], head: Row, currency: str, off: int) -> list[Row]:
    left = [row.count("units_left") for row in rows]
    if "quantity" in head.form.headers:
        bought = [row.quantity("quantity") for row in rows]
    elif head.money("refunded", currency, any_sign=True):
        bought = _units_before_refund(rows, left, currency, off)
    else:
        bought = [row.quantity("units_left") for row in rows]
    return [
        row.with_cells(quantity=str(units), returned=str(units - kept))
        for row, units, kept in zip(rows, bought, left, strict=True)
    ]


def _units_before_refund(rows: list[Row], left: list[int], currency: str, off: int) -> list[int]:
    """The subtotal still counts the refunded units, and as a rule only one set of quantities gives it."""
    prices, least = [row.money("unit_price", currency, rounded=True) for row in rows], [max(1, one) for one in left]
    goods = max(row.money("subtotal", currency, rounded=True) for row in rows) - off

    def gap(units: tuple[int, ...]) -> int:
        return goods - sum(count * price for count, price in zip(units, prices, strict=True))

    missing = max(0, gap(tuple(least)))
    choices = [
        range(units, units + 1 + (round(missing / price) if price else 0))
        for units, price in zip(least, prices, strict=True)
    ]
    tried = list(islice(product(*choices), MAX_TRIES)) if sum(map(len, choices)) < MAX_TRIES else []
    fitting = [units for units in tried if abs(gap(units)) <= sum(map(shares.rounding, units)) + 1]
    if len(fitting) != 1 or len(tried) == MAX_TRIES:
        raise rows[0].fault("units_left", "doesn't show which units were refunded. Export with the field Quantity too")
    return list(fitting[0])


def _at_list_prices(lines: list[Line], off: int) -> tuple[Line, ...]:
    """Puts the discount back on the prices, since an exchange compares them with the catalogue's. No value changes."""
    raised = []
    for line, share in zip(lines, allocate(off, list(map(shares.net, lines))), strict=True):
        each = round(share / line.quantity)
        changes = {"unit_price": line.unit_price + each, "discount": line.discount + each * line.quantity}
        raised.append(line.model_copy(update=changes))
    return tuple(raised)


FORMAT = replace(
    order_lines.FORMAT,
    name="a WooCommerce export by Advanced Order Export",
    fields=FIELDS,
    required=("number", "placed_at", "status", "currency", "item", "quantity", "unit_price", "total"),
    amounts=(*headers.AMOUNTS, "subtotal"),
    build=_order,
    marks=("Quantity (- Refund)", "Order Subtotal Amount"),
)
