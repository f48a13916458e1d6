"""A plug-in that writes. The sample shop's courier is a folder, with a file for each booking."""

from datetime import UTC, date, datetime
from pathlib import Path

from babel.dates import format_date

from sendback import Context, Refusal, tool

BOOKINGS = Path(__file__).parent.parent / "data" / "pickups"
BOOKED = {
    "en": "A courier will collect it on {day}. Your booking is {number}.",
    "de": "Das Paket wird am {day} abgeholt. Ihre Buchungsnummer ist {number}.",
    "fr": "Le colis sera enlevé le {day}. Votre numéro de réservation est {number}.",
}


def can_collect(context: Context, day: date) -> None:
    if not context.order.claims:
        raise Refusal("A courier can collect only a booked return or exchange, and this order has none yet.")
    if day <= datetime.now(UTC).date() or day.weekday() > 4:
        raise Refusal("The courier collects Monday to Friday, from tomorrow on.", ask_again="day")


@tool(
    check=can_collect,
    idempotent=True,
    examples=[
        "can a courier collect it?",
        "book a pickup",
        "pick the parcel up at my home",
        "could somebody come for it?",
    ],
)
def book_pickup(context: Context, day: date) -> str:
    """Book a courier to collect a parcel."""
    BOOKINGS.mkdir(parents=True, exist_ok=True)
    # Named by the key, so that a second attempt writes the same booking.
    (BOOKINGS / f"{context.idempotency_key}.txt").write_text(f"{day} order {context.order.number}\n")
    booked = BOOKED.get(context.language, BOOKED["en"])
    return booked.format(day=format_date(day, "full", context.language), number=context.idempotency_key[:8].upper())
