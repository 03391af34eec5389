"""The small life of the orchard. Each thing is drawn standing on (0, 0), unless it hangs from there."""

from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, STONE, WOOD
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, oval, path, polar, rounded, scallop
from moothall.render.wassail.inks import GRASS, MOSS, STRAW


def robin(pen: Pen) -> None:
    pen.stroke(path(-2, -4, -2, 2), INK, 1.6)
    pen.stroke(path(3, -4, 3, 2), INK, 1.6)
    pen.shape(path(-8, -14, -22, -21, -19, -12, -7, -7), WOOD.mid, 2)
    pen.shape(path(12, -23, 19, -20, 12, -18), GOLD.mid, 1.2)
    body = blob(path(-12, -12, -2, -19, 4, -27, 12, -24, 13, -12, 3, -3, -7, -5))
    pen.fill(body, WOOD.light)
    with pen.inside(body):
        pen.disc(2, -3, 8, CREAM)
        pen.disc(11, -14, 8, RED.mid)
    pen.ring(body, INK, 2)
    pen.disc(7.5, -22, 1.5, INK)


def owl(pen: Pen) -> None:
    pen.shape(oval(0, -17, 13, 18), INK, 3, WOOD.light)
    pen.fill(blob(path(-9, -28, 0, -25, 9, -28, 10, -12, 0, -1, -10, -12)), STRAW.mid)
    for x in (-4.6, 4.6):
        pen.disc(x, -19, 4.8, CREAM)
        pen.disc(x, -19, 2.2, INK)
    pen.fill(path(-2.2, -15, 2.2, -15, 0, -9.5), RED.dark)


def ladder(pen: Pen) -> None:
    for colour, width in ((INK, 7), (STRAW.light, 3.4)):
        for y in range(-12, -100, -16):
            pen.stroke(path(-10, y, 10, y), colour, width - 0.6)
        for x in (-10, 10):
            pen.stroke(path(x, 0, x, -102), colour, width)


def lantern(pen: Pen) -> None:
    pen.stroke(path(0, 0, 0, 16), INK, 2)
    pen.shape(path(-9, 22, 9, 22, 7, 42, -7, 42), GOLD.mid, 2.2)
    pen.fill(leaf(0, 40, 15, -90), CREAM)
    pen.shape(path(0, 12, 12, 23, -12, 23), RED.dark, 2)
    pen.stroke(path(-8, 43, 8, 43), INK, 3.5)


def swing(pen: Pen) -> None:
    for x in (-12, 12):
        pen.stroke(path(x, 0, x, 66), WOOD.dark, 2.2)
    pen.shape(rounded(box(-18, 64, 18, 71), 2), RED.mid, 2)


def birdhouse(pen: Pen) -> None:
    pen.stroke(path(0, 0, 0, 18), INK, 2)
    pen.shape(path(0, 16, 12, 27, 10, 46, -10, 46, -12, 27), CREAM, 2.2)
    pen.shape(path(0, 12, 17, 27, 14, 31, 0, 19, -14, 31, -17, 27), RED.mid, 2)
    pen.disc(0, 34, 4.2, INK)


def sheep(pen: Pen) -> None:
    for x in (-13, -7, 8, 14):
        pen.stroke(path(x, -10, x, 0), INK, 3.2)
    pen.shape(scallop(0, -21, 25, 16, 10, 4), CREAM, 2)
    for curl in path(-11, -23, 0, -17, 4, -27):
        pen.stroke(arc(*curl, 3.5, 3, 0, 180, 6), PAPER.dark, 1.6)
    pen.fill(blob(path(18, -30, 26, -33, 35, -21, 30, -17, 21, -22)), INK)
    pen.fill(leaf(22, -29, 12, 160), INK)
    pen.disc(27, -27, 1.3, CREAM)


def skep(pen: Pen) -> None:
    """A straw beehive on its stool."""
    for x in (-15, 15):
        pen.shape(box(x - 2.5, -12, x + 2.5, 0), WOOD.mid, 1.8)
    for y, half in ((-50, 9), (-43, 15), (-35, 19), (-27, 21), (-19, 22)):
        pen.shape(rounded(box(-half, y - 5, half, y + 5), 6), STRAW.mid, 1.8)
        pen.stroke(path(5 - half, y - 1.5, -2, y - 1.5), STRAW.light, 2)
    pen.fill(arc(0, -14, 5.5, 9, 180, 360), INK)
    pen.shape(box(-25, -15, 25, -10), WOOD.light, 1.8)
    for x, y in ((-15, -66), (12, -73)):
        pen.disc(x, y - 4, 2.8, CREAM, 1)
        pen.shape(oval(x, y, 4, 2.8), GOLD.mid, 1.3)


def cottage(pen: Pen) -> None:
    for x, y, radius in ((25, -96, 4), (31, -107, 6), (42, -119, 8)):
        pen.disc(x, y, radius, CREAM)
    pen.shape(box(16, -88, 29, -60), RED.dark, 2)
    pen.shape(box(-42, -42, 42, 0), CREAM, 2.2)
    for beam in (path(-14, -40, -14, -1), path(14, -40, 14, -1), path(-41, -10, -14, -10), path(14, -10, 41, -10)):
        pen.stroke(beam, WOOD.mid, 2.6)
    pen.shape([*arc(0, -18, 8, 8, 180, 360), (8, 0), (-8, 0)], RED.mid, 2)
    for x in (-28, 28):
        pen.shape(box(x - 6, -29, x + 6, -17), GOLD.mid, 1.8)
        pen.stroke(path(x, -29, x, -17), INK, 1.2)
    pen.shape(rounded(path(-54, -35, -34, -76, 34, -76, 54, -35), 9), STRAW.mid, 2.2)
    for x in range(-36, 37, 9):
        pen.stroke(path(x * 0.85, -58, x * 1.08, -42), STRAW.dark, 1.5)
    pen.stroke([(x, -68 + 4 * (x // 6 % 2)) for x in range(-30, 31, 6)], WOOD.mid, 1.8)


def fence(pen: Pen, posts: int) -> None:
    for y in (-20, -10):
        pen.shape(box(-6, y - 2, 22 * posts - 16, y + 2), PAPER.mid, 1.5)
    for x in range(0, 22 * posts, 22):
        pen.shape(path(x - 3, 0, x - 3, -26, x, -30, x + 3, -26, x + 3, 0), CREAM, 1.6)


def tuft(pen: Pen) -> None:
    for angle, length in ((-125, 10), (-92, 14), (-58, 11)):
        pen.fill(leaf(0, 0, length, angle, 0.13), GRASS.dark)


def flower(pen: Pen, poppy: bool) -> None:
    pen.stroke(curve(path(0, 0, 1, -6, 0, -12), 3), MOSS.mid, 1.6)
    for angle in range(-90, 270, 72):
        pen.disc(*polar(0, -13, 3.4, angle), 2.7, RED.mid if poppy else CREAM)
    pen.disc(0, -13, 2, INK if poppy else GOLD.mid)


def toadstool(pen: Pen) -> None:
    pen.shape(box(-3, -10, 3, 0), STONE.light, 1.6)
    pen.shape(arc(0, -8, 10, 10, 180, 360), RED.mid, 1.8)
    for x, y in path(-4, -12, 3, -14, 5.5, -10.5):
        pen.disc(x, y, 1.5, CREAM)
