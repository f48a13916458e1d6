"""LangChain's tools as plug-ins."""

from typing import Any, Unpack

from tools.contract import Context, Options, Tool


def from_langchain(wrapped: Any, **options: Unpack[Options]) -> Tool:
    """Make a tool of a LangChain tool. The customer supplies its arguments, and it is given no context."""
    # Not at the top, since `import sendback` is to load nothing heavy.
    from tools.slots.json_schemas import from_json_schema

    schema = wrapped.tool_call_schema
    parameters = from_json_schema(schema if isinstance(schema, dict) else schema.model_json_schema())

    async def function(_: Context, /, **arguments: Any) -> Any:
        return await wrapped.ainvoke({name: value for name, value in arguments.items() if value is not None})

    return Tool(function, wrapped.name, wrapped.description, parameters, **options)
