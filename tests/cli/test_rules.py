import pytest
from typer.testing import CliRunner

from sendback.cli.main import app
from sendback.cli.running import _publish_rules
from shop import rule_sets
from tests.helpers import JACKET, Chat, ingest


@pytest.fixture
def rules(home):
    def run(*words, code=0):
        result = CliRunner().invoke(app, ["rules", *map(str, words), "--home", str(home)])
        assert result.exit_code == code, result.output
        return " ".join(result.output.split())

    return run


def edit(path, *changes):
    text = path.read_text()
    for old, new in changes:
        text = text.replace(old, new)
    path.write_text(text)
    return text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("days: 30", "days: 45"), "'Standard window': the rule has 45 days"),
        (("amount: 5.95", "amount: 59.5"), "the rule has 59.5"),
        (("percent: 10", "percent: 15"), "the rule has 15%"),
        (("Gold members have 60 days from delivery.", "Members get two months."), "doesn't say “Members get"),
        (("shipping.md", "returns-desk.md"), "no current public document"),
    ],
)
def test_check_fails_when_a_rule_leaves_its_document(rules, home, change, message):
    assert "agrees" in rules("check")
    edit(home / "rules.yaml", change)
    assert message in rules("check", code=1)


def test_check_fails_when_the_document_leaves_its_rule(rules, shop, home):
    ingest(shop, "returns.md", edit(home / "documents/returns.md", ("have 60 days", "have 160 days")))
    assert "'Gold members'" in (said := rules("check", code=1)) and "It says “Gold members have 160 days" in said


def test_explain_shows_each_rule_and_the_arithmetic(rules):
    said = rules("explain", "1042", "--line", "1", "--reason", "fit")
    assert "windows: Gold members: no windows: Standard window: applies 30 days from delivery" in said
    assert "-5.95 USD Return label fee 90.17 USD Refund" in said


def test_replay_shows_what_a_change_would_have_done(rules, shop, home):
    Chat(shop).say(JACKET, "yes")
    Chat(shop, "ana@example.com").say("return the lamp, I don't like it")
    assert rules("replay", home / "rules.yaml") == "0 of 2 past decisions would change."
    edit(home / "rules.yaml", ("days: 30", "days: 80"), ("amount: 5.95", "amount: 4.95"))
    said = rules("replay", home / "rules.yaml")
    assert "+1.00 USD" in said and "Desk Lamp not eligible eligible" in said
    assert said.endswith("2 of 2 past decisions would change, and refunds by +54.37 USD.")


def test_with_a_broken_file_the_last_good_rules_keep_serving(shop, home, capsys):
    edit(home / "rules.yaml", ("days: 30", "days: thirty"))
    _publish_rules(shop)
    assert "Version 1 of the rules keeps serving" in capsys.readouterr().err
    with shop.database.read() as db:
        assert rule_sets.in_force(db, db.now).rules.windows[-1].days == 30
