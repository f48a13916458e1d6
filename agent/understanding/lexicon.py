"""A language's closed word lists, and the one grammar for numbers, sizes and times built on them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property

from pydantic import BaseModel

ALL_UNITS = 10**9


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or apostrophes."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\d+\.\d+|[^\W_]+", re.sub(r"['’\u0300-\u036f]|(?<=\b\w)-(?=\w{3})", "", plain))


def contains(words: Sequence[str], phrase: Sequence[str]) -> bool:
    return bool(phrase) and f" {' '.join(phrase)} " in f" {' '.join(words)} "


class Lexicon(BaseModel):
    groups: dict[str, list[str]]
    numbers: dict[str, int]
    ordinals: dict[str, int]
    periods: dict[str, int]
    moments: dict[str, tuple[int, int]]
    months: list[str]
    weekdays: list[str]
    days: dict[str, int]
    sizes: list[list[list[str]]]
    shades: dict[str, list[str]]
    endings: dict[str, str]
    synonyms: list[list[str]]

    def has(self, group: str, text: str) -> bool:
        words = words_of(text)
        return any(contains(words, phrase.split()) for phrase in self.groups[group])

    def pattern(self, group: str) -> str:
        return "|".join(map(re.escape, sorted(self.groups[group], key=len, reverse=True)))

    def stem(self, word: str) -> str:
        for ending, instead in self.endings.items():
            if word.endswith(ending) and len(word) - len(ending) + len(instead) >= 3:
                return word.removesuffix(ending) + instead
        return word

    def stems(self, text: str) -> list[str]:
        return [self.stem(word) for word in words_of(text)]

    def naming_words(self, text: str) -> list[str]:
        """The words that could name a product."""
        return [
            word for word in words_of(text) if word not in self._grammar_words and not word.replace(".", "").isdecimal()
        ]

    def count(self, text: str) -> int | None:
        """The first count in a text. "All" is ALL_UNITS."""
        for word in words_of(text):
            if (number := self._number(word)) is not None:
                return number
            if word in self.groups["all"]:
                return ALL_UNITS
        return 1 if self.has("single", text) else None

    def ordinal(self, text: str) -> int | None:
        """An index into a list: 0 for "the first", -1 for "the last"."""
        if numbered := re.search(rf"\b(?:{self.pattern('list_place')}) ([1-9])\b", " ".join(words_of(text))):
            return int(numbered[1]) - 1
        return next((self.ordinals[word] for word in words_of(text) if word in self.ordinals), None)

    def days_ago(self, text: str, today: date) -> tuple[int, int] | None:
        """The range of days that "last month", "two weeks ago" or "in March" could mean."""
        words = words_of(text)
        for index, word in enumerate(words):
            if (period := self.periods.get(self.stem(word))) and self.has(
                "ago", " ".join(words[index + 1 : index + 2])
            ):
                count = next((n for one in reversed(words[max(0, index - 3) : index]) if (n := self._number(one))), 1)
                slack = max(2, period // 2 + count * period // 8)
                return count * period - slack, count * period + slack
            if word in self.months and self.has("in_month", " ".join(words[max(0, index - 1) : index])):
                month = self.months.index(word) + 1
                start = date(today.year - (month > today.month), month, 1)
                return (today - start).days - 30, (today - start).days
        return next((days for phrase, days in self.moments.items() if contains(words, phrase.split())), None)

    def size_rank(self, value: str) -> float | None:
        """Orders the values of one option: S before M, 8 before 9.5, twin before king."""
        plain = " ".join(words_of(value))
        for scale in self.sizes:
            for rank, names in enumerate(scale):
                if plain in names:
                    return rank
        number = re.search(r"\d+(\.\d+)?", value)
        return float(number[0]) * (1000 if plain.endswith("tb") else 1) if number else None

    def spellings(self, value: str) -> list[str]:
        """The ways of writing an option's value: "M" is also "medium", and "grey" "gray"."""
        plain = " ".join(words_of(value))
        alike = [names for scale in self.sizes for names in scale if plain in names]
        alike += [[word for word, number in self.numbers.items() if str(number) == plain and number > 2]]
        return [plain, *(name for names in alike for name in names)]

    def synonyms_in(self, text: str) -> set[int]:
        """The synonym groups that a text touches. A longer name hides those inside it: a sleeping bag is no bag."""
        line, found = f" {' '.join(self.stems(text))} ", set()
        for name, groups in self._synonym_groups:
            if name in line:
                line = line.replace(name, " | ")
                found |= groups
        return found

    def _number(self, word: str) -> int | None:
        digits = re.fullmatch(r"x?(\d{1,6})x?", word)
        return int(digits[1]) if digits else self.numbers.get(word)

    @cached_property
    def _grammar_words(self) -> set[str]:
        names = (
            "filler",
            "all",
            "single",
            "other",
            "cheapest",
            "dearest",
            "bigger",
            "smaller",
            "newest",
            "oldest",
            "ago",
        )
        phrases: Iterable[str] = (
            *(phrase for name in names for phrase in self.groups[name]),
            *(*self.numbers, *self.ordinals, *self.moments, *self.months),
            *(*self.periods, *(f"{period}s" for period in self.periods)),
        )
        return {word for phrase in phrases for word in phrase.split()}

    @cached_property
    def _synonym_groups(self) -> list[tuple[str, set[int]]]:
        groups: dict[str, set[int]] = {}
        for index, names in enumerate(self.synonyms):
            for name in names:
                groups.setdefault(f" {' '.join(self.stems(name))} ", set()).add(index)
        return sorted(groups.items(), key=lambda pair: -pair[0].count(" "))
