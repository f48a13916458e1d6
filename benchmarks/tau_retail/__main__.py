"""Serve the shop, play a task's customer, and grade the result: `python -m benchmarks.tau_retail --help`."""

import json
import secrets
from pathlib import Path
from typing import Annotated, Any

import httpx
import typer

# Each command imports what it needs, because `say` runs once a message.
app = typer.Typer(no_args_is_help=True, add_completion=False)
Data = Annotated[Path, typer.Option(envvar="TAU_DATA", help="The folder with db.json, tasks.json and policy.md.")]
Home = Annotated[Path, typer.Option(envvar="TAU_HOME", help="Where the shop is kept.")]
Port = Annotated[int, typer.Option(envvar="TAU_PORT")]


@app.command()
def serve(data: Data, home: Home, port: Port = 8100) -> None:
    """Load the shop, the first time, and serve it."""
    from benchmarks.tau_retail import shop as retail
    from sendback import server
    from sendback.shop import Shop

    if not home.exists():
        retail.create(data, home)
    with Shop(home) as shop:
        server.serve(shop, "127.0.0.1", port)


@app.command()
def start(task: str, data: Data, home: Home, port: Port = 8100) -> None:
    """Undo every earlier task's writes, open a conversation, and print the customer's instructions."""
    from sqlalchemy import delete, update

    from sendback.shop import Shop
    from storage import tables

    with Shop(home) as shop, shop.database.write() as db:
        db.execute(delete(tables.returns))
        db.execute(update(tables.orders).values(cancelled_at=None))
    opened = httpx.post(f"http://127.0.0.1:{port}/v1/conversations", json={}, trust_env=False).raise_for_status()
    (home / f"task-{task}.json").write_text(opened.text)
    instructions = _tasks(data)[task]["user_scenario"]["instructions"]
    typer.echo("\n".join(f"{name}: {text}" for name, text in instructions.items() if text and name != "domain"))


@app.command()
def say(task: str, text: str, home: Home, port: Port = 8100) -> None:
    """Send the customer's next message and print the reply."""
    chat = json.loads((home / f"task-{task}.json").read_text())
    reply = httpx.post(
        f"http://127.0.0.1:{port}/v1/conversations/{chat['id']}/messages",
        json={"id": secrets.token_hex(8), "text": text},
        headers={"Authorization": f"Bearer {chat['token']}"},
        timeout=60,
        trust_env=False,
    )
    typer.echo(reply.raise_for_status().json()["text"])


@app.command()
def grade(data: Data, home: Home, verbose: bool = False) -> None:
    """Grade every task that has been played."""
    from benchmarks.tau_retail import grade as grading
    from sendback.shop import Shop
    from storage import actions, conversations

    db, right, complete, played = json.loads((data / "db.json").read_text()), 0, 0, 0
    with Shop(home) as shop, shop.database.read() as session:
        for number, task in _tasks(data).items():
            if not (file := home / f"task-{number}.json").exists():
                continue
            conversation = json.loads(file.read_text())["id"]
            transcript = [turn for turn in conversations.transcript(session, conversation) if turn["reply"]]
            wanted, found = (
                grading.expected(task, db),
                grading.written(actions.of_conversation(session, conversation), db),
            )
            unsaid = grading.unsaid(task, [turn["reply"]["text"] for turn in transcript])
            played, right, complete = played + 1, right + (wanted == found), complete + (wanted == found and not unsaid)
            verdict = "right writes" if wanted == found else f"expected {wanted}, found {found}"
            typer.echo(f"task {number}, {len(transcript)} turns: {verdict}{f'; never said {unsaid}' if unsaid else ''}")
            for turn in transcript if verbose else ():
                typer.echo(f"  > {turn['text']}\n  < {' / '.join(filter(None, turn['reply']['text'].splitlines()))}")
    typer.echo(f"{right}/{played} with the right writes; {complete}/{played} also said every expected fact")


def _tasks(data: Path) -> dict[str, Any]:
    return {task["id"]: task for task in json.loads((data / "tasks.json").read_text())}


app()
