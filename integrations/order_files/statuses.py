"""What the words in a table's status column mean."""

from integrations.order_files.cells import Row
from integrations.order_files.layouts import column_key
from policies.orders import OrderStatus

UNPAID = ("pendingpayment", "onhold", "unpaid", "failed", "draft", "checkoutdraft")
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


def word_of(head: Row) -> str:
    word = head.word("status")
    return "pendingpayment" if word == "wc-pending" else column_key(word.removeprefix("wc-"))


def status_of(head: Row, by_its_dates: OrderStatus) -> OrderStatus:
    word, columns = word_of(head), head.form.headers.keys()
    own = {column_key(name): status for name, status in head.form.options.statuses.items()}
    status = own.get(word) or STATUSES.get(word)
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
