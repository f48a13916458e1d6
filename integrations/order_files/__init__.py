"""Order files into the store."""
