import csv
import io
from datetime import datetime

import openpyxl
import pytest

from shop.errors import ShopError
from storage import orders

WOO = """\
order_number,order_date,status,order_currency,customer_email,shipping_country,shipping_total,shipping_tax_total,tax_total,discount_total,order_total,item_name,item_sku,item_quantity,item_cost,item_total,item_tax
501,2026-03-16 09:30:00,wc-completed,EUR,ida@example.com,Germany,5.00,0.95,10.90,0,86.85,Book,BK-1,1,20.00,20.00,1.40
501,2026-03-16 09:30:00,wc-completed,EUR,ida@example.com,Germany,5.00,0.95,10.90,0,86.85,Bag,BG-M,1,50.00,50.00,9.50
502,2026-03-17 10:00:00,wc-on-hold,EUR,ida@example.com,AT,0,0,180.00,120.00,1080.00,Sofa,SF-1,1,1200.00,1080.00,180.00
"""
PLAIN = """\
Order,Date,Currency,Email,Product,SKU,Qty,Price,Discount,Delivered
7,2026-03-16,USD,ida@example.com,Socks,S-1,2,12.00,,2026-03-20
7,2026-03-16,USD,ida@example.com,Socks,S-1,1,12.00,12.00,2026-03-22
7,2026-03-16,USD,ida@example.com,Cap,C-1,1,15.00,,
"""


def test_the_total_shows_whether_tax_is_on_top_or_inside(load):
    found = load(WOO)
    assert ([line.paid for line in found["501"].lines], found["501"].shipping) == ([2140, 5950], 595)
    assert (found["501"].status, found["501"].country) == ("delivered", "DE")
    sofa = found["502"].lines[0]
    assert (sofa.paid, sofa.included_tax, found["502"].status, found["502"].unrefunded) == (108000, 18000, "pending", 0)


def test_a_free_unit_shares_its_discount_and_each_parcel_has_its_own_day(load):
    order = load(PLAIN)["7"]
    assert [line.paid for line in order.lines] == [1600, 800, 1500]
    assert [line.delivered_at and line.delivered_at.day for line in order.lines] == [20, 22, None]
    assert list(map(order.has_arrived, order.lines)) == [True, True, False]


def test_a_mapping_reads_an_export_in_another_language(load):
    text = "Aufträge\n\nBeleg;Datum;Stand;PLZ;Artikel;Menge;Preis;MwSt\n"
    text += "A-1;16.03.2026;versendet;01067;Kessel;1;1.036,00 €;165,41\n"
    names = ("number", "placed_at", "status", "postcode", "item", "quantity", "unit_price", "tax")
    columns = dict(zip(names, text.splitlines()[2].split(";"), strict=True))
    options = {"columns": columns, "values": {"currency": "EUR"}, "statuses": {"versendet": "shipped"}}
    with pytest.raises(ShopError, match=r"row 4, column 'MwSt'.*--tax included"):
        load(text.encode("cp1252"), **options)
    order = load(text.encode("cp1252"), tax="included", **options)["A-1"]
    assert (order.paid, order.lines[0].included_tax, order.placed_at.day, order.postcode) == (
        103600,
        16541,
        16,
        "01067",
    )


def test_a_workbook_reads_as_its_csv_does(load):
    def typed(cell):
        return datetime.fromisoformat(cell) if cell.startswith("2026") else float(cell) if cell[:1].isdigit() else cell

    book = openpyxl.Workbook()
    book.active.append(["Notes for the team"])
    sheet = book.create_sheet()
    for row in csv.reader(io.StringIO(WOO)):
        sheet.append(list(map(typed, row)))
    book.save(out := io.BytesIO())
    assert load(out.getvalue(), "orders.xlsx") == load(WOO)


@pytest.mark.parametrize(
    "spelt", ["16 Mar 2026", '"March 16, 2026"', "16/03/2026", "3/16/26", "2026/03/16", "16-Mar-26"]
)
def test_other_spellings_of_a_date(load, spelt):
    assert load(PLAIN.replace("2026-03-16", spelt)) == load(PLAIN)


@pytest.mark.parametrize(
    ("currency", "price", "minor"), [("JPY", "1,200", 1200), ("KWD", "1.250", 1250), ("CHF", "1'200.50", 120050)]
)
def test_currencies_with_other_decimals(load, currency, price, minor):
    text = (
        f'Order,Date,Status,Currency,Email,Item,Qty,Price\n7,2026-03-16,open,{currency},a@example.com,Cap,1,"{price}"'
    )
    assert load(text)["7"].paid == minor


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WOO.replace(",1,50.00,50.00", ",1,40.00,40.00"), "row 2, column 'order_total'.*add up"),
        (WOO.replace("wc-on-hold", "limbo"), "row 4, column 'status'.*`statuses`"),
        (WOO.replace("86.85,Bag", "59.50,Bag"), "row 3, column 'order_total'.*differs"),
        (WOO.replace("Germany", "Gondor"), "row 2, column 'shipping_country'"),
        (PLAIN.replace("Date,", "When,"), "no column placed_at"),
        (PLAIN.replace("Discount", "Voucher discount"), "'Voucher discount' may change what is refunded"),
        (PLAIN.replace("0,,", "0,3.00,").replace("12.00,12.00", "12.00,3.00"), "may be the whole order's"),
        (PLAIN.replace("12.00", "12").replace("15.00", '"1,500"'), "row 4, column 'Price'.*--decimal"),
        (PLAIN.replace("2026-03-22", "March 2026"), "row 3, column 'Delivered'"),
        (PLAIN.replace(",1,15.00", ",1,"), "row 4, column 'Price': an empty cell"),
        (PLAIN.replace(",1,15.00", ",1,n/a"), "row 4, column 'Price': 'n/a' isn't a price"),
        (PLAIN.replace("Discount", "Discount %"), "'Discount %' may change"),
        (PLAIN + "Total,,,,,,4,39.00,,", "row 5, column 'Order'.*row of totals"),
        ("just,some\nwords,here", "no row looks like a header"),
    ],
)
def test_what_is_wrong_or_in_doubt_is_named_and_nothing_is_stored(load, text, message):
    with pytest.raises(ShopError, match=message):
        load(text)
    assert list(load("{}", "nothing.json")) == []


@pytest.mark.parametrize(
    "products",
    [
        "SKU,Name,Category,Tags,Size,Price,Stock\nBG-M,Bag,Luggage,final_sale,M,50,3\nBG-L,Bag,,,L,55,0",
        "Handle,Title,Type,Tags,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty\n"
        "bag,Bag,Luggage,final_sale,Size,M,BG-M,50.00,3\nbag,,,,,L,BG-L,55.00,-1\nbag,,,,,,,,",
        "ID,Type,SKU,Name,Categories,Tags,In stock?,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\n"
        '8,variable,BG,Bag,Luggage,final_sale,1,,,Size,"M, L"\n9,variation,BG-M,Bag - M,,,1,50,BG,Size,M\n'
        "10,variation,BG-L,Bag - L,,,0,55,BG,Size,L",
    ],
    ids=["by hand", "shopify", "woocommerce"],
)
def test_a_products_file_completes_orders_imported_before_it(load, database, products):
    load(WOO)
    bag = load(products, "products.csv")["501"].lines[1]
    assert (bag.category, bag.tags, bag.options) == ("Luggage", ("final_sale",), {"size": "M"})
    with database.read() as db:
        variants = orders.product_of(db, bag).variants
    assert [(one.sku, one.price, one.in_stock) for one in variants] == [("BG-M", "50", True), ("BG-L", "55", False)]


def test_a_sheet_neither_wipes_known_refunds_nor_moves_an_order_back(load):
    sheet = "Order,Date,Status,Currency,Email,Item,Qty,Price{}\n7,2026-03-16,{},USD,a@example.com,Cap,2,15{}"
    load(sheet.format(",Refunded,Returned,Coupon", "completed", ",15,1,CLEARANCE"))
    order = load(sheet.format("", "processing", ""))["7"]
    assert (order.status, order.unrefunded, order.claims["1"].quantity, order.promotions) == (
        "delivered",
        1500,
        1,
        ("CLEARANCE",),
    )


def test_a_paid_order_with_a_dispatch_date_cannot_be_cancelled(load):
    sheet = "Order,Date,Status,Currency,Email,Item,Qty,Price,Shipped\n"
    sheet += "7,2026-03-16,Paid,USD,a@example.com,Cap,2,15,2026-03-17 23:30 GMT+2"
    order = load(sheet)["7"]
    assert not order.is_cancellable and order.shipped_at.isoformat() == "2026-03-17T23:30:00+02:00"


def test_german_headers_need_no_mapping_but_an_unread_refund_is_refused(load):
    header = "Bestellnummer;Bestelldatum;Bestellstatus;Währung;E-Mail;Artikel;Menge;Einzelpreis"
    row = "KL-1;16.03.2026;Zugestellt;EUR;ida@example.com;Kessel;2;1.036,50"
    found = load(f"{header}\n{row}\n")["KL-1"]
    assert (found.status, found.lines[0].name, found.paid) == ("delivered", "Kessel", 207300)
    with pytest.raises(ShopError, match="'Erstattet' may change what is refunded"):
        load(f"{header};Erstattet\n{row};10,00\n")
