"""The small words that hold a language's documents and questions together."""

import re
from functools import cache

from languages.files import read


class Prose:
    def __init__(self, words: dict[str, list[str]]) -> None:
        def any_of(name: str) -> str:
            return "|".join(re.escape(word).replace("'", "['’]?") for word in words[name])

        def pattern(source: str) -> re.Pattern[str]:
            return re.compile(source, re.IGNORECASE)

        self.continues = pattern(rf"\W*(?:(?:{any_of('warm_ups')})\W+)?(?:{any_of('continues')})\b")
        self.refers_back = pattern(rf"\b(?:{any_of('refers_back')})\b")
        self.exception = pattern(rf"^(?:{any_of('opens_exception')})\b|\b(?:{any_of('exception')})\b")
        self.leans_back = pattern(rf"(?:{any_of('leans_back')})\b")
        self.stating = pattern(rf"(?<![\w-])(?:{any_of('stating')})(?![\w-])")
        self.titling = pattern(rf"\b(?:{any_of('titling')})\b")
        self.first_person = pattern(rf"(?:{any_of('first_person')})\b")
        self.negation = pattern(rf"\b(?:{any_of('negations')})\b")
        self.common = frozenset(words["common"])
        self.abbreviation = re.compile(rf"(?:\b(?:{'|'.join(words['abbreviations'])}|[A-Z])|^[\d.]+)\.$")


@cache
def prose(language: str) -> Prose:
    return Prose(read(language, "prose"))
