"""The collaborators that a turn works with."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import yaml
from langchain_core.language_models import BaseChatModel

from agent.understanding.chat_model import ChatModelReader
from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import Lexicon
from agent.understanding.local import LocalReader
from agent.understanding.reading import Credentials, Reading
from agent.understanding.tagger import Tagger
from agent.wording import LANGUAGE, Wording
from knowledge.answers import Answerer
from knowledge.encoders.encoder import Encoder
from knowledge.encoders.hub import EMBEDDER, Hub
from storage.database import Database
from tools.contract import Tool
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
    lexicon: Lexicon
    wording: Wording


def assemble(
    database: Database,
    tools: Iterable[Tool],
    answerer: Answerer,
    hub: Hub,
    wording: Wording,
    chat_model: BaseChatModel | None,
) -> Services:
    lexicon = Lexicon(**yaml.safe_load((LANGUAGE / "lexicon.yaml").read_text("utf-8")))
    tagger = Tagger(Encoder(hub, EMBEDDER, LANGUAGE / "tagger.safetensors"))
    local = LocalReader(tagger, lexicon)
    reader = ChatModelReader(chat_model, local) if chat_model else local
    finder = ItemFinder(answerer.retriever.library.vectors.general, lexicon)
    return Services(database, Executor(database, tools), answerer, reader, tagger, finder, lexicon, wording)
