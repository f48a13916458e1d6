"""Failures that a shop owner can mend."""


class CommerceError(Exception):
    """The message names the cause and the mend."""
