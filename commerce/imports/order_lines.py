"""Any table with a row for each order line, such as a WooCommerce plug-in or an ERP exports."""

import re

from commerce.imports import shares, totals
from commerce.imports.cells import BLANKS, Row
from commerce.imports.layouts import Format, column_key
from policies.orders import Customer, Line, Order, OrderStatus, Payment, lookup_key

OF_THE_ORDER = {
    "number": "order number, order no, order nr, order, order id, order ref, order reference, bestellnummer, "
    "bestellnr, auftragsnummer, numéro de commande, n° de commande, commande",
    "status": "order status, bestellstatus, statut",
    "placed_at": "order date, date, created at, date created, ordered at, placed, bestelldatum, date de commande",
    "currency": "order currency, currency code, währung, devise",
    "email": "customer email, billing email, email billing, email address, buyer email, e-mail-adresse, adresse e-mail",
    "customer": "customer name, billing name, billing full name, full name, kunde, kundenname, client",
    "postcode": "shipping postcode, postcode shipping, shipping zip, zip, zip code, postal code, billing postcode, "
    "plz, postleitzahl, code postal",
    "country": "shipping country, country code shipping, country code, billing country, land, pays",
    "tier": "customer tier, customer group",
    "tracking": "tracking number, sendungsnummer, numéro de suivi",
    "promotions": "promotion, coupon code, coupon, coupons, discount code, promo code",
    "payment": "payment method title, payment method, zahlungsart, moyen de paiement",
    "shipping": "shipping total, order shipping amount, shipping cost, shipping amount, order shipping, "
    "versandkosten, frais de port",
    "shipping_tax": "shipping tax total, order shipping tax amount",
    "order_discount": "discount total, cart discount, cart discount amount, total discount",
    "order_tax": "tax total, total tax, order total tax amount",
    "total": "order total, order total amount, grand total",
    "refunded": "refunded total, refunded amount, order refund amount, total refunded",
}
OF_THE_LINE = {
    "line": "line id, line item id, line number, position",
    "item": "item name, product name, product, line item name, description, title, artikelname, artikel, produkt, "
    "produit, name",
    "sku": "item sku, product sku, article number, artikelnummer, artikelnr",
    "category": "product category, categories, item category, kategorie, catégorie",
    "tags": "product tags, item tags",
    "size": "item size, größe, taille",
    "color": "colour, farbe, couleur",
    "variant": "variation, product variation, options",
    "quantity": "qty, item quantity, units, menge, anzahl, quantité",
    "unit_price": "item cost, item price, price, product price, einzelpreis, stückpreis, prix unitaire",
    "discount": "line discount, item discount, discount amount",
    "tax": "line tax, item tax, item total tax, tax amount, vat, vat amount",
    "line_total": "item total",
    "offer": "bundle",
    "returned": "returned quantity, returned qty, refunded quantity, item refunded qty, qty refunded",
    "shipped_at": "shipped date, ship date, dispatch date, date shipped, shipped, completed date, date completed, "
    "versanddatum, date d'expédition",
    "delivered_at": "delivery date, delivered date, date delivered, delivered, zustelldatum, "
    "lieferdatum, date de livraison",
}
AMOUNTS = ("shipping", "order_discount", "order_tax", "total", "unit_price", "discount", "tax", "line_total")
UNPAID = ("pendingpayment", "onhold", "unpaid", "failed")
STATUSES: dict[str, OrderStatus] = {
    **dict.fromkeys(("pending", "processing", "paid", "open", "new", "unfulfilled", *UNPAID), "pending"),
    **dict.fromkeys(("shipped", "dispatched", "intransit", "sent"), "shipped"),
    **dict.fromkeys(("delivered", "completed", "complete", "fulfilled", "refunded"), "delivered"),
    **dict.fromkeys(("cancelled", "canceled", "failed", "void"), "cancelled"),
    **dict.fromkeys(("bezahlt", "inbearbeitung", "payée", "enpréparation"), "pending"),
    **dict.fromkeys(("versendet", "versandt", "expédiée"), "shipped"),
    **dict.fromkeys(("zugestellt", "geliefert", "abgeschlossen", "livrée"), "delivered"),
    **dict.fromkeys(("storniert", "annulée"), "cancelled"),
}


def order_key(row: Row, name: str = "number") -> str:
    key = lookup_key(row.code(name))
    if key in ("", "TOTAL", "TOTALS", "SUM") or re.fullmatch(r"(?i)\d[.,]\d+E\+\d+", row.text(name)):
        raise row.fault(name, "isn't an order number. Remove any row of totals, and format the column as text")
    return key


def number_of(rows: list[Row], name: str) -> str:
    number = rows[0].code(name)
    for row in rows:
        if row.code(name).casefold() != number.casefold():
            raise row.fault(name, f"has the same number as '{number}', apart from punctuation")
    return number


def customer_of(number: str, email: str, name: str, tier: str = "") -> Customer:
    email = email.casefold()
    return Customer(id=email or f"guest of order {number}", name=name, email=email, tier=tier or None)


def _order(rows: list[Row]) -> Order:
    number, head = number_of(rows, "number"), _head(rows)
    currency, placed_at = head.currency("currency"), head.time("placed_at")
    if placed_at is None:
        raise head.fault("placed_at", "isn't a date")
    if not {"email", "postcode"} & head.form.headers.keys():
        raise head.fault("email", "leaves the customer no way to prove who they are. Add an email or postcode column")
    lines = [_line(str(place), row, currency) for place, row in enumerate(rows, 1)]
    for at, line in enumerate(lines):
        if any(line.id == earlier.id for earlier in lines[:at]):
            raise rows[at].fault("line", "is the id of an earlier line of this order. Is the row doubled?")
    lines, shipping = totals.settle(head, rows, lines, currency)
    lines = shares.with_offers(lines, [row.text("offer") or row.text("sku") for row in rows])
    paid, word = sum(line.paid for line in lines) + shipping, column_key(head.word("status").removeprefix("wc-"))
    # Where the order's own cells are filled once, so are its dates, and they say nothing of single parcels.
    by_parcel = all(row.text("placed_at") for row in rows)
    times = {name: [row.time(name) for row in rows] for name in ("shipped_at", "delivered_at")}
    parcels = {name: found for name, found in times.items() if by_parcel and len(set(found)) > 1}
    shipped_at, delivered_at = (max(filter(None, found), default=None) for found in times.values())
    is_delivered = bool(delivered_at) and None not in parcels.get("delivered_at", ())
    status = _status(
        head, word, "delivered" if is_delivered else "shipped" if shipped_at or delivered_at else "pending"
    )
    return Order(
        number=number,
        customer=customer_of(number, head.text("email"), head.text("customer"), head.text("tier")),
        status=status,
        currency=currency,
        placed_at=placed_at,
        shipped_at=shipped_at,
        delivered_at=delivered_at if status == "delivered" else None,
        promotions=head.words("promotions"),
        shipping=shipping,
        tracking=head.text("tracking") or None,
        postcode=head.code("postcode"),
        country=head.country("country"),
        payments=(Payment(method=head.text("payment") or "unknown", amount=paid),),
        lines=tuple(
            line.model_copy(update={name: found[at] for name, found in parcels.items()}) if parcels else line
            for at, line in enumerate(lines)
        ),
        uncharged=paid if word in UNPAID or head.word("status") == "wc-pending" else 0,
        refunded=head.money("refunded", currency, any_sign=True) or (paid if word == "refunded" else 0),
    )


def _head(rows: list[Row]) -> Row:
    """The order's own cells, whether they are on its first row or on all."""
    cells: dict[str, str] = {}
    for row in rows:
        for name in sorted(row.cells.keys() & OF_THE_ORDER.keys() - {"number", "tracking"}):
            if cells.setdefault(name, row.cells[name]).casefold() != row.cells[name].casefold():
                mend = "If the column is about single lines, name its field in columns.yaml"
                raise row.fault(name, f"differs from '{cells[name]}' on an earlier row of the order. {mend}")
    tracking = ", ".join(dict.fromkeys(filter(None, (row.text("tracking") for row in rows))))
    return Row(rows[0].number, cells | {"tracking": tracking}, rows[0].form)


def _status(head: Row, word: str, by_its_dates: OrderStatus) -> OrderStatus:
    columns, own = head.form.headers.keys(), head.form.options.statuses
    status = {column_key(name): status for name, status in own.items()}.get(word) or STATUSES.get(word)
    # "Paid" or "processing" says nothing of parcels whose dates are there.
    if (
        (not word and columns & {"shipped_at", "delivered_at"})
        or status == "pending"
        or (status, by_its_dates) == ("shipped", "delivered")
    ):
        status = by_its_dates
    if status is None:
        raise head.fault("status", "isn't a known status. Map it under `statuses` or `values` in columns.yaml")
    # A file that knows nothing after dispatch would never let the order come back, so delivery is estimated.
    return "delivered" if status == "shipped" and "delivered_at" not in columns else status


def _line(line_id: str, row: Row, currency: str) -> Line:
    row.needed("unit_price", "a price")
    line = Line(
        id=row.text("line") or line_id,
        name=row.needed("item", "a product's name"),
        sku=row.text("sku"),
        category=row.text("category"),
        options={name: row.text(name) for name in ("size", "color", "variant") if row.text(name)},
        tags=row.words("tags"),
        quantity=row.count("quantity"),
        unit_price=row.money("unit_price", currency),
        discount=row.money("discount", currency, any_sign=True),
        returned=row.count("returned") if row.text("returned") else 0,
    )
    if shares.net(line) < 0:
        raise row.fault("discount", "is more than the line's price")
    off = 0 if row.word("line_total") in BLANKS else shares.net(line) - row.money("line_total", currency)
    if off < 0 and not {"tax", "order_tax", "total", "discount"} & row.form.headers.keys():
        raise row.fault("line_total", "is more than quantity times price. Add the column that explains it, such as tax")
    return line.model_copy(update={"discount": line.discount + off}) if off > 0 else line


FORMAT = Format(
    "order lines",
    {name: usual.split(", ") for name, usual in (OF_THE_ORDER | OF_THE_LINE).items()},
    ("number", "placed_at", "currency", "item", "quantity", "unit_price"),
    ("placed_at", "shipped_at", "delivered_at"),
    AMOUNTS,
    order_key,
    _order,
    is_open=True,
)
