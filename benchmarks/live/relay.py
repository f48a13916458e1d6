"""An OpenAI-compatible endpoint that writes each request to a file, and answers with one that appears beside it."""

import json
import secrets
import time
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 540


def complete(request: dict[str, Any], folder: Path) -> dict[str, Any]:
    name = f"{time.time_ns()}-{secrets.token_hex(2)}"
    (folder / f"{name}.request").write_text(json.dumps(request, ensure_ascii=False))
    reply, deadline = folder / f"{name}.reply", time.monotonic() + PATIENCE_SECONDS
    while not (reply.exists() and reply.stat().st_size):
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing answered {name}.request")
        time.sleep(0.2)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply.read_text()}}
    return {"id": name, "object": "chat.completion", "model": request["model"], "choices": [choice]}
