"""Turns a screen's figures into pictures, those that answer a click first."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Protocol

from moothall.bot.screens.parts import Figure, Screen, Section
from moothall.render.contract import Picture

UNHURRIED_AT_ONCE = 3
"""Enough to keep the painter busy, and the most screens that an answer waits behind."""


class Painter(Protocol):
    """Draws in the order asked, but a lengthy figure holds up only other lengthy ones."""

    async def paint(self, figure: Figure) -> Picture: ...

    def close(self) -> None: ...


class Threads:
    """The painter inside the bot's own process."""

    def __init__(self) -> None:
        # More would each paint the same backdrop at once, at 30 MB apiece, and gain nothing under the GIL.
        self._threads = {lengthy: ThreadPoolExecutor(1, "painter") for lengthy in (False, True)}

    async def paint(self, figure: Figure) -> Picture:
        thread = self._threads[figure.lengthy]
        return await asyncio.get_running_loop().run_in_executor(thread, figure.draw, figure.subject)

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)


class Easel:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._unhurried = asyncio.Semaphore(UNHURRIED_AT_ONCE)

    async def draw(self, screen: Screen, hurried: bool = True) -> list[Picture]:
        """The screen's pictures in order. One that answers no click is not `hurried`."""
        shown = (part.beside if isinstance(part, Section) else part for part in screen.parts)
        figures = [part for part in shown if isinstance(part, Figure)]
        async with nullcontext() if hurried or not figures else self._unhurried:
            return [await self._painter.paint(figure) for figure in figures]
