"""Runs a tool in a test, with no shop, database or model."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from policies.orders import Customer, Line, Order
from shop.identity import Identity
from tools.contract import Context, Tool
from tools.plugins.loading import from_python
from tools.running import Toolbox

ORDER = Order(
    number="1001",
    customer=Customer(id="sample", name="Ana Example", email="ana@example.com", postcode="94110"),
    status="delivered",
    currency="USD",
    placed_at=datetime(2026, 1, 5, tzinfo=UTC),
    delivered_at=datetime(2026, 1, 9, tzinfo=UTC),
    lines=(Line(id="1", name="Rain Jacket", sku="RJ-M", category="apparel", quantity=1, unit_price=8900),),
)


def load(path: str | Path) -> dict[str, Tool]:
    """The tools of a plug-in file, by name."""
    return {tool.name: tool for tool in from_python(Path(path))}


def run(tool: Tool, /, order: Order = ORDER, idempotency_key: str = "test-key", **arguments: Any) -> Any:
    """Validates the arguments, then runs the tool's check and the tool, for the order's customer."""
    customer = None if tool.needs == "nothing" else order.customer
    identity = Identity(orders=(order.number,), method="order")
    context = Context("test", identity, idempotency_key, customer, order if tool.needs == "order" else None)
    toolbox = Toolbox([tool])
    if tool.check:
        toolbox.run(tool, tool.check, context, arguments)
    return toolbox.run(tool, tool.function, context, arguments)
