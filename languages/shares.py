"""Which languages a document is in, also those that Sendback lacks. Names and addresses have no say in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from languages.detection import WORD, language_of
from languages.files import KNOWN
from languages.prose import prose

# A document is judged in stretches of at least this many characters, and by at most this many of them.
STRETCH, MOST_STRETCHES = 100, 200
# From this share of a document on, a language is more than a quotation or a notice.
LARGE_SHARE = 0.3
# The least share of a stretch's words that its language's common ones make up.
COMMON = 0.12
LAST_LATIN_LETTER = "\u024f"


def language_shares(texts: Sequence[str]) -> dict[str, float]:
    """Each language's share of the text, largest first."""
    stretches = _stretches(texts)
    found = {stretch: _by_common_words(stretch) for stretch in stretches}
    unplaced = [stretch for stretch, language in found.items() if language is None]
    if _size(unplaced) > _size(stretches) * LARGE_SHARE:
        found |= _identified(unplaced)
    shares: dict[str, float] = defaultdict(float)
    for stretch in stretches:
        if language := found[stretch]:
            shares[language] += len(stretch) / _size(stretches)
    if sum(shares.values()) < LARGE_SHARE:
        # Too few sentences to go by.
        text = " ".join(stretches)
        return {"en" if _common(text, "en") else language_of(" ".join(_ordinary_words(text)) or text): 1}
    return dict(sorted(shares.items(), key=lambda share: -share[1]))


def is_foreign_to_english(sentence: str) -> bool:
    if _is_in_another_script(sentence) or _by_common_words(sentence) not in ("en", None):
        return True
    words = _ordinary_words(sentence)
    if len(words) < 4 or len(words) * 5 < len(sentence.split()) * 2 or len(set(_common(sentence, "en"))) >= 2:
        return False
    return language_of(" ".join(words), margin=WORD * 1.5) != "en"


def _stretches(texts: Sequence[str]) -> list[str]:
    """A table's rows count only where there is little else, since their cells are so often names."""
    sentences = [text for text in texts if " | " not in text]
    stretches = [""]
    for text in sentences if _size(sentences) * 4 > _size(texts) else texts:
        if len(stretches[-1]) >= STRETCH:
            stretches.append("")
        stretches[-1] += f" {text[:1000]}"
    return stretches[:: len(stretches) // MOST_STRETCHES + 1]


def _by_common_words(text: str) -> str | None:
    found = {language: _common(text, language) for language in KNOWN}
    best = max(found, key=lambda language: len(found[language]))
    # "Dupont et Fils, rue des Lilas" has two.
    is_enough = len(set(found[best])) >= (2 if best == "en" else 3)
    return best if is_enough and len(found[best]) >= len(text.split()) * COMMON else None


def _identified(stretches: list[str]) -> dict[str, str]:
    """The model takes 75 MB, so it is loaded only for what common words can't place, and let go afterwards."""
    telling = {text: " ".join(_ordinary_words(text)) for text in stretches if _is_telling(text)}
    if not telling:
        return {}
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    guesses = {text: model.classify(words) for text, words in telling.items()}
    # Its doubts are often between near relatives, such as Spanish and Galician, so the commonest guess stands for all.
    sure = {text: language for text, (language, chance) in guesses.items() if chance >= 0.5 and language != "zxx"}
    others = Counter(language for language in sure.values() if language not in KNOWN)
    return {text: language if language in KNOWN else others.most_common(1)[0][0] for text, language in sure.items()}


def _is_telling(text: str) -> bool:
    words = _ordinary_words(text)
    return _is_in_another_script(text) or (len(set(words)) >= 3 and len(words) * 5 >= len(text.split()) * 2)


def _common(text: str, language: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d_]+", text.casefold()) if word in prose(language).common]


def _ordinary_words(text: str) -> list[str]:
    """Without what is capitalised like a name, and without web and email addresses."""
    words = [word for word in text.split() if word[0].isalpha() and not re.search(r"[@/]", word)]
    return [word.lower() for word in words if word.isupper() or not word[0].isupper()]


def _is_in_another_script(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return sum(letter > LAST_LATIN_LETTER for letter in letters) * 2 > len(letters)


def _size(texts: Sequence[str]) -> int:
    return sum(map(len, texts))
