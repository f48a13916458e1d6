"""Answers from the shop's documents, or says that they hold no answer."""

from agent.turn import Turn
from knowledge.errors import IndexUnavailable
from storage import orders


def answer_policy(turn: Turn) -> str:
    dialogue, reading = turn.dialogue, turn.reading
    question = reading.question or turn.text
    is_for_the_shop = bool(reading.question) or reading.has("shop")
    with turn.services.database.read() as db:
        order = orders.get(db, dialogue.last_order) if dialogue.last_order else None
    in_hand = turn.request.kind if dialogue.requests else "return" if dialogue.last_return else None
    context = dialogue.last_question or (turn.word("subject", kind=in_hand) if in_hand else None)
    try:
        # A customer with an order is bound by the terms of the day that they placed it.
        answer = turn.services.answerer.answer(
            question, turn.language.code, context=context, at=order.placed_at if order else None
        )
    except IndexUnavailable:
        turn.say("documents_unavailable")
        turn.offer("person")
        return "next"
    turn.audit("retrieval", question=question, answered=answer.answered, text=answer.text, citations=answer.citations)
    if answer.answered:
        turn.said.append(turn.language.wording.answer(answer))
        turn.citations += answer.citations
        turn.topic = "policy_question" if turn.topic == "other" else turn.topic
    elif is_for_the_shop:
        turn.say("no_answer" if reading.question else "cannot_do_that")
        turn.offer("person")
    if answer.answered or is_for_the_shop:
        turn.asked = answer.record(question, turn.message.conversation, turn.now)
    dialogue.last_question = answer.asked if is_for_the_shop else None
    return "next"
