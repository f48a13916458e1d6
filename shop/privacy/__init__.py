"""Exports and erases a customer's data, and forgets old transcripts. The audit chain verifies afterwards."""

NOTHING_HELD = "Nothing is held for that email address or order number."
