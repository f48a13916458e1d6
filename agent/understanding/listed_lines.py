"""Picks lines for a flow that the tagger wasn't trained on, by the cue words in the flow's own file.

People name what is fine along with what isn't: "the mask came, but no pillow". Where the cues don't settle which is
which, or how many, nothing is picked, and the customer is asked.
"""

import re
from dataclasses import dataclass
from typing import Literal

from agent.understanding.items import Bought
from agent.understanding.lexicon import says_any, words_of
from agent.understanding.options import choose_variants
from agent.understanding.reading import Details
from agent.understanding.view import Aids, View
from policies.orders import Line
from tools.slots.lines import ALL_UNITS, Pick, Picked, Unclear

Sense = Literal["meant", "spared"] | None
MOST_CLAUSES = 24


@dataclass
class Stretch:
    """A clause that names goods, with those after it that name none."""

    text: str
    lines: list[Line]
    sense: Sense
    sentence: int


@dataclass
class ListedLines:
    lines: Picked
    view: View
    aids: Aids
    # `meant` and `spared` mark goods. `leaving` stands before the number that is left over.
    cues: dict[str, list[str]]

    def take(self, note: Details) -> None:
        if note.answers in ("identity", "code") and not note.is_a_request:
            return
        # "The projector order" says which order it is, and nothing about the projector.
        only_names_the_order = self.aids.lexicon.has("order", note.text) and not self._has("meant", note.text)
        if note.answers == "order" and (self.lines.picks or only_names_the_order):
            return
        if given := [one.line for one in note.items if one.line]:
            self.lines.take(list(map(self.view.case.order.line, given)))
            return
        stretches, asked = self._stretches(note.text), note.answers
        if asked in ("quantity", "replacement"):
            self._take_an_answer(note, stretches)
        elif asked == "items" and not stretches and self.aids.lexicon.means_all(note.text):
            self.lines.take([one.line for one in self.view.bought if one.line.id in self.view.request.about])
        elif (stretches and asked in (None, "items", "order", "confirmation")) or (stretches and note.is_a_request):
            self._choose(note, stretches)
        elif asked in (None, "confirmation", "items") or note.is_a_request:
            self._describe_what_is_in_hand(note)

    def _stretches(self, text: str) -> list[Stretch]:
        found: list[Stretch] = []
        lead: Sense = None
        for at, sentence in enumerate(re.split(r"(?<=[.!?;])\s+", text)[:MOST_CLAUSES]):
            for clause in self.aids.lexicon.listed(sentence)[:MOST_CLAUSES]:
                named = [one.line for one in self.aids.items.named_in(clause, self._candidates())]
                sense = self._sense(clause)
                if named and not (found and found[-1].lines == named):
                    found.append(Stretch(clause, named, sense or lead, at))
                elif found:
                    found[-1].text += f", {clause}"
                    is_its_own = named or found[-1].sentence == at
                    found[-1].sense = (
                        sense if is_its_own and (sense == "meant" or not found[-1].sense) else found[-1].sense
                    )
                lead = sense if not named else None
            lead = None
        for at, one in enumerate(found):
            # "The mug and the lamp are missing", and "remove the mug and the lamp"
            beside = [other for other in (*reversed(found[:at]), *found[at + 1 :]) if other.sentence == one.sentence]
            is_bare = len(words_of(one.text)) <= len(words_of(one.lines[0].name)) + 3
            is_counted = any(self.aids.lexicon.number(word) for word in words_of(one.text)[:2])
            if is_bare or is_counted:
                one.sense = one.sense or next((other.sense for other in beside if other.sense), None)
        return found

    def _candidates(self) -> list[Bought]:
        return [one for one in self.view.bought if one.order.units_left(one.line)] or self.view.bought

    def _sense(self, clause: str) -> Sense:
        if re.match(rf"\W*(?:{self.aids.lexicon.pattern('refuses')})\b", clause, re.IGNORECASE):
            return "spared"
        return "meant" if self._has("meant", clause) else "spared" if self._has("spared", clause) else None

    def _choose(self, note: Details, stretches: list[Stretch]) -> None:
        lines, is_asked = self.lines, note.answers == "items"
        is_alone = len({line.id for one in stretches for line in one.lines}) == 1
        for one in stretches if is_alone else ():
            one.text = note.text
        meant = [one for one in stretches if one.sense == "meant" or self._says_more(one)]
        unmarked = [one for one in stretches if one.sense is None and one not in meant]
        chosen = [*meant, *(unmarked if is_asked or (not meant and len(unmarked) == 1) else [])]
        spared = {line.id for one in stretches if one.sense == "spared" and one not in chosen for line in one.lines}
        spared -= {line.id for one in chosen for line in one.lines}
        lines.unclear = []
        lines.picks = {} if note.scope == "only" else {id: pick for id, pick in lines.picks.items() if id not in spared}
        for one in chosen:
            self._pick(one, note)
        rest = [one.line for one in self._candidates() if one.line.id not in spared]
        if spared and not (chosen or unmarked or lines.picks) and len(rest) == 1:
            lines.take(rest, takes_off=True)
        lines.is_only_a_part |= bool(spared) and any(self._has("spared", one.text) for one in stretches)

    def _pick(self, stretch: Stretch, note: Details) -> None:
        lines = stretch.lines
        if len(lines) > 1 and not self.aids.lexicon.means_all(stretch.text):
            about = [line for line in lines if line.id in self.lines.picks]
            if len(about) != 1:
                pick = Pick(takes_off=stretch.sense == "meant")
                self.lines.unclear.append(Unclear(words=stretch.text, among=[line.id for line in lines], pick=pick))
                return
            lines = about
        for line in lines:
            start = self.lines.blank.model_copy(deep=True)
            self._describe(
                self.lines.picks.setdefault(line.id, start), line, stretch.text, is_meant=stretch.sense == "meant"
            )

    def _take_an_answer(self, note: Details, stretches: list[Stretch]) -> None:
        order, picks = self.view.case.order, self.lines.picks
        named = {line.id: one.text for one in stretches for line in one.lines if line.id in picks}
        for id in picks.keys() & {*self.view.request.about, *named}:
            text, pick = named.get(id, note.text) if len(named) > 1 else note.text, picks[id]
            if id not in self.view.request.about and len(named) < 2:
                continue
            if note.answers == "quantity":
                pick.quantity = self._count(order.line(id), text, is_answer=True)[0] or pick.quantity
            elif self._names_a_variant(order.line(id), text) or not self._has("meant", text):
                pick.wanted = text if id in self.view.request.about or not pick.takes_off else None
            else:
                pick.takes_off = True

    def _describe_what_is_in_hand(self, note: Details) -> None:
        order, free = self.view.case.order, self._candidates()
        # Something that isn't on the order is never taken for something that is.
        if strange := next((one.words for one in note.items if self.aids.lexicon.synonyms_in(one.words)), None):
            self.lines.unclear = [Unclear(words=strange, among=[], pick=Pick(takes_off=self._has("meant", note.text)))]
            return
        if not self.lines.picks and len(free) == 1:
            self.lines.take([free[0].line])
        if len(self.lines.picks) == 1:
            ((id, pick),) = self.lines.picks.items()
            self._describe(pick, order.line(id), note.text, is_meant=self._has("meant", note.text))
        elif not self.lines.picks:
            self.lines.blank.takes_off |= self._has("meant", note.text)

    def _describe(self, pick: Pick, line: Line, text: str, *, is_meant: bool) -> None:
        count, is_a_remainder = self._count(line, text, is_answer=False)
        if self._names_a_variant(line, text):
            pick.wanted, count = text, None if is_a_remainder else count
        elif is_meant or is_a_remainder:
            pick.takes_off, pick.replacement = True, None
        pick.quantity = count or pick.quantity

    def _says_more(self, stretch: Stretch) -> bool:
        """ "Only two of the mugs" and "the rug in rust" need no cue."""
        return any(
            self._count(line, stretch.text, is_answer=False)[1] or self._names_a_variant(line, stretch.text)
            for line in stretch.lines
        )

    def _names_a_variant(self, line: Line, text: str) -> bool:
        flow = self.view.in_hand
        product = self.view.case.product_of(line) if flow and flow.needs_products else None
        found = choose_variants(text, line, product.variants, self.aids.lexicon, {}) if product else []
        return any(variant.sku != line.sku for variant in found)

    def _count(self, line: Line, text: str, *, is_answer: bool) -> tuple[int | None, bool]:
        """How many units are meant, and whether that was worked out from how many are left."""
        lexicon, words, have = self.aids.lexicon, words_of(text), self.view.case.order.units_left(line)
        counts, is_a_remainder = set[int](), False
        for at, word in enumerate(words):
            number = lexicon.number(word)
            if number is None or not 0 < number <= have or not self._is_a_count(line, words, at, is_answer=is_answer):
                continue
            is_left = self._is_what_is_left(words, at, is_answer=is_answer)
            counts.add(have - number if is_left else number)
            is_a_remainder |= is_left and number < have
        # The whole quantity is often only the background: "two of the six".
        counts = counts - {0, have} or counts - {0}
        if not counts and lexicon.means_all(text) and (is_answer or not lexicon.has("everything", text)):
            return ALL_UNITS, False
        return (counts.pop(), is_a_remainder) if len(counts) == 1 else (None, False)

    def _is_a_count(self, line: Line, words: list[str], at: int, *, is_answer: bool) -> bool:
        lexicon, word, following = self.aids.lexicon, words[at], " ".join(words[at + 1 : at + 2])
        if (
            following in lexicon.periods
            or lexicon.has("units", following)
            or lexicon.has("size", " ".join(words[max(0, at - 1) : at]))
        ):
            return False
        if word in words_of(line.title) or (word == "both" and not is_answer and lexicon.number(word) != line.quantity):
            return False
        # "The blue one" counts nothing.
        is_a_pronoun = (
            not word.isdecimal()
            and lexicon.number(word) == 1
            and lexicon.has("particular", " ".join(words[max(0, at - 2) : at]))
        )
        return is_answer or not is_a_pronoun

    def _is_what_is_left(self, words: list[str], at: int, *, is_answer: bool) -> bool:
        before, after = words[max(0, at - 4) : at], " ".join(words[at + 1 : at + 6])
        cue = max(
            (one for one in self.cues.get("leaving", ()) if before[-len(one.split()) :] == words_of(one)),
            key=len,
            default="",
        )
        if self._has("meant", " ".join([*before, after]) if not cue else after) and cue in (
            "",
            *self.cues.get("vague", ()),
        ):
            return False
        if is_answer and cue in self.cues.get("vague", ()):
            return self._has("spared", after)  # asked how many, "just one" is the answer itself
        return bool(cue) or self._has("leaving_after", after)

    def _has(self, cue: str, text: str) -> bool:
        return says_any(text, self.cues.get(cue, ()))
