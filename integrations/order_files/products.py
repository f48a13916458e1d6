"""A table with a row for each variant: a platform's product export, or one made by hand."""

from dataclasses import replace

from integrations.order_files.cells import Row
from integrations.order_files.layouts import Format
from policies.orders import Product, Variant

OPTIONS = range(1, 7)
FIELDS = {
    "product": ("handle", "parent", "parent sku", "product id"),
    "id": (),
    "name": ("title", "product name"),
    "sku": ("variant sku",),
    "price": ("variant price", "regular price", "unit price"),
    "category": ("categories", "product type", "type", "product category"),
    "tags": (),
    "stock": ("in stock", "variant inventory qty", "inventory", "stock status"),
    "size": (),
    "color": ("colour",),
    **{f"option{n}_name": (f"attribute {n} name", f"option name {n}") for n in OPTIONS},
    **{f"option{n}_value": (f"attribute {n} values", f"attribute {n} value", f"option value {n}") for n in OPTIONS},
}


def _key(row: Row) -> str:
    if "product" not in row.form.headers:
        return row.needed("name", "a product's name")
    # WooCommerce's variations name their parent by its SKU, or else by its id.
    return row.text("product") or row.text("sku") or f"id:{row.needed('id', 'an id, and the row has no SKU')}"


def _product(rows: list[Row]) -> Product:
    head = next((row for row in rows if not row.text("product")), rows[0])
    # A row that only adds a picture has no SKU, and a parent's row is no variant.
    parent = head if not head.text("product") and any(row.text("product") for row in rows) else None
    variants: dict[str, Variant] = {}
    for row in (row for row in rows if row.text("sku") and row is not parent):
        if twin := variants.get(row.text("sku")):
            if "product" not in row.form.headers:
                raise row.fault("sku", "is on an earlier row too")
            # Platforms allow it. The SKU still tells the product, but no longer the variant.
            variants[twin.sku] = Variant(sku=twin.sku, price=twin.price, in_stock=False)
            row.note("Variants that share a SKU aren't offered in exchanges")
            continue
        options = {name: row.text(name) for name in ("size", "color")} | {
            row.word(f"option{n}_name") or head.word(f"option{n}_name") or f"option {n}": row.text(f"option{n}_value")
            for n in OPTIONS
        }
        variants[row.text("sku")] = Variant(
            sku=row.text("sku"),
            options={name: value for name, value in options.items() if value not in ("", "Default Title")},
            price=f"{row.amount('price').normalize():f}",
            # With no price, it can't be offered in an exchange.
            in_stock=row.has("price") and (not row.text("stock") or row.flag("stock")),
        )
    return Product(
        id=_key(head),
        name=head.needed("name", "a product's name"),
        category=next(filter(None, (row.text("category") for row in (head, *rows))), ""),
        tags=tuple(dict.fromkeys(tag for row in rows for tag in row.words("tags"))),
        variants=tuple(variants.values()),
    )


def _from_squarespace(rows: list[Row]) -> Product:
    """It has a price for sales beside the usual one, and writes a category as a path, such as /cables."""
    prices = [row.text("sale_price" if row.word("on_sale") == "yes" else "price") for row in rows]
    category = ", ".join(path.lstrip("/") for path in rows[0].words("category"))
    return _product([row.with_cells(price=price, category=category) for row, price in zip(rows, prices, strict=True)])


FORMAT = Format("a products file", FIELDS, ("name", "sku"), (), ("price",), _key, _product)
SQUARESPACE = replace(
    FORMAT,
    name="a Squarespace product export",
    fields=FIELDS | {"product": ("Product ID [Non Editable]",), "sale_price": (), "on_sale": ()},
    build=_from_squarespace,
    marks=("Product ID [Non Editable]",),
    carried="product",
)
