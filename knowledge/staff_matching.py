"""Finds the staff answer that fits a question, however it is worded."""

from datetime import datetime

from knowledge.encoders.encoder import Floats
from knowledge.families import Family, family_of
from knowledge.passages import letters
from knowledge.quoting import Candidate
from knowledge.retrieval import Retriever, with_its_surroundings
from knowledge.staff_answers import passages_meant
from storage import documents, staff_answers
from storage.staff_answers import StaffAnswer

# The close reader looks at so many, of those whose question is at least this alike, and must give these log odds.
TRIED, ALIKE, FITS = 2, 0.45, 1.0


class StaffMatcher:
    def __init__(self, retriever: Retriever) -> None:
        self._retriever, self._library = retriever, retriever.library
        # An answer's question never changes.
        self._vectors: dict[tuple[int, Family], Floats] = {}

    def match(self, question: str, language: str, at: datetime | None) -> list[Candidate]:
        """The answer's passages, if one fits."""
        with self._library.database.read() as db:
            answers = staff_answers.standing(db)
        for answer in answers:
            if letters(answer.question) == letters(question) and (found := self._passages(answer, at)):
                return found
        best: list[Candidate] = []
        bar = FITS
        for answer in self._nearest(question, language, answers):
            found = self._passages(answer, at)
            text = f"{answer.question} | {' '.join(one.passage.statement for one in found)}"
            reader = self._retriever.close_readers[self._family(answer, language)]
            if found and (score := reader.score(question, text)) >= bar:
                best, bar = found, score
        return best

    def _nearest(self, question: str, language: str, answers: list[StaffAnswer]) -> list[StaffAnswer]:
        spaces, likeness = self._library.vectors.spaces, dict[StaffAnswer, float]()
        asked = {family: spaces[family].embed(question) for family in {self._family(one, language) for one in answers}}
        for answer in answers:
            family = self._family(answer, language)
            if (answer.id, family) not in self._vectors:
                self._vectors[answer.id, family] = spaces[family].embed(answer.question)
            # The mean of the two halves' cosines.
            likeness[answer] = float(self._vectors[answer.id, family] @ asked[family]) / 2
        return [one for one in sorted(answers, key=lambda one: -likeness[one])[:TRIED] if likeness[one] >= ALIKE]

    def _family(self, answer: StaffAnswer, language: str) -> Family:
        return family_of(language) if answer.language == language else self._library.vectors.widest

    def _passages(self, answer: StaffAnswer, at: datetime | None) -> list[Candidate]:
        """Nothing, if its document is retired or for staff, or no longer has those words."""
        with self._library.database.read() as db:
            ids = documents.in_force(db, at or db.now, staff=False, name=answer.document)
            return [
                with_its_surroundings(db, Candidate(version.id, passage, (), version.language, chance=1))
                for version in documents.get(db, ids).values()
                if self._library.vectors.widest.reads(version.language)
                for passage in passages_meant(db, version.id, answer.quote)
            ]
