"""What speaks for and against each candidate being the one that some words mean. The ranker weighs it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.likeness import head_last, likeness, name_score, parts_of, parts_said
from agent.understanding.options import asked_for, named_values
from knowledge.encoders.encoder import Encoder, Floats


@dataclass(frozen=True)
class Candidate:
    """A line of an order, a product, a variant or a payment method. A variant has no name of its own."""

    name: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    category: str = ""
    in_stock: bool = True

    @property
    def text(self) -> str:
        return f"{self.name} {self.category} {' '.join(f'{name} {value}' for name, value in self.options.items())}"


@dataclass(frozen=True)
class Evidence:
    encoder: Encoder
    lexicon: Lexicon
    # Those of the shop's other languages, which its catalogue may be in.
    others: Sequence[Lexicon] = ()

    def rows(self, words: str, candidates: Sequence[Candidate], current: Mapping[str, str]) -> Floats:
        """One for each candidate. `current` are the options that "bigger" and "the same colour" start from."""
        lexicon = self.lexicon
        in_stock = {value for one in candidates if one.in_stock for value in one.options.values()}
        asked = asked_for(words, current, [one.options for one in candidates], in_stock, lexicon)
        named = named_values(words, {value for one in candidates for value in one.options.values()}, lexicon)
        naming = lexicon.naming_words(words)
        explained = np.array([[self._explains(one, word) for word in naming] for one in candidates], bool)
        explained = explained.reshape(len(candidates), len(naming))
        # These are given as they are, and by how far each falls short of the best candidate's.
        scores = np.array([self._scores(words, one, asked, named) for one in candidates])
        scores = np.column_stack([scores, explained.sum(axis=1).clip(max=4)])
        namesakes = scores[:, 0] >= scores[:, 0].max() - 0.2
        of_all = [
            min(len(naming), 4),
            min((~explained.any(axis=0)).sum(), 3),
            min(len(asked), 3),
            bool(current),
            bool(lexicon.synonyms_in(words)),
            len(candidates) == 1,
        ]
        own = np.array([[*self._of_the_name(words, one), *_of_the_options(one, asked), *of_all] for one in candidates])
        shortfalls = [scores.max(axis=0) - scores, scores[namesakes].max(axis=0) - scores]
        return np.hstack([scores, *shortfalls, own]).astype(np.float32)

    def _scores(self, words: str, one: Candidate, asked: dict[str, set[str]], named: dict[str, float]) -> list[float]:
        embed, naming = self.encoder.embed_familiar, " ".join(self.lexicon.naming_words(words))
        met, broken = _of_the_options(one, asked)[:2]
        return [
            min(name_score(words, one.name, self.lexicon), 4) if one.name else 0,
            sum(named.get(value, 0) for value in one.options.values()),
            met - broken,
            3 * float(embed(naming) @ embed((one.name or one.text).casefold().strip())) if naming else 0,
        ]

    def _of_the_name(self, words: str, one: Candidate) -> list[float]:
        lexicon = self.lexicon
        said = parts_said(words, one.name, lexicon) if one.name else [0.0]
        kinds = self._kinds(words, one)
        digits = {word for word in words_of(words) if word.isdecimal() and len(word) > 2}
        return [
            said[-1] if said else 0,
            sum(said) / max(len(said), 1),
            self.is_a_synonym(words, one),
            bool(one.category and name_score(words, one.category, lexicon)),
            bool(kinds and one.name) and not name_score(kinds[-1], f"{one.name} {one.category}", lexicon),
            bool(digits & set(words_of(one.text))),
            bool(digits - set(words_of(one.text))),
        ]

    def is_a_synonym(self, words: str, one: Candidate) -> bool:
        return any(its.synonyms_in(words) & its.synonyms_in(one.name) for its in (self.lexicon, *self.others))

    def is_another_thing(self, words: str, one: Candidate) -> bool:
        """The blue sweater and the rain hat each share a word with the blue Rain Jacket, but not what they are."""
        lexicon, kinds = self.lexicon, self._kinds(words, one)
        head = " ".join(lexicon.naming_words(head_last(one.name, lexicon))[-1:])
        return bool(kinds) and not (
            self.is_a_synonym(words, one)
            or name_score(words, head, lexicon)
            or name_score(kinds[-1], one.text, lexicon)
        )

    def _kinds(self, words: str, one: Candidate) -> list[str]:
        """The words that could say what a thing is, the likeliest last."""
        lexicon = self.lexicon
        return [
            word
            for word in lexicon.naming_words(head_last(words, lexicon))
            if not (lexicon.is_size_or_colour(word) or named_values(word, one.options.values(), lexicon))
        ]

    def _explains(self, one: Candidate, word: str) -> bool:
        lexicon, stem = self.lexicon, self.lexicon.stem(word)
        is_a_part = any(likeness(stem, part, lexicon) for part in parts_of(one.text, lexicon))
        return is_a_part or bool(named_values(word, one.options.values(), lexicon))


def _of_the_options(one: Candidate, asked: dict[str, set[str]]) -> list[float]:
    """How many of the options that were asked for it has and lacks, and whether it has them all."""
    met = sum(one.options.get(name) in values for name, values in asked.items())
    broken = sum(name in one.options and one.options[name] not in values for name, values in asked.items())
    return [min(met, 3), min(broken, 2), bool(asked) and met == len(asked)]
