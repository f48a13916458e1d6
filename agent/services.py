"""The collaborators that a turn works with."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.language import Language
from agent.wording import Wordings
from knowledge.answers import Answerer
from storage.database import Database
from tools.contract import Tool
from tools.executor import Executor
from tools.parameters import Parameter


@dataclass(frozen=True)
class Services:
    database: Database
    executor: Executor
    answerer: Answerer
    plugins: Mapping[str, Tool]
    parameters: Mapping[str, list[Parameter]]
    # By code. The first is the shop's own.
    languages: Mapping[str, Language]
    wordings: Wordings
