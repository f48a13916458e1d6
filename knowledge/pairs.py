"""A question and a passage as the close reader's one text.

Training imports this too, from an environment that has none of Sendback's other dependencies.
"""

from collections.abc import Callable

# Of the question, and of the passage.
MOST_TOKENS = 80


def paired(
    question: str, passage: str, pieces_of: Callable[[str], list[int]], marks: tuple[int, int]
) -> tuple[list[int], int]:
    """The token ids, and how many of them are the question's."""
    start, end = marks
    asked = [start, *pieces_of(question)[:MOST_TOKENS], end]
    return [*asked, end, *pieces_of(passage)[:MOST_TOKENS], end], len(asked)
