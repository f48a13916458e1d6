"""The public surface, as data. After adding to it, run `python -m tests.surface.snapshot` and read the diff."""

import inspect
import json
from pathlib import Path
from unittest.mock import Mock

import typer
from langgraph.graph import END

import sendback
from agent.graph import ROUTES
from api.app import create_app
from integrations.order_files import native
from integrations.order_files.options import Options
from languages.files import replies
from policies.rules import Rules
from sendback import connections, http, testing
from sendback.cli.main import app
from sendback.scripts import Script
from sendback.settings import Environment, Profile
from tests.helpers import variables
from tools import contract
from tools.plugins import declared, mcp_servers

HERE = Path(__file__).parent
FORMATS = {
    "sendback.yaml": Profile,
    "rules.yaml": Rules,
    "columns.yaml": Options,
    "connections.yaml": connections.File,
    "orders.json": native.File,
    "plugins: HTTP": declared.Declared,
    "plugins: MCP": mcp_servers.Declared,
    "scripts": Script,
}


def commands(command, path="sendback"):
    if hasattr(command, "commands"):
        return [line for name, inner in sorted(command.commands.items()) for line in commands(inner, f"{path} {name}")]
    return [" ".join([path, *(one.opts[0] if one.opts[0][0] == "-" else one.name.upper() for one in command.params)])]


def python():
    names = {f"sendback.{name}": getattr(sendback, name) for name in sendback.__all__}
    names |= {
        "sendback.http.send": http.send,
        "sendback.testing.load": testing.load,
        "sendback.testing.run": testing.run,
    }
    surface = {
        name: [] if inspect.isclass(one) and issubclass(one, Exception) else list(inspect.signature(one).parameters)
        for name, one in names.items()
    }
    surface["sendback.Context"] = sorted(
        name for name in {*dir(contract.Context), *contract.Context.__annotations__} if name[0] != "_" and name != "db"
    )
    return surface | {"tool options": list(contract.Options.__annotations__)}


def diagram() -> str:
    """The routes in Mermaid, for the manual. Most nodes may also ask a question, which leads to `respond`."""
    routes = [(node.__name__, target) for node, targets in ROUTES.items() for target in targets]
    shown = [(node, to) for node, to in routes if to != END and (to != "respond" or node in ("confirm", "hand_off"))]
    return "flowchart TD\n" + "".join(f"    {node} --> {to}\n" for node, to in shown)


def take():
    names = {
        "commands": commands(typer.main.get_command(app)),
        "environment": [f"SENDBACK_{name.upper()}" for name in ("home", *Environment.model_fields)],
        "python": python(),
        "replies": {key: " ".join(sorted(variables(text))) for key, text in replies("en").items()},
    }
    formats = {name: model.model_json_schema() for name, model in FORMATS.items()}
    openapi = create_app(Mock()).openapi()
    return {"names": names, "formats": formats, "openapi": openapi | {"info": {"title": openapi["info"]["title"]}}}


if __name__ == "__main__":
    for name, surface in take().items():
        (HERE / f"{name}.json").write_text(json.dumps(surface, indent=1, ensure_ascii=False) + "\n", "utf-8")
