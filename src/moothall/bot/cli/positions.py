"""`moothall solve` and `moothall hint`: what the computer makes of a position."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from moothall.bot.cli.files import RecordFile, Replayed, replay_file
from moothall.bot.cli.output import AsJson, fail, print_json, refusals

if TYPE_CHECKING:
    from moothall.engine.contract import View


def solve(file: RecordFile, as_json: AsJson = False) -> None:
    """Give the result under perfect play, and every move that keeps it."""
    for (name, _, game, _), view in _movers_views(file):
        if not game.mind().solves(view):
            fail(f"{name}: {game.title} for {view.seats} has no exact solution from here. Try `moothall hint`.")
        solution = game.mind().solve(view)
        if as_json:
            print_json(asdict(solution))
        else:
            verb = {"win": "wins", "draw": "draws", "loss": "loses"}[solution.result]
            typer.echo(
                f"Seat {view.turn}, to move, {verb} under perfect play, with a final lead of {solution.margin}. "
                f"Moves that keep the {solution.result}: {', '.join(solution.keeps)}."
            )


def hint(
    file: RecordFile,
    level: Annotated[str, typer.Option(help="novice, apprentice, journeyman or master.")] = "master",
    seed: Annotated[str, typer.Option(help="Any text. Another seed may pick another move.")] = "",
    as_json: AsJson = False,
) -> None:
    """Give a computer player's move, from what the player to move can see."""
    from moothall.engine.arena import choose_turn, find_player

    for (name, record, game, state), view in _movers_views(file):
        with refusals(name):
            player = find_player(game, level)
        # Nothing secret goes into the generator, so hidden cards cannot sway the hint.
        moves = choose_turn(game, state, player, Random(ascii((seed, len(record.moves), view.legal))))
        if as_json:
            print_json({"move": moves[0], "moves": moves} if len(moves) > 1 else {"move": moves[0]})
        else:
            typer.echo(f"Seat {view.turn}: {player} plays {', '.join(moves)}. {game.mind().explain(view, moves)}")


def _movers_views(file: Path) -> Iterator[tuple[Replayed, "View"]]:
    for replayed in replay_file(file):
        name, _, game, state = replayed
        if (seat := game.turn(state)) is None:
            fail(f"{name}: The game is over, so nobody is to move.")
        yield replayed, game.view(state, seat)
