"""Failures in setting a shop up."""


class SetupError(Exception):
    """The message names the cause and the mend."""
