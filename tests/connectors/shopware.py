import secrets

from tests.connectors.backend import SPECS, Backend, ago, check_openapi
from tests.servers import as_json

ROUNDING = {name: {"decimals": 2, "interval": 0.01, "roundForNet": True} for name in ("itemRounding", "totalRounding")}
MOVES = {"cancel": "cancelled", "retour": "returned", "retour_partially": "returned_partially"}


def entity(links="", **fields):
    """`links` are the other entities whose ids the schema requires."""
    return {name: secrets.token_hex(16) for name in ("id", *(f"{link}Id" for link in links.split()))} | fields


def state(name):
    return entity("stateMachine", technicalName=name, name=name)


def price(unit, quantity=1, tax=0):
    return {"unitPrice": unit, "totalPrice": unit * quantity, "quantity": quantity} | (
        {"calculatedTaxes": {"0": {"tax": tax}}} if tax else {}
    )


class Shopware(Backend):
    name, token_path = "shopware", "/api/oauth/token"

    def __init__(self):
        super().__init__()
        self.orders, self.history, self.forbidden = [], [], ()

    def sell(self, number, email, *, shipped=True):
        """Two parkas at 100, with 20 off, 18 of tax on top, and 7 for shipping."""
        names = {"firstName": "Zed", "lastName": "Example"}
        country = entity(name="United States", iso="US", addressFormat={})
        delivery = entity(
            "order shippingOrderAddress shippingMethod state",
            **{"shippingDateEarliest": ago(7), "shippingDateLatest": ago(5), "trackingCodes": ["T1"]},
            stateMachineState=state("shipped" if shipped else "open"),
            shippingOrderAddress=entity("order country", street="1 Way", city="X", zipcode="80000", country=country)
            | names,
        )
        lines = [
            entity("order", identifier=label, label=label, type=kind, position=at, price=its, payload=payload)
            | {"quantity": its["quantity"], "children": [], "states": []}
            for at, (label, kind, its, payload) in enumerate(
                [
                    ("Alpine Parka", "product", price(100, 2, 20), {"options": [{"group": "Size", "option": "M"}]}),
                    ("Spring sale", "promotion", price(-20, 1, -2), {"code": "SPRING"}),
                ]
            )
        ]
        parka = entity("tax", productNumber="AP-M", stock=1, name="Alpine Parka", tags=[])
        lines[0]["product"] = parka | {"categories": [entity(name="Apparel")]}
        lines[0]["payload"]["productNumber"] = "AP-M"
        payment = entity("order paymentMethod state", amount=price(205), createdAt=ago(8))
        payment |= {"stateMachineState": state("paid"), "paymentMethod": entity(technicalName="card", name="Card")}
        self.orders.append(
            entity("billingAddress currency language salesChannel state", orderNumber=number, orderDateTime=ago(8))
            | {"currencyFactor": 1, "amountTotal": 205, "taxStatus": "net", "internalComment": "Ring first."}
            | {"currency": entity(factor=1, symbol="$", isoCode="USD", shortName="USD", name="Dollar") | ROUNDING}
            | {"stateMachineState": state("in_progress"), "orderCustomer": entity("order", email=email) | names}
            | {"lineItems": lines, "deliveries": [delivery], "transactions": [payment], "customFields": {}}
            | ROUNDING
        )
        change = entity("referencedVersion stateMachine fromState toState", entityName="order_delivery")
        change |= {"referencedId": delivery["id"], "createdAt": ago(6), "toStateMachineState": state("shipped")}
        self.history += [change] * shipped

    def order(self, number):
        return next(one for one in self.orders if one["orderNumber"] == number)

    def returns(self, number):
        return [one for one in self.order(number)["customFields"].values() if one["status"] != "withdrawn"]

    def is_cancelled(self, number):
        return self.order(number)["stateMachineState"]["technicalName"] == "cancelled"

    def is_write(self, request):
        return "/search/" not in request.route

    def checked(self, request, response):
        names, route = ["shopware-admin-6.7.openapi.json"], request.route.removeprefix("/api")
        return check_openapi(names, request.command, route, request, response) if SPECS else response

    def handle(self, request):
        match request.route.split("/")[2:]:
            case ["search", name] if name in self.forbidden:
                return as_json({}, 403)
            case ["search", name]:
                rows, criteria = self.orders[::-1] if name == "order" else self.history, request.json
                rows = [row for row in rows if all(matches(row, one) for one in criteria.get("filter", ()))]
                rows = [row for row in rows if row["id"] in criteria.get("ids", [row["id"]])]
                limit = criteria.get("limit", 100)
                return as_json({"data": rows[(criteria.get("page", 1) - 1) * limit :][:limit]})
            case ["order", id]:
                (order,) = [one for one in self.orders if one["id"] == id]
                order |= request.json | {"customFields": order["customFields"] | request.json["customFields"]}
                return as_json({"data": order})
            case ["_action", _, id, "state", move]:
                # Like versions before 6.7, it cancels from any state.
                assert request.json["sendMail"] is False
                (its,) = [one for order in self.orders for one in (order, *order["deliveries"]) if one["id"] == id]
                its["stateMachineState"] = state(MOVES[move])
                return as_json({})


def matches(row, criterion):
    if criterion["type"] == "multi":
        return any(matches(row, one) for one in criterion["queries"])
    for step in criterion["field"].split("."):
        row = row[step]
    # MySQL's usual collation sees no case and no accents.
    return row.lower().replace("é", "e") == criterion["value"].lower().replace("é", "e")
