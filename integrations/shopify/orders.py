"""Shopify's order as Sendback's. Amounts are in the currency that the customer paid in."""

import re
from collections import Counter
from decimal import Decimal
from typing import Any

from integrations.order_files import shares
from integrations.order_files.customers import customer_of
from policies.money import nearest_minor
from policies.orders import Line, Order, OrderStatus, Payment

# Sendback starts each return line's note with its own number.
OURS = re.compile(r"RMA-\w{7}\b")
DEAD = ("CANCELED", "DECLINED")


def to_order(node: Any, returns: list[Any]) -> Order:
    currency, address = node["presentmentCurrencyCode"], node["shippingAddress"] or {}
    parcels = [one for one in node["fulfillments"] if one["status"] == "SUCCESS"]
    lines = [_line(one, node, parcels, returns) for one in node["lineItems"]["nodes"]]
    lines = shares.with_offers(lines, [line.sku for line in lines])
    number, total = node["name"].lstrip("#"), _minor(node["totalPriceSet"], currency)
    # Many carriers never report delivery, so a dispatched order counts as delivered on an estimated day.
    status: OrderStatus = "cancelled" if node["cancelledAt"] else "delivered" if parcels else "pending"
    paid = [one for one in node["transactions"] if one["kind"] in ("SALE", "CAPTURE") and one["status"] == "SUCCESS"]
    postcode = address.get("zip") or ""
    return Order(
        reference=node["id"],
        number=number,
        customer=customer_of(number, node["email"] or "", address.get("name") or "", postcode),
        status=status,
        currency=currency,
        placed_at=node["createdAt"],
        shipped_at=max((one["createdAt"] for one in parcels), default=None),
        delivered_at=max(one["deliveredAt"] for one in parcels)
        if parcels and all(one["deliveredAt"] for one in parcels)
        else None,
        promotions=node["discountCodes"],
        shipping=max(0, total - sum(line.paid for line in lines)),
        tracking=", ".join(info["number"] for one in parcels for info in one["trackingInfo"] if info["number"]) or None,
        postcode=postcode,
        country=address.get("countryCodeV2") or "",
        payments=tuple(
            Payment(method=one["formattedGateway"] or "unknown", amount=_minor(one["amountSet"], currency))
            for one in paid
        ),
        lines=tuple(lines),
        refunded=_minor(node["totalRefundedSet"], currency),
        uncharged=max(0, total - _minor(node["totalReceivedSet"], currency)),
    )


def options_of(variant: Any) -> dict[str, str]:
    return {
        one["name"].casefold(): one["value"] for one in variant["selectedOptions"] if one["value"] != "Default Title"
    }


def _line(node: Any, order: Any, parcels: list[Any], returns: list[Any]) -> Line:
    currency, product, variant = order["presentmentCurrencyCode"], node["product"] or {}, node["variant"]
    its_parcels = [
        (one, part["quantity"] or 0)
        for one in parcels
        for part in one["fulfillmentLineItems"]["nodes"]
        if part["lineItem"]["id"] == node["id"]
    ]
    last: Any = max((one for one, _ in its_parcels), key=lambda one: one["createdAt"], default={})
    units, settled = Counter[str](), Counter[str]()
    live = (one for one in returns if one["status"] not in DEAD)
    for status, part in ((one["status"], part) for one in live for part in one["returnLineItems"]["nodes"]):
        if part.get("fulfillmentLineItem", {}).get("lineItem", {}).get("id") == node["id"]:
            units["refunded"] += part["refundedQuantity"]
            if ours := OURS.match(part["returnReasonNote"]):
                settled[ours[0]] += part["quantity"] if status == "CLOSED" else part["refundedQuantity"]
            else:
                units["theirs"] += part["quantity"]
    refunded_with_no_return = max(0, node["quantity"] - node["refundableQuantity"] - units["refunded"])
    tax = sum(_minor(one["priceSet"], currency) for one in node["taxLines"])
    return Line(
        id=node["id"].rpartition("/")[2],
        name=node["title"],
        sku=node["sku"] or (variant["id"] if variant else ""),
        product=product.get("id"),
        category="gift_card" if node["isGiftCard"] else product.get("productType", ""),
        tags=product.get("tags", ()),
        options=options_of(variant) if variant else {},
        quantity=node["quantity"],
        unit_price=_minor(node["originalUnitPriceSet"], currency),
        discount=sum(_minor(one["allocatedAmountSet"], currency) for one in node["discountAllocations"]),
        tax=0 if order["taxesIncluded"] else tax,
        included_tax=tax if order["taxesIncluded"] else 0,
        shipped=not parcels or sum(count for _, count in its_parcels) >= node["quantity"] - refunded_with_no_return,
        shipped_at=last.get("createdAt"),
        delivered_at=last.get("deliveredAt"),
        returned_elsewhere=units["theirs"] + refunded_with_no_return,
        settled=+settled,
    )


def _minor(bag: Any, currency: str) -> int:
    return nearest_minor(Decimal(bag["presentmentMoney"]["amount"]), currency)
