"""The median time of an answer at 500 and at 50,000 passages.

Embedding 50,000 sentences would take most of the run, so the large shop repeats the small one's texts, in documents of
100 passages. The repeats' vectors are scrambled: like most of a large help centre, they are searched but seldom found.
"""

import statistics
import time
from dataclasses import asdict
from pathlib import Path

import numpy as np
import typer

from benchmarks.scratch import shop_with
from knowledge import passages, readers
from knowledge.passages import Passage
from knowledge.vectors import pack
from sendback.grading import read_questions
from sendback.shop import Shop
from storage import documents
from storage.timeline import BEGINNING

SHOPS = Path(__file__).parent / "help_centres"
SIZE = 100


def main() -> None:
    files = [path for name in ("first", "second") for path in sorted(SHOPS.glob(f"{name}/*/*"))]
    files = [path for path in files if path.suffix in readers.FORMATS]
    texts = [one for path in files for one in passages.split(readers.read(path.read_bytes(), path.suffix), "en")][:500]
    questions = [case.question for path in sorted(SHOPS.glob("first/*/*.jsonl")) for case in read_questions(path)]
    for size in (500, 50_000):
        with shop_with([]) as shop:
            _fill(shop, texts, size)
            shop.answerer.answer("warm up")
            seconds = []
            for question in questions:
                started = time.perf_counter()
                shop.answerer.answer(question)
                seconds.append(time.perf_counter() - started)
        typer.echo(f"{size} passages: median {statistics.median(seconds) * 1000:.0f} ms over {len(seconds)} questions")


def _fill(shop: Shop, texts: list[Passage], size: int) -> None:
    vectors, chance = [shop.vectors.embed(text.in_context) for text in texts], np.random.default_rng(0)
    with shop.database.write() as db:
        for start in range(0, size, SIZE):
            rows = []
            for position in range(SIZE):
                at = (start + position) % len(texts)
                vector = vectors[at] if start + position < len(texts) else chance.permutation(vectors[at])
                rows.append(asdict(texts[at]) | {"position": position, "vector": pack(vector)})
            named = dict.fromkeys(("name", "title", "source", "checksum"), f"document {start}")
            dated = {"effective_from": BEGINNING, "review_by": db.now, "fetched_at": db.now, "retired": False}
            documents.add(
                db,
                named
                | dated
                | {"version": 1, "audience": "public", "language": "en", "encoder": shop.vectors.fingerprint},
                rows,
            )
    shop.library.catch_up()


if __name__ == "__main__":
    typer.run(main)
