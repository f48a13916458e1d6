"""What a turn needs in order to read and write one language, and the choice of that language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from babel import Locale

from agent.consent.parts import PartReader
from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.plugins import PluginFinder
from agent.understanding.reading import Credentials, Reading
from agent.wording import Wording
from languages.detection import WORD, language_of, runs

# How clear a message must be: to set the language, to change it, and to change it while naming products.
TO_SET, TO_SWITCH, TO_SWITCH_AMID_NAMES = 0.5 * WORD, 1.6 * WORD, 3.2 * WORD
NAMING = ("items", "replacement", "order", "identity")


class Reader(Protocol):
    def read(self, text: str, awaiting: str | None, known: Credentials) -> Reading: ...


@dataclass(frozen=True)
class Language:
    code: str
    lexicon: Lexicon
    reader: Reader
    part_reader: PartReader
    finder: ItemFinder
    plugin_finder: PluginFinder
    wording: Wording


def written_in(text: str, current: str, languages: list[str], awaiting: str | None, *, is_settled: bool) -> str:
    """A message with no language of its own, such as "1042" or "ok", keeps the current one."""
    margin = TO_SET if not is_settled else TO_SWITCH_AMID_NAMES if awaiting in NAMING else TO_SWITCH
    return language_of(text, current, languages, margin) if len(languages) > 1 else current


def settles_language(text: str) -> bool:
    return len(runs(text)) > 2


def asked_for(text: str, languages: Mapping[str, Language], awaiting: str | None) -> str | None:
    """ "Auf Englisch bitte" asks for a language. "The French one, please" doesn't."""
    for speaker in languages.values() if len(languages) > 1 else ():
        if not speaker.lexicon.has("speak", text) and awaiting in ("items", "replacement"):
            continue
        names = {
            word: code
            for code in languages
            for word in words_of(f"{Locale(code).get_language_name(speaker.code)} {Locale(code).language_name}")
        }
        rest = [word for word in speaker.lexicon.naming_words(text) if not speaker.lexicon.has("speak", word)]
        if (
            len(rest) == 1
            and rest[0] in names
            and not any(speaker.lexicon.has(one, text) for one in ("denial", "particular"))
        ):
            return names[rest[0]]
    return None
