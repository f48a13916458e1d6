"""Other systems that hold a shop's orders, documents or tickets. docs/connectors.md has their limits."""
