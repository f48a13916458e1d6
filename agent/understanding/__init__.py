"""From a message to a `Reading`, and from words to the customer's own orders, items and variants."""
