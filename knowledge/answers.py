"""Answers a question from the documents with citations, or says that it isn't sure, or declines."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from knowledge import quoting
from knowledge.chat_reading import ChatReader
from knowledge.citations import Citation, Citer
from knowledge.families import family_of
from knowledge.quoting import Candidate, Quote
from knowledge.retrieval import Finding, Retriever, with_its_surroundings, words_for
from knowledge.staff_matching import StaffMatcher
from knowledge.vetting import Vetter
from languages.detection import language_of
from languages.prose import prose
from storage.questions import Question

SHORT, VERY_SHORT = 9, 6
# The chance of its likeliest facet at which a question needs no context.
CLEAR = 0.5
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answer:
    # The question as it was searched for, with any context that it needed.
    asked: str
    language: str
    # What the local models made of it, also where a chat model decided.
    finding: Finding
    text: str = ""
    citations: list[Citation] = field(default_factory=list)
    # A chat model's reply, when the text isn't in the language of the question.
    translation: str | None = None
    # In place of an answer: the section that comes closest, if any is near.
    closest: Citation | None = None

    @property
    def answered(self) -> bool:
        return bool(self.citations)

    def record(self, question: str, conversation: str | None, at: datetime) -> Question:
        return Question(
            id=secrets.token_hex(12),
            conversation_id=conversation,
            question=question,
            answer=self.text or None,
            citations=[citation.model_dump() for citation in self.citations],
            asked_at=at,
        )


class WithChatModel(NamedTuple):
    reader: ChatReader
    vetter: Vetter


class Answerer:
    def __init__(self, retriever: Retriever, languages: Sequence[str], chat: WithChatModel | None = None) -> None:
        self.retriever, self._languages, self._chat = retriever, languages, chat
        self.citer, self._staff_answers = Citer(retriever.library.database), StaffMatcher(retriever)

    def answer(
        self,
        question: str,
        language: str | None = None,
        *,
        context: str | None = None,
        at: datetime | None = None,
        staff: bool = False,
    ) -> Answer:
        """`context` is the last question, or what the conversation is about. `at` picks the documents' versions."""
        language = language or self.language_of(question)
        readings = self._readings(question, context, language)
        local, by_staff = self._locally(readings, language, at, staff)
        if self._chat is None:
            return local
        shown = self.retriever.widely(max(readings, key=len), language, at, staff=staff)
        places = {(one.version, one.passage) for one in shown}
        shown += [one for one in by_staff if (one.version, one.passage) not in places]
        return self._by_chat_model(self._chat, question, context, shown, by_staff, local) if shown else local

    def answers_now(self, gap: Question) -> bool:
        """The chat model is asked only to confirm, so that a change to the documents costs few calls."""
        local, by_staff = self._locally([gap.question], self.language_of(gap.question), None, False)
        if gap.answer:
            # Only staff can say that a bad answer is mended.
            return bool(by_staff) and local.citations[0].quote != gap.citations[0]["quote"]
        return local.answered and (self._chat is None or self.answer(gap.question).answered)

    def facets_of(self, question: str, language: str) -> dict[str, float]:
        """The chance of each narrow subject, such as "return_window"."""
        return self.retriever.library.vectors.spaces[family_of(language)].facets_of(question)

    def _readings(self, question: str, context: str | None, language: str) -> list[str]:
        """A short question that leans on what came before is tried with it, and then alone."""
        words, length = prose(language), len(question.split())
        if not context or length > SHORT:
            return [question]
        refers_back = length <= VERY_SHORT and words.refers_back.search(question)
        # "Where do I send it?" is clear alone. With the last question, it would only get that one's answer again.
        is_unclear = refers_back and max(self.facets_of(question, language).values()) < CLEAR
        if is_unclear or words.continues.match(question):
            return [f"{' '.join(context.split()[-30:])} {question}", question]
        return [question]

    def language_of(self, question: str) -> str:
        """Among the shop's languages."""
        return language_of(question, self._languages[0], self._languages)

    def _locally(
        self, readings: list[str], language: str, at: datetime | None, staff: bool
    ) -> tuple[Answer, list[Candidate]]:
        """Also returns the passages that staff chose, if it is their answer."""
        doubtful = []
        for asked in readings:
            if by_staff := self._staff_answers.match(asked, language, at):
                quotes = quoting.all_of(by_staff)
                return self._quoting(Answer(asked, language, Finding(by_staff, quotes, 1, "sure")), quotes), by_staff
            finding = self.retriever.search(asked, language, at, staff=staff)
            if finding.verdict == "sure":
                return self._quoting(Answer(asked, language, finding), finding.quotes), []
            doubtful.append(Answer(asked, language, finding))
        return self._unanswered(max(doubtful, key=lambda one: one.finding.confidence)), []

    def _by_chat_model(
        self,
        chat: WithChatModel,
        question: str,
        context: str | None,
        shown: list[Candidate],
        by_staff: list[Candidate],
        local: Answer,
    ) -> Answer:
        chosen = {(one.version, one.passage) for one in by_staff}
        suggested = [at for at, one in enumerate(shown) if (one.version, one.passage) in chosen]
        reply = chat.reader.read(question, context, local.language, shown, suggested)
        if reply is None:
            return local
        blank = Answer(local.asked, local.language, local.finding)
        if not reply:
            return self._unanswered(blank)
        with self.retriever.library.database.read() as db:
            cited = [with_its_surroundings(db, shown[at]) for one in reply for at in one.passages]
        # A quote is marked with one language.
        cited = [one for one in cited if one.language == cited[0].language]
        quotes = quoting.all_of(cited, words_for(cited[0], local.language))
        if fault := chat.vetter.fault(reply, local.language, shown, quotes):
            log.info("The chat model's wording was dropped: %s", fault)
            return self._quoting(blank, quotes)
        worded, quoted = " ".join(one.text for one in reply), self._quoting(blank, quotes)
        is_foreign = cited[0].language != local.language
        return replace(quoted, translation=worded) if is_foreign else replace(quoted, text=worded)

    def _quoting(self, answer: Answer, quotes: list[Quote]) -> Answer:
        return replace(answer, text=quoting.render(quotes), citations=self.citer.of_quotes(quotes))

    def _unanswered(self, answer: Answer) -> Answer:
        is_near = answer.finding.verdict != "nothing"
        return replace(answer, closest=self.citer.of_quotes(answer.finding.quotes)[0] if is_near else None)
