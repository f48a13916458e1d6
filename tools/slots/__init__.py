"""The kinds of value that a flow can need. Each knows how to ask for itself, and what it can be."""
