"""An HTTP call for tools, which is retried only when that can't repeat an effect."""

from typing import Any

import httpx

from integrations import retries
from tools.contract import NotDone


def send(
    method: str, url: str, *, repeatable: bool | None = None, seconds: float = 8, **request: Any
) -> httpx.Response:
    """As `integrations.retries.send`, but raises NotDone if the request surely had no effect."""
    try:
        return retries.send(method, url, repeatable=repeatable, seconds=seconds, **request)
    except retries.NotSent as error:
        raise NotDone(str(error)) from None
