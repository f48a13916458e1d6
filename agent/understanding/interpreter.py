"""The interpreter: a tagger or a chat model reads the message, and its reading becomes commands."""

from agent.commands import Accept, Command, Remark
from agent.understanding import addresses, answers, choosing_flows, filing, slot_values, which_order
from agent.understanding.lexicon import words_of
from agent.understanding.reading import Credentials, Reading
from agent.understanding.view import Aids, OrderClues, View
from policies.orders import Order


class LocalInterpreter:
    def __init__(self, aids: Aids) -> None:
        self.aids = aids

    def read(self, text: str, view: View) -> list[Command]:
        pressed = view.dialogue.buttons.get(text.strip()) or self._button_by_place(text, view)
        if pressed := pressed or self._button_by_name(text, view):
            is_stale = view.is_stale and pressed[0] in (Remark(kind="yes"), Accept())
            return [Remark(kind="stale_yes")] if is_stale else list(pressed)
        return filing.commands_for(self._reading(text, view), text, view, self.aids)

    def which_order(self, view: View, theirs: list[Order], numbered: Order | None) -> OrderClues:
        return which_order.clues(view, self.aids, theirs, numbered)

    def fill_slots(self, view: View) -> list[Command]:
        return slot_values.commands_for(view, self.aids)

    def _reading(self, text: str, view: View) -> Reading:
        dialogue, aids = view.dialogue, self.aids
        # A house number is no order number, and a new postcode is no proof.
        plain = addresses.replaced(text, aids.lexicon.groups["an_address"][0])
        reading = aids.reader.read(plain, view.awaiting, dialogue.claimed)
        if view.code:
            # One that is typed again after it has worked says nothing new.
            is_spent = dialogue.identity.method == "code" and not dialogue.code_sent
            reading.credentials = Credentials(code=None if is_spent else view.code)
        if answer := answers.to_the_flows_own_question(reading, text, view, aids):
            return answer
        answers.complete(reading, text, view, aids.lexicon)
        reading = choosing_flows.by_examples(reading, text, plain, view, aids)
        return answers.as_a_correction(
            answers.about_what_is_in_hand(reading, text, view, aids.lexicon), text, view, aids.lexicon
        )

    def _button_by_place(self, text: str, view: View) -> list[Command] | None:
        """Words such as "the second one", about the choices on screen."""
        lexicon, slot = self.aids.lexicon, view.asked_slot
        is_list = view.awaiting in ("order", "replacement", "refund_method") or (
            slot and slot.kind in ("choice", "line")
        )
        if (
            not is_list
            or lexicon.naming_words(text)
            or lexicon.days_ago(text, view.case.today)
            or lexicon.has("negation", text)
        ):
            return None
        listed = [one for one in view.dialogue.buttons.values() if one[0].do in ("set", "describe")]
        place = lexicon.ordinal(text)
        is_about_time = view.awaiting == "order" and (place == -1 or lexicon.has("oldest", text))
        return listed[place] if place is not None and place < len(listed) and not is_about_time else None

    def _button_by_name(self, text: str, view: View) -> list[Command] | None:
        """ "Olive, please", when a variant on screen is called just that."""
        lexicon = self.aids.lexicon
        if view.awaiting != "replacement" or "?" in text or lexicon.has("negation", text):
            return None
        said = [word for word in words_of(text) if word not in lexicon.groups["filler"]]
        return next((one for label, one in view.dialogue.buttons.items() if said and words_of(label) == said), None)
