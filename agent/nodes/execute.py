"""Runs the proposal that was just confirmed, and tells the customer what really happened."""

from agent.outcomes import tell
from agent.turn import Turn
from agent.understanding.reading import Reading


def execute(turn: Turn) -> str:
    action = turn.unreported or turn.services.executor.confirm(turn.caller)
    # The yes is spent: it must not also answer whatever the next request asks.
    turn.consents, turn.on_screen, turn.reading, turn.citations = False, None, Reading(), []
    turn.before = turn.before.model_copy(update={"awaiting": None})
    tell(turn, action)
    if action.status in ("failed", "rejected"):
        # The request stays in hand, so the customer is told how things now stand, or can confirm another try.
        turn.offer("person")
        if action.status == "rejected" and turn.request.tool:
            turn.shelve()
        return "next"
    turn.dialogue.last_return = action.result["number"] if turn.finish().kind in ("return", "exchange") else None
    if turn.dialogue.requests:
        turn.say("next_request")
    return "next"
