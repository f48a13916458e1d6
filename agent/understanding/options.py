"""Sizes, colours and other option values as customers name them."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA, Prefix

from agent.understanding.lexicon import Lexicon, contains, words_of


def named_values(text: str, values: Collection[str], lexicon: Lexicon) -> dict[str, float]:
    """How surely the text names each value: 1 outright, less for a typo or a part ("navy" for "navy blue")."""
    rest, found = f" {' '.join(_tokens(text))} ", dict[str, float]()
    spellings = [(" ".join(_tokens(spelling)), value) for value in values for spelling in lexicon.spellings(value)]
    # Longest first, so that "extra large" isn't also "large".
    for spelling in sorted({spelling for spelling, _ in spellings if spelling}, key=len, reverse=True):
        if f" {spelling} " in rest:
            rest = rest.replace(f" {spelling} ", " | ")
            found |= {value: 1.0 for other, value in spellings if other == spelling}
    said = [word for word in rest.split() if word[0].isdigit() or lexicon.naming_words(word)]
    for value in set(values) - found.keys():
        parts = _tokens(value)
        numbers = [part for part in parts if part[0].isdigit()]
        hits = [part for part in parts if any(_same_word(part, word) for word in said)]
        if hits and set(numbers) <= set(hits):
            found[value] = 0.8 * len(hits) / len(parts)
        elif any(part in lexicon.shades_of(word) for word in said for part in parts):
            found[value] = 0.3
    return found


def asked_for(
    wanted: str, current: Mapping[str, str], among: Sequence[Mapping[str, str]], in_stock: set[str], lexicon: Lexicon
) -> dict[str, set[str]]:
    """For each option that the words speak of, the values that would do."""
    options: dict[str, set[str]] = {}
    for name, value in (option for one in among for option in one.items()):
        options.setdefault(name, set()).add(value)
    asked = {}
    for name, values in options.items():
        if switch := _switched(wanted, name, values, lexicon):
            asked[name] = switch
            continue
        if extreme := _extreme(wanted, name, current.get(name, ""), values, lexicon):
            asked[name] = extreme
            continue
        named = named_values(wanted, [value for value in values if not lexicon.has("switches", value)], lexicon)
        refused = {value for value in named if _is_negated(wanted, value, lexicon)}
        named = {value: score for value, score in named.items() if value not in refused}
        if len(named) > 1:
            named.pop(current.get(name, ""), None)  # "from medium to large"
        if named:
            asked[name] = {value for value, score in named.items() if score == max(named.values())}
        elif refused:
            asked[name] = values - refused
        elif name in current and _stays(wanted, name, lexicon):
            asked[name] = {current[name]}
    return asked | _size(wanted, current, options, asked, lexicon, in_stock)


def _stays(wanted: str, name: str, lexicon: Lexicon) -> bool:
    """ "The same size and colour"."""
    its_name = {spelling for word in words_of(name) for spelling in lexicon.option_names(word)}
    after_same = re.findall(rf"\b(?:{lexicon.pattern('same')}) ((?:\w+ ?){{1,4}})", " ".join(words_of(wanted)))
    return any(its_name & set(re.split(rf"\b(?:{lexicon.pattern('but')})\b", one)[0].split()) for one in after_same)


def _size(
    wanted: str,
    current: Mapping[str, str],
    options: dict[str, set[str]],
    asked: dict[str, set[str]],
    lexicon: Lexicon,
    in_stock: set[str],
) -> dict[str, set[str]]:
    """What the words say about size without naming one that is made."""
    sized = [name for name, values in options.items() if len(set(map(lexicon.size_rank, values)) - {None}) > 1]
    name = min(sized, key=lambda name: not lexicon.has("size", name), default=None)
    if name not in current or name is None or asked.get(name, {current[name]}) != {current[name]}:
        return {}
    if _stays(wanted, name, lexicon) or any(
        _extreme(wanted, one, current.get(one, ""), options[one], lexicon) for one in sized
    ):
        return {}
    for group, pick in (("biggest", max), ("smallest", min)):
        if lexicon.has(group, wanted):
            return {
                name: {pick(in_stock & options[name] or options[name], key=lambda value: lexicon.size_rank(value) or 0)}
            }
    if (step := _step(wanted, current[name], options[name], lexicon)) is not None:
        return {name: step}
    # "A 9", when no 9 is made, must not pass as "any size".
    spoken_for = {
        word
        for values in asked.values()
        for value in values
        for one in lexicon.spellings(value)
        for word in _tokens(one)
    }
    is_numbered = any(character.isdigit() for character in current[name])
    sizes = [
        word for word in _tokens(wanted) if lexicon.size_rank(word) is not None and word[0].isdigit() == is_numbered
    ]
    return {name: set()} if set(sizes) - spoken_for and name not in asked else {}


def _step(wanted: str, now: str, values: set[str], lexicon: Lexicon) -> set[str] | None:
    """The size that "one up" or "two sizes smaller" leads to. Empty if the range ends first."""
    direction = lexicon.has("bigger", wanted) - lexicon.has("smaller", wanted)
    start = lexicon.size_rank(now)
    if not direction or start is None:
        return None
    ranks = {value: (rank - start) * direction for value in values if (rank := lexicon.size_rank(value)) is not None}
    ahead = sorted((value for value, distance in ranks.items() if distance > 0), key=lambda value: ranks[value])
    steps = 2 if lexicon.count(wanted) == 2 else 1
    if ahead and ranks[ahead[0]] == 0.5 and not lexicon.has("half", wanted):
        steps *= 2  # a size up from 9 is 10, even where 9.5 is made
    return set(ahead[steps - 1 : steps])


def _extreme(wanted: str, name: str, now: str, values: set[str], lexicon: Lexicon) -> set[str]:
    """An option asked for by its name and a direction: "maximum zoom", "less bright"."""
    words, ranks = words_of(wanted), {value: rank for value in values if (rank := lexicon.size_rank(value)) is not None}
    before = [first for first, second in pairwise(words) if any(_has_the_root(part, second) for part in words_of(name))]
    groups = {"most": 1, "biggest": 1, "least": -1, "smallest": -1, "more": 1, "bigger": 1, "less": -1, "smaller": -1}
    for group, sign in groups.items():
        # A size goes up by one step, which `_step` works out.
        is_a_step = group in ("bigger", "smaller", "biggest", "smallest") and lexicon.has("size", name)
        if ranks and lexicon.has(group, " ".join(before)) and not is_a_step:
            if group in ("most", "least", "biggest", "smallest"):
                return {max(ranks, key=lambda value: sign * ranks[value])}
            return {value for value, rank in ranks.items() if sign * (rank - ranks.get(now, rank)) > 0}
    return set()


def _switched(wanted: str, name: str, values: set[str], lexicon: Lexicon) -> set[str]:
    """An option that is on or off goes by its name: "waterproof", "no backlight"."""
    off = {value for value in values if lexicon.has("off", value)}
    said = [word for word in words_of(wanted) if any(_has_the_root(part, word) for part in words_of(name))]
    if not off or not (said or named_values(wanted, [name], lexicon)):
        return set()
    if any(_is_negated(wanted, one, lexicon) for one in (name, *said)) or any(
        contains(words_of(wanted), words_of(f"{name} {value}")) for value in off
    ):
        return off
    return set() if named_values(wanted, values - off, lexicon) else values - off


def _is_negated(text: str, value: str, lexicon: Lexicon) -> bool:
    spellings = "|".join(map(re.escape, lexicon.spellings(value)))
    pattern = rf"\b(?:{lexicon.pattern('negation')}) (?:(?:{lexicon.pattern('filler')}) ){{0,2}}(?:{spellings})\b"
    return any(re.search(pattern, " ".join(words_of(part))) for part in text.split(","))


def _tokens(text: str) -> list[str]:
    """Numbers part from their units, so that "500ml" is "500 ml"."""
    return [part for word in words_of(text) for part in re.findall(r"[\d.]+x+[ls]?$|[\d.]+|\D+", word)]


def _has_the_root(part: str, word: str) -> bool:
    """ "Folding" and "foldable", or "bright" and "brightness"."""
    shared = Prefix.similarity(part, word)
    return part == word or (shared > 3 and shared >= min(len(part), len(word)) - 3)


def _same_word(part: str, word: str) -> bool:
    return part == word or (len(part) > 4 and part[0] == word[0] and OSA.distance(part, word) <= 1)
