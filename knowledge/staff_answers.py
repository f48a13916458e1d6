"""Staff answer a question once, by writing an answer or by pointing at a passage."""

import hashlib
import re

from knowledge import passages, versions
from knowledge.errors import KnowledgeError
from knowledge.library import Library, passage_from
from knowledge.passages import Passage, letters
from knowledge.quoting import MAX_WORDS
from knowledge.reading import Reading
from knowledge.sources import Source
from knowledge.versions import Terms
from languages.detection import language_of
from storage import documents, staff_answers
from storage.database import Session
from storage.redaction import redact
from storage.staff_answers import StaffAnswer
from storage.timeline import Timing


def write(library: Library, question: str, answer: str, by: str) -> StaffAnswer:
    """The answer becomes a public document. Answering the same question again makes its next version."""
    question, answer = (" ".join(redact(text).split()) for text in (question, answer))
    if len(answer.split()) > MAX_WORDS:
        raise KnowledgeError(f"An answer may have {MAX_WORDS} words, and this has {len(answer.split())}. Shorten it.")
    language = language_of(f"{question} {answer}")
    found = [Passage(at, 1, question, None, "", text) for at, text in enumerate(passages.sentences(answer, language))]
    source = Source(_name_for(question), "staff")
    with library.database.read() as db:
        is_known = bool(documents.in_force(db, db.now, staff=True, name=source.name))
    # A correction, so that customers with earlier orders get it too.
    terms = Terms("public", Timing(correction=is_known), by=by)
    library.store(source, Reading.of(source, found, library.vectors.widest), terms)
    with library.database.write() as db:
        return _add(db, question, source.name, None, by)


def point(db: Session, question: str, document: str, quote: str, by: str) -> StaffAnswer:
    """The passage stays in its document, and is served only while the version in force still has it."""
    current = documents.in_force(db, db.now, staff=False, name=document)
    if not current:
        raise KnowledgeError(f"There is no current public document called '{document}'.")
    if not passages_meant(db, current[0], quote):
        raise KnowledgeError(f"{document} has no such sentence. Quote one whole.")
    return _add(db, " ".join(redact(question).split()), document, quote, by)


def withdraw(db: Session, answer: StaffAnswer, by: str) -> None:
    staff_answers.withdraw(db, answer.id)
    db.audit("staff_answer_withdrawn", {"id": answer.id, "by": by})
    if answer.quote is None and not any(one.document == answer.document for one in staff_answers.standing(db)):
        versions.retire(db, answer.document, by)


def passages_meant(db: Session, version: int, quote: str | None) -> list[Passage]:
    """With no quote, all of them."""
    found = list(map(passage_from, documents.passages_of(db, version)))
    if quote is None:
        return found
    return [one for one in found if letters(quote) in (letters(one.text), letters(one.statement))][:1]


def _add(db: Session, question: str, document: str, quote: str | None, by: str) -> StaffAnswer:
    db.lock("staff answers")
    earlier = [one for one in staff_answers.standing(db) if letters(one.question) == letters(question)]
    added = staff_answers.add(
        db, question=question, language=language_of(question), document=document, quote=quote, author=by
    )
    db.audit("staff_answer", {"id": added.id, "question": question, "document": document, "quote": quote, "by": by})
    for one in earlier:
        withdraw(db, one, by)
    return added


def _name_for(question: str) -> str:
    words = re.findall(r"[^\W_]+", question.casefold())[:6]
    return f"answers/{'-'.join(words)[:60]}-{hashlib.sha256(letters(question).encode()).hexdigest()[:6]}"
