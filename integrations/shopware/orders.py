"""Shopware's order as Sendback's."""

from decimal import Decimal
from typing import Any

from integrations.order_files import shares
from integrations.order_files.customers import customer_of
from policies.money import allocate, nearest_minor
from policies.orders import Line, Order, OrderStatus, Payment

# Each of Sendback's returns is a custom field of the order, named with this and its number.
FIELD = "sendback_"
SENT = ("shipped", "returned", "returned_partially")
CHARGED = ("paid", "refunded", "refunded_partially")


def state_of(entity: Any) -> str:
    return str(entity["stateMachineState"]["technicalName"])


def to_order(node: Any, shipped_at: str | None) -> Order:
    currency, buyer, deliveries = node["currency"]["isoCode"], node["orderCustomer"], node["deliveries"]
    states, total = {state_of(one) for one in deliveries}, nearest_minor(Decimal(node["amountTotal"]), currency)
    payment = max(node["transactions"], key=lambda one: one["createdAt"], default=None)
    paying, address = (
        state_of(payment) if payment else "open",
        deliveries[0]["shippingOrderAddress"] if deliveries else {},
    )
    is_ours = any(name.startswith(FIELD) for name in node.get("customFields") or ())
    lines = _lines(node, currency, is_back=states == {"returned"} and not is_ours)
    # Shopware knows nothing after dispatch, so a dispatched order counts as delivered on an estimated day.
    status: OrderStatus = (
        "delivered"
        if states and states <= {*SENT}
        else "shipped"
        if states & {*SENT, "shipped_partially"}
        else "pending"
    )
    postcode = address.get("zipcode") or ""
    return Order(
        reference=node["id"],
        number=node["orderNumber"],
        customer=customer_of(
            node["orderNumber"], buyer["email"], f"{buyer['firstName']} {buyer['lastName']}", postcode
        ),
        status="cancelled"
        if state_of(node) == "cancelled"
        else "delivered"
        if state_of(node) == "completed"
        else status,
        currency=currency,
        placed_at=node["orderDateTime"],
        shipped_at=shipped_at,
        promotions=tuple(code for one in node["lineItems"] if (code := (one.get("payload") or {}).get("code"))),
        shipping=max(0, total - sum(line.paid for line in lines)),
        tracking=", ".join(code for one in deliveries for code in one.get("trackingCodes") or ()) or None,
        postcode=postcode,
        country=(address.get("country") or {}).get("iso") or "",
        payments=(Payment(method=payment["paymentMethod"]["name"] or "unknown", amount=total),) if payment else (),
        lines=tuple(lines),
        refunded=total if paying == "refunded" else 0,
        uncharged=0 if paying in CHARGED else total,
        has_unknown_refund=paying == "refunded_partially" or bool(states & {"returned", "returned_partially"}),
    )


def _lines(node: Any, currency: str, *, is_back: bool) -> list[Line]:
    """A promotion or a credit is a line of its own, with a negative price, so it is shared among the goods."""

    def minor(amount: Any) -> int:
        return nearest_minor(Decimal(amount), currency)

    def tax(item: Any) -> int:
        taxes = item["price"].get("calculatedTaxes") or ()
        return sum(minor(one["tax"]) for one in (taxes.values() if isinstance(taxes, dict) else taxes))

    items = sorted((one for one in node["lineItems"] if not one.get("parentId")), key=lambda one: one["position"])
    goods, offs = ([one for one in items if (one["price"]["totalPrice"] < 0) == is_off] for is_off in (False, True))
    goods = [one for one in goods if one["type"] != "promotion"]
    lines = []
    for item in goods:
        payload, product, total = (
            item.get("payload") or {},
            item.get("product") or {},
            minor(item["price"]["totalPrice"]),
        )
        # A net price can have more decimals than the currency, so the total decides.
        unit_price = -(-total // item["quantity"])
        line = Line(
            id=item["id"],
            name=item["label"],
            sku=payload.get("productNumber", ""),
            category=", ".join(one["name"] or "" for one in product.get("categories") or ()),
            tags=tuple(one["name"] for one in product.get("tags") or ()),
            options={one["group"].casefold(): one["option"] for one in payload.get("options") or ()},
            quantity=item["quantity"],
            unit_price=unit_price,
            discount=unit_price * item["quantity"] - total,
            returned_elsewhere=item["quantity"] if is_back else 0,
        )
        lines.append(line)
    off = -sum(minor(one["price"]["totalPrice"]) for one in offs)
    lines = shares.with_discount(lines, min(off, sum(map(shares.net, lines))))
    taxes = allocate(max(0, sum(map(tax, (*goods, *offs)))), list(map(tax, goods)))
    return shares.with_tax(lines, taxes, included=node["taxStatus"] == "gross")
