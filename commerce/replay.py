"""What other rules would have made of past requests, from the facts that the audit trail kept."""

from collections.abc import Iterator
from dataclasses import dataclass

from policies.decisions import Decision, Petition, decide
from policies.eligibility import STOPS
from policies.rules import Rules
from storage import audit
from storage.database import Session


@dataclass(frozen=True)
class Replayed:
    petition: Petition
    before: Decision
    after: Decision

    @property
    def difference(self) -> int:
        """How much more would have been refunded."""
        return _refund(self.after) - _refund(self.before)

    @property
    def is_changed(self) -> bool:
        return bool(self.difference) or outcome(self.before) != outcome(self.after)


def replay(db: Session, rules: Rules) -> Iterator[Replayed]:
    """Each confirmed request, and the last refusal of each line that was never booked."""
    refusals: dict[tuple[str, str], tuple[Petition, Decision]] = {}
    for entry in audit.payloads(db.connection, "verdict"):
        petition, decision = Petition(**entry["petition"]), Decision(**entry["decision"])
        for item, verdict in zip(petition.items, decision.verdicts, strict=True):
            key = (petition.order.number, item.line)
            if entry.get("action") and decision.is_granted:
                refusals.pop(key, None)
            elif verdict.outcome in STOPS and verdict.clause:
                refusals[key] = (petition.model_copy(update={"items": (item,)}), Decision(verdicts=(verdict,)))
        if entry.get("action") and decision.is_granted:
            yield Replayed(petition, decision, decide(petition, rules))
    for petition, decision in refusals.values():
        yield Replayed(petition, decision, decide(petition, rules))


def outcome(decision: Decision) -> str:
    words = sorted({f"needs {one.fact}" if one.fact else one.outcome for one in decision.verdicts})
    if quote := decision.quote:
        words += [f"to {quote.refund_to}", *(["keep it"] if quote.keep else [])]
    return ", ".join(words).replace("_", " ")


def _refund(decision: Decision) -> int:
    return decision.quote.refund if decision.quote else 0
