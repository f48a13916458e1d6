"""Counts and sums for each of the shop's days."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, tzinfo
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects import postgresql, sqlite

from storage.tables import tallies


class Count(NamedTuple):
    metric: str
    at: datetime
    key: str
    number: int
    total: int


class Tally(NamedTuple):
    metric: str
    day: date
    key: str
    number: int
    total: int


def add(connection: Connection, counted: Sequence[Count], zone: tzinfo) -> None:
    dated = [Tally(one.metric, one.at.astimezone(zone).date(), one.key, one.number, one.total) for one in counted]
    # In a fixed order, so that two transactions can't each hold a row that the other wants.
    rows = []
    for (metric, day, key), group in groupby(sorted(dated), key=lambda tally: tally[:3]):
        count, total = map(sum, zip(*(tally[3:] for tally in group), strict=True))
        rows.append({"metric": metric, "day": day, "key": key, "count": count, "total": total})
    connection.execute(_increment(connection.dialect.name), rows)


def daily(connection: Connection, metrics: Collection[str], since: date) -> list[Tally]:
    rows = connection.execute(select(tallies).where(tallies.c.metric.in_(metrics), tallies.c.day >= since))
    return list(map(Tally._make, rows))


def counts(connection: Connection, metric: str, since: date) -> dict[str, int]:
    sums = select(tallies.c.key, func.sum(tallies.c["count"])).group_by(tallies.c.key)
    rows = connection.execute(sums.where(tallies.c.metric == metric, tallies.c.day >= since))
    return {key: int(count) for key, count in rows if count}


@cache
def _increment(dialect: str) -> Any:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(tallies)
    sums = {name: tallies.c[name] + insert.excluded[name] for name in ("count", "total")}
    return insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=sums)
