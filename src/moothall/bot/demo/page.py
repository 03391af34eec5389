"""A server with one channel and four people, shown in a browser."""

import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from moothall.bot.demo.clock import DemoClock
from moothall.bot.demo.live import catch_up, keep_current, keep_pictures, reset_selects_on_edit
from moothall.bot.face.client import Client
from moothall.bot.hall import open_hall
from moothall.bot.painting.easel import Threads
from moothall.bot.serving import CannotServe
from moothall.bot.settings import Settings

PEOPLE = ("Player 1", "Player 2", "Player 3", "Player 4")
TOPIC = "Type /play to begin. “Viewing as” switches between the four players."
DMS_CLOSED = 50007
CLICK_PATIENCE_SECONDS = 60


async def serve_demo(settings: Settings, port: int) -> None:
    """Serve the page until it is closed. Tables live in a temporary database, whatever the settings name."""
    clock = DemoClock()
    with TemporaryDirectory(prefix="moothall-demo-") as folder:
        settings = settings.model_copy(update={"database_url": f"sqlite:///{Path(folder) / 'demo.db'}"})
        async with open_hall(settings, clock, Threads()) as hall:
            env = clock.env = simcord.Env(Client(hall), shard_count=1, settle_timeout=CLICK_PATIENCE_SECONDS)
            env.backend.bot_user.name = "Moothall"
            catch_up(env)
            reset_selects_on_edit(env)
            await env.start()
            try:
                await _show(env, port)
            finally:
                await env.bot.close()
                await env.shutdown()
                _close_pipes()


def _close_pipes() -> None:
    """simcord kills a picture worker in mid-job without closing its pipes, which then outlive the loop and complain."""
    for thing in gc.get_objects():
        if issubclass(type(thing), asyncio.SubprocessTransport):
            thing.close()


async def _show(env: simcord.Env, port: int) -> None:
    channel, people = _furnish(env)
    await env.settle()
    preview = env.preview(channel, viewers=people, layout="channel", locale="en-GB", port=port)
    keep_pictures(preview)
    try:
        async with preview:
            print(f"The demo is at {preview.url}\nType /play there to begin. Ctrl-C here ends it.", flush=True)
            watcher = asyncio.create_task(keep_current(env, preview))
            try:
                await preview.wait_closed()
            finally:
                watcher.cancel()
    except simcord.SetupError as error:
        raise CannotServe(f"The demo cannot start: {error}.") from error


def _furnish(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """The page shows neither threads nor DMs, so both are closed to the bot, which then does without them."""
    guild = env.create_guild("Moothall demo")
    no_threads = discord.PermissionOverwrite(create_public_threads=False, create_private_threads=False)
    channel = guild.create_text_channel("games", topic=TOPIC, overwrites={guild.default_role: no_threads})
    moderator = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    people = [
        guild.add_member(env.create_user(name), roles=[moderator] if name == PEOPLE[0] else []) for name in PEOPLE
    ]
    for person in people:
        inbox = env.backend.get_dm_channel(person.id)
        env.inject_error("POST", f"/channels/{inbox.id}/messages", status=403, code=DMS_CLOSED, times=None)
    return channel, people
