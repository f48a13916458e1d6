"""How long the action list and the dashboard take to serve, and the audit trail to verify, with 100,000 actions.

The rows are written straight into the tables: a year of returns on 2,000 products, of which 2,000 are still open.
Each brings as many audit entries as a real return does, of the same sizes.
"""

import random
import statistics
import time
from datetime import timedelta
from typing import Any

import typer
from fastapi.testclient import TestClient
from sqlalchemy import insert

from benchmarks.scratch import shop_with
from policies.conditions import REASONS
from sendback import server
from shop.dashboard import LATENCIES
from storage import staff, tables, verification
from storage.database import Session

ACTIONS, AT_ONCE = 100_000, 5000
PAYLOAD_BYTES = (95, 135, 1821, 466, 409, 136, 162, 2427, 680, 575)
PAGES = (
    "/admin",
    "/admin?days=365",
    "/admin/actions",
    "/admin/actions?page=1000",
    "/admin/actions?tool=create_return&status=succeeded&min_amount=50&max_amount=150",
    "/admin/actions?customer=customer77@example.com",
    "/admin/actions?since=2026-01-01&until=2030-01-01&min_amount=1",
    "/admin/actions?number=RMA-NONE",
)


def fill(db: Session, first: int) -> None:
    chance, rows = random.Random(first), dict[Any, list[dict[str, Any]]]()
    db.upsert(tables.customers, [{"id": "c", "email": "", "postcode": "", "data": {}}])
    for n in range(first, first + AT_ONCE):
        key, at, cents = f"{n:024x}", db.now - timedelta(365 * n / ACTIONS), chance.randint(500, 30_000)
        arguments = {"order": str(n), "refund": f"{cents / 100:.2f}", "lines": [{"line": "1", "quantity": 1}]}
        shared = {"id": key, "conversation_id": key, "tool": "create_return", "arguments": arguments}
        action = {"proposal_id": key, "message_id": "1", "status": "succeeded", "result": {"number": f"RMA-{n}"}}
        action |= {"customer": f"customer{n % 60_000}@example.com", "currency": "USD", "order_key": str(n)}
        record = {
            "number": f"RMA-{n}",
            "order_key": str(n),
            "action_id": key,
            "kind": "return",
            "lines": [],
            "terms": {},
        }
        record |= {"status": "requested" if n < 2000 else "refunded", "currency": "USD"}
        for table, row in {
            tables.conversations: {"id": key, "token_digest": "", "created_at": at, "state": {}},
            tables.orders: {"key": str(n), "customer_id": "c", "placed_at": at, "data": {}},
            tables.proposals: shared | {"summary": "", "expires_at": at},
            tables.actions: {**shared, **action, "created_at": at, "thousandths": cents * 10},
            tables.returns: {**record, "refund": cents, "created_at": at, "changed_at": at},
        }.items():
            rows.setdefault(table, []).append(row)
        db.unsealed |= {(tables.actions, key), (tables.returns, f"RMA-{n}")}
        for size in PAYLOAD_BYTES:
            db.audit("tool_call", {"fields": ["sixteen letters."] * (size // 19)}, key)
        db.tally("refunds", "USD", total=cents, at=at)
        db.tally("reasons", f"{chance.choice(REASONS)}:Product {chance.randrange(2000)}", at=at)
        db.tally("conversations", chance.choice(["resolved", "open", "handed_off"]), at=at)
        db.tally("questions", chance.choice(["answered", "declined"]), at=at)
        db.tally("latency", str(chance.choice(LATENCIES)), total=40, at=at)
    for table, its_rows in rows.items():
        db.execute(insert(table), its_rows)


def main() -> None:
    with shop_with([]) as shop:
        for first in range(0, ACTIONS, AT_ONCE):
            with shop.database.write() as db:
                fill(db, first)
        with shop.database.write() as db:
            token = staff.issue_token(db, staff.Staff("benchmark", "auditor"))
        http = TestClient(server.app_for(shop), headers={"Authorization": f"Bearer {token}"})
        for page in PAGES:
            seconds = []
            for _ in range(9):
                started = time.perf_counter()
                http.get(page).raise_for_status()
                seconds.append(time.perf_counter() - started)
            typer.echo(f"{statistics.median(seconds) * 1000:5.0f} ms  {page}")
        started = time.perf_counter()
        with shop.database.read() as db:
            found = verification.verify(db)
        typer.echo(
            f"{time.perf_counter() - started:5.0f} s   to verify {found.entries} entries: {found.fault or 'whole'}"
        )


if __name__ == "__main__":
    typer.run(main)
