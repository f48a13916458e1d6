"""Gives the sample shop a file of staff answers, and asks each in other words, and with near misses."""

import json
from collections import Counter
from pathlib import Path

import typer

from benchmarks.scratch import shop_with
from knowledge import sources, staff_answers
from sendback import folders


def main(answers: Path) -> None:
    rows, served, asked = list(map(json.loads, answers.open())), Counter[str](), Counter[str]()
    with shop_with(sources.find(str(Path(folders.__file__).parent / "sample" / "documents"))) as shop:
        names = [staff_answers.write(shop.library, row["question"], row["answer"], "staff").document for row in rows]
        for name, row in zip(names, rows, strict=True):
            for kind, question in ((its, one) for its in ("same", "other") for one in row[its]):
                cited = {one.document for one in shop.answerer.answer(question).citations}
                asked[kind] += 1
                served[kind] += name in cited
    typer.echo(f"served for {served['same']} of {asked['same']} other wordings")
    typer.echo(f"served for {served['other']} of {asked['other']} near misses")


if __name__ == "__main__":
    typer.run(main)
