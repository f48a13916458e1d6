"""Answers from the shop's documents, or says that they hold no answer."""

from dataclasses import replace

from agent.commands import AskPolicy
from agent.dialogue import Dialogue
from agent.turn import Changes, Step, Turn, go
from knowledge.errors import IndexUnavailable
from storage import orders
from tools.plans import Say


def answer(turn: Turn) -> Step:
    first = turn
    try:
        for asked in (one for one in turn.commands if isinstance(one, AskPolicy)):
            turn = turn.after(_answering(turn, asked))
    except IndexUnavailable:
        return go("identify", said=[Say("documents_unavailable")], offer="person")
    said, events = turn.said[len(first.said) :], turn.events[len(first.events) :]
    # What was found comes before what wasn't.
    said = sorted(said, key=lambda one: isinstance(one, Say))
    found: Changes = {"citations": turn.citations, "asked": turn.asked, "topic": turn.topic, "offer": turn.offer}
    return Step("identify", found | {"dialogue": turn.dialogue, "said": said, "events": events})


def _answering(turn: Turn, asked: AskPolicy) -> Changes:
    dialogue, wording = turn.dialogue, turn.language.wording
    with turn.services.database.read() as db:
        order = orders.get(db, dialogue.last_order) if dialogue.last_order else None
    writing = [flow for one in dialogue.requests if (flow := turn.services.flows[one.flow]).writes]
    in_hand = writing[0].word if writing else "return" if dialogue.last_return else None
    context = dialogue.last_question or (wording("subject", kind=in_hand) if in_hand else None)
    # A customer with an order is bound by the terms of the day that they placed it.
    found = turn.services.answerer.answer(
        asked.question, wording.language, context=context, at=order.placed_at if order else None
    )
    if asked.kind == "aside" and len(found.citations) > 1 and found.text.startswith(f"“{found.citations[0].quote}”"):
        # Beside a request, the best quote is enough.
        found = replace(found, text=f"“{found.citations[0].quote}”", citations=found.citations[:1], translation=None)
    is_for_the_shop = asked.kind in ("question", "task")
    entry = {"question": asked.question, "answered": found.answered, "text": found.text, "citations": found.citations}
    changes: Changes = {
        "dialogue": dialogue.but(last_question=found.asked if is_for_the_shop else None),
        "events": [turn.event("retrieval", **entry)],
    }
    if found.answered or is_for_the_shop:
        changes["asked"] = found.record(asked.question, turn.message.conversation, turn.now)
    if found.answered and (words := wording.answer(found)) not in turn.said:
        changes["dialogue"] = changes["dialogue"].but(ending=dialogue.ending if dialogue.last_done else ("told", ""))
        if asked.kind == "aside":
            changes["dialogue"] = _without_the_general_answer(changes["dialogue"])
        changes["topic"] = "policy_question" if turn.topic == "other" else turn.topic
        changes["said"], changes["citations"] = [words], [*turn.citations, *found.citations]
    elif is_for_the_shop and not found.answered and turn.offer != "person":
        changes["said"], changes["offer"] = (
            [Say("no_answer" if asked.kind == "question" else "cannot_do_that")],
            "person",
        )
    return changes


def _without_the_general_answer(dialogue: Dialogue) -> Dialogue:
    """The documents have said it better. Once a return is booked, its slip is still worth a link."""
    general = ("refund_timing",) if dialogue.last_return else ("refund_timing", "sending_back")
    return dialogue.but(requests=[one for one in dialogue.requests if one.flow not in general])
