"""Live play: one model plays customers against Sendback, and another labels each turn. README.md has the steps."""
