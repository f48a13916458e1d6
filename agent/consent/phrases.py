"""A language's consent.yaml, and the one spelling in which its phrases and a customer's words are compared."""

import re
from functools import cache, lru_cache

from pydantic import BaseModel

from agent.understanding.lexicon import lexicon_of, words_of
from languages.files import all_flows, read


class Action(BaseModel):
    verbs: list[str] = []
    purposes: list[str] = []
    undone: list[str] = []
    opposites: list[str] = []
    facts: list[str] = []


class Phrases(BaseModel):
    """The English file explains each list."""

    joining: list[str]
    wanting: list[str]
    currencies: list[str]
    destinations: list[str]
    pointing: list[str]
    plain_yes: list[str]
    itself: list[str]
    actions: dict[str, Action]
    plugin_opposites: list[str]
    plugin_actions: list[Action]
    facts: dict[str, list[str]]


@cache
def phrases_of(language: str) -> Phrases:
    phrases = Phrases(**read(language, "consent"))
    for flow, its in all_flows(language, "consent").items():
        phrases.actions[flow] = Action(**its)
        phrases.facts |= its.get("if_true", {})
    return phrases


def plain_words(text: str) -> list[str]:
    """An amount is written one way: "$8,50" is "8.50 money". A bare "100%" only agrees."""
    text = re.sub(r"(?<=\d),(?=\d\d\b)", ".", re.sub(r"\b100 ?%", "", text))
    text = re.sub(r"[$€£] ?(\d+(?:\.\d+)?)|(\d) ?[$€£](?:US)?", r"\1\2 money ", text)
    return words_of(text.replace("%", " percent "))


def key_of(word: str, language: str) -> str:
    """With `annul*` in the file, every word that begins so has the key "annul"."""
    return next(filter(word.startswith, _beginnings(language)), word)


@lru_cache(maxsize=4096)
def keys_of(phrase: str, language: str) -> set[str]:
    """One for each way of typing it: "zurück" is also "zurueck"."""
    return {" ".join(key_of(word, language) for word in plain_words(one)) for one in _typings(phrase, language)}


@cache
def _beginnings(language: str) -> list[str]:
    starred = re.findall(r"(\w+)\*", phrases_of(language).model_dump_json())
    return sorted({words_of(one)[0] for word in starred for one in _typings(word, language)}, key=len, reverse=True)


def _typings(phrase: str, language: str) -> set[str]:
    return {phrase, phrase.translate(str.maketrans(lexicon_of(language).respellings))}
