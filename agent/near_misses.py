"""A yes that names something else is no consent. What it names is taken as a correction."""

from agent.turn import Turn
from agent.understanding.reading import Details, Reading


def take_as_correction(turn: Turn) -> None:
    """The reader expects a correction to say "but" or "instead", and so can miss that of "ok, S"."""
    if not (turn.on_screen and turn.dialogue.requests and turn.reading.stance == "yes" and not turn.reading.question):
        return
    if len(turn.request.picks) == 1:
        _take_option(turn)
        _take_count(turn)


def _take_option(turn: Turn) -> None:
    lexicon = turn.language.lexicon
    options = [
        word.text
        for word in turn.consent.strays
        if word.sense == "other_value" or (word.sense == "unknown" and lexicon.is_size_or_colour(word.text))
    ]
    if options and turn.request.kind == "exchange":
        turn.reading = Reading(details=Details(wanted=" ".join(options)))


def _take_count(turn: Turn) -> None:
    strays = turn.consent.strays
    if len(strays) != 1 or strays[0].sense != "count":
        return
    (pick,) = turn.request.picks.values()
    # "Both" can mean "all", so of three it says nothing.
    pick.quantity = None
    count = None if turn.language.lexicon.means_all(strays[0].text) else strays[0].of
    turn.reading = Reading(details=Details(count=count), stance="yes")
