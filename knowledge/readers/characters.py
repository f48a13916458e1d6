"""Text as it looks on the page, written in characters that need no formatting."""

import re
import unicodedata

DIGITS = "0123456789"
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
RAISED_LETTERS = str.maketrans("abcdefghijklmnoprstuvwxyz", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
# Colour codes, control characters, soft hyphens, and marks for width and direction.
INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
STRUCK = re.compile(".[\u0335\u0336]")
LIGATURE = re.compile("[\ufb00-\ufb06]")
# Icon fonts draw these. Without the font they show as boxes.
PRIVATE = re.compile("[\ue000-\uf8ff]")


def tidy(text: str) -> str:
    if not text.isascii():
        text = PRIVATE.sub(" ", STRUCK.sub("", text))
        text = LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", text).replace("\u2010", "-").replace("\u2011", "-")
    return " ".join(INVISIBLE.sub("", text).split())


def raised(text: str) -> str:
    """`$4` with a raised `95` is `$4⁹⁵`. Nothing tells cents from a footnote's mark, so both stay as they look."""
    if len(text.strip()) == 1:
        text = text.translate(RAISED_LETTERS)
    return _shifted(text, RAISED_DIGITS)


def lowered(text: str) -> str:
    return _shifted(text, "₀₁₂₃₄₅₆₇₈₉")


def fraction(above: str, below: str) -> str:
    return f"{raised(above)}⁄{lowered(below)}"


def _shifted(text: str, digits: str) -> str:
    is_small_print = re.search(r"[^\W\d] \S|\S [^\W\d]{2}", text)
    if is_small_print:
        return f" {text} "
    # ".95" and "[1]" stand apart already.
    return text if text.startswith((".", ",", "[", "(")) else text.translate(str.maketrans(DIGITS, digits))
