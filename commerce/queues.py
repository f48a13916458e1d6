"""What waits for staff."""

from pydantic import BaseModel

from commerce import handoffs, returns
from commerce.return_views import ReturnView
from policies.returns import EXPECTED, Status
from storage import action_search, actions, tables
from storage.action_search import Filter
from storage.actions import Action
from storage.database import Session
from storage.returns import search

SHOWN = 50


class Approval(BaseModel):
    action: Action
    summary: str


class Queues(BaseModel):
    approvals: list[Approval]
    troubled: list[Action]
    expected: list[ReturnView]
    due: list[ReturnView]
    sizes: dict[str, int]


def read(db: Session) -> Queues:
    def returns_in(*statuses: Status) -> list[ReturnView]:
        return [returns.view_of(db, one.number) for one in search(db, statuses, SHOWN)]

    waiting = action_search.search(db, Filter(status="awaiting_approval"), SHOWN)
    return Queues(
        approvals=[Approval(action=one, summary=actions.get_proposal(db, one.proposal_id).summary) for one in waiting],
        troubled=action_search.troubled(db, SHOWN),
        expected=returns_in(*EXPECTED),
        due=returns_in("received"),
        sizes=sizes(db),
    )


def sizes(db: Session) -> dict[str, int]:
    return {
        "approvals": db.count(tables.actions, tables.actions.c.status == "awaiting_approval"),
        "troubled": db.count(tables.actions, action_search.IS_TROUBLED),
        "expected": db.count(tables.returns, tables.returns.c.status.in_(EXPECTED)),
        "due": db.count(tables.returns, tables.returns.c.status == "received"),
        "handoffs": db.count(tables.handoffs, tables.handoffs.c.status.in_(handoffs.OPEN)),
    }
