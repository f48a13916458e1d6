"""Applies the commands, and sends the turn to whatever deals with them first."""

from agent import applying
from agent.commands import (
    Abandon,
    Accept,
    AskPolicy,
    Command,
    Describe,
    Identify,
    LeaveContact,
    Person,
    Remark,
    Resume,
    Retry,
    Start,
    Unclear,
    Undo,
)
from agent.dialogue import Dialogue
from agent.outcomes import telling
from agent.turn import Ask, Step, Turn, go
from storage import actions
from tools.flow import Flow
from tools.plans import Say, ShopsWords, Words


def apply(turn: Turn) -> Step:
    topic = turn.flow.topic if turn.dialogue.requests else "other"
    if turn.unreported:
        return go("commit", topic=topic)
    if turn.remarks("stale_yes"):
        return go("identify", topic=topic, said=[Say("stale_yes")])
    if person := turn.command(Person):
        is_referral = turn.dialogue.referral and person.cause != "threat"
        return go("hand_off", topic="human", cause="referral" if is_referral else person.cause)
    if (contact := turn.command(LeaveContact)) and contact.is_all:
        noted = Say("contact_noted", contact=", ".join(filter(None, [contact.email, contact.phone])))
        return go("respond", topic="human", said=[noted])
    if unclear := turn.command(Unclear):
        return go("respond", topic=topic, ask=_which_of(turn, unclear))
    if turn.command(Retry) and turn.dialogue.last_action:
        action = turn.services.executor.jobs.advance(turn.dialogue.last_action, in_turn=True)
        return Step("respond", telling(turn, turn.dialogue, action) | {"topic": action.tool})
    if not turn.command(Undo):
        return _change_the_requests(turn, turn.commands, topic)
    if start := _undoing(turn):
        return _change_the_requests(turn, [start if one == Undo() else one for one in turn.commands], topic)
    return go("identify", said=[Say("cannot_undo")], offer="person")


def _change_the_requests(turn: Turn, commands: list[Command], topic: str) -> Step:
    dialogue, said = applying.apply(turn.dialogue, commands, turn.services.flows)
    question, abandon = turn.command(AskPolicy), turn.command(Abandon)
    is_idle = not dialogue.requests and turn.command(Identify) is None
    if abandon and abandon.reply == "declined" and (dialogue.requests or question):
        said = [Say("dropped") if one.key == "declined" else one for one in said]
    offer = "resume" if abandon and turn.before.awaiting == "confirmation" and not dialogue.requests else None
    offer = "person" if turn.remarks("human") else offer
    does_something = any(isinstance(one, Start | Resume | Accept | Abandon | Identify) for one in commands)
    does_something |= any(isinstance(one, Describe) and not one.note.is_empty() for one in commands)
    if turn.remarks("protest") and not (does_something or question or dialogue.handoff):
        said, offer = [Say("protest", is_refused=is_idle and (dialogue.ending or ("",))[0] == "refused")], "person"
    elif turn.remarks("upset", "protest") and not dialogue.has_apologised:
        said, dialogue = [Say("sorry"), *said], dialogue.but(has_apologised=True)
    is_silent = all(one.key == "sorry" for one in said) and not turn.said
    talk = _small_talk(turn, dialogue) if is_idle and is_silent else []
    talk = [Say("menu_in_passing")] if turn.remarks("help") and not (is_idle or does_something) else talk
    is_worth_a_search = question and (question.kind != "guess" or not is_idle or (is_silent and not talk))
    to = "answer" if is_worth_a_search else "respond" if is_idle else "identify"
    said = said if is_worth_a_search else [*said, *talk]
    return go(to, dialogue=dialogue, topic=_topic(turn, dialogue, commands) or topic, offer=offer, said=said)


def _topic(turn: Turn, dialogue: Dialogue, commands: list[Command]) -> str | None:
    flows, question = turn.services.flows, turn.command(AskPolicy)
    if start := next((one for one in commands if isinstance(one, Start)), None):
        return flows[start.flow].topic
    if question and question.kind == "question":
        return "policy_question"
    return flows[dialogue.request.flow].topic if dialogue.requests else None


def _which_of(turn: Turn, unclear: Unclear) -> Ask:
    proof: list[Command] = [one for one in turn.commands if isinstance(one, Identify)]
    buttons: list[tuple[Words, list[Command]]] = [
        (_title(turn.services.flows[start.flow]), [start, *proof]) for start in unclear.starts
    ]
    buttons.append((Say("button_something_else"), [Remark(kind="help")]))
    return Ask("request", Say("ask_request", options=[label for label, _ in buttons]), buttons)


def _title(flow: Flow) -> Words:
    return ShopsWords(flow.title) if flow.title else Say(f"{flow.name}_title")


def _undoing(turn: Turn) -> Start | None:
    """It is proposed like anything else."""
    with turn.services.database.read() as db:
        action = actions.find(db, turn.dialogue.last_done or "")
    flow = turn.services.flows.get(action.tool) if action else None
    if not (action and flow and (way_back := flow.undo(action))):
        return None
    return Start(flow=way_back[0], order=action.arguments.get("order"), values=way_back[1])


def _small_talk(turn: Turn, dialogue: Dialogue) -> list[Say]:
    if dialogue.last_return and turn.remarks("change") and not turn.remarks("thanks"):
        return [Say("already_booked", number=dialogue.last_return)]
    if dialogue.handoff:
        return [Say("goodbye_while_waiting" if turn.remarks("thanks") else "waiting_for_person")]
    if turn.remarks("thanks", "give_up", "no"):
        return [Say("goodbye" if turn.remarks("thanks") else "all_right")]
    if turn.remarks("yes", "unsure") and dialogue.ending:
        return [Say("all_right")]
    if turn.remarks("greet", "what", "yes", "unsure", "help", "human"):
        return [Say("hello" if turn.remarks("greet") else "menu")]
    return []
