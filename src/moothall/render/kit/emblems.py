"""The seats' marks, drawn."""

from math import ceil

from moothall.render.kit.colours import CREAM, INK
from moothall.render.kit.pen import Pen
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS


def draw_emblem(pen: Pen, seat: int, x: float, y: float, radius: float) -> None:
    """A seat's mark with a cream rim, so that it reads on any ground."""
    mark = MARKS[seat]
    with pen.at(x, y, radius / 10):
        pen.ring(mark.outline, CREAM, 3.6)
        pen.fill(mark.outline, mark.tones.dark)
        with pen.inside(mark.outline), pen.at(-1.3, -1.5):
            pen.fill(mark.outline, mark.tones.mid)
        pen.ring(mark.outline, INK, 1.3)


@kept
def emblem(seat: int, radius: int) -> Sprite:
    reach = ceil(radius * 1.4)
    pen = Pen(-reach, -reach, reach, reach)
    draw_emblem(pen, seat, 0, 0, radius)
    return pen.sprite()
