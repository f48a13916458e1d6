"""The collaborators that a turn works with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from agent.language import Language
from agent.wording import Wordings
from knowledge.answers import Answerer
from storage.database import Database
from tools.executor import Executor
from tools.flow import Flow


@dataclass(frozen=True)
class Services:
    database: Database
    executor: Executor
    answerer: Answerer
    flows: Mapping[str, Flow]
    # The flows that the shop's order system can't carry out.
    unavailable: Collection[str]
    # By code. The first is the shop's own.
    languages: Mapping[str, Language]
    wordings: Wordings

    def language(self, code: str | None) -> Language:
        return self.languages[self.wordings[code].language]
