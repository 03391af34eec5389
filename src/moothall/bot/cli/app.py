"""The `moothall` command. Verbs import what they need when they run, so that each starts quickly."""

from typing import Annotated

import typer

from moothall.bot.cli import arena, odds, operate, positions, replay, serve

app = typer.Typer(
    add_completion=False,
    # Rich's tracebacks can show local variables, and one of those is the bot's token.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for verb in (serve.run, serve.demo):
    app.command(rich_help_panel="Host")(verb)
for study in (replay.replay, positions.solve, positions.hint, arena.arena, odds.odds):
    app.command(rich_help_panel="Study")(study)
operate.register(app)


@app.callback(invoke_without_command=True)
def moothall(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """A Discord bot that hosts five games. With no command: `run` if DISCORD_TOKEN is set, and `demo` if not."""
    if version:
        from importlib import metadata

        typer.echo(f"moothall {metadata.version('moothall')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.run_or_demo()


def main() -> None:
    app(prog_name="moothall")
