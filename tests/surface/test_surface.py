"""Programs, files and databases made for an earlier release keep working: docs/compatibility.md."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from sendback.shop import Shop
from shop import returns, rule_sets
from storage import actions, conversations, staff, verification
from storage.conversations import Message
from tests.helpers import audit_fault, run
from tests.surface import snapshot

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"


@pytest.mark.parametrize("name", ["names", "formats", "openapi"])
def test_the_surface_is_as_it_was_promised(name):
    promised = json.loads((HERE / f"{name}.json").read_text("utf-8"))
    assert json.loads(json.dumps(snapshot.take()[name])) == promised, snapshot.__doc__


def test_the_manual_lists_every_command_and_variable():
    names, manual = snapshot.take()["names"], "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    assert "".join(f"    {line}\n" for line in names["commands"]) in manual
    assert [variable for variable in names["environment"] if variable not in manual] == []


def test_the_manual_draws_the_graph_that_runs():
    drawn = re.search(r"```mermaid\n(.*?)```", (DOCS / "architecture.md").read_text("utf-8"), re.DOTALL)
    assert drawn[1] == snapshot.diagram()


@pytest.mark.parametrize("kept", sorted((HERE / "shops").iterdir()), ids=lambda path: path.name)
def test_a_shop_made_by_each_release_opens_whole_and_carries_on(kept, tmp_path):
    """These folders are never changed. A release that changes a format adds one."""
    facts = json.loads((kept / "facts.json").read_text())
    with Shop(shutil.copytree(kept, tmp_path / "shop")) as shop:
        with shop.database.read() as db:
            assert verification.verify(db, facts["head"]).fault is None
            assert str(returns.view_of(db, facts["return"]).refund) == "96.12"
            assert rule_sets.in_force(db, db.now).rules == rule_sets.parse((kept / "rules.yaml").read_text())
            assert staff.by_token(db, facts["staff_token"]).role == "auditor"
            last = conversations.transcript(db, facts["conversation"])[-1]
        now = last["at"] + timedelta(minutes=5)
        shop.database.clock = lambda: now
        with shop.database.read() as db:
            assert conversations.token_opens(db, facts["conversation"], facts["token"])

        reply = shop.agent.reply(Message(facts["conversation"], "later", "yes", now))
        assert reply.text.startswith("Done.")
        with shop.database.read() as db:
            (action,) = actions.of_conversation(db, facts["conversation"])
        assert (action.proposal_id, action.arguments["refund"]) == (last["reply"]["proposal"]["id"], "7.01")
        assert "30 days" in shop.answerer.answer("How long do I have to return something?").text
        assert shop.wordings["en"]("hello") == "Hiya!"
        assert audit_fault(shop.database) is None


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("UPDATE returns SET refund = 1", "return RMA-XP8MZPP was changed"),
        ("UPDATE returns SET terms = json_set(terms, '$.fees', 1)", "return RMA-XP8MZPP was changed"),
        ("DELETE FROM returns", "return RMA-XP8MZPP was removed"),
        ("UPDATE actions SET arguments = '{}'", "was changed"),
        ("UPDATE rule_sets SET source = source || '# '", "rules version 1 was changed"),
    ],
)
def test_the_upgrade_does_not_vouch_for_a_row_that_was_changed_before_it(tmp_path, statement, fault):
    home = shutil.copytree(HERE / "shops/0.1.0", tmp_path / "shop")
    with closing(sqlite3.connect(home / "data/sendback.db")) as old, old:
        old.execute(statement)
    with Shop(home) as shop:
        assert fault in audit_fault(shop.database)


def test_a_row_that_disagreed_at_the_upgrade_verifies_once_it_is_put_back(tmp_path, monkeypatch):
    monkeypatch.delenv("SENDBACK_DATABASE_URL", raising=False)
    home = shutil.copytree(HERE / "shops/0.1.0", tmp_path / "shop")
    for refund, code in ((1, 1), (9612, 0)):
        with closing(sqlite3.connect(home / "data/sendback.db")) as db, db:
            db.execute("UPDATE returns SET refund = ?", [refund])
        assert ("is whole" in run("audit", "verify", "--home", home, code=code)) == (code == 0)
