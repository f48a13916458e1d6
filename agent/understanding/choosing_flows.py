"""Lets the flows that are reached by examples compete with what the tagger found."""

import re

from agent.understanding import addresses
from agent.understanding.credentials import EMAIL
from agent.understanding.examples import Hit
from agent.understanding.lexicon import says_any
from agent.understanding.reading import Details, Intent, Reading
from agent.understanding.view import Aids, View

# The least score that counts, by what else the message could be: nothing, a question, a request, or an answer.
PLUGIN_FLOORS = (0.33, 0.4, 0.5, 0.75)
OWN_FLOORS = (0.4, 0.5, 0.55, 0.7)
# A plug-in that fits this well outranks Sendback's own flows.
CLEARLY = 0.6
MOST_PARTS = 4


def by_examples(reading: Reading, text: str, plain: str, view: View, aids: Aids) -> Reading:
    """`plain` is the text without its addresses."""
    if reading.has("threat") or (view.dialogue.offer and reading.stance and not reading.intents):
        return reading
    bare, rank = _without_credentials(plain, reading), _rank(reading, view)
    if rank == 3 and (len(aids.lexicon.naming_words(bare)) < 2 or view.awaiting in ("identity", "code", "order")):
        return reading
    plugins = [] if reading.has("give_up", "greet", "thanks") else aids.flows.plugins(bare, PLUGIN_FLOORS[rank])
    intents = _own_intents(reading, text, bare, rank, view, aids)
    if intents and not (plugins and plugins[0].score >= CLEARLY):
        return _with(reading, intents, text, view, aids)
    if len(plugins) > 1:
        return Reading(either=[one.flow for one in plugins], credentials=reading.credentials)
    if plugins and not (reading.question and view.in_hand and view.in_hand.name == plugins[0].flow):
        intent = Intent(flow=plugins[0].flow, details=Details(text=text))
        return Reading(intents=[intent], credentials=reading.credentials, stance=reading.stance)
    return reading


def _rank(reading: Reading, view: View) -> int:
    if view.awaiting and not (reading.intents or reading.question or reading.has("shop", "human")):
        return 3
    is_request = reading.intents or reading.stance or reading.details.reason or reading.has("human")
    return 2 if is_request else 1 if reading.question else 0


def _own_intents(reading: Reading, text: str, bare: str, rank: int, view: View, aids: Aids) -> list[Intent]:
    """A message may ask for several things, each in its own part."""
    whole = _own(text, bare, rank, view, aids)
    if whole and _goes_against(whole, reading, text, view, aids):
        return []
    breaks = rf"(?<=[.!?;])\s+|,?\s+(?=(?:{aids.lexicon.pattern('another_matter')})\b)"
    parts = [part for part in re.split(breaks, text, flags=re.IGNORECASE) if len(part.split()) > 2]
    if (not (whole or addresses.find(text)) and len(reading.intents) < 2) or not 1 < len(parts) <= 2 * MOST_PARTS:
        return [whole] if whole else []
    found: dict[str, Intent] = {}
    for part in parts:
        if intent := _intent_of(part, reading, view, aids):
            kind = "address" if _takes_an_address(intent, view) else intent.flow
            found.setdefault(
                kind, intent.model_copy(update={"details": intent.details.model_copy(update={"text": ""})})
            )
            last = found[kind]
        elif not found:
            continue
        last.details.text = f"{last.details.text} {part}".strip()
    is_separate = "address" in found or aids.lexicon.has("another_matter", text) or len(reading.credentials.numbers) > 1
    return list(found.values()) if len(found) > 1 and is_separate else [whole] if whole else []


def _goes_against(intent: Intent, reading: Reading, text: str, view: View, aids: Aids) -> bool:
    """Examples match a message's drift, and the tagger's details can rule a flow out."""
    reasons = {one.reason for one in (reading.said, *reading.said.items)}
    if intent.flow == "create_claim":
        # What arrived damaged did arrive. But the tagger knows no missing goods, and may call those damaged too.
        return "damaged" in reasons and not _says_missing(text, aids)
    if intent.flow == "change_items":
        # Goods that were tried on have arrived, and "take the scarf off" beside a return is about the return.
        order = view.case.its_order
        is_coming_back = view.in_hand and view.in_hand.is_about_goods and order and not order.is_cancellable
        return "fit" in reasons or bool(is_coming_back and set(reading.credentials.numbers) <= {view.request.order})
    is_an_answer = view.awaiting == "refund_method" and reading.said.refund_to and "?" not in text
    return bool(is_an_answer) and not view.flows[intent.flow].writes


def _says_missing(text: str, aids: Aids) -> bool:
    return says_any(text, aids.words_of("create_claim", "lines")["meant"])


def _intent_of(part: str, whole: Reading, view: View, aids: Aids) -> Intent | None:
    plain = addresses.replaced(part, aids.lexicon.groups["an_address"][0])
    if own := _own(part, _without_credentials(plain, whole), 0, view, aids):
        return own if view.flows[own.flow].writes else None
    asked = aids.reader.read(plain, None, view.dialogue.claimed).intents if whole.intents else []
    return next((one for one in asked if view.flows[one.flow].writes), None)


def _own(text: str, bare: str, rank: int, view: View, aids: Aids) -> Intent | None:
    hit = aids.flows.own(bare)
    if addresses.find(text) and hit.score < OWN_FLOORS[rank] and view.awaiting not in ("identity", "order"):
        # Nothing else needs a whole address, though a claim may name one.
        is_for_an_order = aids.lexicon.has("send_to", bare) and "change_address" in view.flows
        hit = Hit("change_address", 1, {}) if is_for_an_order else hit
    # "Please refund it" sounds like a return, whatever is missing, and a return for such goods is the worse mistake.
    is_a_claim = hit.flow == "create_claim" and rank < 3 and _says_missing(text, aids)
    is_apt = hit.score >= OWN_FLOORS[0 if is_a_claim else rank] and _is_apt(hit.flow, text, view)
    return Intent(flow=hit.flow, details=Details(text=text), values=hit.values) if is_apt else None


def _is_apt(flow: str, text: str, view: View) -> bool:
    """Elsewhere such words are a question about the policy, or mean something else."""
    if flow == "undo":
        return bool(view.dialogue.last_done) and not view.dialogue.requests
    if flow == "explain_fees":
        return view.on_screen is not None
    if flow == "product_options":
        return bool(view.dialogue.identity.method) and (view.awaiting != "replacement" or "?" in text)
    return True


def _with(reading: Reading, intents: list[Intent], text: str, view: View, aids: Aids) -> Reading:
    given = reading.credentials
    if any(_takes_an_address(one, view) for one in intents):
        plain = addresses.replaced(text, "", even_if_vague=True)
        given = aids.reader.read(plain, view.awaiting, view.dialogue.claimed).credentials
    for intent in intents:
        # What the tagger made of the goods is kept, in case the request turns out to be a return or an exchange.
        if view.flows.get(intent.flow) and view.flows[intent.flow].is_about_goods and len(intents) == 1:
            intent.details = reading.said.model_copy(update={"text": intent.details.text})
            intent.details.otherwise = next(
                (one.flow for one in reading.intents if view.flows[one.flow].is_about_goods), None
            )
    signals = [one for one in reading.signals if one in ("no_number", "send_code")]
    return Reading(intents=intents, credentials=given, signals=signals)


def _takes_an_address(intent: Intent, view: View) -> bool:
    return intent.flow in view.flows and any(slot.kind == "address" for slot in view.flows[intent.flow].slots)


def _without_credentials(text: str, reading: Reading) -> str:
    for value in filter(None, [*reading.credentials.numbers, reading.credentials.postcode]):
        text = text.replace(value, "")
    return EMAIL.sub("", text)
