"""Sends, edits and deletes by the bot's own token, all of which count against Discord's global limit."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256

import discord

from moothall.bot.face.layout import prepare
from moothall.bot.painting.easel import Easel
from moothall.bot.screens.parts import Screen
from moothall.bot.tables.model import Address

IN_FLIGHT = 60
"""The rest wait undrawn, so a backlog costs no memory for pictures."""
LONGEST_BACKLOG = 15
"""In seconds. Further requests are refused, and their tables wait in the database until they next fall due."""


class Post:
    def __init__(self, client: discord.Client, easel: Easel, requests_per_second: float) -> None:
        self._client = client
        self._easel = easel
        self._slots = asyncio.Semaphore(IN_FLIGHT)
        self._requests_per_second = requests_per_second
        self.queued = 0

    @property
    def backlog(self) -> float:
        """Seconds of requests that are waiting."""
        return self.queued / self._requests_per_second

    async def send(self, channel: int, screen: Screen, purpose: str) -> Address:
        """Sending twice for one purpose, as after a crash or a lost response, makes one message."""
        nonce = sha256(purpose.encode()).hexdigest()[:25]
        async with self._slot():
            outgoing = await prepare(self._easel, screen, hurried=False)
            sent = await self._client.get_partial_messageable(channel).send(**outgoing.for_sending(), nonce=nonce)
            if not outgoing.is_in(sent):  # The earlier message came back, and the table has moved on since.
                await sent.edit(**outgoing.for_editing())
        return Address(channel, sent.id)

    async def edit(self, address: Address, screen: Screen) -> None:
        async with self._slot():
            await self._message(address).edit(**(await prepare(self._easel, screen, hurried=False)).for_editing())

    async def delete(self, address: Address) -> None:
        async with self._slot():
            await self._message(address).delete()

    async def open_dm(self, user: int) -> int:
        async with self._slot():
            return (await self._client.create_dm(discord.Object(user))).id

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        if self.backlog > LONGEST_BACKLOG:
            raise discord.RateLimited(self.backlog)
        self.queued += 1
        try:
            async with self._slots:
                yield
        finally:
            self.queued -= 1

    def _message(self, address: Address) -> discord.PartialMessage:
        return self._client.get_partial_messageable(address.channel).get_partial_message(address.message)
