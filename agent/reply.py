"""What the customer gets back from a turn."""

from typing import Any

from pydantic import BaseModel, Field

from agent.wording import Wording
from knowledge.citations import Citation
from storage.actions import Status


class Choice(BaseModel):
    text: str = Field(description="The button's label. Send it as the next message.")
    proposal: str | None = Field(default=None, description="Send it with the message, when it is set.")


class ShownProposal(BaseModel):
    id: str
    tool: str
    arguments: dict[str, Any]
    summary: str


class ShownAction(BaseModel):
    id: str
    tool: str
    status: Status
    arguments: dict[str, Any]
    result: Any


class Link(BaseModel):
    text: str
    url: str = Field(description="Relative to the service's address.")


def closest_link(wording: Wording, closest: Citation) -> Link:
    return Link(text=wording("closest_section", section=closest.section or closest.title), url=closest.path)


class Reply(BaseModel):
    text: str = Field(description="Plain text, complete without the buttons. Empty while staff have taken over.")
    language: str = Field(default="en", description="The code of the language that it is in.")
    speech: str | None = Field(default=None, description="In answer to a spoken message, the reply as it is said.")
    topic: str
    awaiting: str | None = Field(default=None, description="What the agent needs next, if anything.")
    choices: list[Choice] = []
    citations: list[Citation] = []
    proposal: ShownProposal | None = None
    action: ShownAction | None = Field(default=None, description="The action that this turn made.")
    links: list[Link] = []
    answer_id: str | None = Field(default=None, description="The id of a policy answer, for feedback on it.")
    author: str | None = Field(default=None, description="The staff member who wrote it.")
    handoff: bool = Field(description="True once the conversation is waiting for, or with, a person.")
