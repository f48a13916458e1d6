"""Has a chat model read each message. Who the customer is, and whatever has a side effect, is still read locally."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.runnables import Runnable

from agent.commands import Command, LeaveContact, Person, Remark, Retry, Start
from agent.understanding.chat.briefing import INSTRUCTIONS, briefing, described
from agent.understanding.chat.checking import Checker, Unfounded
from agent.understanding.chat.masks import Masks
from agent.understanding.chat.output import Commands
from agent.understanding.filing import Heard
from agent.understanding.interpreter import LocalInterpreter
from agent.understanding.item_numbers import NUMBER
from agent.understanding.reader import Part
from agent.understanding.view import OrderClues, Understood, View
from agent.understanding.wishes import LOOSE
from policies.orders import Order
from storage import conversations
from tools.flow import Flow

RECENT_TURNS = 6
LONGEST_REPLY = 1500
# The questions whose answers may be a name or a place that no pattern finds.
PRIVATE = ("identity", "code", "address")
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
        slot = view.asked_slot
        is_local |= bool(slot and slot.kind == "address") and all(part.act in LOOSE for part in heard.parts)
        # An item's number is looked up, and an unknown one would reach the model masked.
        is_local |= heard.aids.lexicon.has("item_number", text) and bool(NUMBER.search(text))
        if is_local or not (words := _without_proof(heard)):
            return Understood(locally)
        commands = self._ask(heard, [*self._turns(view), ("customer", words)], text)
        if not commands:
            return Understood(locally, "failed" if commands is None else "read")
        return Understood([*commands, *heard.identifying()], "read")

    def reread(self, view: View) -> Understood | None:
        """Their first words were read with no orders to choose from."""
        requests = view.dialogue.requests
        notes = [note for request in requests for note in request.notes if note.text]
        is_unread = all(request.notes and not request.lines.picks for request in requests)
        if not (
            self._model.shares_orders and is_unread and any(note.items or note.orders or note.source for note in notes)
        ):
            return None
        typed = " ".join(dict.fromkeys(note.text for note in notes if note.answers not in PRIVATE or note.items))
        afresh = replace(view, dialogue=view.dialogue.but(requests=[], awaiting=None, shelved=None))
        heard = self.local.hear(typed, afresh)
        commands = self._ask(heard, [("customer", _without_proof(heard))], typed)
        starts: list[Command] = [one for one in commands or () if isinstance(one, Start)]
        return Understood(starts, "failed" if commands is None else "read")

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
            log.warning(
                "The chat model failed (%s), so the message was read locally",
                error if isinstance(error, Unfounded) else type(error).__name__,
            )
            return None

    def _turns(self, view: View) -> list[tuple[str, str]]:
        """Only since the customer was last asked who they are, as the name on their record is what gets masked.

        A button's label names goods and prices, so it counts as the desk's words. An address is left out.
        """
        with view.case.read() as db:
            recent = [one for one in conversations.transcript(db, view.case.conversation) if one["reply"]]
        turns, last = list[tuple[str, str]](), dict[str, Any]()
        for one in recent[-RECENT_TURNS - 1 :] if view.case.customer else ():
            is_pressed = any(one["text"] == choice["text"] for choice in last.get("choices", ()))
            if one["text"] and last.get("awaiting") not in PRIVATE and (last or len(recent) <= RECENT_TURNS):
                turns.append(("button" if is_pressed else "customer", one["text"]))
            if (last := one["reply"]).get("awaiting") == "identity" and len(turns) > 1:
                turns = []
            turns.append(("desk", last["text"][:LONGEST_REPLY]))
        return turns


def _without_proof(heard: Heard) -> str:
    """A bare name is found by no pattern, so a part that only says who they are is left out whole."""
    is_asked, given = heard.view.awaiting in ("identity", "code"), heard.given
    proofs = [one.casefold() for one in (given.email, given.postcode) if one]

    def is_proof(part: Part) -> bool:
        says_more = any(span.role != "order" for span in part.spans)
        is_in_it = is_asked or any(one in part.text.casefold() for one in proofs)
        return is_in_it and part.act in ("-", "greet", "yes", "no_number", "withhold", "send_code") and not says_more

    text = " ".join(part.text for part in heard.parts if not is_proof(part))
    for words in (words for part in heard.parts for words in part.words_for("address")):
        text = text.replace(words, "[new address]")
    return text
