"""Each platform's export, in invented rows."""

import json
from pathlib import Path

import pytest

from shop.errors import ShopError
from storage import orders

EXPORTS = Path(__file__).parent / "exports"
SHOPIFY = (
    "Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Discount Amount,Created at,"
    "Lineitem quantity,Lineitem name,Lineitem price,Lineitem sku,Lineitem requires shipping,"
    "Lineitem fulfillment status,Billing Zip,Shipping Zip,Outstanding Balance\n"
)
TIP = "#1,oda@example.com,,,,,,,,,2026-03-16,1,Tip,8.00,,false,not_eligible,,,\n"
SQUARESPACE = (EXPORTS / "squarespace.csv").read_text("utf-8")
ETSY = (EXPORTS / "etsy.csv").read_text("utf-8")
ADVANCED = (EXPORTS / "advanced_export.csv").read_text("utf-8")
WEBTOFFEE = (EXPORTS / "webtoffee.csv").read_text("utf-8")
WOO = "Order Number,Order Date,Status,Currency,Email,Item Name,Quantity,Item Cost,Item Total,Item Tax,Order Total\n"
MARKET = """\
Order,Date,Status,Currency,Zip,Item,Qty,Price,Discount Amount,Shipping,Total
9,2026-03-16,shipped,USD,02139,Cap,1,10.00,4.00,5.00,41.00
9,2026-03-16,shipped,USD,02139,Bag,1,30.00,0,0,0.00
"""


def shopify(status="fulfilled", sums="80.00,5.00,0.00,93.00,20.00", paid="paid", balance=""):
    order = f"#1,oda@example.com,{paid},{status},USD,{sums},2026-03-16"
    return f"{SHOPIFY}{order},1,Stool,100.00,S,true,,'01234,99999,{balance}\n"


def values(order):
    return [line.paid for line in order.lines], order.shipping


def test_a_tip_is_neither_goods_nor_shipping(load):
    order = load(shopify() + TIP)["1"]
    assert (values(order), order.payments[0].amount) == (([8000], 500), 9300)


def test_a_tip_comes_back_with_a_cancellation(load):
    assert load(shopify("unfulfilled") + TIP)["1"].unrefunded == 9300


@pytest.mark.parametrize(
    ("export", "expected"),
    [
        (shopify(sums="100.00,5.00,0.00,100.00,5.00"), ([10000], 0)),
        (shopify(sums="100.00,5.00,8.00,108.00,5.00"), ([10800], 0)),
        (shopify(sums="100.00,0.00,0.00,107.00,0.00", balance="7.00"), ([10000], 0)),
    ],
    ids=["free shipping", "free shipping and tax", "a later charge"],
)
def test_other_shopify_totals(load, export, expected):
    order = load(export)["1"]
    assert (values(order), order.unrefunded) == (expected, expected[0][0])


def test_a_shopify_total_that_nothing_explains_is_not_taken_for_shipping(load):
    with pytest.raises(ShopError, match=r"row 2, column 'Total': '93.00' is 8.00 more than its parts"):
        load(shopify())


def test_a_lost_row_does_not_pass_for_a_smaller_discount(load):
    with pytest.raises(ShopError, match=r"row 2, column 'Subtotal': '95.00' is 15.00 more"):
        load(shopify(sums="95.00,5.00,0.00,100.00,20.00"))


def test_a_line_that_looks_like_a_tip_but_is_in_the_subtotal_is_a_line(load):
    order = load(shopify(sums="108.00,5.00,0.00,113.00,0.00") + TIP.replace("Tip", "Engraving"))["1"]
    assert values(order) == ([10000, 800], 500)


def test_a_refund_shows_in_the_status_where_its_column_is_missing(load):
    assert load(shopify(paid="partially_refunded") + TIP)["1"].ledger.in_doubt
    assert load(shopify(paid="refunded") + TIP)["1"].unrefunded == 0


def test_the_customer_has_their_own_postcode_and_the_order_its_parcels(load):
    order = load(shopify() + TIP)["1"]
    assert (order.customer.postcode, order.postcode) == ("01234", "99999")


@pytest.mark.parametrize("export", [SQUARESPACE, SQUARESPACE.replace("Order ID", "Name")], ids=["as is", "renamed"])
def test_squarespace(load, export):
    discounted, free_shipping, refunded = load(export).values()
    assert values(discounted) == ([5196, 3464], 700)  # 8.25% is a round rate on the goods alone
    assert [line.title for line in discounted.lines] == ["Apron - Linen (M, Grey)", "Flour (1/2 kg)"]
    assert (values(free_shipping), free_shipping.status, free_shipping.country) == (([3000], 0), "pending", "CZ")
    assert (refunded.unrefunded, refunded.country) == (0, "")


def test_squarespaces_products(load, database):
    load(SQUARESPACE)
    products = (
        "Product ID [Non Editable],Title,SKU,Option Name 1,Option Value 1,Price,Sale Price,On Sale,Stock,Categories\n"
    )
    products += "a1,Apron,SQ0,Size,S,60.00,45.00,Yes,Unlimited,/kitchen\n,,SQ1,Size,M,60.00,45.00,No,0,\n"
    apron = load(products)["00061"].lines[0]
    with database.read() as db:
        variants = orders.product_of(db, apron).variants
    assert (apron.category, [(one.price, one.in_stock) for one in variants]) == (
        "kitchen",
        [("45", True), ("60", False)],
    )


def test_variants_that_share_a_sku_still_give_their_category(load):
    load(SQUARESPACE)
    products = "Handle,Title,Type,Option1 Value,Variant SKU,Variant Price\na,Apron,Kitchen,S,SQ1,60\na,,,L,SQ1,60\n"
    apron = load(products)["00061"].lines[0]
    assert (apron.category, apron.title) == ("Kitchen", "Apron - Linen (M, Grey)")


@pytest.mark.parametrize(
    "export",
    [ETSY, ETSY.replace("Date Shipped", "Date Posted").replace("Shipping", "Delivery").replace("Ship ", "Delivery ")],
    ids=["american", "british"],
)
def test_etsy(load, export):
    sent, waiting = load(export).values()
    assert (values(sent), sent.status, sent.placed_at.month, sent.country) == (([2700, 900], 500), "delivered", 3, "NL")
    assert (sent.lines[0].title, sent.promotions) == ("Potter's Mug (Large, Red, matt)", ("TEN",))
    assert (values(waiting), waiting.status, waiting.postcode) == (([1000], 0), "pending", "02139")
    assert sent.customer.id != waiting.customer.id


def test_an_older_etsy_file_has_each_lines_coupon_in_its_total(load):
    older = ETSY.replace("Discount Amount", "Coupon Discount").replace(",0,30,", ",0,26,")
    assert values(load(older)["3001"]) == ([2600, 1000], 500)


def test_etsys_orders_file_is_answered_with_the_one_to_download(load):
    with pytest.raises(ShopError, match="choose the CSV type Order Items"):
        load("Sale Date,Order ID,Number of Items,Currency,Order Value,SKU\n03/04/26,3001,3,USD,40.00,MUG\n")


def test_advanced_order_export(load):
    with pytest.raises(ShopError, match="--currency EUR"):
        load(ADVANCED)
    coupons, refunded, unpaid = load(ADVANCED, values={"currency": "GBP"}).values()
    assert values(coupons) == ([5760, 3840], 840)  # 20% is a round rate only with shipping
    assert [(line.name, line.unit_price) for line in coupons.lines] == [("Apron", 6000), ("Flour", 2000)]
    assert (coupons.promotions, coupons.postcode, coupons.customer.name) == (
        ("spring", "friend"),
        "N1 1AA",
        "Oda Example",
    )
    assert (values(refunded), list(map(refunded.units_left, refunded.lines))) == (([6000, 4000], 0), [1, 1])
    assert (values(unpaid), unpaid.unrefunded) == (([3000], 0), 0)


def test_refunded_units_that_could_be_of_either_line_are_not_guessed(load):
    vague = ADVANCED.replace("0,100,0,20,100,0,A-1,1,Apron,1,60", "0,100,0,20,100,0,A-1,1,Apron,3,20")
    with pytest.raises(ShopError, match=r"row 6.*Export with the field Quantity"):
        load(vague, values={"currency": "GBP"})


def test_webtoffee_with_a_row_for_each_order(load):
    paid, unpaid = load(WEBTOFFEE).values()
    assert (values(paid), paid.payments[0].amount, paid.refunded) == (([3000, 4200], 600), 8040, 450)
    assert (paid.lines[0].title, paid.promotions) == ("Salt | Pepper & Co (large)", ("spring",))
    assert (paid.customer.email, paid.postcode, paid.country) == ("oda@example.com", "10115", "DE")
    assert (values(unpaid), unpaid.status, unpaid.unrefunded) == (([3000], 0), "pending", 0)


def test_webtoffee_with_a_row_for_each_line(load):
    export = "order_number,order_date,status,order_currency,billing_email,tax_total,discount_total,order_total,"
    export += (
        "refund_items,item_name,item_quantity,item_subtotal,item_total,item_total_tax,item_refunded,item_refunded_qty\n"
    )
    order = "83,2026-03-16,completed,EUR,oda@example.com,8.00,1.66,48.00,amount:12|reason:,"
    export += f"{order}Salt,2,20.833333,20,4,12,1\n{order}Whisk,1,20.833333,20,4,,\n"
    found = load(export)["83"]
    assert (values(found), found.unrefunded, found.ledger.in_doubt) == (([2400, 2400], 0), 3600, False)


@pytest.mark.parametrize(
    ("cells", "paid"),
    [("3,8.33,25.00,5.00,30.00", 3000), ("2,20.825,41.65,8.33,49.98", 4998), ("3,8.33,,5.00,30.00", 3000)],
)
def test_a_rounded_price_need_not_multiply_up(load, cells, paid):
    assert values(load(f"{WOO}5,2026-03-16,completed,GBP,oda@example.com,Towel,{cells}\n")["5"]) == ([paid], 0)


def test_rounding_explains_only_cents(load):
    with pytest.raises(ShopError, match=r"0\.11 more"):
        load(f"{WOO}5,2026-03-16,completed,GBP,oda@example.com,Towel,3,8.33,,5.00,30.10\n")


def test_a_marketplace_has_the_orders_sums_on_its_first_row(load):
    assert values(load(MARKET)["9"]) == ([900, 2700], 500)


@pytest.mark.parametrize(
    "export",
    [
        MARKET.replace("Discount Amount", "Item Discount"),
        MARKET
        + "8,2026-03-16,shipped,USD,02139,Cap,1,10.00,0,0,39\n8,2026-03-16,shipped,USD,02139,Bag,1,30.00,1,0,0\n",
    ],
    ids=["by its header", "by another order"],
)
def test_but_a_discount_that_is_a_lines_stays_there(load, export):
    assert values(load(export)["9"]) == ([600, 3000], 500)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_files_content_decides_its_format(load, encoding):
    line = {"id": "1", "name": "Cap", "quantity": 1, "unit_price": "9.00"}
    order = {"number": "7", "customer": {"id": "c", "postcode": "1"}, "status": "pending", "currency": "USD"}
    text = json.dumps({"orders": [order | {"placed_at": "2026-03-16", "lines": [line]}]})
    assert load(f"\n{text}".encode(encoding), "orders.csv")["7"].paid == 900
    assert load(MARKET.encode(encoding), "orders.json")["9"].paid == 4100
    with pytest.raises(ShopError, match="it is a PDF"):
        load(b"%PDF-1.4\n", "orders.csv")
