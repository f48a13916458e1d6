"""Numbers that are written or spoken as words."""

import re

from text_to_num import alpha2digit

from languages.files import read


def in_digits(text: str, language: str, least: int = 3) -> str:
    """A lone number under `least` stays a word. So does every number of a language that text2num lacks."""
    try:
        return str(alpha2digit(text, language, least))
    except ValueError:
        return text


def with_english_figures(text: str, language: str) -> str:
    """ "Zwei Wochen" becomes "2 weeks", and "1.000 €" becomes "1000 €", so that figures can be compared."""
    if language == "en":
        return text
    words, text = read(language, "prose"), " ".join(in_digits(text, language, least=2).split())
    for unit, forms in words["units"].items():
        text = re.sub(rf"\b(?:{'|'.join(forms)})\b", unit, text, flags=re.IGNORECASE)
    return re.sub(rf"(?<=\d){re.escape(words['thousands'])}(?=\d{{3}}\b)", "", text)
