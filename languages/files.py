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
