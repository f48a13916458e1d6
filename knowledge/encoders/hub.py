"""Where a model's files come from: a local folder, the download cache or the Hugging Face Hub."""

from dataclasses import dataclass
from pathlib import Path

from knowledge.errors import ModelUnavailable

FILES = ("config.json", "tokenizer.json", "model.safetensors")
EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"


@dataclass(frozen=True)
class Hub:
    # Built ONNX files go here.
    cache: Path
    # Holds models as OWNER/NAME folders, for machines that can't download.
    folder: Path | None = None

    def fetch(self, name: str) -> dict[str, Path]:
        if self.folder is None:
            return {file: _download(name, file) for file in FILES}
        paths = {file: self.folder / name / file for file in FILES}
        if missing := [file for file, path in paths.items() if not path.is_file()]:
            raise ModelUnavailable(
                f"{self.folder / name} lacks {', '.join(missing)}. Copy them there from https://huggingface.co/{name}."
            )
        return paths


def _download(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # The cache comes first, so that a running shop never calls the Hub.
    if isinstance(cached := try_to_load_from_cache(name, file), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(name, file))
    except Exception as error:  # the client raises its own, its transport's and the file system's errors
        raise ModelUnavailable(
            f"Couldn't download the model {name} ({type(error).__name__}). Check the connection to huggingface.co, "
            f"or put its {', '.join(FILES)} in FOLDER/{name} and set SENDBACK_MODELS_DIR=FOLDER."
        ) from error
