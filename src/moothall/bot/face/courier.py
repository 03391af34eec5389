"""Makes a table's messages in its channel match the table: the thread, the board, the ping, and no litter."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from moothall.bot.face import errors
from moothall.bot.face.desk import Desk
from moothall.bot.face.hands import Hands
from moothall.bot.face.post import Post
from moothall.bot.face.visit import Visit
from moothall.bot.faults import log
from moothall.bot.hall import Hall
from moothall.bot.screens.board import main_screen, reminder, thread_card
from moothall.bot.screens.parts import Screen
from moothall.bot.store.tables import Occupied
from moothall.bot.tables import clocks
from moothall.bot.tables.endings import close
from moothall.bot.tables.model import Address, End, Ping, Table
from moothall.bot.tables.sitting import Sitting

BURIED_AFTER = 6
"""Messages of chat below a board."""
DESKS = 500
"""Tables whose tokens are kept. Far fewer than this can be in live play by DM, under the global limit."""
WATCHED_CHANNELS = 10_000


class Courier:
    """The keeper's `Messenger`."""

    def __init__(self, client: discord.AutoShardedClient, hall: Hall, post: Post) -> None:
        self._client = client
        self._hall = hall
        self._tables = hall.tables
        self._post = post
        self._hands = Hands(hall, post)
        self._desks: LRUCache[str, Desk] = LRUCache(DESKS)
        self._chat: LRUCache[int, tuple[int, ...]] = LRUCache(WATCHED_CHANNELS)
        self.connected: set[int] = set()

    @property
    def shard_count(self) -> int:
        return self._client.shard_count or 1

    @property
    def connected_shards(self) -> Collection[int]:
        return tuple(self.connected)

    def desk(self, table_id: str) -> Desk:
        if (desk := self._desks.get(table_id)) is None:
            desk = self._desks[table_id] = Desk()
        return desk

    def heard(self, channel: int, message: int) -> None:
        self._chat[channel] = (*self._chat.get(channel, ()), message)[-BURIED_AFTER:]

    def is_buried(self, table: Table) -> bool:
        chat = self._chat.get(table.channel, ())
        return len(chat) == BURIED_AFTER and chat[0] > (table.board or 0)

    async def is_member(self, guild: int, user: int) -> bool:
        try:
            await self._client.http.get_member(guild, user)
        except errors.REQUEST_FAILED as error:
            return errors.code_of(error) != errors.MEMBER_GONE
        return True

    async def post(self, visit: Visit, sitting: Sitting) -> None:
        """Answer with the table's message, posted afresh."""
        desk, screen = self.desk(sitting.table.id), main_screen(sitting)
        async with desk.posting:
            editor = await visit.post(screen)
            await self._tables.change(sitting.table.id, lambda now: now.at(now.table.with_board(editor.message)))
            desk.board.adopt(editor, screen)

    async def deliver(self, sitting: Sitting) -> bool:
        delivered = await self._deliver(sitting, self.desk(sitting.table.id))
        if delivered and not (sitting.table.is_open or sitting.table.ping or sitting.table.litter):
            self._desks.pop(sitting.table.id, None)
        return delivered

    async def _deliver(self, sitting: Sitting, desk: Desk) -> bool:
        table = sitting.table
        if table.ending and table.ending.how is End.UNREACHABLE:
            return await self._hands.deliver(sitting, desk)
        if self._tables.store.shared:
            desk.doubt()  # Another process may have edited these messages.
        if sitting.game.hidden or desk.panels:
            return all(await asyncio.gather(self._deliver_public(sitting, desk), self._hands.deliver(sitting, desk)))
        return await self._deliver_public(sitting, desk)

    async def _deliver_public(self, sitting: Sitting, desk: Desk) -> bool:
        table = sitting.table
        try:
            async with desk.posting:
                if (await self._tables.get(table.id)).table.board != table.board:
                    return True  # Posted afresh meanwhile. The keeper will see the new revision, and come back.
                await self._show_board(sitting, desk)
            if table.wants_thread:
                await self._open_thread(await self._tables.get(table.id), desk)
                return True
            await self._remind(sitting)
            await self._sweep(table)
        except errors.REQUEST_FAILED as error:
            if errors.code_of(error) in errors.CHANNEL_GONE:
                await self._tables.change(table.id, lambda now: close(now, End.UNREACHABLE, self._hall.clock.now()))
            else:
                log.warning("Table %s could not be shown: %s %s", table.id, type(error).__name__, errors.code_of(error))
            return False
        return True

    async def _show_board(self, sitting: Sitting, desk: Desk) -> None:
        table, screen = sitting.table, desk.main_screen(sitting)
        moved = desk.position not in (None, table.position) and screen != desk.board.shows
        if table.board is not None and not (moved and self.is_buried(table)):
            try:
                await self._edit_board(desk, Address(table.channel, table.board), screen)
            except discord.HTTPException as error:
                if errors.code_of(error) not in errors.EDIT_REFUSED:
                    raise
            else:
                desk.position = table.position
                return
        if table.is_open or sitting.header:
            sent = await self._post.send(table.channel, screen, f"board/{table.id}/{table.revision}")
            await self._tables.change(table.id, lambda now: now.at(now.table.with_board(sent.message)))
            desk.board.adopt(None, screen)
            desk.position = table.position

    async def _open_thread(self, sitting: Sitting, desk: Desk) -> None:
        """A thread that hangs from a message takes that message's id, so this can be repeated."""
        table = sitting.table
        if (card := table.board) is None:
            return
        try:
            await self._client.http.start_thread_with_message(
                table.channel, card, name=sitting.game.title, auto_archive_duration=10080 if table.pace.slow else 1440
            )
        except discord.HTTPException as error:
            if errors.code_of(error) != errors.THREAD_EXISTS:
                if not errors.is_permanent(error):
                    raise
                await self._stay(table)
                return
        await self._edit_board(desk, Address(table.channel, card), thread_card(sitting, card))
        await self._tables.change(
            table.id, lambda now: now.but(channel=card, board=None, wants_thread=False, can_thread=False)
        )

    async def _stay(self, table: Table) -> None:
        """With no thread to be had, play in the channel if it is free."""
        try:
            await self._tables.change(table.id, lambda now: now.but(wants_thread=False, can_thread=False))
        except Occupied:
            await self._tables.change(table.id, lambda now: close(now, End.CALLED_OFF, self._hall.clock.now()))

    async def _remind(self, sitting: Sitting) -> None:
        table, now = sitting.table, self._hall.clock.now()
        due = sum(time <= now for time in clocks.reminders(sitting))
        key = f"{table.position}/{due}" if due else None
        if key == (table.ping.key if table.ping else None):
            return
        ping = None
        if key and sitting.turn is not None:
            ping = Ping(
                key, await self._post.send(table.channel, reminder(sitting, sitting.turn), f"ping/{table.id}/{key}")
            )

        def swap(latest: Sitting) -> Sitting:
            old = latest.table.ping
            litter = (*latest.table.litter, old.at) if old and old != ping else latest.table.litter
            return latest.at(replace(latest.table, ping=ping, litter=litter))

        await self._tables.change(table.id, swap)

    async def _sweep(self, table: Table) -> None:
        for address in table.litter:
            try:
                await self._post.delete(address)
            except discord.HTTPException as error:
                if not errors.is_permanent(error):
                    raise
        if table.litter:
            await self._tables.change(
                table.id, lambda now: now.but(litter=tuple(one for one in now.table.litter if one not in table.litter))
            )

    async def _edit_board(self, desk: Desk, address: Address, screen: Screen) -> None:
        await desk.board.edit(screen, self._hall.clock.now(), partial(self._post.edit, address))
