"""Takes a one-time code out of a message at the door, so that nothing after it can store the code."""

import re
from dataclasses import replace

from agent.understanding.credentials import EMAIL
from agent.understanding.lexicon import lexicon_of
from agent.wording import Wordings
from commerce import codes
from storage import conversations
from storage.conversations import HIDDEN_CODE, Message
from storage.database import Session

# With a digit too few or too many it is still an attempt at the code, and gives most of it away.
DIGITS = re.compile(r"(?<![\w#-])\d(?:[ -]?\d){4,10}\b")
ATTEMPTS = {length + slip for length in (codes.SHORT, codes.LONG) for slip in (-1, 0, 1)}


def without_code(db: Session, wordings: Wordings, message: Message) -> Message:
    for found in DIGITS.finditer(message.text):
        digits = re.sub(r"\D", "", found[0])
        if codes.was_issued(db, message.conversation, digits) or _is_an_attempt(db, wordings, message, found[0]):
            return replace(message, text=message.text.replace(found[0], HIDDEN_CODE), code=digits)
        if found.start() > 200:  # a code comes early, and each look costs a query
            break
    return message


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
