"""The picture of Cobnuts, and its words."""

from collections.abc import Sequence

from PIL.Image import Image

from moothall.render.contract import Renderer
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import PAPER, WOOD
from moothall.render.kit.ornaments import HEIGHT, WIDTH, draw_frame, result_banner, turn_banner
from moothall.render.kit.palette import Palette
from moothall.render.kit.pen import Pen
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import seat_colours
from moothall.render.phrases import counted
from tests.sixth.game import Cobnuts, CobnutsView

_PALETTE = Palette(seat_colours(2))


@kept
def _cloth() -> Sprite:
    pen = Pen(0, 0, WIDTH, HEIGHT, PAPER.mid)
    draw_frame(pen)
    return _PALETTE.backdrop(pen.sprite())


@kept
def _nut() -> Sprite:
    pen = Pen(-70, -70, 70, 70)
    pen.disc(0, 0, 60, WOOD.mid, line=4)
    pen.disc(-18, -20, 20, WOOD.light)
    return pen.sprite()


class CobnutsRenderer(Renderer[CobnutsView]):
    def draw(self, view: CobnutsView) -> Image:
        canvas = Canvas(_cloth(), _PALETTE)
        for nut in range(view.heap):
            row, column = divmod(nut, 5)
            canvas.stamp(_nut(), 160 + 160 * column, 320 + 180 * row)
        if view.outcome:
            canvas.stamp(result_banner(view.outcome), WIDTH / 2, 110)
        elif view.turn is not None:
            canvas.stamp(turn_banner(view.turn), WIDTH / 2, 110)
        return canvas.image

    def describe(self, view: CobnutsView, names: Sequence[str]) -> str:
        mover = "" if view.turn is None else f" {names[view.turn]} is to play."
        return f"A heap of {counted(view.heap, 'nut')}.{mover}"

    def news(self, view: CobnutsView, names: Sequence[str]) -> str:
        lines = [f"{names[turn % 2]} took {counted(nuts, 'nut')}." for turn, nuts in enumerate(view.taken)]
        return "\n".join(lines[-2:])

    def standing(self, view: CobnutsView, seat: int) -> str:
        return f"{counted(sum(view.taken[seat::2]), 'nut')} taken"

    def task(self, view: CobnutsView) -> str:
        return "take some nuts"

    def sample(self) -> CobnutsView:
        return Cobnuts().view((2, 1), None)
