"""Measurements. docs/measurements.md has the commands and the figures."""
