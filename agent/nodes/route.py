"""Decides what the message does to the dialogue, and where the turn goes first."""

from collections import Counter
from decimal import Decimal

from agent import requests
from agent.contact import only_leaves_contact
from agent.outcomes import tell
from agent.state import Request
from agent.turn import Turn
from agent.understanding.plugins import title
from agent.understanding.reading import Credentials, Details, Kind, Reading, Wish
from policies.money import to_minor
from policies.orders import lookup_key
from storage import actions

TOPICS: dict[Kind, str] = {
    "return": "return",
    "withdraw": "return",
    "exchange": "exchange",
    "cancel": "cancel_order",
    "order_status": "order_status",
    "contents": "order_status",
    "refund_status": "refund_status",
}


def route(turn: Turn) -> str:
    reading, dialogue = turn.reading, turn.dialogue
    turn.topic = _topic(turn.request) if dialogue.requests else "other"
    if turn.unreported:
        return "unreported"
    if reading.stance == "yes" and turn.message.proposal != turn.before.proposal:
        # It was a yes to something that is no longer on screen, so it answers nothing.
        turn.say("stale_yes")
        turn.reading = Reading()
        return "request"

    if only_leaves_contact(turn):
        turn.topic = "human"
        return "person"
    if reading.either:
        tools, text = turn.services.plugins, turn.text
        wishes = {
            turn.language.wording.translated(title(tools[name])): Wish(
                kind="tool", tool=name, details=Details(text=text)
            )
            for name in reading.either
        }
        buttons = {label: Reading(wishes=[wish], credentials=reading.credentials) for label, wish in wishes.items()}
        turn.ask("request", "ask_request", buttons, options=list(buttons))
        return "nothing"
    if dialogue.last_action and not dialogue.requests and turn.language.lexicon.has("retry", turn.text):
        tell(turn, action := turn.services.executor.jobs.advance(dialogue.last_action, in_turn=True))
        turn.topic = action.tool
        return "nothing"

    accepted = turn.before.offer if turn.consent.is_granted and reading.details.is_empty() else None
    if turn.before.offer in ("return", "exchange", "cancel", "resume") and reading.stance == "yes":
        accepted = turn.before.offer  # this only leads to a proposal, so any yes will do
    if reading.has("human", "threat") or (accepted == "person" and not reading.wishes):
        turn.topic, turn.cause = "human", "threat" if reading.has("threat") else "offer" if accepted else "asked"
        turn.cause = "referral" if dialogue.referral and turn.cause != "threat" else turn.cause
        return "person"
    if accepted == "code":
        reading.moves.append("send_code")
    elif accepted == "resume" and dialogue.shelved and not reading.wishes:
        dialogue.requests.insert(0, dialogue.shelved)
    elif accepted == "return" and dialogue.shelved and dialogue.shelved.kind == "exchange":
        reading.wishes = reading.wishes or [Wish(kind="return")]
    elif accepted == "exchange":
        reading.wishes = reading.wishes or [Wish(kind="exchange")]
    elif accepted in ("return", "cancel") and not reading.wishes:
        dialogue.requests.insert(
            0, Request(kind="return" if accepted == "return" else "cancel", order=dialogue.last_order)
        )

    _answer_how_much(turn)
    if _walks_away(turn):
        turn.say("dropped" if reading.has("give_up") else "declined")
        turn.shelve()
        if not dialogue.requests and turn.before.awaiting == "confirmation" and not reading.has("give_up"):
            turn.offer("resume")
        reading.wishes = [wish for wish in reading.wishes if wish.details.items and wish.kind != "cancel"]
        reading.details = Details()
        reading.credentials.numbers = reading.credentials.numbers if reading.wishes else []
    requests.take(turn)

    if reading.wishes:
        turn.topic = _topic(reading.wishes[0])
    elif reading.question:
        turn.topic = "policy_question"
    elif dialogue.requests:
        turn.topic = _topic(turn.request)
    is_for_the_shop = reading.has("shop") and not reading.wishes
    if (
        reading.question
        or _asks_in_general(turn)
        or _asks_instead_of_identifying(turn)
        or (is_for_the_shop and turn.before.awaiting not in ("identity", "replacement"))
    ):
        return "question"
    if dialogue.requests or reading.credentials != Credentials() or reading.has("send_code", "no_number"):
        return "request"
    return "nothing" if turn.said else _small_talk(turn)


def _answer_how_much(turn: Turn) -> None:
    """Unless it names a product, the question is about what is in hand or already booked, and starts no return."""
    reading, lexicon = turn.reading, turn.language.lexicon
    wish = next((wish for wish in reading.wishes if wish.how_much), None)
    if wish is None or any(lexicon.naming_words(one.words) for one in wish.details.items):
        return
    with turn.services.database.read() as db:
        done = [
            one
            for one in actions.of_conversation(db, turn.message.conversation)
            if one.status in ("succeeded", "awaiting_approval")
        ]
    withdrawn = {one.result["number"] for one in done if one.tool == "withdraw_return"}
    totals = Counter[str]()
    for result in (one.result for one in done if one.tool in ("create_return", "cancel_order")):
        totals[result["currency"]] += (
            0 if result.get("number") in withdrawn else to_minor(Decimal(result["refund"]), result["currency"])
        )
    if totals or turn.dialogue.requests:
        reading.wishes.remove(wish)
        reading.details = Details(refund_to=wish.details.refund_to)
    if totals:
        turn.say(
            "refund_total", amounts=[turn.language.wording.money(total, currency) for currency, total in totals.items()]
        )
        turn.topic = turn.topic if turn.dialogue.requests else "refund_status"


def _asks_in_general(turn: Turn) -> bool:
    """ "Can I return food?" names no purchase, so the policy is worth quoting before an order is asked for."""
    text, wishes, lexicon = turn.text, turn.reading.wishes, turn.language.lexicon
    is_about_goods = any(wish.kind in requests.GOODS and wish.details.items for wish in wishes)
    is_opening = (
        not (turn.before.requests or turn.dialogue.identity.method) and turn.reading.credentials == Credentials()
    )
    return is_about_goods and is_opening and text.rstrip().endswith("?") and not lexicon.has("particular", text)


def _asks_instead_of_identifying(turn: Turn) -> bool:
    """Whoever is asked for an order number and asks back may not have an order in mind."""
    reading = turn.reading
    is_silent = reading.credentials == Credentials() and not (set(reading.moves) - {"shop"} or reading.stance)
    return turn.before.awaiting == "identity" and is_silent and turn.text.rstrip().endswith("?")


def _topic(subject: Request | Wish) -> str:
    return subject.tool or TOPICS[subject.kind]


def _walks_away(turn: Turn) -> bool:
    reading = turn.reading
    if not turn.dialogue.requests:
        return False
    if dropped := list(map(lookup_key, reading.credentials.dropped)):
        return lookup_key(turn.request.order or "") in dropped and not reading.credentials.numbers
    said = reading.wishes[0].details if reading.wishes else reading.details
    kinds = {wish.kind for wish in reading.wishes}
    # "Cancel that" is about the request, not the order.
    if kinds and kinds <= {"cancel", "withdraw"} - {turn.request.kind} and turn.request.picks:
        return not (said.items or reading.credentials.numbers or turn.language.lexicon.has("order", said.text))
    if reading.has("give_up"):
        keeps_just_some = said.kept and len(turn.request.picks) > len(said.kept)
        return not keeps_just_some and not kinds & {"return", "exchange"} - {turn.request.kind}
    if turn.request.tool and reading.stance == "no" and requests.gives_a_value(turn, turn.request, said):
        return False
    is_plain_no = reading.stance == "no" and not (reading.has("change") or reading.question or not said.is_empty())
    return (
        is_plain_no and turn.before.awaiting in ("confirmation", "replacement") and not kinds & {"return", "exchange"}
    )


def _small_talk(turn: Turn) -> str:
    reading, dialogue = turn.reading, turn.dialogue
    if dialogue.last_return and (reading.has("change", "give_up") or reading.details.refund_to):
        turn.say("already_booked", number=dialogue.last_return)
    elif dialogue.handoff:
        turn.say("waiting_for_person")
    elif reading.has("thanks", "give_up") or reading.stance == "no":
        turn.say("goodbye" if reading.has("thanks") else "all_right")
    elif reading.has("greet", "what") or reading.stance:
        turn.say("hello" if reading.has("greet") else "menu")
    else:
        # Whatever it is, the shop's documents may cover it.
        return "question"
    return "nothing"
