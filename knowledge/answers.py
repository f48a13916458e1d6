"""Answers a question from the documents with citations, or declines."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel

from knowledge import quoting
from knowledge.library import passage_from
from knowledge.passages import Passage
from knowledge.retrieval import Hit, Retriever
from knowledge.writing import Writer
from storage import documents
from storage.documents import Version
from storage.questions import Question

CONTINUES = re.compile(
    r"\W*(?:(?:ok|okay|right|so)\W+)?(and|what about|how about|same for|even|also|but)\b", re.IGNORECASE
)
REFERS_BACK = re.compile(r"\b(that|it|this|those|them|they|there|then)\b", re.IGNORECASE)
SHORT_QUESTION = 9
MOST_QUOTED = 4


class Citation(BaseModel):
    document: str
    # None for a rule's clause that the documents don't contain.
    version: int | None
    title: str
    section: str
    page: int | None
    quote: str

    @property
    def place(self) -> str:
        parts = [
            self.document,
            self.version and f"version {self.version}",
            self.section,
            self.page and f"page {self.page}",
        ]
        return ", ".join(part for part in parts if part)


@dataclass(frozen=True)
class Answer:
    # The question as it was searched for, with any context that it needed.
    asked: str
    hits: list[Hit]
    text: str = ""
    citations: list[Citation] = field(default_factory=list)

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


class Answerer:
    def __init__(self, retriever: Retriever, writer: Writer | None = None) -> None:
        self.retriever, self._writer, self._database = retriever, writer, retriever.library.database
        # A version's text never changes.
        self._place = lru_cache(maxsize=512)(self._find_place)

    def answer(
        self, question: str, *, context: str | None = None, at: datetime | None = None, staff: bool = False
    ) -> Answer:
        """`context` is the last question, or what the conversation is about. `at` picks the documents' versions."""
        for asked in _readings(question, context):
            hits = self.retriever.search(asked, at, staff=staff)
            if self.retriever.confidence(hits) >= self.retriever.judge.threshold:
                return self._quote(asked, hits)
        return Answer(asked, hits)

    def cite(self, document: str, section: str, quote: str, at: datetime) -> Citation:
        """Places a rule's clause in the public version of its document that was in force at that time."""
        with self._database.read() as db:
            versions = documents.in_force(db, at, staff=False, name=document)
        found = self._place(versions[0], quote) if versions else None
        return found or Citation(
            document=document, version=None, title=document, section=section, page=None, quote=quote
        )

    def _find_place(self, version: int, quote: str) -> Citation | None:
        with self._database.read() as db:
            for passage in map(passage_from, documents.passages_of(db, version)):
                mine, its = letters(quote), letters(passage.lead + passage.text)
                if mine in its or (len(its) > 20 and mine.startswith(its)):
                    return _citation(documents.get(db, [version])[version], passage, quote)
        return None

    def _quote(self, asked: str, hits: list[Hit]) -> Answer:
        candidates = []
        with self._database.read() as db:
            for hit in hits[:MOST_QUOTED]:
                around = documents.passages_of(db, hit.version.id, hit.passage.position)
                candidates.append(
                    quoting.Candidate(hit.version.id, hit.passage, hit.chance, list(map(passage_from, around)))
                )
        quotes, versions = quoting.choose(candidates), {hit.version.id: hit.version for hit in hits}
        citations = [_citation(versions[quote.version], quote.passages[0], quote.text) for quote in quotes]
        written = self._writer.write(asked, [quote.text for quote in quotes]) if self._writer else None
        if written is None:
            return Answer(asked, hits, quoting.render(quotes), citations)
        return Answer(asked, hits, written.text, [citations[source] for source in written.sources])


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _readings(question: str, context: str | None) -> list[str]:
    """A short question that leans on what came before is tried with it, then alone, or the other way round."""
    if not context or len(question.split()) > SHORT_QUESTION:
        return [question]
    joined = f"{' '.join(context.split()[-30:])} {question}"
    if CONTINUES.match(question) or (REFERS_BACK.search(question) and len(question.split()) <= 6):
        return [joined, question]
    return [question, joined] if REFERS_BACK.search(question) else [question]


def _citation(version: Version, passage: Passage, quote: str) -> Citation:
    place = {"document": version.name, "title": version.title, "section": passage.heading}
    return Citation(**place, version=version.version, page=passage.page, quote=quote)
