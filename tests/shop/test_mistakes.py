"""Wrong rows are all named, and their orders are refused or set aside, never guessed at."""

import json

import pytest
from typer.testing import CliRunner

from integrations.order_files.load import import_files
from integrations.order_files.options import Options
from sendback import folders
from sendback.cli.main import app
from shop.errors import ShopError
from shop.privacy.export import export
from storage import tables
from tests.helpers import JACKET, Chat

HEADER = "Order,Date,Currency,Email,Postcode,Item,Qty,Price,Delivered\n"
GOOD = {
    "number": "7",
    "date": "2026-03-16",
    "currency": "USD",
    "email": "oda@example.com",
    "postcode": "02139",
    "item": "Hat",
    "quantity": "1",
    "price": "15.00",
    "delivered": "2026-03-20",
}


def row(**changes):
    return ",".join(f'"{cell}"' for cell in (GOOD | changes).values()) + "\n"


def refusal(load, *arguments, **options):
    with pytest.raises(ShopError) as raised:
        load(*arguments, **options)
    return str(raised.value)


def customers(database):
    with database.read() as db:
        return [one.id for one in db.execute(tables.customers.select())]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (row(delivered="2025-03-20"), "row 2, column 'Delivered': '2025-03-20' is before the order"),
        (row(email="", postcode=""), "row 2, column 'Email': an empty cell leaves the customer no way"),
        (row(email="n/a", postcode="-"), "row 2, column 'Email': 'n/a' leaves the customer no way"),
        (row(email="not-an-email"), "row 2, column 'Email': 'not-an-email' isn't one email address"),
        (row(email="b@example.com, c@example.com"), "isn't one email address"),
        (row(quantity="0"), "row 2, column 'Qty': '0' isn't a quantity"),
        (row(currency="UDS"), "row 2, column 'Currency': 'UDS' isn't a currency"),
        (row() + row(), "row 3, column 'Item': 'Hat' repeats row 2"),
        (row().replace("Hat", 'Hat","red'), "row 2 has more cells than the header"),
        (row() + row(number="", item="Cap"), "row 2, column 'Order': '7' is next to row 3"),
    ],
)
def test_a_slip_in_a_sheet_is_named_and_its_order_can_be_set_aside(load, rows, message):
    assert message in refusal(load, HEADER + rows)
    order = load(HEADER + rows, set_aside=print)["7"]
    assert order.set_aside.startswith("row ") and not (order.lines or order.paid or order.is_cancellable)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"delivered_at": "2001-01-01"}, "order 1042: its delivered_at is before the order"),
        ({"customer": {"id": "x"}}, "order 1042: it leaves the customer no way"),
        ({"customer": {"id": "x", "email": "not-an-email"}}, "email: isn't one email address"),
        ({"customer": {"id": "x", "email": "b@example.com, c@example.com"}}, "email: isn't one email address"),
        ({"customer": "b@example.com"}, "there is no customer"),
        ({"currency": "UDS"}, "orders[0].currency: isn't a currency"),
        ({"lines": [{"id": "1", "name": "Hat", "quantity": 0, "unit_price": 1}]}, "orders[0].lines[0].quantity"),
    ],
)
def test_so_is_one_in_json(load, change, message):
    file = folders.sample_orders()
    file["orders"][0] |= change
    assert message in refusal(load, json.dumps(file))
    found = load(json.dumps(file), set_aside=print)
    assert [number for number, order in found.items() if order.set_aside] == ["1042"]
    assert len(found) == len(file["orders"]) and "@" not in found["1042"].set_aside


def test_a_wrong_customer_spoils_only_their_own_orders(load):
    file = folders.sample_orders()
    file["customers"][0]["email"] = "not-an-email"
    theirs = {order["number"] for order in file["orders"] if order["customer"] == file["customers"][0]["id"]}
    assert {one.number for one in load(json.dumps(file), set_aside=print).values() if one.set_aside} == theirs


@pytest.mark.parametrize("dry_run", [False, True])
def test_one_run_names_every_bad_row_in_the_files_order(load, dry_run):
    rows = row(number="9", price="x") + row(number="9", item="Cap", quantity="two") + row() + row(number="1", date="")
    said = refusal(load, HEADER + rows, dry_run=dry_run).splitlines()
    assert [line.split(": ")[1].split(",")[0] for line in said[1:-1]] == ["row 2", "row 3", "row 5"]
    assert "3 mistakes" in said[0] and "--set-aside" in said[-1]
    assert load("{}") == {}


def test_a_refusal_shows_fifty_and_setting_aside_lists_all(load):
    sheet, listed = HEADER + "".join(row(number=n, quantity="0") for n in range(1, 61)), []
    said = refusal(load, sheet)
    assert (said.count("column 'Qty'"), "60 mistakes" in said, "and 10 more" in said) == (50, True, True)
    assert (load(sheet, set_aside=listed.append, dry_run=True), len(listed)) == ({}, 60)


def test_a_doubt_about_the_whole_file_sets_nothing_aside(load):
    assert "--date-order" in refusal(load, HEADER + row(date="03/04/2026", delivered=""), set_aside=print)


def test_an_order_set_aside_keeps_its_proof_until_it_is_mended(load):
    order = load(HEADER + row(price="x"), set_aside=print)["7"]
    assert (order.customer.email, order.postcode) == ("oda@example.com", "02139")
    order = load(HEADER + row(delivered=""))["7"]
    assert (order.set_aside, order.status, order.paid) == ("", "pending", 1500)


def test_rows_that_name_two_people_let_neither_in(load):
    order = load(HEADER + row() + row(email="max@example.com", postcode="10115"), set_aside=print)["7"]
    assert (order.customer.email, order.postcode, "example" in order.set_aside) == ("", "", False)


def test_a_bad_row_marks_a_stored_order_and_takes_nothing_from_it(load, shop):
    Chat(shop).say(JACKET, "yes")
    before = load("{}", into=shop.database)["1042"]
    marked = load(HEADER + row(number="1042", price="x"), into=shop.database, set_aside=print)["1042"]
    assert marked.set_aside and marked.model_copy(update={"set_aside": ""}) == before
    mended = load(json.dumps(folders.sample_orders()), into=shop.database)["1042"]
    assert (mended.set_aside, mended.claims) == ("", before.claims)


def test_a_clash_with_a_return_is_a_mistake_like_any_other(load, shop):
    Chat(shop).say(JACKET, "yes")
    before, sheet = load("{}", into=shop.database), HEADER + row() + row(number="1042")
    assert "is in a return" in refusal(load, sheet, into=shop.database)
    assert load("{}", into=shop.database) == before
    found = load(sheet, into=shop.database, set_aside=print)
    assert (found["7"].paid, found["1042"].lines) == (1500, before["1042"].lines)
    assert "is in a return" in found["1042"].set_aside


def test_two_people_without_an_address_stay_two(load, database):
    load(HEADER + row(email="n/a") + row(number="8", email="N/A") + row(number="9", email="x"), set_aside=print)
    file = folders.sample_orders()
    file["customers"] = [one | {"email": "n/a"} for one in file["customers"]]
    found = load(json.dumps(file))
    assert {order.customer.email for order in found.values()} == {""}
    with database.write() as db:
        assert [order["number"] for order in export(db, "7", "test")["orders"]] == ["7"]


def test_a_guest_whose_address_turns_up_leaves_no_record_behind_and_keeps_the_address(load, database):
    load(HEADER + row(email=""))
    load(HEADER + row())
    assert load(HEADER + row(email=""))["7"].customer.email == "oda@example.com"
    assert customers(database) == ["oda@example.com"]


def test_a_customer_has_the_postcode_of_their_latest_order_that_gives_one(load):
    rows = row(number="9", date="2026-03-01") + row(number="10", postcode="10115") + row(number="11", postcode="")
    assert load(HEADER + rows)["9"].customer.postcode == "10115"


def test_a_platforms_order_that_no_one_can_open_is_imported_with_a_warning(database, tmp_path):
    export = "Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,"
    export += "Lineitem quantity,Lineitem name,Lineitem price\n#1,,paid,fulfilled,USD,9,0,0,9,2026-03-16,1,Hat,9\n"
    (path := tmp_path / "till.csv").write_text(export)
    (report,) = import_files(database, [path], Options())
    assert (report.counts["new orders"], report.notes[0].endswith("can't be opened in chat: row 2.")) == (1, True)


def test_the_command_sets_aside_and_takes_a_currency(tmp_path):
    folders.create(tmp_path, sample=False)
    sheet = (HEADER + row() + row(number="8", quantity="0")).replace("Currency,", "").replace('"USD",', "")
    (path := tmp_path / "orders.csv").write_text(sheet)
    result = CliRunner().invoke(app, ["import", str(path), "--home", str(tmp_path), "--set-aside", "--currency", "eur"])
    assert result.exit_code == 0
    assert "row 3, column 'Qty'" in result.output and "new orders 1, orders set aside 1" in result.output
