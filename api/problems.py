"""Every error leaves as RFC 9457 problem details."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from commerce.errors import CommerceError
from commerce.identity import BadStorefrontToken
from commerce.returns import IllegalMove, NoSuchReturn
from storage.conversations import ConversationBusy, MessageIdReused
from storage.files import BadFile, describe

MEDIA_TYPE = "application/problem+json"


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


DOCUMENTED = {"description": "A problem", "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    detail = detail.encode(errors="replace").decode()
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)
    return JSONResponse(body.model_dump(), status, headers, MEDIA_TYPE)


async def _translate(_: Request, error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return problem(error.status_code, error.detail, error.headers)
        case RequestValidationError():
            return problem(422, "; ".join(map(describe, error.errors()[:5])))
        case BadStorefrontToken():
            return problem(401, f"The customer_token was refused: {error}.", {"WWW-Authenticate": "Bearer"})
        case ConversationBusy():
            return problem(
                409, "Another message is being answered. Send this one again, with the same id.", {"Retry-After": "1"}
            )
        case NoSuchReturn():
            return problem(404, str(error))
        case IllegalMove():
            return problem(409, str(error))
        case BadFile() | CommerceError():
            return problem(422, str(error))
        case MessageIdReused():
            return problem(422, "That id was already used for a different message. Give each message its own.")
    return problem(500, "Something went wrong on our side. It is safe to send the same request again.")


def install(app: FastAPI) -> None:
    for kind in (
        HTTPException,
        RequestValidationError,
        BadStorefrontToken,
        ConversationBusy,
        MessageIdReused,
        BadFile,
        CommerceError,
        Exception,
    ):
        app.add_exception_handler(kind, _translate)
