"""The commands that look after a bot: `backup`, `restore` and `doctor`."""

from collections.abc import Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from moothall.bot.cli.output import AsJson, fail, print_json
from moothall.bot.cli.serve import settings_or_exit

if TYPE_CHECKING:
    from moothall.bot.operating.backups import Contents


def register(app: typer.Typer) -> None:
    for verb in (backup, restore, doctor):
        app.command(rich_help_panel="Host")(verb)


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="A new file, or a folder to make one in.", readable=False)
    ] = Path(),
    as_json: AsJson = False,
) -> None:
    """Copy the database to a file. The bot can go on running."""
    from moothall.bot.operating.backups import SUFFIX, back_up

    if file.is_dir():
        file /= f"moothall-{datetime.now(UTC):%Y-%m-%d-%H%M%S}{SUFFIX}"
    _transfer(back_up(settings_or_exit().database_url, file), file, "Backed up {} to {}.", as_json)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup of either kind of database.", readable=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite whatever the database holds.")] = False,
    as_json: AsJson = False,
) -> None:
    """Fill the database from a backup. Stop the bot first."""
    from moothall.bot.operating import backups

    _transfer(backups.restore(file, settings_or_exit().database_url, replace), file, "Restored {} from {}.", as_json)


def doctor(as_json: AsJson = False) -> None:
    """Check the settings, the token and the database. The status is 1 if the bot would not work."""
    import asyncio

    from moothall.bot.operating.doctor import examine

    async def report() -> bool:
        failed = False
        async for finding in examine():
            failed |= finding.verdict == "failed"
            if as_json:
                print_json(finding._asdict())
            else:
                typer.echo(f"{finding.verdict:<8} {finding.check:<9} {finding.detail}")
        return failed

    if asyncio.run(report()):
        raise typer.Exit(1)


def _transfer(work: Coroutine[Any, Any, "Contents"], file: Path, sentence: str, as_json: bool) -> None:
    import asyncio

    from moothall.bot.store.database import UnusableDatabase

    try:
        schema, rows = asyncio.run(work)
    except UnusableDatabase as error:
        fail(str(error))
    if as_json:
        print_json({"file": str(file), "schema": schema, "rows": rows})
    else:
        counts = [f"{rows[name]:,} {name[:-1] if rows[name] == 1 else name}" for name in ("tables", "moves")]
        typer.echo(sentence.format(" and ".join(counts), file))
