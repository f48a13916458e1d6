"""Establishes who is asking: by order number with email or postcode, or by an emailed code."""

from agent.turn import Turn
from agent.understanding.reading import Credentials, Reading
from policies.conditions import FAULTS
from policies.orders import lookup_key
from shop import outbox, rule_sets
from storage import codes
from storage.lockouts import LOCK_OUT
from tools.builtin import WEAK_IDENTITY
from tools.builtin.identity import Check


def verify_identity(turn: Turn) -> str:
    dialogue, claimed, reading = turn.dialogue, turn.dialogue.claimed, turn.reading
    # This node runs again for each request in a turn, but a message's credentials count once.
    given, reading.credentials = reading.credentials, Credentials()
    if dialogue.requests and turn.request.kind in ("return", "exchange", "cancel") and _has_no_rules(turn):
        turn.cause = "no_rules"
        return "person"
    if dialogue.requests and turn.request.tool and turn.services.plugins[turn.request.tool].needs == "nothing":
        return "anyone"
    wants_code = reading.has("send_code") or (turn.before.offer == "code" and _answers_offer_of_code(turn, given))
    has_no_number = reading.has("no_number")
    reading.moves = [move for move in reading.moves if move not in ("send_code", "no_number")]
    if dialogue.code_sent and given.email not in (None, claimed.email):
        # The last code went to an address that they have now corrected.
        dialogue.code_sent, wants_code = False, not given.numbers
    if given.email or given.postcode:
        claimed.email, claimed.postcode = given.email, given.postcode
    number = turn.request.order if dialogue.requests else None
    claimed.numbers = [number] if number else given.numbers[:1] or claimed.numbers
    is_new = given != Credentials()
    if not (dialogue.requests or is_new or wants_code or has_no_number):
        return "idle"

    if given.code:
        return _check_code(turn, given.code)
    if wants_code:
        return _send_code(turn)
    if _is_proved(turn, number or next(iter(given.numbers), None), is_new=is_new):
        return "verified"
    if is_new and not dialogue.identity.email and (outcome := _check_weakly(turn, given)):
        return outcome
    if claimed.numbers and (claimed.email or claimed.postcode) and (is_new or dialogue.identity.method):
        return _check_order(turn, is_new=is_new)
    return _ask_for_code(turn, "ask_code") if dialogue.code_sent and not is_new else _ask(turn, has_no_number)


def _has_no_rules(turn: Turn) -> bool:
    with turn.services.database.read() as db:
        return rule_sets.in_force(db, db.now).version == 0


def _answers_offer_of_code(turn: Turn, given: Credentials) -> bool:
    return bool(given.email) and not given.numbers and not turn.before.claimed.email


def _is_proved(turn: Turn, number: str | None, *, is_new: bool) -> bool:
    identity, claimed = turn.dialogue.identity, turn.dialogue.claimed
    if number is None:
        return identity.method is not None
    if lookup_key(number) in map(lookup_key, identity.orders):
        return True
    # An account's own orders need no more proof; look_up_order finds out whether this is one.
    is_someone_elses = is_new and (claimed.postcode or claimed.email not in (None, identity.email))
    return bool(identity.email) and not is_someone_elses


def _check_weakly(turn: Turn, given: Credentials) -> str | None:
    """The methods that a shop may turn on. They exist as tools only if it has."""
    dialogue, executor = turn.dialogue, turn.services.executor
    postcode = given.postcode or next((number for number in given.numbers if number.isdecimal()), None)
    if given.email and "email_alone" in executor.tools:
        check: Check = executor.call("email_alone", turn.caller, email=given.email)
    elif postcode and "name_and_postcode" in executor.tools:
        earlier = [note.text for request in dialogue.requests for note in request.notes]
        check = executor.call(
            "name_and_postcode", turn.caller, words=" ".join([*earlier, turn.text]), postcode=postcode
        )
    else:
        return None
    dialogue.identity = check.identity
    if check.outcome == "verified":
        dialogue.claimed = Credentials(numbers=[number for number in dialogue.claimed.numbers if number != postcode])
        for request in dialogue.requests:
            request.order = None if request.order == postcode else request.order
        return "verified"
    if dialogue.claimed.numbers:
        return None
    turn.ask("identity", "no_such_customer")
    return "asked"


def _check_order(turn: Turn, *, is_new: bool) -> str:
    dialogue, claimed = turn.dialogue, turn.dialogue.claimed
    proof = {"number": claimed.numbers[0], "email": claimed.email or "", "postcode": claimed.postcode or ""}
    if (attempt := " ".join(proof.values())) != dialogue.failed_proof or is_new:
        check: Check = turn.services.executor.call("verify_identity", turn.caller, **proof)
        dialogue.identity = check.identity
        if check.outcome == "verified":
            dialogue.code_sent = False
            return "verified"
        if dialogue.failed_proof:
            turn.offer("person")  # the shop's record may be what is wrong
        dialogue.failed_proof = attempt
        if check.outcome == "locked":
            turn.offer("code" if _can_email(turn) else "person")
            turn.ask("identity", "locked", _code_button(turn), minutes=LOCK_OUT.seconds // 60, email=claimed.email)
            return "asked"
    if dialogue.identity.email:
        return "verified"
    turn.ask("identity", "no_match", _code_button(turn))
    return "asked"


def _ask(turn: Turn, has_no_number: bool) -> str:
    claimed = turn.dialogue.claimed
    if turn.dialogue.has_lapsed and turn.dialogue.identity.method is None:
        turn.say("proof_lapsed")
        turn.dialogue.has_lapsed = False
    elif turn.dialogue.requests and not turn.before.requests:
        said = [one for note in turn.request.notes for one in (note, *note.items)]
        turn.say("happy_to_help", at_fault=any(one.reason in FAULTS for one in said))
    if weak := [name for name in WEAK_IDENTITY if name in turn.services.executor.tools]:
        turn.ask("identity", "ask_weak_identity", methods=weak)
    elif has_no_number and not claimed.numbers and not _can_email(turn):
        return _do_without_a_code(turn)
    elif has_no_number and not claimed.numbers:
        turn.offer("code")
        turn.ask("identity", "offer_code", _code_button(turn), email=claimed.email)
    elif claimed.numbers:
        turn.ask("identity", "ask_proof", number=claimed.numbers[0])
    else:
        turn.ask("identity", "ask_number" if claimed.email or claimed.postcode else "ask_identity", _code_button(turn))
    return "asked"


def _can_email(turn: Turn) -> bool:
    return turn.language.wording.can_email


def _code_button(turn: Turn) -> dict[str, Reading]:
    return {turn.word("button_code"): Reading(moves=["send_code"])} if _can_email(turn) else {}


def _do_without_a_code(turn: Turn) -> str:
    turn.ask("identity", "no_codes")
    turn.offer("person")
    return "asked"


def _send_code(turn: Turn) -> str:
    email, minutes = turn.dialogue.claimed.email, codes.LIFE.seconds // 60
    if not _can_email(turn):
        return _do_without_a_code(turn)
    if email is None:
        turn.offer("code")
        turn.ask("identity", "offer_code", email=None)
        return "asked"
    letter = {"subject": turn.word("code_subject"), "body": turn.word("code_body", code=outbox.CODE, minutes=minutes)}
    if not (digits := turn.services.executor.call("send_code", turn.caller, email=email, **letter)):
        turn.ask("identity", "too_many_codes")
        turn.offer("person")
        return "asked"
    turn.dialogue.code_sent = True
    turn.say("code_sent" if digits == codes.SHORT else "long_code_sent", email=email, minutes=minutes)
    return _ask_for_code(turn, "ask_code")


def _check_code(turn: Turn, code: str) -> str:
    check: Check = turn.services.executor.call("verify_identity", turn.caller, code=code)
    turn.dialogue.identity, turn.dialogue.code_sent = check.identity, check.outcome == "failed"
    if check.outcome == "verified":
        return "verified"
    if check.outcome == "failed":
        return _ask_for_code(turn, "wrong_code")
    turn.offer("code")
    turn.ask("identity", "code_expired", _code_button(turn))
    return "asked"


def _ask_for_code(turn: Turn, key: str) -> str:
    turn.ask("code", key)
    return "asked"
