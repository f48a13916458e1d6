"""The collaborators that a turn works with."""

from dataclasses import dataclass
from typing import Protocol

from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import Lexicon
from agent.understanding.plugins import PluginFinder
from agent.understanding.reading import Credentials, Reading
from agent.understanding.tagger import Tagger
from agent.wording import Wording
from knowledge.answers import Answerer
from storage.database import Database
from tools.executor import Executor


class Reader(Protocol):
    def read(self, text: str, awaiting: str | None, known: Credentials) -> Reading: ...


@dataclass(frozen=True)
class Services:
    database: Database
    executor: Executor
    answerer: Answerer
    reader: Reader
    tagger: Tagger
    finder: ItemFinder
    plugins: PluginFinder
    lexicon: Lexicon
    wording: Wording
