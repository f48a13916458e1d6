"""Failures that a shop owner or a staff member can mend."""


class CommerceError(Exception):
    """The message names the cause and the mend."""


class NotFound(CommerceError):
    pass


class Conflict(CommerceError):
    """Things aren't in a state that allows it, perhaps because a colleague was quicker."""
