"""Builds the agent from a shop's parts."""

from collections.abc import Collection
from functools import partial
from typing import Any

import yaml
from langchain_core.language_models import BaseChatModel

from agent import outcomes
from agent.conversation import Agent
from agent.services import Services
from agent.understanding.chat_model import ChatModelReader
from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import Lexicon
from agent.understanding.local import LocalReader
from agent.understanding.plugins import PluginFinder
from agent.understanding.tagger import Tagger
from agent.wording import LANGUAGE, Wording
from knowledge.answers import Answerer
from knowledge.encoders.encoder import Encoder
from knowledge.encoders.hub import EMBEDDER, Hub
from storage.database import Database
from tools.contract import Tool
from tools.executor import Executor


def assemble(
    database: Database,
    tools: Collection[Tool],
    answerer: Answerer,
    hub: Hub,
    wording: Wording,
    chat_model: BaseChatModel | None,
) -> Agent:
    lexicon, general = Lexicon(**_language("lexicon.yaml")), answerer.retriever.library.vectors.general
    tagger = Tagger(Encoder(hub, EMBEDDER, LANGUAGE / "tagger.safetensors"))
    local = LocalReader(tagger, lexicon)
    services = Services(
        database=database,
        executor=Executor(database, tools, partial(outcomes.announce, wording)),
        answerer=answerer,
        reader=ChatModelReader(chat_model, local) if chat_model else local,
        tagger=tagger,
        finder=ItemFinder(general, lexicon),
        plugins=PluginFinder(
            general,
            [tool for tool in tools if not (tool.local or tool.name in outcomes.BUILT_IN)],
            _language("built_in.yaml"),
        ),
        lexicon=lexicon,
        wording=wording,
    )
    return Agent(services)


def _language(name: str) -> Any:
    return yaml.safe_load((LANGUAGE / name).read_text("utf-8"))
