"""How a customer who waits for a person says that they can be reached."""

import re

from agent.turn import Turn
from agent.understanding.credentials import EMAIL, phone_in


def contact_left(turn: Turn, earlier: str = "") -> str:
    """Empty unless the message gives one. An address or a number replaces only the `earlier` one of its kind."""
    text, reading = turn.text, turn.reading
    email, phone = _email_in(text), phone_in(text)
    is_waiting = turn.before.handoff and not (turn.before.requests or turn.before.awaiting or turn.is_with_staff)
    numbers = filter(None, [*reading.credentials.numbers, reading.credentials.postcode])
    names_an_order = turn.language.lexicon.has("order", text) or any(one not in (phone or "") for one in numbers)
    if not (is_waiting and (email or phone)) or names_an_order or reading.wishes:
        return ""
    return ", ".join(filter(None, [email or _email_in(earlier), phone or phone_in(earlier.rpartition(", ")[2])]))


def only_leaves_contact(turn: Turn) -> bool:
    """ "Can you call me on 555 010 2233?" asks nothing else."""
    if not contact_left(turn) or turn.reading.has("threat"):
        return False
    questions = [one for one in re.split(r"(?<=[.!?])\s", turn.text) if "?" in one]
    return all(_email_in(one) or phone_in(one) for one in questions)


def _email_in(text: str) -> str | None:
    return next(iter(EMAIL.findall(text)), None)
