"""Puts each picked line to the rules, explains refusals, and asks for whatever a verdict still needs."""

from agent.state import Pick
from agent.turn import Turn
from agent.understanding.lexicon import ALL_UNITS
from agent.understanding.reading import Details, Reading
from policies.conditions import Reason
from policies.decisions import Decision
from policies.eligibility import STOPS, Verdict, check_item, reason_matters
from policies.returns import Item
from shop import returns

REASON_BUTTONS: tuple[Reason, ...] = ("fit", "changed_mind", "faulty", "damaged", "wrong_item")
MAX_BUTTONS = 6


def check_rules(turn: Turn) -> str:
    request, order, rules = turn.request, turn.case.order, turn.case.rule_set.rules
    has_exchanges = rules.exchanges and "create_exchange" in turn.services.executor.tools
    if not rules.takes_returns or (request.kind == "exchange" and not has_exchanges):
        turn.say("not_in_chat", kind=request.kind)
        turn.offer("person")
        turn.shelve()
        return "next"
    request.picks = {line: pick for line, pick in request.picks.items() if line in {one.id for one in order.lines}}
    _take_yes_or_no(turn)
    items = [_item(turn, line, pick) for line, pick in request.picks.items()]
    petition = turn.petition(items)
    verdicts = [check_item(order, item, rules, turn.now, petition.kind) for item in items]
    if turn.is_news(" ".join(f"{one.line}:{one.outcome}:{one.rule}" for one in verdicts)):
        decision = Decision(verdicts=tuple(verdicts))
        turn.audit("verdict", rules=turn.case.rule_set.version, petition=petition, decision=decision)

    refused = [verdict for verdict in verdicts if verdict.outcome in STOPS]
    if len(refused) == len(verdicts):
        request.explained = []
    _explain(turn, refused)
    turn.items = [item for item, verdict in zip(items, verdicts, strict=True) if verdict not in refused]
    if any(verdict.outcome == "needs_person" for verdict in refused):
        turn.dialogue.referral = True
        turn.offer("person")
    if not turn.items:
        can_swap = has_exchanges and all(verdict.ground == "exchange_only" for verdict in refused)
        can_cancel = order.is_cancellable and rules.cancellations
        turn.offer("exchange" if can_swap else "cancel" if can_cancel else "person")
        turn.shelve()
        return "next"
    if _ask_quantity(turn) or _ask_fact(turn, verdicts):
        return "asked"
    _explain(turn, [verdict for verdict in verdicts if verdict not in refused])
    return request.kind


def _item(turn: Turn, line: str, pick: Pick) -> Item:
    order, rules = turn.case.order, turn.case.rule_set.rules
    left = order.units_left(order.line(line))
    facts = {name: value for name, value in pick.facts.items() if name in rules.facts}
    item = Item(line=line, quantity=max(1, min(pick.quantity or 1, left)), reason=pick.reason, facts=facts)
    excepted = order.units_excepted(order.line(line))
    if 0 < excepted < item.quantity:
        covered = item.model_copy(update={"quantity": excepted})
        whole, part = turn.petition([item, covered]).hearings(rules)
        if whole.verdict.outcome in STOPS and part.exception:
            turn.say("exception_limited", name=order.line(line).title, count=excepted)
            item, pick.quantity = covered, excepted
    # A reason that wasn't understood is good enough only where nothing depends on it.
    if pick.has_unread_reason and not pick.reason and not reason_matters(turn.petition([item]).hearings(rules)[0]):
        return item.model_copy(update={"reason": "other"})
    return item


def _take_yes_or_no(turn: Turn) -> None:
    fact, request = turn.before.awaiting, turn.request
    if fact in turn.case.rule_set.rules.facts and fact and turn.reading.stance in ("yes", "no"):
        for line in set(request.about) & request.picks.keys():
            request.picks[line].facts.setdefault(fact, turn.reading.stance == "yes")


def _explain(turn: Turn, verdicts: list[Verdict]) -> None:
    """Lines with the same verdict are explained together, once."""
    order = turn.case.order
    groups: dict[object, list[Verdict]] = {}
    for verdict in verdicts:
        if turn.is_news(f"{verdict.line} {verdict.ground} {verdict.rule}"):
            groups.setdefault((verdict.ground, verdict.rule, verdict.timing), []).append(verdict)
    for group in groups.values():
        verdict, ids = group[0], {one.line for one in group}
        names = [order.line(one.line).title for one in group]
        with turn.services.database.read() as db:
            records = returns.of_order(db, order) if verdict.ground == "already_returned" else []
        numbers = [one.number for one in records if one.is_live and any(line.line in ids for line in one.lines)]
        period = turn.word("period", timing=verdict.timing) if verdict.timing else ""
        facts = {"order": order, "verdict": verdict, "timing": verdict.timing, "period": period, "returns": numbers}
        turn.say(verdict.ground, names=names, kind=turn.request.kind, **facts)
        if verdict.clause:
            turn.cite(verdict.clause)
        note = f"{order.number}, {', '.join(names)}: {verdict.outcome} ({verdict.ground}, {verdict.rule})"
        turn.dialogue.checked = [*turn.dialogue.checked[-9:], note]


def _ask_quantity(turn: Turn) -> bool:
    request, order = turn.request, turn.case.order
    for item in turn.items:
        line, pick = order.line(item.line), request.picks[item.line]
        left = order.units_left(line)
        if pick.quantity not in (None, ALL_UNITS) and not 1 <= (pick.quantity or 0) <= left:
            turn.say("impossible_quantity", name=line.title, left=left)
            pick.quantity = None
        if pick.quantity is None and left > 1:
            request.about = [line.id]
            counts = range(1, left + 1) if left <= MAX_BUTTONS else (1, 2, 3, left)
            buttons = {str(count): Reading(details=Details(count=count)) for count in counts}
            turn.ask("quantity", "ask_quantity", buttons, name=line.title, left=left, kind=request.kind)
            return True
    return False


def _ask_fact(turn: Turn, verdicts: list[Verdict]) -> bool:
    request, order = turn.request, turn.case.order
    needs = {verdict.line: verdict.fact for verdict in verdicts if verdict.fact}
    # The same item again is only for a fault, so that request needs its reason.
    needs |= {item.line: "reason" for item in turn.items if request.picks[item.line].same and item.reason is None}
    if not needs:
        return False
    fact = "reason" if "reason" in needs.values() else next(iter(needs.values()))
    request.about = [line for line, needed in needs.items() if needed == fact]
    names = [order.line(line).title for line in request.about]
    if fact == "reason":
        is_again = any(request.picks[line].has_unread_reason for line in request.about)
        reasons: tuple[Reason, ...] = (*REASON_BUTTONS, "other") if is_again else REASON_BUTTONS
        buttons = {turn.word("reason", reason=one): Reading(details=Details(reason=one)) for one in reasons}
        turn.ask(
            "reason", "ask_reason_again" if is_again else "ask_reason", buttons, names=names, options=list(buttons)
        )
    else:
        buttons = {turn.word("button_yes"): Reading(stance="yes"), turn.word("button_no"): Reading(stance="no")}
        question = turn.language.wording.translated(turn.case.rule_set.rules.facts[fact])
        turn.ask(fact, "ask_fact", buttons, names=names, question=question)
    return True
