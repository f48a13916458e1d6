"""Scores answers on a folder of shops, each with its documents and questions.jsonl."""

from collections import Counter
from pathlib import Path

import typer

from benchmarks.scratch import shop_with
from sendback.grading import grade, read_questions, summarise


def main(folder: Path) -> None:
    tally = Counter[str]()
    for questions in sorted(folder.glob("*/questions.jsonl")):
        with shop_with([questions.parent]) as shop:
            tally.update(grade(case, shop.answerer.answer(case.question)) for case in read_questions(questions))
    typer.echo(summarise(tally)[1])


if __name__ == "__main__":
    typer.run(main)
