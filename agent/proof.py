"""Each way of proving who one is: asking for it, and checking it."""

from agent.commands import Command, Identify
from agent.dialogue import Dialogue
from agent.turn import Ask, Step, Turn, go
from agent.understanding.notes import Credentials
from policies.conditions import FAULTS
from shop import outbox
from storage import codes
from storage.lockouts import LOCK_OUT
from tools.identity import WEAK_IDENTITY, Check
from tools.plans import Say, Words


def ask(turn: Turn, dialogue: Dialogue, asked: Identify) -> Step:
    claimed, said = dialogue.claimed, []
    if dialogue.has_lapsed and dialogue.identity.method is None:
        said, dialogue = [Say("proof_lapsed")], dialogue.but(has_lapsed=False)
    elif dialogue.requests and not turn.before.requests and not turn.said:
        facts = [one for note in dialogue.request.notes for one in (note, *note.items)]
        said = [Say("happy_to_help", at_fault=any(one.reason in FAULTS for one in facts))]
    offer = None
    if weak := [name for name in WEAK_IDENTITY if name in turn.services.executor.tools]:
        question = Ask("identity", Say("ask_weak_identity", methods=weak))
    elif asked.withholds_email:
        question, offer = Ask("identity", Say("ask_postcode", number=next(iter(claimed.numbers), None))), "person"
    elif asked.has_no_number and not claimed.numbers:
        offer = "code" if _can_email(turn) else "person"
        question = _with_button(turn, Say("offer_code", email=claimed.email) if _can_email(turn) else Say("no_codes"))
    elif claimed.numbers:
        question = Ask("identity", Say("ask_proof", number=claimed.numbers[0]))
    else:
        question = _with_button(turn, Say("ask_number" if claimed.email or claimed.postcode else "ask_identity"))
    return go("respond", dialogue=dialogue, said=said, ask=question, offer=offer)


def ask_for_the_account(turn: Turn, dialogue: Dialogue) -> Step:
    """For a customer who has shown an order, and must show more."""
    if dialogue.code_sent:
        return ask_for_the_code(dialogue)
    question = Say("needs_account", email=dialogue.claimed.email)
    return go(
        "respond", dialogue=dialogue, ask=_with_button(turn, question), offer="code" if _can_email(turn) else "person"
    )


def ask_for_the_code(dialogue: Dialogue, reply: str = "ask_code") -> Step:
    return go("respond", dialogue=dialogue, ask=Ask("code", Say(reply)))


def check_order(turn: Turn, dialogue: Dialogue, *, is_new: bool) -> Step:
    claimed, offer = dialogue.claimed, None
    given = {"number": claimed.numbers[0], "email": claimed.email or "", "postcode": claimed.postcode or ""}
    if (attempt := " ".join(given.values())) != dialogue.failed_proof or is_new:
        check: Check = turn.services.executor.call("verify_identity", turn.caller, **given)
        if check.outcome == "verified":
            return go("collect", dialogue=dialogue.but(identity=check.identity, code_sent=False))
        offer = "person" if dialogue.failed_proof else None  # the shop's record may be what is wrong
        dialogue = dialogue.but(failed_proof=attempt)
        if check.outcome == "locked":
            question = _with_button(turn, Say("locked", minutes=LOCK_OUT.seconds // 60, email=claimed.email))
            return go("respond", dialogue=dialogue, ask=question, offer="code" if _can_email(turn) else "person")
    if dialogue.identity.email:
        return go("collect", dialogue=dialogue, offer=offer)
    return go("respond", dialogue=dialogue, ask=_with_button(turn, Say("no_match")), offer=offer)


def check_weakly(turn: Turn, dialogue: Dialogue, asked: Identify) -> Step | None:
    """The methods that a shop may turn on. They exist as tools only if it has."""
    executor, given = turn.services.executor, asked.given
    postcode = given.postcode or next((number for number in given.numbers if number.isdecimal()), None)
    if given.email and "email_alone" in executor.tools:
        check: Check = executor.call("email_alone", turn.caller, email=given.email)
    elif postcode and "name_and_postcode" in executor.tools:
        check = executor.call("name_and_postcode", turn.caller, words=asked.words, postcode=postcode)
    else:
        return None
    if check.outcome != "verified":
        return (
            None
            if dialogue.claimed.numbers
            else go("respond", dialogue=dialogue, ask=Ask("identity", Say("no_such_customer")))
        )
    claimed = Credentials(numbers=[number for number in dialogue.claimed.numbers if number != postcode])
    requests = [one.model_copy(update={"order": None}) if one.order == postcode else one for one in dialogue.requests]
    return go("collect", dialogue=dialogue.but(identity=check.identity, claimed=claimed, requests=requests))


def send_code(turn: Turn, dialogue: Dialogue) -> Step:
    email, minutes, wording = dialogue.claimed.email, codes.LIFE.seconds // 60, turn.language.wording
    if not _can_email(turn):
        return go("respond", dialogue=dialogue, ask=Ask("identity", Say("no_codes")), offer="person")
    if email is None:
        return go("respond", dialogue=dialogue, ask=Ask("identity", Say("offer_code", email=None)), offer="code")
    letter = {"subject": wording("code_subject"), "body": wording("code_body", code=outbox.CODE, minutes=minutes)}
    if not (digits := turn.services.executor.call("send_code", turn.caller, email=email, **letter)):
        return go("respond", dialogue=dialogue, ask=Ask("identity", Say("too_many_codes")), offer="person")
    sent = Say("code_sent" if digits == codes.SHORT else "long_code_sent", email=email, minutes=minutes)
    return go("respond", dialogue=dialogue.but(code_sent=True), said=[sent], ask=Ask("code", Say("ask_code")))


def check_code(turn: Turn, dialogue: Dialogue, code: str) -> Step:
    check: Check = turn.services.executor.call("verify_identity", turn.caller, code=code)
    dialogue = dialogue.but(identity=check.identity, code_sent=check.outcome == "failed")
    if check.outcome == "verified":
        return go("collect", dialogue=dialogue)
    if check.outcome == "failed":
        return ask_for_the_code(dialogue, "wrong_code")
    return go("respond", dialogue=dialogue, ask=_with_button(turn, Say("code_expired")), offer="code")


def _can_email(turn: Turn) -> bool:
    return turn.language.wording.can_email


def _with_button(turn: Turn, question: Say) -> Ask:
    button: tuple[Words, list[Command]] = Say("button_code"), [Identify(wants_code=True)]
    return Ask("identity", question, [button] if _can_email(turn) else [])
