"""Failures that a shop owner or a staff member can mend."""


class ShopError(Exception):
    """The message names the cause and the mend."""


class NotFound(ShopError):
    pass


class Conflict(ShopError):
    """Things aren't in a state that allows it, perhaps because a colleague was quicker."""
