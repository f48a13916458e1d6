"""What waits for staff."""

from pydantic import BaseModel

from policies.returns import EXPECTED, Status
from shop import action_history, handoffs, returns, undelivered
from shop.return_views import ReturnView
from shop.undelivered import Undelivered
from storage import action_search, deliveries, tables
from storage.action_search import Filter, Listed
from storage.actions import Action
from storage.database import Session
from storage.returns import search

SHOWN = 50


class Approval(BaseModel):
    action: Listed
    summary: str
    # Why it waits.
    reasons: list[str]


class Queues(BaseModel):
    approvals: list[Approval]
    troubled: list[Action]
    expected: list[ReturnView]
    due: list[ReturnView]
    undelivered: list[Undelivered]
    sizes: dict[str, int]


def read(db: Session) -> Queues:
    def returns_in(*statuses: Status) -> list[ReturnView]:
        return [returns.view_of(db, one.number) for one in search(db, statuses, SHOWN)]

    waiting = action_search.search(db, Filter(status="awaiting_approval"), SHOWN)
    return Queues(
        approvals=[_approval(db, one) for one in waiting],
        troubled=action_search.troubled(db, SHOWN),
        expected=returns_in(*EXPECTED),
        due=returns_in("received"),
        undelivered=undelivered.oldest(db, SHOWN),
        sizes=sizes(db),
    )


def sizes(db: Session) -> dict[str, int]:
    return {
        "approvals": db.count(tables.actions, tables.actions.c.status == "awaiting_approval"),
        "troubled": db.count(tables.actions, action_search.IS_TROUBLED),
        "expected": db.count(tables.returns, tables.returns.c.status.in_(EXPECTED)),
        "due": db.count(tables.returns, tables.returns.c.status == "received"),
        "handoffs": db.count(tables.handoffs, tables.handoffs.c.status.in_(handoffs.OPEN)),
        "undelivered": deliveries.count_undelivered(db),
    }


def _approval(db: Session, action: Listed) -> Approval:
    return Approval(
        action=action, summary=action_history.as_shown(db, action), reasons=action_history.why_it_waits(db, action)
    )
