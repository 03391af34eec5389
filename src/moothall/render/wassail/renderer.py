"""Wassail's renderer: the orchard picture and its words."""

from collections.abc import Sequence

from PIL.Image import Image

from moothall.engine.contract import Header
from moothall.engine.wassail.game import Wassail, WassailView
from moothall.render.contract import Renderer
from moothall.render.wassail import orchard, words


class WassailRenderer(Renderer[WassailView]):
    def draw(self, view: WassailView) -> Image:
        return orchard.draw(view)

    def describe(self, view: WassailView, names: Sequence[str]) -> str:
        return words.describe(view, names)

    def news(self, view: WassailView, names: Sequence[str]) -> str:
        return words.news(view, names)

    def standing(self, view: WassailView, seat: int) -> str:
        return words.standing(view, seat)

    def task(self, view: WassailView) -> str:
        return words.TASK

    def sample(self) -> WassailView:
        game = Wassail()
        state = game.start(Header(game.key, 3))
        for move in "15413613626453":
            state = game.play(state, move)
        return game.view(state, None)
