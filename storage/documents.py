"""Documents, their versions and their passages: the record from which any index is built."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, Literal, NamedTuple

from sqlalchemy import and_, false, insert, or_, select, update

from storage import timeline
from storage.database import Session
from storage.tables import document_versions as versions
from storage.tables import passages

Audience = Literal["public", "staff"]
# How many passages on each side count as around one.
REACH = 8
_DATES = select(*versions.c["id", "name", "version", "effective_from", "retired", "audience"]).order_by("name")


class Version(NamedTuple):
    id: int
    name: str
    version: int
    title: str
    source: str
    checksum: str
    audience: Audience
    effective_from: datetime
    retired: bool
    review_by: datetime
    fetched_at: datetime
    refresh_hours: int | None
    language: str
    encoder: str
    size: int
    was_public: bool


def add(db: Session, version: dict[str, Any], rows: Sequence[dict[str, Any]]) -> None:
    added = db.execute(insert(versions).returning(versions.c.id), version | {"size": len(rows)}).scalar_one()
    db.execute(insert(passages), [row | {"version_id": added} for row in rows])


def change(db: Session, ids: Sequence[int], **values: object) -> None:
    db.execute(update(versions).where(versions.c.id.in_(ids)).values(**values))


def history(db: Session, name: str | None = None) -> list[Version]:
    query = select(versions).order_by(versions.c.name, versions.c.version)
    return [Version._make(row) for row in db.execute(query.where(versions.c.name == name) if name else query)]


def get(db: Session, ids: Sequence[int]) -> dict[int, Version]:
    return {row.id: Version._make(row) for row in db.execute(select(versions).where(versions.c.id.in_(ids)))}


def in_force(db: Session, at: datetime, *, staff: bool, name: str | None = None) -> list[int]:
    """The id of each document's version at that time. This is the only gate between a reader and a passage."""
    rows = db.execute(_DATES.where(versions.c.name == name) if name else _DATES)
    found = (timeline.in_force(its, at) for _, its in groupby(rows, key=lambda row: row.name))
    return [one.id for one in found if one and (staff or one.audience == "public")]


def states(db: Session) -> list[tuple[Version, timeline.State]]:
    documents = groupby(history(db), key=lambda one: one.name)
    return [pair for _, its in documents for pair in timeline.states(list(its), db.now)]


def passages_of(db: Session, version: int, around: int | None = None) -> Sequence[Any]:
    query = select(passages).where(passages.c.version_id == version).order_by(passages.c.position)
    if around is not None:
        query = query.where(passages.c.position.between(around - REACH, around + REACH))
    return db.execute(query).all()


def texts_of(db: Session, version: int) -> Sequence[Any]:
    """A version's passages, without their vectors."""
    query = select(passages.c.section, passages.c.lead, passages.c.text).where(passages.c.version_id == version)
    return db.execute(query.order_by(passages.c.position)).all()


def passages_at(db: Session, keys: Sequence[tuple[int, int]]) -> Sequence[Any]:
    wanted = [and_(passages.c.version_id == version, passages.c.position == position) for version, position in keys]
    return db.execute(select(passages).where(or_(false(), *wanted))).all()


def set_vector(db: Session, version: int, position: int, vector: bytes) -> None:
    where = (passages.c.version_id == version) & (passages.c.position == position)
    db.execute(update(passages).where(where).values(vector=vector))
