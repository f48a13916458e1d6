"""A document's versions: when each is in force, and who may read it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from knowledge.errors import KnowledgeError
from knowledge.sources import Source
from storage import documents, rule_sets, timeline
from storage.database import Session
from storage.documents import Audience, Version
from storage.timeline import Place, Timing

Outcome = Literal["added", "updated", "unchanged"]
REVIEW_AFTER = timedelta(days=365)


@dataclass(frozen=True)
class Terms:
    """What the owner says about a document. Whatever is left out stays as it was."""

    audience: Audience | None = None
    timing: Timing = field(default_factory=Timing)
    review_by: datetime | None = None
    refresh_hours: int | None = None
    # It only came along in a folder, so the timing is meant for it only if its text is new.
    is_one_of_many: bool = False
    # The staff member, for the audit trail.
    by: str | None = None


class Text(NamedTuple):
    checksum: str
    language: str
    title: str


def plan(db: Session, name: str, text: Text, terms: Terms) -> Place | None:
    """Where the text would go, or None if it is there already."""
    db.lock(f"document {name}")

    def is_same(one: Version) -> bool:
        return (one.checksum, one.language) == (text.checksum, text.language)

    history = documents.history(db, name)
    if terms.is_one_of_many and timeline.place(history, is_same, Timing(), db.now) is None:
        return None
    if place := timeline.place(history, is_same, terms.timing, db.now):
        timeline.check_choices(place, terms.timing)
    return place


def add(
    db: Session, source: Source, text: Text, terms: Terms, place: Place, encoder: str, rows: Sequence[dict[str, Any]]
) -> Outcome:
    history = documents.history(db, source.name)
    last = history[-1] if history else None
    audience = terms.audience or (last.audience if last else "public")
    documents.change(db, [one.id for one in history if one.version in place.retires], retired=True)
    # Going public with a new text opens no text that was written for staff.
    _set_audience(db, history, audience, opening=[])
    refresh_hours = last.refresh_hours if last and terms.refresh_hours is None else terms.refresh_hours
    version = {
        **text._asdict(),
        "name": source.name,
        "version": len(history) + 1,
        "audience": audience,
        "was_public": audience == "public",
        "effective_from": place.start,
        "retired": False,
        "review_by": terms.review_by or db.now + REVIEW_AFTER,
        "fetched_at": db.now,
        "refresh_hours": refresh_hours if source.is_url else None,
    }
    documents.add(db, version | {"source": source.location, "encoder": encoder}, rows)
    db.audit("document", version | {"retires": place.retires, "by": terms.by})
    return "updated" if history else "added"


def touch(db: Session, name: str, terms: Terms) -> Outcome:
    """For a text that is there already. What is said about it may still be new."""
    last = documents.history(db, name)[-1]
    refresh_hours = last.refresh_hours if terms.refresh_hours is None else terms.refresh_hours
    documents.change(db, [last.id], fetched_at=db.now, refresh_hours=refresh_hours)
    has_new_audience = terms.audience not in (None, last.audience)
    if has_new_audience or terms.review_by:
        amend(db, name, terms)
    return "updated" if has_new_audience else "unchanged"


def amend(db: Session, name: str, terms: Terms) -> None:
    """Changes who may read a document, or when it is next reviewed."""
    history = _history(db, name)
    coming = [one for one, state in timeline.states(history, db.now) if state in ("current", "scheduled")]
    # A form sends the audience that it shows. Only a change may open a text that was written for staff.
    if terms.audience and terms.audience != history[-1].audience:
        _set_audience(db, history, terms.audience, opening=coming)
    if terms.review_by:
        documents.change(db, [one.id for one in coming], review_by=terms.review_by)
    db.audit("document", {"name": name, "audience": terms.audience, "review_by": terms.review_by, "by": terms.by})


def retire(db: Session, name: str, by: str | None = None) -> None:
    """No version of a retired document is served again, even for an earlier order."""
    documents.change(db, [version.id for version in _history(db, name)], retired=True)
    db.audit("document_retired", {"name": name, "by": by})


def standing(db: Session, name: str) -> str:
    """Which version is in force, and which are to come, in words for staff."""
    zone, found = rule_sets.zone(db), []
    for one, state in timeline.states(documents.history(db, name), db.now):
        if state in ("current", "scheduled"):
            start = timeline.start_in_words(one.effective_from, zone)
            found += [f"version {one.version} is {'in force' if state == 'current' else state} from {start}"]
    return ", and ".join(found)


def _set_audience(db: Session, history: list[Version], audience: Audience, opening: list[Version]) -> None:
    """Going public opens `opening`, and the versions that were public before."""
    if audience == "staff":
        documents.change(db, [one.id for one in history], audience="staff")
    else:
        ids = [one.id for one in history if one.was_public or one in opening]
        documents.change(db, ids, audience="public", was_public=True)


def _history(db: Session, name: str) -> list[Version]:
    if not (history := documents.history(db, name)):
        raise KnowledgeError(f"There is no document called '{name}'. `sendback documents` lists them.")
    return history
