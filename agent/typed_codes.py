"""Takes a one-time code out of a message at the door, so that nothing after it can store the code."""

import re
from dataclasses import replace
from itertools import islice

from agent.understanding.credentials import EMAIL
from agent.understanding.lexicon import lexicon_of
from agent.wording import Wordings
from storage import codes, conversations
from storage.conversations import HIDDEN_CODE, Message
from storage.database import Session

# With a digit too few or too many it is still an attempt at the code, and gives most of it away.
DIGITS = re.compile(r"(?<![\w#-])\d(?:[ -]?\d){4,10}\b")
WHOLE = re.compile(rf"(?<!\d)(?:\d{{{codes.LONG}}}|\d{{{codes.SHORT}}})(?!\d)")
# Each look costs a query.
MOST_LOOKS = 8
ATTEMPTS = {length + slip for length in (codes.SHORT, codes.LONG) for slip in (-1, 0, 1)}


def without_code(db: Session, wordings: Wordings, message: Message) -> Message:
    """Where a message holds several tries, all are hidden and the right one counts."""
    runs = [found[0] for found in islice(DIGITS.finditer(message.text), MOST_LOOKS)]
    whole = [found[0] for found in islice(WHOLE.finditer(message.text), MOST_LOOKS)]
    issued = [one for one in {*whole, *runs} if codes.was_issued(db, message.conversation, _digits(one))]
    tries = [*issued, *(one for one in runs if _is_an_attempt(db, wordings, message, one))]
    if not tries:
        return message
    text = re.sub("|".join(map(re.escape, sorted(tries, key=len, reverse=True))), HIDDEN_CODE, message.text)
    return replace(message, text=text, code=_digits(tries[0]))


def _digits(typed: str) -> str:
    return re.sub(r"\D", "", typed)


def _is_an_attempt(db: Session, wordings: Wordings, message: Message, typed: str) -> bool:
    groups = re.findall(r"\d+", typed)
    # "1042 94110" is an order with its postcode.
    is_one_number = len(groups) == 1 or sum(map(len, groups)) in (codes.SHORT - 1, codes.SHORT, codes.SHORT + 1)
    if not (is_one_number and sum(map(len, groups)) in ATTEMPTS) or EMAIL.search(message.text):
        return False
    if conversations.awaiting(db, message.conversation) != "code":
        return False
    lexicon = lexicon_of(wordings.of(db, message.conversation).language)
    is_something_else = lexicon.has("order", message.text) or lexicon.has("postcode", message.text)
    return not is_something_else or (lexicon.has("code", message.text) and not lexicon.has("postcode", message.text))
