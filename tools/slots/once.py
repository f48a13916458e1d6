"""For a shop whose orders each take one request of a kind."""

from tools.case import Case
from tools.plans import Declined, Notes


def require_the_first_return(case: Case, notes: Notes) -> None:
    if case.rules.once_per_order and any(record.is_live for record in case.returns):
        notes.say("once_already", number=case.order.number, is_a_change=False)
        raise Declined


def require_the_first_change(case: Case, notes: Notes) -> None:
    if case.rules.once_per_order and case.has_changed_items:
        notes.say("once_already", number=case.order.number, is_a_change=True)
        raise Declined


def warn(case: Case, notes: Notes) -> None:
    """Before the proposal, and only where something could be left out of it."""
    if case.rules.once_per_order and len(case.order.lines) > 1 and notes.is_news("once"):
        notes.say("once_only")
