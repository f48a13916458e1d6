"""The HTTP routes and the chat page."""
