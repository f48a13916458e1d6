"""The conversation: understanding, the LangGraph state machine and replies."""
