"""HTTP for plug-ins, with time-outs and safe retries."""

from tools.http import send

__all__ = ["send"]
