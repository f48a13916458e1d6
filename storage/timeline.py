"""Which version is in force on a day, and where a new one goes. Rules and documents both follow this."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import Literal, Protocol, TypeVar

from storage.errors import Clash

# Where a first version starts, so that it covers every earlier order.
BEGINNING = datetime(1970, 1, 1, tzinfo=UTC)
State = Literal["current", "scheduled", "replaced", "retired"]
Scheduled = Literal["keep", "cancel"]


class Dated(Protocol):
    @property
    def version(self) -> int: ...
    @property
    def effective_from(self) -> datetime: ...
    @property
    def retired(self) -> bool: ...


V = TypeVar("V", bound=Dated)


@dataclass(frozen=True)
class Timing:
    """What its author says of a new version."""

    # None is now.
    effective: datetime | None = None
    # It takes the place of the version in force on that day, from that version's own start.
    correction: bool = False
    # The version that it was made from, or 0 for none.
    based_on: int | None = None
    # What becomes of the versions that are scheduled to follow it.
    scheduled: Scheduled | None = None


@dataclass(frozen=True)
class Place:
    start: datetime
    # When a scheduled version takes over.
    end: datetime | None = None
    # The numbers of versions: those that it replaces outright, those scheduled after it, and the one that it edits.
    retires: tuple[int, ...] = ()
    followed_by: tuple[int, ...] = ()
    succeeds: int = 0

    def covers(self, at: datetime) -> bool:
        return self.start <= at and (self.end is None or at < self.end)


def live(versions: Iterable[V]) -> list[V]:
    """In the order in which they take force."""
    return sorted((one for one in versions if not one.retired), key=lambda one: (one.effective_from, one.version))


def in_force(versions: Iterable[V], at: datetime) -> V | None:
    return next((one for one in reversed(live(versions)) if one.effective_from <= at), None)


def states(versions: Sequence[V], now: datetime) -> list[tuple[V, State]]:
    current = in_force(versions, now)

    def state(one: V) -> State:
        if one.retired:
            return "retired"
        return "current" if one is current else "scheduled" if one.effective_from > now else "replaced"

    return [(one, state(one)) for one in versions]


def start_in_words(start: datetime, zone: tzinfo) -> str:
    return "the start" if start == BEGINNING else f"{start.astimezone(zone):%d %b %Y, %H:%M}"


def place(versions: Sequence[V], is_same: Callable[[V], bool], timing: Timing, now: datetime) -> Place | None:
    """Where a new version would go, or None if it would change nothing. `is_same` says which have its content."""
    line, day = live(versions), max(timing.effective or now, now)
    if not line:
        return Place(day if day > now else BEGINNING)
    waiting = [one for one in line if one.effective_from > now and is_same(one)]
    if waiting and timing.effective in (None, *(one.effective_from for one in waiting)) and not timing.correction:
        return None
    # The last scheduled text, given again with another date, moves to that date.
    moved = line[-1:] if line[-1] in waiting and not timing.correction else []
    past = [one for one in line if one.effective_from <= day and one not in moved]
    later = [one for one in line if one.effective_from > day and one not in moved]

    start = _corrected_start(versions, past, is_same) if timing.correction and past else timing.effective or now
    covered = [one for one in past if one.effective_from >= start]
    cancelled, kept = (later, []) if timing.scheduled == "cancel" else ([], later)
    before = in_force(past, start)
    if before and all(map(is_same, [before, *covered])) and not (moved or cancelled):
        return None
    return Place(
        start=start,
        end=kept[0].effective_from if kept else None,
        retires=tuple(one.version for one in (*covered, *moved, *cancelled)),
        followed_by=tuple(one.version for one in kept),
        succeeds=next((one.version for one in reversed([*past, *moved])), 0),
    )


def check_choices(found: Place, timing: Timing) -> None:
    """Nothing that was published is undone, now or on a later day, unless someone chooses that."""
    if timing.based_on not in (None, found.succeeds):
        raise Clash(
            f"This was made from version {timing.based_on}, but it would follow version {found.succeeds}, "
            "and undo its changes. Make it from that version, or compare the two and then choose to replace it."
        )
    if found.followed_by and timing.scheduled is None:
        also = "".join(f"So is version {version}. " for version in found.followed_by[1:])
        raise Clash(
            f"Version {found.followed_by[0]} is scheduled, and would undo this on its day. {also}"
            "Choose `keep` or `cancel` for `scheduled`. To change the scheduled version itself, give its date."
        )


def _corrected_start(versions: Sequence[V], past: list[V], is_same: Callable[[V], bool]) -> datetime:
    """A text that was published as a change, and is then given as a correction, corrects the version before it."""
    last = past[-1]
    is_a_correction = any(one.retired and one.effective_from == last.effective_from for one in versions)
    if is_same(last) and not is_a_correction:
        return next((one for one in reversed(past) if not is_same(one)), last).effective_from
    return last.effective_from
