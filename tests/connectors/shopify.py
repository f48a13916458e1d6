import json
import re
from functools import cache
from pathlib import Path

from graphql import build_schema, execute_sync, parse, validate

from integrations.shopify.store import SCOPES
from tests.connectors.backend import SPECS, Backend, ago
from tests.servers import as_json

VARIANTS = [
    {
        "id": f"gid://shopify/ProductVariant/{size}",
        "sku": f"PARKA-{size}",
        "price": "100.00",
        "availableForSale": True,
        "selectedOptions": [{"name": "Size", "value": size}],
    }
    for size in ("S", "M", "L")
]


def money(amount):
    return {"presentmentMoney": {"amount": f"{amount:.2f}"}}


def page(nodes, after=None, size=2):
    start = int(after or 0)
    info = {"hasNextPage": start + size < len(nodes), "endCursor": str(start + size)}
    return {"nodes": nodes[start : start + size], "pageInfo": info}


@cache
def schema():
    return build_schema(Path(SPECS, "shopify-admin-2026-10.graphql").read_text(), assume_valid=True)


class Shopify(Backend):
    name, token_path, token_header = "shopify", "/admin/oauth/access_token", "X-Shopify-Access-Token"

    def __init__(self):
        super().__init__()
        self.orders, self.searches, self.scopes = {}, [], set(SCOPES)
        self.policies = [{"type": "SHIPPING_POLICY", "title": "Shipping", "body": "<p>We ship by camel.</p>"}]

    def sell(self, number, email, *, shipped=True):
        """Two parkas at 100, with 20 off, 18 of tax on top, and 7 for shipping."""
        key = f"gid://shopify/Order/{len(self.orders) + 1}"
        line = {
            "id": f"gid://shopify/LineItem/{len(self.orders) + 1}",
            **{"title": "Alpine Parka", "sku": "PARKA-M", "quantity": 2, "refundableQuantity": 2, "isGiftCard": False},
            "originalUnitPriceSet": money(100),
            "discountAllocations": [{"allocatedAmountSet": money(20)}],
            "taxLines": [{"priceSet": money(18)}],
            "variant": VARIANTS[1],
            "product": {"id": "gid://shopify/Product/1", "productType": "Outerwear", "tags": []},
        }
        parcel = {"status": "SUCCESS", "createdAt": ago(6), "deliveredAt": ago(4), "trackingInfo": [{"number": "T1"}]}
        part = {"id": "gid://shopify/FulfillmentLineItem/9", "quantity": 2, "lineItem": line}
        self.orders[key] = {
            **{"id": key, "name": f"#{number}", "email": email, "createdAt": ago(8), "cancelledAt": None},
            **{"presentmentCurrencyCode": "USD", "taxesIncluded": False, "discountCodes": [], "all_returns": []},
            "shippingAddress": {"name": "Zed Example", "zip": "80000", "countryCodeV2": "US"},
            **{"totalPriceSet": money(205), "totalReceivedSet": money(205), "totalRefundedSet": money(0)},
            "transactions": [
                {"kind": "SALE", "status": "SUCCESS", "formattedGateway": "Card", "amountSet": money(205)}
            ],
            "lineItems": page([line]),
            "fulfillments": [parcel | {"fulfillmentLineItems": page([part])}] if shipped else [],
        }

    def order(self, number):
        return next(one for one in self.orders.values() if one["name"] == f"#{number}")

    def returns(self, number):
        return [one for one in self.order(number)["all_returns"] if one["status"] == "OPEN"]

    def is_cancelled(self, number):
        return self.order(number)["cancelledAt"] is not None

    def open_return(self, order, quantity, note="", **more):
        (part,) = order["fulfillments"][0]["fulfillmentLineItems"]["nodes"]
        line = {"__typename": "ReturnLineItem", "quantity": quantity, "refundedQuantity": 0}
        lines = page([line | {"returnReasonNote": note, "fulfillmentLineItem": part}])
        key = f"{order['id'].replace('Order', 'Return')}0{len(order['all_returns'])}"
        order["all_returns"].append({"id": key, "status": "OPEN", "returnLineItems": lines} | more)

    def is_write(self, request):
        return request.json["query"].startswith("mutation")

    def throttled(self):
        cost = {"requestedQueryCost": 12, "throttleStatus": {"currentlyAvailable": 2, "restoreRate": 100.0}}
        return as_json({"errors": [{"extensions": {"code": "THROTTLED"}}], "extensions": {"cost": cost}})

    def handle(self, request):
        assert request.route == "/admin/api/2026-10/graphql.json"
        data = self.answer(request.json["operationName"], **request.json["variables"])
        if SPECS:
            # Run on the real schema, the query keeps only what it asked for, and each value's type is checked.
            query = parse(request.json["query"])
            assert not validate(schema(), query)
            result = execute_sync(schema(), query, data, variable_values=request.json["variables"])
            assert not result.errors, result.errors
            data = result.data
        return as_json({"data": json.loads(json.dumps(data))})

    def answer(self, operation, id=None, after=None, query=None, input=None):
        done = {"userErrors": [], "orderCancelUserErrors": []}
        match operation:
            case "Search":
                # As loose as the real one may be: a part of a value is enough.
                self.searches.append(query)
                terms = re.findall(r'(name|email):"([^"]*)"', query)
                hits = [one for one in self.orders.values() if any(v.lower() in one[k].lower() for k, v in terms)]
                return {"orders": page(hits[::-1], after)}
            case "Order" | "Returns":
                return {"order": self.orders[id] | {"returns": page(self.orders[id]["all_returns"], after, 1)}}
            case "Returnable":
                parcel = {"returnableFulfillmentLineItems": page([self.returnable(self.orders[id])])}
                return {"returnableFulfillments": page([parcel])}
            case "Variants":
                return {"product": {"variants": page(VARIANTS, after)}}
            case "Currency" | "Policies":
                return {"shop": {"currencyCode": "USD", "shopPolicies": self.policies}}
            case "Scopes":
                return {"currentAppInstallation": {"accessScopes": [{"handle": one} for one in self.scopes]}}
            case "CreateReturn":
                order, (line,) = self.orders[input["orderId"]], input["returnLineItems"]
                assert line["fulfillmentLineItemId"] == self.returnable(order)["fulfillmentLineItem"]["id"]
                self.open_return(order, line["quantity"], line["returnReasonNote"], asked=input)
                return {"returnCreate": done}
            case "CancelReturn":
                (its,) = [one for order in self.orders.values() for one in order["all_returns"] if one["id"] == id]
                its["status"] = "CANCELED"
                return {"returnCancel": done}
            case "CancelOrder" if self.orders[id]["fulfillments"]:
                return {"orderCancel": {name: [{"message": "It has outstanding fulfillments."}] for name in done}}
            case "CancelOrder":
                self.orders[id]["cancelledAt"] = ago(0)
                return {"orderCancel": done}

    def returnable(self, order):
        (part,) = order["fulfillments"][0]["fulfillmentLineItems"]["nodes"]
        taken = sum(one["returnLineItems"]["nodes"][0]["quantity"] for one in self.returns(order["name"][1:]))
        return {"quantity": part["quantity"] - taken, "fulfillmentLineItem": part}
