"""What the searches for actions and for audit entries share."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator
from sqlalchemy import ColumnElement

from storage import rule_sets
from storage.database import Session

Text = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
Day = Annotated[date, Field(ge=date(1970, 1, 1), le=date(2200, 1, 1))]


class Period(BaseModel):
    # A misspelt filter must not list everything.
    model_config = ConfigDict(extra="forbid")
    since: Day | None = Field(default=None, description="The first day, in the shop's time zone.")
    until: Day | None = Field(default=None, description="The last day, in the shop's time zone.")

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        # A form sends the fields that were left empty too.
        return {name: value for name, value in given.items() if value != ""}

    def within(self, db: Session, column: ColumnElement[datetime]) -> Iterator[ColumnElement[bool]]:
        if self.since:
            yield column >= datetime.combine(self.since, time(), rule_sets.zone(db))
        if self.until:
            yield column < datetime.combine(self.until + timedelta(1), time(), rule_sets.zone(db))
