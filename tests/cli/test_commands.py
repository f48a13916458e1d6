import json
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.helpers import JACKET, SAMPLE, SENDBACK, run
from tests.servers import free_port, until

ROOT = Path(__file__).parents[2]


@contextmanager
def running(*words):
    port = free_port()
    with subprocess.Popen([SENDBACK, *map(str, words), "--port", str(port)]) as server:
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as http:

                def ready():
                    with suppress(httpx.TransportError):
                        return http.get("/readyz").is_success

                until(ready, 120)
                yield http
        finally:
            server.terminate()


@pytest.mark.parametrize("workers", [None, 2], ids=["demo", "two workers"])
def test_a_served_shop_completes_a_return(home, workers):
    with running(*(["serve", "--home", home, "--workers", workers] if workers else ["demo"])) as http:
        chat = http.post("/v1/conversations", json={}).json()
        http.headers["Authorization"] = f"Bearer {chat['token']}"
        replies = [
            http.post(f"/v1/conversations/{chat['id']}/messages", json={"id": text, "text": text})
            for text in (JACKET, "yes")
        ]
    assert "its number is" in replies[-1].json()["text"]


def test_a_new_shop_from_its_own_pdf_and_export(tmp_path):
    home = tmp_path / "new shop"
    run("init", home)
    (tmp_path / "broken.pdf").write_text("oops")
    assert "broken.pdf" in run(
        "ingest", tmp_path / "broken.pdf", SAMPLE / "documents/warranty.pdf", "--home", home, code=1
    )
    assert "orders 4" in run("import", ROOT / "tests/shop/exports/shopify.csv", "--home", home)
    (home / "rules.yaml").write_text(
        "windows: [{name: Long, days: 36500, clause: {document: a.pdf, quote: Any time.}}]"
    )
    typed = "how long is the warranty?\nreturn the parka, too big. #2001, zip 01234\nyes\n"
    chat = run("chat", "--home", home, input=typed)
    assert all(
        part in chat for part in ("warranty.pdf, version 1, How long it lasts, page 1", "$88.00", "estimated", "RMA-")
    )
    assert "whole" in run("audit", "verify", "--home", home)
    with closing(sqlite3.connect(home / "data/sendback.db")) as db, db:
        db.execute("UPDATE audit_payloads SET body = '{}' WHERE seq = 3")
    assert "entry 3" in run("audit", "verify", "--home", home, code=1)


def test_documents_can_be_asked_scored_listed_and_retired(home, tmp_path):
    question = "how long is the warranty?"
    (tmp_path / "q.jsonl").write_text(json.dumps({"question": question, "evidence": ["2 years"]}))
    assert "rebuilt" in run("reindex", "--home", home)
    assert "Answered: " in run("ask", question, "--home", home)
    assert "retired" in run("retire", "warranty.pdf", "--home", home)
    assert "score 0.000" in run("eval", "answers", tmp_path / "q.jsonl", "--home", home, "--min", 1, code=1)


def test_a_rule_change_can_be_tried_without_touching_the_shop(home, tmp_path):
    (tmp_path / "cases.yaml").write_text(
        """- id: day-20
  signed_in: true
  customer: {email: a@example.com}
  orders: [{number: 1, status: delivered, days_ago: 20,
            lines: [{id: 1, name: Hat, sku: H, category: apparel, quantity: 1, unit_price: 20}]}]
  says: [return the hat for store credit as it is too small]
  answers: {confirmation: ["yes"]}
  agrees: ["yes"]
  expect: {actions: [{tool: create_return, refund: 20}]}"""
    )
    assert "1 passed, 0 failed" in run("test", tmp_path / "cases.yaml", "--home", home)
    (home / "rules.yaml").write_text((home / "rules.yaml").read_text().replace("days: 30", "days: 14"))
    assert "14 days from delivery on" in run("test", tmp_path / "cases.yaml", "--home", home, code=1)
    assert "version 2" in run("rules", "apply", "--home", home)


def test_a_token_is_all_that_is_printed(home):
    assert len(run("staff", "token", "kim", "--role", "agent", "--home", home).split()) == 1


def test_failures_name_the_cause_and_the_mend(home, tmp_path):
    assert "sendback init" in run("serve", "--home", tmp_path, code=1)
    assert "already has" in run("init", home, code=1)
    assert "No such file" in run("import", "missing.csv", "--home", home, code=1)
    (home / "data/secret.key").unlink()
    assert "backup" in run("audit", "verify", "--home", home, code=1)
