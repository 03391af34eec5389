"""Wassail's controls: a button for each tree that has room."""

from collections.abc import Mapping, Sequence

from moothall.bot.controls.contract import NO_NOTES, Controls, Note, move_button
from moothall.bot.screens.parts import Part, rows
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.engine.wassail.game import WassailView
from moothall.render.catalogue import RENDERERS


class WassailControls(Controls[WassailView, Note, Note]):
    game = GAMES["wassail"]
    renderer = RENDERERS["wassail"]
    blank = NO_NOTES
    pitch = "Hang apples one at a time. Have the most in a tree when it fills, and it is yours."
    accent = 0x5B8C3A
    par = 0

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        return 5

    def board(self, view: WassailView, public: Note) -> Sequence[Part]:
        return rows(move_button(f"Tree {move}", move) for move in view.legal)

    def name_move(self, view: WassailView, move: Move) -> str:
        return f"Hang in tree {move}"
