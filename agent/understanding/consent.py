"""Whether a message is a plain yes. Asking again costs little and acting wrongly costs money, so doubt means no."""

import re

from agent.understanding.clauses import clauses
from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.tagger import Tagger

CERTAIN, SURE, DOUBT = 0.9, 0.8, 0.3
OBJECTIONS = ("no", "unsure", "change", "give_up", "only", "also", "what", "policy", "quote", "human", "threat", "shop")
# A real yes is short; in a long message something else is going on.
MAX_WORDS = 40


def is_consent(text: str, shown: str, tagger: Tagger, lexicon: Lexicon) -> bool:
    """`shown` is the proposal. This check is local even when a chat model reads the message."""
    words, whole = words_of(text), text
    text = re.sub(rf"\b(?:{lexicon.pattern('harmless')})\b", "", re.sub("['’]", "", text), flags=re.IGNORECASE)
    if "?" in text or len(words) > MAX_WORDS or lexicon.has("veto", text):
        return False
    if re.search(rf"\b({lexicon.pattern('veto_before_word')})\s+(?!\1\b)\w", text, re.IGNORECASE):
        return False
    if {word for word in words if word[0].isdigit()} - set(words_of(shown)):
        return False
    labels = tagger.tag(text if words_of(text) else whole).labels
    if labels["yes"] < CERTAIN or any(labels[label] >= DOUBT for label in OBJECTIONS):
        return False
    # A long yes can drown out a short objection.
    parts = [tagger.tag(part.text.strip()).labels for part in clauses(text, [], lexicon)]
    return not any(part[label] >= SURE for part in parts for label in ("no", "unsure", "give_up", "policy", "human"))
