"""How a customer who waits for a person can be reached."""

import re

from agent.commands import LeaveContact
from agent.understanding.credentials import EMAIL, phone_in
from agent.understanding.lexicon import Lexicon
from agent.understanding.notes import Credentials
from agent.understanding.reader import Part
from agent.understanding.states import FLOWS
from agent.understanding.view import View


def contact_in(text: str, parts: list[Part], given: Credentials, view: View, lexicon: Lexicon) -> LeaveContact | None:
    dialogue, email, phone = view.dialogue, next(iter(EMAIL.findall(text)), None), phone_in(text)
    if not (dialogue.handoff and (email or phone)) or dialogue.requests or dialogue.awaiting:
        return None
    numbers = filter(None, [*given.numbers, given.postcode])
    asks_for_more = any(part.act in FLOWS and not (EMAIL.search(part.text) or phone_in(part.text)) for part in parts)
    if asks_for_more or lexicon.has("order", text) or any(one not in (phone or "") for one in numbers):
        return None
    # "Can you call me on 555 010 2233?" asks nothing else.
    questions = [one for one in re.split(r"(?<=[.!?])\s", text) if "?" in one]
    is_all = all(EMAIL.search(one) or phone_in(one) for one in questions) and all(one.act != "threat" for one in parts)
    return LeaveContact(email=email, phone=phone, is_all=is_all)
