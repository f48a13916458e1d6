"""Shows exactly what will happen. A yes goes through only if the terms, worked out afresh, are those on screen."""

from agent import terms
from agent.turn import Turn
from agent.understanding.reading import Reading


def propose(turn: Turn) -> str:
    offer = terms.BY_KIND[turn.request.kind](turn)
    if offer is None:
        return "asked" if turn.dialogue.awaiting else "next"
    shown = turn.on_screen
    is_unchanged = shown is not None and (shown.tool, shown.arguments, shown.summary) == offer
    if shown and is_unchanged and turn.now <= shown.expires_at:
        if turn.consent.is_granted:
            return "confirmed"
        turn.proposal = shown
        if not turn.said:
            turn.say(
                "not_yet"
                if turn.reading.stance == "unsure"
                else "unchanged"
                if not turn.request.tool and turn.reading.has("change")
                else "recap"
            )
    else:
        turn.proposal = turn.services.executor.propose(*offer)
        if shown and shown.tool == offer.tool and not turn.said:
            turn.say("expired" if is_unchanged else "recap" if shown.arguments == offer.arguments else "updated")
    buttons = {turn.word("button_confirm"): Reading(stance="yes"), turn.word("button_decline"): Reading(stance="no")}
    turn.ask("confirmation", "ask_confirmation", buttons, summary=turn.proposal.summary)
    return "asked"
