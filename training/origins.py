"""What a trained file was made from. It is stored in the file's own metadata."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from knowledge.encoders.hub import PINS


def origin(base: str, data: Sequence[Path]) -> dict[str, str]:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(data))).hexdigest()
    return {"base": base, "revision": PINS[base]["revision"], "data_sha256": digest}
