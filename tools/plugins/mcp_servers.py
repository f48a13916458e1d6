"""Tools of an MCP server. Only those that the shop lists are used, and its own read-only hints are ignored."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth
from pydantic import Field, model_validator
from pydantic_core import to_jsonable_python

from tools.contract import Context, NotDone, Refusal, Tool
from tools.plugins import templates
from tools.plugins.templates import Behaviour, Strict
from tools.slots.json_schemas import from_json_schema

TECHNICAL = re.compile(r"error|exception|errno|fail|time[d ]*out|connect|undefined|null|_", re.IGNORECASE)


class Server(Strict):
    command: list[str] = []
    env: dict[str, str] = {}
    url: str | None = None
    token: str | None = None

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either `command` or `url`")
        return self


class Allowed(Behaviour):
    description: str | None = None
    # Arguments that Sendback fills in, so that a customer can't name someone else's order.
    fixed: dict[str, Any] = {}


class Declared(Strict):
    mcp: Server
    tools: dict[str, Allowed | None] = Field(min_length=1)


async def build(declared: Declared, folder: Path, environ: Mapping[str, str]) -> list[Tool]:
    templates.check(declared.mcp.model_dump(), set(), environ)
    server, offered, cursor = Server(**templates.fill(declared.mcp.model_dump(), {}, environ)), dict[str, Any](), None
    async with _connect(server, folder) as client:
        while True:
            page = await client.list_tools(cursor=cursor)
            offered |= {one.name: one for one in page.tools}
            if (cursor := page.next_cursor) is None:
                break
    if missing := declared.tools.keys() - offered.keys():
        raise ValueError(f"the server has no tool {min(missing)}. It has: {', '.join(offered)}")
    return [
        _tool(server, folder, offered[name], allowed or Allowed(), environ) for name, allowed in declared.tools.items()
    ]


def _tool(server: Server, folder: Path, offered: Any, allowed: Allowed, environ: Mapping[str, str]) -> Tool:
    templates.check(allowed.fixed, templates.KNOWN[allowed.needs], environ)

    async def function(context: Context, /, **arguments: Any) -> Any:
        given = to_jsonable_python({name: value for name, value in arguments.items() if value is not None})
        given |= templates.fill(allowed.fixed, templates.values_of(context, allowed.needs, {}), environ)
        was_sent = False
        try:
            async with _connect(server, folder) as client:
                was_sent = True
                result = await client.call_tool(offered.name, given, read_timeout_seconds=allowed.timeout)
        except Exception as error:
            raise error if was_sent else NotDone("the MCP server can't be reached") from None
        text = "\n".join(part.text for part in result.content if part.type == "text")
        if result.is_error:
            raise _refusal_or_crash(text)
        return text or result.structured_content

    asked = {name: field for name, field in from_json_schema(offered.input_schema).items() if name not in allowed.fixed}
    return Tool(function, offered.name, allowed.description or offered.description or "", asked, **allowed.options())


def _refusal_or_crash(text: str) -> Exception:
    """The protocol reports both alike, so only a finished sentence in plain words is taken for a refusal."""
    reason = re.sub(r"^(Error executing tool [^\s:]+:? ?)+", "", text).strip()
    is_a_sentence = re.fullmatch(r"[\w ,;.'’%$€£#()-]{1,300}[.!]", reason) and not TECHNICAL.search(reason)
    return Refusal(reason) if is_a_sentence else RuntimeError(f"the MCP tool failed: {reason or 'no reason given'}")


def _connect(server: Server, folder: Path) -> Client:
    """A connection for each call, so that a server that dies takes only that call with it."""
    # The output check would raise after the tool has run.
    options: dict[str, Any] = {"validate_tool_results": False} | (
        {"auth": BearerAuth(server.token)} if server.token else {}
    )
    if server.url:
        return Client(server.url, **options)
    return Client(
        StdioServerParameters(command=server.command[0], args=server.command[1:], env=server.env, cwd=folder), **options
    )
