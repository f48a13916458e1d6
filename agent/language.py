"""What a turn needs in order to read and write one language, and the choice of that language."""

from dataclasses import dataclass

from babel import Locale

from agent.consent.parts import PartReader
from agent.understanding.lexicon import lexicon_of, words_of
from agent.understanding.view import Interpreter
from agent.wording import Wording
from languages.detection import WORD, language_of, runs

# How clear a message must be: to set the language, to change it, and to change it while naming products.
TO_SET, TO_SWITCH, TO_SWITCH_AMID_NAMES = 0.5 * WORD, 1.6 * WORD, 3.2 * WORD
NAMING = ("items", "replacement", "order", "identity")


@dataclass(frozen=True)
class Language:
    code: str
    interpreter: Interpreter
    part_reader: PartReader
    wording: Wording


def written_in(text: str, current: str, languages: list[str], awaiting: str | None, *, is_settled: bool) -> str:
    """A message with no language of its own, such as "1042" or "ok", keeps the current one."""
    margin = TO_SET if not is_settled else TO_SWITCH_AMID_NAMES if awaiting in NAMING else TO_SWITCH
    return language_of(text, current, languages, margin) if len(languages) > 1 else current


def settles_language(text: str) -> bool:
    return len(runs(text)) > 2


def asked_for(text: str, languages: list[str], awaiting: str | None) -> str | None:
    """ "Auf Englisch bitte" asks for a language. "The French one, please" doesn't."""
    for speaker in languages if len(languages) > 1 else ():
        lexicon = lexicon_of(speaker)
        if not lexicon.has("speak", text) and awaiting in ("items", "replacement"):
            continue
        names = {
            word: code
            for code in languages
            for word in words_of(f"{Locale(code).get_language_name(speaker)} {Locale(code).language_name}")
        }
        rest = [word for word in lexicon.naming_words(text) if not lexicon.has("speak", word)]
        if len(rest) == 1 and rest[0] in names and not any(lexicon.has(one, text) for one in ("denial", "particular")):
            return names[rest[0]]
    return None
