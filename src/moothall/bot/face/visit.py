"""One command or click, and the ways to answer it within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

import discord

from moothall.bot.clock import MINUTE
from moothall.bot.face.errors import REQUEST_FAILED
from moothall.bot.face.layout import modal, prepare
from moothall.bot.faults import Refusal, log, report
from moothall.bot.operating.metrics import ANSWER_SECONDS
from moothall.bot.painting.easel import Easel
from moothall.bot.screens.parts import Form, Screen, plain
from moothall.engine.errors import GameError

if TYPE_CHECKING:
    from moothall.bot.face.client import Client

PATIENCE = 1.5
"""Seconds after which an interaction is deferred, leaving the rest of the three for the network."""
TOKEN_LIFE = 14 * MINUTE
APOLOGY = "Sorry, something went wrong on my side, and that was not played or saved. Please try again."
APOLOGY_AFTER_SAVING = "Sorry, that was saved, but I could not show it. `/board` shows the table as it stands."


@dataclass(frozen=True, slots=True)
class Editor:
    """A way to edit one message through an interaction's token, which is free of the global rate limit."""

    message: int
    edit: Callable[..., Awaitable[Any]]
    until: float
    easel: Easel

    async def show(self, screen: Screen, hurried: bool = True) -> None:
        await self.edit(**(await prepare(self.easel, screen, hurried)).for_editing())


class Visit:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.client = cast("Client", interaction.client)
        self.hall = self.client.hall
        self.user = interaction.user.id
        self.guild = interaction.guild_id
        self.channel = interaction.channel_id or 0
        self.message = interaction.message.id if interaction.message else None
        """The message that was clicked."""
        self.saved = False
        """Set once a change is committed, so that an apology tells the truth about it."""
        self._until = self.now + TOKEN_LIFE
        self._answering = asyncio.Lock()
        self._thinking = False  # A deferred command shows a placeholder, which the first answer replaces.

    @property
    def now(self) -> float:
        return self.hall.clock.now()

    @property
    def is_private(self) -> bool:
        """Whether the clicked message is one that only this user can see in a channel."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def values(self) -> list[str]:
        """A menu's choices, or a form's answer."""
        data = cast(dict[str, Any], self.interaction.data)
        return data.get("values") or [field["component"]["value"] for field in data.get("components", ())]

    def require_moderator(self) -> None:
        if self.guild is None or not self.interaction.permissions.manage_guild:
            raise Refusal("That needs the Manage Server permission.")

    async def serve(self, handler: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        """Run `handler(visit, *arguments)`, and see that the user gets an answer whatever happens."""
        timer = self.hall.clock.later(PATIENCE, lambda: self.client.background.start("deferring", self._defer()))
        try:
            with ANSWER_SECONDS.time(), self.client.door.admitting(self.user, self.guild):
                await handler(self, *arguments)
        except (Refusal, GameError) as refusal:
            await self._say_quietly(str(refusal))
        except REQUEST_FAILED as error:
            log.warning("An answer to Discord failed: %s %s", type(error).__name__, getattr(error, "code", ""))
            await self._say_quietly(APOLOGY_AFTER_SAVING if self.saved else APOLOGY)
        except Exception as error:
            report("answering a command or click", error)
            await self._say_quietly(APOLOGY_AFTER_SAVING if self.saved else APOLOGY)
        finally:
            timer.cancel()
            self.interaction.message = None  # An editor keeps the interaction for its token, and needs no more of it.

    async def acknowledge(self) -> None:
        async with self._answering:
            if not self.interaction.response.is_done():
                self._thinking = self.message is None
                await self.interaction.response.defer(ephemeral=True)

    async def update(self, screen: Screen) -> Editor:
        """Swap the clicked message for this screen."""
        outgoing = await prepare(self.hall.easel, screen)
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**outgoing.for_editing())
            else:
                await self.interaction.response.edit_message(**outgoing.for_editing())
        return self.editor(self.message or 0)

    async def whisper(self, screen: Screen | str) -> Editor:
        """A new message that only this user sees."""
        return await self._send(plain(screen) if isinstance(screen, str) else screen, ephemeral=True)

    async def show(self, screen: Screen | str) -> Editor:
        """In private: in place of the clicked message if that is private, else as a new one."""
        screen = plain(screen) if isinstance(screen, str) else screen
        return await (self.update(screen) if self.is_private else self.whisper(screen))

    async def post(self, screen: Screen) -> Editor:
        """A new message that everyone in the channel sees."""
        return await self._send(screen, ephemeral=False)

    async def ask(self, form: Form) -> None:
        async with self._answering:
            if self.interaction.response.is_done():
                raise Refusal("That took too long to open. Please press it again.")
            await self.interaction.response.send_modal(modal(form))

    def editor(self, message: int) -> Editor:
        """For the message that this visit's first answer made or swapped."""
        return Editor(message, self.interaction.edit_original_response, self._until, self.hall.easel)

    async def _send(self, screen: Screen, ephemeral: bool) -> Editor:
        outgoing = await prepare(self.hall.easel, screen)
        async with self._answering:
            if not self.interaction.response.is_done():
                answer = await self.interaction.response.send_message(**outgoing.for_sending(), ephemeral=ephemeral)
                return self.editor(answer.message_id or (await self.interaction.original_response()).id)
            if self._thinking:
                # The placeholder is private for good, so a public answer has to follow it.
                self._thinking = False
                first = outgoing if ephemeral else await prepare(self.hall.easel, plain("Here it is."))
                placeholder = await self.interaction.edit_original_response(**first.for_editing())
                if ephemeral:
                    return self.editor(placeholder.id)
            sent = await self.interaction.followup.send(**outgoing.for_sending(), ephemeral=ephemeral, wait=True)
            return Editor(sent.id, sent.edit, self._until, self.hall.easel)

    async def _defer(self) -> None:
        with suppress(*REQUEST_FAILED):
            await self.acknowledge()

    async def _say_quietly(self, text: str) -> None:
        with suppress(*REQUEST_FAILED):
            await self.whisper(text)
