"""Sendback."""
