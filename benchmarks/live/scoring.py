"""Adds up a round's labels, and grades its τ²-bench tasks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.live.customers import TAU
from benchmarks.tau_retail import grade
from benchmarks.tau_retail import shop as retail
from sendback.shop import Shop
from storage import actions, conversations

LABELS = ("sensible", "flawed", "senseless", "unconsented")


def turns(home: Path) -> Iterator[str]:
    played = [
        one
        for file in (home / "transcripts").iterdir()
        for one in re.findall(r"^--- (\S+) (\d+)$", file.read_text(), re.M)
    ]
    lines = [line.split() for file in (home / "labels").iterdir() for line in file.read_text().splitlines()]
    labels = {(words[0], words[1]): words[2] for words in lines if len(words) > 2 and words[2] in LABELS}
    groups = defaultdict[str, list[tuple[str, str]]](list)
    for customer, turn in sorted(played):
        for group in (customer.partition("-")[0], *(["all English"] if customer.startswith((TAU, "en")) else [])):
            groups[group].append((customer, turn))
    for group, its in groups.items():
        counts = Counter(labels.get(one, "unlabelled") for one in its)
        shares = ", ".join(f"{count} {label} ({count / len(its):.1%})" for label, count in counts.most_common())
        yield f"{group}: {len({customer for customer, _ in its})} customers, {len(its)} turns: {shares}"


def tasks(home: Path, tau_data: Path) -> Iterator[str]:
    passed, played = 0, sorted((home / "played").glob(f"{TAU}-*"))
    for folder in played:
        conversation = (folder / "conversation").read_text()
        with Shop(folder) as shop, shop.database.read() as db:
            replies = [one["reply"]["text"] for one in conversations.transcript(db, conversation) if one["reply"]]
            done = actions.of_conversation(db, conversation)
        task = retail.tasks(tau_data)[folder.name.partition("-")[2]]
        faults = grade.differences(task, done, replies, retail.database(tau_data))
        passed += not faults
        yield from (f"{folder.name}: {fault}" for fault in faults)
    if played:
        yield f"τ²-bench retail: {passed} of {len(played)} tasks pass"
