import pytest

from sendback import folders
from tests.helpers import Chat

HOME = {"line1": "1 Example Street", "city": "Sampleton", "region": "CO", "postcode": "80000", "country": "US"}
LINES = [
    {
        "id": "1",
        "sku": "RJ-M-BLU",
        "name": "Rain Jacket",
        "options": {"size": "M", "color": "blue"},
        "unit_price": "89.00",
    },
    {"id": "2", "name": "Enamel Mug", "sku": "MUG", "quantity": 3, "unit_price": "12.00", "tax": "2.89"},
    {
        "id": "3",
        "sku": "MS-L-NVY",
        "name": "Merino Sweater",
        "options": {"size": "L", "color": "navy"},
        "unit_price": "110.00",
    },
]


@pytest.fixture
def zed(shop):
    """Gives Zed an order of a jacket, three mugs and a sweater, and returns their signed-in chat."""

    def zed(status="pending", number="9000", days_ago=2, customer=None, **more):
        order = {
            "number": number,
            "customer": {
                "id": "z",
                "email": "zed@example.com",
                "postcode": "80000",
                "address": HOME,
                **(customer or {}),
            },
            "status": status,
            "days_ago": days_ago,
            "currency": "USD",
            "shipping_address": HOME,
            "payments": [{"method": "card", "label": "Visa 4242", "amount": "237.89"}],
            "lines": [{"category": "apparel", "quantity": 1, **line} for line in LINES],
            **more,
        }
        folders.date_order(order, shop.database.clock())
        folders.add_orders(shop, {"orders": [order]})
        return Chat(shop, "zed@example.com")

    return zed
