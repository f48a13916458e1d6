"""Sendback's own flows. Each file here that defines one adds it, with no list to extend."""

import inspect
import pkgutil
from functools import cache
from importlib import import_module

from tools.flow import Flow

# A plug-in with the name of any other flow takes its place.
RESERVED = (
    "create_return",
    "create_exchange",
    "cancel_order",
    "withdraw_return",
    "order_status",
    "refund_status",
    "contents",
    "refund_total",
)


@cache
def built_in() -> dict[str, Flow]:
    modules = [import_module(f"{__name__}.{one.name}") for one in pkgutil.iter_modules(__path__)]
    classes = [one for module in modules for _, one in inspect.getmembers(module, inspect.isclass)]
    return {one.name: one() for one in classes if issubclass(one, Flow) and "name" in vars(one)}
