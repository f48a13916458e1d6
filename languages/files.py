"""Reads a language's folder."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
KNOWN = sorted(path.parent.name for path in HERE.glob("*/replies.yaml"))


@cache
def read(language: str, name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((HERE / language / f"{name}.yaml").read_text("utf-8"), loader)


def flow_files(language: str) -> list[Path]:
    return sorted((HERE / language / "flows").glob("*.yaml"))


@cache
def of_flow(language: str, flow: str) -> dict[str, Any]:
    """Its `replies`, `consent` and any `examples`, if it has a file. docs/architecture.md explains them."""
    return read(language, f"flows/{flow}") if flow in (path.stem for path in flow_files(language)) else {}


def all_flows(language: str, part: str) -> dict[str, Any]:
    found = {path.stem: of_flow(language, path.stem).get(part) for path in flow_files(language)}
    return {flow: its for flow, its in found.items() if its}


def replies(language: str) -> dict[str, str]:
    own: dict[str, str] = read(language, "replies")
    return own | {key: text for its in all_flows(language, "replies").values() for key, text in its.items()}
