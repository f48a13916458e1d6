"""Has a chat model read each message. Who the customer is, and whatever has a side effect, is still read locally."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.runnables import Runnable

from agent.commands import Command, LeaveContact, Person, Remark, Retry
from agent.understanding.chat.briefing import INSTRUCTIONS, briefing, described
from agent.understanding.chat.checking import Checker
from agent.understanding.chat.masks import Masks
from agent.understanding.chat.output import Commands
from agent.understanding.filing import Heard
from agent.understanding.interpreter import LocalInterpreter
from agent.understanding.notes import Credentials
from agent.understanding.reader import Part
from agent.understanding.view import OrderClues, Understood, View
from policies.orders import Order
from storage import conversations
from tools.flow import Flow

RECENT_TURNS = 6
LONGEST_REPLY = 1500
SAMPLE = "I love the scarf, but the boots pinch. Can I have my money back for them?"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ChatModel:
    # It takes messages, and returns `Commands`.
    structured: Runnable[Any, Any]
    shares_orders: bool

    def read(self, told: dict[str, Any]) -> Commands:
        messages = [("system", INSTRUCTIONS), ("human", json.dumps(told, ensure_ascii=False))]
        return Commands.model_validate(self.structured.invoke(messages))

    def reads_a_sample(self, flows: Mapping[str, Flow]) -> bool:
        output = self.read({"flows": described(flows), "requests": [], "turns": [{"customer": SAMPLE}]})
        return [one.flow for one in output.requests] == ["create_return"]


class ChatInterpreter:
    def __init__(self, model: ChatModel, local: LocalInterpreter) -> None:
        self._model, self.local = model, local

    def read(self, text: str, view: View) -> Understood:
        if pressed := self.local.pressed(text, view):
            return Understood(pressed)
        heard = self.local.hear(text, view)
        locally = self.local.commands_for(heard)
        is_local = any(
            isinstance(one, Person | Retry | LeaveContact) or one == Remark(kind="stale_yes") for one in locally
        )
        if is_local or not (words := _without_proof(heard)):
            return Understood(locally)
        commands = self._ask(heard, [*self._turns(view), ("customer", words)], text)
        return (
            Understood(locally, "failed") if commands is None else Understood([*commands, *heard.identifying()], "read")
        )

    def reread(self, view: View) -> Understood | None:
        """Their first words were read with no orders to choose from."""
        notes = [note for request in view.dialogue.requests for note in request.notes if note.text]
        if not self._model.shares_orders or not any(note.items or note.orders or note.source for note in notes):
            return None
        typed = " ".join(dict.fromkeys(note.text for note in notes))
        afresh = replace(view, dialogue=view.dialogue.but(requests=[], awaiting=None, shelved=None))
        commands = self._ask(self.local.hear(typed, afresh), [("customer", typed)], typed)
        return Understood(commands or [], "failed" if commands is None else "read")

    def which_order(self, view: View, theirs: list[Order], numbered: Order | None) -> OrderClues:
        return self.local.which_order(view, theirs, numbered)

    def fill_slots(self, view: View) -> list[Command]:
        return self.local.fill_slots(view)

    def _ask(self, heard: Heard, turns: list[tuple[str, str]], typed: str) -> list[Command] | None:
        masks = Masks(heard.view)
        for number in heard.given.numbers:
            masks.of_order(number)
        told = briefing(heard.view, turns, masks, shares_orders=self._model.shares_orders)
        said = " ".join(text for turn in told["turns"] for text in turn.values())
        try:
            return Checker(heard, masks, said, typed).commands(self._model.read(told))
        except Exception as error:  # each provider and parser has errors of its own
            log.warning("The chat model failed (%s), so the message was read locally", type(error).__name__)
            return None

    def _turns(self, view: View) -> list[tuple[str, str]]:
        """Without the messages that answered a request for proof."""
        with view.case.read() as db:
            recent = [one for one in conversations.transcript(db, view.case.conversation) if one["reply"]]
        turns, awaiting = list[tuple[str, str]](), None
        for one in recent:
            turns += [("customer", one["text"])] if one["text"] and awaiting not in ("identity", "code") else []
            turns.append(("desk", one["reply"]["text"][:LONGEST_REPLY]))
            awaiting = one["reply"].get("awaiting")
        return turns[-2 * RECENT_TURNS :]


def _without_proof(heard: Heard) -> str:
    """A bare name is found by no pattern, so a part that only says who they are is left out whole."""
    is_asked = heard.view.awaiting in ("identity", "code")
    if not is_asked and heard.given.postcode is None:
        return heard.text

    def is_proof(part: Part) -> bool:
        says_more = any(span.role != "order" for span in part.spans)
        is_in_it = is_asked or (heard.given.postcode or "") in part.text
        return is_in_it and part.act in ("-", "yes", "no_number", "withhold", "send_code") and not says_more

    return (
        " ".join(part.text for part in heard.parts if not is_proof(part))
        if heard.given != Credentials() or is_asked
        else heard.text
    )
