"""The amounts, periods and counts in a sentence, in a form where "two weeks" equals "14 days"."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBERS = {word: number for number, word in enumerate(f"{SMALL} eighteen nineteen".split(), 1)}
TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
# Each unit's dimension and size. A working day isn't a day, and a month isn't any number of days.
UNITS = {"%": ("%", 1), "percent": ("%", 1), "per cent": ("%", 1), "dollar": ("$", 1), "euro": ("€", 1), "€": ("€", 1)}
UNITS |= {"minute": ("minutes", 1), "hour": ("minutes", 60), "day": ("minutes", 1440), "week": ("minutes", 10080)}
UNITS |= {"calendar day": UNITS["day"], "night": UNITS["day"], "month": ("months", 1), "year": ("months", 12)}
UNITS |= dict.fromkeys(("business day", "working day", "weekday"), ("working days", 1))
UNITS |= {unit: (unit, 1) for unit in ("kg", "lb", "mile", "km", "cm", "am", "pm")}
UNIT = "|".join(sorted(UNITS, key=len, reverse=True))
NUMBER = r"\d+(?:[.,:]\d+)*"
FIGURE = re.compile(rf"([$€£])?\s?({NUMBER})(?=(?:\s?(?:-|–|to|or|and)\s?{NUMBER})?[\s-]*({UNIT})(?:s|(?![a-z]))|)")
RAISED_CENTS = re.compile(r"([$€£]\d+)([⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹])")
IN_OTHER_WORDS = {
    r"\bhalf\b": "50%",
    r"\ba quarter\b": "25%",
    r"\ba fortnight\b": "2 weeks",
    r"\b(noon|midday)\b": "12 pm",
}


class Figure(NamedTuple):
    number: str
    dimension: str
    amount: Decimal | None
    # The nearest words, as ("before", "leather") or ("after", "frame").
    company: frozenset[tuple[str, str]]

    def equals(self, other: "Figure") -> bool:
        if not (self.dimension and other.dimension):
            return self.number == other.number
        return self.dimension == other.dimension and (self.amount or self.number) == (other.amount or other.number)


def figures(text: str, *, generously: bool = False) -> list[Figure]:
    """`generously` also counts words that are only sometimes figures: "half", "a week", "one"."""
    text = RAISED_CENTS.sub(lambda price: f"{price[1]}.{unicodedata.normalize('NFKC', price[2])}", text)
    text = re.sub(
        rf"\b(?:({'|'.join(TENS)})(?:[- ](?=({'|'.join(NUMBERS)})\b)\2)?|(?<!the )({'|'.join(NUMBERS)}))\b",
        lambda word: _in_digits(word, generously),
        text.casefold(),
    )
    if generously:
        text = re.sub(rf"\b(?:an?|first|each|every|per|next) (?=(?:full )?(?:{UNIT})\b)(?:full )?", "1 ", text)
        for words, digits in IN_OTHER_WORDS.items():
            text = re.sub(words, digits, text)
    found = []
    for match in FIGURE.finditer(text):
        sign, digits, unit = match.groups("")
        plain = re.sub(r",(?=\d{3})|:00", "", digits).replace(",", ".")
        value = Decimal(plain) if re.fullmatch(r"\d+(\.\d+)?", plain) else None
        dimension, size = (sign, 1) if sign else UNITS.get(unit, ("", 1))
        number = plain if value is None else f"{value.normalize():f}"
        found.append(
            Figure(number, dimension, value and value * size, _company(text[: match.start()], text[match.end() :]))
        )
    return found


def misplaced(claimed: list[Figure], known: list[Figure]) -> Figure | None:
    """A figure that isn't known, or that keeps another's company: "€70 for platinum", when €70 is for gold."""
    for figure in claimed:
        own = [len(figure.company & other.company) for other in known if figure.equals(other)]
        rivals = [other for other in known if not figure.equals(other) and other.dimension in (figure.dimension, "")]
        if not own or any(len(figure.company & other.company) > max(own) for other in rivals):
            return figure
    return None


def _company(before: str, after: str) -> frozenset[tuple[str, str]]:
    def words(text: str) -> list[str]:
        return [word.rstrip("s") for word in re.findall(r"[a-z]{4,}", text) if not re.fullmatch(rf"(?:{UNIT})s?", word)]

    edge = r"[.,;:] | and | but | or [a-z]"
    near = {("before", word) for word in words(re.split(edge, before)[-1])[-3:]}
    return frozenset(near | {("after", word) for word in words(re.split(rf"{edge}|\d", after)[0])[:1]})


def _in_digits(word: re.Match[str], generously: bool) -> str:
    if word[0] == "one" and not (generously or re.match(rf"[\s-](?:{UNIT})\b", word.string[word.end() :])):
        return word[0]
    return str(TENS.get(word[1], 0) + NUMBERS.get(word[2] or word[3], 0))
