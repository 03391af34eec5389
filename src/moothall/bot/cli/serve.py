"""The commands that start the bot: on Discord, or in the demo page."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from moothall.bot.settings import Settings

DEMO_PACKAGES = {"simcord", "markdown_it", "linkify_it", "regex"}


def run() -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or a .env file."""
    settings = _read_settings()
    if not (token := _token(settings)):
        _fail("There is no bot token. Set DISCORD_TOKEN in the environment or a .env file, or try `moothall demo`.")

    from moothall.bot.serving import serve

    _run_until_stopped(serve(settings, token), logging.INFO)


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = 0,
) -> None:
    """Play in a browser page that imitates Discord. It needs no token, and keeps nothing."""
    from importlib.util import find_spec

    if not all(find_spec(package) for package in DEMO_PACKAGES):
        _fail("The demo is not installed. Install Moothall with its `demo` extra, as moothall[demo].")

    from moothall.bot.demo.page import serve_demo

    _run_until_stopped(serve_demo(_read_settings(), port), logging.WARNING)


def run_or_demo() -> None:
    """Run the bot if there is a token and the demo if not, and say which."""
    if _token(_read_settings()):
        typer.echo("Found DISCORD_TOKEN: running the bot on Discord.")
        run()
    else:
        typer.echo("No DISCORD_TOKEN is set: running the demo.")
        demo()


def _token(settings: "Settings") -> str:
    return settings.token.get_secret_value().strip() if settings.token else ""


def _read_settings() -> "Settings":
    from pydantic import ValidationError

    from moothall.bot.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        # The values stay out of the message: a database address may hold a password.
        faults = (f"MOOTHALL_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        _fail(f"A setting is wrong. {'; '.join(faults)}.")
    except (OSError, UnicodeDecodeError) as error:
        _fail(f"The .env file cannot be read as UTF-8 text: {error}.")


def _run_until_stopped(service: Coroutine[Any, Any, None], log_level: int) -> None:
    from moothall.bot.serving import CannotServe, until_signalled
    from moothall.bot.store.database import UnusableDatabase

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("moothall").setLevel(log_level)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(until_signalled(service))
    except (CannotServe, UnusableDatabase) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
