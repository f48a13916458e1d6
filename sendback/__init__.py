"""Sendback. These are the names that a plug-in needs, and importing them loads nothing heavy."""

from tools.contract import Context, NotDone, Refusal, Started, from_langchain, tool

__all__ = ["Context", "NotDone", "Refusal", "Started", "from_langchain", "tool"]
