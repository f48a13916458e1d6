"""A plug-in's result as plain text."""

from typing import Any

MAX_CHARACTERS = 2000


def words_for(result: Any) -> str:
    if isinstance(result, dict):
        result = "\n".join(
            f"{str(key).replace('_', ' ').capitalize()}: {in_a_line(one)}" for key, one in result.items()
        )
    elif isinstance(result, list):
        result = "\n".join(f"• {in_a_line(item)}" for item in result)
    return "" if result is None else str(result)[:MAX_CHARACTERS]


def in_a_line(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{str(key).replace('_', ' ')} {in_a_line(one)}" for key, one in value.items())
    if isinstance(value, list):
        return ("; " if any(isinstance(one, dict) for one in value) else ", ").join(map(in_a_line, value))
    return str(value)
