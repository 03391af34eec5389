"""`moothall arena`: computer players against each other."""

import json
import signal
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from moothall.bot.cli.output import AsJson, fail, print_json, print_table, refusals

if TYPE_CHECKING:
    from moothall.engine.arena import Match

MAX_GAMES = 1_000_000


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's name, as in a record.")],
    players: Annotated[
        str | None,
        typer.Option(
            help="One for each seat: novice, apprentice, journeyman, master, random, or one of the game's own "
            "sparring players. A name that the game lacks gets the list. Default: master against the fewest novices."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Best a multiple of the seats.")] = 200,
    seed: Annotated[str, typer.Option(help="Any text. The same seed gives the same games.")] = "0",
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="An option of the game, as JSON or text. Repeatable.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to use. It never changes the result.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Match computer players, with the seats rotated, and give each one's share of first places."""
    from moothall.engine.arena import Match, find_player, standings
    from moothall.engine.record import find_game

    with refusals():
        rules = find_game(game)
        players = players if players is not None else "master" + ",novice" * (rules.seats[0] - 1)
        names = tuple(find_player(rules, name) for name in players.replace(",", " ").split())
        match = Match(rules.key, names, seed.encode(errors="replace").decode(), dict(map(_read_option, option or ())))
        rules.start(match.header(deal=0))
        table = standings(list(_with_progress(_play(match, games, jobs), games)))

    if as_json:
        shares = [round(standing.share, 6) for standing in table]
        intervals = [[round(standing.low, 4), round(standing.high, 4)] for standing in table]
        print_json({"games": games, "share": shares, "interval": intervals})
        return
    typer.echo(f"{rules.title}: {games:,} played, with the seats rotated. Par is {1 / len(names):.1%}.\n")
    print_table(
        ["Player", "First places", "95% interval"],
        [
            (name, f"{row.share:.1%}", f"{row.low:.1%} to {row.high:.1%}")
            for name, row in zip(names, table, strict=True)
        ],
    )


def _read_option(text: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        fail(f"Write an option as KEY=VALUE, not {text[:40]!r}.")
    try:
        return key.lower(), json.loads(value)
    except (ValueError, RecursionError):
        return key.lower(), value


def _play(match: "Match", games: int, jobs: int) -> Iterator[tuple[float, ...]]:
    if jobs == 1:
        yield from map(match.play, range(games))
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl-C ends a worker at once, and without a traceback.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from pool.map(match.play, range(games), chunksize=max(1, games // (50 * jobs)))
    except BrokenProcessPool:
        fail("A process of the arena died, perhaps for want of memory. Try fewer --jobs.")
    finally:
        pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterator[tuple[float, ...]], total: int) -> Iterator[tuple[float, ...]]:
    if not sys.stderr.isatty():
        return results

    from rich.console import Console
    from rich.progress import track

    return iter(track(results, "Playing", total, console=Console(stderr=True), transient=True))
