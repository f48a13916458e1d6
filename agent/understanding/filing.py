"""Turns the parts of a message into commands."""

from dataclasses import dataclass
from functools import cached_property

from agent.commands import (
    Abandon,
    Accept,
    Command,
    Describe,
    Drop,
    Identify,
    Person,
    Remark,
    Resume,
    Retry,
    Start,
    Unclear,
    Undo,
)
from agent.understanding import answers, asking, item_numbers, placing
from agent.understanding.labels import REQUESTS
from agent.understanding.notes import Credentials, Details, Stance
from agent.understanding.noting import note_of
from agent.understanding.reader import Part
from agent.understanding.starting import doubts, starts_of, unasked
from agent.understanding.states import FLOWS
from agent.understanding.view import Aids, View
from agent.understanding.wishes import Wish, wishes_in
from policies.conditions import FAULTS
from policies.orders import lookup_key

# For what has a side effect: alone, and beside something else to do.
SURE, CERTAIN = 0.6, 0.85
REMARKS = ("give_up", "what", "greet", "thanks", "help", "protest", "human")


@dataclass
class Heard:
    """One message, as the reader has labelled it."""

    text: str
    parts: list[Part]
    given: Credentials
    view: View
    aids: Aids

    def has(self, *acts: str, floor: float = 0) -> bool:
        return any(part.act in acts and part.chances[part.act] >= floor and not part.has("deny") for part in self.parts)

    @cached_property
    def stance(self) -> Stance | None:
        stances: tuple[Stance, ...] = ("no", "unsure", "yes")
        return next(filter(self.has, stances), None)

    def commands(self) -> list[Command]:
        view = self.view
        if self.stance == "yes" and view.is_stale:
            return [Remark(kind="stale_yes")]
        loose, wishes = wishes_in(self.parts, view)
        if sole := self._outranking(wishes):
            return sole
        wishes, loose = answers.about_the_request_in_hand(wishes, loose, view, self.aids)
        note = self._note(loose)
        requests = [] if view.only_asks else [one for one in wishes if one.act in REQUESTS]
        starts = starts_of(requests, self.given, view, self.aids)
        if choices := doubts(requests, starts, view):
            return [Unclear(starts=choices), *self.identifying()]
        first = self._ending(note, starts) or self._continuing(note, starts, has_questions=bool(wishes))
        commands = placing.placed(first, starts, view, self.aids)
        questions = [one for one in wishes if one.act not in REQUESTS]
        commands += asking.commands_for(
            self.parts, questions, starts, self.given, placing.after(view, commands), self.aids
        )
        commands += self.identifying()
        commands += asking.guesses(self.text, self.parts, commands, view, self.aids)
        return [*commands, *self._remarks(note)]

    def identifying(self) -> list[Command]:
        wants_code = self._wants_a_code()
        has_no_number, withholds = self.has("no_number"), self.has("withhold") and self.given.email is None
        has_no_number = has_no_number or self._means_orders_not_shown()
        is_asked = self.view.awaiting in ("identity", "code") or self.view.dialogue.identity.method in (None, "order")
        if self.given == Credentials() and not (wants_code or (is_asked and (has_no_number or withholds))):
            return []
        earlier = [note.text for request in self.view.dialogue.requests for note in request.notes]
        flags = {"wants_code": wants_code, "has_no_number": has_no_number, "withholds_email": withholds}
        return [Identify(given=self.given, words=" ".join([*earlier, self.text]), **flags)]

    def _means_orders_not_shown(self) -> bool:
        """One order's number has been proved, and they ask for "my other orders"."""
        identity, has = self.view.dialogue.identity, self.aids.lexicon.has
        is_asked = any(part.act == "contents" and has("orders", part.text) for part in self.parts)
        return is_asked and identity.method == "order" and len(identity.orders) == 1 and not self.given.numbers

    def _wants_a_code(self) -> bool:
        """It sends an email, so unless proof was just asked for, the customer has to ask in so many words."""
        view, has = self.view, self.aids.lexicon.has
        if view.dialogue.offer == "code" and view.consent.is_granted:
            return True
        is_named = has("code", self.text) and not has("postcode", self.text)
        is_meant = (is_named or view.awaiting == "code") and not has("other_codes", self.text)
        return self.has("send_code", floor=SURE) and is_meant and not self.given.code

    def _outranking(self, wishes: list[Wish]) -> list[Command]:
        """Each of these is all that the turn does."""
        dialogue = self.view.dialogue
        asks_after_it = self.has("recap") or self.aids.lexicon.has("retry", self.text)
        if dialogue.last_action and not dialogue.requests and asks_after_it:
            return [Retry()]
        if self.has("threat", floor=SURE):
            return [Person(cause="threat")]
        says_more = wishes or self.given != Credentials() or any(part.spans for part in self.parts)
        takes_the_offer = dialogue.offer == "person" and self.view.consent.is_granted and not says_more
        takes_the_offer |= dialogue.offer == "person" and self.stance == "yes" and self.has("human")
        # "I don't know if this is a person, but where is my parcel?"
        if self.has("human", floor=CERTAIN if says_more else SURE) or takes_the_offer:
            return [Person(cause="offer" if dialogue.offer == "person" else "asked")]
        return []

    def _note(self, loose: Wish) -> Details:
        view = self.view
        note = note_of(loose.parts, view.awaiting, self.aids.lexicon)
        note.stance = self.stance
        note.numbers = [one for one in self.given.numbers if lookup_key(one) in lookup_key(note.text)]
        note.answers = view.awaiting if view.in_hand and loose.parts else None
        if view.in_hand and view.in_hand.needs_products:
            item_numbers.noted(note, view.case)
        is_all = all(part.act not in (*FLOWS, "policy", "shop") for part in self.parts)
        return answers.completed(note, loose.parts, view, self.aids, is_all=is_all)

    def _ending(self, note: Details, starts: list[Start]) -> list[Command]:
        """What the message calls off."""
        view, dropped = self.view, list(map(lookup_key, self.given.dropped))
        # "No, leave it, thanks" turns down an offer, and takes nothing back.
        undoes = self.has("undo", floor=CERTAIN if view.dialogue.offer or self.has("thanks") else SURE)
        if undoes and view.dialogue.last_done:
            return [Undo()]
        if undoes and not view.in_hand:
            return [Start(flow="withdraw_return", note=Details(text=self.text))]
        if view.in_hand is None:
            return []
        if dropped and lookup_key(view.request.order or "") in dropped and not self.given.numbers:
            return [Abandon(reply="dropped")]
        # Before there are terms to turn down, it is the request as such that they don't want.
        is_early = view.on_screen is None and not (note.kept or note.orders or view.request.lines.picks)
        if self.has("give_up", "undo"):
            keeps_just_some = 0 < len(note.kept) < len(view.request.lines.picks)
            return (
                [] if keeps_just_some or note.items or dropped else [Abandon(reply="dropped", with_its_like=is_early)]
            )
        return [Abandon(with_its_like=is_early)] if answers.declines(note, self.parts, starts, view, self.aids) else []

    def _continuing(self, note: Details, starts: list[Start], *, has_questions: bool) -> list[Command]:
        """What the message says of the request in hand, or of the one that has just ended."""
        view, dialogue = self.view, self.view.dialogue
        commands: list[Command] = []
        if self.given.dropped and len(dialogue.requests) > 1:
            commands.append(Drop(orders=self.given.dropped))
        if not dialogue.requests:
            if starts:
                return []
            if self.stance == "yes" and not has_questions and dialogue.offer in ("resume", *view.flows):
                # An offer of a flow only leads to a proposal, so any yes will do.
                commands.append(Resume() if dialogue.offer == "resume" else Accept())
            elif not (has_questions or self.has("policy", "shop")) or any(
                one.reason in FAULTS for one in (note, *note.items)
            ):
                commands += unasked(note, view, self.aids)
        pressed, note = answers.pressed(note, view, self.aids)
        if not (note.text or pressed):
            return commands
        return [*commands, *pressed, Describe(order=next(iter(note.numbers), None), note=note)]

    def _remarks(self, note: Details) -> list[Command]:
        kinds = [*filter(None, [self.stance]), *filter(self.has, REMARKS)]
        kinds += ["change"] if note.is_a_change else []
        kinds += ["upset"] if any(part.chances.get("upset", 0) >= SURE for part in self.parts) else []
        return [Remark.model_validate({"kind": kind}) for kind in kinds]
