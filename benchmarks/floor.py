"""The least that a turn can cost on this stack: FastAPI, an empty graph of the same shape, and one commit."""

import os
import secrets
from typing import Any

from fastapi import FastAPI
from langgraph.graph import END
from langgraph.types import Command
from pydantic import BaseModel
from sqlalchemy import insert

from agent import graph
from storage.database import Database
from storage.tables import webhooks

# The way that a turn takes to a return's proposal.
PATH = ("interpret", "apply", "identify", "collect", "plan", "confirm", "respond", END)


class Sent(BaseModel):
    id: str
    text: str


def create() -> FastAPI:
    app, database = FastAPI(), Database(os.environ["FLOOR_DATABASE_URL"], b"floor")
    database.migrate(create=True)
    empty = graph.build(lambda node: lambda _: Command(goto=PATH[PATH.index(node.__name__) + 1]))

    @app.get("/readyz")
    def ready() -> None:
        return None

    @app.post("/v1/conversations")
    def open_conversation() -> dict[str, str]:
        return {"id": "floor", "token": "floor"}

    @app.post("/v1/conversations/floor/messages")
    def turn(body: Sent) -> dict[str, str]:
        state: Any = {"turn": None}
        empty.invoke(state)
        with database.write() as db:
            db.execute(
                insert(webhooks), {"id": secrets.token_hex(12), "body": body.text, "created_at": db.now, "attempts": 0}
            )
        return {"text": body.text}

    return app
