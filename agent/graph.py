"""The state machine. Each node returns an outcome, and this table says where every outcome leads.

A turn always runs to the end. A node that lacks a value asks for it, and the next turn works out afresh what is
missing, so corrections and side questions need no paths of their own.
"""

import logging
from collections.abc import Callable
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from agent.nodes.answer_policy import answer_policy
from agent.nodes.check_rules import check_rules
from agent.nodes.choose_items import choose_items
from agent.nodes.choose_replacements import choose_replacements
from agent.nodes.execute import execute
from agent.nodes.hand_off import hand_off
from agent.nodes.look_up_order import look_up_order
from agent.nodes.propose import propose
from agent.nodes.report import report
from agent.nodes.respond import respond
from agent.nodes.route import route
from agent.nodes.understand import understand
from agent.nodes.use_tool import use_tool
from agent.nodes.verify_identity import verify_identity
from agent.turn import Turn
from integrations.contract import BackendError

Node = Callable[[Turn], str]
log = logging.getLogger(__name__)

# "next" means that the request in hand is over, and any request behind it gets its turn.
# "more" means that the yes came with a question or a request, which is now read as a message of its own.
ROUTES: dict[Node, dict[str, Node | None]] = {
    understand: {"read": route},
    route: {
        "question": answer_policy,
        "request": verify_identity,
        "person": hand_off,
        "unreported": execute,
        "nothing": respond,
    },
    answer_policy: {"next": verify_identity},
    verify_identity: {
        "verified": look_up_order,
        "anyone": use_tool,
        "asked": respond,
        "idle": respond,
        "down": respond,
        "person": hand_off,
    },
    look_up_order: {
        "goods": choose_items,
        "whole_order": propose,
        "person": hand_off,
        "status": report,
        "tool": use_tool,
        "down": respond,
        "asked": respond,
        "next": verify_identity,
    },
    choose_items: {"chosen": check_rules, "asked": respond, "next": verify_identity},
    check_rules: {"return": propose, "exchange": choose_replacements, "asked": respond, "next": verify_identity},
    choose_replacements: {"chosen": propose, "asked": respond, "next": verify_identity},
    use_tool: {"writes": propose, "asked": respond, "next": verify_identity},
    propose: {"confirmed": execute, "asked": respond, "next": verify_identity},
    execute: {"more": understand, "next": verify_identity},
    report: {"next": verify_identity},
    hand_off: {"done": respond},
    respond: {"done": None},
}


class State(TypedDict):
    turn: Turn
    outcome: str


def _step(node: Node) -> Any:
    def run(state: State) -> dict[str, str]:
        try:
            return {"outcome": node(state["turn"])}
        except BackendError as error:
            log.warning("An order couldn't be looked up: %s", error)
            state["turn"].say("backend_down")
            state["turn"].offer("person")
            return {"outcome": "down"}

    return run


def build(step: Callable[[Node], Any] = _step) -> CompiledStateGraph[State, None, State, State]:
    graph = StateGraph(State)
    for node, outcomes in ROUTES.items():
        graph.add_node(node.__name__, step(node))
        targets: dict[Any, str] = {outcome: target.__name__ if target else END for outcome, target in outcomes.items()}
        graph.add_conditional_edges(node.__name__, lambda state: state["outcome"], targets)
    graph.add_edge(START, understand.__name__)
    # No checkpointer: the dialogue is committed with the reply, and a pending confirmation is a row.
    return graph.compile()
