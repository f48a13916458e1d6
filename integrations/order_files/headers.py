"""The fields of a table of order lines, each with its usual headers, the likeliest first."""

OF_THE_ORDER = {
    "number": "order number, order no, order nr, order, order id, order ref, order reference, bestellnummer, "
    "bestellnr, auftragsnummer, numéro de commande, n° de commande, commande",
    "status": "order status, bestellstatus, statut",
    "placed_at": "order date, date, created at, date created, ordered at, placed, sale date, purchase date, "
    "bestelldatum, date de commande",
    "currency": "order currency, currency code, währung, devise",
    "email": "customer email, billing email, email billing, email address, buyer email, e-mail-adresse, adresse e-mail",
    "billing_email": "email billing",
    "customer": "customer name, billing name, billing full name, full name billing, full name, "
    "kunde, kundenname, client",
    "first_name": "billing first name, first name billing, vorname, prénom",
    "last_name": "billing last name, last name billing, nachname",
    "postcode": "shipping postcode, postcode shipping, shipping zip, ship zipcode, ship postal code, zip, zip code, "
    "postal code, plz, postleitzahl, code postal",
    "line1": "shipping address 1, address 1 shipping, address 1&2 shipping, shipping street, ship address1",
    "line2": "shipping address 2, address 2 shipping, ship address2",
    "city": "shipping city, city shipping, ship city",
    "region": "shipping state, state code shipping, shipping province, ship state",
    "billing_postcode": "postcode billing, billing zip",
    "country": "shipping country, country code shipping, ship country, country code, land, pays",
    "billing_country": "country code billing",
    "tier": "customer tier, customer group",
    "tracking": "tracking number, sendungsnummer, numéro de suivi",
    "promotions": "promotion, coupon code, coupon, coupons, discount code, promo code",
    "payment": "payment method title, payment method, zahlungsart, moyen de paiement",
    "shipping": "shipping total, order shipping amount, shipping cost, shipping amount, order shipping, "
    "versandkosten, frais de port",
    "shipping_tax": "shipping tax total, order shipping tax amount",
    "order_discount": "discount total, cart discount, cart discount amount, total discount",
    "order_tax": "tax total, total tax, order total tax amount, order sales tax",
    "surcharge": "fee total, order total fee",
    "surcharge_tax": "fee tax total",
    "tip": "tip amount, gratuity",
    "total": "order total, order total amount, grand total",
    "refunded": "refunded total, refunded amount, amount refunded, order refund amount, total refunded",
}
OF_THE_LINE = {
    "line": "line id, line item id, line number, position",
    "item": "item name, product name, product, line item name, description, title, artikelname, artikel, produkt, "
    "produit, name, item #",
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
    "line_subtotal": "item subtotal",
    "line_total": "item total",
    "offer": "bundle",
    "returned": "returned quantity, returned qty, refunded quantity, item refunded qty, qty refunded",
    "shipped_at": "shipped date, ship date, dispatch date, date shipped, shipped, completed date, date completed, "
    "versanddatum, date d'expédition",
    "delivered_at": "delivery date, delivered date, date delivered, delivered, zustelldatum, "
    "lieferdatum, date de livraison",
}
FIELDS = {name: usual.split(", ") for name, usual in (OF_THE_ORDER | OF_THE_LINE).items()}
SUMS = (
    "shipping",
    "shipping_tax",
    "order_discount",
    "order_tax",
    "surcharge",
    "surcharge_tax",
    "tip",
    "total",
    "refunded",
)
AMOUNTS = (*SUMS, "unit_price", "discount", "tax", "line_subtotal", "line_total")
DATES = ("placed_at", "shipped_at", "delivered_at")
