"""Connects the hall to Discord, and keeps it there until the process is told to stop."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord
from yarl import URL

from moothall.bot.clock import Clock
from moothall.bot.face.client import Client
from moothall.bot.faults import log
from moothall.bot.hall import open_hall
from moothall.bot.operating.claims import claim_to_serve
from moothall.bot.operating.daily import back_up_daily
from moothall.bot.operating.memory import keep_small
from moothall.bot.operating.monitor import monitored
from moothall.bot.painting.easel import Easel, Threads
from moothall.bot.painting.studio import Studio
from moothall.bot.screens.parts import Figure, Screen
from moothall.bot.settings import Settings
from moothall.engine.catalogue import GAMES
from moothall.render.covers import cover

TOKEN_REJECTED = "Discord rejected the token. Copy a new one into DISCORD_TOKEN from the developer portal's Bot page."
SPARE_SESSIONS = 20
HANG_UPS = {
    4004: TOKEN_REJECTED,
    4010: "Discord refused this shard. Check MOOTHALL_SHARD_COUNT and MOOTHALL_SHARD_IDS.",
    4011: "Discord needs more shards for this many servers. Raise MOOTHALL_SHARD_COUNT in every process.",
}


class CannotServe(Exception):
    """The bot cannot go on, for a reason that one line explains to its operator."""


async def until_signalled(service: Coroutine[Any, Any, None]) -> None:
    """Run the service, and let it unwind on SIGTERM as asyncio already does on Ctrl-C."""
    task = asyncio.create_task(service)
    with suppress(NotImplementedError):  # Windows has no such handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: task.cancelling() or task.cancel())
    with suppress(asyncio.CancelledError):
        await task


async def serve(settings: Settings, token: str) -> None:
    gateway = prepare_library(settings, token)
    # On one core a process would paint no sooner, and it costs 50 MB.
    painter = Studio() if settings.workers > 1 else Threads()
    async with (
        claim_to_serve(settings.database_url),
        open_hall(settings, Clock(), painter) as hall,
        Client(hall) as client,
        monitored(client),
    ):
        keep_small()
        client.background.start("painting the covers", paint_covers(hall.easel))
        client.background.start("making daily backups", back_up_daily(settings, hall.clock))
        with explaining_discord():
            await client.login(token)
            if gateway:
                await pin_gateway(client, gateway)
            print(f"Logged in as {client.user}. Invite it to a server: {client.invite_url}", flush=True)
            await wait_for_sessions(client)
            await client.connect()


async def paint_covers(easel: Easel) -> None:
    """With their backdrops they take about a second, which the first `/play` would otherwise wait for."""
    for game in GAMES:
        await easel.draw(Screen([Figure(cover, game)]), hurried=False)


async def wait_for_sessions(client: Client) -> None:
    """Discord resets the token of a bot that opens too many sessions in a day, as one in a crash loop would."""
    advised, _, sessions = await client.http.get_bot_gateway()
    if sessions["remaining"] < SPARE_SESSIONS + (client.shard_count or advised):
        seconds = sessions["reset_after"] / 1000
        log.warning("Few of today's sessions are left. Waiting %.0f minutes for Discord to renew them.", seconds / 60)
        await client.hall.clock.sleep(seconds)


def prepare_library(settings: Settings, token: str) -> URL | None:
    """Point discord.py at the API in the settings, and return their gateway if they name one."""
    if not (token.isascii() and token.isprintable()):
        raise CannotServe("DISCORD_TOKEN holds characters that no token has. Copy it again from the developer portal.")
    # The bot has no use for voice, so its missing libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.api_url:
        # Interaction webhooks are built from the same base.
        discord.http.Route.BASE = str(_address("MOOTHALL_API_URL", settings.api_url, "http")).rstrip("/")
    return _address("MOOTHALL_GATEWAY_URL", settings.gateway_url, "ws") if settings.gateway_url else None


@contextmanager
def explaining_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise CannotServe(TOKEN_REJECTED) from error
    except discord.ConnectionClosed as error:
        raise CannotServe(HANG_UPS.get(error.code, f"Discord hung up with code {error.code}.")) from error
    except discord.GatewayNotFound as error:
        raise CannotServe("Discord would not say where its gateway is. It may be having an outage.") from error
    except discord.HTTPException as error:
        raise CannotServe(f"Discord answered {error.status} at {error.response.url}.") from error
    except (aiohttp.ClientError, TimeoutError) as error:
        raise CannotServe(f"Discord cannot be reached at {discord.http.Route.BASE}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    return str(error) or "no answer in time"


def _address(setting: str, text: str, scheme: str) -> URL:
    with suppress(ValueError):
        if (url := URL(text)).scheme in (scheme, f"{scheme}s") and url.host:
            return url
    raise CannotServe(f"{setting} must be an address that starts with {scheme}:// or {scheme}s://.")


async def pin_gateway(client: discord.Client, gateway: URL) -> None:
    """Send every gateway connection to one address.

    discord.py takes the address from three places (Discord's answer, a session's resume address and its own
    default), but opens them all through this one method.
    """
    connect = client.http.ws_connect
    try:
        # Tried once here, as discord.py would retry a mistyped address for ever.
        await (await connect(str(gateway))).close()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise CannotServe(f"The gateway in MOOTHALL_GATEWAY_URL cannot be reached: {_cause(error)}") from error

    async def connect_to_pinned(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        return await connect(str(gateway.update_query(URL(url).query)), compress=compress)

    client.http.ws_connect = connect_to_pinned  # type: ignore[method-assign]
