"""Importing a file of orders or products, as `sendback import` does."""

import tempfile
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from api.access import Admin
from api.fields import Body
from api.site import TheSite
from integrations.order_files import load
from integrations.order_files.options import Hints, options_from
from shop.errors import ShopError

router = APIRouter(tags=["Orders and returns"])


class Upload(Hints, Body):
    name: str = Field(default="upload", max_length=200, pattern=r"^[^/\\\x00]*[^/\\\x00.]$")
    set_aside: bool = False
    dry_run: bool = False


class Imported(BaseModel):
    counts: dict[str, int]
    detail: str


@router.post("/imports", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def import_file(upload: Annotated[Upload, Query()], request: Request, site: TheSite, staff: Admin) -> Imported:
    """The body is the file. The shop's columns.yaml applies."""
    options, mistakes = options_from(site.home / "columns.yaml", upload), list[str]()
    with tempfile.TemporaryDirectory() as scratch:
        with (path := Path(scratch, upload.name)).open("wb") as file:
            async for piece in request.stream():
                file.write(piece)
        try:
            (report,) = await run_in_threadpool(
                load.import_files,
                site.database,
                [path],
                options,
                dry_run=upload.dry_run,
                set_aside=mistakes.append if upload.set_aside else None,
                by=staff.name,
            )
        except ShopError as error:
            raise ShopError(str(error).replace(str(path), upload.name)) from error
    heading = "Checked, and nothing was stored" if upload.dry_run else "Imported"
    lines = [f"{heading}: {report.summary}.", *report.warnings, *mistakes[: load.MISTAKES_SHOWN]]
    return Imported(counts=report.counts, detail="\n".join(lines).replace(str(path), upload.name))
