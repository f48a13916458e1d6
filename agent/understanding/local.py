"""Understanding with the local model, which needs no API key and reads a message the same way every time."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from agent.understanding.clauses import Clause, clauses, join, things_in, with_plain_roles
from agent.understanding.credentials import read_credentials
from agent.understanding.lexicon import Lexicon, words_of
from agent.understanding.reading import Credentials, Details, Facts, Intent, Mention, Reading, Signal
from agent.understanding.tagger import Tagger
from policies.conditions import FAULTS, Reason
from policies.rules import RefundTo

T = TypeVar("T")
# The flows that the tagger has a label for.
FLOWS = {
    "return": "create_return",
    "quote": "create_return",
    "exchange": "create_exchange",
    "cancel": "cancel_order",
    "withdraw": "withdraw_return",
    "order_status": "order_status",
    "refund_status": "refund_status",
    "contents": "contents",
}
REASONS: dict[str, Reason] = {
    "fit": "fit",
    "mind": "changed_mind",
    "mistake": "mistake",
    "late": "late",
    "described": "not_as_described",
    "faulty": "faulty",
    "damaged": "damaged",
    "wrong": "wrong_item",
}
REFUND_TO: dict[str, RefundTo] = {"card": "original", "credit": "store_credit"}
SIGNALS: tuple[Signal, ...] = ("change", "give_up", "what", "greet", "thanks", "no_number", "human", "threat", "shop")
# A label needs less evidence when it answers the question just asked, or when nothing else explains the message.
LIKELY, EXPECTED = 0.5, 0.15
# For what has a side effect, or costs the shop money against other evidence.
SURE = 0.75
# So that a clause can't establish a fact that the whole message rules out.
DILUTION_MARGIN = 0.05


class LocalReader:
    def __init__(self, tagger: Tagger, lexicon: Lexicon) -> None:
        self._tagger, self._lexicon = tagger, lexicon

    def read(self, text: str, awaiting: str | None, known: Credentials) -> Reading:
        tagged = self._tagger.tag(text)
        labels, parts = tagged.labels, clauses(text, with_plain_roles(text, tagged.spans, self._lexicon), self._lexicon)
        reading = Reading(
            credentials=read_credentials(text, self._lexicon, awaiting, known),
            stance=_best(labels, {"yes": "yes", "no": "no", "unsure": "unsure"}),
            signals=[one for one in SIGNALS if labels[one] >= (SURE if one in ("human", "threat") else LIKELY)],
        )
        if reading.has("no_number") and self._lexicon.has("other_codes", text) and awaiting != "identity":
            reading.signals.remove("no_number")
        elif reading.has("no_number") and self._asks_for_a_code(text, awaiting):
            reading.signals.append("send_code")
        floor = LIKELY if awaiting or max(labels.values()) >= LIKELY else EXPECTED
        # "Can the gloves go in too? They're also too small" asks for something, and not about the policy.
        adds = bool(awaiting and join(parts).words_for("item") and _reason(labels, SURE))
        adds = adds and self._lexicon.has("as_well", text) and not self._lexicon.has("otherwise", text)
        if labels["policy"] >= floor and not adds:
            reading.question, parts = self._take_question(text, parts)
        if parts:
            reading.intents = self._intents(parts, floor, awaiting)
            reading.details = Details() if reading.intents else self._details(parts, awaiting)
            reading.details.scope = "also" if adds and labels["policy"] >= floor else reading.details.scope
        return reading

    def _asks_for_a_code(self, text: str, awaiting: str | None) -> bool:
        """It sends an email, so unless proof was just asked for, the customer has to ask in so many words."""
        has = self._lexicon.has
        is_meant = has("code", text) and not has("postcode", text) and not has("other_codes", text)
        return is_meant and (awaiting in ("identity", "code") or has("send", text))

    def _labels(self, part: Clause) -> dict[str, float]:
        return self._tagger.tag(part.text.strip()).labels

    def _take_question(self, text: str, parts: list[Clause]) -> tuple[str | None, list[Clause]]:
        """Splits off a policy question, so that "do refunds to a card take long?" chooses no refund method."""
        whole = self._tagger.tag(text).labels
        acts = [label for label in (*FLOWS, *REFUND_TO, "change", "only") if whole[label] >= LIKELY]
        asking = [part for part in parts if self._labels(part)["policy"] >= LIKELY]
        rest = [part for part in parts if part not in asking]
        if asking and rest and any(self._labels(join(rest))[label] >= LIKELY for label in acts):
            return join(asking).text, rest
        if max(whole[label] for label in FLOWS) > whole["policy"]:
            return None, parts
        return text, []

    def _intents(self, parts: list[Clause], floor: float, awaiting: str | None) -> list[Intent]:
        whole = self._labels(join(parts))
        calls_off = rf"\b(?:{self._lexicon.pattern('calls_off')}) (?:\w+ ){{0,2}}(?:{self._lexicon.pattern('order')})\b"
        if max(whole[label] for label in FLOWS) < LIKELY and re.search(calls_off, join(parts).text, re.IGNORECASE):
            whole = whole | {"cancel": LIKELY}
        if (first := _best(whole, FLOWS, floor)) is None:
            return []
        plausible = {label: flow for label, flow in FLOWS.items() if whole[label] >= EXPECTED}
        groups: dict[str, list[Clause]] = {}
        flow, opening = None, list[Clause]()
        for part in parts if len(set(plausible.values())) > 1 else []:
            flow = _best(self._labels(part), plausible) or flow
            (groups.setdefault(flow, [] if groups else opening) if flow else opening).append(part)
        if len(groups) < 2:
            groups = {first: parts}
        intents = [Intent(flow=flow, details=self._details(group, awaiting)) for flow, group in groups.items()]
        for intent in intents:
            intent.how_much = intent.flow == "create_return" and whole["quote"] > whole["return"]
        # "… and both are too big" ends the last request but speaks of them all.
        if len(intents) > 1 and self._lexicon.means_all(parts[-1].text):
            for intent in intents:
                intent.details.reason = intent.details.reason or _reason(self._labels(parts[-1]), LIKELY)
        return intents

    def _details(self, parts: list[Clause], awaiting: str | None) -> Details:
        whole = join(parts)
        labels = self._labels(whole)
        is_torn = min(labels[label] for label in REFUND_TO) >= LIKELY
        details = Details(
            **self._facts(whole, awaiting).model_dump(),
            text=whole.text,
            items=[Mention(words=thing) for thing in self._things(whole.words_for("item"))],
            kept=self._things(whole.words_for("keep")),
            scope=_best(labels, {"only": "only", "also": "also"}),
            refund_to=None
            if is_torn
            else _best(labels, REFUND_TO, EXPECTED if awaiting == "refund_method" else LIKELY),
            same=labels["same"] >= LIKELY,
        )
        if len(details.items) > 1:
            details.items = self._tie_facts_to_items(parts, details)
        return details

    def _facts(self, part: Clause, awaiting: str | None) -> Facts:
        labels, counts = self._labels(part), part.words_for("count")
        if len(pieces := clauses(part.text, [], self._lexicon)) > 2:
            # A long message dilutes a fact, so the clause that is surest of it has half the say.
            surest = {name: max(self._labels(piece)[name] for piece in pieces) for name in labels}
            labels = {
                name: max(chance, (chance + surest[name]) / 2 - DILUTION_MARGIN) for name, chance in labels.items()
            }
        for fault in ("faulty", "damaged"):
            if self._lexicon.has(fault, part.text) and not self._lexicon.has("hedges", part.text):
                labels = labels | {fault: max(labels[fault], SURE)}  # it says so in so many words
        return Facts(
            count=self._lexicon.count(counts[-1]) if counts and not self._lexicon.has("several", part.text) else None,
            reason=_reason(labels, EXPECTED if awaiting == "reason" else LIKELY),
            opened=_best(labels, {"opened": True, "sealed": False}, EXPECTED if awaiting == "opened" else LIKELY),
            wanted=self._wanted(part),
        )

    def _wanted(self, part: Clause) -> str | None:
        wanted, rest = "", part.text
        for words in part.words_for("want"):
            between, _, rest = rest.partition(words)
            if not set(words_of(words)) - set(self._lexicon.groups["determiners"]):
                continue
            words = re.sub(rf"\W*\b(?:or )?(?:{self._lexicon.pattern('failing_that')})\b", " |", words)
            wanted += ((" | " if self._lexicon.has("otherwise", between) else ", ") if wanted else "") + words
        return wanted or None

    def _tie_facts_to_items(self, parts: list[Clause], details: Details) -> list[Mention]:
        """A fact belongs to the items named since the last fact. One that comes before any item holds for all."""
        mentions: list[Mention] = []
        subject: list[Mention] = []
        described, tied = False, set()
        for part in parts:
            named = [Mention(words=thing) for thing in self._things(part.words_for("item"))]
            facts = self._facts(part, None).model_dump(exclude_none=True)
            # A clause alone is easier to misread, so it may only place a fact that the whole message has.
            facts = {name: value for name, value in facts.items() if getattr(details, name) is not None}
            mentions += named
            subject = named if named and (described or facts) else subject + named
            described = bool(facts) or (described and not named)
            for mention in subject:
                for name, value in facts.items():
                    tied.add(name)
                    if name == "wanted" and mention.wanted:
                        mention.wanted += f"{' |' if self._lexicon.has('otherwise', part.text) else ','} {value}"
                    elif getattr(mention, name) not in FAULTS:
                        setattr(mention, name, value)
        reasons = {mention.reason for mention in mentions} - {None}
        if len(reasons) == 1 and details.reason not in FAULTS:
            tied.discard("reason")  # one everyday reason covers the lot; a fault never spreads
        for name in tied:
            setattr(details, name, None)
        return mentions

    def _things(self, stretches: Iterable[str]) -> list[str]:
        return [thing for words in stretches for thing in things_in(words, self._lexicon)]


def _best(labels: Mapping[str, float], meanings: Mapping[str, T], floor: float = LIKELY) -> T | None:
    label = max(meanings, key=lambda name: labels[name])
    return meanings[label] if labels[label] >= floor else None


def _reason(labels: Mapping[str, float], floor: float) -> Reason | None:
    """A fault outranks any other reason given with it, but only on good evidence, since it waives fees."""
    faults = {label: reason for label, reason in REASONS.items() if reason in FAULTS}
    fault = sum(labels[label] for label in faults)
    is_contested = floor > EXPECTED and any(labels[label] >= SURE for label in REASONS.keys() - faults.keys())
    if fault >= (SURE if is_contested else LIKELY):
        return _best(labels, faults, 0)
    # Half a fault is worth a question, unless that question was just asked.
    return None if fault >= 2 * EXPECTED and floor > EXPECTED else _best(labels, REASONS, floor)
