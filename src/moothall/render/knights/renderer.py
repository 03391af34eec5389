"""The Knights' renderer: the county and its words."""

from collections.abc import Sequence

from PIL.Image import Image

from moothall.engine.knights.field import KnightsView
from moothall.render.contract import Picture, Renderer
from moothall.render.encoding import encode
from moothall.render.knights import overview, words
from moothall.render.knights.sample import skirmish


class KnightsRenderer(Renderer[KnightsView]):
    def draw(self, view: KnightsView) -> Image:
        return overview.draw(view)

    def describe(self, view: KnightsView, names: Sequence[str]) -> str:
        return words.describe(view, names)

    def news(self, view: KnightsView, names: Sequence[str]) -> str:
        return words.news(view, names)

    def standing(self, view: KnightsView, seat: int) -> str:
        return words.standing(view, seat)

    def task(self, view: KnightsView) -> str:
        return words.task(view)

    def sample(self) -> KnightsView:
        return skirmish()

    def preview(self, opening: KnightsView) -> Picture:
        return Picture(encode(overview.draw_map(opening.terrain, opening.seats)), words.describe_map(opening.terrain))
