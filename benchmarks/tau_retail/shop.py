"""Turns the benchmark's database into a shop folder."""

import json
import shutil
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from knowledge import sources
from knowledge.versions import Terms
from sendback import folders
from sendback.shop import Shop

STATUSES = {"pending": "pending", "processed": "shipped", "delivered": "delivered", "cancelled": "cancelled"}


def create(data: Path, home: Path) -> None:
    folders.create(home, sample=False)
    (home / "sendback.yaml").write_text("name: Retail\nweak_identity: [email_alone, name_and_postcode]\n")
    shutil.copy(Path(__file__).parent / "rules.yaml", home)
    db = json.loads((data / "db.json").read_text(), parse_float=Decimal)
    file = {
        "customers": list(map(_customer, db["users"].values())),
        "products": list(map(_product, db["products"].values())),
        "orders": [_order(order, db["users"][order["user_id"]]) for order in db["orders"].values()],
    }
    with Shop(home) as shop:
        shop.publish_rules()
        shop.library.ingest(next(sources.find(str(data / "policy.md"))), Terms())
        folders.add_orders(shop, file)


def _customer(user: dict[str, Any]) -> dict[str, Any]:
    name = f"{user['name']['first_name']} {user['name']['last_name']}"
    return {"id": user["user_id"], "name": name, "email": user["email"], "postcode": user["address"]["zip"]}


def _product(product: dict[str, Any]) -> dict[str, Any]:
    variants = [
        {"sku": sku, "options": one["options"], "price": round(one["price"], 2), "in_stock": one["available"]}
        for sku, one in product["variants"].items()
    ]
    return {"id": product["product_id"], "name": product["name"], "variants": variants}


def _order(order: dict[str, Any], user: dict[str, Any]) -> dict[str, Any]:
    lines = [
        {"id": str(index), "sku": item["item_id"], "name": item["name"], "options": item["options"]}
        | {"quantity": 1, "unit_price": round(item["price"], 2)}
        for index, item in enumerate(order["items"])
    ]
    payment = order["payment_history"][0]
    method = user["payment_methods"][payment["payment_method_id"]]
    label = f"{method.get('brand', method['source'].replace('_', ' ')).title()} {method.get('last_four', '')}".strip()
    record = {
        "number": order["order_id"].lstrip("#"),
        "customer": order["user_id"],
        "status": STATUSES[order["status"]],
        "currency": "USD",
        "tracking": next((number for parcel in order["fulfillments"] for number in parcel["tracking_id"]), None),
        "payments": [{"method": method["source"], "label": label, "amount": round(payment["amount"], 2)}],
        "lines": lines,
        # The benchmark has no dates, so a user's orders are a day apart, in the order in which they are listed.
        "days_ago": len(user["orders"])
        - user["orders"].index(order["order_id"])
        + 4 * (order["status"] != "delivered"),
    }
    folders.date_order(record, datetime.now(UTC))
    return record
