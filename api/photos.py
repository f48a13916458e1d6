"""A photo is a message of its own. Only staff can see it again."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from agent.reply import Reply
from api.access import OwnConversation, Reader
from api.fields import Name
from api.site import TheSite, rate_limit
from shop.errors import NotFound
from shop.photos import attach
from storage import photos
from storage.conversations import Message

router = APIRouter(prefix="/v1", tags=["Chat"])
FILE = {"schema": {"type": "string", "format": "binary"}}


@router.post(
    "/conversations/{conversation}/photos",
    dependencies=[Depends(rate_limit("photos", 20))],
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": FILE}}},
)
async def send_photo(
    conversation: OwnConversation,
    site: TheSite,
    request: Request,
    id: Annotated[Name, Query(description="Chosen by the client, as for a typed message.")],
) -> Reply:
    """The body is a JPEG, PNG, WebP or HEIC file of up to 15 MB."""
    file = await request.body()

    def turn() -> Reply:
        attach(site.database, conversation, id, file)
        return site.agent.reply(Message(conversation, id, photos.SIGN, request.scope["arrived_at"]))

    return await run_in_threadpool(turn)


@router.get("/photos/{photo}", response_class=Response, responses={200: {"content": {"image/jpeg": FILE}}})
def read_photo(photo: Name, site: TheSite, _: Reader) -> Response:
    """By its id, from an action's `photos`."""
    with site.database.read() as db:
        if (jpeg := photos.get(db, photo)) is None:
            raise NotFound("There is no such photo. It may have been erased with its customer.")
    return Response(jpeg, media_type="image/jpeg")
