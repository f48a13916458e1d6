"""The steps of a turn. Each reads the turn, records what it found there, and returns an outcome for graph.py."""
