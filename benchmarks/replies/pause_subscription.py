"""A plug-in that has nothing to do with returns."""

from typing import Literal

from sendback import Context, tool


@tool(needs="customer", examples=["please pause my subscription", "I want a break from my deliveries"])
def pause_subscription(context: Context, box: Literal["coffee", "tea", "cocoa"], weeks: int) -> str:
    """Pause a subscription."""
    return f"Your {box} box is paused for {weeks} weeks."
