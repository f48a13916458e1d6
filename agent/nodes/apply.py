"""Applies the commands, and sends the turn to whatever deals with them first."""

from agent import applying
from agent.commands import Abandon, AskPolicy, Command, Identify, LeaveContact, Person, Retry, Start, Unclear, Undo
from agent.dialogue import Dialogue
from agent.outcomes import telling
from agent.turn import Ask, Step, Turn, go
from storage import actions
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
        return _change_the_requests(turn, [start], topic)
    return go("respond", said=[Say("cannot_undo")], offer="person")


def _change_the_requests(turn: Turn, commands: list[Command], topic: str) -> Step:
    flows = turn.services.flows
    dialogue, said = applying.apply(turn.dialogue, commands, flows)
    question = turn.command(AskPolicy)
    if start := next((one for one in commands if isinstance(one, Start)), None):
        topic = flows[start.flow].topic
    elif question and question.kind == "question":
        topic = "policy_question"
    elif dialogue.requests:
        topic = flows[dialogue.request.flow].topic
    is_declined = (abandon := turn.command(Abandon)) and abandon.reply == "declined"
    offer = "resume" if is_declined and turn.before.awaiting == "confirmation" and not dialogue.requests else None
    is_idle = not dialogue.requests and turn.command(Identify) is None
    talk = _small_talk(turn, dialogue) if is_idle and not (said or turn.said) else []
    is_worth_a_search = question and (question.kind != "guess" or not (is_idle and (said or turn.said or talk)))
    to = "answer" if is_worth_a_search else "respond" if is_idle else "identify"
    return go(to, dialogue=dialogue, topic=topic, offer=offer, said=said if is_worth_a_search else [*said, *talk])


def _which_of(turn: Turn, unclear: Unclear) -> Ask:
    proof: list[Command] = [one for one in turn.commands if isinstance(one, Identify)]
    buttons: list[tuple[Words, list[Command]]] = [
        (ShopsWords(turn.services.flows[start.flow].title), [start, *proof]) for start in unclear.starts
    ]
    return Ask("request", Say("ask_request", options=[label for label, _ in buttons]), buttons)


def _undoing(turn: Turn) -> Start | None:
    """It is proposed like anything else."""
    with turn.services.database.read() as db:
        action = actions.find(db, turn.dialogue.last_done or "")
    flow = turn.services.flows.get(action.tool) if action else None
    if not (action and flow and (way_back := flow.undo(action))):
        return None
    return Start(flow=way_back[0], order=action.arguments.get("order"), values=way_back[1])


def _small_talk(turn: Turn, dialogue: Dialogue) -> list[Say]:
    if dialogue.last_return and turn.remarks("change", "give_up"):
        return [Say("already_booked", number=dialogue.last_return)]
    if dialogue.handoff:
        return [Say("waiting_for_person")]
    if turn.remarks("thanks", "give_up", "no"):
        return [Say("goodbye" if turn.remarks("thanks") else "all_right")]
    if turn.remarks("greet", "what", "yes", "unsure"):
        return [Say("hello" if turn.remarks("greet") else "menu")]
    return []
