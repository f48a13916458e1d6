"""Answers from the rules or the shop's documents, or says that they hold no sure answer."""

from dataclasses import replace

from agent.commands import AskPolicy
from agent.dialogue import Dialogue
from agent.outcomes import cited, slip_links
from agent.reply import closest_link
from agent.rule_answers import by_the_rules
from agent.turn import Changes, Step, Turn, go
from knowledge.answers import Answer
from knowledge.errors import IndexUnavailable
from policies.orders import Order
from tools.plans import Notes, Say

UNANSWERED = ("no_answer", "unsure_answer", "cannot_do_that")


def answer(turn: Turn) -> Step:
    first = turn
    try:
        for asked in (one for one in turn.commands if isinstance(one, AskPolicy)):
            turn = turn.after(_answering(turn, asked))
    except IndexUnavailable:
        return go("identify", said=[Say("documents_unavailable")], offer="person")
    said, events = turn.said[len(first.said) :], turn.events[len(first.events) :]
    # What was found comes before what wasn't.
    said = sorted(said, key=lambda one: isinstance(one, Say) and one.key in UNANSWERED)
    found: Changes = {"citations": turn.citations, "asked": turn.asked, "topic": turn.topic, "offer": turn.offer}
    added: Changes = {"said": said, "events": events, "links": turn.links[len(first.links) :]}
    return Step("identify", found | added | {"dialogue": turn.dialogue})


def _answering(turn: Turn, asked: AskPolicy) -> Changes:
    order = turn.case_of(None).order_called(turn.dialogue.last_order) if turn.dialogue.last_order else None
    found, notes, case = _from_the_documents(turn, asked, order), Notes(), turn.case_of(order)
    is_for_the_shop = asked.kind in ("question", "task")
    if order and asked.kind in ("question", "aside") and by_the_rules(turn, case, asked.question, found, notes):
        found = replace(found, text="", citations=[])
    dialogue = turn.dialogue.but(last_question=found.asked if is_for_the_shop else None)
    if asked.kind == "aside" and (found.answered or notes.said):
        dialogue = _without_the_general_answer(dialogue, keep_slip=not notes.said)
    changes: Changes = {"dialogue": dialogue}
    entry = {"question": asked.question, "answered": found.answered, "text": found.text, "citations": found.citations}
    changes |= {"said": notes.said, "citations": cited(turn, case, notes), "links": slip_links(turn, notes.slips)}
    changes["events"] = [turn.event("retrieval", **entry | {"answered": found.answered or bool(notes.said)})]
    if found.answered or (is_for_the_shop and not notes.said):
        changes["asked"] = found.record(asked.question, turn.message.conversation, turn.now)
    if found.answered:
        return _with_the_answer(turn, found, changes)
    if is_for_the_shop and not notes.said and turn.offer != "person":
        return changes | _owning_up(turn, asked, found)
    return changes


def _from_the_documents(turn: Turn, asked: AskPolicy, order: Order | None) -> Answer:
    dialogue, wording = turn.dialogue, turn.language.wording
    writing = [flow for one in dialogue.requests if (flow := turn.services.flows[one.flow]).writes]
    in_hand = writing[0].word if writing else "return" if dialogue.last_return else None
    context = dialogue.last_question or (wording("subject", kind=in_hand) if in_hand else None)
    # A customer with an order is bound by the terms of the day that they placed it.
    return turn.services.answerer.answer(
        asked.question, wording.language, context=context, at=order.placed_at if order else None
    )


def _with_the_answer(turn: Turn, found: Answer, changes: Changes) -> Changes:
    if (words := turn.language.wording.answer(found)) in turn.said:
        return changes
    ending = turn.dialogue.ending if turn.dialogue.last_done else ("told", "")
    return changes | {
        "dialogue": changes["dialogue"].but(ending=ending),
        "topic": "policy_question" if turn.topic == "other" else turn.topic,
        "said": [*changes["said"], words],
        "citations": [*changes["citations"], *found.citations],
    }


def _owning_up(turn: Turn, asked: AskPolicy, found: Answer) -> Changes:
    if found.closest and asked.kind == "question":
        link = closest_link(turn.language.wording, found.closest)
        return {"said": [Say("unsure_answer")], "links": [link], "offer": "person"}
    return {"said": [Say("no_answer" if asked.kind == "question" else "cannot_do_that")], "offer": "person"}


def _without_the_general_answer(dialogue: Dialogue, *, keep_slip: bool) -> Dialogue:
    """It has been said better. Once a return is booked, its slip is still worth a link."""
    general = ("refund_timing",) if dialogue.last_return and keep_slip else ("refund_timing", "sending_back")
    return dialogue.but(requests=[one for one in dialogue.requests if one.flow not in general])
