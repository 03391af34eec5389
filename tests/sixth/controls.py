"""The controls of Cobnuts: a button for each number of nuts."""

from collections.abc import Mapping, Sequence

from moothall.bot.controls.contract import NO_NOTES, Controls, Note, move_button
from moothall.bot.screens.parts import Part, rows
from moothall.engine.contract import Move
from tests.sixth.game import Cobnuts, CobnutsView
from tests.sixth.renderer import CobnutsRenderer


class CobnutsControls(Controls[CobnutsView, Note, Note]):
    game = Cobnuts()
    renderer = CobnutsRenderer()
    blank = NO_NOTES
    pitch = "Take one, two or three nuts, and make sure of the last."
    accent = 0x7C4C2C

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        return 2

    def board(self, view: CobnutsView, public: Note) -> Sequence[Part]:
        return rows(move_button(self.name_move(view, move), move) for move in view.legal)

    def name_move(self, view: CobnutsView, move: Move) -> str:
        return f"Take {move}"
