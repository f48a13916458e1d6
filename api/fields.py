"""Text as the routes accept it."""

from typing import Annotated

from pydantic import Field

# PostgreSQL can't store a NUL, and nobody types one.
Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Prose = Annotated[str, Field(min_length=1, max_length=4000, pattern=r"^[^\x00]*[^\s\x00][^\x00]*$")]
