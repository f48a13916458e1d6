"""Recall on a corpus far from shops: corpus.jsonl of {id, text}, and queries.jsonl of {question, relevant}."""

import json
import tempfile
from pathlib import Path

import typer

from benchmarks.scratch import shop_with
from knowledge import sources
from storage import documents


def main(folder: Path) -> None:
    corpus, queries = (
        [json.loads(line) for line in (folder / f"{name}.jsonl").open()] for name in ("corpus", "queries")
    )
    with tempfile.TemporaryDirectory() as scratch:
        for text in corpus:
            Path(scratch, f"{text['id']}.md").write_text(text["text"])
        with shop_with(sources.find(scratch)) as shop:
            with shop.database.read() as db:
                names = {one.id: one.name.removesuffix(".md") for one in documents.history(db)}
            ranks = []
            for query in queries:
                hits = shop.answerer.retriever.search(query["question"], "en").hits
                found = list(dict.fromkeys(names[hit.version] for hit in hits))
                ranks.append(min((found.index(one) for one in query["relevant"] if one in found), default=len(corpus)))
    typer.echo(", ".join(f"recall@{k} {sum(rank < k for rank in ranks) / len(ranks):.3f}" for k in (1, 5, 10)))


if __name__ == "__main__":
    typer.run(main)
