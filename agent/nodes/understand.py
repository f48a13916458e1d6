"""Reads the message, in the light of the question that it answers."""

from typing import get_args

from agent.consent.gate import consent_to
from agent.consent.terms import Terms
from agent.language import asked_for, settles_language, written_in
from agent.near_misses import take_as_correction
from agent.on_screen import terms_on_screen
from agent.turn import Turn
from agent.understanding.lexicon import words_of
from agent.understanding.reading import Credentials, Details, Mention, Move, Reading, Wish
from agent.understanding.values import read_value
from policies.rules import RefundTo

NOT_ANSWERS: tuple[Move, ...] = ("give_up", "what", "human", "threat", "greet", "thanks")


def understand(turn: Turn) -> str:
    text, before = turn.text, turn.before
    if _asks_for_a_language(turn):
        return "read"
    if button := before.buttons.get(text.strip()) or _button_by_place(turn) or _button_by_name(turn):
        turn.reading = button.model_copy(deep=True)
    else:
        _follow_language(turn)
        turn.reading = turn.language.reader.read(text, before.awaiting, before.claimed)
        if turn.message.code:
            # One that is typed again after it has worked says nothing new.
            is_spent = before.identity.method == "code" and not before.code_sent
            turn.reading.credentials = Credentials(code=None if is_spent else turn.message.code)
        _take_as_answer(turn, turn.reading)
        _take_as_question(turn)
        _take_for_plugin(turn)
    if terms := terms_on_screen(turn):
        _ask_the_gate(turn, terms)
    if turn.message.is_spoken:
        _read_back(turn)
    return "read"


def _ask_the_gate(turn: Turn, terms: Terms) -> None:
    turn.consent = consent_to(terms, turn.message, turn.language.part_reader, turn.language.code)
    if terms.proposal and (turn.consent.is_granted or turn.consent.may_be_misheard):
        # The gate has accounted for every word, so none of them may change the terms.
        turn.reading = Reading(stance="yes")
    else:
        take_as_correction(turn)
        _doubt_unnamed_method(turn)


def _asks_for_a_language(turn: Turn) -> bool:
    if code := asked_for(turn.text, turn.services.languages, turn.before.awaiting):
        turn.dialogue.language, turn.dialogue.language_settled = code, True
        turn.say("switched")
    return code is not None


def _follow_language(turn: Turn) -> None:
    dialogue, text, codes = turn.dialogue, turn.text, list(turn.services.languages)
    dialogue.language = written_in(
        text, turn.language.code, codes, turn.before.awaiting, is_settled=dialogue.language_settled
    )
    dialogue.language_settled |= settles_language(text)


def _read_back(turn: Turn) -> None:
    """So that a caller can correct what was misheard. A yes that may have been misheard is asked for again."""
    given = turn.reading.credentials
    if given.numbers or given.email or given.postcode:
        turn.read_back = turn.word("read_back", numbers=given.numbers, email=given.email, postcode=given.postcode)
    if turn.consent.may_be_misheard:
        turn.read_back = turn.word("not_sure_i_heard")


def _button_by_place(turn: Turn) -> Reading | None:
    """Words such as "the second one", about the choices on screen."""
    lexicon, text, buttons = turn.language.lexicon, turn.text, list(turn.before.buttons.values())
    is_list = turn.before.awaiting in ("order", "replacement", "refund_method")
    if not is_list or lexicon.naming_words(text) or lexicon.days_ago(text, turn.today) or lexicon.has("negation", text):
        return None
    listed = [button for button in buttons if not (button.wishes or button.moves)]
    place = lexicon.ordinal(text)
    is_about_time = turn.before.awaiting == "order" and (place == -1 or lexicon.has("oldest", text))
    return listed[place] if place is not None and place < len(listed) and not is_about_time else None


def _button_by_name(turn: Turn) -> Reading | None:
    """ "Olive, please", when a variant on screen is called just that."""
    lexicon, text = turn.language.lexicon, turn.text
    if turn.before.awaiting != "replacement" or "?" in text or lexicon.has("negation", text):
        return None
    said = [word for word in words_of(text) if word not in lexicon.groups["filler"]]
    return next((button for label, button in turn.before.buttons.items() if said and words_of(label) == said), None)


def _doubt_unnamed_method(turn: Turn) -> None:
    """A remark that only sounds like a refund method doesn't change the proposal."""
    reading, shown = turn.reading, turn.on_screen
    is_another = shown and reading.details.refund_to not in (None, shown.arguments.get("refund_to"))
    if is_another and reading.stance == "yes" and not (_methods_named(turn) or reading.has("change")):
        reading.details.refund_to = None


def _methods_named(turn: Turn) -> list[RefundTo]:
    return [method for method in get_args(RefundTo) if turn.language.lexicon.nearly_has(method, turn.text)]


def _take_as_question(turn: Turn) -> None:
    """After a yes, "where do I send it?" is about what happens next, unless it speaks of another order."""
    reading = turn.reading
    is_about_more = reading.credentials.numbers or reading.has("human") or turn.language.lexicon.has("other", turn.text)
    if turn.is_follow_up_question and not is_about_more:
        turn.reading = Reading(question=turn.text)


def _take_for_plugin(turn: Turn) -> None:
    reading, text, services = turn.reading, turn.text, turn.services
    in_hand = turn.request.tool if turn.dialogue.requests else None
    asked = next((one for one in services.parameters.get(in_hand or "", ()) if one.name == turn.before.awaiting), None)
    # Free text can look like anything, but it was asked for.
    fits = asked and (
        asked.kind == "text" or read_value(asked, text, turn.language.lexicon, turn.today, is_answer=True) is not None
    )
    if fits and not reading.has("give_up", "human", "threat", "what") and not (reading.question and "?" in text):
        turn.reading = Reading(details=Details(text=text))
        return
    is_answering = turn.before.awaiting and not (reading.wishes or reading.question or reading.has("shop", "human"))
    if is_answering or reading.has("threat", "give_up", "greet", "thanks") or (turn.before.offer and reading.stance):
        return
    found = turn.language.plugin_finder.find(text, reading)
    if len(found) > 1:
        turn.reading = Reading(either=found, credentials=reading.credentials)
    elif found and (found[0] != in_hand or not reading.question):
        wish = Wish(kind="tool", tool=found[0], details=Details(text=text))
        turn.reading = Reading(wishes=[wish], credentials=reading.credentials, stance=reading.stance)


def _take_as_answer(turn: Turn, reading: Reading) -> None:
    """A message that does nothing else is an answer, even if the model found none in it."""
    text, details, awaiting = turn.text, reading.details, turn.before.awaiting
    details = reading.wishes[0].details if reading.wishes else details
    declines_offer = reading.stance == "no" and turn.before.offer
    if reading.question or reading.stance == "unsure" or declines_offer or reading.has(*NOT_ANSWERS):
        return
    if awaiting == "code" and not reading.credentials.code and turn.language.lexicon.has("resend", text):
        reading.moves.append("send_code")
    if awaiting == "refund_method" and details.refund_to is None and not turn.language.lexicon.has("denial", text):
        named = _methods_named(turn)
        details.refund_to = named[0] if len(named) == 1 else None
        reading.moves = [move for move in reading.moves if move != "shop" or not details.refund_to]
    if awaiting == "quantity" and details.count is None and all(item.count is None for item in details.items):
        details.count = None if turn.language.lexicon.has("negation", text) else turn.language.lexicon.count(text)
    if awaiting == "replacement":
        _take_as_replacement(turn, reading, details)
    if reading.wishes or reading.credentials.email or reading.credentials.dropped:
        return
    if awaiting == "items" and not (details.items or details.kept or reading.stance):
        details.items = [Mention(words=text)] if details.is_empty() or details.wanted or details.count else []
        details.wanted = None
    if awaiting == "reason" and not any(one.reason for one in (details, *details.items)):
        is_prose = bool(turn.language.lexicon.naming_words(text))
        if (is_prose or reading.stance == "no") and not (
            reading.has("change") or details.scope or details.refund_to or details.count or len(details.items) > 1
        ):
            declines_to_say = reading.stance == "no" or turn.language.lexicon.has("no_reason", text)
            details.reason, details.has_unread_reason = ("other", False) if declines_to_say else (None, True)


def _take_as_replacement(turn: Turn, reading: Reading, details: Details) -> None:
    """The whole answer is searched for options, unless it gives several choices or speaks of several items."""
    wants = [one.wanted for one in (details, *details.items) if one.wanted]
    is_another_request = any(wish.kind != "exchange" for wish in reading.wishes)
    if len(wants) > 1 or "|" in "".join(wants) or is_another_request or (reading.stance and not wants):
        return
    details.wanted, details.items = turn.text, []
