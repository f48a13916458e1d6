"""HTTP for plug-ins, with time-outs and safe retries."""

from tools.plugins.calls import send

__all__ = ["send"]
