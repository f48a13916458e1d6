"""An HTTP call declared in YAML. A customer's values are encoded, so they can't change its host, path or headers."""

import logging
import re
from collections.abc import Mapping
from functools import reduce
from typing import Any, Literal
from urllib.parse import quote

import httpx
from pydantic import Field

from tools.contract import Context, NotDone, Refusal, Started, Tool
from tools.plugins import calls, templates
from tools.plugins.results import in_a_line
from tools.plugins.templates import PLACEHOLDER, Behaviour, Strict
from tools.slots.json_schemas import from_json_schema

log = logging.getLogger(__name__)
SCHEMAS = {"text": "string", "number": "number", "whole_number": "integer", "date": "string", "yes_no": "boolean"}


class Argument(Strict):
    type: Literal["text", "number", "whole_number", "date", "yes_no"] = "text"
    question: str | None = None
    choices: list[str] | None = None
    pattern: str | None = None
    minimum: float | None = None
    maximum: float | None = None

    def json_schema(self) -> dict[str, Any]:
        schema = self.model_dump() | {"type": SCHEMAS[self.type], "format": self.type, "enum": self.choices}
        return {key: value for key, value in (schema | {"description": self.question}).items() if value is not None}


class Call(Strict):
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    url: str
    query: dict[str, Any] = {}
    headers: dict[str, str] = {}
    body: Any = Field(default=None, alias="json")


class Declared(Behaviour):
    name: str
    description: str
    arguments: dict[str, Argument] = {}
    request: Call
    reply: str = ""
    # What to tell the customer for each status that means no.
    refusals: dict[int, str] = {}
    idempotency_header: str | None = None
    look_up: Call | None = None


def build(declared: Declared, environ: Mapping[str, str]) -> Tool:
    names = templates.KNOWN[declared.needs] | declared.arguments.keys()
    for call in filter(None, (declared.request, declared.look_up)):
        templates.check(call.model_dump(), names, environ)
        before_any_value = re.split(r"(?<!\$)\{", call.url)[0]
        if not re.match(
            r"https?://[^/?#]+/" if before_any_value != call.url else "https?://.",
            templates.fill(before_any_value, {}, environ),
        ):
            raise ValueError("a url must start with http:// or https://, and only the environment may supply its host")
    if strays := [
        name
        for _, name in PLACEHOLDER.findall(declared.reply)
        if name not in names and name.split(".")[0] != "response"
    ]:
        raise ValueError(
            f"the reply can use the arguments and {{response.FIELD}}, but not {strays[0] or 'the environment'}"
        )

    def send(call: Call, context: Context, values: dict[str, Any], *, repeatable: bool) -> httpx.Response:
        url, main = (httpx.URL(templates.fill(one.url, values, environ, _segment)) for one in (call, declared.request))
        url = url.copy_merge_params(templates.fill(call.query, values, environ))
        # A look-up on the same host needs the same credentials.
        is_same_host = (url.scheme, url.netloc) == (main.scheme, main.netloc)
        given = call.headers or (declared.request.headers if is_same_host else {})
        headers = templates.fill(given, values, environ, lambda value: quote(value, safe="@"))
        headers |= {declared.idempotency_header: context.idempotency_key} if declared.idempotency_header else {}
        body = templates.fill(call.body, values, environ)
        return calls.send(
            call.method, str(url), repeatable=repeatable, seconds=declared.timeout * 0.9, headers=headers, json=body
        )

    def function(context: Context, /, **arguments: Any) -> str | Started:
        values = templates.values_of(context, declared.needs, arguments)
        response = send(
            declared.request, context, values, repeatable=bool(declared.idempotency_header) or not declared.writes
        )
        if response.status_code in declared.refusals:
            raise Refusal(declared.refusals[response.status_code])
        if not response.is_success:
            # A redirect can follow an effect; a client error can't.
            raise (NotDone if response.is_client_error else httpx.HTTPError)(
                f"the backend answered {response.status_code}"
            )
        reply = _reply(declared.reply, values, response)
        return Started(context.idempotency_key, reply) if response.status_code == 202 and declared.writes else reply

    def look_up(context: Context, /, **arguments: Any) -> str | None:
        values = templates.values_of(context, declared.needs, arguments)
        response = send(declared.look_up or declared.request, context, values, repeatable=True)
        is_found = response.is_success and response.text.strip() not in ("", "[]", "{}", "null")
        return _reply(declared.reply, values, response) if is_found else None

    schema = {name: argument.json_schema() for name, argument in declared.arguments.items()}
    return Tool(
        function,
        declared.name,
        declared.description,
        from_json_schema({"properties": schema, "required": list(schema)}),
        idempotent=bool(declared.idempotency_header),
        look_up=look_up if declared.look_up else None,
        **declared.options(),
    )


def _segment(value: str) -> str:
    if not value.strip("."):
        raise Refusal("That value can't be used.")  # ".." would climb the path, however it is encoded
    return quote(value, safe="")


def _reply(template: str, values: dict[str, Any], response: httpx.Response) -> str:
    """The call has happened, so wording it mustn't fail. Without one of its fields, the plain default is used."""
    try:
        body = response.json()
    except ValueError:
        body = response.text

    def step(node: Any, name: str) -> Any:
        if isinstance(node, list) and name.isdecimal():
            return node[int(name)] if int(name) < len(node) else None
        if isinstance(node, list):
            return [step(member, name) for member in node]
        return node.get(name) if isinstance(node, dict) else None

    paths = [name for _, name in PLACEHOLDER.findall(template) if name not in values]
    found = {path: reduce(step, path.split(".")[1:], body) for path in paths}
    if missing := [path for path, value in found.items() if value is None]:
        log.warning("The backend's response has no %s, so the tool's reply wasn't used", missing[0])
        return ""
    return str(
        templates.fill(
            template, values | {path: in_a_line(value) for path, value in found.items()}, {}, lambda value: value
        )
    )
