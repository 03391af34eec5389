"""Apples, the places that wait for them, and the baskets that they come from."""

from moothall.render.kit.colours import CREAM, GOLD, GREEN, INK, WOOD, Colour
from moothall.render.kit.lettering import ESSENTIAL
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, mirrored, path, rounded
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS
from moothall.render.wassail.inks import STRAW

APPLE_RADIUS = 29
_APPLE = blob(mirrored(path(0, -21, 11, -26, 24, -20, 29, -4, 24, 15, 11, 27, 0, 25)), 6)
_HEAPS = {12: (5, 4, 3), 8: (4, 3, 1), 6: (3, 2, 1)}
"""For each size of basket, the apples in each layer from the bottom."""


def draw_apple(pen: Pen, seat: int) -> None:
    mark = MARKS[seat]
    pen.fill(_APPLE, mark.tones.dark)
    with pen.inside(_APPLE):
        pen.disc(-5, -6, 29, mark.tones.mid)
    pen.stroke(arc(-1, -1, 22, 20, 180, 228, 6), mark.tones.light, 4)
    pen.ring(_APPLE, INK, 3)
    pen.stroke(curve(path(0, -19, -1, -27, -5, -33)), INK, 3.5)
    pen.shape(leaf(0, -26, 20, -22), GREEN.light, 2.2)
    with pen.at(0, 2, 1.35):
        # Cream would be lost on gold.
        pen.shape(mark.outline, WOOD.dark if mark.tones == GOLD else CREAM, 1, mark.tones.dark)


@kept
def apple(seat: int) -> Sprite:
    pen = Pen(-35, -38, 35, 34)
    pen.ring(_APPLE, CREAM, 8)
    draw_apple(pen, seat)
    return pen.sprite()


def draw_empty_place(pen: Pen, shade: Colour) -> None:
    """The dotted ghost of an apple."""
    with pen.at(0, 0, 0.92):
        pen.shape(_APPLE, shade, 7, shade)
        for start in range(-1, len(_APPLE) - 1, 6):
            pen.stroke([_APPLE[start + step] for step in range(4)], CREAM, 3)
        pen.stroke(path(0, -22, -2, -30), CREAM, 3)


def basket_reach(capacity: int) -> int:
    """Half a basket's width."""
    return _HEAPS[capacity][0] * 12 + 6


@kept
def basket(seat: int, left: int, capacity: int) -> Sprite:
    """A basket with every apple that is left in it, and their number. Stamped by its bottom right."""
    layers, half = _HEAPS[capacity], basket_reach(capacity)
    pen = Pen(-2 * half - 8, -112, 4, 4)
    with pen.at(-half - 3, 0):
        handle = arc(0, -38, half - 5, 56, 180, 360, 24)
        pen.stroke(handle, INK, 8)
        pen.stroke(handle, STRAW.mid, 4)
        heap = [
            ((place - (count - 1) / 2) * 24, -50 - 16 * layer)
            for layer, count in enumerate(layers)
            for place in range(count)
        ]
        for x, y in reversed(heap[:left]):
            pen.disc(x, y, 11.5, MARKS[seat].tones.mid, 2)
            pen.stroke(arc(x, y, 7, 7, 180, 235, 4), MARKS[seat].tones.light, 2.5)
            pen.stroke(path(x + 1, y - 7, x + 3, y - 13), INK, 2)
        _wicker(pen, half)
        pen.shape(rounded(box(-21, -33, 21, -3), 7), CREAM, 2)
        pen.text(0, -18, str(left), ESSENTIAL + 2)
    return pen.sprite()


def _wicker(pen: Pen, half: int) -> None:
    body = rounded(path(-half, -40, half, -40, half - 10, 0, 10 - half, 0), 9)
    pen.fill(body, STRAW.dark)
    with pen.inside(body):
        for row in range(5):
            for x in range(-half - 7 * (row % 2), half, 14):
                pen.stroke(path(x + 2, -32 + 7 * row, x + 9, -32 + 7 * row), STRAW.mid, 4.6)
    pen.ring(body)
    pen.shape(rounded(box(-half - 2, -44, half + 2, -35), 5), STRAW.light, 2.2)
    for x in range(4 - half, half - 4, 8):
        pen.stroke(path(x, -37, x + 4, -42), STRAW.dark, 1.5)
