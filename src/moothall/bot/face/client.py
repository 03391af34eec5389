"""The Discord client: registers the commands, routes clicks, and tells the tables what the gateway says."""

import json
from hashlib import sha256
from typing import Any, cast

import discord
from discord import app_commands

from moothall.bot.background import Background
from moothall.bot.face.courier import Courier
from moothall.bot.face.door import Door
from moothall.bot.face.features.catalogue import FEATURES
from moothall.bot.face.housekeeping import Housekeeper
from moothall.bot.face.pacing import Pacer
from moothall.bot.face.post import Post
from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal, log
from moothall.bot.hall import Hall
from moothall.bot.tables.endings import close
from moothall.bot.tables.keeper import Keeper
from moothall.bot.tables.model import End, Table
from moothall.bot.tables.movers import Movers

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    embed_links=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Client(discord.AutoShardedClient):
    def __init__(self, hall: Hall) -> None:
        super().__init__(
            # Messages only say that a board was buried or deleted. Their content is never received.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30,
            connector=Pacer(hall.settings.requests_per_second),
            shard_count=hall.settings.shard_count,
            shard_ids=cast(list[int], hall.settings.shard_ids),  # None means all of them.
        )
        # Discord echoes every edit of a board, and discord.py has no public way to leave an event unparsed.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _: None
        self.hall = hall
        self.post = Post(self, hall.easel, hall.settings.requests_per_second)
        self.door = Door(hall, self.post)
        self.background = Background()
        self.courier = Courier(self, hall, self.post)
        self.housekeeper = Housekeeper(self, hall, self.background, self.courier.connected)
        movers = Movers(hall.tables, hall.thinker, hall.clock)
        self.keeper = Keeper(
            hall.tables, movers, hall.heartbeat, self.courier, hall.clock, hall.settings.computer_pause
        )
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.routes = Routes(self.tree)
        for register in FEATURES:
            register(self.routes)

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self._sync_commands()
        self.keeper.start()
        self.housekeeper.start()
        self.hall.thinker.compile_ahead()

    async def close(self) -> None:
        try:
            await self.background.close()
            await self.keeper.close()
        finally:
            await super().close()

    async def _sync_commands(self) -> None:
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = sha256(json.dumps([self.application_id, commands], sort_keys=True).encode()).hexdigest()
        if await self.hall.installation.get("commands") != digest:
            await self.tree.sync()
            await self.hall.installation.change("commands", lambda _: digest)
            log.info("Registered %d slash commands.", len(commands))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            kind, *fields = cast(dict[str, Any], interaction.data)["custom_id"].split(":")
            await Visit(interaction).serve(self.routes.clicks.get(kind, _retired), *fields)

    async def on_shard_connect(self, shard: int) -> None:
        self.courier.connected.add(shard)
        self.housekeeper.begin_roll_call(shard)

    async def on_shard_ready(self, shard: int) -> None:
        await self.housekeeper.end_roll_call(shard)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.housekeeper.present(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.housekeeper.present(guild.id)

    async def on_shard_resumed(self, shard: int) -> None:
        self.courier.connected.add(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.courier.connected.discard(shard)
        self.housekeeper.disconnected(shard)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.courier.heard(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # Its threads go too, with no event of their own.
        gone = {channel.id, *(thread.id for thread in channel.guild.threads if thread.parent_id == channel.id)}
        tables = await self.hall.tables.store.open_in_server(channel.guild.id)
        await self._close_unreachable([table for table in tables if table.channel in gone])

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_unreachable(await self.hall.tables.store.open_in_channel(event.thread_id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.housekeeper.removed(guild.id)
        await self._close_unreachable(await self.hall.tables.store.open_in_server(guild.id))

    async def _messages_deleted(self, channel: int, messages: set[int]) -> None:
        for table in await self.hall.tables.store.open_in_channel(channel):
            if table.board in messages:
                await self.hall.tables.change(
                    table.id, lambda now: now.but(board=None) if now.table.board in messages else now
                )
                self.keeper.attend(table.id)

    async def _close_unreachable(self, tables: list[Table]) -> None:
        for table in tables:
            await self.hall.tables.change(table.id, lambda now: close(now, End.UNREACHABLE, self.hall.clock.now()))
            self.keeper.attend(table.id)


async def _retired(visit: Visit, *fields: str) -> None:
    raise Refusal("That button is no longer in use. `/help` lists what is.")
