"""What stands at the foot of a tree: its number, and what it is worth or who took it."""

from moothall.render.kit.colours import CREAM, INK, PAPER, STONE, WOOD
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL
from moothall.render.kit.ornaments import cartouche
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, oval
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS


@kept
def number_post(name: str, has_room: bool) -> Sprite:
    pen = Pen(-30, -60, 30, 6)
    pen.shape(box(-4, -10, 4, 2), WOOD.light, 2)
    pen.disc(0, -31, 25, WOOD.dark if has_room else PAPER.mid, 2.5)
    pen.ring(oval(0, -31, 21, 21), WOOD.light if has_room else PAPER.dark, 1.5)
    pen.text(0, -31, name, 44, CREAM if has_room else WOOD.mid)
    return pen.sprite()


@kept
def worth_board(worth: int) -> Sprite:
    pen = _board(78)
    pen.shape(cartouche(0, -46, 78, -10, 5), CREAM)
    pen.text(39, -29, f"{worth} pts", ESSENTIAL)
    return pen.sprite()


@kept
def picked_board(worth: int, taker: int | None) -> Sprite:
    pen = _board(94)
    pen.shape(cartouche(0, -56, 94, -6, 6), STONE.mid if taker is None else MARKS[taker].tones.mid)
    pen.shape(cartouche(5, -51, 89, -11, 5), STONE.light if taker is None else CREAM, 1.3)
    if taker is None:
        pen.text(47, -31, "tied", ESSENTIAL + 4, INK)
    else:
        draw_emblem(pen, taker, 26, -31, 13)
        pen.text(63, -31, f"+{worth}", 38)
    return pen.sprite()


def _board(width: int) -> Pen:
    pen = Pen(-3, -60, width + 3, 6)
    for x in (16, width - 16):
        pen.shape(box(x - 3, -14, x + 3, 2), WOOD.light, 2)
    return pen
