"""The commands that start the bot: on Discord, or in the demo page."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from moothall.bot.cli.output import fail

if TYPE_CHECKING:
    from moothall.bot.settings import Settings

DEMO_PACKAGES = {"simcord", "markdown_it", "linkify_it", "regex"}


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or a .env file."""
    settings = settings_or_exit()
    if not settings.token:
        fail("There is no bot token. Set DISCORD_TOKEN in the environment or a .env file, or try `moothall demo`.")

    from moothall.bot.serving import serve

    _run_until_stopped(serve(settings, settings.token.get_secret_value()), settings, logging.INFO)


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = 0,
) -> None:
    """Play in a browser page that imitates Discord. It needs no token, and keeps nothing."""
    from importlib.util import find_spec

    if not all(find_spec(package) for package in DEMO_PACKAGES):
        fail("The demo is not installed. In the checkout, run: pip install '.[demo]'")

    from moothall.bot.demo.page import serve_demo

    settings = settings_or_exit()
    _run_until_stopped(serve_demo(settings, port), settings, logging.WARNING)


def run_or_demo() -> None:
    """Run the bot if there is a token and the demo if not, and say which."""
    if settings_or_exit().token:
        typer.echo("Found DISCORD_TOKEN: running the bot on Discord.")
        run()
    else:
        typer.echo("No DISCORD_TOKEN is set: running the demo.")
        demo()


def settings_or_exit() -> "Settings":
    from moothall.bot.settings import BadSettings, read_settings

    try:
        return read_settings()
    except BadSettings as error:
        fail(str(error))


def _run_until_stopped(service: Coroutine[Any, Any, None], settings: "Settings", log_level: int) -> None:
    from moothall.bot.operating.logs import start_logging
    from moothall.bot.serving import CannotServe, until_signalled
    from moothall.bot.settings import BadSettings
    from moothall.bot.store.database import UnusableDatabase

    start_logging(settings, log_level)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(until_signalled(service))
    except (BadSettings, CannotServe, UnusableDatabase) as error:
        fail(str(error))
