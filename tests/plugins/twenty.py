"""Twenty plug-ins, some of them close to what Sendback does itself."""

from dataclasses import replace

from sendback import Context, tool

TOOLS = {
    "resend_invoice": ("Email the invoice again", "send me my invoice", "I need a copy of the receipt"),
    "loyalty_balance": ("Show your loyalty points", "how many points do I have?", "my rewards balance"),
    "redeem_points": ("Exchange loyalty points for a voucher", "exchange my points", "spend my reward points"),
    "cancel_subscription": ("Cancel a subscription", "cancel my subscription", "stop my monthly box"),
    "pause_subscription": ("Pause a subscription", "skip next month's box", "put my plan on hold"),
    "change_address": ("Change the delivery address", "I've moved house", "send my order to another address"),
    "gift_wrap": ("Add gift wrapping", "can you wrap it as a present?", "add gift wrap to my order"),
    "unsubscribe": ("Stop marketing emails", "unsubscribe me from the newsletter", "stop emailing me offers"),
    "reset_password": ("Send a password reset link", "I forgot my password", "I can't log in"),
    "stock_alert": ("Tell you when something is back in stock", "notify me when it's available", "restock alert"),
    "find_store": ("Find the nearest store", "where is your closest shop?", "do you have a branch near me?"),
    "gift_card_balance": ("Check a gift card's balance", "how much is left on my gift card?", "gift card balance"),
    "register_warranty": ("Register a product's warranty", "register my product", "activate the guarantee"),
    "price_adjustment": ("Claim a price drop", "it's cheaper now than when I bought it", "match the new price"),
    "send_manual": ("Send the instruction manual", "I lost the instructions", "where can I get the user guide?"),
    "book_fitting": ("Book a fitting appointment", "I'd like to be measured in store", "book a bra fitting"),
    "leave_review": ("Leave a product review", "I want to rate my purchase", "write a review"),
    "delete_account": ("Close your account", "delete my account", "erase my profile"),
    "order_swatches": ("Post fabric samples", "can I get some swatches?", "send me material samples"),
    "recycle": ("Arrange recycling of an old product", "take away my old mattress", "do you recycle old gear?"),
}


@tool(needs="nothing")
def _template(context: Context) -> str:
    return "Done."


globals().update(
    {name: replace(_template, name=name, description=about, examples=rest) for name, (about, *rest) in TOOLS.items()}
)
del _template
