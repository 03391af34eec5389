"""Lets commits that arrive together share one transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Batches(Generic[T]):
    """An item waits only for the batch already being written, so on a quiet bot it is written at once and alone."""

    def __init__(self, write: Callable[[Sequence[T]], Awaitable[bool]]) -> None:
        self._write = write
        self._waiting: list[tuple[T, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, item: T) -> bool:
        """Whether the item's batch was written. It is written whole or not at all."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((item, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return bool(await written)

    async def _drain(self) -> None:
        while batch := [entry for entry in self._waiting if not entry[1].cancelled()]:
            self._waiting = []
            [outcome] = await asyncio.gather(self._write([item for item, _ in batch]), return_exceptions=True)
            for _, written in batch:
                if written.cancelled():
                    continue
                if isinstance(outcome, BaseException):
                    written.set_exception(outcome)
                else:
                    written.set_result(outcome)
