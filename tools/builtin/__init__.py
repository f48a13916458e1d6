"""The tools that every shop has."""

from tools.builtin.identity import email_alone, look_up_orders, name_and_postcode, send_code, verify_identity
from tools.builtin.orders import cancel_order, create_exchange, create_return, withdraw_return

TOOLS = (verify_identity, send_code, look_up_orders, create_return, create_exchange, cancel_order, withdraw_return)
WEAK_IDENTITY = {tool.name: tool for tool in (email_alone, name_and_postcode)}
