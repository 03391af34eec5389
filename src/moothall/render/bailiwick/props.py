"""The small things on the map. Each is drawn standing on (0, 0)."""

from collections.abc import Callable

from moothall.render.bailiwick.inks import LEAVES, STRAW, TILE, WATER
from moothall.render.kit.colours import CREAM, INK, STONE, WOOD, Colour
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, leaf, mirrored, oval, path, rounded, scallop


def set_out(pen: Pen, prop: Callable[[Pen], None], *places: float, scale: float = 1) -> None:
    """The same thing at each of x, y, x, y…"""
    for x, y in path(*places):
        with pen.at(x, y, scale):
            prop(pen)


def tree(pen: Pen) -> None:
    pen.shape(path(-4, 0, -2, -16, 2, -16, 4, 0), WOOD.mid, 1.6)
    crown = scallop(0, -26, 17, 16, 8, 3.5)
    pen.fill(crown, LEAVES.mid)
    with pen.inside(crown):
        pen.fill(scallop(-5, -31, 14, 12, 7, 3), LEAVES.light)
    pen.ring(crown, INK, 1.8)


def yew(pen: Pen) -> None:
    pen.shape(box(-2.5, -8, 2.5, 0), WOOD.mid, 1.5)
    pen.shape(blob(mirrored(path(0, -52, 7, -38, 13, -16, 8, -7, 0, -6))), LEAVES.dark, 1.8)
    for x, y in path(-3, -36, -6, -22, 2, -17):
        pen.stroke(arc(x, y, 3.5, 3, 20, 160, 4), LEAVES.light, 1.5)


def sheep(pen: Pen) -> None:
    for x in (-9, -4, 5, 10):
        pen.stroke(path(x, -7, x, 0), INK, 2.3)
    pen.shape(scallop(0, -15, 17, 11, 9, 3), CREAM, 1.7)
    pen.fill(blob(path(12, -22, 18, -24, 25, -15, 21, -12, 14, -16)), INK)
    pen.fill(leaf(15, -21, 9, 160), INK)
    pen.disc(19, -19.5, 1, CREAM)


def barrel(pen: Pen) -> None:
    pen.shape(rounded(path(-7, 0, -10, -11, -7, -22, 7, -22, 10, -11, 7, 0), 3), WOOD.light, 1.8)
    for y in (-6, -16):
        pen.stroke(path(-8, y, 8, y), INK, 1.5)


def stook(pen: Pen) -> None:
    pen.shape(path(-9, 0, -3, -13, -9, -23, 0, -26, 9, -23, 3, -13, 9, 0), STRAW.mid, 1.6)
    pen.stroke(path(-4, -13, 4, -13), WOOD.dark, 2.5)


def headstone(pen: Pen) -> None:
    pen.shape([*arc(0, -14, 7, 7, 180, 360, 8), (7, 0), (-7, 0)], STONE.light, 1.7)
    pen.stroke(path(0, -16, 0, -6), STONE.dark, 1.6)
    pen.stroke(path(-3, -13, 3, -13), STONE.dark, 1.6)


def cottage(pen: Pen) -> None:
    pen.shape(box(6, -36, 12, -22), TILE.mid, 1.5)
    pen.shape(box(-16, -16, 16, 0), CREAM, 1.7)
    pen.shape(rounded(path(-21, -14, -13, -30, 13, -30, 21, -14), 3), STRAW.mid, 1.7)
    doorway(pen, -6, 0, 3.5, 11)
    pen.shape(box(4, -10, 10, -5), STRAW.light, 1.2)


def bush(pen: Pen) -> None:
    pen.shape(scallop(0, -7, 13, 8, 7, 2.5), LEAVES.light, 1.5, LEAVES.dark)
    for x, y in path(-5, -8, 1, -11, 5, -6):
        pen.disc(x, y, 1.6, CREAM)


def reeds(pen: Pen) -> None:
    for x, height in ((-5, 14), (0, 20), (5, 16)):
        pen.stroke(path(x / 3, 0, x, -height), LEAVES.dark, 1.4)
        pen.stroke(path(x * 0.85, 5 - height, x, -height), WOOD.mid, 3.2)


def doorway(pen: Pen, x: float, foot: float, half: float, height: float, colour: Colour = WOOD.dark) -> None:
    """A round-headed door or window."""
    head = arc(x, foot - height + half, half, half, 180, 360, 8)
    pen.shape([*head, (x + half, foot), (x - half, foot)], colour, 1.7)


def courses(pen: Pen, left: int, top: int, right: int, bottom: int, colour: Colour) -> None:
    """A hint of stonework or tiles."""
    for row, y in enumerate(range(top + 6, bottom - 2, 8)):
        for x in range(left + 4 + 7 * (row % 2), right - 7, 14):
            pen.stroke(path(x, y, x + 5, y), colour, 1.6)


def pool(pen: Pen, rx: float, ry: float) -> None:
    pen.shape(oval(0, 0, rx, ry), WATER.mid, 1.8)
    for x, y in path(-0.55, 0.1, 0, 0.45, 0.55, 0):
        ripple(pen, x * rx, y * ry)


def ripple(pen: Pen, x: float, y: float) -> None:
    pen.stroke(arc(x - 4, y - 2, 4, 3, 160, 20, 4) + arc(x + 4, y - 2, 4, 3, 160, 20, 4), WATER.light, 1.6)


def tuft(pen: Pen, colour: Colour) -> None:
    for angle, length in ((-125, 7), (-92, 10), (-58, 8)):
        pen.fill(leaf(0, 0, length, angle, 0.14), colour)
