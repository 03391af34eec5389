"""Wassail's controls: a button for each tree, in two rows like the orchard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from moothall.bot.controls.contract import NO_NOTES, Controls, Note, move_button
from moothall.bot.screens.parts import Part, rows
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.engine.wassail.game import TREES, WassailView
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
        """A picked tree keeps its button, greyed, so that the others stay where their trees are."""
        buttons = (replace(move_button(f"Tree {tree}", tree), disabled=tree not in view.legal) for tree in TREES)
        return rows(buttons, width=3)

    def name_move(self, view: WassailView, move: Move) -> str:
        return f"Hang in tree {move}"
