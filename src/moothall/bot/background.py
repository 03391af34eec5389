"""Tasks that nobody awaits."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from moothall.bot.faults import report


class Background:
    """Keeps tasks alive, reports their faults, and ends them on closing."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, doing: str, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work, name=doing)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(task.get_name(), error)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
