"""The questions that found no answer, or a bad one. They are grouped, so that one new paragraph can close many."""

import hashlib
from collections.abc import Callable, Sequence

import numpy as np

from knowledge.answers import Answerer
from knowledge.encoders.encoder import Floats, unit
from knowledge.errors import IndexUnavailable
from storage import documents, questions, staff_answers
from storage.questions import Question

# The least cosine between a question and its group's centre.
ALIKE = 0.62
# Each takes as long as an answer.
TRIED_AT_ONCE = 20


def group(asked: Sequence[Question], embed: Callable[[str], Floats]) -> list[list[Question]]:
    """In the order of each group's first question, so that a new gap comes before an old one, however large."""
    groups: list[list[Question]] = []
    sums: list[Floats] = []
    for question in asked:
        vector = embed(question.question)
        likeness = [float(unit(total) @ vector) for total in sums]
        if max(likeness, default=0) >= ALIKE:
            nearest = int(np.argmax(likeness))
            groups[nearest].append(question)
            sums[nearest] = sums[nearest] + vector
        else:
            groups.append([question])
            sums.append(vector)
    return groups


def close_the_answered(answerer: Answerer, limit: int = TRIED_AT_ONCE) -> None:
    """Asks the newest gaps again, once for each change to the documents or to the staff's answers."""
    database = answerer.retriever.library.database
    with database.read() as db:
        known = documents.in_force(db, db.now, staff=False), [one.id for one in staff_answers.standing(db)]
        edition = hashlib.sha256(repr(known).encode()).hexdigest()[:16]
        gaps = questions.gaps_not_tried_on(db, edition, limit)
    for gap in gaps:
        try:
            is_answered = answerer.answers_now(gap)
        except IndexUnavailable:
            return
        with database.write() as db:
            questions.note_try(db, gap.id, edition)
            if is_answered:
                questions.close(db, gap.id)
