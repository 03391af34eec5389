"""The things that Discord keeps, each with the JSON that it is sent as."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

import discord

from tests.limits import TEXT, walk

TEXT_CHANNEL, DM, THREAD = 0, 1, 11
EPHEMERAL, LOADING = 1 << 6, 1 << 7
LONG_AGO = "2025-01-01T00:00:00+00:00"
EVERYONE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
    create_public_threads=True,
    send_messages_in_threads=True,
).value

_sequence = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_sequence) % (1 << 22)


@dataclass(eq=False)
class User:
    name: str
    bot: bool = False
    moderator: bool = False
    dms_open: bool = True
    id: int = field(default_factory=snowflake)

    def json(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None, "bot": self.bot}

    def member_json(self):
        permissions = EVERYONE | discord.Permissions(manage_guild=self.moderator).value
        return {"user": self.json(), "roles": [], "joined_at": LONG_AGO, "flags": 0, "permissions": str(permissions)}


@dataclass(eq=False)
class Guild:
    """Everyone is a member of every server, until they are listed in `departed`."""

    id: int
    channels: list["Channel"] = field(default_factory=list)
    departed: set[int] = field(default_factory=set)

    def json(self, bot):
        return {
            "id": str(self.id),
            "name": "Server",
            "owner_id": "1",
            "unavailable": False,
            "member_count": 1,
            "members": [bot.member_json()],
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE), "position": 0}],
            "channels": [channel.json() for channel in self.channels if channel.type == TEXT_CHANNEL],
            "threads": [channel.json() for channel in self.channels if channel.type == THREAD and not channel.archived],
        }


@dataclass(eq=False)
class Channel:
    type: int
    guild: Guild | None = None
    name: str = "games"
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: int = 0
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    last_message_id: int | None = None
    id: int = field(default_factory=snowflake)

    @property
    def bot_permissions(self):
        return discord.Permissions(EVERYONE & ~(self.parent or self).denied)

    def json(self):
        last = self.last_message_id and str(self.last_message_id)
        common = {"id": str(self.id), "type": self.type, "last_message_id": last}
        if self.type == DM:
            return common | {"recipients": [self.recipient.json()]}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.type == TEXT_CHANNEL:
            overwrite = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(self.denied)}
            return common | {"position": 0, "permission_overwrites": [overwrite]}
        metadata = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440}
        return common | {
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": metadata | {"archive_timestamp": LONG_AGO},
        }


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    private_to: User | None = None
    content: str = ""
    flags: int = 0
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list, repr=False)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    id: int = field(default_factory=snowflake)

    @property
    def text(self):
        texts = (component["content"] for component in walk(self.components) if component["type"] == TEXT)
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def controls(self):
        """The buttons and selects that can be used."""
        return [part for part in walk(self.components) if "custom_id" in part and not part.get("disabled")]

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.json(),
            "type": 0,
            "content": self.content,
            "flags": self.flags,
            "components": self.components,
            "attachments": self.attachments,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


@dataclass(eq=False)
class Interaction:
    type: int
    user: User
    channel: Channel
    source: Message | None
    created: float
    id: int = field(default_factory=snowflake)
    callback: dict | None = None
    latency: float | None = None
    original: Message | None = None
    followups: list[Message] = field(default_factory=list)
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def token(self):
        return f"token{self.id}"
