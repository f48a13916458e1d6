import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from agent.conversation import Agent
from sendback import Refusal, folders
from shop import returns
from shop.identity import Identity
from storage import actions, conversations, tables
from storage.conversations import ConversationBusy
from tests.helpers import JACKET, Chat, audit_fault, rows, wait
from tools.executor import Caller, Executor, NotConfirmed

ANA = Identity(orders=("1042",), method="order")


@pytest.fixture
def chat(shop):
    chat = Chat(shop)
    chat.proposal = chat.say(JACKET).proposal.id
    return chat


def caller(chat, identity=ANA, proposal=None):
    with chat.shop.database.write() as db:
        lease = conversations.take_lease(db, chat.id)
    return Caller(chat.message("yes", proposal=proposal or chat.proposal), lease.token, identity)


def test_a_tool_that_writes_cannot_be_called_or_confirmed_without_its_proposal(chat, shop):
    executor, stray = shop.agent.services.executor, caller(chat, proposal="another")
    with pytest.raises(NotConfirmed):
        executor.call("cancel_order", stray, order="1042", refund="1")
    with pytest.raises(NotConfirmed):
        executor.confirm(stray)
    assert chat.actions == []


def test_the_executor_refuses_a_yes_that_may_have_been_misheard(chat, shop):
    clear = caller(chat)
    with pytest.raises(NotConfirmed, match="misheard"):
        shop.agent.services.executor.confirm(replace(clear, message=replace(clear.message, certainty=0.3)))
    assert chat.actions == []


def test_the_executor_refuses_a_yes_to_an_expired_proposal(chat, shop):
    wait(shop, minutes=31)
    with pytest.raises(NotConfirmed, match="expired"):
        shop.agent.services.executor.confirm(caller(chat))
    assert chat.actions == []


@pytest.mark.parametrize(
    "identity",
    [Identity(), Identity(email="gus@example.com", method="storefront"), Identity(orders=("1043",), method="order")],
)
def test_the_executor_checks_identity_itself(chat, shop, identity):
    assert shop.agent.services.executor.confirm(caller(chat, identity)).status == "rejected"
    assert rows(shop, tables.returns) == []


def test_orders_are_not_looked_up_for_a_stranger(chat, shop):
    with pytest.raises(Refusal):
        shop.agent.services.executor.call("look_up_orders", caller(chat, Identity()), numbers=["1042"])


def test_a_worker_that_lost_its_lease_cannot_act(chat, shop):
    stalled = caller(chat)
    wait(shop, seconds=16)
    chat.say("no")
    with pytest.raises(ConversationBusy):
        shop.agent.services.executor.confirm(stalled)
    assert chat.actions == []


def test_the_tool_decides_again_and_acts_only_on_the_amount_shown(chat, shop):
    file = folders.sample_orders()
    file["orders"][0]["lines"][0]["discount"] = "10.00"
    folders.add_orders(shop, file)
    action = shop.agent.services.executor.confirm(caller(chat))
    assert (action.status, action.result) == ("rejected", {"reason": "the terms have changed since they were shown"})


def test_two_tabs_saying_yes_at_once_make_one_return(chat, shop):
    other = Chat(shop)
    other.say(JACKET)
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda sent: sent[0].say("yes", id=sent[1]), [(tab, id) for tab in (chat, other) for id in "aabc"])
        )
    assert len(rows(shop, tables.returns)) == 1
    assert replies[0] == replies[1]
    assert [action.status for action in chat.actions + other.actions].count("succeeded") == 1


def test_a_tool_that_fails_halfway_leaves_nothing_and_claims_nothing(chat, shop, monkeypatch):
    tools = shop.agent.services.executor.tools
    working = tools["create_return"]

    def fail(*args, **kwargs):
        working.function(*args, **kwargs)
        raise ConnectionError

    tools["create_return"] = replace(working, function=fail)
    reply = chat.say("yes")
    assert "RMA" not in reply.text and "person" in reply.text
    assert ([action.status for action in chat.actions], rows(shop, tables.returns)) == (["failed"], [])
    tools["create_return"] = working
    assert "RMA" in chat.say("yes").text


STEPS = [
    (conversations, "take_lease"),
    (Agent, "_begin"),
    (actions, "add"),
    (returns, "open_return"),
    (actions, "settle"),
    (Executor, "confirm"),
    (conversations, "finish_turn"),
    (Agent, "_commit"),
]


def say_yes_and_die_after(chat, owner, name):
    def child():
        step = getattr(owner, name)

        def fatal(*args, **kwargs):
            step(*args, **kwargs)
            os.kill(os.getpid(), signal.SIGKILL)

        setattr(owner, name, fatal)
        chat.say("yes", id="confirm")

    chat.shop.database.close()
    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL
    wait(chat.shop, seconds=16)


@pytest.mark.parametrize(("owner", "name"), STEPS, ids=[name for _, name in STEPS])
def test_a_kill_at_any_step_between_the_yes_and_the_reply_ends_in_one_return(chat, shop, owner, name):
    say_yes_and_die_after(chat, owner, name)
    reply = chat.say("yes", id="confirm")
    (record,) = rows(shop, tables.returns)
    assert record.number in reply.text
    assert [action.status for action in chat.actions] == ["succeeded"]
    assert [entry["kind"] for entry in chat.trail].count("confirmation") == 1
    assert audit_fault(shop.database) is None


def test_a_return_whose_reply_was_lost_is_reported_whatever_comes_next(chat, shop):
    say_yes_and_die_after(chat, Executor, "confirm")
    assert rows(shop, tables.returns)[0].number in chat.say("hello? no, forget it").text


def test_the_trail_tells_the_whole_story(chat, shop):
    chat.say("how long do refunds take?", "ok go ahead")
    entries = {entry["payload"].get("tool", "") + entry["kind"]: entry["payload"] for entry in chat.trail}
    assert entries["verify_identitytool_call"]["result"]["outcome"] == "verified"
    assert entries["look_up_orderstool_call"]["result"] == {"orders": ["1042"]}
    assert entries["retrieval"]["citations"][0]["version"] == 1
    assert entries["verdict"]["decision"]["verdicts"][0]["rule"] == "Standard window"
    assert "$90.17" in entries["create_returnproposal"]["summary"]
    assert entries["confirmation"]["words"] == "ok go ahead"
    assert entries["create_returnaction"]["status"] == "succeeded"


def test_importing_the_tool_contract_loads_nothing_heavy():
    probe = (
        "import sys; from sendback import Context, tool; print({'pydantic', 'sqlalchemy', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
