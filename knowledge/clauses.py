"""Whether the documents still say what a rule quotes, and whether the quote has the rule's figures."""

import re

from rapidfuzz import fuzz, process

from knowledge.figures import figures
from languages.numbers import with_english_figures
from storage import documents
from storage.database import Session

# The least likeness, out of 100, at which a sentence is taken for a rewording of the quote.
REWORDED = 60


def drift(db: Session, document: str, quote: str, rules_figures: list[str]) -> str | None:
    """What is wrong, in words for the shop's owner."""
    current = documents.in_force(db, db.now, staff=False, name=document)
    if not current:
        return f"there is no current public document called '{document}'. `sendback documents` lists them"
    rows = documents.passages_of(db, current[0])
    sentences = [f"{row.lead} {row.text}".strip() for row in rows]
    texts = (" ".join(row.text for row in rows), *sentences)
    if not any(_plain(quote) in _plain(text) for text in texts):
        nearest = process.extractOne(quote, sentences, scorer=fuzz.ratio, score_cutoff=REWORDED)
        return f"{document} doesn't say “{quote}”" + (f" It says “{nearest[0]}”" if nearest else "")
    language = documents.get(db, current)[current[0]].language
    stated = figures(with_english_figures(quote, language), generously=True)
    for figure in rules_figures:
        if not all(any(wanted.equals(one) for one in stated) for wanted in figures(figure)):
            return f"the rule has {figure}, but its clause says “{quote}”"
    return None


def _plain(text: str) -> str:
    """Without case, spaces or punctuation, but with each number whole: 5.95 isn't 59.5, and 30 isn't in 130."""
    tokens = re.findall(r"\d+(?:[.,]\d+)*|[^\W\d_]+", text.casefold())
    return "".join(f"<{token}>" if token[0].isdigit() else token for token in tokens)
