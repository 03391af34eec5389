"""A message that is edited in place, and what it is known to show."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from moothall.bot.face.errors import is_permanent
from moothall.bot.face.visit import Editor, Visit
from moothall.bot.screens.parts import Screen


class Surface:
    """One edit is in flight at a time, so a late one can never land on top of a newer."""

    __slots__ = ("editor", "lock", "shows")

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.shows: Screen | None = None
        """`None` when unknown: after a restart, or a request that failed."""
        self.editor: Editor | None = None

    def adopt(self, editor: Editor | None, screen: Screen) -> None:
        self.editor, self.shows = editor, screen

    def has_token(self, now: float) -> bool:
        return self.editor is not None and now < self.editor.until

    async def answer(self, visit: Visit, screen: Screen) -> None:
        """Show the screen as the answer to a click on this message. If an edit is in flight, leave it to the next."""
        if self.lock.locked():
            await visit.acknowledge()
            self.editor, self.shows = visit.editor(visit.message or 0), None
            return
        async with self.lock:
            self.shows = None
            self.adopt(await visit.update(screen), screen)

    async def edit(self, screen: Screen, now: float, otherwise: Callable[[Screen], Awaitable[None]] | None) -> None:
        """Through a live token if there is one, else by `otherwise`, else not at all."""
        async with self.lock:
            if screen == self.shows or not (self.has_token(now) or otherwise):
                return
            self.shows = None
            if (editor := self.editor) and self.has_token(now):
                try:
                    await editor.show(screen, hurried=False)
                except discord.HTTPException as error:
                    if not is_permanent(error):
                        raise
                    self.editor = None
                else:
                    self.shows = screen
                    return
            if otherwise:
                await otherwise(screen)
                self.shows = screen
