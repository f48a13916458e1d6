"""Exports and erases a customer's data, and forgets old transcripts. The audit chain verifies afterwards."""
