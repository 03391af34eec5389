"""The buttons for hints and take-backs, and a hint as its asker reads it."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from moothall.bot.controls.contract import AnyControls
from moothall.bot.screens.parts import Button, Screen, Style, plain
from moothall.bot.screens.wording import small
from moothall.bot.tables.assistance import offers_hint, offers_take_back
from moothall.bot.tables.model import Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Move, View
from moothall.engine.hints import Hint

_LONGEST_ID = 100


def assistance_buttons(sitting: Sitting, seat: int | None) -> list[Button]:
    """Hint keeps its place between turns. A take-back carries the position, so a double click takes back one move."""
    if sitting.table.is_for_ratings or seat not in (None, *sitting.people):
        return []
    undo = offers_take_back(sitting, seat) and not sitting.table.vote
    return [
        Button("Hint", "hint", disabled=not offers_hint(sitting, seat)),
        *([Button("Take back", f"take-back {sitting.table.position}")] if undo else []),
    ]


def hint_screen(controls: AnyControls, table: Table, view: View, hint: Hint) -> Screen:
    names = _move_names(controls, view, hint.moves)
    advice = f"**{names[0]}.**" if len(names) == 1 else "**Try this turn.**\n" + "\n".join(f"- {one}" for one in names)
    lines = [f"💡 {advice}", hint.reason]
    if table.is_solo:
        lines.append(small("A game with a hint does not count on the leaderboard."))
    action = f"hinted:{table.id}:{table.position}:{','.join(hint.moves)}"
    return plain("\n".join(lines), *([Button("Play it", action, Style.GOOD)] if len(action) <= _LONGEST_ID else []))


def _move_names(controls: AnyControls, view: View, moves: Sequence[Move]) -> list[str]:
    """Each move of a turn is named in the position in which it is played."""
    game, names = controls.game, [controls.name_move(view, moves[0])]
    for earlier, move in pairwise(moves):
        view = game.view(game.play(game.imagine(view, Random(0)), earlier), view.seat)
        if view.turn != view.seat:
            break
        names.append(controls.name_move(view, move))
    return names
