"""Builds what the agent works with, from a shop's parts."""

from collections.abc import Collection
from functools import partial

from langchain_core.language_models import BaseChatModel

from agent import outcomes
from agent.consent.parts import PartReader
from agent.language import Language
from agent.services import Services
from agent.understanding.chat_model import ChatModelReader
from agent.understanding.examples import FlowFinder
from agent.understanding.interpreter import LocalInterpreter
from agent.understanding.items import ItemFinder
from agent.understanding.lexicon import lexicon_of
from agent.understanding.local import LocalReader
from agent.understanding.tagger import Tagger
from agent.understanding.view import Aids
from agent.wording import Wordings
from knowledge.answers import Answerer
from knowledge.encoders.hub import Hub
from knowledge.families import family_of
from storage.database import Database
from tools.contract import Tool
from tools.executor import Executor
from tools.flow import Flow
from tools.flows import built_in
from tools.plugins.flows import ToolFlow


def assemble(
    database: Database,
    own_tools: Collection[Tool],
    plugins: Collection[Tool],
    answerer: Answerer,
    hub: Hub,
    wordings: Wordings,
    chat_model: BaseChatModel | None,
) -> Services:
    spaces = answerer.retriever.library.vectors.spaces
    taggers = {family: Tagger(hub, family) for family in spaces}
    flows: dict[str, Flow] = built_in() | {tool.name: ToolFlow(tool) for tool in plugins}
    executor = Executor(database, [*own_tools, *plugins], partial(outcomes.announce, wordings))

    def language(code: str) -> Language:
        lexicon, family = lexicon_of(code), family_of(code)
        local, encoder = LocalReader(taggers[family], lexicon), spaces[family].general
        others = [lexicon_of(other) for other in wordings.codes if other not in (code, "en")]
        reader = ChatModelReader(chat_model, local) if chat_model else local
        finders = ItemFinder(encoder, lexicon, others), FlowFinder(hub, code, flows)
        aids = Aids(code, lexicon, reader, *finders, wordings[code].translated)
        return Language(code, LocalInterpreter(aids), PartReader(hub, family), wordings[code])

    unavailable = {name for name, flow in flows.items() if flow.writes and name not in executor.tools}
    languages = {code: language(code) for code in wordings.codes}
    return Services(database, executor, answerer, flows, unavailable, languages, wordings)
