"""How far some words are a product's name, letter by letter and by the lexicon's synonyms."""

import re
from itertools import pairwise

from rapidfuzz.distance import OSA

from agent.understanding.lexicon import Lexicon, words_of


def name_score(words: str, name: str, lexicon: Lexicon) -> float:
    named = [lexicon.stem(word) for word in lexicon.naming_words(words)]
    parts, found = parts_of(name, lexicon), parts_said(words, name, lexicon)
    is_spelt_out = all(any(likeness(word, part, lexicon) for part in parts) for word in named)
    synonyms = 0 if is_spelt_out else len(lexicon.synonyms_in(words) & lexicon.synonyms_in(name))
    # The last word says what a thing is: "the rug" is the Jute Rug, not the Rug Underlay.
    head = max(found[-1] * 1.3 if found else 0, min(synonyms, 1) * (0.6 + 0.25 * synonyms))
    return sum(found[:-1]) + head + 0.25 * (bool(found) and min(found) > 0)


def parts_of(name: str, lexicon: Lexicon) -> list[str]:
    """Its stems, ending with the one that says what it is."""
    return [lexicon.stem(word) for word in lexicon.naming_words(head_last(name, lexicon))] or words_of(name)


def parts_said(words: str, name: str, lexicon: Lexicon) -> list[float]:
    """For each part of the name, how nearly the words hold it."""
    named = [lexicon.stem(word) for word in lexicon.naming_words(words)]
    said = named + [first + second for first, second in pairwise(named)]
    return [max((likeness(word, part, lexicon) for word in said), default=0) for part in parts_of(name, lexicon)]


def likeness(word: str, part: str, lexicon: Lexicon) -> float:
    """1 for the same word, less for a typo or for part of a compound."""
    if word == part:
        return 1
    shorter, longer = sorted(map(lexicon.unspelt, (word, part)), key=len)
    is_shuffled = len(word) > 2 and sorted(word) == sorted(part)
    slips = 2 if len(longer) > 7 else len(longer) > 4 or is_shuffled
    if word[0] == part[0] and OSA.distance(word, part) <= slips:
        return 0 if lexicon.names_goods(word) else 0.7  # a skirt is no misspelt shirt
    return 0.6 if len(shorter) > 3 and (longer.startswith(shorter) or longer.endswith(shorter)) else 0


def head_last(name: str, lexicon: Lexicon) -> str:
    """ "Lampe de bureau" is a lamp."""
    return " ".join(re.split(rf" (?:{lexicon.pattern('after_head')})\b", name, maxsplit=1)[::-1])
