"""Turns a transcript into what the customer would have typed: "ten forty-two" into 1042, "ana at …" into an address."""

import re

from agent.understanding.lexicon import Lexicon, lexicon_of
from languages.files import read
from languages.numbers import in_digits

LETTER = r"[^\W\d_]"
# A recogniser writes 1042 as 10-42, 10:42, 1,042 or "10, 42".
GROUPS = re.compile(r"(?<![\w$€£@.,-])\d{1,3}(?:(?:[,.] |[ ,.:-])\d{1,3})+(?![\w@%]|[.,]\d| ?[€$£])")


def as_typed(text: str, language: str) -> str:
    words, lexicon = read(language, "speech"), lexicon_of(language)
    text = _addresses(text, words["at"], words["in_address"], lexicon)
    digits = _digits(text, language, words)
    cues = "|".join(map(lexicon.pattern, ("order", "number", "postcode", "code")))
    is_cued = re.compile(rf"\b(?:{cues})\W*(?:(?:{lexicon.pattern('is')})\W+)?$", re.IGNORECASE).search
    is_bare = not lexicon.naming_words(re.sub(r"\S+@\S+", "", digits))

    def joined(run: re.Match[str]) -> str:
        """A price or a date looks the same, so it takes a cue, an answer that is nothing else, or single digits."""
        number = re.sub(r"\D", "", run[0])
        is_meant = is_cued(digits[: run.start()]) or (is_bare and "." not in run[0]) or not re.search(r"\d\d", run[0])
        return number if len(number) > 3 and is_meant else run[0]

    written = GROUPS.sub(joined, digits)
    return written if re.search(r"\d{3}", written) else text


def _digits(text: str, language: str, words: dict[str, dict[str, int]]) -> str:
    text = in_digits(text, language)
    for word, times in words["repeats"].items():
        repeated = rf"\b{word} ({'|'.join(words['digits'])}|\d)\b"
        text = re.sub(repeated, " ".join([r"\1"] * times), text, flags=re.IGNORECASE)
    for word, digit in words["digits"].items():
        text = re.sub(rf"\b{word} {word}\b", f"{digit} {digit}", text, flags=re.IGNORECASE)
    for word, digit in words["digits"].items():
        text = re.sub(
            rf"(?<=\d)[ ,-]+{word}\b(?=[ ,-]+\d|\W*$)|(?<![\w@.]){word}(?=[ ,-]+\d)",
            f" {digit}",
            text,
            flags=re.IGNORECASE,
        )
    return " ".join(text.split())


def _addresses(text: str, at: list[str], signs: dict[str, str], lexicon: Lexicon) -> str:
    sign = rf"[.-](?=\w)| (?:{'|'.join(sorted(signs, key=len, reverse=True))}) "
    dot = rf"\.(?=\w)| (?:{'|'.join(word for word in signs if signs[word] == '.')}) "
    piece = rf"(?:(?:{LETTER}(?:[ -]|, )){{2,}}{LETTER}\b|\w+)(?: \d+\b)?"
    domain = rf"\w+(?:(?:{sign})\w+)*(?:{dot}){LETTER}{{2,}}"
    address = rf"(?<![\w'’])({piece}(?:(?:{sign}){piece})*)(?:,? (?:{'|'.join(at)}) | ?@ ?)({domain})\b"

    def written(part: str) -> str:
        part = re.sub(rf"(?<=\b{LETTER})(?:[ -]|, )(?={LETTER}\b)", "", part.casefold())
        return re.sub(sign, lambda one: signs.get(one[0].strip(), one[0]), part).replace(" ", "")

    def whole(found: re.Match[str]) -> str:
        """ "I bought it at example.com" gives no address."""
        name = written(found[1])
        return f"{name}@{written(found[2])}" if "@" in found[0] or lexicon.naming_words(name) else found[0]

    return re.sub(address, whole, text, flags=re.IGNORECASE)
