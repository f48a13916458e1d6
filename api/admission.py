"""Starts turns a few at a time. Dozens at once fight over the interpreter, and end slower than they arrive."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

T = TypeVar("T")
AT_ONCE = 2
# A turn that takes longer is waiting for another system, and gives up its place.
BUSY_SECONDS = 0.25


class Admission:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(AT_ONCE)

    async def run(self, turn: Callable[[], T]) -> T:
        async with self._places:
            running = asyncio.ensure_future(run_in_threadpool(turn))
            await asyncio.wait([running], timeout=BUSY_SECONDS)
        return await running
