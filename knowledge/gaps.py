"""Groups the questions that found no answer, so that one new paragraph can close many."""

from collections.abc import Callable, Sequence

import numpy as np

from knowledge.encoders.encoder import Floats, unit
from storage.questions import Question

# The least cosine between a question and its group's centre.
ALIKE = 0.62


def group(questions: Sequence[Question], embed: Callable[[str], Floats]) -> list[list[Question]]:
    """Largest first."""
    groups: list[list[Question]] = []
    sums: list[Floats] = []
    for question in questions:
        vector = embed(question.question)
        likeness = [float(unit(total) @ vector) for total in sums]
        if max(likeness, default=0) >= ALIKE:
            nearest = int(np.argmax(likeness))
            groups[nearest].append(question)
            sums[nearest] = sums[nearest] + vector
        else:
            groups.append([question])
            sums.append(vector)
    return sorted(groups, key=len, reverse=True)
