"""The shop's side: orders, rule sets, returns, handoffs and email."""
