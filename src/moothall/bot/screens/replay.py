"""A finished game as an animation. It shows what a spectator saw, so it is safe to pass on."""

from moothall.bot.screens.parts import Download, Figure, Part, Screen, Text
from moothall.bot.screens.wording import seat_names
from moothall.bot.tables.sitting import Sitting
from moothall.engine.history import History
from moothall.engine.record import Record, write_record
from moothall.render.animation import animate
from moothall.render.contract import Picture
from moothall.render.phrases import listed


def replay_screen(sitting: Sitting) -> Screen:
    assert sitting.header is not None
    game, table = sitting.game, sitting.table
    parts: list[Part] = [
        Text(f"## Replay: {game.title}\n{listed(seat_names(table))}"),
        Figure(_animation, sitting, lengthy=True),
    ]
    if not game.hidden:
        record = write_record(Record(sitting.header, sitting.moves)) + "\n"
        parts.append(Download(f"{game.key}-{table.id}.json", record.encode()))
        parts.append(Text("-# The game's record, which `moothall replay` reads."))
    return Screen(parts, sitting.controls.accent)


def _animation(sitting: Sitting) -> Picture:
    assert sitting.header is not None
    views = History(sitting.game, sitting.header, sitting.moves).views(None, last=sitting.view(None))
    return animate(sitting.controls.renderer, views)
