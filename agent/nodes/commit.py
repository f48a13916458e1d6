"""Runs the proposal that was just confirmed, and tells the customer what really happened."""

from agent.consent.gate import Consent
from agent.outcomes import telling
from agent.turn import Changes, Step, Turn
from storage.returns import booked_by
from tools.flows.chat_facts import sums_so_far, total_of
from tools.plans import Say


def commit(turn: Turn) -> Step:
    action, rest = turn.unreported or turn.services.executor.confirm(turn.caller), turn.consent.rest
    has_failed = action.status in ("failed", "rejected")
    if not has_failed:
        booked = booked_by(action.tool, action.result)
        dialogue = turn.dialogue.finished("done").but(last_return=booked, last_done=action.id, photos=[])
    elif action.status == "rejected" and not turn.flow.tool.local and turn.flow.title:
        dialogue = turn.dialogue.set_aside("refused")
    else:
        # The request stays in hand, so the customer is told how things now stand, or can confirm another try.
        dialogue = turn.dialogue
    # The yes must not also answer whatever is asked next.
    dialogue = dialogue.but(awaiting=None, offer=None, buttons={})
    changes = telling(turn, dialogue, action)
    moves_money = not has_failed and {"refund", "difference"} & action.arguments.keys()
    if turn.dialogue.last_done and moves_money and len(sums := sums_so_far(turn.case_of(None))) > 1:
        changes["said"] = [*changes["said"], total_of(sums)]
    if dialogue.requests and not (rest or has_failed):
        changes["said"] = [*changes["said"], Say("next_request")]
    spent: Changes = {"on_screen": None, "unreported": None, "terms_on_screen": None, "commands": [], "citations": []}
    spent |= {"before": dialogue, "text": rest, "consent": Consent(only_asks=bool(rest) and turn.consent.only_asks)}
    spent |= {"action": action, "offer": "person" if has_failed else None}
    return Step("interpret" if rest else "identify", changes | spent)
