import csv
import io
import json
from pathlib import Path

import pytest

from sendback import folders
from shop.errors import ShopError
from storage import orders, tables
from tests.helpers import JACKET, Chat, rows

EXPORT = (Path(__file__).parent / "exports" / "shopify.csv").read_text("utf-8")


def test_shopify_discount_and_tax_are_shared_among_the_lines(load):
    found = load(EXPORT)
    parka, hats = found["2001"].lines
    assert (parka.title, parka.paid, hats.paid, found["2001"].shipping) == ("Canvas Parka (Green, L)", 8800, 4400, 700)
    assert (found["2001"].postcode, found["2001"].delivered_at) == ("01234", None)
    assert [order.paid for order in found.values()] == [13900, 4000, 6600, 1500]
    assert [order.status for order in found.values()] == ["delivered", "pending", "delivered", "cancelled"]


def test_tax_that_is_in_the_price_or_on_shipping_is_not_added_to_goods(load):
    found = load(EXPORT)
    assert (found["2002"].lines[0].paid, found["2002"].lines[0].included_tax > 0) == (3600, True)
    assert [(line.paid, line.shipped) for line in found["2003"].lines] == [(2200, True), (3300, False)]


def semicolons(text):
    out = io.StringIO()
    cells = [
        [cell.replace(".", ",") if cell[:1].isdigit() else cell for cell in row]
        for row in csv.reader(io.StringIO(text))
    ]
    csv.writer(out, delimiter=";").writerows(cells)
    return out.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        EXPORT.encode("utf-8-sig"),
        EXPORT.encode("utf-16"),
        EXPORT.encode("cp1252"),
        semicolons(EXPORT),
        f"Orders\n\n{EXPORT},,,\n",
    ],
    ids=["bom", "utf-16", "windows", "semicolons", "title"],
)
def test_a_file_as_a_spreadsheet_saves_it_reads_the_same(load, saved):
    assert load(saved) == load(EXPORT)


def test_an_ambiguous_date_is_not_guessed(load):
    vague = EXPORT.replace("2026-03-16 10:15:00 -0500", "04/03/2026 10:15")
    with pytest.raises(ShopError, match=r"row 2, column 'Created at'.*--date-order"):
        load(vague)
    assert load(vague, date_order="dmy")["2001"].placed_at.month == 3


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (",15.00,,true", ",fifteen,,true", "row 7, column 'Lineitem price'"),
        (",1,Jug,30.00", ",1,Jug,3.00", "row 5, column 'Subtotal'"),
        ("Lineitem price", "Price", "no column Lineitem price"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(load, database, right, wrong, message):
    with pytest.raises(ShopError, match=message):
        load(EXPORT.replace(right, wrong))
    with database.read() as db:
        assert orders.get(db, "2001") is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"customer": "nobody"}, "order 1042: there is no customer 'nobody'"),
        ({"shipping": "6.005"}, "more decimals"),
        ({"status": "lost"}, r"orders\[0\].status"),
        ({"shiping": "1"}, "isn't a known key"),
        ({"number": "#1017"}, "same number"),
    ],
)
def test_a_mistake_in_the_native_file_is_named(load, change, message):
    file = folders.sample_orders()
    file["orders"][0] |= change
    with pytest.raises(ShopError, match=message):
        load(json.dumps(file), "orders.json")


def test_importing_again_keeps_returns_and_cancellations(load, shop):
    Chat(shop).say(JACKET, "yes")
    Chat(shop).say("cancel order 1066, ana@example.com", "yes")
    file = folders.sample_orders()
    again = load(json.dumps(file), "orders.json", shop.database)
    assert (again["1042"].claims["1"].quantity, again["1066"].status) == (1, "cancelled")
    assert len(rows(shop, tables.orders)) == len(file["orders"])
    jacket, mugs = file["orders"][0]["lines"]
    file["orders"][0]["lines"] = [mugs | {"id": "1"}, jacket | {"id": "2"}]
    assert load(json.dumps(file), "orders.json", shop.database)["1042"].line("1") == again["1042"].line("1")
    file["orders"][0]["lines"][1]["sku"] = "OTHER"
    with pytest.raises(ShopError, match="is in a return"):
        load(json.dumps(file), "orders.json", shop.database)


def test_an_unpaid_order_has_nothing_to_refund(load):
    assert load(EXPORT.replace("paid,unfulfilled", "pending,unfulfilled"))["2002"].unrefunded == 0


def test_a_bare_date_is_the_shops_day_and_a_line_takes_its_products_category(load, shop):
    file = folders.sample_orders()
    file["orders"][0] |= {"placed_at": "2026-11-06T18:00:00", "shipped_at": None, "delivered_at": "2026-11-06"}
    del file["orders"][0]["lines"][0]["category"]
    found = load(json.dumps(file), "orders.json", shop.database)["1042"]
    assert (found.delivered_at.isoformat(), found.lines[0].category) == ("2026-11-06T00:00:00-07:00", "apparel")


def test_a_dry_run_stores_nothing(load):
    assert load(EXPORT, dry_run=True) == {}


def test_rows_may_come_in_any_order(load):
    header, *body = csv.reader(io.StringIO(EXPORT))
    csv.writer(out := io.StringIO()).writerows([header, body[0], *body[2:], body[1]])
    assert load(out.getvalue()) == load(EXPORT)


def test_an_export_does_not_wipe_what_it_does_not_know(load):
    email = load(EXPORT)["2001"].customer.email
    order = folders.sample_orders()["orders"][0] | {"number": "2001", "tracking": "T1"}
    order["customer"] = {"id": email, "email": email, "tier": "gold"}
    delivered = load(json.dumps({"orders": [order]}), "orders.json")["2001"].delivered_at
    again = load(EXPORT)["2001"]
    assert (again.delivered_at, again.tracking, again.customer.tier) == (delivered, "T1", "gold")
