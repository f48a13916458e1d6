"""Postal addresses, as people type them: whole, in pieces, or corrected. languages/addresses.yaml has the words."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from babel import Locale

from agent.understanding.credentials import DISTINCT_POSTCODE, EMAIL
from agent.understanding.lexicon import Lexicon, words_of
from languages.files import KNOWN, read
from policies.orders import Address
from tools.slots.address import Draft

WORDS = read("", "addresses")
REGIONS = {
    name.casefold(): (code, country)
    for country, regions in WORDS["regions"].items()
    for code, full in regions.items()
    for name in (code, full)
}


def _any(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


WORD = rf"(?!(?:{_any(WORDS['never_in_a_name'])})\b)[^\W\d_][\w'’.-]*"
HOUSE = r"(?<![\w#$.-])\d{1,6}[a-z]?(?:[-/]\d{1,3})?"
KINDS = _any([*WORDS["plain_streets"], *WORDS["vague_streets"]])
POSTCODE = rf"(?<![\w-])(?:{DISTINCT_POSTCODE}|\d{{5}}(?:-\d{{4}})?)(?![\w-])"
UNIT_WORD = rf"\b(?:{_any(WORDS['units'])})\b\.? ?(?:(?:number|no\.?|is) )*#?"
UNIT = re.compile(rf"(?:{UNIT_WORD}|#)(?:\d{{1,4}}[a-z]?|[a-z]\d{{0,3}})\b(?!['’-])", re.I)
COMPASS = r"(?:[NS][EW]?|[EW]|north|south|east|west)(?=,| \w+,|$)"
STREETS = (
    rf"{HOUSE},? (?:(?:{WORD}|\d+(?:st|nd|rd|th)) ){{1,4}}(?P<kind>{KINDS})\b(?:\. | )?(?:{COMPASS})?",
    rf"{HOUSE} (?:(?:county|state) )?(?:{_any(WORDS['numbered_streets'])}) \d+\b",
    r"\bp\.? ?o\.? box \d+",
    rf"{HOUSE}(?: bis| ter)?,? (?:{_any(WORDS['leading_streets'])}) [^\d,.;!?]{{2,40}}?(?=[,.;!?]| à | \d|$)",
    rf"\b(?:(?-i:[A-ZÄÖÜ][\w-]+er) )?[\w-]{{0,30}}(?:{_any(WORDS['street_endings'])}) ?\d{{1,4}} ?[a-z]?\b",
    # Any street at all, if a whole town and postcode follow.
    rf"{HOUSE} (?:{WORD} ){{0,3}}{WORD}(?=,.{{2,45}}?{POSTCODE})",
)
STREET = re.compile("|".join(STREETS), re.I)
TOWN = rf"(?P<city>(?:{WORD} ){{0,2}}?{WORD})"
REGION = rf"(?P<region>{_any(REGIONS)})\b\.?"
TOWNS = [
    re.compile(rf"\b{TOWN},? {REGION},? (?:zip (?:code )?(?:is )?)?(?P<postcode>{POSTCODE})", re.I),
    re.compile(
        r"(?P<postcode>\b\d{4,5}) (?P<city>(?-i:[A-ZÀ-Þ][\w'’-]+(?: (?:am |an der |sur )?[A-ZÀ-Þ][\w'’-]+)?))", re.I
    ),
    re.compile(rf"\b{TOWN},? (?P<postcode>{POSTCODE})", re.I),
    re.compile(rf"\b(?-i:(?=[A-Z])){TOWN},? (?-i:(?=[A-Z]))(?!(?-i:[A-Z][a-z]\b)){REGION}", re.I),
]
BETWEEN = re.compile(r"[\s,.:-]*(?:(?:in|à|a) )?", re.I)


def find(text: str, *, even_if_vague: bool = False) -> list[Draft]:
    """Those with a street. "2 Flash Drive" is vague, unless a postcode follows."""
    return [draft for draft, _, _ in _found(text, even_if_vague)]


def replaced(text: str, by: str, *, even_if_vague: bool = False) -> str:
    for _, start, end in reversed(list(_found(text, even_if_vague))):
        text = f"{text[:start]}{by}{text[end:]}"
    return text


def has_a_part(text: str) -> bool:
    is_a_number = re.search(r"(?<![\w$.-])\d{1,5}[a-z]?\b(?![.,]\d)", text, re.I)
    return bool(
        is_a_number or re.search(rf"{POSTCODE}|\b(?:{_any(WORDS['town_is'])})\b", text, re.I) or UNIT.search(text)
    )


def parts_in(text: str, draft: Draft, not_these: Collection[str], lexicon: Lexicon, *, is_answer: bool) -> Draft:
    """Whatever it gives beside a street. `not_these` are numbers that mean something else."""
    text = EMAIL.sub(" ", text)
    for number in filter(None, not_these):
        text = re.sub(rf"(?<![\w-])#?{re.escape(number)}(?![\w-])", " ", text)
    unit = next((one for one in UNIT.finditer(text) if words_of(one[0])[-1:] != words_of(draft.line2)[-1:]), None)
    text = UNIT.sub(" ", text)
    town = next(filter(None, (pattern.search(text) for pattern in (TOWNS[0], TOWNS[3]))), None)
    if is_answer and not town and not draft.city:
        town = next(filter(None, (pattern.search(text) for pattern in TOWNS[1:3])), None)
    parts = (
        _town(town, text)
        if town
        else Draft(city=_lone_town(text, lexicon, is_asked=is_answer and bool(draft.line1) and not draft.city))
    )
    postcodes = [one.upper() for one in re.findall(POSTCODE, text, re.I) if one.upper() != draft.postcode]
    parts.postcode = parts.postcode or next(reversed(postcodes), "")
    parts.line2, parts.country = (
        _unit(unit[0]) if unit else "",
        parts.country or (_country(text, anywhere=True) if is_answer else ""),
    )
    parts.line1 = "" if unit else _renumbered(text, draft)
    return parts


def from_its_parts(marked: str) -> Draft | None:
    """For a known address whose street has no usual shape: "Rose Cottage, Mill Lane, Ely CB7 4AB"."""
    unit = UNIT.match(marked)
    street, comma, rest = marked[unit.end() if unit else 0 :].lstrip(" ,").partition(",")
    town = next(filter(None, (pattern.search(rest) for pattern in TOWNS[:3])), None)
    if not (comma and town):
        return None
    line2 = _tidy(unit[0] if unit else rest[: town.start()])
    return merged(Draft(line1=_tidy(street), line2=line2), _town(town, rest))


def region_name(address: Address) -> str:
    name: str = WORDS["regions"].get(address.country, {}).get(address.region, "")
    return name


def merged(draft: Draft, new: Draft) -> Draft:
    """A new street in a new town starts afresh. Anything less is a correction."""
    is_another = new.line1 and new.city and not is_the_same_street(new, draft)
    return Draft(**({} if is_another else draft.model_dump()) | new.model_dump(exclude_defaults=True))


def is_the_same_street(one: Draft, other: Draft | Address | None) -> bool:
    return other is not None and words_of(one.line1)[:-1] == words_of(other.line1)[:-1] and bool(one.line1)


def _found(text: str, even_if_vague: bool) -> Iterator[tuple[Draft, int, int]]:
    end = 0
    for street in STREET.finditer(text):
        if street.start() < end:
            continue
        draft, start, end = Draft(line1=_tidy(street[0])), street.start(), street.end()
        before = next((one for one in UNIT.finditer(text[:start]) if not text[one.end() : start].strip(" ,")), None)
        after = UNIT.match(text, _skip(text, end))
        if unit := after or before:
            draft.line2, start, end = _tidy(unit[0]), min(start, unit.start()), max(end, unit.end())
        if town := next(filter(None, (pattern.match(text, _skip(text, end)) for pattern in TOWNS)), None):
            draft, end = merged(draft, _town(town, text)), town.end()
        if not draft.line2 and (later := UNIT.search(text[end : end + 40])) and later[0][0] != "#":
            draft.line2 = _tidy(later[0])
        is_plain = (street["kind"] or "").casefold() in WORDS["plain_streets"]
        if draft.postcode or is_plain or even_if_vague:
            yield draft, start, end


def _skip(text: str, at: int) -> int:
    gap = BETWEEN.match(text, at)
    return gap.end() if gap else at


def _town(found: re.Match[str], text: str) -> Draft:
    parts = found.groupdict()
    region, country = REGIONS.get((parts.get("region") or "").casefold(), ("", ""))
    postcode = (parts.get("postcode") or "").upper()
    if postcode[:1].isalpha():
        country = "CA" if re.fullmatch(r"[A-Z]\d[A-Z][ -]?\d[A-Z]\d", postcode) else "GB"
    return Draft(
        city=_tidy(parts["city"]), region=region, postcode=postcode, country=_country(text[found.end() :]) or country
    )


def _lone_town(text: str, lexicon: Lexicon, *, is_asked: bool) -> str:
    if named := re.search(
        rf"\b(?:{_any(WORDS['town_is'])})\b(?:'s| is| should be| ist| est|:)? (?P<city>(?:{WORD} ){{0,2}}{WORD})",
        text,
        re.I,
    ):
        return _tidy(named["city"])
    words = [
        word
        for word in re.findall(WORD, text, re.I)
        if lexicon.naming_words(word) and not lexicon.has("postcode", word)
    ]
    return _tidy(" ".join(words)) if is_asked and 0 < len(words) <= 3 and len(text.split()) <= 6 else ""


def _renumbered(text: str, draft: Draft) -> str:
    """ "It's 128, not 126"."""
    old = re.search(r"\d+\w?", draft.line1)
    numbers = re.findall(r"(?<![\w$.-])\d{1,4}[a-zA-Z]?\b(?![.,]\d)", text)
    new = [one for one in numbers if old and one != old[0]]
    is_meant = old and (old[0] in numbers or re.search(rf"\b(?:{_any(WORDS['house_is'])})\b", text, re.I))
    return draft.line1.replace(old[0], new[0], 1) if old and is_meant and len(new) == 1 else ""


def _unit(typed: str) -> str:
    return _tidy(re.sub(r"\b(?:number|no\.?|is) ", "", typed, flags=re.I))


def _country(text: str, *, anywhere: bool = False) -> str:
    line = " ".join(words_of(text[:200]))
    found = (re.search if anywhere else re.match)(rf"(?:in )?\b({_any(_countries())})\b", line)
    return _countries()[found[1]] if found else ""


@cache
def _countries() -> dict[str, str]:
    names = {
        " ".join(words_of(name)): code
        for language in KNOWN
        for code, name in Locale(language).territories.items()
        if code.isalpha() and name.casefold() not in REGIONS
    }
    return {**names, **WORDS["countries"]}


def _tidy(part: str) -> str:
    part = " ".join(part.strip(" ,.").split())
    return (
        " ".join(word.upper() if re.fullmatch(r"\d+[a-z]", word) else word.capitalize() for word in part.split())
        if part.islower()
        else part
    )
