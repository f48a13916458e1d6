"""Answers from the shop's documents, or says that they hold no answer."""

from agent.commands import AskPolicy
from agent.turn import Step, Turn, go
from knowledge.errors import IndexUnavailable
from storage import orders
from tools.plans import Say


def answer(turn: Turn) -> Step:
    dialogue, wording = turn.dialogue, turn.language.wording
    asked = turn.command(AskPolicy) or AskPolicy(question="")
    with turn.services.database.read() as db:
        order = orders.get(db, dialogue.last_order) if dialogue.last_order else None
    in_hand = turn.flow.word if dialogue.requests else "return" if dialogue.last_return else None
    context = dialogue.last_question or (wording("subject", kind=in_hand) if in_hand else None)
    try:
        # A customer with an order is bound by the terms of the day that they placed it.
        found = turn.services.answerer.answer(
            asked.question, wording.language, context=context, at=order.placed_at if order else None
        )
    except IndexUnavailable:
        return go("identify", said=[Say("documents_unavailable")], offer="person")
    is_for_the_shop = asked.kind != "guess"
    entry = {"question": asked.question, "answered": found.answered, "text": found.text, "citations": found.citations}
    step = go(
        "identify",
        dialogue=dialogue.but(last_question=found.asked if is_for_the_shop else None),
        events=[turn.event("retrieval", **entry)],
        asked=found.record(asked.question, turn.message.conversation, turn.now)
        if found.answered or is_for_the_shop
        else None,
    )
    if found.answered:
        topic = "policy_question" if turn.topic == "other" else turn.topic
        step.changes.update({"said": [wording.answer(found)], "citations": list(found.citations), "topic": topic})
    elif is_for_the_shop:
        said = Say("no_answer" if asked.kind == "question" else "cannot_do_that")
        step.changes.update({"said": [said], "offer": "person"})
    return step
