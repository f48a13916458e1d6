"""The two sets of models. English has its own, which are smaller to download and better at it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from languages.files import KNOWN


@dataclass(frozen=True)
class Family:
    name: str
    embedder: str
    reranker: str
    # It reads the best few passages again.
    close_reader: str
    # It reads customers' messages.
    reader: str

    def reads(self, language: str) -> bool:
        """The English models read any other language badly, and are sure of themselves."""
        return language == "en" if self == ENGLISH else language in KNOWN

    @property
    def models(self) -> set[str]:
        return {self.embedder, self.reranker, self.close_reader, self.reader}

    @property
    def trained(self) -> Path:
        return Path(__file__).parent / "trained" / self.name


ENGLISH = Family(
    "english",
    embedder="sentence-transformers/all-MiniLM-L6-v2",
    reranker="cross-encoder/ms-marco-MiniLM-L6-v2",
    close_reader="sentence-transformers/all-mpnet-base-v2",
    reader="sentence-transformers/all-MiniLM-L6-v2",
)
MULTILINGUAL = Family(
    "multilingual",
    embedder="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    reranker="cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    close_reader="sentence-transformers/paraphrase-multilingual-mpnet-base-v2",
    reader="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
)


def family_of(language: str) -> Family:
    return ENGLISH if language == "en" else MULTILINGUAL


def families_of(languages: Iterable[str]) -> list[Family]:
    needed = set(map(family_of, languages))
    return [family for family in (ENGLISH, MULTILINGUAL) if family in needed]
