"""Failures that a shop owner can mend. Each message names the cause and the mend."""


class KnowledgeError(Exception):
    pass


class ModelUnavailable(KnowledgeError):
    pass


class UnreadableDocument(KnowledgeError):
    pass


class UnreadableLanguage(UnreadableDocument):
    pass


class IndexUnavailable(KnowledgeError):
    pass
