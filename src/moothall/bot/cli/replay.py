"""`moothall replay`: where each record stands."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from moothall.bot.cli.files import RecordFile, Replayed, replay_file
from moothall.bot.cli.output import AsJson, fail, print_json, print_table
from moothall.render.phrases import counted, listed, winners

if TYPE_CHECKING:
    from moothall.render.contract import Picture

_CHOICES_SHOWN = 16


def replay(
    file: RecordFile,
    as_json: AsJson = False,
    picture: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Draw the position of one record.")] = None,
    animate: Annotated[Path | None, typer.Option(metavar="OUT.gif", help="Draw one record, turn by turn.")] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Draw what this seat sees, counting from 0. Default: a spectator.")
    ] = None,
) -> None:
    """Check a record against the rules, and show where the game stands."""
    if seat is not None and picture is None and animate is None:
        fail("--seat chooses whose view to draw, so it needs --picture OUT.png or --animate OUT.gif.")
    games = replay_file(file)
    if picture is not None or animate is not None:
        first, *others = islice(games, 2)
        if others:
            fail(f"{'--picture' if picture else '--animate'} draws one record, and {file} holds several.")
        _draw(first, seat, picture, animate)
        games = iter([first])

    count = 0
    for replayed in games:
        count += 1
        if as_json:
            print_json(_verdict(replayed))
        else:
            typer.echo(_summary(replayed))
    if count == 1 and not as_json:
        _print_seats(replayed)


def _verdict(replayed: Replayed) -> dict[str, object]:
    _, _, game, state = replayed
    outcome = game.outcome(state)
    return {
        "over": outcome is not None,
        "turn": game.turn(state),
        "legal": game.legal(state),
        "scores": game.scores(state),
        "places": outcome and outcome.places,
    }


def _summary(replayed: Replayed) -> str:
    _, record, game, state = replayed
    scores = "–".join(map(str, game.scores(state)))
    opening = f"{game.title} after {counted(len(record.moves), 'move')}, {scores}."
    if outcome := game.outcome(state):
        first = [str(seat) for seat in winners(outcome)]
        result = f"Seats {listed(first)} share first place" if len(first) > 1 else f"Seat {first[0]} wins"
        return f"{opening} {result}: {outcome.reason}."
    legal = game.legal(state)
    more = f" and {len(legal) - _CHOICES_SHOWN} more" if len(legal) > _CHOICES_SHOWN else ""
    return f"{opening} Seat {game.turn(state)} to move: {', '.join(legal[:_CHOICES_SHOWN])}{more}."


def _print_seats(replayed: Replayed) -> None:
    _, _, game, state = replayed
    scores, outcome = game.scores(state), game.outcome(state)
    notes = (
        outcome.places if outcome else ["to move" if seat == game.turn(state) else "" for seat in range(len(scores))]
    )
    typer.echo()
    print_table(["Seat", "Score", "Place" if outcome else "Turn"], zip(range(len(scores)), scores, notes, strict=True))


def _draw(replayed: Replayed, seat: int | None, still: Path | None, moving: Path | None) -> None:
    from moothall.engine.history import History
    from moothall.render.animation import animate
    from moothall.render.catalogue import RENDERERS

    name, record, game, state = replayed
    if seat is not None and seat not in range(record.header.seats):
        fail(f"{name}: There is no seat {seat}. The seats are 0 to {record.header.seats - 1}.")
    renderer = RENDERERS[game.key]
    if still is not None:
        _save(renderer.picture(game.view(state, seat)), still)
    if moving is not None:
        _save(animate(renderer, History(game, record.header, record.moves).views(seat)), moving)


def _save(picture: "Picture", path: Path) -> None:
    if path.suffix.lower() != f".{picture.extension}":
        fail(f"The name of the picture must end in .{picture.extension}, and {path} does not.")
    try:
        path.write_bytes(picture.data)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
