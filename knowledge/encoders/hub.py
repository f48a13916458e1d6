"""Where a model's files come from: a local folder, the download cache or the Hugging Face Hub.

models.json pins each model to a revision, and each of its files to a digest.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock

from knowledge.errors import ModelUnavailable

FILES = ("config.json", "tokenizer.json", "model.safetensors")
PINS = json.loads(Path(__file__).with_name("models.json").read_text())


@dataclass(frozen=True)
class Hub:
    # The files that are built from a model go here.
    cache: Path
    # Holds models as OWNER/NAME folders, for machines that can't download.
    folder: Path | None = None

    def fetch(self, name: str, files: Sequence[str] = FILES) -> dict[str, Path]:
        page = f"https://huggingface.co/{name}/tree/{PINS[name]['revision']}"
        if self.folder is None:
            paths = {file: _download(name, file, files) for file in files}
        else:
            paths = {file: self.folder / name / file for file in files}
            if missing := [file for file, path in paths.items() if not path.is_file()]:
                raise ModelUnavailable(f"{self.folder / name} lacks {', '.join(missing)}. Copy them there from {page}.")
        for file, path in paths.items():
            if PINS[name]["sha256"].get(file) not in (None, _digest(path)):
                raise ModelUnavailable(
                    f"{path.resolve()} is damaged, or isn't the file that Sendback was made for. Delete it, and it is "
                    f"downloaded again, or copy it from {page}."
                )
        return paths

    def built(self, name: str, ending: str, build: Callable[[Path], object]) -> Path:
        """A file or folder made from a model. One process builds it, and again if it is ever damaged."""
        target = self.cache / f"{name.replace('/', '--')}-{ending}"
        receipt = Path(f"{target}.sha256")

        def is_whole() -> bool:
            return target.exists() and receipt.exists() and receipt.read_text() == _digest(target)

        if not is_whole():
            self.cache.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                if not is_whole():
                    build(draft := Path(f"{target}.draft"))
                    shutil.rmtree(target, ignore_errors=True)
                    receipt.write_text(_digest(draft.replace(target)))
        return target


def _digest(path: Path) -> str:
    if path.is_dir():
        return " ".join(map(_digest, sorted(path.iterdir())))
    return _file_digest(path, path.stat().st_mtime_ns)


@cache
def _file_digest(path: Path, _changed_at: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(name: str, file: str, files: Sequence[str]) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = PINS[name]["revision"]
    # The cache comes first, so that a running shop never calls the Hub.
    if isinstance(cached := try_to_load_from_cache(name, file, revision=revision), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(name, file, revision=revision))
    except Exception as error:  # the client raises its own, its transport's and the file system's errors
        raise ModelUnavailable(
            f"Couldn't download the model {name} ({type(error).__name__}). Check the connection to huggingface.co, "
            f"or put its {', '.join(files)} in FOLDER/{name} and set SENDBACK_MODELS_DIR=FOLDER."
        ) from error
