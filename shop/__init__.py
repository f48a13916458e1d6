"""What the shop keeps and does: returns, rules, customers' identity and privacy, staff, handoffs and reports."""
