"""Finishes the reply: owns up to not understanding, and makes at most one offer that "yes" could answer."""

from agent.state import Dialogue
from agent.turn import Turn
from agent.understanding.reading import Reading

MISSES_BEFORE_OFFERING_A_PERSON = 2


def respond(turn: Turn) -> str:
    dialogue = turn.dialogue
    missed = _missed(turn)
    dialogue.misses = dialogue.misses + 1 if missed else 0
    if missed and turn.before.awaiting != "confirmation":
        turn.say("not_understood" if turn.question else "not_understood_menu")
    if dialogue.misses >= MISSES_BEFORE_OFFERING_A_PERSON:
        turn.offer("person")

    takes_yes = any(button.stance == "yes" for button in dialogue.buttons.values())
    if dialogue.offer == "person" and dialogue.handoff:
        dialogue.offer = None
    elif dialogue.offer == "person":
        dialogue.buttons[turn.word("button_person")] = Reading(moves=["human"])
        if takes_yes or dialogue.awaiting == "items":
            dialogue.offer = None
            turn.say("mention_person")
        else:
            turn.question = f"{turn.question}\n\n{turn.word('offer_person', has_question=bool(turn.question))}".strip()
    elif dialogue.offer in ("return", "exchange", "cancel"):
        if dialogue.awaiting:
            dialogue.offer = None
        else:
            turn.question = turn.word(f"offer_{dialogue.offer}")
            dialogue.buttons = {
                turn.word("button_yes"): Reading(stance="yes"),
                turn.word("button_no"): Reading(stance="no"),
            }
    if not turn.reading.question:
        dialogue.last_question = None if turn.reading.wishes else dialogue.last_question
    return "done"


def _missed(turn: Turn) -> bool:
    reading = turn.reading
    if turn.before.awaiting == "confirmation" and turn.proposal == turn.on_screen and turn.proposal:
        return not (reading.stance or reading.question or reading.wishes or reading.moves)
    if turn.said or turn.dialogue.awaiting != turn.before.awaiting:
        return not (turn.said or turn.question)
    means_something = (
        reading.stance == "unsure"
        or reading.has("what", "greet", "thanks")
        or turn.dialogue.offer == "code"
        or reading.has("no_number", "send_code")
    )
    return not turn.question or (not means_something and _progress(turn.dialogue) == _progress(turn.before))


def _progress(dialogue: Dialogue) -> object:
    requests = [
        (
            request.model_dump(exclude={"notes", "unclear", "explained"}),
            [note for note in request.notes if not note.is_empty()],
        )
        for request in dialogue.requests
    ]
    return requests, dialogue.claimed.email, dialogue.claimed.postcode, dialogue.identity, dialogue.code_sent
