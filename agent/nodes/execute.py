"""Runs the proposal that was just confirmed, and tells the customer what really happened."""

from agent.consent.gate import Consent
from agent.outcomes import tell
from agent.turn import Turn
from agent.understanding.reading import Reading


def execute(turn: Turn) -> str:
    action, rest = turn.unreported or turn.services.executor.confirm(turn.caller), turn.consent.rest
    turn.is_follow_up_question = bool(rest) and turn.consent.only_asks
    tell(turn, action)
    if action.status in ("failed", "rejected"):
        # The request stays in hand, so the customer is told how things now stand, or can confirm another try.
        turn.offer("person")
        if action.status == "rejected" and turn.request.tool:
            turn.shelve()
    else:
        turn.dialogue.last_return = action.result["number"] if turn.finish().kind in ("return", "exchange") else None
        if turn.dialogue.requests and not rest:
            turn.say("next_request")
    _spend_the_yes(turn)
    turn.text = rest
    return "more" if rest else "next"


def _spend_the_yes(turn: Turn) -> None:
    """It must not also answer whatever is asked next."""
    turn.consent, turn.reading, turn.citations = Consent(), Reading(), []
    turn.on_screen = turn.unreported = None
    turn.before = turn.before.model_copy(
        update={"awaiting": None, "offer": None, "buttons": {}, "requests": list(turn.dialogue.requests)}
    )
