"""WooCommerce's orders, as WebToffee's plug-in exports them: a row for each order, or one for each line."""

import html
import re
from dataclasses import replace
from decimal import Decimal

from integrations.order_files import headers, order_lines
from integrations.order_files.cells import Row
from policies.orders import Order

LINE_COLUMN = re.compile(r"lineitem\d+")
# A whole line in one cell, as in "name:Cap|product_id:7|sku:C-1|quantity:1|total:9.00". The name may have a bar too.
PACKED_LINE = re.compile(r"(?s)name:(.*?)\|(product_id:.*)")
PACKED_FIELDS = {
    "sku": "sku",
    "quantity": "quantity",
    "line_total": "total",
    "line_subtotal": "sub_total",
    "tax": "tax",
}
REFUND = re.compile(r"(?:^|;)amount:(\d+(?:\.\d+)?)")
COUPON = re.compile(r"(?:^|;)code:([^|;]+)")


def _order(rows: list[Row]) -> Order:
    rows = list(map(_with_plain_cells, rows))
    if "item" in rows[0].form.headers:
        return order_lines.build(rows)
    for row in rows[1:]:
        if row.cells != rows[0].cells:
            raise row.fault("number", f"is the number of row {rows[0].number} too")
        row.note("Orders that are in the file twice were read once")
    columns = sorted(filter(LINE_COLUMN.fullmatch, rows[0].cells), key=lambda name: (len(name), name))
    if not (lines := [_unpacked(rows[0], column) for column in columns]):
        raise rows[0].fault("lineitem1", "isn't a line, and an order needs one. Export with the line items")
    return order_lines.build(lines)


def _with_plain_cells(row: Row) -> Row:
    refunds = REFUND.findall(row.text("refunds"))
    if row.text("refunds") and not refunds:
        raise row.fault("refunds", "isn't a list of refunds like amount:9.00|reason:")
    cells = {"refunded": f"{sum(map(Decimal, refunds)):.2f}"} if refunds else {}
    if codes := COUPON.findall(row.text("coupon_list")):
        cells["promotions"] = ",".join(codes)
    if row.word("status") == "pending":
        cells["status"] = "pending payment"
    return row.with_cells(**cells)


def _unpacked(row: Row, column: str) -> Row:
    if not (match := PACKED_LINE.fullmatch(row.text(column))):
        raise row.fault(column, "isn't a line like name:Cap|product_id:7|quantity:1|total:9.00")
    # Reversed, so that a note further on can't pass for one of the plug-in's own values.
    parts = dict(part.removeprefix("meta:").partition(":")[::2] for part in reversed(match[2].split("|")))
    cells = {name: parts[key] for name, key in PACKED_FIELDS.items() if parts.get(key)}
    cells["item"] = html.unescape(match[1])
    cells["variant"] = ", ".join(value for key, value in reversed(parts.items()) if key.startswith("pa_"))
    named = dict.fromkeys(["item", "line_total", *cells], row.form.headers[column])
    return replace(row.with_cells(**cells), form=replace(row.form, headers=row.form.headers | named))


FORMAT = replace(
    order_lines.FORMAT,
    name="a WooCommerce export by WebToffee",
    fields=headers.FIELDS | {"refunds": ["refund_items"], "coupon_list": ["coupon_items"]},
    required=("number", "placed_at", "status", "currency", "total"),
    numbered=LINE_COLUMN,
    build=_order,
    marks=("refund_items", "line_item_1", "wt_import_key"),
)
