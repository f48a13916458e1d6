"""Where a model's files come from: a local folder, the download cache or the Hugging Face Hub."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from knowledge.errors import ModelUnavailable

FILES = ("config.json", "tokenizer.json", "model.safetensors")


@dataclass(frozen=True)
class Hub:
    # The files that are built from a model go here.
    cache: Path
    # Holds models as OWNER/NAME folders, for machines that can't download.
    folder: Path | None = None

    def fetch(self, name: str, files: Sequence[str] = FILES) -> dict[str, Path]:
        if self.folder is None:
            return {file: _download(name, file, files) for file in files}
        paths = {file: self.folder / name / file for file in files}
        if missing := [file for file, path in paths.items() if not path.is_file()]:
            raise ModelUnavailable(
                f"{self.folder / name} lacks {', '.join(missing)}. Copy them there from https://huggingface.co/{name}."
            )
        return paths

    def built(self, name: str, ending: str, build: Callable[[Path], object]) -> Path:
        """A file or folder made from a model. One process builds it, and it appears only when it is whole."""
        target = self.cache / f"{name.replace('/', '--')}-{ending}"
        if not target.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                if not target.exists():
                    build(draft := Path(f"{target}.draft"))
                    draft.replace(target)
        return target


def _download(name: str, file: str, files: Sequence[str]) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # The cache comes first, so that a running shop never calls the Hub.
    if isinstance(cached := try_to_load_from_cache(name, file), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(name, file))
    except Exception as error:  # the client raises its own, its transport's and the file system's errors
        raise ModelUnavailable(
            f"Couldn't download the model {name} ({type(error).__name__}). Check the connection to huggingface.co, "
            f"or put its {', '.join(files)} in FOLDER/{name} and set SENDBACK_MODELS_DIR=FOLDER."
        ) from error
