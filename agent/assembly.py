"""Builds what the agent works with, from a shop's parts."""

from collections.abc import Collection
from functools import partial

from langchain_core.language_models import BaseChatModel

from agent import outcomes
from agent.consent.parts import PartReader
from agent.language import Language
from agent.services import Services
from agent.understanding.chat_model import ChatModelReader
from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import lexicon_of
from agent.understanding.local import LocalReader
from agent.understanding.plugins import PluginFinder
from agent.understanding.tagger import Tagger
from agent.wording import Wordings
from knowledge.answers import Answerer
from knowledge.encoders.hub import Hub
from knowledge.families import family_of
from languages.files import read
from storage.database import Database
from tools.contract import Tool
from tools.executor import Executor
from tools.parameters import parameters_of


def assemble(
    database: Database,
    tools: Collection[Tool],
    answerer: Answerer,
    hub: Hub,
    wordings: Wordings,
    chat_model: BaseChatModel | None,
) -> Services:
    spaces = answerer.retriever.library.vectors.spaces
    taggers = {family: Tagger(hub, family) for family in spaces}
    plugins = {tool.name: tool for tool in tools if not (tool.local or tool.name in outcomes.BUILT_IN)}

    def language(code: str) -> Language:
        lexicon, family = lexicon_of(code), family_of(code)
        local, encoder = LocalReader(taggers[family], lexicon), spaces[family].general
        others = [lexicon_of(other) for other in wordings.codes if other not in (code, "en")]
        return Language(
            code=code,
            lexicon=lexicon,
            reader=ChatModelReader(chat_model, local) if chat_model else local,
            part_reader=PartReader(hub, family),
            finder=ItemFinder(encoder, lexicon, others),
            plugin_finder=PluginFinder(encoder, plugins, read(code, "built_in")),
            wording=wordings[code],
        )

    return Services(
        database=database,
        executor=Executor(database, tools, partial(outcomes.announce, wordings)),
        answerer=answerer,
        plugins=plugins,
        parameters={name: parameters_of(tool) for name, tool in plugins.items()},
        languages={code: language(code) for code in wordings.codes},
        wordings=wordings,
    )
