"""Checks that a chat model's literal translation says what the original does."""

import re
from collections import Counter

from knowledge.encoders.encoder import Encoder
from knowledge.validation import ADDRESS
from languages.detection import language_of
from languages.numbers import in_digits
from languages.prose import prose

# The least cosine between a text and its translation.
ALIKE = 0.7
THOUSANDS = re.compile(r"(?<=\d)[.,\s](?=\d{3}\b)")


class Translations:
    def __init__(self, multilingual: Encoder) -> None:
        self._encoder = multilingual

    def fault(self, text: str, language: str, english: str) -> str | None:
        """How the text and its English differ, or None if they agree."""
        if language_of(text, language) != language or language_of(english, "en") != "en":
            return "it is in another language"
        if _facts(text, language) != _facts(english, "en"):
            return "its figures or addresses differ"
        # Likeness is blind to a "not".
        if len(prose(language).negation.findall(text)) != len(prose("en").negation.findall(english)):
            return "it drops or adds a negation"
        return None if self._encoder.embed(text) @ self._encoder.embed(english) >= ALIKE else "it says something else"


def _facts(text: str, language: str) -> Counter[str]:
    figures = re.findall(r"\d+(?:[.,]\d+)*", THOUSANDS.sub("", in_digits(text, language)))
    return Counter([*(figure.replace(",", ".") for figure in figures), *ADDRESS.findall(text)])
