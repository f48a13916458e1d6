"""What happens to every request before routing: its arrival is noted and its size capped."""

from fastapi import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from storage.database import Clock

MAX_BODY = 64 * 1024


class Guard:
    def __init__(self, app: ASGIApp, clock: Clock) -> None:
        self._app, self._clock = app, clock

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Noted before the request can queue for a thread: a yes is about the proposal that was open at this moment.
        scope["arrived_at"], size = self._clock(), 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BODY:
                raise HTTPException(413, f"The body is over {MAX_BODY // 1024} KB.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
                message["headers"] += [(b"cache-control", b"no-store")] if scope["path"].startswith("/v1/") else []
            await send(message)

        await self._app(scope, receive_within_limit, send_with_headers)
