"""Bailiwick's renderer: the surveyor's map and its words."""

from collections.abc import Sequence

from PIL.Image import Image

from moothall.engine.bailiwick.game import Bailiwick, BailiwickView
from moothall.engine.contract import Header
from moothall.render.bailiwick import board, words
from moothall.render.contract import Renderer


class BailiwickRenderer(Renderer[BailiwickView]):
    def draw(self, view: BailiwickView) -> Image:
        return board.draw(view)

    def describe(self, view: BailiwickView, names: Sequence[str]) -> str:
        return words.describe(view, names)

    def news(self, view: BailiwickView, names: Sequence[str]) -> str:
        return words.news(view, names)

    def standing(self, view: BailiwickView, seat: int) -> str:
        return words.standing(view, seat)

    def task(self, view: BailiwickView) -> str:
        return words.TASK

    def sample(self) -> BailiwickView:
        game = Bailiwick()
        state = game.start(Header(game.key, 2, {"worths": [5, 4, 3, 5, 4, 3, 5], "gate": 4}))
        for move in "1475415512":
            state = game.play(state, move)
        return game.view(state, None)
