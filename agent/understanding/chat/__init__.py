"""Understanding with a chat model, which leads when one is set."""
