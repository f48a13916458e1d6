from datetime import timedelta

import pytest

from knowledge import sources, versions
from knowledge.errors import IndexUnavailable, UnreadableDocument
from knowledge.versions import Terms
from sendback import folders
from sendback.shop import Shop
from storage import documents, tables
from tests.helpers import JACKET, Chat, ingest, rows, wait
from tests.servers import free_port, http_server

QUESTION = "How long do I have to return something?"


def policy(days):
    return f"# Returns\n\nYou can return any item within {days} days of delivery."


def answer(shop, **options):
    return shop.answerer.answer(QUESTION, **options).text


def test_an_update_changes_the_next_answer_in_another_worker(indexed):
    assert [ingest(indexed, "returns.md", policy(30)) for _ in range(2)] == ["added", "unchanged"]
    with Shop(indexed.settings.home) as worker:
        worker.settings = indexed.settings
        assert "30 days" in answer(worker)
        assert ingest(indexed, "returns.md", policy(14)) == "updated"
        assert "14 days" in answer(worker) and "30" not in answer(worker)


def test_an_earlier_order_gets_the_version_of_its_day_unless_that_was_a_mistake(indexed):
    last_year = indexed.database.clock() - timedelta(days=365)
    ingest(indexed, "returns.md", policy(3))
    ingest(indexed, "returns.md", policy(30), correction=True)
    ingest(indexed, "returns.md", policy(14))
    assert "30 days" in answer(indexed, at=last_year) and "14 days" in answer(indexed)


def test_a_scheduled_version_waits_for_its_date(indexed):
    ingest(indexed, "returns.md", policy(30))
    ingest(indexed, "returns.md", policy(14), effective=indexed.database.clock() + timedelta(days=2))
    assert "30 days" in answer(indexed)
    wait(indexed, days=3)
    assert "14 days" in answer(indexed)


def test_a_retired_document_is_never_served(indexed):
    ingest(indexed, "returns.md", policy(30))
    assert answer(indexed)
    with indexed.database.write() as db:
        versions.retire(db, "returns.md")
    assert answer(indexed) == answer(indexed, at=indexed.database.clock() - timedelta(days=9), staff=True) == ""


@pytest.mark.parametrize(
    ("name", "prefix", "terms"),
    [
        ("returns.md", "", {"audience": "staff"}),
        ("staff/returns.md", "", {}),
        ("returns.md", "---\naudience: staff\n---\n", {}),
    ],
    ids=["option", "folder", "front matter"],
)
def test_marking_a_document_as_staff_hides_every_version_for_good(indexed, name, prefix, terms):
    ingest(indexed, "returns.md", policy(30))
    ingest(indexed, name, prefix + policy(30), **terms)
    ingest(indexed, "returns.md", policy(14))
    assert answer(indexed) == answer(indexed, at=indexed.database.clock() - timedelta(days=9)) == ""
    assert "14 days" in answer(indexed, staff=True)


def test_an_index_that_lost_its_data_heals(indexed):
    ingest(indexed, "returns.md", policy(30))
    assert answer(indexed)
    indexed.index.clear()
    assert "30 days" in answer(indexed)


def test_a_changed_embedding_model_is_noticed(indexed, caplog):
    ingest(indexed, "returns.md", policy(30))
    with indexed.database.write() as db:
        documents.change(db, [1], encoder="an older model")
        documents.set_vector(db, 1, 0, b"\0\0")
    assert "30 days" in answer(indexed) and "embedding model has changed" in caplog.text


def test_a_url_is_refreshed_on_its_schedule_and_survives_an_outage(blank):
    page = [200, "text/html", "<p>You can return any item within 30 days of delivery."]
    with http_server(lambda *_: page) as url:
        blank.library.ingest(next(sources.find(f"{url}/returns?token=private")), Terms(refresh_hours=24))
        for status, hours, days in ((200, 1, 30), (500, 24, 30), (200, 24, 14)):
            page[:] = status, "text/html", "<p>You can return any item within 14 days of delivery."
            wait(blank, hours=hours)
            blank.library.refresh_due()
            assert f"{days} days" in answer(blank)
    assert "private" not in blank.answerer.answer(QUESTION).citations[0].model_dump_json()


def test_a_bad_update_leaves_the_last_version_serving(blank):
    ingest(blank, "returns.md", policy(30))
    with pytest.raises(UnreadableDocument, match="has no text"):
        ingest(blank, "returns.md", "")
    assert "30 days" in answer(blank)


def test_card_numbers_never_reach_the_database(blank):
    ingest(blank, "notes.md", "Test with the card 4111 1111 1111 1111 or email help@example.com.")
    assert rows(blank, tables.passages)[0].text == "Test with the card [card number] or email help@example.com."


def test_with_weaviate_down_questions_get_an_honest_reply_and_returns_carry_on(shop):
    shop.settings.env.weaviate_url, shop.settings.env.weaviate_grpc_url = (
        f"http://127.0.0.1:{free_port()}" for _ in "ab"
    )
    with pytest.raises(IndexUnavailable, match="SENDBACK_WEAVIATE_URL"):
        shop.library.catch_up()
    chat = Chat(shop)
    assert "can't look that up" in chat.say(QUESTION).text
    assert chat.say(JACKET).citations and "RMA" in chat.say("yes").text


def test_in_chat_a_known_order_gets_its_own_version(blank):
    ingest(blank, "returns.md", policy(30))
    ingest(blank, "returns.md", policy(14))
    folders.add_orders(blank, folders.sample_orders())
    assert Chat(blank).say(QUESTION).citations[0].version == 2
    assert Chat(blank).say("order 1042, ana@example.com", QUESTION).citations[0].version == 1


@pytest.mark.parametrize("place", ["site", "folder"])
def test_text_that_a_linked_stylesheet_hides_is_not_quoted(blank, tmp_path, place):
    files = {
        "returns.html": '<link rel="stylesheet" href="css/theme.css"><link rel="stylesheet" href="gone.css">'
        '<h1>Returns</h1><p class="x1">You have 90 days to return it.</p><p>You have 30 days to return it.</p>',
        "css/theme.css": "body > .x1 { display: none }",
    }
    (tmp_path / "css").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with http_server(
        lambda request: (200 if request.path[1:] in files else 404, "text/html", files.get(request.path[1:], ""))
    ) as url:
        blank.library.ingest(next(sources.find(f"{url if place == 'site' else tmp_path}/returns.html")), Terms())
    assert [row.text for row in rows(blank, tables.passages)] == ["You have 30 days to return it."]
