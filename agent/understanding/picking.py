"""Applies what a note says about goods to the lines that a request has picked."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent.understanding.items import Bought, Match
from agent.understanding.lexicon import words_of
from agent.understanding.notes import Details, Facts, Mention
from agent.understanding.view import Aids, View
from policies.conditions import FAULTS
from policies.orders import Line
from tools.slots.lines import ALL_UNITS, Pick, Picked, Unclear

# A line's id, and what was said of it.
Named = list[tuple[str, Facts]]


@dataclass
class Picker:
    lines: Picked
    view: View
    aids: Aids

    def take(self, note: Details) -> None:
        lines, bought = self.lines, self.view.bought
        had_picks, kept = bool(lines.picks), self._kept(note)
        # "Not just the lamp, all of it" keeps nothing.
        kept = set() if self.aids.lexicon.has("not_only", note.text) else kept
        named, unclear = self._named(note, kept)
        # What is both named and kept is kept, unless they count its units or it is all that they name.
        rest = [(line, facts) for line, facts in named if line not in kept or facts.count or facts.left]
        named = rest if rest and not note.count else named
        kept -= {line for line, _ in named}
        if not (named or unclear) and kept >= lines.picks.keys() and not self._may_choose(note):
            kept = set()  # "I do love the colour" gives up nothing
        named = self._select(note, named)
        if self._may_choose(note) or (kept and (note.answers == "replacement" or kept < lines.picks.keys())):
            self._doubt_and_drop(note, named, unclear, kept)
        if kept and not (had_picks or lines.picks or lines.unclear) and len(bought) - len(kept) == 1:
            self._choose([one.line.id for one in bought if one.line.id not in kept])
        lines.is_only_a_part |= bool(kept or named or note.left is not None or any(one.among for one in unclear))
        lines.has_kept_some |= bool(kept or note.scope == "only")
        self._record_facts(note, named)
        self._count_by_exception()

    def _count_by_exception(self) -> None:
        order = self.view.case.order
        for line, pick in self.lines.picks.items():
            if pick.left is not None:
                pick.quantity, pick.left = max(0, order.units_left(order.line(line)) - pick.left), None

    def _select(self, note: Details, named: Named) -> Named:
        lines, ids = self.lines, [line for line, _ in named]
        if named and note.answers == "items" and lines.unclear:
            # This answers "which one?", so it inherits what was said of the unclear item.
            earlier = _as_facts(lines.unclear.pop(0).pick)
            self._choose(ids, add=note.scope != "only")
            return [(line, facts) for line, mention in named for facts in (earlier, mention)]
        if named and self._changes_selection(note, set(ids)):
            lines.unclear = []
            self._choose(ids, add=self._adds(note, named))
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

    def _doubt_and_drop(self, note: Details, named: Named, unclear: list[Unclear], kept: set[str]) -> None:
        lines = self.lines
        if named and not unclear:
            # Words that fitted nothing are settled by goods that do.
            lines.unclear = [one for one in lines.unclear if one.among and not one.is_guess]
        if unclear:
            lines.unclear = lines.unclear[1:] if note.answers == "items" and not named else lines.unclear
            lines.unclear += [one for one in unclear if one.among or len(lines.picks) < len(self.view.bought)]
        for line in kept & lines.picks.keys():
            lines.blank = lines.picks.pop(line).model_copy(update={"quantity": None})

    def _record_facts(self, note: Details, named: Named) -> None:
        """A message's own facts go to the items that it names, or else to those just asked about, or else to all."""
        picks, awaiting = self.lines.picks, note.answers
        about = self.view.request.about if awaiting not in (None, "items", "order", "confirmation") else []
        subject = [line for line, _ in named if line in picks] or about or list(picks)
        targets = [picks[line] for line in subject if line in picks] or [self.lines.blank]
        counts_units = len(targets) == 1 or awaiting == "quantity" or note.count in (1, ALL_UNITS)
        for pick in targets:
            pick.quantity = None if note.doubts_the_count else pick.quantity
            _record(pick, note if counts_units else note.model_copy(update={"count": None}), note)
            pick.has_unread_reason |= note.has_unread_reason
        for line, mention in named:
            if line in picks:
                # The SKU of what they have only names it.
                is_its_own = mention.replacement == self.view.case.order.line(line).sku and not mention.same
                _record(picks[line], mention.model_copy(update={"replacement": None}) if is_its_own else mention, note)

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
            match = self._find(mention.words, note, kept)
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
        chosen, is_echo = {line for line, _ in named}, bool(named) and note.answers == "items"
        return named, [one for one in unclear if not chosen.intersection(one.among) and (one.among or not is_echo)]

    def _mentions(self, note: Details) -> list[Mention]:
        """With goods in hand, "under the fruit bowl" is chatter unless it plainly names something bought."""
        bought, picks = self.view.bought, self.lines.picks
        note.items = [its for one in note.items for its in self._apart(one)]
        if not (note.items or picks or note.kept or note.orders):
            is_for_the_order = note.takes_off and not self.aids.lexicon.has("removes", note.text)
            return [] if is_for_the_order else self._named_in_passing(note)
        is_invited = not picks or note.scope or note.answers == "items" or note.is_a_request or note.is_a_change
        plain = [one for one in note.items if one.line or self._find_among(one.words, bought, loosely=False).found]
        specific = [one for one in plain if one.line or self.aids.lexicon.naming_words(one.words)]
        # Beside goods that are named, "all" and "both" mean those.
        vague = [one for one in note.items if self._is_vague(one)] if specific and not note.kept else []
        for one in specific if vague and len(specific) == 1 else ():
            one.count, one.wanted = one.count or ALL_UNITS, one.wanted or vague[-1].wanted
        strange = [one for one in note.items if one not in plain and is_invited]
        if not (plain or picks) and (passing := self._named_in_passing(note, strange)):
            return passing
        # Beside goods that were found, "her empty one" is no further thing.
        is_beside = plain or (picks and not (note.scope == "also" or note.is_a_change))
        strange = [one for one in strange if not is_beside or self._is_more_goods(one, note)]
        return [one for one in note.items if (one in plain or one in strange) and one not in vague]

    def _is_more_goods(self, mention: Mention, note: Details) -> bool:
        is_known = self.aids.lexicon.synonyms_in(mention.words) and not self.aids.lexicon.has(
            "packaging", mention.words
        )
        return bool(is_known or (note.is_a_request and self._find_among(mention.words, self.view.bought).is_guess))

    def _named_in_passing(self, note: Details, strange: Sequence[Mention] = ()) -> list[Mention]:
        """The one line that the whole message names, with whatever the reader tied to other words."""
        found = self.aids.items.named_in(note.text, self.view.bought)
        is_it = len(found) == 1 and not self.aids.items.are_alike(
            " ".join([*note.kept, *note.orders]), found[0].line.name
        )
        is_it = is_it and not self.aids.items.ranker.evidence.is_another_thing(note.text, found[0].described)
        return [Mention(line=found[0].line.id, **strange[0].given() if strange else {})] if is_it else []

    def _apart(self, mention: Mention) -> list[Mention]:
        """ "The bed and chair" is two things, though "the salt and pepper mill" is one."""
        things = self.aids.lexicon.listed(mention.words)
        if not 1 < len(things) <= len(self.view.bought):
            return [mention]
        found = [self.aids.items.named_in(thing, self.view.bought) for thing in things]
        names = [{one.line.name for one in its} for its in found]
        is_several = all(names) and len(set().union(*names)) == sum(map(len, names))
        return [mention.model_copy(update={"words": thing}) for thing in things] if is_several else [mention]

    def _is_vague(self, mention: Mention) -> bool:
        lexicon, words = self.aids.lexicon, mention.words
        return not mention.line and lexicon.has("every", words) and not lexicon.naming_words(words)

    def _counted(self, mention: Mention, note: Details, match: Match) -> Mention:
        count, may_choose, given = mention.count or note.count, self._may_choose(note), mention.count
        # "One of both" is one.
        means_all = (self.aids.lexicon.means_all(mention.words) and given != 1) or count == ALL_UNITS
        if count is None and mention.left is None and len(match.found) == 1 and may_choose:
            given = self._leading_count(mention, note.text, match.found[0].line)
        if len(match.found) > 1 and not means_all:
            given = 1  # "two shirts", of two lines, is one of each
        if means_all and (may_choose or note.answers == "quantity"):
            given = ALL_UNITS
        return mention.model_copy(update={"count": given})

    def _leading_count(self, mention: Mention, text: str, line: Line) -> int | None:
        """The number of "one mug", but not of "2 person tent"."""
        lexicon, first = self.aids.lexicon, "".join(words_of(mention.words)[:1])
        # The reader sometimes leaves the number out of the mention. After "size" or "order", it counts nothing.
        *_, cue, before = ["", "", *words_of(text[: max(0, text.find(mention.words))])]
        is_labelled = lexicon.has("size", cue) or lexicon.has("order", cue)
        if lexicon.count(before) and lexicon.count(first) is None and not is_labelled:
            first = before
        count = None if lexicon.has("single", first) else lexicon.count(first)
        count = 1 if lexicon.has("one_of", f"{cue} {before} {mention.words}") else count
        is_in_its_name = any(lexicon.count(word) == count for word in words_of(line.title))
        return count if count and count <= line.quantity and not is_in_its_name else None

    def _find(self, words: str, note: Details, kept: set[str]) -> Match:
        bought, picks, lexicon = self.view.bought, self.lines.picks, self.aids.lexicon
        is_asked = note.answers == "items"
        match = self.aids.items.find(words, bought, self.view.case.today, within=note.text)
        if match.is_specific and match.is_settled and len(match.found) == 1:
            return match
        # Vaguer words are read against what is in view: the choices on screen, or the items in hand.
        in_view = self.view.request.about if is_asked else list(picks)
        pool = [one for one in bought if one.line.id not in kept and one.order.units_left(one.line)] or bought
        if lexicon.has("other", words):
            pool = [one for one in pool if one.line.id not in picks] or pool
        elif in_view and (is_asked or not lexicon.has("everything", words)):
            viewed = self._find_among(words, [one for one in pool if one.line.id in in_view])
            is_in_hand = note.scope != "also" and any(one in match.found for one in viewed.found)
            if viewed.found and not viewed.is_guess and (len(in_view) > 1 or not viewed.is_specific or is_in_hand):
                return viewed
        narrowed = self._find_among(words, pool)
        return narrowed if narrowed.found else match

    def _find_among(self, words: str, candidates: list[Bought], *, loosely: bool = True) -> Match:
        return self.aids.items.find(words, candidates, self.view.case.today, loosely=loosely)

    def _may_choose(self, note: Details) -> bool:
        """While giving a reason, "it clashes with my lamp" names the lamp without choosing it."""
        is_answering = note.answers not in (None, "identity", "code", "order", "items", "confirmation")
        # "The blue ones aren't in this, are they?"
        is_answering |= note.answers == "confirmation" and note.text.endswith("?") and note.stance is None
        return not is_answering or bool(note.scope or note.is_a_request or note.is_a_change)

    def _changes_selection(self, note: Details, ids: set[str]) -> bool:
        picked = self.lines.picks.keys()
        if not picked or note.scope:
            return True
        describes = "?" in note.text or any(one.given() for one in (note, *note.items))
        return self._may_choose(note) and not (ids <= picked and (describes or note.answers == "replacement"))

    def _adds(self, note: Details, named: Named) -> bool:
        """Goods that come with a replacement of their own are more to swap, unless the customer says otherwise."""
        is_more = any(facts.wanted or facts.replacement or facts.takes_off for _, facts in named) and not note.kept
        return note.scope == "also" or (is_more and note.scope is None)

    def _brings_more(self, note: Details, named: Named) -> bool:
        """Whether an answer names more to send back: in a list with the items in hand, or with a fault of its own."""
        extra = [mention for line, mention in named if line not in self.lines.picks]
        return 0 < len(extra) < len(named) or any(one.wanted or (one.reason or note.reason) in FAULTS for one in extra)


def _record(pick: Pick, facts: Facts, note: Details) -> None:
    if facts.count is not None or facts.left is not None:
        pick.quantity, pick.left = facts.count, facts.left if facts.count is None else None
    # "I don't want it" adds nothing to a fault already given.
    is_aside = pick.reason in FAULTS and not note.is_a_change
    if facts.reason and (facts.reason in FAULTS or not is_aside):
        pick.reason = facts.reason
    if facts.opened is not None:
        pick.facts["opened"] = facts.opened
    if facts.replacement:
        pick.fitting, pick.wanted, pick.same, pick.takes_off = [facts.replacement], None, False, False
    elif facts.same:
        pick.same = True
    elif facts.wanted or facts.avoid:
        pick.wanted, pick.avoid, pick.same = facts.wanted, facts.avoid, False
    elif facts.takes_off or (facts.left is not None and not pick.replacement):
        pick.takes_off, pick.replacement = True, None


def _as_facts(pick: Pick) -> Facts:
    shared = pick.model_dump(include={"left", "reason", "wanted", "avoid", "same", "takes_off"})
    return Facts(count=pick.quantity, opened=pick.facts.get("opened"), **shared)
