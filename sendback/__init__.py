"""Sendback. These are the names that a plug-in needs, and importing them loads nothing heavy."""

from typing import TYPE_CHECKING, Any

from tools.contract import Choices, Context, NotDone, Refusal, Started, tool
from tools.plugins.langchain_tools import from_langchain

if TYPE_CHECKING:
    from policies.orders import Address, Line

__all__ = ["Address", "Choices", "Context", "Line", "NotDone", "Refusal", "Started", "from_langchain", "tool"]


def __getattr__(name: str) -> Any:
    """These two need pydantic, so they load only when a plug-in asks for them."""
    if name not in ("Address", "Line"):
        raise AttributeError(name)
    from policies import orders

    return getattr(orders, name)
