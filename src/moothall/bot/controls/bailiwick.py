"""Bailiwick's controls: a button for each ward, and the writ in a menu, so that no single slip can spend it."""

from collections.abc import Mapping, Sequence
from typing import Any

from moothall.bot.controls.contract import NO_NOTES, Controls, Note, Setup, move_button
from moothall.bot.screens.parts import Choice, Menu, Part, Row
from moothall.engine.bailiwick.game import PLACEMENTS, WARD_OF, WRITS, BailiwickView, Feoff, map_options
from moothall.engine.bailiwick.survey import NAMES, deal
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.render.catalogue import RENDERERS

_ROWS = slice(0, 3), slice(3, 5), slice(5, 7)
"""No row wraps on a phone, so each ward's button stays in one place."""


class BailiwickControls(Controls[BailiwickView, Note, Note]):
    game = GAMES["bailiwick"]
    renderer = RENDERERS["bailiwick"]
    blank = NO_NOTES
    pitch = "Claim the seven wards round a keep, cube by cube. First come wins a tie, and neighbours pay extra."
    accent = 0xB0803C
    par = 2

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        return 6

    def options(self, setup: Setup) -> Mapping[str, Any]:
        return map_options(deal(setup.draft))

    def deals_map(self, settings: Mapping[str, str]) -> bool:
        return True

    def board(self, view: BailiwickView, public: Note) -> Sequence[Part]:
        buttons = [move_button(_title(move), move) for move in PLACEMENTS]
        writs = [
            Choice(self.name_move(view, move), move, _effect(view.feoff, move), "📜")
            for move in view.legal
            if move in WRITS
        ]
        return [
            *(Row(buttons[row]) for row in _ROWS),
            *([Menu("Or serve your one writ…", "writ", writs)] if writs else []),
        ]

    def name_move(self, view: BailiwickView, move: Move) -> str:
        return f"{'Writ' if move in WRITS else 'Place'} in {_title(move)}"


def _title(move: Move) -> str:
    return f"{PLACEMENTS[WARD_OF[move]]} {NAMES[WARD_OF[move]]}"


def _effect(state: Feoff, writ: Move) -> str:
    me, before = state.mover, state.wards[WARD_OF[writ]]
    after = before.after(me, writ)
    if after.holder is None:
        return "Empties it for anyone to claim"
    fate = "They keep it" if after.holder != me else "You keep it" if before.holder == me else "You take it"
    return f"{fate}, with {after.cubes[after.holder]} against {after.cubes[1 - after.holder]}"
