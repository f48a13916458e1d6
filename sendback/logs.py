"""The service's log, which holds no personal data and no secret."""

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Where it happened and what kind it was. An exception's message can quote a customer or a URL with a key."""
        parts, error = list[str](), ei[1]
        while error is not None and len(parts) < 10:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
            error = error.__cause__ or error.__context__
        return "\nwhich followed from\n".join(parts)


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
