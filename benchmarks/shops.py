"""The shops that answers are scored on. Of a real shop, the project keeps only pointers, and none of its words."""

import json
import os
import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path

from knowledge import sources
from knowledge.passages import letters
from knowledge.sources import Source
from sendback.grading import Question, read_questions


class PointingQuestion(Question):
    """Each piece of evidence is the `fingerprint` of some words of the shop's."""

    def is_answered_by(self, text: str) -> bool:
        shown = letters(text)
        sizes = {int(one.partition(":")[0]) for one in self.evidence}
        return any(fingerprint(shown[at : at + size]) in self.evidence for size in sizes for at in range(len(shown)))


def fingerprint(words: str) -> str:
    return f"{len(letters(words))}:{zlib.crc32(letters(words).encode()):08x}"


def questions_of(shop: Path) -> list[Question]:
    questions = read_questions(shop / "questions.jsonl")
    return [PointingQuestion(**vars(one)) for one in questions] if (shop / "source.json").exists() else questions


def documents_of(shop: Path) -> Iterator[Source]:
    """They lie in its folder, or in the public repository that its source.json names."""
    if not (shop / "source.json").exists():
        yield from sources.find(str(shop))
        return
    source = json.loads((shop / "source.json").read_text())
    clone = Path(os.environ.get("CLONES", "."), source["repo"].replace("/", "+"), "repo")
    if not clone.is_dir():
        raise SystemExit(f"First run: git clone https://github.com/{source['repo']} {clone}")
    for path in source["paths"]:
        content = subprocess.check_output(["git", "-C", clone, "show", f"{source['commit']}:{path}"])
        yield Source(path, "upload", content=content)
