"""A spoken message: the same turn as a typed one, with a recogniser before it and a voice after."""

import base64
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from agent.reply import Reply
from agent.understanding.dictation import as_typed
from api.access import OwnConversation
from api.fields import Name
from api.site import TheSite, rate_limit
from storage.conversations import Message
from storage.redaction import mask_cards

router = APIRouter(prefix="/v1/conversations", tags=["Chat"])
BODY = {
    "required": True,
    "content": {
        kind: {"schema": {"type": "string", "format": "binary"}} for kind in ("audio/wav", "audio/basic", "audio/webm")
    },
}


class Spoken(BaseModel):
    heard: str = Field(description="The message as it was understood. Empty if nothing was said.")
    reply: Reply | None = Field(description="Null if nothing was said, which changes nothing.")
    speech: str = Field(description="What to say: the reply's `speech`, or a request to speak again.")
    audio: str | None = Field(default=None, description="That, in base64. Null if its language has no voice.")
    audio_type: str | None = None


@router.post(
    "/{conversation}/audio", dependencies=[Depends(rate_limit("recordings", 30))], openapi_extra={"requestBody": BODY}
)
async def send_audio(
    conversation: OwnConversation,
    site: TheSite,
    request: Request,
    id: Annotated[Name, Query(description="Chosen by the client, as for a typed message.")],
    proposal: Annotated[Name | None, Query(description="The proposal that a yes is for.")] = None,
) -> Spoken:
    """The body is one utterance of up to 30 seconds. `audio/basic` is raw 8 kHz μ-law, and is answered in kind."""
    if (voice := site.voice) is None:
        raise HTTPException(404, "Voice is off. Set SENDBACK_VOICE=on to turn it on.")
    recording, media_type = await request.body(), request.headers.get("content-type", "")

    def turn() -> Spoken:
        with site.database.read() as db:
            wording = site.agent.services.wordings.of(db, conversation)
        heard = voice.hear(recording, media_type, wording.language)
        text = mask_cards(as_typed(heard.text, heard.language))
        message = Message(conversation, id, text, request.scope["arrived_at"], proposal).spoken(heard.certainty)
        reply = site.agent.reply(message) if text else None
        spoken = Spoken(heard=text, reply=reply, speech=(reply.speech or "") if reply else wording("nothing_heard"))
        if said := voice.say(spoken.speech, (reply or wording).language, media_type):
            spoken.audio, spoken.audio_type = base64.b64encode(said[0]).decode(), said[1]
        return spoken

    return await run_in_threadpool(turn)
