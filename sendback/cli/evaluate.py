"""Commands that check a shop against its own questions and conversations."""

from pathlib import Path
from typing import Annotated

import typer

from sendback.cli.common import HERE, Home, open_shop

app = typer.Typer()
evaluations = typer.Typer(help="Score the shop on your own cases.", no_args_is_help=True)
app.add_typer(evaluations, name="eval")


@evaluations.command()
def answers(
    file: Path,
    home: Home = HERE,
    least: Annotated[float, typer.Option("--min", help="Exit with 1 below this score.")] = 0,
) -> None:
    """Score answers on a JSON Lines file of {"question": …, "evidence": [words that a right answer holds]}."""
    from collections import Counter

    from sendback.grading import grade, read_questions, summarise

    cases, tally = read_questions(file), Counter[str]()
    with open_shop(home) as shop:
        for case in cases:
            outcome = grade(case, shop.answerer.answer(case.question))
            tally[outcome] += 1
            if outcome not in ("right", "declined"):
                typer.echo(f"{outcome}: {case.question}")
    score, summary = summarise(tally)
    typer.echo(summary)
    raise typer.Exit(0 if score >= least else 1)


@app.command()
def test(
    file: Path,
    home: Home = HERE,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every transcript.")] = False,
) -> None:
    """Play scripted conversations against the shop's rules.yaml and documents, in a scratch copy of the shop."""
    from sendback import scripts
    from sendback.settings import read_yaml

    cases, failed = read_yaml(file, list[scripts.Script]), 0
    with open_shop(home) as live, scripts.rehearsal(live) as shop:
        for script in cases:
            result = scripts.play(shop, script)
            failed += result.failure is not None
            typer.echo(f"FAIL {script.id}: {result.failure}" if result.failure else f"ok   {script.id}")
            for said, reply in result.transcript if result.failure or verbose else ():
                typer.echo(f"     > {said}\n     < [{reply.awaiting}] " + reply.text.replace("\n", "\n       "))
    typer.echo(f"{len(cases) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
