"""What a conversation remembers between turns. It is stored as JSON with each reply, so fields need defaults."""

from typing import Any, Literal

from pydantic import BaseModel

from agent.understanding.reading import Credentials, Details, Kind, Mention, Reading
from policies.conditions import Reason
from policies.rules import RefundTo
from shop.identity import Identity

Offer = Literal["person", "code", "return", "exchange", "cancel", "resume"]


class Pick(BaseModel):
    """A line that the customer wants to send back, as far as they have described it."""

    quantity: int | None = None
    reason: Reason | None = None
    # The customer gave a reason, and it wasn't understood.
    has_unread_reason: bool = False
    facts: dict[str, bool] = {}
    wanted: str | None = None
    same: bool = False
    replacement: str | None = None
    # The options of a variant that was asked for but out of stock: "olive, then" keeps its size.
    hoped: dict[str, str] = {}


class Unclear(BaseModel):
    """Words that fit several lines, or none."""

    mention: Mention
    among: list[str]
    is_guess: bool = False


class Request(BaseModel):
    kind: Kind
    tool: str | None = None
    arguments: dict[str, Any] = {}
    order: str | None = None
    # What was said about the items, waiting for the order to be known.
    notes: list[Details] = []
    picks: dict[str, Pick] = {}
    # Facts that were given before any item was.
    blank: Pick = Pick()
    unclear: list[Unclear] = []
    refund_to: RefundTo | None = None
    # The lines that the open question is about.
    about: list[str] = []
    # What the customer has been told already, so that it isn't repeated every turn.
    explained: list[str] = []


class Dialogue(BaseModel):
    format: Literal[1] = 1
    # Until the customer has written a few words, it is only a guess.
    language: str | None = None
    language_settled: bool = False
    identity: Identity = Identity()
    claimed: Credentials = Credentials()
    # So that details which failed aren't tried again, towards a lock-out, without the customer repeating them.
    failed_proof: str | None = None
    code_sent: bool = False
    # They had proved who they are, and haven't yet been told why they must again.
    has_lapsed: bool = False
    # The first is in hand; the rest wait their turn.
    requests: list[Request] = []
    # The last request that was refused or declined, in case a new fact revives it.
    shelved: Request | None = None
    last_order: str | None = None
    last_return: str | None = None
    # A plug-in's action that is still running, or whose outcome is unknown.
    last_action: str | None = None
    last_question: str | None = None
    checked: list[str] = []
    awaiting: str | None = None
    proposal: str | None = None
    offer: Offer | None = None
    # A rule has sent an item to a person.
    referral: bool = False
    # What each button on screen means.
    buttons: dict[str, Reading] = {}
    turns: int = 0
    misses: int = 0
    # The last reply gave an answer, a verdict or a status, so thanks for it would count as resolved.
    helped: bool = False
    handoff: bool = False

    def without_proof(self) -> "Dialogue":
        """What they wanted stays, and carries on once they have proved again who they are."""
        about_them = {"identity", "claimed", "failed_proof", "code_sent", "last_order", "last_return", "last_action"}
        return Dialogue(**self.model_dump(exclude=about_them))
