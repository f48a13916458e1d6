"""Reads the message, in the light of the question that it answers."""

from agent.turn import Turn
from agent.understanding.consent import is_consent
from agent.understanding.reading import Mention, Reading


def understand(turn: Turn) -> str:
    services, text, before = turn.services, turn.message.text, turn.before
    if button := before.buttons.get(text.strip()):
        turn.reading = button.model_copy(deep=True)
    else:
        turn.reading = services.reader.read(text, before.awaiting, before.claimed)
        _take_as_answer(turn, turn.reading)
    shown = turn.on_screen.summary if turn.on_screen else ""
    if (shown or before.offer) and turn.reading.stance == "yes" and turn.message.proposal == before.proposal:
        turn.consents = bool(button) or is_consent(text, shown, services.tagger, services.lexicon)
    return "read"


def _take_as_answer(turn: Turn, reading: Reading) -> None:
    """A message that does nothing else is an answer, even if the model found none in it."""
    text, details, awaiting = turn.message.text, reading.details, turn.before.awaiting
    details = reading.wishes[0].details if reading.wishes else details
    if reading.question or reading.has("give_up", "what", "human", "threat", "greet", "thanks"):
        return
    if awaiting == "quantity" and details.count is None and all(item.count is None for item in details.items):
        details.count = turn.services.lexicon.count(text)
    if awaiting == "replacement" and not any(one.wanted for one in (details, *details.items)) and not reading.stance:
        details.wanted, details.items = text, []
    if reading.wishes or reading.credentials.email:
        return
    if awaiting == "items" and not (details.items or details.kept or reading.stance):
        details.items = [Mention(words=text)] if details.is_empty() or details.wanted or details.count else []
        details.wanted = None
    if awaiting == "reason" and not any(one.reason for one in (details, *details.items)):
        is_prose = len(turn.services.lexicon.naming_words(text)) > 1
        if (is_prose or reading.stance == "no") and not (reading.has("change") or details.scope or details.refund_to):
            details.reason = "other"
