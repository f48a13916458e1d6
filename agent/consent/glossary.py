"""What each word of a reply stands for, given the terms on screen."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from agent.consent.phrases import Action, Phrases, key_of, keys_of, phrases_of, plain_words
from agent.consent.terms import Goods, Terms
from agent.understanding.lexicon import Lexicon, lexicon_of

Sense = Literal[
    "joining",  # the, to, please
    "pointing",  # by, in
    "wanting",  # want, take
    "verb",  # what is being done: cancel
    "fact",  # anything else that is true of it: label, too small, 90.17
    "purpose",  # what it is for, which may be wanted: refund
    "undone",  # what is being called off, which without the verb is the opposite wish: the return
    "opposite",  # ship, beside a cancellation
    "goods",
    "payment",
    "share",  # the amount that goes to one payment of several
    "itself",  # request, which as a thing to be cancelled is the proposal
    "value",
    "count",
    "article",  # a, which may be a count
    "period",  # minutes, weeks
    "given_up",
    "new_value",
    "other_value",
    "other_destination",
    "other_goods",
    "unknown",
]
LONGEST_PHRASE = 6


@dataclass(frozen=True)
class Word:
    sense: Sense
    # The name of the goods, the payment or the value, or the count.
    of: str | int | None = None
    text: str = ""


class Glossary:
    def __init__(self, terms: Terms, language: str) -> None:
        """Where a phrase has two senses, the one that is added later holds."""
        self._language, self._lexicon, phrases = language, lexicon_of(language), phrases_of(language)
        self._senses: dict[str, Word] = {}
        self._by_stem: dict[str, Word] = {}
        self._add("joining", phrases.joining)
        self._add("pointing", phrases.pointing)
        self._add("wanting", phrases.wanting)
        self._add("article", self._lexicon.groups["single"])
        self._add("period", self._lexicon.periods)
        self._add("other_destination", phrases.destinations)
        self._add("itself", phrases.itself)
        self._add_action(terms, phrases)
        self._add_goods(terms)
        self._add_money(terms, phrases)
        self._add_values("value", terms.values)
        self._add_values("new_value", terms.new_values)
        self._add_values("other_value", terms.other_values)
        self._add_values("given_up", terms.given_up)

    def read(self, text: str) -> list[Word]:
        """The longest phrase wins, so "too small" is no size."""
        words, found = plain_words(text), []
        keys = [key_of(word, self._language) for word in words]
        while keys:
            lengths = range(min(LONGEST_PHRASE, len(keys)), 0, -1)
            length = next((length for length in lengths if " ".join(keys[:length]) in self._senses), 1)
            meaning = self._senses.get(" ".join(keys[:length])) or self._unlisted(words[0])
            found.append(replace(meaning, text=" ".join(words[:length])))
            words, keys = words[length:], keys[length:]
        return found

    def _unlisted(self, word: str) -> Word:
        if (count := self._lexicon.number(word)) is not None:
            return Word("count", count)
        return self._by_stem.get(self._lexicon.stem(word), Word("unknown"))

    def _add(self, sense: Sense, phrases: Iterable[str], of: str | None = None) -> None:
        for phrase in phrases:
            self._senses |= dict.fromkeys(keys_of(phrase, self._language), Word(sense, of))

    def _add_values(self, sense: Sense, values: list[str]) -> None:
        for value in values:
            self._add(sense, self._lexicon.spellings(value), value)

    def _add_action(self, terms: Terms, phrases: Phrases) -> None:
        if terms.action in phrases.actions:
            actions = [phrases.actions[terms.action]]
        else:
            self._add("opposite", phrases.plugin_opposites)
            self._add("fact", self._lexicon.naming_words(terms.action))
            actions = [one for one in phrases.plugin_actions if self._is_in_title(one, terms.action)]
        for action in actions:
            self._add("opposite", action.opposites)
            self._add("fact", action.facts)
            self._add("undone", action.undone)
            self._add("purpose", action.purposes)
            self._add("verb", action.verbs)
        self._add("fact", (phrase for fact in terms.facts for phrase in phrases.facts.get(fact, ())))
        if terms.order:
            self._add("fact", [terms.order])
            self._add("fact", (phrase.replace("#", terms.order) for phrase in phrases.facts["order_number"]))

    def _is_in_title(self, action: Action, title: str) -> bool:
        keys = {key_of(word, self._language) for word in plain_words(title)}
        return any(keys & keys_of(phrase, self._language) for phrase in (*action.verbs, *action.purposes))

    def _add_goods(self, terms: Terms) -> None:
        for goods in terms.goods:
            self._add_names("goods", _synonyms(goods.name, self._lexicon), goods)
        for name in terms.other_goods:
            # Its last word says what a thing is. The others can be any word at all: the Good Vibes Tee.
            self._add_names("other_goods", [*self._lexicon.naming_words(name)[-1:], *_synonyms(name, self._lexicon)])
        uses = Counter(word for goods in terms.goods for word in set(self._lexicon.naming_words(goods.name)))
        for goods in terms.goods:
            self._add_names("goods", [goods.name, *self._lexicon.naming_words(goods.name)], goods)
        self._add("fact", (word for word, count in uses.items() if count > 1))

    def _add_names(self, sense: Sense, names: list[str], goods: Goods | None = None) -> None:
        name = goods.name if goods else None
        self._add(sense, names, name)
        if not (goods and goods.is_one_of_several):
            self._by_stem |= dict.fromkeys(map(self._lexicon.stem, names), Word(sense, name))

    def _add_money(self, terms: Terms, phrases: Phrases) -> None:
        # "Card" alone is the bank card, also where a gift card paid for part.
        card_words = {word for phrase in phrases.facts["card"] for word in plain_words(phrase)}
        for share in terms.shares:
            name, own_words = share.label or share.kind, set(plain_words(share.label)) - card_words
            self._add("payment", [share.label, *own_words, *phrases.facts.get(share.kind, ())], name)
            self._add("share", self._ways_to_say(share.amount, phrases), name)
        self._add("fact", phrases.currencies)
        self._add("fact", (f"{percent.normalize():f}%" for percent in terms.percentages))
        for amount in terms.amounts:
            self._add("fact", self._ways_to_say(amount, phrases))

    def _ways_to_say(self, amount: Decimal, phrases: Phrases) -> Iterator[str]:
        short = f"{amount.normalize():f}"
        numbers = [short, *(word for word, number in self._lexicon.numbers.items() if number == amount)]
        yield from (f"{number} {currency}" for number in numbers for currency in phrases.currencies)
        # Only cents make it an amount without its currency. A bare 8 could be a count.
        yield from (number for number in (str(amount), short) if "." in number)


def _synonyms(name: str, lexicon: Lexicon) -> list[str]:
    return [synonym for group in lexicon.synonyms_in(name) for synonym in lexicon.synonyms[group]]
