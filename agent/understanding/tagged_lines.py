"""Applies what the tagger found about goods to the lines that a request has picked."""

from bisect import bisect
from dataclasses import dataclass

from agent.understanding.items import Bought, Match
from agent.understanding.lexicon import words_of
from agent.understanding.reading import Details, Facts, Mention
from agent.understanding.view import Aids, View
from policies.conditions import FAULTS
from policies.orders import Line
from tools.slots.lines import ALL_UNITS, Pick, Picked, Unclear

# A line's id, and what was said of it.
Named = list[tuple[str, Facts]]


@dataclass
class TaggedLines:
    lines: Picked
    view: View
    aids: Aids

    def take(self, note: Details) -> None:
        lines, lexicon, bought = self.lines, self.aids.lexicon, self.view.bought
        had_picks, kept = bool(lines.picks), self._kept(note)
        named, unclear = self._named(note, kept)
        kept -= {line for line, _ in named}
        if not named and had_picks and kept >= lines.picks.keys() and not lexicon.has("before_keep", note.text):
            kept = set()  # giving up the last item takes plainer words than that
        named = self._select(note, named)
        if self._may_choose(note):
            self._doubt_and_drop(named, unclear, kept)
        if kept and not (had_picks or lines.picks or lines.unclear) and len(bought) - len(kept) == 1:
            self._choose([one.line.id for one in bought if one.line.id not in kept])
        is_just_goods = bool(named) and not lexicon.has("order", note.text)
        lines.is_only_a_part |= bool(kept or (named and note.scope == "only") or is_just_goods)
        self._record_facts(note, named)

    def _select(self, note: Details, named: Named) -> Named:
        lines, ids = self.lines, [line for line, _ in named]
        if named and self.view.awaiting == "items" and lines.unclear:
            # This answers "which one?", so it inherits what was said of the unclear item.
            earlier = _as_facts(lines.unclear.pop(0).pick)
            self._choose(ids, add=note.scope != "only")
            return [(line, facts) for line, mention in named for facts in (earlier, mention)]
        if named and self._changes_selection(note, set(ids)):
            lines.unclear = []
            self._choose(ids, add=note.scope == "also")
        elif self._brings_more(note, named):
            self._choose(ids, add=True)
        return named

    def _choose(self, ids: list[str], *, add: bool = False) -> None:
        """An item that replaces another ("I meant the shorts") takes over its reason; one that is added doesn't."""
        picks = self.lines.picks
        replaced = [pick for line, pick in picks.items() if not add and line not in ids]
        start = Pick(reason=replaced[0].reason) if replaced else Pick() if picks and add else self.lines.blank
        chosen = {line: picks.get(line) or start.model_copy(deep=True) for line in ids}
        self.lines.picks = picks | chosen if add else chosen

    def _doubt_and_drop(self, named: Named, unclear: list[Unclear], kept: set[str]) -> None:
        lines = self.lines
        if unclear:
            lines.unclear = lines.unclear[1:] if self.view.awaiting == "items" and not named else lines.unclear
            lines.unclear += [one for one in unclear if one.among or len(lines.picks) < len(self.view.bought)]
        for line in kept & lines.picks.keys():
            lines.blank = lines.picks.pop(line).model_copy(update={"quantity": None})

    def _record_facts(self, note: Details, named: Named) -> None:
        """A message's own facts go to the items that it names, or else to those just asked about, or else to all."""
        picks, awaiting = self.lines.picks, self.view.awaiting
        about = self.view.request.about if awaiting not in (None, "items", "order", "confirmation") else []
        subject = [line for line, _ in named if line in picks] or about or list(picks)
        targets = [picks[line] for line in subject if line in picks] or [self.lines.blank]
        counts_units = len(targets) == 1 or awaiting == "quantity" or note.count in (1, ALL_UNITS)
        for pick in targets:
            pick.quantity = None if note.doubts_the_count else pick.quantity
            _record(pick, note if counts_units else note.model_copy(update={"count": None}), note)
            pick.has_unread_reason |= note.has_unread_reason
            pick.same |= note.same
        for line, mention in named:
            if line in picks:
                _record(picks[line], mention, note)

    def _kept(self, note: Details) -> set[str]:
        matches = [self._find_among(words, self.view.bought, loosely=False) for words in note.kept]
        return {one.line.id for match in matches if match.is_settled and match.is_specific for one in match.found}

    def _named(self, note: Details, kept: set[str]) -> tuple[Named, list[Unclear]]:
        named: Named = []
        unclear, bought, previous = list[Unclear](), self.view.bought, None
        for mention in self._mentions(note):
            if mention.line:
                named += [(one.line.id, mention) for one in bought if one.line.id == mention.line]
                continue
            match = self._find(mention.words, note.text, kept)
            # "Of the two rugs, the dearer one": words that name nothing narrow down the group before them.
            group = [one for one in bought if any(line == one.line.id and said is previous for line, said in named)]
            is_a_comparison = len(group) > 1 and not self.aids.lexicon.naming_words(mention.words)
            if is_a_comparison and len((narrowed := self._find_among(mention.words, group)).found) == 1:
                match, named = narrowed, named[: -len(group)]
            count = mention.count or note.count
            if match.found and not match.is_guess and (match.is_settled or count in (len(match.found), ALL_UNITS)):
                previous = self._counted(mention, note, match)
                named += [(one.line.id, previous) for one in match.found]
            elif match.is_specific or not self.lines.picks:
                among, pick = [one.line.id for one in match.found], Pick()
                _record(pick, mention, note)
                unclear.append(Unclear(words=mention.words, among=among, is_guess=match.is_guess, pick=pick))
        # "The shirts … the blue one": the second mention settles the first. Asked which, people give one several names.
        chosen, is_echo = {line for line, _ in named}, bool(named) and self.view.awaiting == "items"
        return named, [one for one in unclear if not chosen.intersection(one.among) and (one.among or not is_echo)]

    def _mentions(self, note: Details) -> list[Mention]:
        """Without those that are only chatter, or a part of something else."""
        bought, picks = self.view.bought, self.lines.picks
        if not (note.items or picks or note.kept):
            return (
                [Mention(line=found[0].line.id)]
                if len(found := self.aids.items.named_in(note.text, bought)) == 1
                else []
            )
        plain = {
            words for words in {one.words for one in note.items} if self._find_among(words, bought, loosely=False).found
        }
        places = sorted(note.text.find(words) for words in plain if words in note.text)
        # With items in hand, "under the fruit bowl" is chatter unless it plainly names something bought.
        is_invited = not picks or note.scope or self.view.awaiting == "items" or note.is_a_request
        return [
            one
            for one in note.items
            if one.line or one.words in plain or (is_invited and not self._is_a_part(one.words, note.text, places))
        ]

    def _is_a_part(self, words: str, text: str, places: list[int]) -> bool:
        """In "the spout of the kettle", a thing that names no line and isn't listed with one that does is a part of it.

        `places` are where the mentions that do name a line begin. What joins it to the nearest ones joins it to all.
        """
        here = text.find(words)
        at = bisect(places, here)
        gaps = [text[min(here, there) : max(here, there)] for there in places[max(0, at - 1) : at + 1]]
        return here >= 0 and not all("," in gap or self.aids.lexicon.has("joins", gap) for gap in gaps)

    def _counted(self, mention: Mention, note: Details, match: Match) -> Mention:
        count, may_choose, given = mention.count or note.count, self._may_choose(note), mention.count
        means_all = self.aids.lexicon.means_all(mention.words) or count == ALL_UNITS
        if count is None and len(match.found) == 1 and may_choose:
            given = self._leading_count(mention, note.text, match.found[0].line)
        if len(match.found) > 1 and not means_all:
            given = 1  # "two shirts", of two lines, is one of each
        if means_all and (may_choose or self.view.awaiting == "quantity"):
            given = ALL_UNITS
        return mention.model_copy(update={"count": given})

    def _leading_count(self, mention: Mention, text: str, line: Line) -> int | None:
        """The number of "one mug", but not of "2 person tent"."""
        lexicon, first = self.aids.lexicon, "".join(words_of(mention.words)[:1])
        # The tagger sometimes leaves "one" out of the mention. Digits there are more often a size or an order.
        before = "".join(words_of(text[: max(0, text.find(mention.words))])[-1:])
        if before.isalpha() and lexicon.count(before) == 1 and lexicon.count(first) is None:
            first = before
        count = None if lexicon.has("single", first) else lexicon.count(first)
        count = 1 if lexicon.has("one_of", mention.words) else count
        is_in_its_name = any(lexicon.count(word) == count for word in words_of(line.title))
        return count if count and count <= line.quantity and not is_in_its_name else None

    def _find(self, words: str, text: str, kept: set[str]) -> Match:
        bought, picks, lexicon, is_asked = (
            self.view.bought,
            self.lines.picks,
            self.aids.lexicon,
            self.view.awaiting == "items",
        )
        match = self.aids.items.find(words, bought, self.view.case.today, within=text)
        if match.is_specific and match.is_settled and len(match.found) == 1:
            return match
        # Vaguer words are read against what is in view: the choices on screen, or the items in hand.
        in_view = self.view.request.about if is_asked else list(picks)
        pool = [one for one in bought if one.line.id not in kept and one.order.units_left(one.line)] or bought
        if lexicon.has("other", words):
            pool = [one for one in pool if one.line.id not in picks] or pool
        elif in_view and (is_asked or not lexicon.has("everything", words)):
            viewed = self._find_among(words, [one for one in pool if one.line.id in in_view])
            if viewed.found and (len(in_view) > 1 or not viewed.is_specific):
                return viewed
        narrowed = self._find_among(words, pool)
        return narrowed if narrowed.found else match

    def _find_among(self, words: str, candidates: list[Bought], *, loosely: bool = True) -> Match:
        return self.aids.items.find(words, candidates, self.view.case.today, loosely=loosely)

    def _may_choose(self, note: Details) -> bool:
        """While giving a reason, "it clashes with my lamp" names the lamp without choosing it."""
        is_answering = self.view.awaiting not in (None, "identity", "code", "order", "items", "confirmation")
        return not is_answering or bool(note.scope or note.is_a_request or note.is_a_change or note.gives_up)

    def _changes_selection(self, note: Details, ids: set[str]) -> bool:
        picked = self.lines.picks.keys()
        if not picked or note.scope:
            return True
        describes = "?" in note.text or not all(Facts.is_empty(one) for one in (note, *note.items))
        return self._may_choose(note) and not (ids <= picked and describes)

    def _brings_more(self, note: Details, named: Named) -> bool:
        """Whether an answer names more to send back: in a list with the items in hand, or with a fault of its own."""
        extra = [mention for line, mention in named if line not in self.lines.picks]
        return 0 < len(extra) < len(named) or any((mention.reason or note.reason) in FAULTS for mention in extra)


def _record(pick: Pick, facts: Facts, note: Details) -> None:
    if facts.count is not None:
        pick.quantity = facts.count
    # "I don't want it" adds nothing to a fault already given.
    is_aside = pick.reason in FAULTS and not note.is_a_change
    if facts.reason and (facts.reason in FAULTS or not is_aside):
        pick.reason = facts.reason
    if facts.opened is not None:
        pick.facts["opened"] = facts.opened
    if facts.wanted:
        pick.wanted, pick.same = facts.wanted, False


def _as_facts(pick: Pick) -> Facts:
    return Facts(count=pick.quantity, reason=pick.reason, opened=pick.facts.get("opened"), wanted=pick.wanted)
