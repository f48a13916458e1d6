"""Etsy's "Order Items" download: a row for each line, with the order's sums on its first row and 0 on the others."""

import html
import re

from integrations.order_files import headers, order_lines, shares, sheet_orders, totals
from integrations.order_files.cells import Row
from integrations.order_files.layouts import Format
from integrations.order_files.sheet_orders import Bill
from policies.money import allocate
from policies.orders import Line, Order, OrderStatus

# The later headers are those of a British account.
FIELDS = {
    "number": ("Order ID",),
    "placed_at": ("Sale Date",),
    "paid_at": ("Date Paid",),
    "shipped_at": ("Date Shipped", "Date Posted", "Date Dispatched"),
    "currency": ("Currency",),
    "email": ("Buyer Email", "Email"),
    "customer": ("Ship Name", "Delivery Name"),
    "line1": ("Ship Address1", "Delivery Address1"),
    "line2": ("Ship Address2", "Delivery Address2"),
    "city": ("Ship City", "Delivery City"),
    "region": ("Ship State", "Delivery State"),
    "postcode": ("Ship Zipcode", "Delivery Zipcode", "Delivery Postcode"),
    "country": ("Ship Country", "Delivery Country"),
    "promotions": ("Coupon Code",),
    "order_discount": ("Discount Amount",),
    "shipping": ("Order Shipping", "Order Delivery", "Order Postage"),
    "shipping_discount": ("Shipping Discount", "Delivery Discount", "Postage Discount"),
    "order_tax": ("Order Sales Tax",),
    "till_discount": ("InPerson Discount",),
    "channel": ("Order Type",),
    "item": ("Item Name",),
    "sku": ("SKU",),
    "variant": ("Variations",),
    "quantity": ("Quantity",),
    "unit_price": ("Price",),
    # Older files have this in place of the order's discount.
    "discount": ("Coupon Discount",),
    "line_total": ("Item Total",),
}
# What the buyer typed comes last, and may hold anything, such as a name that an erasure would miss.
PERSONALISATION = re.compile(r"(?is)(?:^|,)Personali[sz]ation:.*")
OPTION = re.compile(r"([^:,]+):(.*?)(?=,[^:,]+:|$)")


def _order(rows: list[Row]) -> Order:
    sheet_orders.refuse_doubles(rows)
    head = order_lines.head_of(rows)
    bill = _bill(head, rows, head.currency("currency"))
    dispatched = [row.time("shipped_at") for row in rows]
    shipped_at = max(filter(None, dispatched), default=None)
    if shipped_at:
        lines = [one.model_copy(update={"shipped": bool(at)}) for one, at in zip(bill.lines, dispatched, strict=True)]
        bill = bill._replace(lines=lines)
    has_left = shipped_at or "person" in rows[0].word("channel")
    is_paid = any(row.has("paid_at") for row in rows)
    status: OrderStatus = "delivered" if has_left else "pending"
    return sheet_orders.order(head, rows, bill, status, unpaid=0 if is_paid else bill.total, shipped_at=shipped_at)


def _bill(head: Row, rows: list[Row], currency: str) -> Bill:
    lines = [_line(place, row, currency) for place, row in enumerate(rows, 1)]
    off, net = head.money("order_discount", currency, any_sign=True), sum(map(shares.net, lines))
    if off > net:
        raise head.fault("order_discount", "is more than the lines cost")
    off_shipping = max(row.money("shipping_discount", currency, any_sign=True) for row in rows)
    shipping, taxes = max(0, head.money("shipping", currency) - off_shipping), head.money("order_tax", currency)
    lines, tax = shares.with_discount(lines, off), totals.tax_on_goods(head, taxes, net - off, shipping)
    lines = shares.with_tax(lines, allocate(tax, list(map(shares.net, lines))), included=False)
    return Bill(lines, shipping + taxes - tax)


def _line(place: int, row: Row, currency: str) -> Line:
    row.needed("unit_price", "a price")
    quantity, price = row.quantity("quantity"), row.money("unit_price", currency)
    off, coupon = quantity * price - row.money("line_total", currency), row.money("discount", currency, any_sign=True)
    if off not in (coupon, quantity * coupon):
        raise row.fault("line_total", "isn't quantity times price, less any coupon")
    if row.money("till_discount", currency, any_sign=True):
        raise row.fault("till_discount", "may or may not be in the item's total, so its value can't be told")
    variations = PERSONALISATION.sub("", html.unescape(row.text("variant")))
    return Line(
        id=str(place),
        name=html.unescape(row.needed("item", "a product's name")),
        sku=row.text("sku"),
        options={name.strip().casefold(): value.strip() for name, value in OPTION.findall(variations)},
        has_unknown_tags=True,
        quantity=quantity,
        unit_price=price,
        discount=off,
    )


FORMAT = Format(
    "Etsy's order items",
    FIELDS,
    (
        *("number", "placed_at", "paid_at", "shipped_at", "currency"),
        *("item", "quantity", "unit_price", "line_total", "shipping", "order_tax"),
    ),
    ("placed_at", "paid_at", "shipped_at"),
    (*headers.AMOUNTS, "shipping_discount", "till_discount"),
    sheet_orders.key,
    _order,
    marks=("Listing ID", "Order Sales Tax"),
    is_fixed=True,
    date_order="mdy",
    caveat="Etsy's file shows no refund, and no tax that Etsy collected itself. Look at Etsy before you pay a refund.",
)
