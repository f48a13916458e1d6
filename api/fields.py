"""What many routes take and give."""

from typing import Annotated, Generic, TypeVar

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from shop.rule_sets import in_shop_time
from storage.database import Session
from storage.filters import Day
from storage.timeline import Scheduled, Timing

T = TypeVar("T")
Limit = Annotated[int, Query(ge=1, le=1000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
# PostgreSQL can't store a NUL, and nobody types one.
Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Prose = Annotated[str, Field(min_length=1, max_length=4000, pattern=r"^[^\x00]*[^\s\x00][^\x00]*$")]


Serial = Annotated[int, Field(ge=1, lt=2**31)]


class Items(BaseModel, Generic[T]):
    items: list[T]


class Body(BaseModel):
    # A misspelt key mustn't pass for one that was left out.
    model_config = ConfigDict(extra="forbid")


class When(Body):
    """When a new version of the rules, or of a document, is in force."""

    effective: Day | None = Field(default=None, description="Default: now.")
    correction: bool = Field(default=False, description="It replaces the version in force then, for its orders too.")
    based_on: int | None = Field(
        default=None, ge=0, lt=2**31, description="The version that it was made from. If it would follow another, 409."
    )
    scheduled: Scheduled | None = Field(default=None, description="Needed if a version is scheduled to follow it.")

    def timing(self, db: Session, rules: str | None = None) -> Timing:
        return Timing(in_shop_time(db, self.effective, rules), self.correction, self.based_on, self.scheduled)
