"""In "I understand about the hoops. Only the pearls, then", the hoops are named and not chosen."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.understanding.lexicon import Lexicon
from agent.understanding.reader import Part
from agent.understanding.view import View

SENDING_BACK = ("create_return", "create_exchange")


def narrowed(parts: Sequence[Part], view: View, lexicon: Lexicon) -> list[Part]:
    """While goods are being sent back, those named before "only the …" are the ones that stay."""
    places = [(at, place) for at, part in enumerate(parts) if (place := _only(part, lexicon)) is not None]
    if len(places) != 1 or not (view.in_hand and view.in_hand.name in SENDING_BACK):
        return list(parts)
    ((last, place),) = places
    chosen = parts[last]
    # "Remove the hoops, only the pearls" is read as a cancellation, and isn't one.
    is_a_removal = chosen.act == "cancel" and (place > 0 or any(one.act == "cancel" for one in parts[:last]))
    act = "-" if is_a_removal else chosen.act
    earlier = [_kept(one, len(one.spans)) if one.act in ("-", chosen.act) else one for one in parts[:last]]
    earlier = [replace(one, act=act) if one.act == chosen.act else one for one in earlier]
    chosen = replace(_kept(chosen, place), act=act, chances={**chosen.chances, "only": 1})
    return [*earlier, chosen, *parts[last + 1 :]]


def _only(part: Part, lexicon: Lexicon) -> int | None:
    """The place of the span that follows "only"."""
    cue = lexicon.pattern("solely")
    for place, span in enumerate(part.spans):
        is_named = span.role == "item" and lexicon.naming_words(span.text)
        if is_named and re.search(rf"\b(?:{cue}) {re.escape(span.text)}", part.text, re.IGNORECASE):
            return place
    return None


def _kept(part: Part, before: int) -> Part:
    kept = [replace(span, role="keep") if span.role == "item" else span for span in part.spans[:before]]
    return replace(part, spans=[*kept, *part.spans[before:]])
