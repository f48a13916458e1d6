"""Finds the files and fetches the URLs that the owner names."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import httpx
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from knowledge.readers import FORMATS
from knowledge.readers.blocks import MAX_BYTES
from storage.files import BadFile

TOO_BIG = f"it is over {MAX_BYTES // 2**20} MB. Split it"
SUFFIXES = {
    "text/html": ".html",
    "application/pdf": ".pdf",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "text/plain": ".txt",
}


@dataclass(frozen=True)
class Source:
    # A document keeps its name from version to version.
    name: str
    location: str
    in_staff_folder: bool = False
    # Set for an upload, which has no location.
    content: bytes | None = None

    @property
    def is_url(self) -> bool:
        return self.location.startswith(("http://", "https://"))

    def fetch(self) -> tuple[bytes, str]:
        """The content, and a suffix that says what format it is in."""
        if self.content is not None:
            return self.content, PurePosixPath(self.name).suffix
        try:
            if self.is_url:
                return download(self.location)
            path = Path(self.location)
            if path.stat().st_size > MAX_BYTES:
                raise BadFile(TOO_BIG)
            return path.read_bytes(), path.suffix
        except OSError as error:
            raise BadFile(f"it can't be read: {error.strerror}") from error
        except httpx.HTTPStatusError as error:
            raise BadFile(f"the server answered {error.response.status_code}. Check the address") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise BadFile(f"it can't be fetched: {error or type(error).__name__}") from error


def find(location: str) -> Iterator[Source]:
    path = Path(location)
    if Source("", location).is_url:
        # The name is shown to customers, so it hides any password or token in the address.
        url = urlsplit(location)
        query = f"?{hashlib.sha256(url.query.encode()).hexdigest()[:8]}" if url.query else ""
        yield Source(url.netloc.rpartition("@")[2] + url.path.rstrip("/") + query, location)
    elif path.is_dir():
        for file in sorted(path.rglob("*")):
            inner = file.relative_to(path)
            is_hidden = any(part.startswith((".", "~$")) for part in inner.parts)
            if file.is_file() and file.suffix.casefold() in FORMATS and not is_hidden:
                yield _file(file, inner.parts)
    else:
        yield _file(path, (path.name,))


def _file(path: Path, parts: tuple[str, ...]) -> Source:
    """The folder `staff` is no part of the name, so moving a file there hides the same document."""
    is_staff = "staff" in map(str.casefold, (path.resolve().parent.name, *path.parent.parts))
    return Source("/".join(part for part in parts if part.casefold() != "staff"), str(path), is_staff)


@retry(
    retry=retry_if_exception_type(httpx.TransportError),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.3),
    reraise=True,
)
def download(url: str, *, follow_redirects: bool = True) -> tuple[bytes, str]:
    with httpx.stream("GET", url, follow_redirects=follow_redirects, timeout=20) as response:
        response.raise_for_status()
        data = bytearray()
        for chunk in response.iter_bytes():
            data += chunk
            if len(data) > MAX_BYTES:
                raise BadFile(TOO_BIG)
    suffix, kind = PurePosixPath(response.url.path).suffix, response.headers.get("content-type", "").partition(";")[0]
    return bytes(data), suffix if suffix in FORMATS and kind != "text/html" else SUFFIXES.get(kind, suffix)
