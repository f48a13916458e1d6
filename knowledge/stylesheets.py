"""Puts a web page's linked stylesheets into it, since they can hide or strike out its text."""

from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import httpx
from selectolax.lexbor import LexborHTMLParser

from knowledge.sources import Source, download
from storage.files import BadFile, decode

MOST_SHEETS = 30


def with_linked_styles(source: Source, data: bytes) -> bytes:
    """Only from the page's own site, or the folder that it was saved in: a page can't have other addresses called."""
    page = LexborHTMLParser(decode(data))
    links = page.css("link[rel~=stylesheet][href]:not([rel~=alternate]):not([disabled])")[:MOST_SHEETS]
    found = [(link, css) for link in links if (css := _sheet(source, link.attributes["href"] or ""))]
    for link, css in found:
        style = page.create_node("style")
        style.attrs["media"] = link.attributes.get("media") or "all"
        style.insert_child(css.replace("</", r"<\/"))
        link.replace_with(style)
    return (page.html or "").encode() if found else data


def _sheet(source: Source, href: str) -> str:
    if source.content is not None:
        return ""
    if not source.is_url:
        folder = Path(source.location).resolve().parent
        path = (folder / unquote(urlsplit(href).path).replace("\0", "")).resolve()
        return decode(path.read_bytes()) if path.is_relative_to(folder) and path.is_file() else ""
    url = urljoin(source.location, href)
    if urlsplit(url)[:2] != urlsplit(source.location)[:2]:
        return ""
    try:
        return decode(download(url, follow_redirects=False)[0])
    except httpx.HTTPError as error:
        # A browser does without a sheet that isn't there. One that fails just now may hide something.
        if isinstance(error, httpx.HTTPStatusError) and not error.response.is_server_error:
            return ""
        raise BadFile("one of its stylesheets can't be fetched. Try again later") from error
