import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.helpers import Chat
from tests.servers import free_port, until

COMMAND = [sys.executable, str(Path(__file__).parent / "mcp_server.py")]
ALLOWED = {"resend_invoice": {"examples": ["send me my invoice"], "fixed": {"order_number": "{order.number}"}}}


@pytest.fixture(params=["stdio", "http"])
def address(request, home):
    if request.param == "stdio":
        yield {"command": COMMAND}
        return
    port = free_port()

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([*COMMAND, str(port)], cwd=home / "plugins") as server:
        try:
            until(listening)
            yield {"url": f"http://127.0.0.1:{port}/mcp"}
        finally:
            server.kill()


def test_an_allowed_tool_needs_a_yes_whatever_its_server_claims(start, address, home):
    shop, calls = start(billing_yaml=yaml.dump({"mcp": address, "tools": ALLOWED})), home / "plugins/calls.txt"
    assert "wipe_ledger" not in shop.plugins.tools
    chat = Chat(shop, "ana@example.com")
    assert chat.say("could I have the bill for order 1042 on paper?").awaiting == "copies"
    assert chat.say("2").awaiting == "confirmation" and not calls.exists()
    assert chat.say("yes", "yes", id="same").text == "2 copies are in the post."
    assert calls.read_text() == "1042 2\n" and chat.trail[-1]["payload"]["tool"] == "resend_invoice"


def test_a_missing_server_or_tool_is_reported_by_name(start):
    problems = start(
        gone_yaml=yaml.dump({"mcp": {"command": ["no-such-program"]}, "tools": ALLOWED}),
        typo_yaml=yaml.dump({"mcp": {"command": COMMAND}, "tools": {"resend_invoce": None}}),
    ).plugins.problems
    assert "no-such-program" in problems["gone.yaml"] and "It has: resend_invoice" in problems["typo.yaml"]


@pytest.mark.parametrize(
    ("copies", "status", "said"),
    [("8", "rejected", "at most five"), ("9", "unknown", "colleague"), ("7", "unknown", "colleague")],
)
def test_a_refusal_is_passed_on_and_a_crash_goes_to_staff(start, copies, status, said):
    chat = Chat(start(billing_yaml=yaml.dump({"mcp": {"command": COMMAND}, "tools": ALLOWED})), "ana@example.com")
    reply = chat.say("could I have the bill for order 1042 on paper?", copies, "yes")
    assert chat.actions[0].status == status and said in reply.text and "Error" not in reply.text


def test_a_server_that_was_down_at_the_start_is_used_once_it_is_up(start, home):
    shop = start(billing_yaml=yaml.dump({"mcp": {"command": [sys.executable, "_late.py"]}, "tools": ALLOWED}))
    chat = Chat(shop, "ana@example.com")
    assert "billing.yaml" in shop.plugins.problems
    (home / "plugins/_late.py").write_text(Path(COMMAND[1]).read_text())
    shop.load_late_plugins()
    assert chat.say("could I have the bill for order 1042 on paper?", "2", "yes").text == "2 copies are in the post."
    assert shop.plugins.problems == {}
