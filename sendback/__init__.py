"""Sendback. These are the only names that a plug-in needs, and importing them loads nothing heavy."""

from tools.contract import Context, Refusal, tool

__all__ = ["Context", "Refusal", "tool"]
