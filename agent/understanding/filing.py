"""Turns a reading into commands: each thing said goes to a new request, the one in hand, or one that it revives."""

import re
from dataclasses import replace

from agent.applying import apply
from agent.commands import (
    Abandon,
    Accept,
    AskPolicy,
    Command,
    Describe,
    Drop,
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
from agent.dialogue import Request
from agent.understanding.credentials import EMAIL, phone_in
from agent.understanding.items import Bought
from agent.understanding.lexicon import Lexicon
from agent.understanding.reading import Credentials, Details, Intent, Reading
from agent.understanding.values import read_value
from agent.understanding.view import Aids, View
from policies.conditions import FAULTS
from policies.orders import lookup_key

REMARKS = ("change", "give_up", "what", "greet", "thanks")


def commands_for(reading: Reading, text: str, view: View, aids: Aids) -> list[Command]:
    if reading.stance == "yes" and view.is_stale:
        return [Remark(kind="stale_yes")]
    contact = _contact(reading, text, view, aids.lexicon)
    if contact and contact.is_all:
        return [contact]
    if sole := _outranking(reading, text, view, aids.lexicon):
        return [*sole, *filter(None, [contact])]
    _note_the_setting(reading, view, aids.lexicon)
    commands = [*_accepting(reading, view), *_asking_how_much(reading, view, aids.lexicon)]
    if _walks_away(reading, view, aids):
        commands.append(Abandon(reply="dropped" if reading.has("give_up") else "declined"))
        reading.intents = [one for one in reading.intents if one.details.items and one.flow != "cancel_order"]
        reading.details = Details()
        reading.credentials.numbers = reading.credentials.numbers if reading.intents else []
    commands += _filed(reading, _after(view, commands), view, aids)
    commands += _identifying(reading, text, view)
    commands += _questioning(reading, text, view, _after(view, commands), aids.lexicon)
    remarks = [*filter(None, [reading.stance]), *(one for one in REMARKS if one in reading.signals)]
    return [*commands, *(Remark.model_validate({"kind": one}) for one in remarks), *filter(None, [contact])]


def _after(view: View, commands: list[Command]) -> View:
    return replace(view, dialogue=apply(view.dialogue, commands, view.flows)[0]) if commands else view


def _outranking(reading: Reading, text: str, view: View, lexicon: Lexicon) -> list[Command]:
    """Each of these is all that the turn does."""
    dialogue = view.dialogue
    if reading.either:
        starts = [Start(flow=flow, note=Details(text=text)) for flow in reading.either]
        numbers = reading.credentials.numbers if lexicon.has("order", text) else []
        starts = [one.model_copy(update={"order": next(iter(numbers), None)}) for one in starts]
        return [Unclear(starts=starts), *_identifying(reading, text, view)]
    if dialogue.last_action and not dialogue.requests and lexicon.has("retry", text):
        return [Retry()]
    takes_the_offer = dialogue.offer == "person" and view.consent.is_granted and _says_nothing_else(reading)
    if reading.has("human", "threat") or (takes_the_offer and not reading.intents):
        return [Person(cause="threat" if reading.has("threat") else "offer" if takes_the_offer else "asked")]
    return [Undo()] if _undoes(reading, text, view, lexicon) else []


def _says_nothing_else(reading: Reading) -> bool:
    return reading.details.is_empty() and reading.credentials == Credentials()


def _undoes(reading: Reading, text: str, view: View, lexicon: Lexicon) -> bool:
    """After a booking, "cancel that" is about the booking."""
    flows = {one.flow for one in reading.intents}
    if view.dialogue.last_done is None or view.dialogue.requests:
        return False
    names_something = reading.credentials.numbers or lexicon.has("order", text) or lexicon.has("other", text)
    names_goods = any(lexicon.naming_words(one.words) for one in reading.said.items)
    return "undo" in flows or (
        (flows == {"cancel_order"} or lexicon.has("undo", text)) and not (names_something or names_goods)
    )


def _contact(reading: Reading, text: str, view: View, lexicon: Lexicon) -> LeaveContact | None:
    """How a customer who waits for a person can be reached."""
    dialogue, email, phone = view.dialogue, next(iter(EMAIL.findall(text)), None), phone_in(text)
    if not (dialogue.handoff and (email or phone)) or dialogue.requests or dialogue.awaiting or reading.intents:
        return None
    numbers = filter(None, [*reading.credentials.numbers, reading.credentials.postcode])
    if lexicon.has("order", text) or any(one not in (phone or "") for one in numbers):
        return None
    # "Can you call me on 555 010 2233?" asks nothing else.
    questions = [one for one in re.split(r"(?<=[.!?])\s", text) if "?" in one]
    is_all = all(EMAIL.search(one) or phone_in(one) for one in questions) and not reading.has("threat")
    reading.credentials = Credentials()
    return LeaveContact(email=email, phone=phone, is_all=is_all)


def _note_the_setting(reading: Reading, view: View, lexicon: Lexicon) -> None:
    """A note may be matched only some turns later."""
    for details in (reading.details, *(one.details for one in reading.intents)):
        details.stance, details.is_a_request = reading.stance, bool(reading.intents)
        details.is_a_change = reading.has("change")
        details.gives_up = reading.has("give_up")
        details.answers = view.awaiting if view.dialogue.requests and not reading.has("what", "greet") else None


def _accepting(reading: Reading, view: View) -> list[Command]:
    """An offer of a flow only leads to a proposal, so any yes will do."""
    offer = view.dialogue.offer
    if offer == "code" and view.consent.is_granted and reading.details.is_empty():
        reading.signals.append("send_code")
    if reading.stance != "yes" or reading.intents:
        return []
    return [Resume()] if offer == "resume" else [Accept()] if offer in view.flows else []


def _asking_how_much(reading: Reading, view: View, lexicon: Lexicon) -> list[Command]:
    """Unless it names a product, the question is about what is in hand or already booked, and starts no return."""
    intent = next((one for one in reading.intents if one.how_much), None)
    if intent is None or any(lexicon.naming_words(one.words) for one in intent.details.items):
        return []
    has_booked = any(
        one.amount is not None and one.status in ("succeeded", "awaiting_approval") for one in view.case.actions
    )
    if has_booked or view.dialogue.requests:
        reading.intents.remove(intent)
        reading.details = Details(refund_to=intent.details.refund_to)
    return [Start(flow="refund_total")] if has_booked else []


def _walks_away(reading: Reading, view: View, aids: Aids) -> bool:
    if not (flow := view.in_hand):
        return False
    request, said, given = view.request, reading.said, reading.credentials
    if dropped := list(map(lookup_key, given.dropped)):
        return lookup_key(request.order or "") in dropped and not given.numbers
    flows = {one.flow for one in reading.intents}
    goods = {name for name in flows if view.flows[name].is_about_goods}
    # "Cancel that" is about the request, not the order.
    if flows and flows <= {"cancel_order", "withdraw_return"} - {flow.name} and (request.lines.picks or view.on_screen):
        return not (said.items or given.numbers or aids.lexicon.has("order", said.text))
    if reading.has("give_up"):
        keeps_just_some = said.kept and len(request.lines.picks) > len(said.kept)
        return not keeps_just_some and not goods - {flow.name}
    if reading.stance != "no" or _gives_a_value(request, said, view, aids):
        return False
    is_plain = not (reading.has("change") or reading.question) and said.is_empty()
    return is_plain and view.awaiting in ("confirmation", "replacement") and not goods


def _filed(reading: Reading, now: View, before: View, aids: Aids) -> list[Command]:
    given, commands = reading.credentials, list[Command]()
    if given.dropped and len(now.dialogue.requests) > 1:
        commands.append(Drop(orders=given.dropped))
    for at, intent in enumerate(_with_orders(reading, before, aids.lexicon)):
        commands += _starting(intent, reading, _after(now, commands), aids, is_first=at == 0)
    if reading.intents:
        return commands
    details, dialogue = reading.details, _after(now, commands).dialogue
    reasons = [one.reason for one in (details, *details.items) if one.reason]
    if not dialogue.requests and dialogue.shelved and _revives(dialogue.shelved, details, now, aids):
        commands.append(Resume())
    elif not dialogue.requests and reasons and (details.items or reasons[0] in (*FAULTS, "fit")):
        # "The lamp arrived broken" asks for nothing, but there is one thing to do about it.
        commands.append(Start(flow="create_return"))
    return [*commands, Describe(order=next(iter(given.numbers), None), note=details)]


def _with_orders(reading: Reading, view: View, lexicon: Lexicon) -> list[Intent]:
    """Each intent takes the order numbers in its own words, or else the message's only one."""
    intents, given, placed = reading.intents, reading.credentials, []
    # An order that can be cancelled has nothing to send back, so those two can't share a number.
    is_mixed = len(intents) > 1 and any(one.flow == "cancel_order" for one in intents)
    for intent in intents:
        flow, text = view.flows[intent.flow], intent.details.text
        # In "is voucher SAVE100 valid?", the number is the plug-in's argument.
        if flow.title and (
            flow.needs == "nothing" or not (lexicon.has("order", text) or given.email or given.postcode)
        ):
            given.numbers = []
        own = [number for number in given.numbers if lookup_key(number) in lookup_key(text)]
        if len(own) > 1 and any(slot.kind == "address" for slot in flow.slots) and lexicon.has("same_place", text):
            own = []  # one of them only lends its address
        shared = given.numbers if len(given.numbers) == 1 and not is_mixed else []
        placed += [intent.model_copy(update={"order": number}, deep=True) for number in own or shared] or [intent]
    return placed


def _starting(intent: Intent, reading: Reading, view: View, aids: Aids, *, is_first: bool) -> list[Command]:
    dialogue, start = (
        view.dialogue,
        Start(flow=intent.flow, order=intent.order, values=intent.values, note=intent.details),
    )
    for at, request in enumerate(dialogue.requests):
        if request.flow == intent.flow and _same_order(request, intent):
            return [start.model_copy(update={"into": at})]
    into_the_first = start.model_copy(update={"into": 0})
    is_extra = intent.details.scope == "also" or len(reading.intents) > 1
    if dialogue.requests and is_first and not is_extra:
        is_a_fresh_start = reading.has("change") or not view.request.lines.picks
        if view.request.flow == intent.flow and is_a_fresh_start and not view.flows[intent.flow].title:
            return [into_the_first]
        if _is_switch(view.request, intent, view, aids):
            return [into_the_first]
    if not dialogue.requests and dialogue.shelved and _is_switch(dialogue.shelved, intent, view, aids):
        return [Resume(), into_the_first]
    return [start]


def _same_order(request: Request, intent: Intent) -> bool:
    return not (request.order and intent.order) or lookup_key(request.order) == lookup_key(intent.order)


def _is_switch(request: Request, intent: Intent, view: View, aids: Aids) -> bool:
    """Whether the intent is for the same goods as the request, by another route."""
    old, new, picks = view.flows[request.flow], view.flows[intent.flow], request.lines.picks
    if not _same_order(request, intent) or not new.writes or old.title or new.title:
        return False
    if not (old.is_about_goods and new.is_about_goods):
        are_alternatives = all(one.is_about_goods or one.consent != "other" for one in (old, new))
        return are_alternatives and not picks and request in view.dialogue.requests
    named = [one.words for one in intent.details.items if aids.lexicon.naming_words(one.words)]
    if not picks:
        earlier = [mention.words for note in request.notes for mention in note.items]
        return not (named and earlier) or any(aids.items.are_alike(one, other) for one in named for other in earlier)
    order = view.case.order_called(request.order)
    lines = [Bought(order, line) for line in order.lines] if order else []
    found = {one.line.id for words in named for one in aids.items.find(words, lines, view.case.today).found}
    return not named or bool(found & picks.keys())


def _revives(request: Request, details: Details, view: View, aids: Aids) -> bool:
    """Whether the message brings something new to a request that was refused or declined."""
    if not view.flows[request.flow].title:
        return not details.is_empty()
    return aids.lexicon.has("retry", details.text) or _gives_a_value(request, details, view, aids)


def _gives_a_value(request: Request, details: Details, view: View, aids: Aids) -> bool:
    slots = view.flows[request.flow].slots if view.flows[request.flow].title else ()
    return any(
        read_value(one, details.text, aids.lexicon, view.case.today, is_answer=False) is not None for one in slots
    )


def _identifying(reading: Reading, text: str, view: View) -> list[Command]:
    if reading.credentials == Credentials() and not reading.has("send_code", "no_number", "withholds_email"):
        return []
    earlier = [note.text for request in view.dialogue.requests for note in request.notes]
    return [
        Identify(
            given=reading.credentials,
            wants_code=reading.has("send_code"),
            has_no_number=reading.has("no_number"),
            withholds_email=reading.has("withholds_email"),
            words=" ".join([*earlier, text]),
        )
    ]


def _questioning(reading: Reading, text: str, before: View, now: View, lexicon: Lexicon) -> list[Command]:
    if reading.question:
        return [AskPolicy(question=reading.question)]
    if reading.has("shop") and not reading.intents and before.awaiting not in ("identity", "replacement"):
        return [AskPolicy(question=text, kind="task")]
    is_silent = reading.credentials == Credentials()
    is_asked = is_silent and text.rstrip().endswith("?")
    # "Can I return food?" names no purchase, so the policy is worth quoting before an order is asked for.
    is_opening = not (before.dialogue.requests or before.dialogue.identity.method or lexicon.has("particular", text))
    is_general = is_opening and any(
        one.flow in ("create_return", "create_exchange") and one.details.items for one in reading.intents
    )
    # Whoever is asked for an order number and asks back may not have an order in mind.
    asks_back = before.awaiting == "identity" and not (set(reading.signals) - {"shop"} or reading.stance)
    # Whatever else it is, the shop's documents may cover it.
    is_idle = is_silent and not (now.dialogue.requests or reading.has("send_code", "no_number"))
    if (is_asked and (is_general or asks_back)) or is_idle:
        return [AskPolicy(question=text, kind="task" if reading.has("shop") else "guess")]
    return []
