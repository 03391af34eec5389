"""The servers, channels and messages that exist, and the events that their changes cause."""

import asyncio
import time

import discord

from tests.limits import COMPONENTS_V2, walk
from tests.wire.errors import Refusal, found
from tests.wire.gateway import Gateway
from tests.wire.model import DM, EPHEMERAL, LOADING, TEXT_CHANNEL, THREAD, Channel, Guild, Message, User, snowflake


class World:
    def __init__(self, token, shards):
        self.bot = User("Moothall", bot=True)
        self.gateway = Gateway(self, token, shards)
        self.users = {self.bot.id: self.bot}
        self.guilds = {}
        self.channels = {}
        self.dms = {}
        self.nonces = {}
        self.interactions = {}
        self.commands = []
        self.skipped = 0.0
        self._changed = asyncio.Event()

    def now(self):
        """Seconds on Discord's clock. Add to `skipped` to age tokens and nonces without waiting."""
        return time.monotonic() + self.skipped

    def announce_change(self):
        self._changed.set()
        self._changed.clear()

    async def until(self, condition, seconds=20):
        """Wait for the condition to give something true, and return that."""
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                await self._changed.wait()
        return result

    def add_user(self, name, **traits):
        user = User(name, **traits)
        self.users[user.id] = user
        return user

    def add_guild(self, shard=None):
        """A new server, on the given shard or on the next in turn."""
        identity = snowflake()
        shard = len(self.guilds) if shard is None else shard
        identity -= ((identity >> 22) - shard) % self.gateway.shards << 22
        guild = self.guilds[identity] = Guild(identity)
        self.gateway.dispatch("GUILD_CREATE", guild.json(self.bot), guild)
        return guild

    def remove_guild(self, guild):
        del self.guilds[guild.id]
        for channel in guild.channels:
            del self.channels[channel.id]
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, guild)

    def add_channel(self, guild, name="games", parent=None, **traits):
        """A new text channel, or a thread if it has a parent."""
        channel = Channel(THREAD if parent else TEXT_CHANNEL, guild, name, parent, **traits)
        self.channels[channel.id] = channel
        guild.channels.append(channel)
        self._announce_channel(channel, "CREATE")
        return channel

    def edit_channel(self, channel, **changes):
        vars(channel).update(changes)
        self._announce_channel(channel, "UPDATE")

    def deny(self, channel, *permissions):
        """Take these permissions, and no others, from the bot in a channel."""
        self.edit_channel(channel, denied=discord.Permissions(**dict.fromkeys(permissions, True)).value)

    def delete_channel(self, channel):
        for thread in [other for other in channel.guild.channels if other.parent is channel]:
            self.delete_channel(thread)
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        self._announce_channel(channel, "DELETE")

    def _announce_channel(self, channel, change):
        self.gateway.dispatch(f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}", channel.json(), channel.guild)

    def dm(self, user):
        if user.id not in self.dms:
            channel = self.dms[user.id] = Channel(DM, recipient=user)
            self.channels[channel.id] = channel
        return self.dms[user.id]

    def post(self, channel, body, files=(), author=None, private_to=None):
        message = Message(channel, author or self.bot, private_to)
        self.edit(message, body, files)
        if not (message.content or message.components or message.files or message.flags & LOADING):
            raise Refusal(50006)
        channel.messages[message.id] = message
        if not private_to:
            channel.last_message_id = message.id
        self._announce_message("MESSAGE_CREATE", message, message.json)
        return message

    def edit(self, message, body, files=()):
        if message.flags & COMPONENTS_V2 and body.get("content"):
            raise Refusal(50035)
        if "content" in body:
            message.content = body["content"] or ""
        if "components" in body:
            message.components = body["components"] or []
            for number, component in enumerate(walk(message.components), 1):
                component.setdefault("id", number)
        message.flags = message.flags & (COMPONENTS_V2 | EPHEMERAL) | (body.get("flags") or 0)
        if "attachments" in body:
            kept = {str(attachment["id"]) for attachment in body["attachments"]}
            message.attachments = [attachment for attachment in message.attachments if attachment["id"] in kept]
            message.files = {each["filename"]: message.files[each["filename"]] for each in message.attachments}
        for name, data in files:
            url = f"attachment://{name}"
            entry = {"id": str(snowflake()), "filename": name, "size": len(data), "url": url, "proxy_url": url}
            message.attachments.append(entry)
            message.files[name] = data
        if message.id in message.channel.messages:
            self._announce_message("MESSAGE_UPDATE", message, message.json)
        return message

    def delete(self, message):
        found(message.channel.messages.pop(message.id, None), 10008)
        channel_id = str(message.channel.id)
        self._announce_message("MESSAGE_DELETE", message, lambda: {"id": str(message.id), "channel_id": channel_id})

    def _announce_message(self, event, message, describe):
        guild = message.channel.guild
        intent = discord.Intents.guild_messages if guild else discord.Intents.dm_messages
        if not message.private_to and self.gateway.wants(intent.flag, guild):
            self.gateway.dispatch(event, describe() | ({"guild_id": str(guild.id)} if guild else {}), guild)
