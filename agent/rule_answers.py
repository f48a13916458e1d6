"""Answers a policy question for this customer, where the rules and their order know better than the documents."""

import re

from agent.turn import Turn
from agent.understanding.lexicon import lexicon_of
from knowledge.answers import Answer
from policies.eligibility import Hearing, hear
from policies.money import nearest_minor
from policies.returns import Item, Kind
from policies.rules import Clause, Fee, LineRule
from tools.case import Case
from tools.flow import Flow
from tools.plans import Notes, Say
from tools.slots.eligibility import explain

# What the rules answer, each with its facets. The last two are flows, which answer from the return in hand.
SUBJECTS = {
    "window": ("return_window", "return_window_start", "late_returns", "return_ship_deadline"),
    "fees": ("restocking_fee", "return_postage"),
    "sending_back": ("return_address",),
    "refund_timing": ("refund_timing",),
}
LIKELY = 0.4
# In words, and in letters.
SHORT, STEM = 6, 5


def by_the_rules(turn: Turn, case: Case, question: str, found: Answer, notes: Notes) -> bool:
    """Writes what they say into the notes, and returns whether that is the whole answer."""
    has_a_return = case.in_hand == "create_return" or bool(turn.dialogue.last_return and not case.in_hand)
    # In the middle of a return, "is there a fee?" is about that.
    is_about_it = has_a_return and len(question.split()) <= SHORT
    of_the_return = [f"{turn.language.wording('create_return_title')}: {question}"] if is_about_it else []
    readings = dict.fromkeys([question, *of_the_return, found.asked])
    subject = next(filter(None, (_subject(turn, one) for one in readings)), None)
    if subject in ("window", "fees") and (hearings := _hearings(turn, case)):
        return (_window if subject == "window" else _fees)(case, hearings, found, notes)
    if subject not in ("sending_back", "refund_timing") or not has_a_return:
        return False
    turn.services.flows[subject].plan(case, Flow.Slots(), notes)
    # The documents know how many days a refund takes, but would only repeat the address.
    if subject == "refund_timing" or not case.rules.next_steps:
        return False
    notes.clauses += [Clause(**one.model_dump(include={"document", "section", "quote"})) for one in found.citations]
    return True


def _subject(turn: Turn, question: str) -> str | None:
    chances = turn.services.answerer.facets_of(question, turn.language.code)
    return next((one for one, facets in SUBJECTS.items() if sum(chances[name] for name in facets) >= LIKELY), None)


def _hearings(turn: Turn, case: Case) -> list[Hearing]:
    """Of the goods that they are sending back, or else of all that they still have."""
    order, requests = case.order, turn.dialogue.requests
    picks = next((one.lines.picks for one in requests if one.order == order.number and one.lines.picks), {})
    kind: Kind = "exchange" if case.in_hand == "create_exchange" else "return"
    items = [
        Item(line=line.id, quantity=1, **picks[line.id].model_dump(include={"reason", "facts"}) if picks else {})
        for line in order.lines
        if order.has_arrived(line) and order.units_left(line) and (not picks or line.id in picks)
    ]
    return [hear(order, item, case.rules, case.now, kind) for item in items]


def _window(case: Case, hearings: list[Hearing], found: Answer, notes: Notes) -> bool:
    verdicts = [one.verdict for one in hearings if one.verdict.outcome != "needs_person"]
    theirs = {verdict.rule for verdict in verdicts}
    rules = [*case.rules.windows, *filter(None, [case.rules.eu_withdrawal])]
    if not verdicts or _is_about_something_else(found, [one for one in rules if one.name in theirs or not one.when]):
        return False
    explain(case, hearings[0].kind, verdicts, notes)
    return True


def _fees(case: Case, hearings: list[Hearing], found: Answer, notes: Notes) -> bool:
    fees = [fee for fee in case.rules.fees if any(_may_apply(fee, one) for one in hearings)]
    # With no fee among the rules, only the documents know who pays the postage.
    if hearings[0].kind != "return" or not case.rules.fees or _is_about_something_else(found, list(case.rules.fees)):
        return False
    names, currency = [case.order.line(one.item.line).title for one in hearings], case.order.currency
    sizes = [
        Say("possible_fee", fee=fee, minor=fee.amount and nearest_minor(fee.amount, currency), currency=currency)
        for fee in fees
    ]
    notes.say("your_fees", names=names, fees=sizes)
    notes.cite(*(fees or [fee for fee in case.rules.fees if any(fee.fits(one.subject) for one in hearings)]))
    return True


def _may_apply(fee: Fee, hearing: Hearing) -> bool:
    """Whichever way the facts that they haven't given turn out."""
    if hearing.exception and hearing.exception.waives_fees:
        return False
    return any(one.applies(fee) for one in hearing.however_it_turns_out())


def _is_about_something_else(found: Answer, rules: list[LineRule]) -> bool:
    """The question names what the documents' answer speaks of and these rules don't: "and for electronics?"."""
    if not found.answered:
        return False
    theirs = _stems(" ".join(f"{one.name} {one.clause.quote}" for one in rules))
    named = _stems(" ".join(lexicon_of(found.language).naming_words(found.asked)))
    return bool(named & _stems(found.citations[0].quote) - theirs)


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in re.findall(rf"[^\W\d]{{{STEM},}}", text.casefold())}
