"""Decides whether a chat model's wording may reach the customer. Any doubt, and they get the quotes.

The entailment model reads only English. So a sentence or passage in another language comes with a literal
translation, which is checked against it first.
"""

import re
from collections.abc import Sequence

from knowledge.chat_reading import Sentence
from knowledge.passages import SENTENCE_END
from knowledge.quoting import MAX_WORDS, Candidate, Quote
from knowledge.translation import Translations
from knowledge.validation import Validator
from languages.detection import language_of
from languages.prose import prose

# The least chance at which a reply counts as stating an exception.
STATES_IT = 0.2
YES_OR_NO = re.compile(r"\W*(?:yes|no|sure|of course|absolutely)\s*[,.!:;–—-]", re.IGNORECASE)


class Vetter:
    def __init__(self, validator: Validator, translations: Translations | None) -> None:
        """A shop with English alone has no `translations`."""
        self._validator, self._translations = validator, translations

    def fault(
        self, reply: Sequence[Sentence], language: str, shown: Sequence[Candidate], quotes: Sequence[Quote]
    ) -> str | None:
        """`quotes` are what the customer would get instead: the cited passages, with their exceptions."""
        if sum(len(one.text.split()) for one in reply) > MAX_WORDS:
            return "it is too long"
        for sentence in reply:
            if fault := self._unsupported(sentence, language, [shown[at] for at in sentence.passages]):
                return fault
        # True sentences still mislead if they leave out an exception.
        cited = [shown[at] for one in reply for at in one.passages]
        whole = " ".join(_in_english(one, language) for one in reply)
        for passage in (one for quote in quotes for one in quote.passages):
            if not prose(cited[0].language).exception.search(passage.text):
                continue
            is_cited = any(one.passage == passage for one in cited)
            is_lost = cited[0].language == "en" and self._validator.support(passage.text, whole) < STATES_IT
            if is_lost or not is_cited:
                return "it leaves out an exception"
        return None

    def _unsupported(self, sentence: Sentence, language: str, cited: list[Candidate]) -> str | None:
        source, evidence = cited[0].language, " ".join(one.passage.statement for one in cited)
        claim = _in_english(sentence, language)
        # "Yes" claims whatever was asked, which no passage can be checked for.
        if YES_OR_NO.match(claim):
            return "it opens with yes or no"
        if language_of(claim, "en") != "en":
            return "it is in another language"
        if language != "en" and (fault := self._mistranslated(sentence.text, language, claim)):
            return fault
        if source == "en":
            # An FAQ's "Yes, we do" needs its question.
            evidence = " ".join(one.passage.in_context for one in cited)
        elif fault := self._mistranslated(evidence, source, sentence.passages_in_english or ""):
            return fault
        else:
            evidence = sentence.passages_in_english or ""
        return next(filter(None, (self._validator.fault(one, evidence) for one in SENTENCE_END.split(claim))), None)

    def _mistranslated(self, text: str, language: str, english: str) -> str | None:
        return self._translations.fault(text, language, english) if self._translations and english else "no English"


def _in_english(sentence: Sentence, language: str) -> str:
    return sentence.text if language == "en" else sentence.text_in_english or ""
