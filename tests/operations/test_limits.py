"""Past a limit, a clear refusal, in little memory."""

import io
import subprocess
import sys
import zipfile

import pytest

from shop.errors import ShopError
from tests.helpers import Chat

READ = """
import resource, sys
from datetime import UTC
from pathlib import Path
from integrations.order_files import native_files
from integrations.order_files import tables
from integrations.order_files.options import Options
from knowledge import readers
from storage.files import BadFile
from storage.yaml_files import parse_yaml

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 400 * 2**20,) * 2)
for path in sorted(Path(sys.argv[1]).iterdir()):
    try:
        if path.suffix == ".yaml":
            parse_yaml(path.read_text(), dict)
        elif path.suffix == ".json":
            native_files.read_whole(path.read_text())
        elif path.suffix == ".csv":
            list(tables.read(path.open("rb"), Options(), UTC, lambda *_: None, []))
        else:
            readers.read(path.read_bytes(), path.suffix)
    except BadFile as error:
        print(path.name, error)
"""


def bomb():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(60 * 2**20))
    return out.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
def test_oversized_and_overnested_files_are_refused_under_a_memory_cap(tmp_path):
    header = "Order,Date,Currency,Email,Item,Qty,Price\n"
    files = {
        "aliases.yaml": (
            "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12)),
            "values",
        ),
        "loop.yaml": ("a: &a [*a]", "nests"),
        "deep.yaml": ("a: " + "[" * 5000, "nests"),
        "deep.json": ("[" * 100_000, "nests"),
        "long.md": ("word " * 2**21, "MB of text"),
        "line.csv": ("x" * 2**22, "a line of over"),
        "order.csv": (header + "1,2026-01-01,USD,a@example.com,Cap,1,1\n" * 3000, "more than 2500 rows"),
        "bomb.docx": (bomb(), "unpacks to more"),
        "bomb.xlsx": (bomb(), "unpacks to more"),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    said = dict(
        line.split(" ", 1)
        for line in subprocess.check_output([sys.executable, "-c", READ, tmp_path], text=True).splitlines()
    )
    assert [name for name, (_, words) in files.items() if words not in said.get(name, "")] == []


def test_a_conversation_has_an_end(shop, monkeypatch):
    monkeypatch.setattr("agent.conversation.MAX_TURNS", 2)
    chat = Chat(shop)
    first = chat.say("hello", id="1")
    with pytest.raises(ShopError, match="start a new one"):
        chat.say("hello", "hello")
    assert chat.say("hello", id="1") == first
