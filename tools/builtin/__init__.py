"""The tools that every shop has."""

from tools.builtin.identity import look_up_orders, send_code, verify_identity
from tools.builtin.orders import cancel_order, create_exchange, create_return, withdraw_return

TOOLS = (verify_identity, send_code, look_up_orders, create_return, create_exchange, cancel_order, withdraw_return)
