"""Order numbers, email addresses and postcodes, which are the only things read by pattern."""

import re

from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.notes import Credentials
from storage.redaction import PHONE

EMAIL = re.compile(r"\w[\w.+'-]{0,63}@[\w-]+(?:\.[\w-]+)+")
# British and Canadian postcodes and ZIP+4 can't be mistaken for anything else.
DISTINCT_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z][ -]?\d[A-Z]\d"
ANY_POSTCODE = rf"{DISTINCT_POSTCODE}|\d{{4}} ?(?-i:[A-Z]{{2}})|\d{{3}} \d{{2}}|\d{{2,6}}-\d{{3,4}}|\d{{3,7}}"
# "Seattle, WA 98193"
TOWN_AND_ZIP = r"(?-i:[A-Z][a-z]+,? (?!N[OR])[A-Z]{2}) (\d{5})\b"
TOKEN = re.compile(r"(?<![\w$€£.-])#?(?:[A-Z]{2,3} (?=\d{3}))?[^\W_]+(?:[-/][^\W_]+)*(?![\w%]|[.,]\d{2}\b)")
RETURN_NUMBER = re.compile(r"\bRMA[- ]?(\w{7})\b", re.IGNORECASE)
DATE = re.compile(r"\d{1,2}[-/]\d{1,2}([-/]\d{2,4})?|\d{4}-\d\d-\d\d")


def read_credentials(text: str, lexicon: Lexicon, awaiting: str | None, known: Credentials) -> Credentials:
    """`known` is what the customer has given so far, which decides what a bare number is."""
    emails = EMAIL.findall(text)
    found = Credentials(email=emails[-1].casefold() if emails else None)
    text = RETURN_NUMBER.sub(" ", re.sub(r"(?<=[a-z])\.(?=\d)|(?<=\w)(?=#)|(?<=#) ", " ", EMAIL.sub(" @ ", text)))

    cue = lexicon.pattern("postcode")
    for pattern in (
        rf"\b(?:{cue})\b[^\d,;]{{0,25}}?\b({ANY_POSTCODE})\b",
        rf"\b({ANY_POSTCODE})\b[a-z ]{{1,10}}\b(?:{cue})\b",
        rf"\b({DISTINCT_POSTCODE})\b",
        rf"\b(?!(?:{lexicon.pattern('order')}|{lexicon.pattern('number')})\b){TOWN_AND_ZIP}",
    ):
        if postcode := re.search(pattern, text, re.IGNORECASE):
            found.postcode, text = postcode[1], text.replace(postcode[0], " , ", 1)
            break

    named, shaped, bare = _numbers(text, lexicon, found)
    expected = awaiting in ("identity", "order")
    # In answer to any other question, only a number that is called an order's is one.
    if not (expected or awaiting in (None, "code") or found.email or found.postcode or found.dropped):
        shaped, bare = [], []
    named = named or shaped
    if awaiting == "identity" and len(named) == 2 and named[1].isdecimal() and not (found.email or found.postcode):
        bare.append(named.pop())  # "70012 and 94110" answers both halves of the question
    if bare and not (found.email or found.postcode):
        if len(named) + len(bare) > 1 and (expected or len(text.split()) <= 8 or (named and len(bare[-1]) == 5)):
            found.postcode = max(reversed(bare), key=lambda number: len(number) == 5)
        elif awaiting == "identity" and _completes(known, bare[0]):
            found.postcode = bare[0]
    bare = [number for number in bare if number != found.postcode]
    # A number that nothing marks as an order's might be a price or a year.
    found.numbers = named or [n for n in bare if expected or found.email or found.postcode or len(n) > 3][:1]
    return found


def phone_in(text: str) -> str | None:
    """A phone number that can't be an order number, with or without its postcode."""
    for number in re.findall(PHONE, EMAIL.sub(" ", text)):
        is_all_there_is = len(number) >= 10 and number.isdecimal() and not EMAIL.search(text)
        if number[0] in "+(0" or len(re.findall(r"\d+", number)) > 2 or is_all_there_is:
            return str(number)
    return None


def _numbers(text: str, lexicon: Lexicon, found: Credentials) -> tuple[list[str], list[str], list[str]]:
    """The numbers that are called an order's, those that only look like one, and those that could be anything."""
    order, number = lexicon.pattern("order"), lexicon.pattern("number")
    called = rf"\b(?:{order})s?\W*(?:(?:{number})s?\W*)?|\b(?:{lexicon.pattern('any_number')})\W+"
    cue = re.compile(rf"({called})(?:(?:{lexicon.pattern('is')})\W+)?$", re.IGNORECASE)
    refusal = re.compile(rf"\b(?:{lexicon.pattern('sets_aside')})\s+(?:(?:{order})\s+)?$", re.IGNORECASE)
    join = re.compile(rf"\W*(?:{lexicon.pattern('joins')})\W*|,\s*(?=#)", re.IGNORECASE)
    named, shaped, bare, last, last_end = list[str](), list[str](), list[str](), "", 0
    speaks_of_an_order, is_shouted = lexicon.has("order", text), text.isupper()
    for token in TOKEN.finditer(text):
        value, before = token[0].lstrip("#"), text[max(0, token.start() - 40) : token.start()]
        after = text[token.end() :]
        if " " in value and (is_shouted or lexicon.has("order", value) or lexicon.has("number", value)):
            before, value = before + value.rpartition(" ")[0] + " ", value.rpartition(" ")[2]
        digits, cued = sum(map(str.isdigit, value)), cue.search(before)
        # "Wrong order, it's the socks on 600603"
        if digits > 3 and speaks_of_an_order and not _is_something_else(value, before, after, lexicon):
            cued = cued or re.search(rf"\b(?:{lexicon.pattern('before_order')}) $", before, re.IGNORECASE)
        is_explicit = token[0][0] == "#" or before.endswith("# ") or bool(cued and lexicon.has("number", cued[0]))
        if digits < 3 and not (is_explicit and (digits or (value.isupper() and len(value) > 6 and not is_shouted))):
            continue
        if _is_an_item_number(before, lexicon) or (
            not (cued or is_explicit) and _is_something_else(value, before, after, lexicon)
        ):
            continue
        if refusal.search(before):
            found.dropped.append(value)
        elif cued or is_explicit:
            named.append(value)
        elif len(value) == len(last) and join.fullmatch(text[last_end : token.start()]):
            named += [last, value]  # "1042 and 1043"
        elif re.fullmatch(r"[\d-]+", value):
            bare.append(value)
        elif value[-3:].isdecimal() or found.email or found.postcode:  # a model number more often ends in a letter
            shaped.append(value)
        last, last_end = value, token.end()
    return list(dict.fromkeys(named)), shaped, [value for value in dict.fromkeys(bare) if value not in named]


def _is_an_item_number(before: str, lexicon: Lexicon) -> bool:
    return bool(re.search(rf"\b(?:{lexicon.pattern('item_number')})[ :#]*$", before, re.IGNORECASE))


def _is_something_else(value: str, before: str, after: str, lexicon: Lexicon) -> bool:
    is_year = re.fullmatch(r"20[0-4]\d", value) and set(words_of(before)[-1:]) & {
        *lexicon.groups["before_year"],
        *lexicon.months,
    }
    return bool(
        is_year
        or DATE.fullmatch(value)
        or re.match(rf"\d+ ?(?:[€£]|(?:{lexicon.pattern('units')})\b)", value + after[:12], re.IGNORECASE)
    )


def _completes(known: Credentials, number: str) -> bool:
    """Whether a lone number is the postcode for the order number already given, and not a correction of it."""
    if not known.numbers or number == known.numbers[0]:
        return False
    return not (known.email or known.postcode) or len(number) != len(known.numbers[0])
