"""Turns the benchmark's database into a shop's orders."""

import json
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

Record = dict[str, Any]
STATUSES = {"pending": "pending", "processed": "shipped", "delivered": "delivered", "cancelled": "cancelled"}
SETTINGS = "name: Retail\nweak_identity: [email_alone, name_and_postcode]\n"


@cache
def database(data: Path) -> Record:
    return dict(json.loads((data / "db.json").read_text(), parse_float=Decimal))


def tasks(data: Path) -> dict[str, Record]:
    return {task["id"]: task for task in json.loads((data / "tasks.json").read_text())}


def orders_file(db: Record) -> Record:
    """In the form of the sample shop's, with `days_ago` for dates."""
    return {
        "customers": list(map(_customer, db["users"].values())),
        "products": list(map(_product, db["products"].values())),
        "orders": [_order(order, db["users"][order["user_id"]]) for order in db["orders"].values()],
    }


def _customer(user: Record) -> Record:
    methods = [
        {"id": one["id"], **_method(one), **({"balance": round(one["balance"], 2)} if "balance" in one else {})}
        for one in user["payment_methods"].values()
    ]
    return {
        "id": user["user_id"],
        "name": f"{user['name']['first_name']} {user['name']['last_name']}",
        "email": user["email"],
        "postcode": user["address"]["zip"],
        "address": address_of(user["address"]),
        "payment_methods": methods,
    }


def _method(method: Record) -> Record:
    name = {"paypal": "PayPal", "gift_card": "Gift card"}.get(method["source"]) or method["brand"].title()
    return {"method": method["source"], "label": f"{name} {method.get('last_four', '')}".strip()}


def address_of(given: Record) -> Record:
    names = {"line1": "address1", "line2": "address2", "city": "city", "region": "state", "postcode": "zip"}
    return {ours: given[theirs] for ours, theirs in names.items()} | {"country": "US"}


def _product(product: Record) -> Record:
    variants = [
        {"sku": sku, "options": one["options"], "price": round(one["price"], 2), "in_stock": one["available"]}
        for sku, one in product["variants"].items()
    ]
    return {"id": product["product_id"], "name": product["name"], "variants": variants}


def _order(order: Record, user: Record) -> Record:
    lines = [
        {"id": str(index), "sku": item["item_id"], "name": item["name"], "options": item["options"]}
        | {"quantity": 1, "unit_price": round(item["price"], 2)}
        for index, item in enumerate(order["items"])
    ]
    payment = order["payment_history"][0]
    method = _method(user["payment_methods"][payment["payment_method_id"]])
    # The benchmark has no dates, so a user's orders are a day apart, in the order in which they are listed.
    age = len(user["orders"]) - user["orders"].index(order["order_id"])
    return {
        "number": order["order_id"].lstrip("#"),
        "customer": order["user_id"],
        "status": STATUSES[order["status"]],
        "currency": "USD",
        "country": "US",
        "shipping_address": address_of(order["address"]),
        "tracking": next((number for parcel in order["fulfillments"] for number in parcel["tracking_id"]), None),
        "payments": [method | {"amount": round(payment["amount"], 2)}],
        "lines": lines,
        "days_ago": age + 4 * (order["status"] != "delivered"),
    }
