"""The one place that grants consent.

It doesn't ask only whether a message is a yes, since "ok make it S" looks like one. It asks whether anything in the
message is unaccounted for. Asking twice costs a turn, and acting wrongly costs the promise.
"""

import re
from dataclasses import dataclass, field

from agent.consent.glossary import Glossary, Word
from agent.consent.parts import Part, PartReader
from agent.consent.phrases import phrases_of
from agent.consent.restating import strays
from agent.consent.terms import Terms
from agent.understanding.lexicon import says_any
from storage.conversations import Message

ASIDES = ("question", "request")
# The most doubt that the model may have: where it alone hears a yes, and where a plain word for yes bears it out.
DOUBT_ALONE, DOUBT_BORNE_OUT = 0.05, 0.3
LONGEST_ORDER = 5


@dataclass(frozen=True)
class Consent:
    is_granted: bool = False
    # The questions and requests that follow the yes, to be taken up once it is acted on.
    rest: str = ""
    only_asks: bool = False
    # Why what sounds like a yes isn't taken as one: it names these, which aren't on screen, or it was barely heard.
    strays: list[Word] = field(default_factory=list)
    may_be_misheard: bool = False


def consent_to(terms: Terms, message: Message, reader: PartReader, language: str) -> Consent:
    """Every part must be assent, courtesy, a restatement of the terms, or something separate that leaves them alone."""
    if message.proposal != terms.proposal:
        return Consent()
    text = message.text.strip()
    parts = [Part("yes", "")] if text == terms.button else _parts(text, terms, reader, language)
    glossary = Glossary(terms, language)
    found = strays([part for part in parts if part.role not in ASIDES], terms, glossary)
    if found or any(part.role == "objection" for part in parts):
        return Consent(strays=found)

    first_aside = next((at for at, part in enumerate(parts) if part.role in ASIDES), len(parts))
    asides = [part for part in parts if part.role in ASIDES]
    if not _says_yes(parts[:first_aside], glossary, must_be_clear=any(part.role == "question" for part in asides)):
        return Consent()
    if not all(_leaves_alone(part, glossary) for part in asides):
        return Consent()
    if not message.is_clear:
        return Consent(may_be_misheard=True)
    rest = "".join(part.text for part in asides).strip()
    return Consent(is_granted=True, rest=rest, only_asks=all(part.role == "question" for part in asides))


def _parts(text: str, terms: Terms, reader: PartReader, language: str) -> list[Part]:
    plain_yes = "|".join(map(re.escape, phrases_of(language).plain_yes))
    if re.fullmatch(rf"(?:(?:{plain_yes})\b[,!]?\s*)+\.?", text, re.IGNORECASE):
        return [Part("yes", "")]
    is_borne_out = says_any(text, phrases_of(language).plain_yes)
    return reader.read(text, terms.action, DOUBT_BORNE_OUT if is_borne_out else DOUBT_ALONE)


def _says_yes(answer: list[Part], glossary: Glossary, *, must_be_clear: bool) -> bool:
    """Before a question, "ok" only means "I hear you"."""
    if any("?" in part.text for part in answer):
        return False
    restated = [word for part in answer if part.role == "terms" for word in glossary.read(part.text)]
    # "Cancel it" is a yes to a cancellation. "Cancel" alone may be about the question, and more is the request again.
    says_do_it = any(word.sense == "verb" for word in restated) and 1 < len(restated) <= LONGEST_ORDER
    return says_do_it or any(part.role == "yes" or (part.role == "ok" and not must_be_clear) for part in answer)


def _leaves_alone(aside: Part, glossary: Glossary) -> bool:
    senses = {word.sense for word in glossary.read(aside.text)}
    if senses & {"other_value", "given_up", "other_destination"}:
        return False
    # A separate job is about something else. "And cancel it" names nothing else.
    is_separate = not senses & {"goods", "itself"} and not senses <= {"joining", "pointing", "opposite"}
    return aside.role == "question" or is_separate
