"""A reply as it is said aloud: short, with nothing that only makes sense on a screen."""

import re

from agent.turn import Turn
from languages.files import read

LINK = re.compile(r"(?:https?://|www\.)\S*[\w/]")
# Return numbers, tracking numbers and the like.
REFERENCE = r"(?=[A-Z-]*\d)(?=[\d-]*[A-Z])[A-Z\d-]{7,}|RMA-\w+"
MAX_OPTIONS = 6


def speech_for(turn: Turn) -> str:
    """A proposal and a quote are read in full. Of the rest, a first paragraph is the news and the others are detail."""
    quote = turn.asked.answer if turn.asked else None
    wording = turn.language.wording
    parts = map(wording.words, [turn.read_back or "", *turn.said])
    # What a change did is no detail.
    said = [
        part if (quote and quote in part) or part.partition("\n\n")[0].endswith(":") else part.partition("\n\n")[0]
        for part in parts
    ]
    text = LINK.sub(wording("spoken_link"), "\n".join([*said, turn.question]))
    lines = [line for line in text.splitlines() if line.strip()]
    if more := [at for at, line in enumerate(lines) if line.startswith("•")][MAX_OPTIONS:]:
        lines[more[0] : more[-1] + 1] = [wording("spoken_more", count=len(more))]
    text = " ".join(line if re.search(r"[.?!:][”»]?$", line) else f"{line}." for line in lines)

    claimed = turn.dialogue.claimed
    known = filter(None, [*claimed.numbers, claimed.postcode, turn.dialogue.last_order])
    spelt = "|".join([*map(re.escape, known), REFERENCE])
    text = re.sub(rf"(?<![\w.,])(?:{spelt})(?![.,]?\w)", lambda one: " ".join(re.findall(r"\w", one[0])), text)
    for pattern, instead in read(turn.language.code, "speech")["said"]:
        text = re.sub(pattern, instead, text)
    return " ".join(re.sub(r"[•“”„«»*_#<>\[\]−]", " ", text).replace(" / ", ", ").split())
