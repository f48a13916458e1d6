"""Whether a message is a yes to exactly what is on screen. `gate.py` is the way in."""
