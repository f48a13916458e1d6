"""Two plug-ins whose backend is a file that notes every effect."""

from pathlib import Path

from sendback import Context, tool

EFFECTS = Path(__file__).parent.parent / "data" / "effects"


@tool(examples=["can you gift wrap it?", "add gift wrapping", "wrap it as a present"])
def gift_wrap(context: Context) -> str:
    """Gift wrap an order."""
    EFFECTS.mkdir(exist_ok=True)
    with (EFFECTS / context.order.number).open("a") as file:
        file.write("done\n")
    return "Wrapped."


@tool(idempotent=True, examples=["send me my invoice", "I need a copy of the receipt", "email the invoice again"])
def resend_invoice(context: Context) -> str:
    """Send the invoice again."""
    EFFECTS.mkdir(exist_ok=True)
    with (EFFECTS / context.order.number).open("a+") as file:
        file.seek(0)
        if context.idempotency_key not in file.read():
            file.write(f"{context.idempotency_key}\n")
    return "Sent."
