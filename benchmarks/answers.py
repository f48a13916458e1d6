"""Scores answers on a folder of shops, each with its documents and questions.jsonl."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.scratch import shop_with
from benchmarks.shops import documents_of, questions_of
from sendback.grading import grade, summarise


def main(
    folder: Path,
    at_once: Annotated[int, typer.Option(help="Questions in flight, for a slow chat model.")] = 1,
    verbose: bool = False,
) -> None:
    tally, worded, linked = Counter[str](), 0, 0
    for path in sorted(folder.glob("*/questions.jsonl")):
        cases = questions_of(path.parent)
        with shop_with(documents_of(path.parent)) as shop, ThreadPoolExecutor(at_once) as threads:
            answers = list(threads.map(shop.answerer.answer, [case.question for case in cases]))
        for case, answer in zip(cases, answers, strict=True):
            tally[outcome := grade(case, answer)] += 1
            worded += answer.answered and not answer.text.startswith("“")
            linked += bool(outcome == "missed" and answer.closest and case.is_answered_by(answer.closest.quote))
            if verbose:
                typer.echo(f"{outcome} {answer.finding.confidence:.2f}: {case.question} {answer.text!r}")
    typer.echo(summarise(tally)[1])
    typer.echo(f"{linked} of the missed got a link to the answer; {worded} answers were in a chat model's words")


if __name__ == "__main__":
    typer.run(main)
