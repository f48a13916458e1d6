"""Commands for the shop's documents."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from sendback.cli.common import HERE, Correction, Effective, Home, Scheduled, open_shop, print_table, warn

app = typer.Typer()


@app.command()
def ingest(
    paths: Annotated[list[str], typer.Argument(help="Files, folders or URLs.")],
    home: Home = HERE,
    audience: Annotated[Literal["public", "staff"] | None, typer.Option(help="Default: as before, or public.")] = None,
    effective: Effective = None,
    correction: Correction = False,
    scheduled: Scheduled = None,
    review_by: Annotated[datetime | None, typer.Option(help="Default: in a year.")] = None,
    refresh_hours: Annotated[int | None, typer.Option(min=0, help="Fetch URLs again this often; 0 stops.")] = None,
) -> None:
    """Add or update documents: PDF, HTML, Markdown, DOCX, text, and CSV or XLSX FAQs."""
    from rich.console import Console
    from rich.progress import track

    from knowledge import sources
    from knowledge.errors import UnreadableDocument
    from knowledge.readers import FORMATS
    from knowledge.versions import Terms, standing
    from shop.rule_sets import in_shop_time
    from storage.documents import history
    from storage.errors import Clash
    from storage.timeline import Timing

    found = {path: list(sources.find(path)) for path in paths}
    failures = [f"{path}: it holds no {', '.join(FORMATS)} file." for path in paths if not found[path]]
    queue, seen, console = [source for group in found.values() for source in group], dict[str, str](), Console()
    named = [source for path in paths if not Path(path).is_dir() for source in found[path]]
    with open_shop(home) as shop:
        with shop.database.read() as db:
            timing = Timing(in_shop_time(db, effective), correction, scheduled=scheduled)
            terms = Terms(audience, timing, in_shop_time(db, review_by), refresh_hours)
        for source in track(queue, "Reading", console=console, transient=True, disable=not console.is_terminal):
            try:
                if seen.setdefault(source.name, source.location) != source.location:
                    raise UnreadableDocument(
                        f"{source.location}: {seen[source.name]} has the same name. Rename one of them."
                    )
                outcome = shop.library.ingest(source, replace(terms, is_one_of_many=source not in named))
                with shop.database.read() as db:
                    line = f"{source.name}: {outcome}, {history(db, source.name)[-1].audience}"
                    line += f": {standing(db, source.name)}" if effective or correction or scheduled else ""
                console.print(line, markup=False, highlight=False, soft_wrap=True)
            except UnreadableDocument as error:
                failures.append(str(error))
            except Clash as clash:
                failures.append(f"{source.name}: {clash}")
        for failure in failures:
            typer.secho(f"Skipped {failure}", err=True, fg="red")
        _warn_of_languages(shop.library.set_aside())
        shop.library.catch_up()
    raise typer.Exit(1 if failures else 0)


@app.command("documents")
def list_documents(home: Home = HERE) -> None:
    """List the documents and their versions. Times are the shop's."""
    from knowledge.document_languages import StoredLanguages
    from knowledge.families import families_of
    from storage.timeline import start_in_words

    with open_shop(home) as shop, shop.database.read() as db:
        languages = StoredLanguages(families_of(shop.settings.languages)[-1])
        versions, now, set_aside = languages.states(db), db.now, languages.set_aside(db)
        zone = shop.database.zone()
    rows: list[list[object]] = []
    for one, state in versions:
        start = start_in_words(one.effective_from, zone)
        is_overdue = state == "current" and one.review_by < now
        review = f"{one.review_by.astimezone(zone):%Y-%m-%d}{' (overdue)' if is_overdue else ''}"
        rows.append([one.name, one.version, state, one.audience, one.language, start, review, one.size])
    print_table(["Document", "Version", "State", "Audience", "Language", "From", "Review by", "Passages"], rows)
    _warn_of_languages(set_aside)


@app.command()
def retire(name: str, home: Home = HERE) -> None:
    """Stop serving a document, in every version."""
    from knowledge import versions

    with open_shop(home) as shop, shop.database.write() as db:
        versions.retire(db, name)
    typer.echo(f"{name} is retired.")


@app.command()
def gaps(home: Home = HERE, limit: Annotated[int, typer.Option(min=1)] = 50) -> None:
    """List the latest questions that found no answer or a bad one, and still have none."""
    from knowledge.gaps import close_the_answered
    from storage import questions

    with open_shop(home) as shop:
        close_the_answered(shop.answerer, limit)
        with shop.database.read() as db:
            zone, found = shop.database.zone(), questions.gaps(db, limit)
    print_table(
        ["Asked", "Question"], [[f"{one.asked_at.astimezone(zone):%Y-%m-%d %H:%M}", one.question] for one in found]
    )


@app.command()
def reindex(home: Home = HERE) -> None:
    """Rebuild the index from the database."""
    with open_shop(home) as shop:
        shop.index.clear()
        shop.library.catch_up()
    typer.echo("The index is rebuilt.")


@app.command()
def ask(
    question: str,
    home: Home = HERE,
    staff: Annotated[bool, typer.Option("--staff", help="Search staff documents too.")] = False,
) -> None:
    """Answer a question, and show what was retrieved and why it was answered or declined."""
    with open_shop(home) as shop:
        answer = shop.answerer.answer(question, staff=staff)
        _warn_of_languages(shop.library.set_aside())
    if not answer.finding.hits:
        warn("Declined: there are no documents to search. Add some with `sendback ingest`.")
        return
    rows: list[list[object]] = [[f"{hit.chance:.2f}", hit.passage.in_context] for hit in answer.finding.hits[:5]]
    print_table(["Chance", "Passage"], rows)
    verdict = "Answered" if answer.answered else "Not sure" if answer.closest else "Declined"
    typer.echo(f"\n{verdict}: the local models' confidence is {answer.finding.confidence:.2f}.")
    if answer.answered:
        typer.echo("\n".join(["", answer.text, "", *(f"Source: {citation.place}" for citation in answer.citations)]))
    elif answer.closest:
        typer.echo(f"Closest: {answer.closest.place}")


def _warn_of_languages(set_aside: dict[str, str]) -> None:
    for warning in set_aside.values():
        typer.secho(warning, err=True, fg="yellow")
