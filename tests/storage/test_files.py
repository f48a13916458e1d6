import io
import tracemalloc

import pytest

from storage.files import BadFile, decode
from storage.sheets import sheets

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def rows_of(file):
    return (cells for sheet in sheets(file) for _, cells in sheet)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        *("name: Café", "Fee: £5", "Fee: 5 €\n", "It’s 30 days.", "“Final sale”", "Größe,Menge", "plain: text", ""),
        *('<meta charset="utf-8">Café', '<meta charset="windows-1252">Café', "a +AGE- ~{ b"),
    ],
)
def test_a_short_text_reads_the_same_however_it_is_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS[:-1])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_text_in_other_scripts(encoding, shift):
    text = "x" * shift + "Item,Qty\n" + "茶碗 😀 Łódź чашка,1\n" * 20_000
    assert decode(text.encode(encoding)) == text


def test_the_mark_that_ends_an_old_file_is_dropped():
    assert decode("name: Café\r\n\x1a".encode("cp1252")) == "name: Café\n"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_large_table_whose_only_accent_is_at_its_end(tmp_path, encoding):
    (path := tmp_path / "large.csv").write_text(f"Cap,{'x' * 1000}\n" * 20_000 + "Café table,2\n", encoding)
    decode("Café".encode("cp1252"))  # loads the library's tables, which don't grow with the file
    tracemalloc.start()
    with path.open("rb") as file:
        others = [row for row in rows_of(file) if row[0] != "Cap"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert others == [["Café table", "2"]]
    assert peak < 8 * 2**20


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "a,b\n".encode("utf-32"), "é,b\n".encode() * 100_000 + b"\xff,\x81\n"],
    ids=["picture", "utf-32", "mixed"],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        decode(data)
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        list(rows_of(io.BytesIO(data)))
