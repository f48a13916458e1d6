"""Turns a chat model's output into commands. It may only point at the customer's own records and words."""

from dataclasses import dataclass
from typing import Any

from agent.commands import Abandon, Accept, AskPolicy, Command, Describe, Remark, Resume, Start, Undo
from agent.understanding import placing
from agent.understanding.chat.briefing import OWN_SLOTS
from agent.understanding.chat.masks import Masks
from agent.understanding.chat.output import Commands, Goods, Request
from agent.understanding.filing import Heard
from agent.understanding.lexicon import words_of
from agent.understanding.notes import Details, Mention
from agent.understanding.view import View
from policies.orders import Order
from tools.flow import Flow
from tools.slots.money import label_of

MOST_REQUESTS, MOST_QUESTIONS = 8, 2


class Unfounded(ValueError):
    """It names something that isn't there."""


@dataclass
class Checker:
    heard: Heard
    masks: Masks
    # All that the customer has written lately, masked and as typed.
    said: str
    typed: str

    @property
    def view(self) -> View:
        return self.heard.view

    def commands(self, output: Commands) -> list[Command]:
        view, dialogue = self.view, self.view.dialogue
        if len(output.requests) > MOST_REQUESTS:
            raise Unfounded("too many requests")
        first: list[Command] = [Abandon()] if output.abandon and view.in_hand else []
        first += [Undo()] if output.undo and dialogue.last_done else []
        if output.remark == "yes" and not output.requests and dialogue.offer in ("resume", *view.flows):
            first.append(Resume() if dialogue.offer == "resume" else Accept())
        starts = []
        for request in output.requests:
            order, note = self._note(request, output)
            is_elsewhere = view.in_hand and request.scope == "also" and order not in (None, view.request.order)
            if flow := request.flow or (is_elsewhere and view.request.flow):
                starts.append(Start(flow=flow, order=order, note=note))
            elif not output.abandon:
                first += [*([] if view.in_hand else [Resume()]), Describe(order=order, note=note)]
        if view.in_hand and not (first or starts) and output.remark in ("yes", "no"):
            first.append(Describe(note=Details(text=self.heard.text, answers=view.awaiting, stance=output.remark)))
        starts.sort(key=lambda one: not view.flows[one.flow].writes)
        commands = placing.placed(first, starts, view, self.heard.aids)
        commands += [AskPolicy(question=one[:500]) for one in output.policy_questions[:MOST_QUESTIONS]]
        remarks = filter(None, [output.remark, "upset" if output.is_upset else None])
        return [*commands, *(Remark.model_validate({"kind": one}) for one in remarks)]

    def _note(self, request: Request, output: Commands) -> tuple[str | None, Details]:
        view = self.view
        flow = view.flows.get(request.flow) if request.flow else view.in_hand or self._shelved()
        if flow is None:
            raise Unfounded("no such flow")
        lines = [self._line(one.line) for one in request.goods if one.line]
        order = self._order(request.order) if request.order else next((order.number for order, _ in lines), None)
        if any(its.number != order for its, _ in lines):
            raise Unfounded("a line of another order")
        note = Details(
            text=self.typed, scope=request.scope, refund_to=request.refund_to, is_a_request=bool(request.flow)
        )
        note.numbers = [order] if order else []
        note.answers = None if request.flow else view.awaiting
        note.stance = output.remark if output.remark in ("yes", "no") else None
        note.is_a_change = request.scope != "also" and request.flow is None and view.on_screen is not None
        note.kept, note.orders = (
            list(map(self._own, request.kept)),
            list(map(self._own, filter(None, [request.order_words]))),
        )
        for goods in request.goods:
            mention = self._mention(goods)
            if mention.line or mention.words:
                note.items.append(mention)
            else:
                note = note.model_copy(update=mention.given())
        self._add_payment(request.payment, note)
        self._add_address(request.address, note)
        note.values |= {one.slot: self._value(flow, one.slot, one.value) for one in request.values}
        return order, note

    def _shelved(self) -> Flow | None:
        return self.view.flows[self.view.dialogue.shelved.flow] if self.view.dialogue.shelved else None

    def _mention(self, goods: Goods) -> Mention:
        if goods.quantity is not None and not 0 < goods.quantity < 1000:
            raise Unfounded("no such quantity")
        if goods.replacement and self.view.case.product_with(goods.replacement) is None:
            raise Unfounded("no such variant")
        order, line = self._line(goods.line) if goods.line else (None, None)
        return Mention(
            words=order.line(line).name if order and line else self._own(goods.words),
            line=line,
            count=goods.quantity,
            wanted=None if goods.replacement or not goods.wanted else goods.wanted[:300],
            **goods.model_dump(include={"reason", "opened", "replacement", "same", "takes_off"}),
        )

    def _own(self, words: str) -> str:
        if not set(words_of(words)) <= set(words_of(self.said)):
            raise Unfounded("words that the customer didn't write")
        return words

    def _order(self, mask: str) -> str:
        if (number := self.masks.orders.get(f"[{mask.strip('[]')}]")) is None:
            raise Unfounded("no such order")
        return number

    def _line(self, id: str) -> tuple[Order, str]:
        mask, _, line = id.partition("/")
        order = self.view.case.order_called(self._order(mask))
        if order is None or all(one.id != line for one in order.lines):
            raise Unfounded("no such line")
        return order, line

    def _add_payment(self, payment: str | None, note: Details) -> None:
        customer = self.view.case.customer if self.view.case.holds_the_account else None
        methods = {f"method {at}": one for at, one in enumerate(customer.payment_methods if customer else (), 1)}
        if method := methods.get(payment or ""):
            note.pay, note.method = label_of(method), method.id
        elif payment:
            # The digits of a card were masked, so the local reading has more of the words.
            local = [words for part in self.heard.parts for words in part.words_for("pay")]
            note.pay = local[0] if len(local) == 1 else self._own(payment)

    def _add_address(self, address: str | None, note: Details) -> None:
        """A new one is read locally, from what was typed."""
        if (place := self.masks.places.get(address or "")) and self.view.case.holds_the_account:
            note.place = place
        elif address and "[" not in address:
            note.source = self._own(address)
        elif address:
            note.address = ", ".join(words for part in self.heard.parts for words in part.words_for("address")) or None

    def _value(self, flow: Flow, name: str, value: str) -> Any:
        slot = next((one for one in flow.slots if one.name == name), None)
        if slot is None or (slot.choices and not slot.is_many and value not in map(str, slot.choices)):
            raise Unfounded("no such slot or choice")
        # What was masked, and what only a plug-in's own look-up knows, is read locally.
        if slot.kind not in OWN_SLOTS or slot.look_up or slot.is_many or "[" in value:
            return None
        chosen = slot.adapter.validate_python(next((one for one in slot.choices if str(one) == value), value))
        return slot.adapter.dump_python(chosen, mode="json")
