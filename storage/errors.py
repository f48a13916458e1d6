"""What the database refuses. Each message says why, and what to do."""


class StorageError(Exception):
    """The database can't be used."""


class Clash(StorageError):
    """A new version would undo another, and nobody has chosen that."""


class Tampered(StorageError):
    """A row isn't what the audit trail says that it is."""
