"""Keeps documents that the shop's models can't read from being stored or searched."""

from collections.abc import Sequence
from datetime import datetime

from babel import Locale

from knowledge.families import Family
from knowledge.passages import PATH, Passage
from languages.files import KNOWN
from languages.shares import LARGE_SHARE, language_shares
from storage import documents
from storage.database import Session
from storage.documents import Version

LANGUAGE_OFF = "language off"


class StoredLanguages:
    """Told from each version's text, since an earlier release recorded any language as the nearest of its own."""

    def __init__(self, widest: Family) -> None:
        self._family = widest
        # A version's text never changes.
        self._found: dict[int, str] = {}

    def searchable(self, db: Session, at: datetime, *, staff: bool) -> dict[int, str]:
        """The versions in force that the models read, each with its language."""
        in_force = {version: self._of(db, version) for version in documents.in_force(db, at, staff=staff)}
        return {version: language for version, language in in_force.items() if self._family.reads(language)}

    def states(self, db: Session) -> list[tuple[Version, str]]:
        """Every version, as current, scheduled, replaced, retired, or current but for its language."""
        found = []
        for version, state in documents.states(db):
            language = self._of(db, version.id) if state == "current" else version.language
            is_off = state == "current" and not self._family.reads(language)
            found.append((version._replace(language=language), LANGUAGE_OFF if is_off else state))
        return found

    def set_aside(self, db: Session) -> dict[str, str]:
        """The documents that aren't searched, each with a sentence that says why and how to mend it."""
        unread = [version for version, state in self.states(db) if state == LANGUAGE_OFF]
        return {one.name: f"{one.name} isn't searched: it is in {_why_unread(one.language)}." for one in unread}

    def _of(self, db: Session, version: int) -> str:
        if version not in self._found:
            self._found[version] = next(iter(shares_in(documents.texts_of(db, version))))
        return self._found[version]


def shares_in(passages: Sequence[Passage]) -> dict[str, float]:
    """Each language's share, largest first. A list of names has its language in its heading and its lead-in."""
    return language_shares([f"{one.section.rpartition(PATH)[2]} {one.lead} {one.text}" for one in passages])


def refusal(shares: dict[str, float], widest: Family) -> str | None:
    """Why a document with these shares of languages can't be added."""
    unread = {language: share for language, share in shares.items() if not widest.reads(language)}
    if next(iter(shares)) in unread:
        return f"it is in {_why_unread(next(iter(unread)))}"
    if sum(unread.values()) >= LARGE_SHARE:
        return f"much of it is in {_why_unread(next(iter(unread)))}"
    return None


def _why_unread(language: str) -> str:
    names = Locale("en").languages
    if language in KNOWN:
        return (
            f"{names[language]}, which is turned off. "
            f"Set `languages: [en, {language}]` in sendback.yaml, or SENDBACK_LANGUAGES=en,{language}"
        )
    return (
        f"{names.get(language, 'a language')}, which Sendback can't read. Use a translation: `languages` in "
        f"sendback.yaml, or SENDBACK_LANGUAGES, can turn on only {', '.join(names[known] for known in KNOWN)}"
    )
