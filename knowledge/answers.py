"""Answers a question from the documents with citations, or declines."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel

from knowledge import quoting
from knowledge.library import passage_from
from knowledge.passages import Passage
from knowledge.retrieval import Finding, Retriever
from knowledge.translation import Translator
from knowledge.writing import Writer
from languages.detection import language_of
from languages.prose import prose
from storage import documents
from storage.documents import Version
from storage.questions import Question

SHORT_QUESTION = 9
MOST_QUOTED = 4
# The words that are left free for saying that a quote is in another language.
MARK = 8


class Citation(BaseModel):
    document: str
    # None for a rule's clause that the documents don't contain.
    version: int | None
    title: str
    section: str
    page: int | None
    quote: str
    language: str | None = None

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
    language: str
    finding: Finding
    text: str = ""
    citations: list[Citation] = field(default_factory=list)
    # A chat model's, when the text isn't in the language of the question.
    translation: str | None = None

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
    def __init__(
        self,
        retriever: Retriever,
        languages: Sequence[str],
        writer: Writer | None = None,
        translator: Translator | None = None,
    ) -> None:
        self.retriever, self._writer, self._translator = retriever, writer, translator
        self._database, self._languages = retriever.library.database, languages
        # A version's text never changes.
        self._place = lru_cache(maxsize=512)(self._find_place)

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
        language = language or language_of(question, self._languages[0], self._languages)
        for asked in _readings(question, context, language):
            finding = self.retriever.search(asked, language, at, staff=staff)
            if finding.answers:
                return self._quote(asked, finding, language)
        return Answer(asked, language, finding)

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

    def _quote(self, asked: str, finding: Finding, language: str) -> Answer:
        source = finding.hits[0].version.language
        hits, candidates = [hit for hit in finding.hits if hit.version.language == source][:MOST_QUOTED], []
        with self._database.read() as db:
            for hit in hits:
                around = list(map(passage_from, documents.passages_of(db, hit.version.id, hit.passage.position)))
                candidates.append(quoting.Candidate(hit.version.id, hit.passage, hit.chance, around, source))
        quotes = quoting.choose(candidates, quoting.MAX_WORDS - (0 if source == language else MARK))
        versions, texts = {hit.version.id: hit.version for hit in hits}, [quote.text for quote in quotes]
        citations = [_citation(versions[quote.version], quote.passages[0], quote.text) for quote in quotes]
        if self._writer and source == language == "en" and (written := self._writer.write(asked, texts)):
            return Answer(asked, language, finding, written.text, [citations[at] for at in written.sources])
        translator = self._translator if source != language else None
        translation = translator.translate("\n".join(texts), source, language) if translator else None
        return Answer(asked, language, finding, quoting.render(quotes), citations, translation)


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _readings(question: str, context: str | None, language: str) -> list[str]:
    """A short question that leans on what came before is tried with it, then alone, or the other way round."""
    if not context or len(question.split()) > SHORT_QUESTION:
        return [question]
    joined = f"{' '.join(context.split()[-30:])} {question}"
    refers_back = prose(language).refers_back.search(question)
    if prose(language).continues.match(question) or (refers_back and len(question.split()) <= 6):
        return [joined, question]
    return [question, joined] if refers_back else [question]


def _citation(version: Version, passage: Passage, quote: str) -> Citation:
    place = {"document": version.name, "title": version.title, "section": passage.heading}
    return Citation(**place, version=version.version, page=passage.page, quote=quote, language=version.language)
